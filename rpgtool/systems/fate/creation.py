"""A new character: the pyramid, aspects and stunts."""

from typing import Any

from rpgtool.kit.results import Step
from rpgtool.kit.table import Table
from rpgtool.kit.words import Asker, Text, Words, _, joined
from rpgtool.systems.fate import ladder

_FIGHTING = ("fists", "guns", "weapons")


def create(table: Table, ask: Asker) -> tuple[dict[str, Any], list[Step]]:
    rules = table.rules
    skills = _pyramid(table, ask)
    wanted = rules.number("creation", "aspects")
    drawn = table.chance.sample(rules.words("aspects"), wanted)
    drawn += [""] * (wanted - len(drawn))
    written = [
        ask.text(_("Aspect {n} of {all}", n=n, all=wanted), text) for n, text in enumerate(drawn, 1)
    ]
    data = {
        "aspects": list(filter(None, written)),
        "skills": {str(rules.label(skill)): rating for skill, rating in skills.items()},
        "stunts": _stunts(table, ask, skills),
    }
    return data, []


def _pyramid(table: Table, ask: Asker) -> dict[str, int]:
    """One skill at the top, and one more at each step down."""
    rules, chance = table.rules, table.chance
    top = rules.number("creation", "top_skill")
    # A drawn hero can fight, and get out of the way.
    staples = {max(1, top - 1): chance.pick(_FIGHTING), max(1, top - 2): "athletics"}
    skills: dict[str, int] = {}
    for rating in range(top, 0, -1):
        left = {skill: rules.label(skill) for skill in rules.get("skills") if skill not in skills}
        left = dict(sorted(left.items(), key=lambda pair: str(pair[1])))
        count = min(top - rating + 1, len(left))
        drawn = [skill for level, skill in staples.items() if level == rating and skill in left]
        drawn += chance.sample([s for s in left if s not in staples.values()], count - len(drawn))
        prompt = _("Skills at {rating}: choose {n}", rating=ladder.named(rules, rating), n=count)
        if count == 1:
            skills[ask.select(prompt, left, next(iter(drawn), None))] = rating
        elif count:
            skills |= dict.fromkeys(ask.several(prompt, left, drawn, count), rating)
    return skills


def _stunts(table: Table, ask: Asker, skills: dict[str, int]) -> list[dict[str, Any]]:
    rules, listed = table.rules, table.rules.get("stunts")

    def worth(term: str) -> int:
        row = listed[term]
        rating, other = skills.get(row["skill"], 0), row.get("replaces") or row.get("complements")
        return rating if rating > skills.get(other, 0) else 0

    wanted = min(rules.number("creation", "stunts"), len(listed))
    ranked = sorted(listed, key=worth, reverse=True)
    useful = ranked[: max(wanted, min(wanted + 3, sum(map(bool, map(worth, ranked)))))]
    labels: dict[str, Text] = {
        term: joined(
            [
                rules.label(term),
                " — ",
                rules.label(listed[term]["skill"]),
                ", ",
                Words.of(listed[term]["when"]),
            ],
            "",
        )
        for term in ranked
    }
    chosen = ask.several(
        _("Stunts (house list): choose {n}", n=wanted),
        labels,
        table.chance.sample(useful, wanted),
        wanted,
    )
    return [
        {
            "name": str(rules.label(term)),
            **{key: _written(table, v) for key, v in listed[term].items()},
        }
        for term in chosen
    ]


def _written(table: Table, value: Any) -> Any:
    if isinstance(value, int):
        return value
    return str(table.rules.label(value) if isinstance(value, str) else Words.of(value))
