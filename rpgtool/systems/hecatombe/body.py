"""The seventeen parts of a body."""

from functools import cache

from rpgtool.kit.sheets import Rulebook
from rpgtool.kit.words import Refusal, _, names

VITAL = ("head", "neck", "torso")
LIMBS = {"arm": ("shoulder", "arm", "hand"), "leg": ("thigh", "knee", "shin", "foot")}
SIDES = ("left", "right")
PARTS = (*VITAL, *(f"{side}-{part}" for limb in LIMBS.values() for part in limb for side in SIDES))


def kind_of(part: str) -> str:
    return part.rpartition("-")[2]


@cache
def parts_of(limb: str) -> tuple[str, ...]:
    """Those of `arm` or `leg`, on both sides; or just the one part that is named."""
    return tuple(part for part in PARTS if part == limb or kind_of(part) in LIMBS.get(limb, ()))


def limb_of(part: str) -> list[str]:
    """The whole limb, from the torso outward."""
    side, _dash, kind = part.rpartition("-")
    return [f"{side}-{other}" for limb in LIMBS.values() if kind in limb for other in limb]


def and_beyond(part: str) -> list[str]:
    limb = limb_of(part)
    return limb[limb.index(part) :]


def stumps(lost: list[str]) -> list[str]:
    """Of the parts lost, the one nearest the torso on each limb."""
    return [part for part in lost if next((p for p in limb_of(part) if p in lost), None) == part]


def part_named(rules: Rulebook, word: str) -> str:
    """`hand` names both hands, so it is refused with the two."""
    if word in PARTS:
        return word
    if leg := rules.identify(word, ("left-leg", "right-leg", "whole-leg")):
        sides = [side for side in SIDES if leg.startswith((side, "whole"))]
        parts = [rules.label(f"{side}-{kind}") for side in sides for kind in LIMBS["leg"]]
        raise Refusal(
            "ambiguous-name",
            _("“{word}” could be any of: {names}.", word=word, names=parts),
            _("Name one of them."),
        )
    choices = {
        part: [*spelled, *rules.spellings(kind_of(part))]
        for part, spelled in rules.choices(PARTS).items()
    }
    return names.choose(word, choices, _("part of the body"))
