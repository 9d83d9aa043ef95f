"""TERC's part of the scene."""

from dataclasses import field
from typing import Annotated

from rpgtool.kit.sheets import Among, Count, Name, Open, record

FLIGHTS = ("wings", "hover")


@record
class Stage:
    dark: Open[bool] = False
    underwater: Open[bool] = False
    # Those for whom it is otherwise than for the scene.
    in_dark: Open[dict[Name, bool]] = field(default_factory=dict)
    in_water: Open[dict[Name, bool]] = field(default_factory=dict)
    flying: Open[dict[Name, Annotated[str, Among(*FLIGHTS)]]] = field(default_factory=dict)
    used: Open[dict[Name, Count]] = field(default_factory=dict)  # actions, on one's latest turn
    spent: Count = 0  # what the first release kept in its place, of the one whose turn it is
    late: list[Name] = field(default_factory=list)  # those who act after the enemies

    RULESET = "terc"

    def is_dark(self, name: str) -> bool:
        return self.in_dark.get(name, self.dark)

    def is_underwater(self, name: str) -> bool:
        return self.in_water.get(name, self.underwater)

    def actions_used(self, name: str) -> int:
        return self.used.get(name, self.spent)

    def use_action(self, name: str) -> None:
        self.used[name] = self.actions_used(name) + 1
