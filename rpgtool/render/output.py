"""Prints a result or a refusal in the chosen form, importing only that form's renderer."""

from __future__ import annotations

import os
import sys

from rpgtool.errors import Refusal
from rpgtool.render import screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rpgtool.core.resolution import Report


def show(report: Report, form: str) -> None:
    resolution = report.resolution
    if form == "json":
        from rpgtool.render.data import report_json

        sys.stdout.write(report_json(report) + "\n")
        return
    if resolution.verbatim is not None:
        sys.stdout.write(resolution.verbatim + "\n")
        return
    if form == "rich":
        from rpgtool.render import terminal

        terminal.show(report)
        return
    for line in _lines(report, form):
        screen.write(line)
    for warning in report.warnings:
        screen.write(f"! {warning}", sys.stderr)


def _lines(report: Report, form: str) -> list[str]:
    resolution = report.resolution
    if form == "markdown":
        from rpgtool.render import markdown

        return [markdown.document(report)]
    if form == "quiet":
        if resolution.brief is not None:
            return [resolution.brief]
        if resolution.total is not None:
            return [str(resolution.total)]
        return [resolution.outcome.id] if resolution.outcome else []
    from rpgtool.render import plain

    if resolution.view and not resolution.steps and not report.changes:
        from rpgtool.render import cells

        return [plain.line(report), *(line for b in resolution.view for line in cells.lines(b))]
    return [plain.line(report)]


def refuse(refusal: Refusal, form: str) -> None:
    if form == "json":
        from rpgtool.render.data import refusal_json

        sys.stdout.write(refusal_json(refusal) + "\n")
    text = screen.safe("rpgtool: " + " ".join(str(refusal).split()), sys.stderr)
    if sys.stderr.isatty():
        from shutil import get_terminal_size
        from textwrap import fill

        width = get_terminal_size().columns - 1
        text = fill(text, width, subsequent_indent="  ", break_on_hyphens=False)
        if not os.environ.get("NO_COLOR") and os.name != "nt":
            text = text.replace("rpgtool:", "\x1b[1;31mrpgtool:\x1b[0m", 1)
    sys.stderr.write(text + "\n")
    for line in refusal.excerpt.splitlines():
        screen.write(f"  {line}", sys.stderr)
