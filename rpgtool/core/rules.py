"""A game's tables and words as now in force, and where each value comes from."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from rpgtool.core import names
from rpgtool.core.steps import Step
from rpgtool.locales import Text, Words, say

Path = tuple[str, ...]


def pattern_fits(pattern: str, path: Path) -> bool:
    """Whether `domains.*.attribute` is this path or above it."""
    wanted = pattern.split(".")
    return len(wanted) <= len(path) and all(
        key in ("*", part) for key, part in zip(wanted, path, strict=False)
    )


class Rules:
    """One ruleset file, under the campaign's house rules.

    Its `about.terms` give each id's English name, Portuguese name and other spellings. They serve
    as labels, as the Portuguese keys of files, and as the words accepted on the command line.
    """

    def __init__(self, data: Mapping[str, Any], overridden: Iterable[Path] = ()) -> None:
        self.about: Mapping[str, Any] = data["about"]
        self.tables = {key: value for key, value in data.items() if key != "about"}
        self.overridden = set(overridden)
        self._terms: Mapping[str, list[str]] = self.about["terms"]
        self._sources: dict[Path, str | None] = {}

    @property
    def title(self) -> Text:
        return Words.of(self.about["title"])

    def get(self, *path: str) -> Any:
        value: Any = self.tables
        for key in path:
            value = value[key]
        return value

    def number(self, *path: str) -> int:
        return int(self.get(*path))

    def ruling(self, name: str) -> bool:
        return bool(self.tables["rulings"][name])

    def is_overridden(self, *path: str) -> bool:
        return any(path[:size] in self.overridden for size in range(1, len(path) + 1))

    def source(self, *path: str) -> str | None:
        """`house`, `parent` or `core`; None for a value of the game's own text."""
        if path not in self._sources:
            marks: Mapping[str, str] = self.about.get("sources", {})
            fitting = [pattern for pattern in marks if pattern_fits(pattern, path)]
            mark = marks[max(fitting, key=lambda p: p.count("."))] if fitting else "text"
            if self.is_overridden(*path):
                mark = "house"
            self._sources[path] = None if mark == "text" else mark
        return self._sources[path]

    def step(self, key: str, label: Text, *path: str) -> Step:
        """A value from the tables, marked with its source."""
        return Step(key, label, self.number(*path), source=self.source(*path))

    def label(self, term: str) -> Text:
        known = self._terms.get(term)
        return Words(known[0], known[1]) if known else term

    def shown(self, name: str) -> Text:
        """A name on a sheet. Our English for one of the books' terms reads as it in Portuguese."""
        for term in sorted(self._meanings(name)):
            english, portuguese = self._terms[term][:2]
            if names.fold(english) == names.fold(name):
                return Words(name, portuguese)
        return name

    def as_typed(self, written: Iterable[str]) -> dict[str, list[str]]:
        """Names on a sheet as choices: whatever is shown can be typed."""
        return {name: [name, say(self.shown(name), "pt")] for name in written}

    def spellings(self, term: str) -> list[str]:
        return [term, *self._terms.get(term, ())]

    def means(self, word: str, term: str) -> bool:
        if word == term:
            return True
        return term in self._meanings(word) or names.fold(word) == names.fold(term)

    def same(self, word: str, other: str) -> bool:
        """Whether two words name one thing, as `Briga` and `Fists` do."""
        return self.means(word, other) or not self._meanings(word).isdisjoint(self._meanings(other))

    def _meanings(self, word: str) -> set[str]:
        return self._terms_by_spelling.get(names.fold(word), set())

    @cached_property
    def _terms_by_spelling(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for term in self._terms:
            for spelling in self.spellings(term):
                found.setdefault(names.fold(spelling), set()).add(term)
        return found

    def identify(self, word: str, terms: Iterable[str]) -> str | None:
        """The term that a word spells in full."""
        terms = list(terms)
        if word in terms:
            return word
        folded, meanings = names.fold(word), self._meanings(word)
        return next(
            (term for term in terms if term in meanings or names.fold(term) == folded), None
        )

    def choices(self, terms: Iterable[str]) -> dict[str, list[str]]:
        return {term: [str(self.label(term)), *self.spellings(term)] for term in terms}

    def choose(self, word: str, terms: Iterable[str], what: Text) -> str:
        """The term that a word spells or begins."""
        terms = list(terms)
        return word if word in terms else names.choose(word, self.choices(terms), what)

    def words(self, *path: str) -> list[str]:
        """A list of names or phrases, in the present language."""
        return [str(Words.of(item)) for item in self.get(*path)]

    def number_or_word(self, word: str, table: str, what: Text) -> Step:
        """A number as typed, or the value that a word has in a table such as `difficulty`."""
        digits = word.strip().replace("−", "-")
        unsigned = digits[1:] if digits[:1] in ("+", "-") else digits
        if unsigned.isdecimal() and len(unsigned) < 10:
            return Step(table, what, int(digits))
        term = self.choose(word, self.get(table), what)
        return self.step(table, self.label(term), table, term)
