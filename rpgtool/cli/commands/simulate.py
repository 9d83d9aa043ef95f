"""`simulate`."""

import sys
from collections.abc import Iterable, Sequence
from typing import Annotated

from rpgtool.cli.entry import INTERRUPTED
from rpgtool.cli.session import Session
from rpgtool.core.commands import Argument, Commands, Option
from rpgtool.core.fields import Between
from rpgtool.core.resolution import Report
from rpgtool.core.sheet import Sheet
from rpgtool.core.simulation import Simulation
from rpgtool.locales import _
from rpgtool.render import output

commands = Commands()


@commands.add(
    "simulate",
    _("Play thousands of whole fights, to size up an encounter. It writes nothing."),
    "simulate iara tadeu --against ogro goblin goblin --times 500",
)
def simulate(
    session: Session,
    side: Annotated[
        Sequence[str],
        Argument(_("NAMES"), _("One side. Repeat a name for copies."), offers="character"),
    ],
    against: Annotated[
        Sequence[str],
        Option(
            "--against", _("The other side."), _("NAMES"), offers="character", takes_the_rest=True
        ),
    ],
    times: Annotated[
        int, Between(1, 1_000_000), Option("--times", _("How many fights; 2000 if not given."), "N")
    ] = 2_000,
) -> Report | int:
    table = session.peek()
    other, one = (
        [s for word in words for s in table.several(word, Sheet)] for words in (against, side)
    )
    simulation = Simulation(table.game, one, other, session.seed)
    try:
        for _fight in _with_progress(range(times)):
            simulation.fight()
    except KeyboardInterrupt:
        if not simulation.fights:
            raise
    report = Report("simulate", simulation.summary())
    report.ruleset, report.game_title = table.ruleset, table.rules.title
    if len(simulation.fights) == times:
        return report
    report.warnings = [_("Stopped after {n} of {all} fights.", n=len(simulation.fights), all=times)]
    output.show(report, session.flags.form)
    return INTERRUPTED


def _with_progress(fights: range) -> Iterable[int]:
    if not sys.stderr.isatty():
        return fights
    from rich.console import Console
    from rich.progress import track

    return track(fights, str(_("Fighting")), console=Console(stderr=True), transient=True)
