"""What a board is made of: squares, and what happens on them."""

from collections.abc import Iterator
from dataclasses import field
from typing import Annotated

from rpgtool.kit.results import plain_dice
from rpgtool.kit.sheets import (
    Among,
    Between,
    Count,
    Notation,
    Open,
    Place,
    Positive,
    Reads,
    Rulebook,
    check_names,
    record,
)
from rpgtool.kit.words import Words, _
from rpgtool.systems.xr3.sheet import ATTRIBUTES


def read_trait(word: str, rules: Rulebook) -> str:
    """Any domain will do, since sheets may have their own; a slip at a known one won't."""
    check_names(rules, [word], [*ATTRIBUTES, *rules.get("domains")], ())
    return rules.identify(word, [*ATTRIBUTES, *rules.get("domains")]) or word


def _read_difficulty(word: str, rules: Rulebook) -> str:
    if word.lower() != "rol":
        rules.number_or_word(word, "difficulty", _("difficulty"))
    return word


def _read_harm(word: str, rules: Rulebook) -> str:
    if word.lower() != "rol":
        plain_dice(word)
    return word


def _read_rol(word: str, rules: Rulebook) -> str:
    rules.number_or_word(word, "npc_roll", _("NPC's ROL"))
    return word


_EITHER = ["string", "integer"]
TraitName = Annotated[str, Reads(read_trait, type="string")]
Difficulty = Annotated[str, Reads(_read_difficulty, type=_EITHER)]
Harm = Annotated[str, Reads(_read_harm, type=_EITHER)]
Rest = Annotated[str, Among("nap", "night")]
Rol = Annotated[str, Reads(_read_rol, type=_EITHER)]


@record
class Enemy:
    """With `body`, it is all here; without, it is a copy of the sheet of that name."""

    name: Words
    body: Annotated[int, Between(1, 99)] | None = None
    skill: Annotated[int, Between(0, 99)] = 0
    dx: Count = 0
    armor: Count = 0
    count: Annotated[int, Between(1, 20)] = 1

    SHORT = "name"


@record
class Walker(Enemy):
    at: str
    walks: Annotated[int, Between(-20, 20)] = 0  # squares a round; it turns back at an end
    route: list[str] = field(default_factory=list)  # or a square a round, over and over


@record
class Trap:
    damage: Harm
    test: TraitName | None = None  # avoids it
    vs: Difficulty | None = None

    SHORT = "damage"


@record
class Prize:
    item: Words | None = None
    domain: TraitName | None = None
    dx: Count | None = None
    armor: Count = 0
    heal: Notation | None = None
    rest: Rest | None = None
    stars: Count = 0

    SHORT = "item"


@record
class Challenge:
    test: TraitName
    vs: Difficulty | None = None
    gate: Open[bool] = False
    resistance: Positive | None = None
    help: bool = True
    hurts: Harm | None = None  # on a failure
    text: Words | None = None  # told when it is beaten
    prize: Prize | None = None

    SHORT = "test"


@record
class Happening:
    """What landing on a square does. A random table is a list of these."""

    text: Words | None = None
    trap: Open[Trap | None] = None
    enemy: Open[Enemy | None] = None
    prize: Open[Prize | None] = None
    lose_turns: Open[Count] = 0
    move: Open[Annotated[int, Between(-100, 100)]] = 0
    goto: Open[str | None] = None
    weight: Positive = 1  # in a table

    SHORT = "text"


@record
class Square(Happening):
    id: Open[str | None] = None
    name: Open[Words | None] = None
    next: Open[list[str] | None] = None
    table: Open[list[Happening]] = field(default_factory=list)
    challenge: Open[Challenge | None] = None
    goal: bool = False
    once: Open[bool] = False
    after: Open[Happening | None] = None  # in place of the rest, from the second visit on

    def happenings(self) -> Iterator[tuple[Place, Happening]]:
        yield (), self
        yield from ((("table", index), entry) for index, entry in enumerate(self.table))
        if self.after:
            yield ("after",), self.after
