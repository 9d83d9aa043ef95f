"""Two actions a turn, and what takes them away."""

from rpgtool.kit.sheets import Effect
from rpgtool.kit.table import Table
from rpgtool.kit.words import _, names, plural
from rpgtool.systems.terc.checks import Situation
from rpgtool.systems.terc.sheet import Sheet
from rpgtool.systems.terc.stage import Stage


def has_the_turn(table: Table, name: str) -> bool:
    return table.conflict is not None and name in table.conflict.acting()


def left(table: Table, name: str) -> int:
    usual = table.library.game(Stage.RULESET).rules.number("actions")
    return max(0, usual - table.stage(Stage).actions_used(name))


def spend(table: Table, sheet: Sheet, situation: Situation) -> int | None:
    """One action. Tells how many are left, if it is that character's turn."""
    if situation.must_move(table, sheet) and not situation.move:
        table.warn(
            _("On wings, {name} must move with every action, or fall. Add --move.", name=sheet.name)
        )
    if not has_the_turn(table, sheet.name):
        if sheet.state.effect("stunned"):
            table.warn(_("{name} is stunned, and has lost this action.", name=sheet.name))
        return None
    if table.again:
        return left(table, sheet.name)
    if not left(table, sheet.name):
        table.warn(_("{name} has no action left this turn.", name=sheet.name))
    table.stage(Stage).use_action(sheet.name)
    if table.together:  # a line for each of a crowd would bury the result
        return left(table, sheet.name)
    table.tell(
        plural(
            "{name} has {n} action left.",
            "{name} has {n} actions left.",
            left(table, sheet.name),
            name=sheet.name,
        )
    )
    return left(table, sheet.name)


def begin_turn(table: Table, sheet: Sheet) -> None:
    stage = table.stage(Stage)
    stage.used[sheet.name] = stage.spent = 0
    sheet.state.end("evade")
    _serve_stun(table, sheet)
    if sheet.state.hp == 0 and sheet.state.status == "unconscious" and not sheet.npc:
        typed = names.typed(sheet.name)
        table.tell(_("{name} is at 0 hit points: terc save {typed}", name=sheet.name, typed=typed))


def _serve_stun(table: Table, sheet: Sheet) -> None:
    if sheet.state.effect("stunned"):
        sheet.state.end("stunned")
        table.stage(Stage).use_action(sheet.name)
        table.tell(_("{name} loses an action to the stun.", name=sheet.name))


def shock(table: Table, sheet: Sheet, level: int, tick: Effect | None = None) -> None:
    """A stun takes the next action. A daze lasts to the end of the victim's next turn.

    The `tick` of a lasting shock comes between turns, and is as secret as that is.
    """
    secret = bool(tick and tick.secret)
    fighting, acting = table.in_conflict(sheet), has_the_turn(table, sheet.name) and not tick
    if not fighting and not sheet.rules.ruling("shock_lasts_a_round_outside_conflict"):
        return
    sheet.state.end("stunned")
    table.afflict(sheet, Effect(kind="stunned", left=None if fighting else 1, secret=secret))
    if acting and left(table, sheet.name):
        _serve_stun(table, sheet)
    if level >= sheet.rules.number("hazards", "electricity", "dazes_from"):
        sheet.state.end("dazed")
        turns, rounds = (1 + acting, None) if fighting else (None, 1)
        table.afflict(sheet, Effect(kind="dazed", turns=turns, left=rounds, secret=secret))


def take_stance(table: Table, sheet: Sheet, kind: str) -> None:
    """Focus, Evade or hiding. With no turns to end it, Evade lasts a round."""
    sheet.state.end(kind)
    lapses = kind == "evade" and not table.in_conflict(sheet)
    table.afflict(sheet, Effect(kind=kind, left=1 if lapses else None))
