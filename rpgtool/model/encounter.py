"""A conflict prepared beforehand: `encounters/NAME.yaml`."""

from dataclasses import field

from rpgtool.locales import Words
from rpgtool.schema.fields import Format
from rpgtool.schema.records import record


@record
class Encounter:
    format: Format = 1
    name: Words | None = None
    notes: list[Words] = field(default_factory=list)  # the GM's
    cast: list[str] = field(default_factory=list)  # as `conflict` takes them
    hidden: list[str] = field(default_factory=list)
    setup: list[str] = field(default_factory=list)  # commands
