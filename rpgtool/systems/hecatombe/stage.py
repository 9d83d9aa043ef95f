"""Hecatombe's part of the scene."""

from dataclasses import field

from rpgtool.kit.sheets import Name, Notation, record


@record
class Stage:
    initiative: dict[Name, int] = field(default_factory=dict)
    npcs: dict[str, dict[str, Notation]] = field(default_factory=dict)  # dice, by NPC and action

    RULESET = "hecatombe"
