"""What could be given for a parameter: the same for menus and for completion."""

from contextlib import suppress
from typing import Any

from rpgtool import systems
from rpgtool.campaign.snapshot import Snapshot
from rpgtool.cli.dispatch import Call
from rpgtool.core import clock
from rpgtool.core.commands import Parameter
from rpgtool.core.diff import differences
from rpgtool.core.fields import Among
from rpgtool.core.names import fold
from rpgtool.core.sheet import Sheet, sheet_data
from rpgtool.core.table import Table
from rpgtool.errors import Refusal


def characters(table: Table, ruleset: str | None) -> list[str]:
    """Names, with those in the conflict first."""
    assert isinstance(table.library, Snapshot)
    directory = table.library.directory
    if ruleset:
        found = [sheet.name for sheet in table.everyone() if sheet.ruleset == ruleset]
    else:
        found = list(map(directory.name_of, directory.cards))
    fighting = [name for name in (table.conflict.order if table.conflict else ()) if name in found]
    return list(dict.fromkeys([*fighting, *sorted(found, key=fold)]))


def offered(table: Table, call: Call, parameter: Parameter, given: dict[str, Any]) -> list[str]:
    kind = parameter.about.offers
    sheet = _owner(table, call, parameter, given)
    ruleset = call.ruleset or (sheet.ruleset if sheet else None)
    rules = table.library.game(ruleset).rules if ruleset else table.library.common
    if among := parameter.shape.mark(Among):
        return [str(rules.label(term)).lower() for term in among.terms(rules)]
    if kind == "character":
        return characters(table, call.ruleset)
    if kind == "fighter":
        return list(table.conflict.order) if table.conflict else []
    if kind == "game":
        return systems.installed()
    if kind == "unit":
        return [str(rules.label(unit)) for unit in clock.UNITS]
    if kind.endswith("/"):
        return table.library.documents(kind[:-1], call.ruleset)
    if kind == "path" and sheet:
        paths = [
            path for path, _old, _new in differences(_emptied(sheet_data(sheet)), sheet_data(sheet))
        ]
        return [".".join(path).removeprefix("state.") for path in paths]
    if not ruleset or not kind:
        return []
    game = table.library.game(ruleset)
    if kind == "effect" and sheet:
        return [str(game.effect_label(effect)) for effect in sheet.state.effects]
    if kind in rules.tables:
        return [str(rules.label(term)) for term in rules.get(kind)]
    return game.offers(table, kind, sheet)


def _emptied(data: Any) -> Any:
    return {key: _emptied(value) for key, value in data.items()} if isinstance(data, dict) else None


def _owner(table: Table, call: Call, parameter: Parameter, given: dict[str, Any]) -> Sheet | None:
    named = [given.get(p.name) for p in call.command.parameters if p.about.offers == "character"]
    word = named[parameter.about.of] if parameter.about.of < len(named) else None
    with suppress(Refusal):
        return table.anyone(word) if isinstance(word, str) else None
    return None
