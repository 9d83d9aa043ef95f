"""A result as JSON. These keys are a contract with scripts."""

from __future__ import annotations

import json
import re

from rpgtool.core.resolution import Report
from rpgtool.core.steps import Step
from rpgtool.errors import Refusal
from rpgtool.render import screen

FORMAT = 1


def report_json(report: Report) -> str:
    resolution = report.resolution
    return dumps(
        {
            "format": FORMAT,
            "command": report.command,
            "ruleset": report.ruleset,
            "outcome": resolution.outcome.id if resolution.outcome else None,
            "success": resolution.success,
            "total": resolution.total,
            "dice": report.dice,
            "cards": report.cards,
            "steps": [_step(step) for step in resolution.steps],
            "changes": [
                {"character": c.character, "field": c.field, "before": c.before, "after": c.after}
                for c in report.changes
            ],
            "warnings": [str(warning) for warning in report.warnings],
            "result": resolution.result,
        }
    )


def refusal_json(refusal: Refusal) -> str:
    error = {"code": refusal.code, "message": str(refusal.message), "hint": str(refusal.hint)}
    return dumps({"format": FORMAT, "error": error})


def dumps(data: object, indent: int | None = None) -> str:
    text = json.dumps(data, ensure_ascii=not screen.speaks_unicode(), default=float, indent=indent)
    if text.isascii():
        return text.replace("\x7f", "\\u007f")
    # json leaves these as they are, and a terminal would obey them or choke.
    unsafe = "[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
    return re.sub(unsafe, lambda found: f"\\u{ord(found[0]):04x}", text)


def _step(step: Step) -> dict[str, object]:
    data: dict[str, object] = {"key": step.key, "label": str(step.label), "value": step.value}
    if step.op:
        data["op"] = step.op
    if step.parts:
        data["parts"] = [_step(part) for part in step.parts]
    if step.faces:
        data["faces"] = list(step.faces)
    if any(not die.kept or not die.story.isdigit() for die in step.dice):
        data["dice"] = [{"value": d.value, "kept": d.kept, "shown": d.story} for d in step.dice]
    if not step.kept:
        data["kept"] = False
    if step.source:
        data["source"] = step.source
    return data
