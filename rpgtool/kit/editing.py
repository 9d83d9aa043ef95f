"""Sets any value of a sheet by its path, keeping the sheet valid."""

from typing import Any

from rpgtool.errors import Refusal
from rpgtool.kit.game import Game
from rpgtool.kit.table import Table
from rpgtool.locales import _, joined
from rpgtool.model.sheet import S, Sheet, sheet_data
from rpgtool.schema import names
from rpgtool.schema.diff import Path, differences, put, value_at
from rpgtool.schema.fields import Invalid, read_integer
from rpgtool.schema.shapes import Shape, fields_of, is_record, plain, shape_of

_OWN = shape_of(Any)
_FIXED = {"name": "rename", "ruleset": "create-character", "format": "create-character"}


def edit(
    table: Table,
    sheet: Sheet,
    dotted: str,
    value: str | None,
    *,
    maximum: bool = False,
    how: str = "set",
) -> Path:
    """`how` is set, by, add or unset. A short path is the current value, unless `maximum`."""
    data = sheet_data(sheet)
    path, shape = _locate(sheet, data, dotted, maximum, adding=how == "add")
    short = getattr(shape.kind, "SHORT", None)
    if short and value_at(data, path) and value and _typed(value, shape) == value:
        path, shape = (*path, short), fields_of(shape.kind)[short].shape
    current = value_at(data, path)
    # What was never changed in play is left out, so that it follows the sheet.
    played = differences(plain(sheet.fresh()), data.pop("state"))
    for place, _fresh, now in list(played):
        put(data, ("state", *place), now)
    if path[0] == "state" and any(isinstance(key, int) for key in path):
        put(data, path[:2], plain(getattr(sheet.state, path[1])))
    put(data, path, _new_value(current, shape, value, how, dotted))
    vars(sheet).update(vars(checked(table.game_of(sheet), data)))
    return path


def checked(game: Game[S], data: dict[str, Any]) -> S:
    """A sheet from data that was typed, where a fault has a path but no file or line."""
    try:
        return game.read(data)
    except Invalid as invalid:
        message = _("{place}: {why}", place=".".join(map(str, invalid.path)), why=invalid.message)
        raise Refusal(
            "bad-value", message if invalid.path else invalid.message, invalid.hint
        ) from None


def _new_value(current: Any, shape: Shape, value: str | None, how: str, dotted: str) -> Any:
    if value is None:
        return None
    if how == "by":
        if type(current) is not int:
            raise Refusal(
                "bad-value", _("{path} isn't a number.", path=dotted), _("Give a value, not --by.")
            )
        return current + read_integer(value)
    if shape.kind is not list:
        return None if how == "unset" else _typed(value, shape)
    items = list(current or [])
    if how == "add":
        return [*items, _typed(value, shape.inner[0])]
    if how == "unset":
        del items[_index(items, value)]
        return items
    words = filter(None, map(str.strip, value.strip("[]").split(",")))
    return [_typed(word, shape.inner[0]) for word in words]


def _typed(value: str, shape: Shape) -> Any:
    """A record is typed as `name=Adaga,dx=1` or `{name: Adaga, dx: 1}`."""
    sign = ":" if value.startswith("{") else "="
    if is_record(shape.kind) and sign not in value and not hasattr(shape.kind, "SHORT"):
        form = ",".join(f"{key}=…" for key in fields_of(shape.kind))
        raise Refusal(
            "bad-value",
            _("Keys with values belong here."),
            _("Write it like {example}.", example=form),
        )
    if not (is_record(shape.kind) or shape.kind is dict) or sign not in value:
        return value
    pairs = (pair.partition(sign) for pair in value.strip("{}").split(","))
    return {key.strip(): item.strip() for key, _sign, item in pairs}


def _index(items: list[Any], word: str) -> int:
    def name(item: Any) -> str:
        return str(item.get("name") or item.get("text") if isinstance(item, dict) else item)

    labels = {index: [name(item)] for index, item in enumerate(items)}
    if word.isdecimal() and int(word) < len(items) and not names.matches(word, labels, exact=True):
        return int(word)
    return names.choose(word, labels, _("item"))


def _locate(
    sheet: Sheet, data: dict[str, Any], dotted: str, maximum: bool, *, adding: bool
) -> tuple[Path, Shape]:
    words = dotted.split(".")
    start = _start(sheet, data, words[0], maximum, adding)
    if start[0] in _FIXED:
        raise Refusal(
            "bad-value",
            _("{path} can't be set.", path=dotted),
            _("Use rpgtool {command}.", command=_FIXED[start[0]]),
        )
    path: Path = ()
    shape = shape_of(type(sheet))
    for word in (*start, *words[1:]):
        key, shape = _child(sheet, shape, value_at(data, path), word, top=not path)
        path = (*path, key)
    return path, shape


def _start(sheet: Sheet, data: dict[str, Any], word: str, maximum: bool, adding: bool) -> Path:
    """Where a path begins: a key of the state, of the sheet, or of a mapping in either."""
    rules = sheet.rules
    state = [("state", key) for key in data["state"]]
    own = [(key,) for key in data]
    inner = [(*p, k) for p in state + own if isinstance(at := value_at(data, p), dict) for k in at]
    inner = [path for path in inner if path not in state]
    played, kept = ([p for p in inner if (p[0] == "state") is side] for side in (True, False))
    kept = [path for path in kept if ("state", path[-1]) not in state]
    for paths in (own, kept) if maximum else (state, own, played + kept):
        found = [path for path in paths if rules.same(word, path[-1])]
        if len({path[-2:] for path in found}) > 1:
            raise names.ambiguous(word, [".".join(path) for path in found])
        if found:
            return found[0]
    if adding:
        return (word,)
    if maximum and any(rules.means(word, path[-1]) for path in state + played):
        raise Refusal(
            "bad-value",
            _(
                "The maximum of {path} isn't stored: it comes from the rest of the sheet.",
                path=word,
            ),
            _("Set the value that it comes from; rpgtool rules tells which."),
        )
    known = [path[-1] for path in state + own if path[-1] not in _FIXED]
    near = names.nearest(word, known + [path[-1] for path in inner])
    refusal = names.unknown(word, known, _("key"), near)
    lists = [key for key, value in data.items() if isinstance(value, dict) and key != "state"]
    if lists:
        whole = _(
            "A new entry takes its whole path, after one of: {names}.",
            names=[f"{k}." for k in lists],
        )
        refusal.hint = joined([refusal.hint, whole])
    raise refusal


def _child(sheet: Sheet, shape: Shape, data: Any, word: str, *, top: bool) -> tuple[Any, Shape]:
    rules = sheet.rules
    if is_record(shape.kind):
        known = fields_of(shape.kind)
        if top and word not in known:
            return word, _OWN
        key = names.choose(word, {name: rules.spellings(name) for name in known}, _("key"))
        return key, known[key].shape
    if shape.kind is list:
        return _index(data or [], word), shape.inner[0]
    if shape.kind is dict or isinstance(data, dict):
        found = [key for key in data or () if rules.same(key, word)]
        return found[0] if found else word, shape.inner[1] if shape.inner else _OWN
    raise Refusal(
        "bad-value",
        _("There is no “{word}” inside a single value.", word=word),
        _("Shorten the path."),
    )
