"""The ways to read a line's spare words as flags, or as text, by the command's declared types."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, get_args

from rpgtool.dice.labels import ALSO_CALLED
from rpgtool.engine import flags, parsing
from rpgtool.engine.finding import Call
from rpgtool.kit.commands import Amount, Parameter, Relief
from rpgtool.kit.flags import sounds_secret
from rpgtool.locales.flags import PORTUGUESE
from rpgtool.schema.fields import Among
from rpgtool.schema.names import fold

_LONGEST = 4  # words in a flag's name, or in one of a game's terms
_MOST_WORDS = 40
_NUMBER = re.compile(r"([-+−]?)[0-9]+([.,][0-9]+)?")
_SWITCHES = ("--secret", "--dry-run", "--odds")
_DICE = ("--dice", "--rolled", "--total", "--defend-dice", "--defend-rolled", "--defend-total")
_PEOPLE = ("character", "fighter")


class Meant(NamedTuple):
    """A flag that some words stand for."""

    flag: str
    value: str | None = None
    guessed: Parameter | None = None  # if only its value was typed

    @property
    def words(self) -> list[str]:
        return [self.flag] if self.value is None else [self.flag, self.value]


class Reading(NamedTuple):
    call: Call  # with only the words that stay arguments, and the flags typed as flags
    meant: list[Meant]
    joins: Parameter | None  # the last argument, if it takes several words as one

    def words(self, *, shared: bool = True) -> list[str]:
        meant = [one for one in self.meant if shared or one.flag not in flags.SHARED]
        return [*self.call.words, *(word for one in meant for word in one.words)]


def is_text(parameter: Parameter) -> bool:
    is_amount = parameter.about in (*get_args(Amount), *get_args(Relief))
    return parameter.shape.kind is str and not (parameter.about.offers or is_amount)


def of(call: Call) -> Iterator[Reading]:
    """Those that leave the most words as they are come first."""
    given, options = parsing.apart(call.command, call.words, call)
    places = [p for p in call.command.parameters if not p.about.flag]
    last = places[-1] if places else None
    if len(given) > _MOST_WORDS or "--" in options:
        return
    for kept in range(len(given), sum(p.required for p in places) - 1, -1):
        head, joins = given[:kept], None
        if kept > len(places) and not (last and last.many):
            if last is None or last.shape.kind is not str:
                continue
            if is_text(last) and _is_more_than_text(call, given[len(places) - 1 : kept]):
                continue
            head, joins = [*given[: len(places) - 1], " ".join(given[len(places) - 1 : kept])], last
        # Free text may end in any word, and a number where an amount goes is that amount.
        guesses = not (call.is_dice or (last and is_text(last) and kept >= len(places)))
        numbers = kept >= len(places) or bool(last and last.many)
        shorter = Call(call.finder, call.command, [*head, *options], call.ruleset)
        for meant in _flags(call, given[kept:], guesses, numbers or kept + 1 < len(given)):
            if meant or joins:
                yield Reading(shorter, meant, joins)


def flags_left(call: Call) -> int:
    """How many of its arguments are a flag's name."""
    given = parsing.apart(call.command, call.words, call)[0]
    return sum(any(_named(call, given[at:])) for at in range(len(given)))


def _is_more_than_text(call: Call, words: list[str]) -> bool:
    """Whether it seems to hold a target or a secret, which mustn't pass as part of the wording."""
    if sounds_secret(" ".join(words)):
        return True
    if not any(p.about.flag and p.about.offers in _PEOPLE for p in call.command.parameters):
        return False
    after_a_flag = [words[n] for n in range(1, len(words)) if any(_named(call, words[n - 1 :]))]
    return any(map(call.finder.table.library.keys_named, [words[0], *after_a_flag]))


def _flags(call: Call, words: list[str], guesses: bool, numbers: bool) -> Iterator[list[Meant]]:
    if not words:
        yield []
        return
    firsts = list(_named(call, words))
    if guesses and not firsts:
        firsts = list(_guessed(call, words, numbers))
    for first, size in firsts:
        for rest in _flags(call, words[size:], guesses, True):
            if not any(one.flag == first.flag and (one.guessed or first.guessed) for one in rest):
                yield [first, *rest]


def _named(call: Call, words: list[str]) -> Iterator[tuple[Meant, int]]:
    """`contra 3`, `sem esquiva`: a flag without its dashes."""
    own = {p.about.flag: p for p in call.command.parameters if p.about.flag}
    for flag in dict.fromkeys([*own, *(f for f in (*_SWITCHES, *_DICE) if f in flags.SHARED)]):
        spelled = fold(flag), fold(PORTUGUESE.get(flag, flag)), *ALSO_CALLED.get(flag, ())
        for size in (n for n, phrase in _phrases(words, _LONGEST) if fold(phrase) in spelled):
            parameter, rest = own.get(flag), words[size:]
            if parameter.shape.kind is bool if parameter else flag in _SWITCHES:
                yield Meant(flag), size
            elif parameter is None:
                is_dice = rest and re.fullmatch("[-+−0-9,.r]+", rest[0])
                yield from [(Meant(flag, rest[0]), size + 1)] if is_dice else []
            elif parameter.about.takes_the_rest:
                end = _next_name(call, rest)
                yield from [(Meant(flag, ",".join(rest[:end])), size + end)] if rest else []
            else:
                longest = len(rest) if is_text(parameter) else _next_name(call, rest[:_LONGEST])
                yield from ((Meant(flag, value), size + n) for n, value in _phrases(rest, longest))


def _next_name(call: Call, words: list[str]) -> int:
    """Where a value must end, since a flag's name comes next."""
    return next((n for n in range(1, len(words)) if any(_named(call, words[n:]))), len(words))


def _guessed(call: Call, words: list[str], numbers: bool) -> Iterator[tuple[Meant, int]]:
    """A value alone. What is the defender's, or may cost a point, must be named."""
    number = _NUMBER.fullmatch(words[0])
    spans = list(_phrases(words, _next_name(call, words[:_LONGEST])))
    for parameter in call.command.parameters:
        flag, about = parameter.about.flag, parameter.about
        if not flag or flag.startswith("--defend") or parameter.many or about.offers in _PEOPLE:
            continue
        among = parameter.shape.mark(Among)
        is_number = parameter.shape.kind in (int, float) or flag in ("--vs", "--times")
        if number and (flag == "--mod" if number[1] else numbers and is_number):
            yield Meant(flag, words[0], parameter), 1
        elif not number and (about.offers or among):
            yield from ((Meant(flag, value, parameter), n) for n, value in spans)


def _phrases(words: Sequence[str], longest: int) -> Iterator[tuple[int, str]]:
    for size in range(1, min(longest, len(words)) + 1):
        yield size, " ".join(words[:size])
