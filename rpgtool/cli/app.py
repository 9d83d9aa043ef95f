"""From a line's words to its result on the screen."""

import sys
from typing import Any

from rpgtool.campaign.disk import SUFFIXES
from rpgtool.cli import catalog, parsing, quick, runner, shorthand
from rpgtool.cli.dispatch import FORWARDED, Call, Dispatcher, looks_like_dice, positions
from rpgtool.cli.entry import INTERRUPTED, guarded, show_version
from rpgtool.cli.session import Session
from rpgtool.core import macros
from rpgtool.core.resolution import Report, Resolution
from rpgtool.core.table import Table
from rpgtool.dice.parser import build
from rpgtool.errors import Missing, Refusal
from rpgtool.locales import _
from rpgtool.render import output, screen

_TAKES_DICE = {"odds": 1, "damage": 2, "heal": 2}  # as which of its arguments


def execute(session: Session, words: list[str]) -> int:
    dispatcher = Dispatcher(session.peek)
    if (at := _macro_at(words)) is not None:
        words = _expanded(session, words[:at], words[at:])
    if session.in_shell and words:
        words = shorthand.spelled_out(dispatcher, words)
    ruleset, words = dispatcher.game_prefix(words) if words else (None, words)
    session.ruleset = ruleset
    call = dispatcher.resolve(ruleset, words) if words else None
    if call is None or session.flags.help:
        from rpgtool.cli import helping

        return _show(session, helping.report(session, ruleset, call))
    if session.in_shell:
        call = shorthand.with_attacker(dispatcher, call)
    if _needs_menus(session, call, dispatcher):
        from rpgtool.cli import menus

        call = menus.complete(session, call)
    while True:
        try:
            return _perform(session, call)
        except Missing as missing:
            if not session.interactive:
                raise
            from rpgtool.cli import menus

            call = menus.supply(session, call, missing)


def _macro_at(words: list[str]) -> int | None:
    """A macro is a whole line, or the dice of a command that takes some."""
    if macros.is_called(words):
        return 0
    argument = _TAKES_DICE.get(catalog.verb_named(words[0]) or "") if words else None
    places = positions(words)[argument : argument + 1] if argument else []
    return next((at for at in places if words[at].startswith("@")), None)


def _expanded(session: Session, before: list[str], words: list[str]) -> list[str]:
    """A macro may come with someone else's campaign, so it must stay inside that campaign."""
    with session.opened(create=False) as snapshot:
        line, own = macros.expand(snapshot.settings.macros, words)
    leaving = [
        w
        for w in own
        if w.partition("=")[0] in ("-C", "--campaign") or w.lower().endswith(SUFFIXES)
    ]
    words = session.flags.take(line)
    leaving += [word for word in words[:2] if catalog.verb_named(word) in ("init", "play", "demo")]
    if leaving:
        raise Refusal(
            "outside-campaign",
            _("A macro can't use {word}.", word=leaving[0]),
            _("Type that command yourself."),
        )
    session.flags.choose_language(snapshot.settings.language)
    if before:
        return before + macros.without_roll(words)
    return ["roll", *words] if not words or looks_like_dice(words[0]) else words


def _lacks_game(call: Call) -> bool:
    wants_game = call.command.name in (*FORWARDED, "create-character")
    return wants_game and call.ruleset is None and not (call.is_dice and call.words)


def _needs_menus(session: Session, call: Call, dispatcher: Dispatcher) -> bool:
    if not session.interactive or session.guided:
        return False
    if call.command.name == "conflict":
        return session.flags.form == "rich" and dispatcher.table.conflict is None
    given = {} if _lacks_game(call) else parsing.sort_words(call.command, call.words)
    return _lacks_game(call) or bool(parsing.lacking(call.command, given))


def _perform(session: Session, call: Call) -> int:
    flags, command = session.flags, call.command
    given = parsing.sort_words(command, call.words)
    if call.verb == "create-character" and call.ruleset is None:
        raise parsing.missing_argument(_("GAME"))
    if absent := parsing.lacking(command, given):
        raise parsing.missing_argument(absent[0].title)
    session.ruleset = call.ruleset
    if flags.odds:
        from rpgtool.cli.commands import odds

        return _show(session, odds.instead_of_rolling(session, call, given))
    if call.is_dice and not (given.get("log") or session.in_shell):
        return _loose_dice(session, call, given)
    if catalog.is_rule(command):
        report = runner.run(session, call, given)
    else:
        if flags.dice is not None and not flags.asks_dice:
            raise Refusal("too-many-faces", _("This command takes no --dice."), _("Leave it out."))
        answer = command.bind(parsing.values(command, given, None))(session)
        if isinstance(answer, int):
            return answer
        report = answer if isinstance(answer, Report) else Report(call.verb, answer)
    status = _show(session, report)
    leads = session.interactive and session.writes and flags.form == "rich" and not session.guided
    if report.resolution.guide and leads:
        report.resolution.guide(_Host(session))
    return status


def _loose_dice(session: Session, call: Call, given: dict[str, Any]) -> int:
    """Dice that belong to no campaign."""
    typed = parsing.values(call.command, given, None)
    text = " ".join(typed["expression"])
    expression = build(text, typed["vs"], typed["times"])
    chance = runner.chance_for(session, session.ask) if session.flags.asks_dice else None
    _tell_same_as(session)
    return quick.roll(expression, text, typed["note"], session.flags, chance)


def _tell_same_as(session: Session) -> None:
    if session.same_as:
        stream = sys.stdout if session.flags.form == "rich" else sys.stderr
        screen.write(str(_("Same as: {line}", line=session.same_as)), stream)


def _show(session: Session, report: Report) -> int:
    _tell_same_as(session)
    session.resolution = report.resolution
    output.show(report, session.flags.form)
    return session.flags.status(report.resolution.success)


def execute_within(
    parent: Session, line: list[str], *, guided: bool = False
) -> tuple[int, Session]:
    """One command inside another, such as the shell. A refusal is shown, and ends only this one."""
    session = Session(parent.flags.inherited(), parent)
    session.guided = guided

    def command() -> int:
        words = session.flags.take(line)
        if session.flags.version:
            return show_version()
        if session.flags.lang != parent.flags.lang:
            session.flags.choose_language()
        return execute(session, words)

    return guarded(command, session.flags), session


class _Host:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.ask = session.ask

    def run(self, *words: str) -> Resolution | None:
        status, child = execute_within(self.session, list(words), guided=True)
        if status == INTERRUPTED:
            raise KeyboardInterrupt
        return child.resolution

    def peek(self) -> Table:
        return self.session.peek()

    def show(self, resolution: Resolution) -> None:
        self.session.show(resolution)
