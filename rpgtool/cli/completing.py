"""What Tab offers, in the `play` shell and in bash, zsh and fish."""

import sys
from contextlib import suppress
from typing import Any

from rpgtool import systems
from rpgtool.campaign.snapshot import Snapshot
from rpgtool.cli import catalog, flags, offers, parsing, shorthand
from rpgtool.cli.dispatch import Call, Dispatcher
from rpgtool.cli.session import Session
from rpgtool.core import macros
from rpgtool.core.commands import Parameter
from rpgtool.core.names import fold
from rpgtool.errors import Refusal
from rpgtool.locales import LANGUAGES, language
from rpgtool.render import screen


def answer(line: list[str]) -> int:
    """For `rpgtool __complete WORDS… PARTIAL`: a candidate a line."""
    *words, partial = [" ".join(macros.split(w.replace("\\ ", " ")) or [""]) for w in line or [""]]
    for candidate in candidates(Session(flags.Flags()), words, partial):
        screen.write(candidate, sys.stdout)
    return 0


def candidates(parent: Session, line: list[str], partial: str) -> list[str]:
    """A slip in the line so far just gives none."""
    session = Session(parent.flags.inherited(), parent)
    before, comma, last = partial.rpartition(",")
    with suppress(Refusal, OSError):
        if line[-1:] and line[-1] in flags.VALUED:
            found = {"--lang": list(LANGUAGES), "--dice": ["ask"]}.get(line[-1], [])
        else:
            found = _everything(session, session.flags.take(line), last)
        wanted = fold(last.replace("-", "~"))
        return [
            before + comma + c
            for c in dict.fromkeys(found)
            if fold(c.replace("-", "~")).startswith(wanted)
        ]
    return []


def _verbs() -> list[str]:
    return [*(catalog.PORTUGUESE.values() if language() == "pt" else ()), *catalog.VERBS]


def _own_verbs(dispatcher: Dispatcher, ruleset: str) -> list[str]:
    own = [name for name in dispatcher.own_commands(ruleset) if " " not in name]
    label = dispatcher.table.library.game(ruleset).rules.label
    return [*(str(label(name)).lower() for name in own if language() == "pt"), *own]


def _everything(session: Session, words: list[str], partial: str) -> list[str]:
    dispatcher = Dispatcher(session.peek)
    library = dispatcher.table.library
    assert isinstance(library, Snapshot)
    named = [f"@{name}" for name in library.settings.macros]
    if not words:
        at_hand = shorthand.games_at_hand(dispatcher, []) if session.in_shell else []
        own = [verb for game in at_hand for verb in _own_verbs(dispatcher, game)]
        return [*_verbs(), *systems.installed(), *named, *own, *["next", "exit"] * session.in_shell]
    ruleset, words = dispatcher.game_prefix(
        shorthand.spelled_out(dispatcher, words) if session.in_shell else words
    )
    if not words:
        return [*_own_verbs(dispatcher, ruleset or ""), *_verbs()]
    call = dispatcher.resolve(ruleset, words)
    if partial.startswith("-"):
        own = [
            parameter.about.flag for parameter in call.command.parameters if parameter.about.flag
        ]
        return [
            *own,
            *(
                flag
                for flag in (*flags.FORMS, *flags.VALUED, *flags.SWITCHES)
                if flag.startswith("--")
            ),
        ]
    if len(words) == 1 and call.verb in ("conflict", "roll"):
        parts = [
            *(others[0] for others in catalog.PARTS.values() if language() == "pt"),
            *catalog.PARTS,
        ]
        return [
            *(parts if call.verb == "conflict" else named),
            *offers.characters(dispatcher.table, ruleset),
        ]
    if call.verb == "create-character" and call.ruleset is None:
        return systems.installed()
    parameter, given = _being_typed(dispatcher, call, session.in_shell)
    return offers.offered(dispatcher.table, call, parameter, given) if parameter else []


def _being_typed(
    dispatcher: Dispatcher, call: Call, in_shell: bool
) -> tuple[Parameter | None, dict[str, Any]]:
    parameters = call.command.parameters
    valued = [p for p in parameters if p.about.flag in call.words[-1:] and p.shape.kind is not bool]
    if valued:
        call = call._replace(words=call.words[:-1])
        call = shorthand.with_attacker(dispatcher, call) if in_shell else call
    given = parsing.sort_words(call.command, call.words)
    open_ones = [p for p in parameters if not p.about.flag and (p.many or p.name not in given)]
    return next(iter(valued + open_ones), None), given
