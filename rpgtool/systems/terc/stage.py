"""TERC's part of the scene."""

from dataclasses import field
from typing import Annotated

from rpgtool.core.fields import Among, Count, Name
from rpgtool.core.records import record

FLIGHTS = ("wings", "hover")


@record
class Stage:
    dark: bool = False
    underwater: bool = False
    flying: dict[Name, Annotated[str, Among(*FLIGHTS)]] = field(default_factory=dict)
    spent: Count = 0  # actions, by the one whose turn it is
    late: list[Name] = field(default_factory=list)  # those who act after the enemies

    RULESET = "terc"
