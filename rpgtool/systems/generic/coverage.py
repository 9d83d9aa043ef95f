"""Which outcomes can come: worked out for comparisons of one quantity with whole numbers."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from rpgtool.kit import formulas
from rpgtool.kit.words import Text, _, names
from rpgtool.systems.generic.definition import Check

Quantity = tuple[tuple[str, int], ...]


def _takers(check: Check) -> Iterator[tuple[Quantity, set[int], dict[int, int | None]]]:
    """For each quantity: the outcomes that go by it alone, and which takes each telling value."""
    by_quantity = defaultdict[Quantity, dict[int, list[tuple[Quantity, int, str, int]]]](dict)
    for n, outcome in enumerate(check.outcomes):
        if all(formulas.compares(t) and not formulas.rolls_dice(t) for t in outcome.when):
            bounds = list(map(_bound, outcome.when))
            if len(quantities := {quantity for quantity, *_rest in bounds}) == 1:
                by_quantity[quantities.pop()][n] = bounds
    for quantity, rows in by_quantity.items():
        edges = {side * number for row in rows.values() for _q, side, _s, number in row}
        takers = {}
        for value in sorted({edge + step for edge in edges for step in (-1, 0, 1)}, reverse=True):
            holding = (
                n
                for n, row in rows.items()
                if all(formulas.COMPARISONS[sign](side * value, k) for _q, side, sign, k in row)
            )
            takers[value] = next(holding, None)
        yield quantity, set(rows), takers


def gap(check: Check) -> Text:
    """None is left if the comparisons of some one quantity cover every whole number."""
    every = list(_takers(check))
    is_covered = any(None not in takers.values() for _quantity, _rows, takers in every)
    if is_covered or not all(outcome.when for outcome in check.outcomes):
        return ""
    if len(every) == 1 and [times for _term, times in every[0][0]] == [1]:
        ((name, _times),), _rows, takers = every[0]
        left = next(value for value, taker in takers.items() if taker is None)
        return _("The outcomes leave a gap: none holds when {name} is {n}.", name=name, n=left)
    return _("The outcomes leave a gap: it may be that none of them holds.")


def shadowed(check: Check) -> list[int]:
    """Those that hold only where an earlier one does."""
    return sorted(n for _q, rows, takers in _takers(check) for n in rows - set(takers.values()))


def _bound(text: str) -> tuple[Quantity, int, str, int]:
    """The quantity, spelled alike on either side; ±1 for its side; the sign; the number."""
    written, sign, number = formulas.linear(text)
    terms = Counter[str]()
    for term, times in written.items():
        terms[names.fold(term) if " " in term else term.lower()] += times
    quantity = sorted((term, times) for term, times in terms.items() if times)
    side = -1 if quantity and quantity[0][1] < 0 else 1
    return tuple((term, side * times) for term, times in quantity), side, sign, number
