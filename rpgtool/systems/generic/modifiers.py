"""Where bonuses go in a game whose formulas don't say, so that a bonus always helps."""

from collections.abc import Iterable
from dataclasses import replace

from rpgtool.kit import formulas
from rpgtool.systems.generic.definition import Check
from rpgtool.systems.generic.scope import Scope
from rpgtool.systems.generic.sheet import Sheet
from rpgtool.systems.generic.vocabulary import split

Bars = dict[str, tuple[bool, bool]]  # by comparison: is the total on its left, and the lesser


def uses(sheet: Sheet, texts: Iterable[str]) -> set[str]:
    """Which of the roll's names are in these formulas, as `vs`, `target` and `target.mod`."""
    own = sheet.figures.own
    found = {split(sheet.rules, n, own) for text in texts for n in formulas.names_in(text)}
    terms = {f"{holder}.{term}".lstrip(".") for holder, _word, term in found if term}
    return terms | {name.holder for name in found}


def used_by(sheet: Sheet, check: Check) -> set[str]:
    return uses(sheet, (text for _place, text in check.formulas()))


def _bars(sheet: Sheet, texts: Iterable[str], total: str) -> Bars:
    """Those that hold a total to a bar. If some bars come of a name, `$roll >= 96` is no bar."""
    named, plain = Bars(), Bars()
    for text in filter(formulas.compares, texts):
        terms, sign, _number = formulas.linear(text)
        own = [n for term, n in terms.items() if total in uses(sheet, [term])]
        if own and sign != "=" and (total == "roll" or "roll" not in uses(sheet, [text])):
            (named if len(terms) > 1 else plain)[text] = own[0] > 0, (own[0] > 0) == (sign in "≤<")
    return named or plain


def _raised(sheet: Sheet, check: Check, total: str, by: str, *, up: bool) -> Check | None:
    bars = _bars(sheet, (text for row in check.outcomes for text in row.when), total)
    moved = {
        text: f"{text} {'+' if is_left == up else '-'} {by}" for text, (is_left, _l) in bars.items()
    }
    rows = [replace(row, when=[moved.get(t, t) for t in row.when]) for row in check.outcomes]
    return replace(check, outcomes=rows) if bars else None


def with_modifiers(scope: Scope, check: Check) -> Check:
    """Rolling under, they raise the bar and not the roll. A target's count on a fixed defence."""
    sheet, target = scope.sheet, scope.target
    scope.under = _is_under(sheet, check)
    if scope.under and scope.given["mod"].content and "mod" not in used_by(sheet, check):
        check = _raised(sheet, check, "roll", "$mod", up=True) or check
    if not (target and target.given["mod"].content) or "target.mod" in used_by(sheet, check):
        return check
    if check.against and not scope.under:  # they are added to that roll
        return check
    theirs = _raised(sheet, check, "against", "$target.mod", up=True)
    return theirs or _raised(sheet, check, "roll", "$target.mod", up=not scope.under) or check


def _is_under(sheet: Sheet, check: Check) -> bool:
    """Whether a lower roll is a better one, going by the first bar."""
    for row in check.outcomes:
        for _is_left, is_lesser in _bars(sheet, row.when, "roll").values():
            return is_lesser == row.succeeds
    return False
