"""The public Python API: rolling dice, and what a ruleset needs. All else is private.

docs/plug-ins.md lists the members of these classes that are public too.
"""

from collections.abc import Sequence
from typing import NamedTuple

from rpgtool.core import rolls
from rpgtool.core.asking import Asker
from rpgtool.core.commands import Argument, Attacker, Commands, Mod, Option, Who
from rpgtool.core.resolution import FAILURE, HIT, MISS, SUCCESS, Outcome, Report, Resolution
from rpgtool.core.rolls import roll as roll_step
from rpgtool.core.ruleset import Ruleset
from rpgtool.core.sheet import Sheet, State
from rpgtool.core.steps import Step, excess, total
from rpgtool.core.table import Table
from rpgtool.core.view import Gauge
from rpgtool.dice.chance import GivenChance
from rpgtool.dice.parser import parse
from rpgtool.errors import Refusal
from rpgtool.locales import Words, _
from rpgtool.render import plain

__all__ = [
    "FAILURE",
    "HIT",
    "MISS",
    "SUCCESS",
    "Argument",
    "Asker",
    "Attacker",
    "Commands",
    "Gauge",
    "Mod",
    "Option",
    "Outcome",
    "Refusal",
    "Resolution",
    "Roll",
    "Ruleset",
    "Sheet",
    "State",
    "Step",
    "Table",
    "Who",
    "Words",
    "excess",
    "roll",
    "roll_step",
    "total",
]


class Roll(NamedTuple):
    total: int
    faces: tuple[int, ...]
    success: bool | None
    text: str


def roll(expression: str, *, seed: int | None = None, faces: Sequence[int] | None = None) -> Roll:
    """Rolls an expression once, with the given faces if any. A bad one raises `Refusal`."""
    parsed = parse(expression)
    if parsed.repeats is not None:
        raise Refusal(
            "bad-expression",
            _("“{text}” doesn't give a single amount.", text=expression),
            _("Write a number or dice, as in 3 or 2d6+1."),
        )
    chance = GivenChance(seed, None if faces is None else ",".join(map(str, faces)))
    resolution = rolls.resolve(parsed, expression, chance)
    chance.finish()
    return Roll(
        resolution.steps[0].value,
        tuple(chance.faces),
        resolution.success,
        plain.line(Report("roll", resolution)),
    )
