"""Finds the command that a line means. The sheet picks the game."""

import re
from collections.abc import Callable
from typing import NamedTuple

from rpgtool import systems
from rpgtool.campaign.disk import SUFFIXES
from rpgtool.cli import catalog, parsing
from rpgtool.cli.flags import is_option
from rpgtool.core import names
from rpgtool.core.commands import Command, Commands
from rpgtool.core.shapes import plain, texts_in
from rpgtool.core.sheet import Sheet
from rpgtool.core.table import PARTY, Table
from rpgtool.dice.parser import parse
from rpgtool.errors import Misuse, Refusal
from rpgtool.locales import _

FORWARDED = ("roll", "attack", "heal", "damage", "conflict start")
# These may come before the name that picks the game, so their values must be stepped over.
_VALUED = ("--vs", "--mod", "--with", "--defend-with", "--times", "--note", "--count", "--set")
_LOOKS_LIKE_DICE = r"(?i)[-+−({\[\d#]|d[\d%]|d(f|xr|)\b|(floor|ceil|round|abs|min|max)\b"


class Call(NamedTuple):
    command: Command
    words: list[str]  # those after the command's name
    ruleset: str | None = None

    @property
    def verb(self) -> str:
        return self.command.name.split()[0]

    @property
    def is_dice(self) -> bool:
        return self.command is catalog.family("roll")["roll"] if self.verb == "roll" else False


class Dispatcher:
    def __init__(self, peek: Callable[[], Table]) -> None:
        self._peek = peek
        self._table: Table | None = None

    @property
    def table(self) -> Table:
        """Opened only if it is needed: dice need no campaign."""
        if self._table is None:
            self._table = self._peek()
        return self._table

    def game_prefix(self, words: list[str]) -> tuple[str | None, list[str]]:
        if catalog.verb_named(words[0]):
            return None, words
        try:
            return systems.identify(words[0]), words[1:]
        except Refusal:
            known = [*catalog.VERBS, *systems.installed()]
            raise _unknown_command(words[0], [*known, *catalog.PORTUGUESE.values()]) from None

    def own_commands(self, ruleset: str) -> Commands:
        return self.table.library.game(ruleset).commands()

    def resolve(self, ruleset: str | None, words: list[str]) -> Call:
        verb, rest = catalog.verb_named(words[0]), words[1:]
        if ruleset and (own := self.own_verb(ruleset, words[0])):
            verb = own
        if verb is None:
            own_names = self.own_commands(ruleset) if ruleset else ()
            raise _unknown_command(words[0], [*own_names, *catalog.VERBS])
        name = verb
        if verb == "conflict" and rest:
            part = catalog.part_named(rest[0])
            name, rest = f"conflict {part or 'start'}", rest[1:] if part else rest
        if name == "roll" and self._is_dice(rest):
            return Call(catalog.family("roll")["roll"], rest)
        if ruleset is None:
            ruleset, rest = self._game_for(name, rest)
        command = self.own_commands(ruleset).get(name) if ruleset else None
        return self._glued(Call(command or catalog.family(verb)[name], rest, ruleset))

    def _glued(self, call: Call) -> Call:
        """`--with high kick` needs no quotes, when the words go on spelling one name."""
        named = {p.about.flag for p in call.command.parameters if p.about.flag and p.about.offers}
        words = list(call.words)
        for at in reversed(range(len(words) - 2)) if call.ruleset else ():
            while words[at] in named and words[at + 2 :] and not is_option(words[at + 2]):
                longer = " ".join(words[at + 1 : at + 3])
                if not any(
                    f"{known} ".startswith(f"{names.fold(longer)} ")
                    for known in self._phrases(call)
                ):
                    break
                words[at + 1 : at + 3] = [longer]
        return call._replace(words=words)

    def _phrases(self, call: Call) -> list[str]:
        """The game's terms, and the names in the sheets that the line is about."""
        rules = self.table.library.game(call.ruleset or "").rules
        phrases = [word for term in rules.about["terms"] for word in rules.spellings(term)]
        phrases += [text for sheet in self.table.sheets.values() for text in texts_in(plain(sheet))]
        return list(map(names.fold, phrases))

    def own_verb(self, ruleset: str, word: str) -> str | None:
        rules = self.table.library.game(ruleset).rules
        return rules.identify(
            word, [name for name in self.own_commands(ruleset) if " " not in name]
        )

    def _game_for(self, name: str, words: list[str]) -> tuple[str | None, list[str]]:
        places = positions(words)
        if name == "create-character" and places:
            return systems.identify(words[places[0]]), words[: places[0]] + words[places[0] + 1 :]
        if name in FORWARDED:
            named = [words[place] for place in places]
            return self._game_of(named if name == "conflict start" else named[:1]), words
        if name.startswith("conflict") and self.table.conflict:
            return self.table.conflict.ruleset, words
        return None, words

    def _game_of(self, named: list[str]) -> str | None:
        refusals = []
        for word in sorted(named, key=lambda word: word.lower() in PARTY):
            try:
                whole = "," not in word or self.table.library.keys_named(word)
                first = word if whole else word.strip(",").partition(",")[0]
                return self.table.several(first, Sheet)[0].ruleset
            except Refusal as refusal:
                refusals.append(refusal)
        if refusals:
            raise refusals[0]
        return None

    def _is_dice(self, words: list[str]) -> bool:
        """Whatever parses as dice is dice. So is a slip at dice, unless it names a character."""
        terms = [words[place] for place in positions(words)]
        if not terms:
            return False
        try:
            parse(" ".join(terms))
        except Refusal:
            if not looks_like_dice(terms[0]):
                return False
            try:
                library = self.table.library
                return not (library.keys_named(terms[0]) or terms[0].lower().endswith(SUFFIXES))
            except Refusal:
                return True
        return True


def looks_like_dice(word: str) -> bool:
    return bool(re.match(_LOOKS_LIKE_DICE, word))


def positions(words: list[str]) -> list[int]:
    """Where on a line the arguments are, as far as can be told before the game is known."""
    found: list[int] = []
    for index, word in enumerate(words):
        if word == "--":
            return found + list(range(index + 1, len(words)))
        if not is_option(word) and (index == 0 or words[index - 1] not in _VALUED):
            found.append(index)
    return found


def _unknown_command(word: str, known: list[str]) -> Misuse:
    if is_option(word):
        return parsing.unknown_flag(word, [])
    near = names.nearest(word, known)
    hint = (
        _("Did you mean {name}?", name=near) if near else _("See rpgtool --help for the commands.")
    )
    if looks_like_dice(word):
        hint = _("Did you mean {name}?", name=f"roll {word}")
    return Misuse("usage", _("Unknown command “{word}”.", word=word), hint)
