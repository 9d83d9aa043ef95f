"""Sheets and the scene, laid out as views. A player's are drawn from her projection."""

from collections.abc import Iterable
from typing import Any

from rpgtool.kit import clock
from rpgtool.kit.changes import in_words
from rpgtool.kit.projection import outline
from rpgtool.kit.table import Table
from rpgtool.locales import Text, _, joined
from rpgtool.model.resolution import Resolution
from rpgtool.model.scene import Conflict
from rpgtool.model.sheet import Outline, Sheet
from rpgtool.model.view import Block, Cell, Gauge, Grid, Line, Span, facts, section
from rpgtool.schema.shapes import plain


def sheet_view(table: Table, sheet: Sheet) -> list[Block]:
    game = table.game_of(sheet)
    label = sheet.rules.label
    effects = [clock.describe_effect(game, effect) for effect in sheet.state.effects]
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


def outline_of(table: Table, sheet: Sheet) -> Outline:
    return outline(table.game_of(sheet), sheet)


def _outlines(table: Table, names: Iterable[str]) -> dict[str, Outline | None]:
    sheets = {name: table.cast.named(name, Sheet) for name in names}
    return {name: outline_of(table, sheet) if sheet else None for name, sheet in sheets.items()}


def roster(table: Table, names: Iterable[str]) -> Grid:
    """A row for each character: whose turn it is, how hurt, and what else bears on play."""
    return _roster(table, _outlines(table, names))


def _numbers(table: Table) -> dict[str, int]:
    return table.conflict.numbers() if table.conflict and table.library.by_number else {}


def _roster(table: Table, outlines: dict[str, Outline | None]) -> Grid:
    conflict = table.conflict
    has_turns = conflict and not table.library.game(conflict.ruleset).simultaneous
    turn = conflict.turn if conflict and has_turns else None
    numbers = _numbers(table)
    rows: list[list[Cell]] = [
        [
            Span("▶" if name == turn else "", "accent"),
            Span(f"{numbers.get(name, ''):>{len(str(len(numbers)))}}".rstrip(), "faint"),
            Span(name, "accent" if name == turn else "strong"),
            *([health(one), _notes(table, one)] if one else ["", ""]),
        ]
        for name, one in outlines.items()
    ]
    return Grid(rows)


def health(one: Outline) -> Cell:
    """The vital gauge or, for those who don't get its numbers, a word."""
    return one.vital or ("" if one.hurt is None else _("hurt") if one.hurt else _("unhurt"))


def _notes(table: Table, one: Outline) -> Line:
    game = table.game_of(one)
    notes: list[Cell] = [] if one.state.status == "ok" else [status_span(one)]
    notes += [Span(clock.describe_effect(game, effect), "hurt") for effect in one.state.effects]
    line = Line()
    for note in (*notes, *one.numbers, *game.appearance(table, one.name, one.state)):
        assert not isinstance(note, Gauge)
        parts = note.spans if isinstance(note, Line) else Line(note).spans
        line.spans += [Span(" · ", "faint"), *parts] if line.spans else parts
    return line


def _facts(one: Outline) -> dict[str, Any]:
    gauges = [
        {"field": g.field, "label": str(g.label), "value": g.value, "maximum": g.maximum}
        for g in one.gauges
    ]
    return {
        "name": one.name,
        "ruleset": one.ruleset,
        "npc": one.npc,
        "status": one.state.status,
        "hurt": one.hurt,
        "gauges": gauges,
        "state": plain(one.state),
    }


def whose_turn(table: Table, conflict: Conflict) -> Text:
    if table.library.game(conflict.ruleset).simultaneous:
        return _("Conflict")
    return _("Round {n}: {name}'s turn", n=conflict.round, name=conflict.turn)


def in_the_scene(table: Table) -> list[str]:
    """Those in the conflict; else the players' characters, and any NPC that play has marked."""
    if conflict := table.conflict:
        return conflict.order
    sheets = [sheet for sheet in table.cast.everyone() if table.ruleset in (None, sheet.ruleset)]
    present = [s for s in sheets if not s.npc or (table.viewer is None and s.state != s.fresh())]
    return [sheet.name for sheet in sorted(present, key=lambda sheet: (sheet.ruleset, sheet.npc))]


def status(table: Table) -> Resolution:
    conflict, outlines = table.conflict, _outlines(table, in_the_scene(table))
    for name in outlines if table.viewer is None else ():
        if table.cast.is_free(name):
            table.warn(_("{name} is in the conflict, and has no sheet.", name=name))
    staged = [ruleset for ruleset in table.scene.games if table.ruleset in (None, ruleset)]
    games = [
        table.library.game(ruleset) for ruleset in ([conflict.ruleset] if conflict else staged)
    ]
    parts = {game.id: game.panel(table) for game in games}
    hints = [part.hint for part in parts.values() if part.hint]
    return Resolution(
        whose_turn(table, conflict) if conflict and not games[0].simultaneous else _("The scene"),
        result={
            "round": conflict.round if conflict else None,
            "turn": conflict.turn if conflict else None,
            "characters": [_facts(one) for one in outlines.values() if one],
            **({"numbers": numbers} if (numbers := _numbers(table)) else {}),
            "panels": {ruleset: dict(part.facts) for ruleset, part in parts.items()},
        },
        view=[_roster(table, outlines), *(b for part in parts.values() for b in part.blocks)],
        hint=joined(hints) if hints else "",
    )


def one_line(table: Table) -> Text:
    """The turn, and who is hurt."""
    conflict = table.conflict
    parts = [whose_turn(table, conflict) if conflict else _("No conflict is running.")]
    for sheet in table.fighters(Sheet) if conflict else table.cast.everyone(played=True):
        one = outline_of(table, sheet)
        if one.state.status != "ok":
            parts.append(joined([one.name, status_span(one).text]))
        elif one.hurt:
            vital = one.vital if one.vital and one.vital.value < one.vital.maximum else None
            parts.append(
                joined([one.name, f"{vital.value}/{vital.maximum}" if vital else _("hurt")])
            )
    return joined(parts, " · ")
