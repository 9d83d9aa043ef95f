"""Commands that are printed for someone to type."""

import re
from contextlib import suppress
from itertools import pairwise
from typing import Any

from rpgtool.engine import catalog
from rpgtool.engine.finding import Finder
from rpgtool.engine.sitting import Sitting
from rpgtool.errors import Refusal
from rpgtool.locales import Message, Text, Words, _, flagged, language
from rpgtool.model.resolution import Report
from rpgtool.schema.quoting import quoted


def line(sitting: Sitting, words: list[str]) -> str:
    """With the flags that decide where a command is saved, and who hears of it."""
    flags, standing = sitting.flags, sitting.request.flags
    shared: list[str] = []
    for flag, name in (("--secret", "secret"), ("--dry-run", "dry_run"), ("-C", "campaign")):
        value = getattr(flags, name)
        if value and not (sitting.in_shell and value == getattr(standing, name)):
            shared += [str(flagged(flag))] + ([] if value is True else [value])
    at = words.index("--") if "--" in words else len(words)
    program = [] if sitting.in_shell else ["rpgtool"]
    return " ".join(map(quoted, [*program, *words[:at], *shared, *words[at:]]))


def with_game(sitting: Sitting, game: str) -> Text:
    again = line(sitting, [game, *sitting.words, *["--help"] * sitting.flags.help])
    return _(
        "Set ruleset in campaign.yaml, or put the game first, as in {line}",
        line=again.removeprefix("rpgtool ") if sitting.request.front == "api" else again,
    )


def name_the_program(sitting: Sitting, said: Report | Refusal) -> None:
    """Rules word their hints for `play`. At the system's prompt, a command begins with rpgtool."""
    if isinstance(said, Refusal):
        said.hint = with_program(sitting, said.hint)
    else:
        said.resolution.hint = with_program(sitting, said.resolution.hint)
        said.events, said.warnings = with_program(sitting, [said.events, said.warnings])


def with_program(sitting: Sitting, text: Any) -> Any:
    """Only our own wording is looked at, never the names that fill its gaps."""
    if isinstance(text, list | tuple):
        return [with_program(sitting, item) for item in text]
    if not isinstance(text, Message):
        return text
    words = text.template(language()).split(" ")
    said: list[str] = []
    for word, following in pairwise([*words, ""]):
        after_colon = "".join(said[-1:]).endswith(":")
        begins = _begins_command(sitting, word, re.split("[|,.;]", following)[0], after_colon)
        said += ["rpgtool", word] if begins and "rpgtool" not in said[-2:] else [word]
    values = {gap: with_program(sitting, value) for gap, value in text.values.items()}
    return Words(" ".join(said), " ".join(said), **values)


def _begins_command(sitting: Sitting, word: str, following: str, after_colon: bool) -> bool:
    """A game before one of its verbs, `conflict` before a part, or any verb after a colon."""
    if word in sitting.games.built_in():
        with suppress(Refusal):
            own = Finder(sitting.games, sitting.table).own_verb(word, following)
            return bool(own or catalog.verb_named(following))
    verb = catalog.verb_named(word) if word.islower() else None
    return bool(verb and (after_colon or (verb == "conflict" and catalog.part_named(following))))
