"""Two actions a turn, and what takes them away."""

from rpgtool.core.sheet import Effect
from rpgtool.core.table import Table
from rpgtool.locales import _, plural
from rpgtool.systems.terc.checks import Situation
from rpgtool.systems.terc.sheet import Sheet
from rpgtool.systems.terc.stage import Stage


def has_the_turn(table: Table, sheet: Sheet) -> bool:
    return table.conflict is not None and table.conflict.turn == sheet.name


def left(table: Table, sheet: Sheet) -> int:
    return max(0, sheet.rules.number("actions") - table.stage(Stage).spent)


def spend(table: Table, sheet: Sheet, situation: Situation) -> int | None:
    """One action. Tells how many are left, if it is that character's turn."""
    if (
        situation.flight(table, sheet) == "wings"
        and "air" not in sheet.native
        and not situation.move
    ):
        table.warn(
            _("On wings, {name} must move with every action, or fall. Add --move.", name=sheet.name)
        )
    if not has_the_turn(table, sheet):
        if sheet.state.effect("stunned"):
            table.warn(_("{name} is stunned, and has lost this action.", name=sheet.name))
        return None
    if not left(table, sheet):
        table.warn(_("{name} has no action left this turn.", name=sheet.name))
    table.stage(Stage).spent += 1
    table.tell(
        plural(
            "{name} has {n} action left.",
            "{name} has {n} actions left.",
            left(table, sheet),
            name=sheet.name,
        )
    )
    return left(table, sheet)


def begin_turn(table: Table, sheet: Sheet) -> None:
    table.stage(Stage).spent = 0
    sheet.state.end("evade")
    _serve_stun(table, sheet)
    if sheet.state.hp == 0 and sheet.state.status == "unconscious":
        table.tell(_("{name} is at 0 hit points: terc save {name}", name=sheet.name))


def _serve_stun(table: Table, sheet: Sheet) -> None:
    if sheet.state.effect("stunned"):
        sheet.state.end("stunned")
        table.stage(Stage).spent += 1
        table.tell(_("{name} loses an action to the stun.", name=sheet.name))


def shock(table: Table, sheet: Sheet, level: int, *, between_turns: bool = False) -> None:
    """A stun takes the next action. A daze lasts to the end of the victim's next turn."""
    fighting, acting = table.in_conflict(sheet), has_the_turn(table, sheet) and not between_turns
    if not fighting and not sheet.rules.ruling("shock_lasts_a_round_outside_conflict"):
        return
    sheet.state.end("stunned")
    table.afflict(sheet, Effect(kind="stunned", left=None if fighting else 1))
    if acting and left(table, sheet):
        _serve_stun(table, sheet)
    if level >= sheet.rules.number("hazards", "electricity", "dazes_from"):
        sheet.state.end("dazed")
        table.afflict(
            sheet,
            Effect(kind="dazed", turns=1 + acting) if fighting else Effect(kind="dazed", left=1),
        )


def take_stance(table: Table, sheet: Sheet, kind: str) -> None:
    """Focus, Evade or hiding. With no turns to end it, Evade lasts a round."""
    sheet.state.end(kind)
    lapses = kind == "evade" and not table.in_conflict(sheet)
    table.afflict(sheet, Effect(kind=kind, left=1 if lapses else None))
