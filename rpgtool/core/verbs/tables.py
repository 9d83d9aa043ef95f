"""`table`."""

from typing import Annotated

from rpgtool.core import random_tables
from rpgtool.core.commands import NAME, Argument, Commands, Option
from rpgtool.core.fields import Between
from rpgtool.core.resolution import Resolution
from rpgtool.core.steps import Step
from rpgtool.core.table import Table
from rpgtool.core.view import Line
from rpgtool.locales import _

commands = Commands()


@commands.add(
    "table", _("Draw from one of the campaign's random tables."), "table", "table weather --times 3"
)
def draw(
    table: Table,
    name: Annotated[
        str | None, Argument(NAME, _("A file, or a name in tables/."), offers="tables/")
    ] = None,
    times: Annotated[int, Between(1, 100), Option("--times", _("Roll this many times."), "N")] = 1,
) -> Resolution:
    library = table.library
    if name is None:
        known = library.documents(random_tables.FOLDER, None)
        listing = Resolution(
            _("Random tables"),
            result={"tables": known},
            view=[Line(one) for one in known],
            hint=_("Each is a file in tables/."),
        )
        listing.only_looks = True
        return listing
    name, steps = library.reference(random_tables.FOLDER, name, None), list[Step]()
    random_tables.check_calls(library, name)
    texts = [random_tables.draw(table, name, steps) for _time in range(times)]
    resolution = Resolution("; ".join(texts), steps, result={"texts": texts})
    resolution.brief = "\n".join(texts)
    return resolution
