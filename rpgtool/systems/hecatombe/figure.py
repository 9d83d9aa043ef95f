"""The body, drawn facing the reader. Marks say what colours do."""

from rpgtool.kit.views import Block, Gauge, Line, Picture, Span
from rpgtool.kit.words import _
from rpgtool.systems.hecatombe.sheet import Sheet

# A row's label, then what it is made of; a word is a part, and anything else is drawn as it is.
_ROWS = (
    ("", "            ╭──────╮"),
    ("head", "            │", "head", "│"),
    ("", "            ╰─┬──┬─╯"),
    ("neck", "             ", "neck"),
    ("shoulder", "╭", "right-shoulder", "╮─┬────┴──┴────┬─╭", "left-shoulder", "╮"),
    ("arm", "│", "right-arm", "│ │   ", "torso", "   │ │", "left-arm", "│"),
    ("hand", "╰", "right-hand", "╯ ╰────────────╯ ╰", "left-hand", "╯"),
    ("thigh", "        │", "right-thigh", "││", "left-thigh", "│"),
    ("knee", "        (", "right-knee", ")(", "left-knee", ")"),
    ("shin", "        │", "right-shin", "││", "left-shin", "│"),
    ("foot", "      ◀─┴", "right-foot", "╯╰", "left-foot", "┴─▶"),
)


def _part(sheet: Sheet, part: str, full: int) -> Span:
    now = sheet.state.parts[part]
    if part in sheet.state.lost:
        return Span("xxxxxx", "bad")
    return Span(f"{f'{now}/{full}' + '!' * (now < full):^6}", Gauge(part, part, now, full).style)


def figure(sheet: Sheet) -> list[Block]:
    full, label = sheet.fresh().parts, sheet.rules.label
    right, left = str(_("right")), str(_("left"))
    lines = [Line(Span(f"{'':10}{right:<16}{left:>16}", "faint"))]
    for name, *pieces in _ROWS:
        drawn = [_part(sheet, p, full[p]) if p in full else Span(p, "faint") for p in pieces]
        lines.append(Line(Span(f"{label(name)!s:<10}", "faint"), *drawn))
    return [Picture(lines), Line(Span(_("! hurt   0 useless until healed   xxxxxx lost"), "faint"))]
