"""The ladder of results, and the ladder of time."""

from functools import lru_cache
from typing import Annotated

from rpgtool.kit.results import Step, total
from rpgtool.kit.sheets import Between, Reads, Rulebook
from rpgtool.kit.words import Text, _, joined


def rating(word: str, rules: Rulebook) -> int:
    value = rules.number_or_word(word, "ladder", _("word of the ladder")).value
    Between(-20, 20).check(value)
    return value


Rating = Annotated[int, Reads(rating, type=["integer", "string"])]


def signed(value: int) -> str:
    return f"{value:+d}".replace("-", "−")


@lru_cache(maxsize=256)
def named(rules: Rulebook, value: int) -> Text:
    """`Great (+4)`. A result past either end keeps that end's word."""
    ladder = rules.get("ladder")
    word = min(ladder, key=lambda term: abs(ladder[term] - value))
    return joined([rules.label(word), f"({signed(value)})"])


def difficulty(rules: Rulebook, word: str | None) -> Step:
    given = rules.step("difficulty", _("the usual"), "default_difficulty")
    if word is not None:
        given = rules.number_or_word(word, "ladder", _("difficulty"))
    return total(
        "difficulty", _("Difficulty"), given.named("difficulty", named(rules, given.value))
    )


def hastened(rules: Rulebook, time: str, shifts: int) -> str:
    """Each shift is a step down the ladder of time."""
    times: list[str] = rules.get("times")
    return times[max(0, times.index(time) - shifts)]
