"""Sheets and the scene, laid out as views."""

from rpgtool.core import clock
from rpgtool.core.changes import in_words
from rpgtool.core.resolution import Resolution
from rpgtool.core.scene import Conflict
from rpgtool.core.shapes import plain
from rpgtool.core.sheet import Sheet
from rpgtool.core.table import Table
from rpgtool.core.view import Block, Cell, Gauge, Grid, Line, Span, facts, section
from rpgtool.locales import Text, _, joined


def sheet_view(table: Table, sheet: Sheet) -> list[Block]:
    game = table.game_of(sheet)
    label = sheet.rules.label
    effects = [clock.describe_effect(table, sheet, effect) for effect in sheet.state.effects]
    return [
        facts(
            (label("player"), _("the GM (NPC)") if sheet.npc else sheet.player),
            (label("status"), status_span(sheet) if sheet.state.status != "ok" else None),
            (label("effects"), joined(effects, ", ") if effects else None),
            *((gauge.label, gauge) for gauge in game.gauges(sheet)),
        ),
        *game.describe(sheet),
        *section(
            _("Notes"),
            [[Span(key, "faint"), in_words(v, sheet.rules)] for key, v in sheet.extra.items()],
        ),
    ]


def status_span(sheet: Sheet) -> Span:
    return Span(
        sheet.rules.label(sheet.state.status), "good" if sheet.state.status == "ok" else "bad"
    )


def roster(table: Table, names: list[str], *, players: bool = False) -> Grid:
    """A row for each character: whose turn it is, how hurt, and what else bears on play."""
    conflict = table.conflict
    has_turns = conflict and not table.library.game(conflict.ruleset).simultaneous
    turn = conflict.turn if conflict and has_turns else None
    rows: list[list[Cell]] = []
    for name in names:
        row: list[Cell] = [
            Span("▶" if name == turn else "", "accent"),
            Span(name, "accent" if name == turn else "strong"),
        ]
        sheet = table.named(name, Sheet)
        rows.append(row + (_condition(table, sheet, players) if sheet else ["", ""]))
    return Grid(rows)


def _condition(table: Table, sheet: Sheet, players: bool) -> list[Cell]:
    game = table.game_of(sheet)
    vital = game.vital(sheet)
    screened = players and sheet.npc
    notes: list[Cell] = [] if sheet.state.status == "ok" else [status_span(sheet)]
    for effect in sheet.state.effects:
        if not (players and effect.secret):
            said = clock.describe_effect(table, sheet, effect)
            notes.append(Span(game.effect_label(effect) if screened else said, "hurt"))
    notes += game.summary(table, sheet, players)
    line = Line()
    for note in notes:
        assert not isinstance(note, Gauge)
        parts = note.spans if isinstance(note, Line) else Line(note).spans
        line.spans += [Span(" · ", "faint"), *parts] if line.spans else parts
    return ["" if vital is None else _roughly(vital) if screened else vital, line]


def _roughly(vital: Gauge) -> Text:
    """All that players get to know of an NPC's wounds."""
    return _("hurt") if vital.value < vital.maximum else _("unhurt")


def whose_turn(table: Table, conflict: Conflict) -> Text:
    if table.library.game(conflict.ruleset).simultaneous:
        return _("Conflict")
    return _("Round {n}: {name}'s turn", n=conflict.round, name=conflict.turn)


def in_the_scene(table: Table, *, players: bool = False) -> list[str]:
    """Those in the conflict; else the players' characters, and any NPC that play has marked."""
    if conflict := table.conflict:
        return [name for name in conflict.order if not (players and name in conflict.hidden)]
    sheets = [sheet for sheet in table.everyone() if table.ruleset in (None, sheet.ruleset)]
    present = [s for s in sheets if not s.npc or (not players and s.state != s.fresh())]
    return [sheet.name for sheet in sorted(present, key=lambda sheet: (sheet.ruleset, sheet.npc))]


def status(table: Table, *, players: bool) -> Resolution:
    conflict, names = table.conflict, in_the_scene(table, players=players)
    games = (
        [conflict.ruleset]
        if conflict
        else [g for g in table.scene.games if table.ruleset in (None, g)]
    )
    view: list[Block] = [roster(table, names, players=players)]
    for ruleset in games:
        table.ruleset = ruleset
        view += table.game.panel(table, players)
    turn = conflict.turn if conflict and conflict.turn in names else None
    title = _("The scene")
    if conflict and not table.game.simultaneous:
        title = (
            _("Round {n}: {name}'s turn", n=conflict.round, name=turn)
            if turn
            else _("Round {n}", n=conflict.round)
        )
    sheets = [sheet for name in names if (sheet := table.named(name, Sheet))]
    listed = [
        {
            "name": s.name,
            "ruleset": s.ruleset,
            "npc": s.npc,
            "status": s.state.status,
            **({} if players else {"state": plain(s.state)}),
        }
        for s in sheets
    ]
    result = {"round": conflict.round if conflict else None, "turn": turn, "characters": listed}
    return Resolution(title, result=result, view=view)
