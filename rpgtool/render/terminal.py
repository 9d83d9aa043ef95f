"""A result as a rich table, the default. Users' text is only ever `Text`, never markup."""

import sys
from collections.abc import Iterator, Sequence

from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from rpgtool.core.resolution import Change, Report
from rpgtool.core.steps import Step
from rpgtool.core.view import Block, Cell, Grid, Heading, Line, Picture, Span
from rpgtool.locales import _
from rpgtool.render import cells, formula, screen

WIDEST = 80
STYLES = {
    "": "",
    "strong": "bold",
    "faint": "dim",
    "good": "green",
    "hurt": "yellow",
    "bad": "bold red",
    "accent": "bold cyan",
    "red-card": "bold red",
    "black-card": "bold",
}
Row = tuple[Text, str]  # what a value is, and the value


def console() -> Console:
    made = Console(file=sys.stdout, markup=False, emoji=False, highlight=False)
    made.width = min(made.width, WIDEST)
    return made


def show(report: Report) -> None:
    sys.stdout.write(drawn(report))


def drawn(report: Report) -> str:
    out = console()
    out.width = max(out.width - 2, 1)  # a margin each side; rich's Padding would draw all twice
    with out.capture() as captured:
        out.print(layout(report, out.width))
    return "".join(f" {line}".rstrip() + "\n" for line in captured.get().splitlines())


def print_lines(lines: Sequence[Line]) -> None:
    for line in lines:
        console().print(_cell(line), soft_wrap=True)


def layout(report: Report, width: int) -> RenderableType:
    resolution = report.resolution
    rule = _text("─" * width, "dim")
    body = [_math(resolution.steps)] if resolution.steps else []
    if not resolution.steps and "totals" in resolution.result:
        body.append(_text(" ".join(map(str, resolution.result["totals"]))))
    sections = [body, list(_blocks(resolution.view)), list(_verdict(report))]
    parts: list[RenderableType] = [_title(report)]
    for section in filter(None, sections):
        parts += [rule, *section]
    return Group(*parts, *_footnotes(report))


def _text(text: object, style: str = "") -> Text:
    return Text(screen.safe(str(text)), style)


def _cell(cell: Cell) -> Text:
    return Text.assemble(*(_text(span.text, STYLES[span.style]) for span in cells.spans(cell)))


def _grid(columns: int) -> Table:
    grid = Table.grid(padding=(0, 2))
    for _column in range(columns):
        grid.add_column(overflow="fold")
    return grid


def _title(report: Report) -> Table:
    grid = _grid(2)
    grid.expand = True
    grid.columns[1].justify, grid.columns[1].no_wrap = "right", True
    tags = [str(tag) for tag in (_("secret") if report.secret else "", report.game_title) if tag]
    grid.add_row(_text(report.resolution.title, "bold"), _text(" · ".join(tags), "dim"))
    return grid


def _math(steps: list[Step]) -> RenderableType:
    grid = _grid(4)
    for column in grid.columns[2:]:
        column.justify = "right"
        column.no_wrap = all(abs(step.value) < 10**9 for step in steps)
    digits = max(len(formula.number(step.value)) for step in steps)
    for index, step in enumerate(steps):
        rows = _rows(step, steps[:index]) if step.parts else [(_dice(step), "")]
        for number, (what, value) in enumerate(rows, 1):
            closes = number == len(rows) and step.op != "remark"
            grid.add_row(
                _text(formula.label(step) if number == 1 else "", "bold"),
                what,
                _text(value),
                _text(f"= {formula.number(step.value):>{digits}}" if closes else "", "bold"),
            )
    return grid


def _rows(step: Step, earlier: list[Step]) -> list[Row]:
    if step.op == "sum":
        first = next((part for part in step.parts if part.op != "remark"), None)
        rows = [row for part in step.parts for row in _part(part, earlier, part is not first)]
        return [(rows[0][0], "")] if len(rows) == 1 else rows
    fresh = [part for part in step.parts if not any(part is other for other in earlier)]
    listed = fresh if any(part.parts or part.dice for part in fresh) else []
    rows = [row for part in listed for row in _part(part, earlier, False)]
    terms = [formula.inline(part, earlier + listed) for part in step.parts]
    return [*rows, (_text(formula.combine(step, terms)), "")]


