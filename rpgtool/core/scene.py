"""What is going on at the table: `scene.yaml`."""

from dataclasses import field
from typing import Any

from rpgtool.core.fields import Count, Format, Invalid, Name, Positive
from rpgtool.core.names import fold
from rpgtool.core.records import record
from rpgtool.core.rules import Rules
from rpgtool.locales import _


@record
class Conflict:
    ruleset: str
    round: Positive = 1
    turn: Name
    order: list[Name]
    hidden: list[Name] = field(default_factory=list)  # from the players' view

    def settle(self, rules: Rules) -> None:
        if not self.order:
            raise Invalid(("order",), _("This list can't be empty."), _("Give at least one item."))
        for place, name in enumerate(self.order):
            if fold(name) in map(fold, self.order[:place]):
                raise Invalid(
                    ("order", place),
                    _("{name} is already in the conflict.", name=name),
                    _("Keep one of them."),
                )
            if fold(name) == fold(self.turn):
                self.turn = name
        if self.turn not in self.order:
            raise Invalid(
                ("turn",),
                _("{name} has the turn, but isn't in the order.", name=self.turn),
                _("The choices are: {names}.", names=self.order),
            )


@record
class Scene:
    format: Format = 1
    clock: Count = 0  # seconds
    conflict: Conflict | None = None
    games: dict[str, Any] = field(default_factory=dict)  # each game's stage, by its id
