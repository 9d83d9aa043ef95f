"""XR-III's part of the scene."""

from dataclasses import dataclass, field

from rpgtool.core.fields import Count, Name


@dataclass(kw_only=True)
class Guard:
    enemy: Name
    clock: Count  # it holds until the clock moves on


@dataclass(kw_only=True)
class Stage:
    guards: dict[Name, Guard] = field(default_factory=dict)

    RULESET = "xr3"
