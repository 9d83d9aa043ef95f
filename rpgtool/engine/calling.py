"""Takes called dice off a line: `--rolled` and its kin, and the shell's `=N`."""

import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

from rpgtool.engine.finding import Call
from rpgtool.engine.flags import CALLS, needs_value, scan
from rpgtool.engine.sitting import Sitting
from rpgtool.errors import Refusal
from rpgtool.kit.commands import Command
from rpgtool.kit.flags import conflicting
from rpgtool.locales import _

_SHORT = r"=[-−+]?[0-9][-−+0-9,r]*"


def with_calls_taken(
    sitting: Sitting, words: list[str], find: Callable[[Sitting, list[str]], Call | None]
) -> Call | None:
    """The command is found first, since such a word may be its own flag, or part of its text."""
    end = words.index("--") if "--" in words else len(words)
    short = [n for n in range(1, end) if sitting.in_shell and re.fullmatch(_SHORT, words[n])]
    if not short and not any(flag for flag, _value in scan(words, CALLS)):
        return find(sitting, words)
    call = None
    for line in (_apart(words, CALLS, short)[0], words):  # its own flag may take no value
        with suppress(Refusal):
            call = call or find(sitting, line)
    own = {p.about.flag: p for p in call.command.parameters} if call else {}
    short = [n for n in short if words[n - 1] not in own or own[words[n - 1]].shape.kind is bool]
    if short and call and call.is_dice:
        sitting.warnings.append(_("After dice, = compares. To call them, use --rolled."))
    if call and (call.is_dice or _takes_text(call.command)):
        short = []
    return find(sitting, take(sitting, words, call, short))


def take(
    sitting: Sitting, words: list[str], call: Call | None, short: Sequence[int] = ()
) -> list[str]:
    """Sets the calls on a line, and returns the rest of it."""
    own = {p.about.flag for p in call.command.parameters} if call else set()
    rest, calls = _apart(words, [flag for flag in CALLS if flag not in own], short, own)
    calls[:0] = sitting.flags.calls
    for side in (CALLS[:2], CALLS[2:]):
        if len(given := [f"{flag} {value}" for flag, value in calls if flag in side]) > 1:
            raise conflicting(*given)
    if lacking := [flag for flag, value in calls if not value]:
        raise needs_value(lacking[0])
    sitting.flags.calls = tuple(calls)
    return rest


def _apart(
    words: list[str], flags: Collection[str], short: Sequence[int], own: Collection[str] = ()
) -> tuple[list[str], list[tuple[str, str]]]:
    scanned = list(scan((word for n, word in enumerate(words) if n not in short), flags, own=own))
    calls = [(flag, value or "") for flag, value in scanned if flag]
    calls += [("--defend-rolled" if n > short[0] else "--rolled", words[n][1:]) for n in short]
    return [word or "" for flag, word in scanned if not flag], calls


def _takes_text(command: Command) -> bool:
    arguments = [p for p in command.parameters if not p.about.flag and p.shape.kind is not int]
    return not command.odds and not all(p.about.offers for p in arguments)
