"""`status`: the GM's panel, and the players' second screen."""

import sys
import time
from typing import Annotated

from rpgtool.cli.session import Session
from rpgtool.core import panels
from rpgtool.core.commands import Commands, Option, Players
from rpgtool.core.resolution import Report, Resolution
from rpgtool.core.table import Table
from rpgtool.dice.chance import Chance
from rpgtool.errors import Refusal
from rpgtool.locales import _

commands = Commands()
_POLL_SECONDS = 0.4


@commands.add(
    "status",
    _("Everyone in the scene, on one screen."),
    "status",
    "status --players",
    "status --players --watch",
)
def status(
    session: Session,
    players: Players = False,
    watch: Annotated[bool, Option("--watch", _("Stay up to date, until Ctrl-C."))] = False,
) -> Report | int:
    if not watch:
        return _report(session, players)
    if session.flags.form != "rich" or not sys.stdout.isatty():
        raise Refusal("no-input", _("--watch needs a terminal."), _("Leave it out."))
    from rpgtool.render import terminal

    console, shown = terminal.console(), ""
    try:
        with console.screen():
            while True:
                try:
                    drawn = terminal.drawn(_report(session, players))
                except Refusal:  # a file is half saved; its error might quote a secret
                    drawn = shown or terminal.drawn(Report("status", Resolution(_("Nothing yet."))))
                if drawn != shown:
                    console.clear()
                    sys.stdout.write(shown := drawn)
                    sys.stdout.flush()
                time.sleep(_POLL_SECONDS)
    except KeyboardInterrupt:
        return 0


def _report(session: Session, players: bool) -> Report:
    with session.opened() as snapshot:
        table = Table(snapshot, Chance(0), session.ruleset)
        report = Report("status", panels.status(table, players=players))
        if table.conflict:
            report.ruleset = table.conflict.ruleset
            report.game_title = snapshot.game(report.ruleset).rules.title
    report.warnings = [] if players else table.warnings
    return report
