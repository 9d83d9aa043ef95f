"""A whole conflict in one go, of the first side against the others."""

from rpgtool.kit.results import Outcome, Resolution
from rpgtool.kit.table import Table
from rpgtool.systems.dust_devils import phases, showdown
from rpgtool.systems.dust_devils.phases import Approach
from rpgtool.systems.dust_devils.sheet import Sheet
from rpgtool.systems.dust_devils.stage import Stage

Side = tuple[Sheet, str | None, Approach]  # with the score that was named


def duel(
    table: Table,
    sides: list[Side],
    outcomes: tuple[Outcome, Outcome],
    swapping: tuple[bool, bool] = (False, False),
) -> Resolution:
    """It has a deck of its own, and leaves any running conflict as it is."""
    stage = Stage()
    # Typed hands go first, so that chance can't deal one of their cards.
    for side in sorted(sides, key=lambda side: side[2].cards is None):
        phases.deal(table, stage, *side)
    for seat, (sheet, _score, _approach) in enumerate(sides):
        if swapping[seat > 0]:
            phases.draw(table, stage, sheet, None)
    resolution = showdown.settle(
        table, stage, [sheet for sheet, _score, _approach in sides], showdown.Calls()
    )
    resolution.outcome = outcomes[resolution.result["winner"] != sides[0][0].name]
    return resolution
