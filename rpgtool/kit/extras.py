"""Extras: characters made for the scene. Each gets a sheet's file, and is noted in the scene."""

import re

from rpgtool.errors import Refusal
from rpgtool.kit import turns
from rpgtool.kit.table import Table
from rpgtool.locales import _
from rpgtool.model.scene import Extra
from rpgtool.model.sheet import S, Sheet
from rpgtool.schema import names
from rpgtool.schema.shapes import clone


def bring_on(table: Table, sheet: S, like: Sheet | None = None) -> S:
    table.cast.add(sheet, like)
    extra = Extra(of=like.name if like else None)
    table.scene.extras[sheet.name] = table.new_extras[sheet.name] = extra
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


def is_untouched(table: Table, sheet: Sheet) -> bool:
    """Whether this is an extra as it was made, but for its wounds. With no record, it isn't."""
    extra, key = table.scene.extras.get(sheet.name), table.cast.key_of(sheet)
    if extra is None or key is None:
        return sheet.name in table.new_extras
    return extra.made is not None and extra.made == table.library.fingerprint(key)


def dismiss(table: Table, name: str) -> None:
    """An extra leaves the scene. Its sheet is deleted, unless the GM has made something of it."""
    if table.conflict and name in table.conflict.order:
        turns.leave(table, name)
    sheet = table.cast.named(name, Sheet)
    if sheet is None:
        table.tell(_("No sheet is found under the name {name}, so none is deleted.", name=name))
    elif is_untouched(table, sheet):
        table.cast.remove(sheet)
    else:
        table.tell(
            _(
                "{name}'s sheet is kept: it may hold your changes. To delete it: remove {typed}",
                name=name,
                typed=names.typed(name),
            )
        )
    forget(table, name)


def forget(table: Table, name: str) -> None:
    """For a sheet that is deleted, an extra's or any other, or that is an extra no more."""
    table.scene.extras.pop(name, None)
    if conflict := table.conflict:
        conflict.hidden = [other for other in conflict.hidden if other != name]
