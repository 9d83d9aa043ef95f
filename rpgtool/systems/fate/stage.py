"""Fate's part of the scene."""

from dataclasses import field

from rpgtool.core.fields import Count, Name
from rpgtool.core.records import record
from rpgtool.systems.fate.sheet import TemporaryAspect


@record
class FreeTag:
    text: str
    on: Name | None = None  # None for an aspect of the scene
    holder: Name
    rounds: Count  # ends of rounds until it lapses
    secret: bool = False


@record
class Stage:
    social: bool = False
    zones: dict[str, list[str]] = field(default_factory=dict)  # each with those next to it
    places: dict[Name, str] = field(default_factory=dict)
    aspects: list[TemporaryAspect] = field(default_factory=list)
    free_tags: list[FreeTag] = field(default_factory=list)
    owed: dict[Name, Count] = field(default_factory=dict)  # fate points, due as the round ends
    spin: Name | None = None
    leaders: dict[Name, Name] = field(default_factory=dict)  # by their group of minions

    RULESET = "fate"

    @property
    def track(self) -> str:
        """The one that this kind of conflict hits."""
        return "composure" if self.social else "health"

    @property
    def initiative(self) -> str:
        return "empathy" if self.social else "alertness"
