"""A board as a graph: where its paths lead, and whether they all lead somewhere."""

from collections.abc import Iterable, Mapping

from rpgtool.core.fields import Invalid
from rpgtool.locales import _
from rpgtool.systems.xr3.boards.layout import Board, Happening


def distances(
    starts: Iterable[str], *graphs: Mapping[str, list[str]], within: int | None = None
) -> dict[str, int]:
    found = dict.fromkeys(starts, 0)
    queue = list(found)
    for square in queue:
        if found[square] != within:
            for other in (
                other for graph in graphs for other in graph[square] if other not in found
            ):
                found[other] = found[square] + 1
                queue.append(other)
    return found


def sent_to(board: Board, square: str, happening: Happening) -> str:
    """Where a square sends a piece, were there no gates. At a fork it takes the first way."""
    if happening.goto:
        return happening.goto
    for _step in range(abs(happening.move)):
        square = next(
            iter((board.onward if happening.move > 0 else board.backward)[square]), square
        )
    return square


def check_paths(board: Board) -> None:
    index = {name: number for number, name in enumerate(board.by_id)}
    jumps = {
        name: [sent_to(board, name, h) for _place, h in square.happenings()]
        for name, square in board.by_id.items()
    }
    _check_circles(board, index)
    forward = [board.onward, jumps, *([board.backward] if board.two_way else [])]
    reached = distances([board.start], *forward)
    for name in board.by_id:
        if name not in reached:
            raise Invalid(
                ("squares", index[name]),
                _("No path leads to this square."),
                _("Put it in another's next:, or remove it."),
            )
    reverse: dict[str, list[str]] = {name: [] for name in board.by_id}
    for name in board.by_id:
        for other in (other for graph in forward for other in graph[name]):
            reverse[other].append(name)
    hopeful = distances(board.goals or [board.start], reverse)
    stuck = [name for name in board.by_id if name not in hopeful]
    if stuck:
        name = next((name for name in stuck if not board.onward[name]), stuck[-1])
        raise Invalid(
            ("squares", index[name]),
            _("This leads nowhere: no path goes from here to the goal."),
            _("Give it a next:, or make it a goal, or make the board two_way."),
        )


def _check_circles(board: Board, index: dict[str, int]) -> None:
    """Squares that always send a piece on must not send it back to where it was."""
    cleared: set[str] = set()
    for name in board.by_id:
        trail: dict[str, None] = {}
        while name not in cleared:
            square = board.by_id[name]
            lasting = square.after or (None if square.once else square)
            target = sent_to(board, name, lasting) if lasting else name
            trail[name] = None
            if target == name and not (lasting and lasting.goto):
                break
            if target in trail:
                circle = list(trail)[list(trail).index(target) :]
                raise Invalid(
                    ("squares", index[target]),
                    _("These squares send a piece round in a circle: {squares}.", squares=circle),
                    _("Change one, or mark it once: true."),
                )
            name = target
        cleared.update(trail)
