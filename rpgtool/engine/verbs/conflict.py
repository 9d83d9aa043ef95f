"""`conflict`, and its parts."""

from collections.abc import Sequence
from typing import Annotated

from rpgtool.kit import conflict, turns
from rpgtool.kit.cast import is_group
from rpgtool.kit.commands import Argument, Commands
from rpgtool.kit.conflict import Copies, Fighters, report
from rpgtool.kit.table import Table
from rpgtool.locales import _
from rpgtool.model.resolution import Resolution
from rpgtool.model.sheet import Sheet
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
    found: list[str] = []
    for word in (
        part for whole in words for part in ([whole] if whole in order else whole.split(","))
    ):
        if is_group(word):
            found += [sheet.name for sheet in table.several(word, Sheet) if sheet.name in order]
        elif (name := names.choose_name(word, order, _("name in the conflict"))) in found:
            table.warn(_("{name} is named twice, and counts once.", name=name))
        else:
            found.append(name)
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
    _("Put these first in the order; the rest follow as they were. Each still acts once a round."),
    "conflict reorder ogro iara",
)
def reorder(table: Table, fighters: Members) -> Resolution:
    running, first = turns.running(table), members(table, fighters)
    running.reorder(first)
    return report(table)


@commands.add("conflict end", _("End the conflict."), "conflict end")
def end(table: Table) -> Resolution:
    running = turns.running(table)
    table.keep_secret(running.without(running.hidden) is None)
    turns.end(table)
    return report(table, _("The conflict is over."))
