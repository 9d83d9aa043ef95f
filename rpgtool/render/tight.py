"""A result in as few rows as hold all its math: for the screen, and for the shell's turns."""

from collections.abc import Callable, Iterator, Sequence

from rich.text import Text

from rpgtool.locales import _
from rpgtool.model.resolution import Report
from rpgtool.model.steps import Step
from rpgtool.model.view import Block, Cell, Line, Span, Style
from rpgtool.render import formula
from rpgtool.render.pen import Pen, Rows

_VERDICTS: dict[bool | None, Style] = {True: "good", False: "bad", None: "hurt"}


def result(report: Report, pen: Pen, blocks: Callable[[Sequence[Block]], Rows]) -> Rows:
    resolution = report.resolution
    steps = [] if resolution.parts else resolution.steps
    rows = _title(report, steps, pen) + _math(steps, pen)
    if not steps and "totals" in resolution.result:
        rows += pen.wrap(pen.text(" ".join(map(str, resolution.result["totals"]))))
    rows += blocks(resolution.view)
    said: list[Cell | Text] = [_verdict(report, pen), *_changes(report), *report.events]
    return rows + pen.flow(said) + _warnings(report, pen)


def terse(report: Report, pen: Pen) -> Rows:
    """In the shell, whose bar has the rest of the scene."""
    return (_order if report.resolution.steps else _turn)(report, pen) + _warnings(report, pen)


def _turn(report: Report, pen: Pen) -> Rows:
    """Three rows at most: whose turn it is, what time did, and who is next."""
    how, then = (block for block in report.resolution.view if isinstance(block, Line))
    title = pen.text(Span(report.resolution.title, "strong"), *_secrecy(report), "  ", how)
    happened = pen.flow([*report.events, *_changes(report)], most=2)
    return [pen.cut(title), *happened, pen.cut(pen.text(then))][:3]


def _order(report: Report, pen: Pen) -> Rows:
    """A row for each fighter, with the number to type and the initiative just rolled."""
    resolution = report.resolution
    numbers, rolled = resolution.result["numbers"], {str(s.label): s for s in resolution.steps}
    heads: list[list[Cell]] = [
        [
            Span("▶" if name == resolution.result["turn"] else " ", "accent"),
            Span(f"{numbers[name]:>{len(str(len(numbers)))}}", "faint"),
            Span(name, "strong"),
            Span(f"{formula.number(rolled[name].value):>3}", "strong") if name in rolled else "",
        ]
        for name in resolution.result["order"]
    ]
    rows = pen.columns(heads, " ")
    for n, name in enumerate(resolution.result["order"]):
        if step := rolled.pop(name, None):
            ways = [pen.text(rows[n], " = ", how) for how in _ways(step) if how]
            rows[n] = next((way for way in ways if way.cell_len <= pen.width), rows[n])
    told = pen.flow([*report.events, *_changes(report)])
    hint = pen.wrap(pen.text(Span(resolution.hint, "accent"))) if resolution.hint else []
    return [
        *_math(list(rolled.values()), pen),
        *rows,
        *told,
        *_title(report, resolution.steps, pen),
        *hint,
    ]


def _title(report: Report, steps: list[Step], pen: Pen) -> Rows:
    marks = (f"{formula.MARKS.get(m, '†')} {formula.legend(m)}" for m in formula.sources(steps))
    title = pen.text(Span(report.resolution.title, "strong"), *_secrecy(report))
    notes = pen.text(Span("  ".join(marks), "faint"))
    fits = title.cell_len + notes.cell_len < pen.width
    return [pen.ends(title, notes)] if fits else pen.wrap(pen.text(title, "  ", notes))


def _ways(step: Step) -> Iterator[str]:
    """Its math, ever shorter: whole; without the faces; and without the names."""
    yield formula.how(step, [])
    if step.parts and all(part.op != "remark" for part in step.parts):
        values = [formula.number(part.value) for part in step.parts]
        named = zip(values, map(formula.label, step.parts), strict=True)
        yield formula.combine(step, [f"{value} ({label})" for value, label in named])
        yield formula.combine(step, values)


def _secrecy(report: Report) -> list[Cell]:
    return ["  ", Span(_("secret"), "accent")] * report.secret


def _math(steps: list[Step], pen: Pen) -> Rows:
    labels = [pen.text(" ", Span(formula.label(step), "strong")) for step in steps]
    values = ["" if step.op == "remark" else formula.number(step.value) for step in steps]
    widest = max((label.cell_len for label in labels), default=0)
    digits = max(map(len, values), default=0)
    rows: Rows = []
    for index, (step, label, value) in enumerate(zip(steps, labels, values, strict=True)):
        how = formula.how(step, steps[:index])
        head = pen.text(pen.cut(label, widest, pad=True), Span(f" {value:>{digits}}", "strong"))
        if 2 * head.cell_len < pen.width - 6:
            rows += pen.wrap(pen.text(how), pen.text(head, " = " * bool(how)))
        else:
            rows += pen.wrap(pen.text(label, Span(f" {value}", "strong"), f" = {how}" * bool(how)))
    return rows


def _verdict(report: Report, pen: Pen) -> Text:
    outcome, why = report.resolution.outcome, report.resolution.verdict
    if outcome is None:
        return pen.text(Span(why, "strong"))
    word = pen.text(Span(str(outcome.label).upper(), _VERDICTS[outcome.success]))
    word.stylize("bold")
    return pen.text(word, *(["  ", why] if why else []))


def _changes(report: Report) -> list[Line]:
    """Who fell comes first, in case there is no room for all."""
    shown = [change for change in report.changes if change.shown]
    fallen = {change.character for change in shown if change.field == "state.status"}
    lines, last = [], ""
    for change in sorted(shown, key=lambda change: change.character not in fallen):
        assert change.shown
        who = [Span(f"{change.character} ", "strong")] * (change.character != last)
        before, after = change.shown
        lines.append(Line(*who, change.label, " ", before, " → ", Span(after, "strong")))
        last = change.character
    return lines


def _warnings(report: Report, pen: Pen) -> Rows:
    said = [f"! {warning}" for warning in report.warnings]
    said += [str(_("dry run: nothing was written"))] * report.dry_run
    return [row for text in said for row in pen.wrap(pen.text(Span(text, "hurt")))]