def _part(step: Step, earlier: list[Step], signed: bool) -> list[Row]:
    value = "" if step.op == "remark" else formula.number(step.value, signed=signed)
    what = _text(formula.label(step), "" if step.kept else "dim strike")
    if any(step is other for other in earlier):
        return [(what, value)]
    rows = [(Text("  ").join([what, _dice(step)]) if step.dice else what, value)]
    for inner, amount in _rows(step, earlier) if step.parts else ():
        rows.append(
            (Text.assemble("  ", inner, _text(f" = {amount}" if amount else ""), style="dim"), "")
        )
    return rows


def _dice(step: Step) -> Text:
    if not step.dice:
        return Text()
    faces = [
        _text(formula.die(die), "bold cyan" if die.kept else "dim strike")
        for die in step.dice[: formula.MOST_DICE_SHOWN]
    ]
    return Text.assemble("[", Text(" ").join(faces), _text(formula.more_dice(step)), "]")


def _blocks(blocks: Sequence[Block]) -> Iterator[RenderableType]:
    started = False
    for block in blocks:
        if isinstance(block, Grid):
            if not block.rows:
                continue
            yield _table(block)
        elif isinstance(block, Picture):
            drawing = Text("\n").join(map(_cell, block.lines))
            drawing.no_wrap, drawing.overflow = True, "crop"
            yield drawing
        elif isinstance(block, Heading):
            yield _text(("\n" if started else "") + str(block.text), STYLES["accent"])
        else:
            yield _cell(block)
        started = True


def _table(block: Grid) -> Table:
    rows = [[Span(title, "faint") for title in block.header]] if block.header else []
    texts = [[_cell(cell) for cell in row] for row in (*rows, *block.rows)]
    size = max(map(len, texts))
    used = [n for n in range(size) if any(n < len(row) and row[n].plain for row in texts)]
    grid = _grid(len(used))
    for row in texts:
        grid.add_row(*(row[n] if n < len(row) else "" for n in used))
    return grid


def _verdict(report: Report) -> Iterator[RenderableType]:
    resolution = report.resolution
    if outcome := resolution.outcome:
        colour = {True: "green", False: "red", None: "yellow"}[outcome.success]
        word = _text(str(outcome.label).upper(), f"bold {colour}")
        yield Text("  ").join([word, _text(resolution.verdict)])
    elif resolution.verdict:
        yield _text(resolution.verdict, "bold")
    shown = [change for change in report.changes if change.shown]
    widest = max((_cell(_arrow(change)).cell_len for change in shown if change.gauge), default=0)
    if shown:
        yield _table(Grid([_change(change, widest) for change in shown]))
    yield from map(_text, report.events)


def _arrow(change: Change) -> Line:
    assert change.shown
    return Line(change.shown[0], " → ", Span(change.shown[1], "strong"))


def _change(change: Change, widest: int) -> list[Cell]:
    """Bars line up with each other, however long the changes that have none."""
    arrow = _arrow(change)
    if change.gauge:
        arrow.spans += [Span(" " * (widest - _cell(arrow).cell_len + 2)), *cells.bar(change.gauge)]
    return [Span(change.character, "strong"), change.label, arrow]


def _footnotes(report: Report) -> Iterator[Text]:
    for warning in report.warnings:
        yield _text(f"! {warning}", "yellow")
    if report.dry_run:
        yield _text(_("dry run: nothing was written"), "yellow")
    elif report.resolution.hint:
        yield _text(report.resolution.hint, "cyan")
    marks = formula.sources(report.resolution.steps)
    if marks:
        notes = (f"{formula.MARKS.get(mark, '†')} {formula.legend(mark)}" for mark in marks)
        yield _text("   ".join(notes), "dim")
