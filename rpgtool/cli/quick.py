"""`roll EXPR` and `odds EXPR`. Scripts get here without Typer, rich or YAML being imported."""

from __future__ import annotations

import sys

from rpgtool.cli.flags import Flags, is_option
from rpgtool.dice.chance import Chance, GivenChance
from rpgtool.dice.evaluator import evaluate, succeeds
from rpgtool.dice.parser import build
from rpgtool.dice.tree import Expression
from rpgtool.errors import Refusal
from rpgtool.render import output

_LINES_AT_ONCE = 4096
_ROLL, _ODDS = ("--vs", "--times", "--note"), ("--vs",)
_OPTIONS = {"roll": _ROLL, "rolar": _ROLL, "odds": _ODDS, "chances": _ODDS}


def answer(words: list[str], flags: Flags) -> int | None:
    """The exit status; or None, having done nothing, if the line needs the whole program."""
    known = _OPTIONS.get(words[0]) if words else None
    if known is None or flags.form not in ("quiet", "plain", "json"):
        return None
    if flags.help or flags.odds or flags.asks_dice or (known is _ODDS and flags.dice is not None):
        return None
    terms, options = [], dict[str, str]()
    rest = iter(words[1:])
    try:
        for word in rest:
            name, equals, value = word.partition("=")
            if name in known and name not in options:
                options[name] = value if equals else next(rest)
            elif is_option(word):
                return None
            else:
                terms.append(word)
        vs, times = (_number(options.get(name)) for name in ("--vs", "--times"))
        text = " ".join(terms)
        expression = build(text, vs, times)
    except (Refusal, ValueError, StopIteration):
        return None
    if known is _ODDS:
        return _odds(expression, text, flags)
    return roll(expression, text, options.get("--note", ""), flags)


def _odds(expression: Expression, text: str, flags: Flags) -> int:
    from rpgtool.core.dice_odds import odds_of
    from rpgtool.core.resolution import Report

    output.show(Report("odds", odds_of({text: expression})), flags.form)
    return 0


def _number(word: str | None) -> int | None:
    if word is not None and not (word.isascii() and word.lstrip("+-").isdigit() and len(word) < 10):
        raise ValueError(word)
    return None if word is None else int(word)


def roll(
    expression: Expression, text: str, note: str, flags: Flags, chance: Chance | None = None
) -> int:
    if chance is None and (flags.dice is not None or flags.defend_dice is not None):
        chance = GivenChance(flags.seed_number(), flags.dice, flags.defend_dice)
    chance = chance or Chance(flags.seed_number(), remember=flags.form == "json")
    if flags.form == "quiet":
        return flags.status(_totals(expression, chance))
    from rpgtool.core.resolution import Report
    from rpgtool.core.rolls import resolve

    report = Report("roll", resolve(expression, text, chance, note))
    chance.finish()
    report.dice = chance.faces
    output.show(report, flags.form)
    return flags.status(report.resolution.success)


def _totals(expression: Expression, chance: Chance) -> bool:
    """Prints a total a line, in constant memory. Tells whether none of them failed."""
    lines: list[str] = []
    passed = True
    for _repeat in range(expression.repeats or 1):
        if len(lines) == _LINES_AT_ONCE:
            sys.stdout.write("".join(lines))
            lines.clear()
        rolled, target = evaluate(expression, chance)
        lines.append(f"{rolled.value}\n")
        if passed and succeeds(expression, rolled, target) is False:
            passed = False
    chance.finish()
    sys.stdout.write("".join(lines))
    return passed
