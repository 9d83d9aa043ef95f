"""A rest: time passes, and each game says what that restores."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rpgtool.errors import Refusal
from rpgtool.kit import clock, turns
from rpgtool.kit.game import Game
from rpgtool.kit.table import Table
from rpgtool.locales import Text, _, joined
from rpgtool.model.rulebook import Rulebook
from rpgtool.model.sheet import Sheet
from rpgtool.model.steps import Step, total
from rpgtool.schema import names

DAY = 24 * 60
_A_NIGHT = 8 * 60  # in a game that has no such rest
UNITS = {"minutes": 1, "hours": 60, "days": DAY, "weeks": 7 * DAY}
_SHORT = {"m": "minutes", "h": "hours", "d": "days"}
_SHORT |= {"mins": "minutes", "hr": "hours", "hrs": "hours", "hs": "hours"}
_NIGHT = ("nights", "noites", "sleep", "sono", "long", "longo", "overnight")
_NUMBERS = {"a": 1, "an": 1, "one": 1, "um": 1, "uma": 1, "two": 2, "dois": 2, "duas": 2}
_FILLERS = ("for", "por", "durante", "and", "e", "the", "rest", "descanso")
_PIECE = re.compile(r"([0-9]{1,9}(?:[.,][0-9]{1,2})?(?![0-9.,]))? ?([a-z]*) ?")


class Rest(NamedTuple):
    minutes: int
    kind: str | None = None  # the game's word, if that is what was said


def read(rules: Rulebook, kinds: Mapping[str, Step], words: Sequence[str]) -> Rest | None:
    """`8 hours`, `1h30`, `2 dias`, `a night`, or one of a game's kinds of rest."""
    if any(re.search(r"[-−–][0-9]", word) for word in words):
        return None
    if kind := rules.spelled(" ".join(words), kinds):
        return Rest(kinds[kind].value, kind)
    said = [word for word in names.fold(" ".join(words)).split() if word not in _FILLERS]
    text = " ".join(str(_NUMBERS.get(word, word)) for word in said)
    lengths = {"night": _A_NIGHT, **{k: kinds[k].value for k in kinds}, **UNITS}
    pieces = [found for found in _PIECE.finditer(text) if found[0]]
    if not pieces or "".join(piece[0] for piece in pieces) != text:
        return None
    minutes, term = 0.0, None
    for number, word in (piece.groups() for piece in pieces):
        if not word:
            term = "minutes" if term == "hours" else None
        else:
            term = rules.identify(word, lengths) or ("night" if word in _NIGHT else None)
            term = term or (_SHORT.get(word) if number else None)
        if term is None:
            return None
        minutes += float((number or "1").replace(",", ".")) * lengths[term]
    is_one = term in kinds and minutes == lengths[term or ""]
    return Rest(round(minutes), term if is_one else None)


def length(minutes: int) -> Text:
    return clock.duration(minutes, 60)


def named(game: Game[Any], kind: str) -> Text:
    label, time = game.rules.label(kind), length(game.rests()[kind].value)
    return time if kind in UNITS else joined([label, " (", time, ")"], "")


def kind_of(game: Game[Any], rest: Rest) -> str | None:
    """The longest of the game's rests that fits in the time. It counts once."""
    fitting = {kind: s.value for kind, s in game.rests().items() if s.value <= rest.minutes}
    return rest.kind or max(fitting, key=fitting.__getitem__, default=None)


def take(table: Table, sheets: Sequence[Sheet], rest: Rest) -> list[Step]:
    """What each recovered. Effects tick first; while one does harm, that goes a day at a time."""
    game, left = table.game, rest.minutes
    if left * 60 > clock.LONGEST:
        raise clock.too_long()
    for sheet in sheets:
        game.check_rest(sheet)
    earlier = {sheet.name: 0 for sheet in sheets}
    daily = kind_of(game, Rest(DAY))
    while daily and left >= 2 * DAY and any(e.every for s in sheets for e in s.state.effects):
        left -= DAY
        turns.wait(table, 1, "days")
        for sheet in sheets:
            step = game.recover(table, sheet, daily, DAY) if _still_rests(game, sheet) else None
            earlier[sheet.name] += step.value if step else 0
    turns.wait(table, left, "minutes")
    kind, steps = kind_of(game, rest), []
    for sheet in sheets:
        if not _still_rests(game, sheet):
            table.warn_status(sheet)
        elif kind and (step := game.recover(table, sheet, kind, left)):
            if before := earlier[sheet.name]:
                days = Step("earlier", _("on the days before"), before)
                step = total("healed", sheet.name, days, step.named("last", _("at the end")))
            steps.append(step.named("healed", sheet.name))
        if kind and _still_rests(game, sheet):
            steps += game.recover_others(table, sheet, kind, rest.minutes)
    return steps


def _still_rests(game: Game[Any], sheet: Sheet) -> bool:
    try:
        game.check_rest(sheet)
    except Refusal:
        return False
    return sheet.state.status != "dead"
