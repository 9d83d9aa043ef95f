"""Rounds and turns."""

from collections.abc import Callable

from rpgtool.errors import Refusal
from rpgtool.kit import clock
from rpgtool.kit.table import Table
from rpgtool.locales import _
from rpgtool.model.scene import Conflict, Marker
from rpgtool.model.sheet import S, Sheet
from rpgtool.model.steps import Step

# Whatever ends with a turn has ended after two rounds, so a long wait plays only these.
_ROUNDS_PLAYED = 2


def running(table: Table) -> Conflict:
    conflict = table.conflict
    if conflict is None:
        raise Refusal(
            "no-conflict", _("No conflict is running."), _("Begin one with rpgtool conflict A B.")
        )
    if table.ruleset != conflict.ruleset:
        raise _already_running(conflict)
    return conflict


def _already_running(conflict: Conflict) -> Refusal:
    return Refusal(
        "conflict-running",
        _("A conflict is already running, with {names}.", names=conflict.order),
        _("Add someone with conflict join, or finish it with conflict end."),
    )


def check_none_running(table: Table) -> None:
    if table.conflict:
        raise _already_running(table.conflict)


def begin(table: Table, order: list[str]) -> None:
    check_none_running(table)
    table.scene.conflict = Conflict(ruleset=table.game.id, turn=order[0], order=order)
    if table.secret:
        table.scene.conflict.hidden = [sheet.name for sheet in table.fighters(Sheet) if sheet.npc]
    able = [name for name in order if _takes_turns(table, name)]
    _give_turn(table, (able or order)[0])


def join(table: Table, sheet: Sheet) -> list[Step]:
    conflict = running(table)
    if sheet.name in conflict.order:
        raise Refusal(
            "bad-value",
            _("{name} is already in the conflict.", name=sheet.name),
            _("To add copies, give --count."),
        )
    index, steps = table.game.place(table, sheet)
    conflict.order.insert(len(conflict.order) if index is None else index, sheet.name)
    if conflict.waiting is not None:
        conflict.waiting.append(sheet.name)
    conflict.hidden = [name for name in conflict.hidden if name != sheet.name]
    conflict.hidden += [sheet.name] * table.secret
    return steps


def seat_before(table: Table, kind: type[S], is_later: Callable[[S], bool]) -> int | None:
    """The place in the order of the first fighter who should act after a newcomer."""
    later = next(filter(is_later, table.fighters(kind)), None)
    return running(table).order.index(later.name) if later else None


def leave(table: Table, name: str) -> None:
    conflict = running(table)
    if conflict.order == [name]:
        end(table)
        return
    if conflict.turn == name:
        advance(table, leaving=name)
    conflict.order.remove(name)
    table.game.leaves(table, name, for_good=False)
    if sheet := table.cast.named(name, Sheet):
        _stop_counting_turns(sheet)


def end(table: Table) -> None:
    running(table)
    table.game.conflict_ends(table)
    for sheet in table.fighters(Sheet):
        _stop_counting_turns(sheet)
    table.scene.conflict = None


def _stop_counting_turns(sheet: Sheet) -> None:
    for effect in sheet.state.effects:
        if effect.turns:
            effect.turns, effect.left = None, 1


def advance(table: Table, leaving: str | None = None) -> None:
    """Gives the turn to the next who can take it, ending the round on the way."""
    conflict = running(table)
    shown = conflict.without(conflict.hidden)
    others = [name for name in conflict.order if name != leaving]
    anyone_able = any(_takes_turns(table, name) for name in others)
    for _seat in range(len(conflict.to_act()) + len(conflict.order)):
        name = _next_seat(table, conflict)
        if name != leaving and (not anyone_able or _takes_turns(table, name)):
            break
    if conflict.turn == leaving:  # the last of the others fell as the round ended
        _give_turn(table, others[0])
    conflict.marker = None
    if shown and conflict.turn in conflict.hidden:
        conflict.marker = Marker(turn=shown.turn, rounds_ago=conflict.round - shown.round)


def wait(table: Table, count: int, unit: str) -> None:
    """Passes time. In a conflict whole rounds go by, and the turn comes back to its holder."""
    conflict, played = table.conflict, 0
    if conflict:
        rounds = clock.in_rounds(count, unit, table.library.game(conflict.ruleset).round_seconds)
        played = min(rounds, _ROUNDS_PLAYED)
        until = conflict.round + played, conflict.turn
        while (conflict.round, conflict.turn) != until:
            _next_seat(table, conflict)
        conflict.round += rounds - played
    clock.pass_time(table, count, unit, played)


def _takes_turns(table: Table, name: str) -> bool:
    sheet = table.cast.named(name, Sheet)
    return sheet is None or table.game_of(sheet).takes_turns(table, sheet)


def _next_seat(table: Table, conflict: Conflict) -> str:
    if sheet := table.cast.named(conflict.turn, Sheet):
        for effect in sheet.state.effects:
            if effect.turns:
                effect.turns -= 1
        table.game_of(sheet).sweep(table, sheet)
    waiting = conflict.to_act()
    conflict.waiting = waiting[1:] if waiting and conflict.waiting is not None else None
    if not waiting:
        table.library.game(conflict.ruleset).round_ends(table)
        clock.pass_time(table, 1, "rounds")
        conflict.round += 1
    _give_turn(table, (waiting or conflict.order)[0])
    return conflict.turn


def _give_turn(table: Table, name: str) -> None:
    assert table.conflict
    table.conflict.turn = name
    if sheet := table.cast.named(name, Sheet):
        table.game_of(sheet).turn_begins(table, sheet)
