"""`conflict`, and its parts."""

from collections.abc import Sequence
from typing import Annotated

from rpgtool.kit import conflict, turns
from rpgtool.kit.commands import Argument, Commands
from rpgtool.kit.conflict import Copies, Fighters, report
from rpgtool.kit.table import Table
from rpgtool.locales import _
from rpgtool.model.resolution import Resolution
from rpgtool.schema import names

commands = Commands()


Members = Annotated[
    Sequence[str], Argument(_("NAMES"), _("Characters in the conflict."), offers="fighter")
]


@commands.add("conflict", _("Show the running conflict."), "conflict", records=False)
def status(table: Table) -> Resolution:
    return report(table)


@commands.add(
    "conflict start", _("Begin a conflict, in the game's turn order."), "conflict iara tadeu ogro"
)
def start(table: Table, fighters: Fighters) -> Resolution:
    return conflict.start(table, fighters)


@commands.add("conflict next", _("Pass the turn on."), "conflict next")
def next_turn(table: Table) -> Resolution:
    turns.advance(table)
    passed = report(table)
    passed.announced = ""  # so that a turn passed to someone hidden is kept secret
    return passed


@commands.add(
    "conflict join",
    _("Add characters, or copies of one. The turn stays where it is."),
    "conflict join tadeu",
    "conflict join goblin --count 3",
)
def join(table: Table, fighters: Fighters, count: Copies = None) -> Resolution:
    return conflict.join(table, fighters, count)


def members(table: Table, words: Sequence[str]) -> list[str]:
    order = turns.running(table).order
    split = [part for word in words for part in ([word] if word in order else word.split(","))]
    found = [names.choose_name(word, order, _("name in the conflict")) for word in split]
    table.cast.mentioned.update(found)
    return list(dict.fromkeys(found))


@commands.add("conflict leave", _("Take characters out of the conflict."), "conflict leave ogro")
def leave(table: Table, fighters: Members) -> Resolution:
    leaving = members(table, fighters)
    turn = turns.running(table).turn
    for name in sorted(leaving, key=lambda name: name == turn):  # so the turn moves only once
        turns.leave(table, name)
    return report(table, _("Leaving: {names}.", names=leaving))


@commands.add(
    "conflict reorder",
    _("Put these first in the order; the rest follow as they were."),
    "conflict reorder ogro iara",
)
def reorder(table: Table, fighters: Members) -> Resolution:
    running, first = turns.running(table), members(table, fighters)
    running.order = first + [name for name in running.order if name not in first]
    return report(table)


@commands.add("conflict end", _("End the conflict."), "conflict end")
def end(table: Table) -> Resolution:
    running = turns.running(table)
    table.keep_secret(running.without(running.hidden) is None)
    turns.end(table)
    return report(table, _("The conflict is over."))
