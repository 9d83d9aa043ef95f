"""Beginning, joining and showing a conflict."""

from collections.abc import Sequence
from typing import Annotated

from rpgtool.kit import panels, turns
from rpgtool.kit.commands import Argument, Option
from rpgtool.kit.extras import numbered_copies
from rpgtool.kit.table import Table
from rpgtool.locales import Text, _
from rpgtool.model.resolution import Resolution
from rpgtool.model.sheet import Sheet
from rpgtool.model.steps import Step
from rpgtool.schema.fields import Between

Fighters = Annotated[
    Sequence[str],
    Argument(_("NAMES"), _("Who takes part; @party for the players."), offers="character"),
]
Copies = Annotated[
    int | None,
    Between(1, 100),
    Option("--count", _("Add this many numbered copies of a sheet or sample.")),
]


def report(table: Table, title: Text = "", steps: Sequence[Step] = ()) -> Resolution:
    """The conflict as it now stands."""
    conflict = table.conflict
    if conflict is None:
        nothing = {"round": None, "turn": None, "order": list[str]()}
        return Resolution(title or _("No conflict is running."), steps, result=nothing)
    if title:
        table.events.insert(0, title)
    resolution, shown = panels.status(table), conflict.without(conflict.hidden)
    resolution.title, resolution.steps = panels.whose_turn(table, conflict), list(steps)
    resolution.result["order"] = list(conflict.order)
    resolution.announced = panels.whose_turn(table, shown) if shown else ""
    return resolution


def _entering(table: Table, words: Sequence[str]) -> list[Sheet]:
    """They come into view, unless the command itself is secret."""
    sheets = table.several(words, Sheet)
    for sheet in sheets:
        table.reveal(sheet.name)
    return sheets


def start(table: Table, fighters: Sequence[str]) -> Resolution:
    turns.check_none_running(table)
    order, steps = table.game.turn_order(table, _entering(table, fighters))
    turns.begin(table, [sheet.name for sheet in order])
    return report(table, steps=steps)


def join(table: Table, fighters: Sequence[str], count: int | None) -> Resolution:
    turns.running(table)
    if count:
        sheets = [copy for word in fighters for copy in numbered_copies(table, word, count)]
    else:
        sheets = _entering(table, fighters)
    steps = [step for sheet in sheets for step in turns.join(table, sheet)]
    return report(table, _("Joining: {names}.", names=[sheet.name for sheet in sheets]), steps)
