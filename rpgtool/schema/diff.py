"""Differences between plain values, and how to take them back."""

from collections.abc import Iterator
from typing import Any

Path = tuple[Any, ...]


def differences(before: Any, after: Any, path: Path = ()) -> Iterator[tuple[Path, Any, Any]]:
    """Each value that differs, with None for one that is absent. A list is one value."""
    if isinstance(before, dict) and isinstance(after, dict):
        for key in {**before, **after}:
            yield from differences(before.get(key), after.get(key), (*path, key))
    elif before != after:
        yield path, before, after


def value_at(data: Any, path: Path) -> Any:
    for key in path:
        if isinstance(data, list) and isinstance(key, int) and key < len(data):
            data = data[key]
        else:
            data = data.get(key) if isinstance(data, dict) else None
    return data


def put(data: Any, path: Path, value: Any) -> None:
    """Sets a value, or removes it when it is None."""
    for key in path[:-1]:
        if isinstance(data, dict) and data.get(key) is None:
            data[key] = {}
        data = data[key]
    if value is not None:
        data[path[-1]] = value
    elif isinstance(data, list) or path[-1] in data:
        del data[path[-1]]


class Clash(Exception):
    """Both sides changed one value."""

    def __init__(self, path: Path, start: Any, current: Any) -> None:
        self.path, self.start, self.current = path, start, current


def carried_over(
    start: Any, end: Any, current: Any, *, path: Path = (), adding: bool = False
) -> Any:
    """`current`, with the change from `start` to `end`. With `adding`, numbers never clash."""
    if start == end:
        return current
    if current == start:
        return end
    if adding and type(start) is type(end) is type(current) is int:
        return current + end - start
    sides: list[Any] = [{} if side is None else side for side in (start, end, current)]
    if current is None or not all(isinstance(side, dict) for side in sides):
        raise Clash(path, start, current)
    old, new, now = sides
    keys = {**now, **old, **new}
    merged = {
        k: carried_over(old.get(k), new.get(k), now.get(k), path=(*path, k), adding=adding)
        for k in keys
    }
    return {key: value for key, value in merged.items() if value is not None}
