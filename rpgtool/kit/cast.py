"""Who is who: the one place where a word becomes characters, and where they come and go."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count

from rpgtool.errors import Refusal
from rpgtool.kit.library import Library, twins
from rpgtool.locales import Text, _
from rpgtool.model.sheet import S, Sheet
from rpgtool.schema.names import fold, on_one_line
from rpgtool.schema.shapes import clone

PARTY = ("@party", "@grupo", ":party", ":grupo")  # PowerShell swallows a word that begins with @


def is_group(word: str) -> bool:
    return word.lower() in PARTY


class Cast:
    """Working copies of the sheets that a command has looked at."""

    def __init__(
        self, library: Library, warn: Callable[[Text], None], meant: Mapping[str, list[str]]
    ) -> None:
        self._library = library
        self._warn = warn
        self.meant = dict(meant)  # the keys that each word stood for, so that a replay agrees
        self.mentioned: set[str] = set()  # whom the action is about
        self.sheets: dict[str, Sheet] = {}
        self.added: list[tuple[Sheet, str | None]] = []  # each with the key that it is a copy of
        self.removed: set[str] = set()

    def one(self, word: str) -> Sheet:
        """The character that a word names, of any game."""
        for sheet, _like in self.added:
            if sheet.name == word:
                return sheet
        if len(self.meant.get(word, ())) != 1:
            self.meant[word] = [self._library.find(word)]
        sheet = self.load(self.meant[word][0])
        self.mentioned.add(sheet.name)
        return sheet

    def several(self, words: str | Sequence[str], ruleset: str | None) -> list[Sheet]:
        """The characters in `iara,tadeu` or `@party`, each once. A group is of one game."""
        wholes = [words] if isinstance(words, str) else words
        found: dict[int, Sheet] = {}
        named: set[int] = set()
        for word in (part for whole in wholes for part in self.split(whole)):
            for sheet in self._group(word, ruleset) if is_group(word) else [self.one(word)]:
                found[id(sheet)] = sheet
                if id(sheet) in named and not is_group(word):
                    self._warn(_("{name} is named twice, and counts once.", name=sheet.name))
                named |= set() if is_group(word) else {id(sheet)}
        return list(found.values())

    def split(self, words: str) -> list[str]:
        """At its commas, unless they are part of a name."""
        if "," not in words or words in self.meant or self._library.keys_named(words):
            return [words]
        return list(filter(None, map(str.strip, words.split(",")))) or [words]

    def _group(self, word: str, ruleset: str | None) -> list[Sheet]:
        if word not in self.meant:
            self.meant[word] = self._party(ruleset)
        return [self.load(key) for key in self.meant[word]]

    def _party(self, ruleset: str | None) -> list[str]:
        """The players' characters of the game being played, or else of the running conflict."""
        conflict = None if ruleset else self._library.scene().conflict
        ruleset = conflict.ruleset if conflict else ruleset
        players = [s for s in self.everyone() if not s.npc and ruleset in (None, s.ruleset)]
        games = sorted({sheet.ruleset for sheet in players})
        if not games:
            raise Refusal(
                "unknown-name",
                _("There are no players' characters here."),
                _("Make one with rpgtool create-character."),
            )
        if len(games) > 1:
            raise Refusal(
                "different-games",
                _("The players' characters are of several games: {games}.", games=games),
                _("Put the game first, as in rpgtool {game} heal :party 1", game=games[0]),
            )
        for sheet in players:
            if len(keys := self._library.keys_named(sheet.name)) > 1:
                raise twins(sheet.name, keys)
        return [key for sheet in players if (key := self.key_of(sheet))]

    def named(self, name: str, kind: type[S]) -> S | None:
        """The character with just this name, if there still is one: for names kept in files."""
        for sheet in self._loaded():
            if sheet.name == name and isinstance(sheet, kind):
                return sheet
        found = self._readable(self._library.keys_named(name))
        return next((sheet for sheet in found if isinstance(sheet, kind)), None)

    def everyone(self, *, played: bool = False) -> list[Sheet]:
        """Every sheet that can be read; with `played`, at least all that have a state."""
        self._readable(self._library.sheet_keys(played=played))
        return list(self._loaded())

    def peek(self, name: str) -> Sheet | None:
        """As `named`, only to read, and with no word of a sheet that is broken."""
        for sheet in self._loaded():
            if sheet.name == name:
                return sheet
        for key in self._library.keys_named(name):
            with suppress(Refusal):
                if key not in self.sheets:
                    return self._library.sheet(key)
        return None

    def glance(self, kind: type[S]) -> list[S]:
        """Everyone of a game, only to read. Looking doesn't involve them in the action."""
        found = list(self._loaded())
        for key in self._library.sheet_keys():
            with suppress(Refusal):
                found += [] if key in self.sheets else [self._library.sheet(key)]
        return [sheet for sheet in found if isinstance(sheet, kind)]

    def key_of(self, sheet: Sheet) -> str | None:
        return next((key for key, other in self.sheets.items() if other is sheet), None)

    def is_free(self, name: str) -> bool:
        new = any(fold(sheet.name) == fold(name) for sheet, _like in self.added)
        return not new and not self._library.keys_named(name)

    def numbered(self, stem: str, first: int = 1) -> str:
        """`Goblin 3`, if that is the first such name that is free."""
        return next(name for n in count(first) if self.is_free(name := f"{stem} {n}"))

    def check_name(self, name: str) -> None:
        """Refuses a name that a new character can't have."""
        if on_one_line(name) != name.strip():
            raise Refusal(
                "bad-value", _("A name can't hold a line break."), _("Write it on one line.")
            )
        if not fold(name) or name.startswith("@") or is_group(name):
            raise Refusal(
                "bad-value", _("“{name}” can't be a name.", name=name), _("Begin it with a letter.")
            )
        if not self.is_free(name):
            raise Refusal(
                "name-in-use",
                _("There already is a character called {name}.", name=name),
                _("Choose another name, or rename the other."),
            )

    def add(self, sheet: Sheet, like: Sheet | None = None) -> None:
        self.check_name(sheet.name)
        self.added.append((sheet, self.key_of(like) if like else None))

    def remove(self, sheet: Sheet) -> None:
        self.added = [(other, like) for other, like in self.added if other is not sheet]
        if key := self.key_of(sheet):
            self.removed.add(key)

    def load(self, key: str) -> Sheet:
        if key not in self.sheets:
            self.sheets[key] = clone(self._library.sheet(key))
        return self.sheets[key]

    def _loaded(self) -> Iterator[Sheet]:
        yield from (sheet for key, sheet in self.sheets.items() if key not in self.removed)
        yield from (sheet for sheet, _like in self.added)

    def _readable(self, keys: list[str]) -> list[Sheet]:
        """One broken sheet doesn't stop a command about the others."""
        sheets = []
        for key in keys:
            try:
                sheets += [] if key in self.removed else [self.load(key)]
            except Refusal as refusal:
                self._warn(_("Left out: {why} {fix}", why=refusal.message, fix=refusal.hint))
        return sheets
