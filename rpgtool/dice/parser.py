"""Dice notation to a tree. Nothing typed is ignored."""

from __future__ import annotations

import re
from functools import lru_cache

from rpgtool.dice import tree
from rpgtool.dice.chance import FATE
from rpgtool.dice.modifiers import SIGNS, ModifierReader, read_keep
from rpgtool.dice.scanner import Scanner
from rpgtool.dice.tree import Call, Chain, Dice, Expression, Group, Node, Number
from rpgtool.errors import Refusal
from rpgtool.locales import Text, _

_FUNCTIONS = ("floor", "ceil", "round", "abs", "min", "max")
_CLOSERS = {"(": ")", "{": "}"}
NAMED_DICE = {"%": 100, "f": FATE, "xr": 6}  # what may follow a d, and its sides
DIE = rf"d[\d%]|d(?:{'|'.join(NAMED_DICE)})\b"


def looks_like_dice(word: str) -> bool:
    """Whether a word begins as an expression does, valid or not."""
    return bool(re.match(rf"(?i)[-+−({{\[\d#]|{DIE}|(d|{'|'.join(_FUNCTIONS)})\b", word))


def parse(text: str) -> Expression:
    if len(text) > tree.MAX_LENGTH:
        raise over_limit(_("characters in an expression"), tree.MAX_LENGTH)
    return _Parser(text).expression()


def build(text: str, vs: int | None, times: int | None) -> Expression:
    """An expression, with what `--vs` and `--times` add to it."""
    expression = parse(text)
    if vs is not None:
        _compare_with(expression, vs)
    if times is not None:
        _repeat(expression, times)
    return expression


def over_limit(what: Text, limit: int) -> Refusal:
    return Refusal(
        "limit",
        _("Too many {what}: the limit is {limit}.", what=what, limit=limit),
        _("Ask for less, or split the roll."),
    )


def _repeat(expression: Expression, times: int) -> None:
    if expression.repeats is not None:
        raise Refusal("bad-value", _("The roll is repeated twice over."), _("Use # or --times."))
    if times < 1:
        raise Refusal(
            "bad-value", _("A roll can't be made {n} times.", n=times), _("Give 1 or more.")
        )
    if times > tree.MAX_REPEATS:
        raise over_limit(_("repeats"), tree.MAX_REPEATS)
    if times * expression.dice > tree.MAX_DICE_IN_ALL_REPEATS:
        raise over_limit(_("dice in all the repeats"), tree.MAX_DICE_IN_ALL_REPEATS)
    expression.repeats = times


def _compare_with(expression: Expression, number: int) -> None:
    if expression.target:
        raise Refusal(
            "bad-value", _("The roll is compared twice over."), _("Leave out --vs, or the sign.")
        )
    expression.sign, expression.target = "≥", Number(number)
    expression.target.text = str(number)


