"""A crowd's results as one: a line for each, and a sum for each target."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rpgtool.kit import groups
from rpgtool.locales import Text, _, joined
from rpgtool.model.resolution import FAILURE, HIT, MISS, SUCCESS, Resolution
from rpgtool.model.steps import Step, total
from rpgtool.model.view import Cell, Grid, Line, Span

_AGAINST = ("difficulty", "defence", "dodge", "evade")


class Part(NamedTuple):
    actor: str
    target: str
    resolution: Resolution


def of_attacks(parts: Sequence[Part]) -> Resolution:
    dealt: dict[str, list[Step]] = {}
    rows: list[list[Cell]] = []
    for actor, target, one in parts:
        damage = (one.total or 0) * bool(one.success)
        dealt.setdefault(target, []).append(Step("part", actor, damage))
        ending = Span(str(damage) if one.success else "", "strong")
        rows.append([f"{actor} → {target}", _math(one), _outcome(one), ending])
    sums = [total("target", name, *steps) for name, steps in dealt.items()]
    whole = total("total", _("In all"), *sums)
    hits = sum(bool(part.resolution.success) for part in parts)
    actors = list(dict.fromkeys(part.actor for part in parts))
    title = _("{one} against {other}", one=groups.in_short(actors), other=groups.in_short([*dealt]))
    together = _together(title, parts)
    together.steps, together.total = [*sums, whole], whole.value
    together.outcome = HIT if hits else MISS
    together.verdict = _("{n} of {all}", n=hits, all=len(parts))
    together.view = [Grid(rows), Line(), Grid([[Span(s.label, "strong"), _sum(s)] for s in sums])]
    together.result["attacks"] = [_facts(one, attacker=a, target=t) for a, t, one in parts]
    return together


def of_rolls(parts: Sequence[Part], *, views: bool) -> Resolution:
    """It succeeds if all do."""
    each = [part.resolution for part in parts]
    actors = groups.in_short([part.actor for part in parts])
    together = _together(_("Together: {names}", names=actors), parts)
    judged = [one for one in each if one.success is not None]
    if judged:
        passed = sum(bool(one.success) for one in judged)
        together.outcome = SUCCESS if passed == len(judged) else FAILURE
        together.verdict = _("{n} of {all} succeed", n=passed, all=len(judged))
    told = [
        joined([one.title, " (", one.outcome.label, ")"], "") if one.outcome else one.title
        for one in each
    ]
    together.announced = joined(told, "; ")
    together.view = [Grid([[one.title, _math(one), _outcome(one)] for one in each])]
    together.view += [block for one in each for block in one.view if views]
    together.guide = list(dict.fromkeys(about for one in each for about in one.guide))
    together.only_looks = all(one.only_looks for one in each)
    key = "rolls" if judged else "characters"
    together.result[key] = [_facts(one, name=actor) for actor, _target, one in parts]
    return together


def _together(title: Text, parts: Sequence[Part]) -> Resolution:
    each = [part.resolution for part in parts]
    hints = [one.hint for one in sorted(each, key=lambda one: bool(one.success)) if one.hint]
    together = Resolution(title, hint=hints[-1] if hints else "")
    together.amendable = list(dict.fromkeys(name for one in each for name in one.amendable))
    together.parts = each
    return together


def _facts(one: Resolution, **who: str) -> dict[str, Any]:
    outcome = one.outcome.id if one.outcome else None
    return {**one.result, **who, "outcome": outcome, "total": one.total, "steps": one.steps}


def _outcome(one: Resolution) -> Cell:
    return Span(one.outcome.label, "good" if one.success else "faint") if one.outcome else ""


def _math(one: Resolution) -> Text:
    """The roll, and the last thing that it was up against."""
    rolled = next((step for step in one.steps if step.key in ("attack", "test")), None)
    against = [step for step in one.steps if step.key in _AGAINST and _terms(step)]
    if rolled is None:
        return one.verdict
    return (
        _("{roll} vs {other}", roll=_sum(rolled), other=_sum(against[-1]))
        if against
        else _sum(rolled)
    )


def _sum(step: Step) -> str:
    terms, value = "+".join(_terms(step)).replace("+-", "-"), str(step.value)
    said = terms if terms in (value, f"[{value}]") else f"{terms}={value}" if terms else value
    return said.replace("-", "−")


def _terms(step: Step) -> list[str]:
    parts = [part for part in step.parts or [step] if part.op != "remark"]
    counted = [part for part in parts if part.value or any(_faces(part))] or parts[:1]
    return [f"[{faces}]" if (faces := " ".join(_faces(p))) else str(p.value) for p in counted]


def _faces(step: Step) -> Iterator[str]:
    yield from (die.story for die in step.dice)
    for part in step.parts:
        yield from _faces(part)
