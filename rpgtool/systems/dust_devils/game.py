"""Dust Devils, as the core sees it."""

from collections.abc import Sequence

from rpgtool.core import names
from rpgtool.core.resolution import HIT, MISS
from rpgtool.core.ruleset import Ruleset
from rpgtool.core.steps import Step
from rpgtool.core.table import Table
from rpgtool.core.view import Block, Cell, Gauge, Grid, Line, Span, facts
from rpgtool.errors import Refusal
from rpgtool.locales import Text, _, joined, plural
from rpgtool.systems.dust_devils import phases, recovery
from rpgtool.systems.dust_devils.duel import duel
from rpgtool.systems.dust_devils.sheet import SCORES, Sheet
from rpgtool.systems.dust_devils.stage import Stage

SEATS = range(2, 7)


class DustDevils(Ruleset[Sheet]):
    id = "dust-devils"
    sheet_type = Sheet
    stage_type = Stage
    simultaneous = True
    tactics = _(
        "Each in turn fights a whole conflict with the first foe, using the archetype's score "
        "and no chips. A score at 0 is a fall."
    )

    def gauges(self, sheet: Sheet) -> list[Gauge]:
        return [
            Gauge(f"state.scores.{score}", self.rules.label(score), sheet.state.scores[score], full)
            for score, full in sheet.fresh().scores.items()
        ]

    def vital(self, sheet: Sheet) -> Gauge:
        now, full = (sum(state.scores.values()) for state in (sheet.state, sheet.fresh()))
        return Gauge("state.scores", self.rules.label("scores"), now, full)

    def describe(self, sheet: Sheet) -> list[Block]:
        label, chips = self.rules.label, sheet.state.chips
        if not sheet.scores:
            return []
        return [
            Line(),
            facts(
                (
                    label("chips"),
                    Line(Span("●" * min(chips, 20), "hurt"), f" {chips}" if chips else "0"),
                ),
                (label("archetype"), label(sheet.archetype) if sheet.archetype else None),
                (label("traits"), "; ".join(sheet.traits)),
                (label("profile"), sheet.profile),
                (label("zero"), f"{sheet.zero.text} ({sheet.zero.level})".strip()),
            ),
        ]

    def summary(self, table: Table, sheet: Sheet, players: bool) -> list[Cell]:
        if (players and sheet.npc) or not sheet.scores:
            return []
        worn = [g for g in self.gauges(sheet) if g.value < g.maximum]
        chips = plural("{n} chip", "{n} chips", sheet.state.chips)
        return [chips, *(Span(joined([g.label, g.value]), g.style) for g in worn)]

    def offers(self, table: Table, kind: str, sheet: Sheet | None) -> list[str]:
        seat = table.stage(Stage).seats.get(sheet.name) if sheet else None
        return {
            "score": [str(self.rules.label(score)) for score in SCORES],
            "trait": sheet.traits if sheet else [],
            "card": seat.hand if seat else [],
        }.get(kind, [])

    def harm(self, table: Table, sheet: Sheet, amount: int) -> None:
        recovery.wound(table, sheet, phases.score_of(sheet, None), amount)

    def turn_order(self, table: Table, sheets: list[Sheet]) -> tuple[list[Sheet], list[Step]]:
        _check_seats(len(sheets))
        vars(table.stage(Stage)).update(vars(Stage()))  # a fresh deck
        return sheets, []

    def place(self, table: Table, newcomer: Sheet) -> tuple[int | None, list[Step]]:
        _check_seats(max(2, len(table.fighters(Sheet)) + 1))
        return None, []

    def leaves(self, table: Table, name: str, *, for_good: bool) -> None:
        stage = table.stage(Stage)
        phases.withdraw(stage, table.named(name, Sheet), name)
        stage.seats.pop(name, None)

    def conflict_ends(self, table: Table) -> None:
        stage = table.stage(Stage)
        for name in list(stage.seats):
            self.leaves(table, name, for_good=False)
        stage.discards, stage.goals = [], {}

    def panel(self, table: Table, players: bool) -> list[Block]:
        """How far each has got. Hands are shown only one at a time, by `hand NAME`."""
        if not (table.conflict and table.conflict.ruleset == self.id):
            return []
        seats, rows = table.stage(Stage).seats, list[list[Cell]]()
        for sheet in table.fighters(Sheet):
            seat = seats.get(sheet.name)
            if seat is None or (players and (seat.secret or sheet.name in table.conflict.hidden)):
                continue
            held = "" if players and sheet.npc else plural("{n} card", "{n} cards", len(seat.hand))
            stakes = [str(seat.bet or ""), str(seat.bid or "")]
            doing: list[Cell] = (
                [Span(_("folded"), "faint"), ""]
                if seat.folded
                else [self.rules.label(seat.score), held]
            )
            rows.append([sheet.name, *doing, *stakes, seat.goal])
        header: list[Text] = ["", _("score"), _("hand"), _("bet"), _("bid"), _("goal")]
        grid: list[Block] = [Line(), Grid(rows, header)] if rows else []
        return grid if players else [*grid, Line(Span(next_step(table), "accent"))]

    def can_fight(self, sheet: Sheet) -> bool:
        return sheet.state.status == "ok" and all(sheet.state.scores.values())

    def fight(self, table: Table, fighter: Sheet, foes: Sequence[Sheet]) -> None:
        duel(table, [(fighter, phases.Approach()), (foes[0], phases.Approach())], (HIT, MISS))


def next_step(table: Table) -> Text:
    seats = table.stage(Stage).seats
    waiting = [sheet.name for sheet in table.fighters(Sheet) if sheet.name not in seats]
    if waiting:
        return _("Next: dust-devils deal {name} --score SCORE", name=names.typed(waiting[0]))
    return _("Next: dust-devils draw, fold, bet or bid; then showdown")


def _check_seats(count: int) -> None:
    if count not in SEATS:
        raise Refusal(
            "bad-value",
            _("A conflict takes {low} to {high} participants.", low=SEATS[0], high=SEATS[-1]),
            _("For one against the world, use roll; a crowd can be one NPC, as Mob:7."),
        )


GAME = DustDevils
