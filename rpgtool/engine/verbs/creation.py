"""`create-character`."""

from rpgtool.kit.commands import Commands
from rpgtool.kit.creation import HELP, New, create
from rpgtool.kit.table import Table
from rpgtool.model.resolution import Resolution

commands = Commands()


@commands.add(
    "create-character",
    HELP,
    "create-character xr3",
    "create-character xr3 Nina --random",
    "create-character xr3 --random --npc --count 3",
    prepares=True,
)
def create_character(table: Table, new: New) -> Resolution:
    return create(table, new, table.game.create)
