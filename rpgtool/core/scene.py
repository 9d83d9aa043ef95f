"""What is going on at the table: `scene.yaml`."""

from dataclasses import field
from typing import Any

from rpgtool.core.fields import Count, Format, Invalid, Name, Positive
from rpgtool.core.names import fold
from rpgtool.core.reading import empty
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
            raise empty(("order",))
        spelled: dict[str, str] = {}
        for place, name in enumerate(self.order):
            if fold(name) in spelled:
                raise Invalid(
                    ("order", place),
                    _("{name} is already in the conflict.", name=name),
                    _("Keep one of them."),
                )
            spelled[fold(name)] = name
        self.turn = spelled.get(fold(self.turn), self.turn)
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
