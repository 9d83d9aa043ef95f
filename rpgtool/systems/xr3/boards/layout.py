"""Boards and adventures, as a GM writes them."""

from collections.abc import Iterator
from dataclasses import field
from functools import cached_property
from typing import Annotated, Any

from rpgtool.core import names
from rpgtool.core.fields import Among, Between, Count, Format, Invalid, Notation, Positive, Reads
from rpgtool.core.reading import Place, check_names, empty, missing
from rpgtool.core.records import record
from rpgtool.core.rolls import plain_dice
from rpgtool.core.rules import Rules
from rpgtool.locales import Words, _
from rpgtool.systems.xr3.sheet import ATTRIBUTES


def _read_trait(word: str, rules: Rules) -> str:
    """Any domain will do, since sheets may have their own; a slip at a known one won't."""
    check_names(rules, [word], [*ATTRIBUTES, *rules.get("domains")], ())
    return rules.identify(word, [*ATTRIBUTES, *rules.get("domains")]) or word


def _read_difficulty(word: str, rules: Rules) -> str:
    if word.lower() != "rol":
        rules.number_or_word(word, "difficulty", _("difficulty"))
    return word


def _read_harm(word: str, rules: Rules) -> str:
    if word.lower() != "rol":
        plain_dice(word)
    return word


def _read_rol(word: str, rules: Rules) -> str:
    rules.number_or_word(word, "npc_roll", _("NPC's ROL"))
    return word


_EITHER = ["string", "integer"]
TraitName = Annotated[str, Reads(_read_trait, type="string")]
Difficulty = Annotated[str, Reads(_read_difficulty, type=_EITHER)]
Harm = Annotated[str, Reads(_read_harm, type=_EITHER)]
Rest = Annotated[str, Among("nap", "night")]


@record
class Enemy:
    """With `body`, it is all here; without, it is a copy of the sheet of that name."""

    name: Words
    body: Annotated[int, Between(1, 99)] | None = None
    skill: Annotated[int, Between(0, 99)] = 0
    dx: Count = 0
    armor: Count = 0
    count: Annotated[int, Between(1, 20)] = 1

    SHORT = "name"


@record
class Walker(Enemy):
    at: str
    walks: Annotated[int, Between(-20, 20)] = 0  # squares a round; it turns back at an end
    route: list[str] = field(default_factory=list)  # or a square a round, over and over


@record
class Trap:
    damage: Harm
    test: TraitName | None = None  # avoids it
    vs: Difficulty | None = None

    SHORT = "damage"


@record
class Prize:
    item: Words | None = None
    domain: TraitName | None = None
    dx: Count | None = None
    armor: Count = 0
    heal: Notation | None = None
    rest: Rest | None = None
    stars: Count = 0

    SHORT = "item"


@record
class Challenge:
    test: TraitName
    vs: Difficulty | None = None
    gate: bool = False
    resistance: Positive | None = None
    help: bool = True
    hurts: Harm | None = None  # on a failure
    text: Words | None = None  # told when it is beaten
    prize: Prize | None = None

    SHORT = "test"


@record
class Happening:
    """What landing on a square does. A random table is a list of these."""

    text: Words | None = None
    trap: Trap | None = None
    enemy: Enemy | None = None
    prize: Prize | None = None
    lose_turns: Count = 0
    move: Annotated[int, Between(-100, 100)] = 0
    goto: str | None = None
    weight: Positive = 1  # in a table

    SHORT = "text"


@record
class Square(Happening):
    id: str | None = None
    name: Words | None = None
    next: list[str] | None = None
    table: list[Happening] = field(default_factory=list)
    challenge: Challenge | None = None
    goal: bool = False
    once: bool = False
    after: Happening | None = None  # in place of the rest, from the second visit on

    def happenings(self) -> Iterator[tuple[Place, Happening]]:
        yield (), self
        yield from ((("table", index), entry) for index, entry in enumerate(self.table))
        if self.after:
            yield ("after",), self.after


def _ids(items: list[Any], key: str) -> list[str]:
    ids = [item.id or str(number) for number, item in enumerate(items, 1)]
    seen: set[str] = set()
    for index, name in enumerate(ids):
        if names.fold(name) in seen:
            raise Invalid(
                (key, index, "id"),
                _("The id “{id}” is used twice.", id=name),
                _("Choose another name."),
            )
        seen.add(names.fold(name))
    if not ids:
        raise empty((key,))
    return ids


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
class Board:
    format: Format = 1
    name: Words | None = None
    kind: str = "physical"
    domain: TraitName | None = None  # an equivalent, or that of a kind of the GM's own
    transport: bool = False  # the board provides vehicles, mounts or ships
    difficulty: Annotated[str, Reads(_read_rol, type=_EITHER)] | None = None
    two_way: bool = False
    loop: bool = False
    laps: Positive | None = None
    race: bool = False  # play goes on after the first has finished, for the placings
    rounds: Positive | None = None
    sight: Count = 0
    squares: list[Square]
    enemies: list[Walker] = field(default_factory=list)

    @cached_property
    def by_id(self) -> dict[str, Square]:
        return dict(zip(_ids(self.squares, "squares"), self.squares, strict=True))

    @cached_property
    def onward(self) -> dict[str, list[str]]:
        ids = list(self.by_id)
        following = [[name] for name in ids[1:]] + [ids[:1] if self.loop else []]
        return {
            name: square.next if square.next is not None else usual
            for (name, square), usual in zip(self.by_id.items(), following, strict=True)
        }

    @cached_property
    def backward(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {name: [] for name in self.by_id}
        for name, ways in self.onward.items():
            for way in ways:
                found[way].append(name)
        return found

    @property
    def start(self) -> str:
        return next(iter(self.by_id))

    @cached_property
    def goals(self) -> list[str]:
        marked = [name for name, square in self.by_id.items() if square.goal]
        return marked or ([] if self.loop else list(self.by_id)[-1:])

    def settle(self, rules: Rules) -> None:
        from rpgtool.systems.xr3.boards.track import check_paths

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

    def settle(self, rules: Rules) -> None:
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
        return dict(zip(_ids(self.chapters, "chapters"), self.chapters, strict=True))

    def settle(self, rules: Rules) -> None:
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
