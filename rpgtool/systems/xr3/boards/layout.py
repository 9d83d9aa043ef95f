"""Boards and adventures, as a GM writes them."""

from dataclasses import field
from functools import cached_property
from typing import Annotated

from rpgtool.kit.sheets import (
    Among,
    Count,
    Format,
    Invalid,
    Open,
    Place,
    Positive,
    Rulebook,
    missing,
    record,
)
from rpgtool.kit.words import Words, _, names
from rpgtool.systems.xr3.boards.parts import Difficulty, Rest, Rol, Square, TraitName, Walker
from rpgtool.systems.xr3.boards.track import Track, check_paths, ids_of


def _spellings(ids: list[str]) -> dict[str, str]:
    return {
        **{str(number): name for number, name in enumerate(ids, 1)},
        **{names.fold(name): name for name in ids},
    }


def _resolved(word: str, known: dict[str, str], place: Place) -> str:
    if names.fold(word) not in known:
        near = names.nearest(word, known.values())
        hint = (
            _("Did you mean {name}?", name=near)
            if near
            else _("Give an id, or a number from the list.")
        )
        raise Invalid(place, _("This leads nowhere: there is no “{word}”.", word=word), hint)
    return known[names.fold(word)]


@record
class Board(Track):
    format: Format = 1
    name: Open[Words | None] = None
    kind: str = "physical"
    domain: TraitName | None = None  # an equivalent, or that of a kind of the GM's own
    transport: bool = False  # the board provides vehicles, mounts or ships
    difficulty: Rol | None = None
    two_way: Open[bool] = False
    loop: Open[bool] = False
    laps: Open[Positive | None] = None
    race: Open[bool] = False  # play goes on after the first has finished, for the placings
    rounds: Open[Positive | None] = None
    sight: Count = 0
    squares: Open[list[Square]]
    enemies: list[Walker] = field(default_factory=list)

    def settle(self, rules: Rulebook) -> None:
        kinds = rules.get("boards")
        if self.domain is None and rules.identify(self.kind, kinds) is None:
            hint = _(
                "The choices are: {names}. A kind of your own needs domain:", names=list(kinds)
            )
            raise Invalid(
                ("kind",),
                _("No such {what}: “{word}”.", what=_("kind of board"), word=self.kind),
                hint,
            )
        self.kind = rules.identify(self.kind, kinds) or self.kind
        self.loop |= self.laps is not None
        known = _spellings(list(self.by_id))
        for index, square in enumerate(self.squares):
            here = ("squares", index)
            if square.next is not None:
                square.next = [_resolved(way, known, (*here, "next")) for way in square.next]
            for place, happening in square.happenings():
                happening.goto = happening.goto and _resolved(
                    happening.goto, known, (*here, *place, "goto")
                )
        for index, walker in enumerate(self.enemies):
            walker.at = _resolved(walker.at, known, ("enemies", index, "at"))
            walker.route = [
                _resolved(stop, known, ("enemies", index, "route")) for stop in walker.route
            ]
        check_paths(self)


@record
class Choice:
    text: Words
    goto: str
    test: TraitName | None = None
    vs: Difficulty | None = None
    otherwise: str | None = None  # where a failed test leads

    def settle(self, rules: Rulebook) -> None:
        if self.test and not self.otherwise:
            raise missing((), "otherwise")


@record
class Chapter:
    id: str | None = None
    name: Words | None = None
    text: Words | None = None
    rest: Rest | None = None
    board: Board | None = None
    choices: list[Choice] = field(default_factory=list)
    next: str | None = None
    otherwise: str | None = None  # when the board's rounds run out
    ending: Annotated[str, Among("full", "partial", "failure")] | None = None
    deed: Words | None = None

    SHORT = "text"


@record
class Adventure:
    format: Format = 1
    name: Words | None = None
    chapters: list[Chapter]
    defeat: str | None = None  # the chapter for when nobody is left standing

    @cached_property
    def by_id(self) -> dict[str, Chapter]:
        return dict(zip(ids_of(self.chapters, "chapters"), self.chapters, strict=True))

    def settle(self, rules: Rulebook) -> None:
        ids = list(self.by_id)
        known = _spellings(ids)
        self.defeat = self.defeat and _resolved(self.defeat, known, ("defeat",))
        for index, chapter in enumerate(self.chapters):
            here = ("chapters", index)
            if not (chapter.ending or chapter.choices or chapter.next):
                if chapter is self.chapters[-1]:
                    raise missing(here, "ending")
                chapter.next = ids[index + 1]
            chapter.next = chapter.next and _resolved(chapter.next, known, (*here, "next"))
            chapter.otherwise = chapter.otherwise and _resolved(
                chapter.otherwise, known, (*here, "otherwise")
            )
            for number, choice in enumerate(chapter.choices):
                choice.goto = _resolved(choice.goto, known, (*here, "choices", number, "goto"))
                choice.otherwise = choice.otherwise and _resolved(
                    choice.otherwise, known, (*here, "choices", number, "otherwise")
                )
