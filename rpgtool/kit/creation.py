"""Making characters, by the wizard or by chance."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from rpgtool.errors import Refusal
from rpgtool.kit import editing, panels
from rpgtool.kit.commands import NAME, Argument, Option
from rpgtool.kit.table import Table
from rpgtool.locales import _, plural
from rpgtool.model.asking import Asker
from rpgtool.model.resolution import Resolution
from rpgtool.model.sheet import sheet_data
from rpgtool.model.steps import Step
from rpgtool.schema.fields import Between

HELP = _("Make a character: with a wizard, or at once with --random.")


@dataclass
class New:
    name: Annotated[str | None, Argument(NAME, _("The new character's name."))] = None
    random: Annotated[bool, Option("--random", _("Ask nothing: draw every choice."))] = False
    npc: Annotated[bool, Option("--npc", _("One of the GM's characters."))] = False
    count: Annotated[int, Between(1, 100), Option("--count", _("Make this many."))] = 1
    settings: Annotated[
        Sequence[str],
        Option("--set", _("Your own answer to any question, as player=Ana."), _("PATH=VALUE")),
    ] = ()


def create(
    table: Table, new: New, make: Callable[[Table, Asker], tuple[dict[str, Any], list[Step]]]
) -> Resolution:
    if not new.random and not table.ask.interactive:
        raise Refusal(
            "no-input", _("The wizard needs a terminal."), _("Add --random, and --set if you wish.")
        )
    ask = Asker() if new.random else table.ask
    sheets, steps = [], list[Step]()
    for _number in range(new.count):
        who = {"name": _name(table, new, ask), "npc": new.npc}
        who["player"] = "" if new.npc else ask.text(_("Player"))
        data, steps = make(table, ask)
        sheet = editing.checked(table.game, {**who, **data})
        for setting in new.settings:
            path, equals, value = setting.partition("=")
            if not equals:
                raise Refusal(
                    "bad-value", _("--set needs a value."), _("Write it like player=Ana.")
                )
            editing.edit(table, sheet, path, value, maximum=True)
        table.cast.add(sheet)
        sheets.append(sheet)
    made = [sheet.name for sheet in sheets]
    if len(sheets) > 1:
        title = plural("{n} new character", "{n} new characters", len(sheets))
        return Resolution(title, result={"names": made}, view=[panels.roster(table, made)])
    result = {**sheet_data(sheets[0]), "names": made}
    title = _("New character: {name}", name=made[0])
    return Resolution(title, steps, result=result, view=panels.sheet_view(table, sheets[0]))


def _name(table: Table, new: New, ask: Asker) -> str:
    if new.name is None:
        return ask.text(_("Name"), _drawn_name(table), table.cast.check_name)
    name = table.cast.numbered(new.name.strip()) if new.count > 1 else new.name.strip()
    table.cast.check_name(name)
    return name


def _drawn_name(table: Table) -> str:
    first = table.chance.pick(table.rules.words("names", "first"))
    name = f"{first} {table.chance.pick(table.rules.words('names', 'last'))}".strip()
    return name if table.cast.is_free(name) else table.cast.numbered(name)