class _Parser:
    def __init__(self, text: str) -> None:
        self.scanner = Scanner(text)
        self.depth = 0
        self.exact = False
        self.dice = 0
        self.begins = 0

    def expression(self) -> Expression:
        scanner = self.scanner
        scanner.skip_spaces()
        times = scanner.number()
        if times is None or not scanner.take_spaced("#"):
            times, scanner.at = None, 0
        scanner.skip_spaces()
        self.begins = scanner.at
        expression = Expression(self.sum(), 0)
        if sign := scanner.take_spaced(*SIGNS):
            expression.sign, expression.target = SIGNS[sign], self.sum()
        scanner.skip_spaces()
        if scanner.rest():
            raise self.unexpected()
        expression.dice, expression.warnings = self.dice, scanner.warnings
        if times is not None:
            _repeat(expression, times)
        return expression

    def unexpected(self) -> Refusal:
        rest = self.scanner.typed[self.scanner.at :].strip()
        if not rest:
            return self.scanner.error(
                _("The expression ends too soon."), _("Add a number or dice, as in 2d6+3.")
            )
        return self.scanner.error(
            _("“{text}” isn't dice notation.", text=rest[:20]),
            _("Join whole numbers and dice with + - * /; put words in [brackets] or after --note."),
        )

    def sum(self) -> Node:
        return self.chain("+-")

    def chain(self, signs: str) -> Node:
        start = self.scanner.at
        chain = Chain([], [], exact=self.exact)
        while True:
            chain.operands.append(self.chain("*/") if signs == "+-" else self.signed())
            sign = self.scanner.take_spaced(*signs)
            if not sign:
                break
            chain.signs.append(sign)
        chain.text = self.scanner.since(start)
        return chain if chain.signs else chain.operands[0]

    def signed(self) -> Node:
        scanner = self.scanner
        start, negative = scanner.at, False
        while sign := scanner.take_spaced("+", "-"):
            negative ^= sign == "-"
        node = self.operand()
        if negative:
            node = Call("negative", [node])
            node.text = scanner.since(start)
        return node

    def operand(self) -> Node:
        scanner = self.scanner
        scanner.skip_spaces()
        start = scanner.at
        if function := scanner.take(*_FUNCTIONS):
            node = self.call(function)
        elif scanner.sees(*_CLOSERS):
            node = self.group()
        else:
            node = self.term()
        node.text = node.text or scanner.since(start)
        while scanner.take_spaced("["):
            end = scanner.text.find("]", scanner.at)
            if end < 0:
                raise self.unclosed("]", scanner.at - 1)
            node.label = f"{node.label} {scanner.typed[scanner.at : end]}".strip()
            scanner.at = end + 1
        return node

    def unclosed(self, closer: str, at: int) -> Refusal:
        return self.scanner.error(
            _("This bracket is never closed."), _("Add the {closer}", closer=closer), at
        )

    def enclosed(self) -> list[Node]:
        scanner = self.scanner
        opener = scanner.take_spaced(*_CLOSERS)
        if not opener:
            raise scanner.error(_("A bracket is missing here."), _("Write it like max(1d6,2)."))
        opened = scanner.at - 1
        self.depth += 1
        if self.depth > tree.MAX_DEPTH:
            raise over_limit(_("levels of brackets"), tree.MAX_DEPTH)
        operands = [self.sum()]
        while scanner.take_spaced(","):
            operands.append(self.sum())
        if not scanner.take_spaced(_CLOSERS[opener]):
            scanner.skip_spaces()
            raise self.unexpected() if scanner.rest() else self.unclosed(_CLOSERS[opener], opened)
        self.depth -= 1
        return operands

    def call(self, function: str) -> Node:
        start, outer = self.scanner.at, self.exact
        self.exact |= function in ("ceil", "round")
        operands = self.enclosed()
        self.exact = outer
        if len(operands) > 1 and function not in ("min", "max"):
            raise self.scanner.error(
                _("{function} takes one value.", function=function),
                _("Write it like {function}(1d6/2).", function=function),
                start,
            )
        return Call(function, operands)

    def group(self) -> Node:
        start = self.scanner.at
        operands = self.enclosed()
        keeps = list(iter(lambda: read_keep(self.scanner), None))
        if len(operands) > 1:
            return Group(operands, keeps)
        if keeps:
            raise self.scanner.error(
                _("A group of one has nothing to keep or drop."),
                _("Write 4d6kh3 for dice, or {example} for a group.", example="{1d20,1d12}kh1"),
                start,
            )
        return operands[0]

    def term(self) -> Node:
        scanner = self.scanner
        start = scanner.at
        count = scanner.number()
        if not scanner.take("d"):
            if count is None:
                raise self.unexpected()
            return Number(count)
        dice = self.die(1 if count is None else count)
        self.dice += dice.count
        if self.dice > tree.MAX_DICE:
            raise over_limit(_("dice in a roll"), tree.MAX_DICE)
        reader = ModifierReader(scanner, dice, start)
        reader.read(enclosed=self.depth > 0, first=start == self.begins)
        return dice

    def die(self, count: int) -> Dice:
        scanner = self.scanner
        start = scanner.at
        if word := scanner.take(*NAMED_DICE):
            return Dice(count, NAMED_DICE[word], extended=word == "xr")
        sides = scanner.number()
        if not sides:
            raise scanner.error(
                _("A die needs at least one side."), _("Write it like d6, d%, dF or dxr."), start
            )
        if sides > tree.MAX_SIDES:
            raise over_limit(_("sides"), tree.MAX_SIDES)
        return Dice(count, sides)


@lru_cache(maxsize=1024)
def plain_dice(notation: str) -> Expression:
    """An expression that gives one number, as damage or healing must."""
    expression = parse(notation)
    if expression.repeats or expression.target:
        raise Refusal(
            "bad-expression",
            _("“{text}” doesn't give a single amount.", text=notation),
            _("Write a number or dice, as in 3 or 2d6+1."),
        )
    return expression
