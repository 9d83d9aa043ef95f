"""What an expression says, before anything is rolled.

These are plain classes because importing dataclasses would double a scripted roll's time.
"""

from __future__ import annotations

import operator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from rpgtool.locales import Text

MAX_LENGTH = 1_000
MAX_DEPTH = 50
MAX_DICE = 100_000
MAX_SIDES = 1_000_000
MAX_REPEATS = 1_000_000
MAX_DICE_IN_ALL_REPEATS = 20_000_000

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "≥": operator.ge,
    ">": operator.gt,
    "≤": operator.le,
    "<": operator.lt,
    "=": operator.eq,
}


class Condition:
    """Which faces a modifier is about."""

    def __init__(self, sign: str, number: int) -> None:
        self.sign = sign
        self.number = number
        self._compare = COMPARISONS[sign]

    def meets(self, value: int) -> bool:
        return self._compare(value, self.number)

    def __str__(self) -> str:
        return f"{self.sign} {self.number}"


class Keep:
    """Keeps or drops `count` dice at the `h`igh end, the `l`ow end or in the `m`iddle."""

    def __init__(self, end: str, count: int, *, drop: bool) -> None:
        self.end = end
        self.count = count
        self.drop = drop

    def span(self, size: int) -> slice:
        """Which of so many dice stay, from lowest to highest."""
        count = min(self.count, size)
        if self.drop:
            return slice(count, size) if self.end == "l" else slice(0, size - count)
        start = size - count if self.end == "h" else 0 if self.end == "l" else (size - count) // 2
        return slice(start, start + count)


class Explode:
    def __init__(self, kind: str, when: Condition) -> None:
        self.kind = kind  # explode, compound or penetrate
        self.when = when


class Reroll:
    def __init__(self, when: Condition, *, once: bool) -> None:
        self.when = when
        self.once = once


class Clamp:
    def __init__(self, limit: int, *, floor: bool) -> None:
        self.limit = limit
        self.floor = floor


Modifier = Keep | Explode | Reroll | Clamp


class Node:
    text = ""
    label = ""


class Number(Node):
    def __init__(self, value: int) -> None:
        self.value = value


class Dice(Node):
    def __init__(self, count: int, sides: int, *, extended: bool = False) -> None:
        self.count = count
        self.sides = sides
        self.extended = extended
        self.modifiers: list[Modifier] = []
        self.success: Condition | None = None
        self.failure: Condition | None = None

    def worth(self, value: int) -> int:
        """What one kept die adds to the term."""
        if self.success is None:
            return value
        return self.success.meets(value) - bool(self.failure and self.failure.meets(value))


class Chain(Node):
    """Operands joined left to right by + and -, or by * and /."""

    def __init__(self, operands: list[Node], signs: list[str], *, exact: bool = False) -> None:
        self.operands = operands
        self.signs = signs  # one for each operand after the first
        self.exact = exact  # inside ceil or round, / keeps its fraction


class Call(Node):
    """A function of its operands. A minus sign is the function `negative`."""

    def __init__(self, function: str, operands: list[Node]) -> None:
        self.function = function
        self.operands = operands


class Group(Node):
    def __init__(self, operands: list[Node], keeps: list[Keep]) -> None:
        self.operands = operands
        self.keeps = keeps


class Expression:
    def __init__(self, root: Node, dice: int) -> None:
        self.root = root
        self.dice = dice  # before any explosion or reroll
        self.repeats: int | None = None
        self.sign = ""
        self.target: Node | None = None
        self.warnings: list[Text] = []  # of what is legal, but seldom meant

    @property
    def has_verdict(self) -> bool:
        """With a single die, counting it and comparing it ask the same question."""
        root = self.root
        return bool(self.target or (isinstance(root, Dice) and root.success and root.count == 1))
