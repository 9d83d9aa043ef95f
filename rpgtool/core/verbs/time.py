"""`wait`."""

from collections.abc import Sequence
from typing import Annotated

from rpgtool.core import clock, turns
from rpgtool.core.commands import Argument, Commands
from rpgtool.core.resolution import Resolution
from rpgtool.core.table import Table
from rpgtool.locales import _

commands = Commands()


@commands.add(
    "wait", _("Pass time, in or out of a conflict. Effects tick."), "wait 2 rounds", "wait 30 days"
)
def wait(
    table: Table,
    time: Annotated[
        Sequence[str],
        Argument(_("TIME"), _("A number, then rounds, minutes, hours or days."), offers="unit"),
    ],
) -> Resolution:
    count, unit = clock.read_span(table, " ".join(time))
    turns.wait(table, count, unit)
    conflict = table.conflict
    result = {"clock": table.scene.clock, "round": conflict.round if conflict else None}
    if conflict:
        table.tell(_("Round {n}: {name}'s turn", n=conflict.round, name=conflict.turn))
    return Resolution(_("Time passes: {time}", time=clock.span(count, unit)), result=result)
