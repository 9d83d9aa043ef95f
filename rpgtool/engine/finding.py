"""Finds the command that a line means. The sheet picks the game."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import pairwise
from typing import Any

from rpgtool.campaign.disk import SUFFIXES
from rpgtool.campaign.games import Games
from rpgtool.campaign.house import common_data, may_know
from rpgtool.dice.parser import looks_like_dice, parse
from rpgtool.engine import catalog, parsing
from rpgtool.engine.action import Action, action_of
from rpgtool.engine.flags import is_option, scan
from rpgtool.engine.quick import may_be_a_name
from rpgtool.errors import Misuse, Refusal
from rpgtool.kit.clock import UNITS
from rpgtool.kit.commands import Command, Commands
from rpgtool.kit.groups import is_group
from rpgtool.kit.library import WhichGame
from rpgtool.kit.table import Table
from rpgtool.locales import Text, _
from rpgtool.model.rulebook import Rulebook
from rpgtool.schema import names
from rpgtool.schema.quoting import quoted
from rpgtool.schema.shapes import plain, texts_in

FORWARDED = ("roll", "attack", "heal", "damage", "conflict start")


class Call:
    """A command, and the words after its name."""

    def __init__(self, finder: "Finder", command: Command, words: list[str], ruleset: str | None):
        self.finder = finder
        self.command = command
        self.words = words
        self.ruleset = ruleset

    @cached_property
    def given(self) -> dict[str, Any]:
        return parsing.sort_words(self.command, self.words, self)

    @property
    def is_dice(self) -> bool:
        return self.command.verb == "roll" and self.command is catalog.family("roll")["roll"]

    @property
    def lacks_game(self) -> bool:
        wants_game = self.command.name in (*FORWARDED, *catalog.MAKERS)
        return wants_game and self.ruleset is None and not (self.is_dice and self.words)

    @property
    def first_names(self) -> list[str]:
        """What was given for the characters that the command begins with, if it does."""
        first = next((p for p in self.command.parameters if not p.about.flag), None)
        given = self.given.get(first.name, []) if first else []
        return given if isinstance(given, list) else [given]

    def action(self) -> Action:
        command, ruleset, given = self.command, self.ruleset, self.given
        if command.name in catalog.MAKERS and ruleset is None:
            raise parsing.missing_argument(_("GAME"), self.finder.games.installed())
        if (self.is_dice or command.name == "odds") and given.get("vs", "")[:1].isalpha():
            given = given | {"vs": self.finder.difficulty(given["vs"])}
        if command.chore or self.is_dice or parsing.lacking(command, given):
            return action_of(command, given, ruleset, None, {})
        table = self.finder.table
        first = command.parameters[0] if command.parameters else None
        if ruleset is None and first and first.required and first.about.offers == "character":
            ruleset = self.finder.game_of(self.first_names[0])
        rules = table.library.game(ruleset).rules if ruleset else table.library.common
        meant = {word: keys for word, keys in table.cast.meant.items() if self._mentions(word)}
        return action_of(command, given, ruleset, rules, meant)

    def _mentions(self, word: str) -> bool:
        return any(word in self.finder.table.cast.split(words) for words in self.first_names)

    def goes_on(self, words: str) -> bool:
        """Whether these begin one of the game's terms, or a name on a sheet that is named."""
        return bool(self.ruleset) and any(
            f"{known} ".startswith(f"{names.fold(words)} ") for known in self._phrases
        )

    @cached_property
    def _phrases(self) -> list[str]:
        table = self.finder.table
        rules = table.library.game(self.ruleset or "").rules
        phrases = [word for term in rules.about["terms"] for word in rules.spellings(term)]
        phrases += [text for sheet in table.cast.sheets.values() for text in texts_in(plain(sheet))]
        return list(map(names.fold, phrases))

    def is_unit(self, word: str) -> bool:
        return bool(names.matches(word, Rulebook(common_data()).choices(UNITS)))

    def is_character(self, word: str) -> bool:
        return self.finder.is_character(word)


