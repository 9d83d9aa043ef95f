"""A new character, on house points."""

from typing import Any

from rpgtool.core.asking import Asker
from rpgtool.core.steps import Step, total
from rpgtool.core.table import Table
from rpgtool.locales import _
from rpgtool.systems.dust_devils.sheet import SCORES


def create(table: Table, ask: Asker) -> tuple[dict[str, Any], list[Step]]:
    rules, chance = table.rules, table.chance
    scores = _scores(table, ask)
    labels = {score: rules.label(score) for score in SCORES}
    traits = chance.sample(rules.words("traits") * (2 if len(rules.get("traits")) < 2 else 1), 2)
    highest = rules.number("creation", "highest_zero")
    data = {
        "scores": scores,
        "archetype": ask.select(
            _("The archetype's score"), labels, max(scores, key=scores.__getitem__)
        ),
        "traits": [ask.text(_("Trait {n} of 2", n=n), trait) for n, trait in enumerate(traits, 1)],
        "profile": ask.text(_("Profile"), chance.pick(rules.words("profiles"))),
        "zero": {
            "text": ask.text(_("The Zero: the worst in them"), chance.pick(rules.words("zeros"))),
            "level": ask.number(_("Its level"), 1, highest, chance.pick(range(1, highest + 1))),
        },
    }
    spent = (Step(score, labels[score], value, source="house") for score, value in scores.items())
    return data, [total("points", _("Points"), *spent)]


def _scores(table: Table, ask: Asker) -> dict[str, int]:
    """Each score is held to what leaves the others a legal share."""
    left, least, most = (table.rules.number("creation", key) for key in ("points", "least", "most"))
    scores = {}
    for done, score in enumerate(SCORES, 1):
        others = len(SCORES) - done
        high = max(least, min(most, left - least * others))
        low = min(high, max(least, left - most * others))
        prompt = _("{score}, with {n} points left", score=table.rules.label(score), n=left)
        scores[score] = ask.number(prompt, low, high, table.chance.pick(range(low, high + 1)))
        left -= scores[score]
    return scores
