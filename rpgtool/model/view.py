"""Things to show, in no particular medium. Styles say what text means, not how it looks."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from rpgtool.locales import Text

Style = Literal["", "strong", "faint", "good", "hurt", "bad", "accent", "red-card", "black-card"]


class Span(NamedTuple):
    text: Text
    style: Style = ""


class Gauge(NamedTuple):
    """A value with a maximum, drawn as a bar, or as boxes when `marked` lists those filled."""

    field: str
    label: Text
    value: int
    maximum: int
    marked: Sequence[int] | None = None

    @property
    def style(self) -> Style:
        if self.value >= self.maximum:
            return "good"
        return "bad" if 3 * self.value <= self.maximum else "hurt"


class Line:
    def __init__(self, *parts: Text | Span) -> None:
        self.spans = [part if isinstance(part, Span) else Span(part) for part in parts]


Cell = Text | Span | Line | Gauge


class Heading(NamedTuple):
    text: Text


class Grid(NamedTuple):
    rows: Sequence[Sequence[Cell]]
    header: Sequence[Text] = ()


class Picture(NamedTuple):
    """Lines that must not be wrapped or re-spaced."""

    lines: Sequence[Line]


Block = Line | Heading | Grid | Picture


class Panel(NamedTuple):
    """A game's part of the scene: to look at, and the same facts for scripts."""

    blocks: Sequence[Block] = ()
    facts: Mapping[str, Any] = {}
    hint: Text = ""


def facts(*pairs: tuple[Text, Cell | None]) -> Grid:
    """Labelled values, leaving out the empty ones."""
    return Grid([[Span(label, "faint"), value] for label, value in pairs if value])


def section(title: Text, rows: Sequence[Sequence[Cell]]) -> list[Block]:
    return [Heading(title), Grid(rows)] if rows else []