class Finder:
    def __init__(self, games: Games, peek: Callable[[], Table]) -> None:
        self.games = games
        self._peek = peek
        self._prefix: str | None = None

    @cached_property
    def table(self) -> Table:
        """Opened only if it is needed: dice need no campaign."""
        return self._peek()

    def game_prefix(self, words: list[str]) -> tuple[str | None, list[str]]:
        words = fronted(words, lambda word: catalog.verb_named(word) or self.game_named(word))
        if not words or catalog.verb_named(words[0]):
            return None, words
        if ruleset := self.game_named(words[0]):
            self._prefix = ruleset
            return ruleset, words[1:]
        if not is_option(words[0]) and self.names_someone(words[0]):
            raise _unknown_command(words[0], self.verbs(), is_roll=not self.is_slip(words[0]))
        known = self.verbs()
        with suppress(Refusal):
            known += self.table.library.sheet_names() if self.table.library.by_number else []
        raise _unknown_command(words[0], known)

    def verbs(self) -> list[str]:
        """Every word that a line may begin with. It loads every game, so it is for slips only."""
        known = [*catalog.VERBS, *self.games.installed(), *catalog.PORTUGUESE.values()]
        known += ["help", "ajuda", *(w for p, pt in catalog.PARTS.items() for w in (p, pt[0]))]
        for ruleset in self.games.built_in():
            with suppress(Refusal):
                spellings = self.table.library.game(ruleset).rules.spellings
                own = (name for name in self.own_commands(ruleset) if " " not in name)
                known += [word.lower() for name in own for word in spellings(name)]
        return known

    def names_someone(self, word: str) -> bool:
        """Even if it could be several, or the sheet is broken."""
        try:
            library = self.table.library
        except Refusal:
            return False
        try:
            return bool(library.find(self.table.cast.split(word)[0]))
        except Refusal as refusal:
            return refusal.code != "unknown-name" or self.is_character(word)

    def is_character(self, word: str) -> bool:
        with suppress(Refusal):
            return bool(self.game_of(word))
        return False

    def is_slip(self, word: str) -> bool:
        """Whether what only begins a name is more likely a verb, as `rol` is beside Rolf."""
        whole = (names.fold(name).split() for name in self.table.library.sheet_names())
        is_name = any(names.fold(word) in (*parts, " ".join(parts)) for parts in whole)
        shared = [*catalog.VERBS, *catalog.PORTUGUESE.values()]
        return not is_name and bool(names.nearest(word, shared, 0.8))

    def at_hand(self, words: list[str]) -> Iterator[str]:
        """The game before the verb; the first character's; then the scene's and the campaign's."""
        yield from filter(None, [self._prefix])
        for word in arguments(words, None) if words and is_option(words[0]) else words[:1]:
            yield from [self.game_of(word)] if self.is_character(word) else []
        yield from self.table.library.games_at_hand()

    def titles(self) -> dict[str, Text]:
        """One broken game doesn't stop the list."""
        return {
            game: self.table.library.game(game).rules.title
            if self._loads(game)
            else _("{game} (broken: see rpgtool validate)", game=game)
            for game in self.games.installed()
        }

    def game_with(
        self, word: str, has: Callable[[str], object], rest: list[str], among: list[str]
    ) -> str | None:
        """The only game that has a term, or else the one at hand. Few are loaded to tell."""
        likely = [game for game in among if may_know(game, word)]
        near = (game for game in self.at_hand(rest) if game in likely and has(game))
        if likely[1:] and (game := next(near, None)):
            return game
        return only_game(word, [game for game in likely if self._loads(game) and has(game)])

    def _loads(self, ruleset: str) -> bool:
        with suppress(Refusal):
            return ruleset in self.games.built_in() or bool(self.table.library.game(ruleset))
        return False

    def owner_of(self, verb: str, rest: list[str]) -> str | None:
        with_code = [*self.games.built_in(), *self.games.plug_ins()]
        return self.game_with(verb, lambda game: self.own_verb(game, verb), rest, with_code)

    def difficulty(self, word: str) -> str:
        """The number that a game's word stands for; else the word, to be refused."""

        def number(ruleset: str) -> list[int]:
            game = self.table.library.game(ruleset)
            return [n for term, n in game.difficulties().items() if game.rules.means(word, term)]

        game = self.game_with(word, number, [], self.games.installed())
        return str(number(game)[0]) if game else word

    def game_named(self, word: str) -> str | None:
        with suppress(Refusal):
            return self.games.identify(word)
        return None

    def own_commands(self, ruleset: str) -> Commands:
        return self.table.library.game(ruleset).commands()

    def own_verb(self, ruleset: str, word: str) -> str | None:
        own = [name for name in self.own_commands(ruleset) if " " not in name]
        return self.table.library.game(ruleset).rules.identify(word, own)

    def find(self, ruleset: str | None, words: list[str]) -> Call:
        def verb_named(word: str) -> str | None:
            return (ruleset and self.own_verb(ruleset, word)) or catalog.verb_named(word)

        first, *rest = fronted(words, verb_named)
        name = verb_named(first)
        if name is None:
            own = self.own_commands(ruleset) if ruleset else ()
            raise _unknown_command(first, [*own, *catalog.VERBS, *catalog.PORTUGUESE.values()])
        if name == "conflict" and rest:
            given = arguments(rest, catalog.command("conflict join"))
            ahead = [word for word in given if not _follows_a_flag(rest, word)][:1]
            parted = fronted(rest, lambda w: w in given[:1] + ahead and catalog.part_named(w))
            part = catalog.part_named(parted[0])
            name, rest = f"conflict {part or 'start'}", parted[1:] if part else rest
        if name == "amend":  # its flags are those of a command that is yet to be found
            return self.call(ruleset, name, ["--", *rest])
        if name in ("conflict start", "conflict join"):
            self._check_counts(rest)
        if name == "roll" and self.is_dice(rest):
            return self.call(None, name, rest)
        if name.startswith("conflict") and name not in FORWARDED and self.table.conflict:
            running = self.table.conflict.ruleset
            return self.call(running if name == "conflict" else ruleset or running, name, rest)
        if ruleset is None and name in catalog.MAKERS:
            return self._with_game_named(name, rest)
        if ruleset is None and name in FORWARDED:
            return self._with_game_of_sheet(name, rest)
        return self.call(ruleset, name, rest)

    def _check_counts(self, words: list[str]) -> None:
        for count, who in pairwise(words):
            is_count = count.isdecimal() and who[:1].isalpha() and not _follows_a_flag(words, count)
            if is_count and not self.table.cast.answers_to(count):
                raise Refusal(
                    "unknown-name",
                    _("No such {what}: “{word}”.", what=_("character"), word=count),
                    _("Did you mean {name}?", name=quoted(f"{count}x{who}")),
                )

    def call(self, ruleset: str | None, name: str, words: list[str]) -> Call:
        own = self.own_commands(ruleset).get(name) if ruleset else None
        return Call(self, own or catalog.command(name), words, ruleset)

    def game_of(self, words: str) -> str:
        cast = self.table.cast
        return cast.several(cast.split(words)[0], None)[0].ruleset

    def _game_of_entrant(self, words: str) -> str | None:
        """None for those made on the spot, who may be of any game."""
        from rpgtool.kit.conflict import entrant

        hordes = [entrant(self.table, word)[0] for word in self.table.cast.split(words)]
        return next((self.game_of(horde.name) for horde in hordes if horde.strength is None), None)

    def _with_game_named(self, name: str, words: list[str]) -> Call:
        for word in (maybe := arguments(words, catalog.command(name))):
            if ruleset := self.game_named(word):
                return self.call(ruleset, name, _without(words, word))
            if not _follows_a_flag(words, word):
                break
        is_slip = maybe and names.nearest(maybe[0], self.games.installed(), 0.8)
        usual = None if is_slip else next(self.at_hand([]), None)
        return self.call(usual or (self.games.identify(maybe[0]) if maybe else None), name, words)

    def _with_game_of_sheet(self, name: str, words: list[str]) -> Call:
        """Only the game knows which of its flags take values, so each likely name is tried."""
        shared, faults = catalog.command(name), list[tuple[bool, Refusal]]()
        many, made_up, unknown = name == "conflict start", "", []
        for word in sorted(arguments(words, shared), key=lambda word: many and is_group(word)):
            named = None
            try:
                named = self._game_of_entrant(word) if many else self.game_of(word)
                if named is None:
                    made_up = made_up or word
                    continue
                call = self.call(named, name, words)
                sided = many and "against" in call.given  # one side may be all made on the spot
                if word == words[0] or word in call.first_names or sided:
                    return call
                for first in call.first_names[:1]:
                    self.game_of(first)
            except Refusal as refusal:
                if word == words[0] and not many:
                    raise
                faults.append((not named, refusal))
                unknown.append(word)
        if made_up and all(_follows_a_flag(words, word) for word in unknown):
            if game := next(self.at_hand([]), None):
                return self.call(game, name, words)
            why = _("“{word}” doesn't tell which game this is.", word=made_up)
            raise WhichGame("unknown-name", why, self.games.built_in()[0])
        if faults:  # one found with a game's help says more than that a flag's value is nobody
            raise min(faults, key=lambda fault: fault[0])[1]
        return self.call(None, name, words)

    def are_numbers(self, word: str) -> bool:
        """Whether a word is fighters' numbers, as in `r 3,5 alertness`."""
        with suppress(Refusal):
            is_digits = re.fullmatch("[0-9][-0-9,]*", word)
            return bool(is_digits and self.table.library.by_number and self.game_of(word))
        return False

    def is_dice(self, words: list[str]) -> bool:
        """Whatever parses as dice is dice. So is a slip at dice, unless it names a character."""
        terms = arguments(words, catalog.command("roll"))
        if not terms:
            return False
        with suppress(Refusal):
            if not may_be_a_name(parse(" ".join(terms))):
                return True
        if not looks_like_dice(terms[0]):
            return False
        if len(terms) > 1 and self.are_numbers(terms[0]):
            return False
        if _follows_a_flag(words, terms[0]):  # perhaps a game's flag, and its number
            return all(map(looks_like_dice, terms))
        with suppress(Refusal):
            is_sheet = terms[0].lower().endswith(SUFFIXES)
            return not (is_sheet or self.table.library.keys_named(terms[0]))
        return True


