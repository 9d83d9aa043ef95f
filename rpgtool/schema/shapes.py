"""What the annotations of a typed file say, and its values as plain data."""

import dataclasses
from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

from rpgtool.locales import Words
from rpgtool.schema.fields import NAMES_A_CHARACTER

T = TypeVar("T")

WITHHELD = "_withheld"  # on a record: the keys whose values are only stand-ins


class Shape(NamedTuple):
    kind: Any  # int, float, bool, str, list, dict, Words, Any or a dataclass
    inner: tuple["Shape", ...]
    marks: tuple[Any, ...]
    optional: bool

    def mark(self, kind: type[T]) -> T | None:
        for mark in self.marks:
            if isinstance(mark, kind):
                return mark
        return None


class Field(NamedTuple):
    shape: Shape
    declared: dataclasses.Field[Any]

    @property
    def required(self) -> bool:
        return self.declared.default is self.declared.default_factory is dataclasses.MISSING

    def default(self) -> Any:
        factory = self.declared.default_factory
        return self.declared.default if factory is dataclasses.MISSING else factory()


def shape_of(annotation: Any) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        shape = shape_of(arguments[0])
        return shape._replace(marks=shape.marks + arguments[1:])
    if origin in (Union, UnionType):
        (only,) = (argument for argument in arguments if argument is not NoneType)
        return shape_of(only)._replace(optional=True)
    return Shape(origin or annotation, tuple(map(shape_of, arguments)), (), False)


def fields_of(record: Any) -> dict[str, Field]:
    """A record's fields by their keys in a file, `state` last. `with_` is spelled `with`."""
    return _fields_of(record)


@cache
def required_of(record: Any) -> list[tuple[str, str]]:
    """The key and the attribute of each field that has no default."""
    return [(key, f.declared.name) for key, f in fields_of(record).items() if f.required]


@cache
def _fields_of(record: Any) -> dict[str, Field]:
    declared = sorted(dataclasses.fields(record), key=lambda field: field.name == "state")
    postponed = any(isinstance(f.type, str) or "'" in str(f.type) for f in declared)
    hints = get_type_hints(record, include_extras=True) if postponed else {}
    return {
        f.metadata.get("key", f.name.rstrip("_")): Field(shape_of(hints.get(f.name, f.type)), f)
        for f in declared
    }


def is_record(value: Any) -> bool:
    return hasattr(value, "__dataclass_fields__")


def plain(value: Any, *, brief: bool = False) -> Any:
    """Typed values as dicts and lists. `brief` leaves out defaults, as a person would."""
    if isinstance(value, list):
        return [plain(item, brief=brief) for item in value]
    if isinstance(value, dict):
        return {key: plain(item, brief=brief) for key, item in value.items()}
    if isinstance(value, Words):
        same = value.english == value.portuguese
        return value.english if same else {"en": value.english, "pt": value.portuguese}
    if not is_record(value):
        return value
    data, withheld = {}, vars(value).get(WITHHELD, ())
    for key, field in fields_of(type(value)).items():
        if key in withheld:
            continue
        item = getattr(value, field.declared.name)
        if not brief or field.required or item != field.default():
            data[key] = plain(item, brief=brief)
    short = getattr(value, "SHORT", "")
    return data[short] if brief and list(data) == [short] else data


def texts_in(data: Any) -> list[str]:
    """Every key and text in plain data."""
    if isinstance(data, dict | list):
        parts = [*data, *data.values()] if isinstance(data, dict) else data
        return [text for part in parts for text in texts_in(part)]
    return [data] if isinstance(data, str) else []


def clone(value: T) -> T:
    """A deep copy of typed data, several times quicker than `copy.deepcopy`."""
    kind = type(value)
    copy: Any = value
    if kind is list:
        copy = [item if type(item) in _ATOMS else clone(item) for item in copy]
    elif kind is dict:
        copy = {k: item if type(item) in _ATOMS else clone(item) for k, item in copy.items()}
    elif is_record(value):
        copy = object.__new__(kind)
        copy.__dict__ = clone(value.__dict__)
    return copy  # type: ignore[no-any-return]


_ATOMS = frozenset((str, int, bool, NoneType))


def rename_in(holder: T, new: Callable[[str], str]) -> T:
    """Changes each `Name` in a record, in place."""
    for field in fields_of(type(holder)).values():
        name = field.declared.name
        setattr(holder, name, _renamed(getattr(holder, name), field.shape, new))
    return holder


def _renamed(value: Any, shape: Shape, new: Callable[[str], str]) -> Any:
    if value is None:
        return None
    if NAMES_A_CHARACTER in shape.marks:
        return new(value)
    if shape.kind is list:
        return [_renamed(item, shape.inner[0], new) for item in value]
    if shape.kind is dict:
        keys, items = shape.inner
        return {_renamed(k, keys, new): _renamed(v, items, new) for k, v in value.items()}
    return rename_in(value, new) if is_record(shape.kind) else value
