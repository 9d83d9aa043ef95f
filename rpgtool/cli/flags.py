"""The flags that every command shares, taken from anywhere on the line."""

from __future__ import annotations

import os

from rpgtool import locales
from rpgtool.errors import Misuse, Refusal
from rpgtool.locales import _

VALUED = {
    "-C": "campaign",
    "--campaign": "campaign",
    "--dice": "dice",
    "--defend-dice": "defend_dice",
    "--seed": "seed",
    "--lang": "lang",
}
SWITCHES = {
    "--dry-run": "dry_run",
    "--odds": "odds",
    "--check": "check",
    "--secret": "secret",
    "--no-input": "no_input",
    "--help": "help",
    "-h": "help",
    "--version": "version",
}
FORMS = {
    "--json": "json",
    "--plain": "plain",
    "-q": "quiet",
    "--quiet": "quiet",
    "--markdown": "markdown",
}


class Flags:
    campaign: str | None = None
    dice: str | None = None
    defend_dice: str | None = None
    seed: str | None = None
    lang: str | None = None
    form = "rich"
    dry_run = odds = check = secret = no_input = help = version = False

    def take(self, line: list[str]) -> list[str]:
        """Sets the flags on a line, the last one winning, and returns the rest of it."""
        words = []
        rest = iter(line)
        for word in rest:
            name, equals, value = word.partition("=")
            if word == "--":
                words += [word, *rest]
            elif word in FORMS:
                self.form = "json" if self.form == "json" else FORMS[word]  # a script is reading
            elif word in SWITCHES:
                setattr(self, SWITCHES[word], True)
            elif name in VALUED:
                given = value if equals else next(rest, None)
                if given is None or (given in FORMS and not equals):
                    self.form = FORMS.get(given or "", self.form)
                    raise needs_value(name)
                setattr(self, VALUED[name], given)
            else:
                words.append(word)
        return words

    def inherited(self) -> Flags:
        """The flags for a command given inside this one, as in the shell."""
        child = Flags()
        for name in ("campaign", "lang", "form", "secret", "dry_run", "no_input"):
            setattr(child, name, getattr(self, name))
        child.dice = "ask" if self.asks_dice else None
        return child

    @property
    def asks_dice(self) -> bool:
        return self.dice in ("ask", "perguntar")

    def seed_number(self) -> int | None:
        if self.seed is None:
            return None
        digits = self.seed.removeprefix("-")
        if not digits.isdecimal() or len(digits) > 40:
            raise Refusal(
                "bad-value",
                _("“{word}” isn't a whole number.", word=self.seed),
                _("Write it like --seed 7."),
            )
        return int(self.seed)

    def choose_language(self, of_campaign: str | None = None) -> None:
        given = locales.language_named(self.lang or os.environ.get("RPGTOOL_LANG", ""))
        locales.speak(given or of_campaign or locales.locale_language())
        if self.lang is not None and given is None:
            raise Refusal(
                "bad-value", _("Unknown language “{word}”.", word=self.lang), _("Give en or pt.")
            )

    def status(self, success: bool | None) -> int:
        return 3 if self.check and success is False else 0


def needs_value(flag: str) -> Misuse:
    return Misuse("usage", _("{flag} needs a value.", flag=flag), _("See --help for an example."))


def is_option(word: str) -> bool:
    """`--vs` and `-x` are; `-5`, `-d6`, `-dF` and `-1d4[Curse]` are not."""
    if word.startswith("--"):
        return True
    return word.startswith("-") and word[1:].isalpha() and word.lower() not in ("-df", "-dxr")
