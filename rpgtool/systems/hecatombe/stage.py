"""Hecatombe's part of the scene."""

from dataclasses import dataclass, field

from rpgtool.core.fields import Name, Notation


@dataclass(kw_only=True)
class Stage:
    initiative: dict[Name, int] = field(default_factory=dict)
    npcs: dict[str, dict[str, Notation]] = field(default_factory=dict)  # dice, by NPC and action

    RULESET = "hecatombe"
