"""What rulesets/ID.yaml says. Its formulas are still only text here."""

from collections.abc import Iterator
from dataclasses import field
from typing import Annotated, Any

from rpgtool.kit.sheets import Format, Invalid, Place, Reader, Reads, Rulebook, is_own, record
from rpgtool.kit.words import Words, _, names

DAMAGE = "damage"


def _read_formula(word: str, rules: Rulebook) -> str | int:
    return int(word) if word.isascii() and word.isdecimal() and len(word) < 10 else word


Formula = Annotated[str, Reads(_read_formula, type=["string", "integer"])]
"""A whole number stays one, so that a sheet's JSON has it as a number."""


@record
class Outcome:
    name: Words
    when: list[str] = field(default_factory=list)  # all must hold
    success: bool | None = None
    damage: str | None = None

    SHORT = "name"
    STRICT = True


@record
class Check:
    """A test or an attack."""

    roll: str
    against: str = ""
    outcomes: list[Outcome] = field(default_factory=list)

    SHORT = "roll"

    def formulas(self) -> Iterator[tuple[Place, str]]:
        yield ("roll",), self.roll
        yield from [(("against",), self.against)] if self.against else []
        for n, outcome in enumerate(self.outcomes):
            yield from ((("outcomes", n, "when", m), text) for m, text in enumerate(outcome.when))
            yield from [(("outcomes", n, DAMAGE), outcome.damage)] if outcome.damage else []


@record
class Definition:
    format: Format = 1
    title: Words | None = None
    credits: Words | None = None
    stats: dict[str, int] = field(default_factory=dict)
    derived: dict[str, str] = field(default_factory=dict)
    gauges: dict[str, str] = field(default_factory=dict)
    difficulties: dict[str, int] = field(default_factory=dict)
    initiative: str = ""
    test: Check | None = None
    attack: Check | None = None
    weapons: dict[str, Any] = field(default_factory=dict)
    rests: dict[str, dict[str, str]] = field(default_factory=dict)
    creation: dict[str, str] = field(default_factory=dict)

    def settle(self, rules: Rulebook) -> None:
        """A weapon may be just its damage, and a test just its roll."""
        for name, said in self.weapons.items():
            whole = said if isinstance(said, dict) else {DAMAGE: said}
            self.weapons[name] = Reader(rules).read(dict[str, str], whole, ("weapons", name))
        if self.test and not self.test.outcomes:
            bar = "$against" if self.test.against else "$vs"
            self.test.outcomes = [
                Outcome(name=Words.of("success"), when=[f"$roll >= {bar}"]),
                Outcome(name=Words.of("failure")),
            ]


def blanks(data: Any, place: Place = ()) -> Iterator[Invalid]:
    """Names with nothing after them, which would be passed over in silence."""
    items = data.items() if isinstance(data, dict) else enumerate(data)
    for key, item in items:
        if isinstance(key, str) and is_own(key):
            continue
        if isinstance(item, dict | list):
            yield from blanks(item, (*place, key))
        elif place and isinstance(key, str) and item in (None, ""):
            why = _("“{key}” has no value.", key=key)
            yield Invalid((*place, key), why, _("Give it one, or delete it."))


def as_written(data: Any, place: Place, rules: Rulebook) -> Place:
    """A place under the file's own keys, which may be in Portuguese."""
    found: list[str | int] = []
    for key in place:
        if isinstance(key, str) and isinstance(data, dict):
            same = (word for word in data if names.fold(word) == names.fold(key))
            found.append(word := next(same, None) or rules.spelled(key, data) or key)
            data = data.get(word)
        elif isinstance(key, int) and isinstance(data, list) and key < len(data):
            found.append(key)
            data = data[key]
        elif isinstance(key, str):
            found.append(key)
    return tuple(found)