def only_game(word: str, games: list[str]) -> str | None:
    if len(games) > 1:
        why = _("Several games have “{word}”: {games}.", word=word, games=games)
        raise WhichGame("ambiguous-name", why, games[0])
    return next(iter(games), None)


def fronted(words: list[str], is_name: Callable[[str], object]) -> list[str]:
    """Flags may come before a command's name. This brings the name to the front."""
    if words and is_option(words[0]):
        for word in words:
            if not is_option(word) and is_name(word):
                return [word, *_without(words, word)]
    return words


def arguments(words: list[str], shared: Command | None) -> list[str]:
    """The words that may be arguments, as far as can be told before the game is known."""
    options = [p for p in (shared.parameters if shared else ()) if p.about.flag]
    valued = [p.about.flag for p in options if p.shape.kind is not bool]
    rest = [word for flag, word in scan(words, [*valued, "--mod"]) if not flag and word is not None]
    literal = rest[rest.index("--") + 1 :] if "--" in rest else []
    return [word for word in rest[: len(rest) - len(literal)] if not is_option(word)] + literal


def _follows_a_flag(words: list[str], word: str) -> bool:
    at = words.index(word)
    return (
        at > 0 and is_option(words[at - 1]) and words[at - 1] != "--" and "=" not in words[at - 1]
    )


def _without(words: list[str], word: str) -> list[str]:
    at = words.index(word)
    return words[:at] + words[at + 1 :]


def _unknown_command(word: str, known: list[str], *, is_roll: bool = False) -> Misuse:
    if is_option(word):
        return parsing.unknown_flag(word, [])
    near = names.nearest(word, known, 0.7)
    hint = (
        _("Did you mean {name}?", name=near)
        if near
        else _("See rpgtool help for the commands; for a rule, rpgtool rules WORD")
    )
    if is_roll or looks_like_dice(word):
        hint = _("Did you mean {name}?", name=f"roll {quoted(word)}")
    return Misuse("usage", _("Unknown command “{word}”.", word=word), hint)
