"""`table`."""

from typing import Annotated

from rpgtool.kit import random_tables
from rpgtool.kit.commands import NAME, Argument, Commands, Option
from rpgtool.kit.flags import no_effect
from rpgtool.kit.table import Table
from rpgtool.locales import _
from rpgtool.model.resolution import Resolution
from rpgtool.model.steps import Step
from rpgtool.model.view import Line
from rpgtool.schema.fields import Between

commands = Commands()


@commands.add(
    "table", _("Draw from one of the campaign's random tables."), "table", "table weather --times 3"
)
def draw(
    table: Table,
    name: Annotated[
        str | None, Argument(NAME, _("A file, or a name in tables/."), offers="tables/")
    ] = None,
    times: Annotated[int, Between(1, 100), Option("--times", _("Roll this many times."))] = 1,
) -> Resolution:
    library = table.library
    if name is None:
        if times > 1:
            table.warn(no_effect("--times", _("nothing is rolled")))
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
