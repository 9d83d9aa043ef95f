"""The campaign's random tables: by weight, or by ranges of a roll."""

import re
from itertools import pairwise
from typing import Annotated

from rpgtool.dice.parser import DIE, plain_dice
from rpgtool.dice.tree import MAX_DEPTH
from rpgtool.errors import Refusal
from rpgtool.kit.library import Library
from rpgtool.kit.table import Table
from rpgtool.locales import Words, _
from rpgtool.model.rolls import roll
from rpgtool.model.rulebook import Rulebook
from rpgtool.model.steps import Step, total
from rpgtool.schema import names
from rpgtool.schema.fields import Between, Format, Invalid, Notation, Reads
from rpgtool.schema.reading import empty, missing
from rpgtool.schema.records import record

FOLDER = "tables"
_CALL = re.compile(r"<([^<>\s][^<>]*)>")  # so that "x < y > z" is text
_DICE = re.compile(rf"[\d(]|{DIE}", re.IGNORECASE)
_MOST_DRAWS = 1_000
_MOST_CHARACTERS = 100_000


def _read_range(word: str, rules: Rulebook) -> str:
    _bounds(word)
    return word


def _bounds(word: str) -> tuple[float, float]:
    """`3`, `1-4`, or `11+` for that or more. 00 is 100."""
    found = re.fullmatch(r"(-?\d{1,9}) *(?:(?:-|–|\.\.) *(-?\d{1,9})|(\+))?", word)
    low, high = (
        (100 if end == "00" else int(end) for end in (found[1], found[2] or found[1]))
        if found
        else (1, 0)
    )
    if not found or low > high:
        raise Refusal(
            "bad-value", _("“{word}” isn't a range.", word=word), _("Write it like 3, 1-4 or 11+.")
        )
    return low, float("inf") if found[3] else high


@record
class Entry:
    text: Words
    weight: Annotated[int, Between(1, 10_000)] | None = None
    range: Annotated[str, Reads(_read_range, type=["string", "integer"])] | None = None

    SHORT = "text"


@record
class RandomTable:
    format: Format = 1
    name: Words | None = None
    die: Notation | None = None
    entries: list[Entry]

    def settle(self, rules: Rulebook) -> None:
        if not self.entries:
            raise empty(("entries",))
        for index, entry in enumerate(self.entries):
            if entry.range and not self.die:
                raise missing((), "die")
            if self.die and not entry.range:
                raise missing(("entries", index), "range")
        if self.die:
            self._check_coverage(self.die)

    def _check_coverage(self, die: str) -> None:
        from rpgtool.dice.odds import distribution

        spans = sorted((*_bounds(entry.range or ""), n) for n, entry in enumerate(self.entries))
        for (_low, high, _n), (low, _high, index) in pairwise(spans):
            if low <= high:
                raise Invalid(
                    ("entries", index),
                    _("Two entries cover {n}.", n=low),
                    _("Give each total one entry."),
                )
        try:
            totals = sorted(distribution(plain_dice(die).root).chances)
        except Refusal as refusal:
            if refusal.code != "limit":
                raise Invalid(("die",), refusal.message, refusal.hint) from None
            message = _("{die} has too many totals for a table.", die=die)
            raise Invalid(("die",), message, _("Use a smaller die, or weights.")) from None
        waiting = spans[::-1]
        for value in totals:
            while len(waiting) > 1 and waiting[-1][1] < value:
                waiting.pop()
            if not waiting[-1][0] <= value <= waiting[-1][1]:
                raise Invalid(
                    ("entries", waiting[-1][2]),
                    _("No entry covers {n}, which {die} can roll.", n=value, die=die),
                    _("Give each total one entry."),
                )

    def spans(self) -> list[tuple[float, float]]:
        if self.die:
            return [_bounds(entry.range or "") for entry in self.entries]
        found, top = [], 0
        for entry in self.entries:
            found.append((top + 1.0, float(top := top + (entry.weight or 1))))
        return found


def _load(library: Library, name: str) -> RandomTable:
    return library.document(FOLDER, name, RandomTable, None)


def _callee(library: Library, word: str) -> str:
    return names.choose_name(word.strip(), library.documents(FOLDER, None), _("table"))


def check_calls(
    library: Library, name: str, path: tuple[str, ...] = (), sound: set[str] | None = None
) -> None:
    """Every `<call>` must be dice or a table, and none may lead back to itself."""
    sound = set() if sound is None else sound
    if name in path or len(path) > MAX_DEPTH:
        raise Refusal(
            "circular",
            _("These call each other in a circle: {names}.", names=path),
            _("Take one of the calls out."),
        )
    calls = {
        word: index
        for index, entry in enumerate(_load(library, name).entries)
        for text in names.spellings(entry.text)
        for word in _CALL.findall(text)
    }
    for word, index in calls.items():
        try:
            if _DICE.match(word):
                plain_dice(word)
                continue
            callee = _callee(library, word)
        except Refusal as refusal:
            with library.blamed(FOLDER, name):
                raise Invalid(("entries", index), refusal.message, refusal.hint) from None
        if callee not in sound:
            check_calls(library, callee, (*path, name), sound)
    sound.add(name)


def draw(table: Table, name: str, steps: list[Step]) -> str:
    """An entry, with its dice rolled and its tables drawn, left to right."""
    source = _load(table.library, name)
    spans = source.spans()
    die = source.die or f"d{int(spans[-1][1])}"
    steps.append(
        total("table", source.name or name, roll(table.chance, die, "dice", die, why=name, skill=0))
    )
    entry = next(
        e
        for e, (low, high) in zip(source.entries, spans, strict=True)
        if low <= steps[-1].value <= high
    )

    def called(call: re.Match[str]) -> str:
        if len(steps) > _MOST_DRAWS:
            raise Refusal(
                "limit",
                _("Too many {what}: the limit is {limit}.", what=_("draws"), limit=_MOST_DRAWS),
                _("Take one of the calls out."),
            )
        if not _DICE.match(call[1]):
            return draw(table, _callee(table.library, call[1]), steps)[:_MOST_CHARACTERS]
        steps.append(roll(table.chance, call[1], "dice", call[1]))
        return str(steps[-1].value)

    return _CALL.sub(called, str(entry.text))
