"""`conflict`, and its parts."""

import re
from collections.abc import Sequence
from typing import Annotated

from rpgtool.core import names, panels, turns
from rpgtool.core.commands import Argument, Commands, Option
from rpgtool.core.fields import Between
from rpgtool.core.resolution import Resolution
from rpgtool.core.shapes import clone
from rpgtool.core.sheet import Sheet
from rpgtool.core.steps import Step
from rpgtool.core.table import Table
from rpgtool.errors import Refusal
from rpgtool.locales import Text, _

commands = Commands()

Fighters = Annotated[
    Sequence[str],
    Argument(_("NAMES"), _("Who takes part; @party for the players."), offers="character"),
]
Members = Annotated[
    Sequence[str], Argument(_("NAMES"), _("Characters in the conflict."), offers="fighter")
]
Copies = Annotated[
    int | None,
    Between(1, 100),
    Option("--count", _("Add this many numbered copies of a sheet or sample."), "N"),
]


def report(table: Table, title: Text = "", steps: Sequence[Step] = ()) -> Resolution:
    """The conflict as it now stands."""
    conflict = table.conflict
    if conflict is None:
        nothing = {"round": None, "turn": None, "order": list[str]()}
        return Resolution(title or _("No conflict is running."), steps, result=nothing)
    table.ruleset = conflict.ruleset
    table.secret |= conflict.turn in conflict.hidden  # or the log would give the name away
    if title:
        table.events.insert(0, title)
    return Resolution(
        panels.whose_turn(table, conflict),
        steps,
        result={"round": conflict.round, "turn": conflict.turn, "order": list(conflict.order)},
        view=[panels.roster(table, conflict.order), *table.game.panel(table, False)],
    )


def gathered(table: Table, words: Sequence[str]) -> list[Sheet]:
    found = {id(sheet): sheet for word in words for sheet in table.several(word, Sheet)}
    return list(found.values())


@commands.add("conflict", _("Show the running conflict."), "conflict", records=False)
def status(table: Table) -> Resolution:
    return report(table)


@commands.add(
    "conflict start",
    _("Begin a conflict, in the game's turn order."),
    "conflict iara tadeu ogro",
)
def start(table: Table, fighters: Fighters) -> Resolution:
    turns.check_none_running(table)
    sheets = gathered(table, fighters)
    order, steps = table.game.turn_order(table, sheets)
    turns.begin(table, [sheet.name for sheet in order])
    return report(table, steps=steps)


@commands.add("conflict next", _("Pass the turn on."), "conflict next")
def next_turn(table: Table) -> Resolution:
    turns.advance(table)
    return report(table)


@commands.add(
    "conflict join",
    _("Add characters, or copies of one. The turn stays where it is."),
    "conflict join tadeu",
    "conflict join goblin --count 3",
)
def join(table: Table, fighters: Fighters, count: Copies = None) -> Resolution:
    turns.running(table)
    if count:
        sheets = [copy for word in fighters for copy in numbered_copies(table, word, count)]
    else:
        sheets = gathered(table, fighters)
    steps = [step for sheet in sheets for step in turns.join(table, sheet)]
    return report(table, _("Joining: {names}.", names=[sheet.name for sheet in sheets]), steps)


def numbered_copies(table: Table, word: str, count: int) -> list[Sheet]:
    """Unhurt NPCs like a sheet of the campaign or, failing that, a sample."""
    try:
        model = table.sheet(word, Sheet)
    except Refusal as refusal:
        sample = table.library.sample(word) if refusal.code == "unknown-name" else None
        if sample is None or sample.ruleset != table.ruleset:
            raise
        model = sample
    copies = [clone(model) for _copy in range(count)]
    for copy in copies:
        copy.name, copy.npc, copy.player = (
            table.numbered(re.sub(r" \d+$", "", model.name)),
            True,
            "",
        )
        copy.state = copy.fresh()
        table.add(copy, like=model)
    return copies


def members(table: Table, words: Sequence[str]) -> list[str]:
    order = turns.running(table).order
    split = [part for word in words for part in ([word] if word in order else word.split(","))]
    found = [names.choose_name(word, order, _("name in the conflict")) for word in split]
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
    conflict, first = turns.running(table), members(table, fighters)
    conflict.order = first + [name for name in conflict.order if name not in first]
    return report(table)


@commands.add("conflict end", _("End the conflict."), "conflict end")
def end(table: Table) -> Resolution:
    turns.end(table)
    return report(table, _("The conflict is over."))
