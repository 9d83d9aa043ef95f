"""Extras: characters made for the scene. Each gets a sheet's file, and is noted in the scene."""

import re

from rpgtool.errors import Refusal
from rpgtool.kit.table import Table
from rpgtool.model.scene import Extra
from rpgtool.model.sheet import S, Sheet
from rpgtool.schema.shapes import clone


def bring_on(table: Table, sheet: S, like: Sheet | None = None) -> S:
    table.cast.add(sheet, like)
    table.scene.extras[sheet.name] = Extra(of=like.name if like else None)
    return sheet


def copy_of(table: Table, model: S, name: str) -> S:
    """Unhurt, whatever has happened to the model."""
    copy = clone(model)
    copy.name, copy.state = name, model.fresh()
    return bring_on(table, copy, model)


def numbered_copies(table: Table, word: str, count: int) -> list[Sheet]:
    """Unhurt NPCs like a sheet of the campaign or, failing that, a sample."""
    try:
        model = table.sheet(word, Sheet)
    except Refusal as refusal:
        sample = table.library.sample(word) if refusal.code == "unknown-name" else None
        if sample is None or sample.ruleset != table.ruleset:
            raise
        model = sample
    stem = re.sub(r" \d+$", "", model.name)
    copies = [copy_of(table, model, table.cast.numbered(stem)) for _copy in range(count)]
    for copy in copies:
        copy.npc, copy.player = True, ""
    return copies


def forget(table: Table, name: str) -> None:
    """For a sheet that is deleted, an extra's or any other."""
    table.scene.extras.pop(name, None)
    if conflict := table.conflict:
        conflict.hidden = [other for other in conflict.hidden if other != name]
