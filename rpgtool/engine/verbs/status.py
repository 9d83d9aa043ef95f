"""`status`, `play`, `screen` and `serve`. A front end keeps them open."""

from typing import Annotated

from rpgtool.engine.request import needs_a_terminal
from rpgtool.engine.sitting import Sitting
from rpgtool.errors import Refusal
from rpgtool.kit import panels
from rpgtool.kit.commands import Commands, Option
from rpgtool.kit.flags import conflicting
from rpgtool.locales import _, joined
from rpgtool.model.resolution import Report, Resolution
from rpgtool.schema.fields import Between

commands = Commands()


@commands.add(
    "status",
    _("Everyone in the scene, on one screen."),
    "status",
    "status --aspects",
    "status --as iara",
    "status --players",
    "status --players --watch",
    chore=True,
    records=False,
)
def status(
    sitting: Sitting,
    watch: Annotated[bool, Option("--watch", _("Stay up to date, until Ctrl-C."))] = False,
    aspects: Annotated[bool, Option("--aspects", _("The party's aspects, to compel."))] = False,
) -> Report:
    sitting.open(to_write=True)
    table = sitting.table()
    resolution = (panels.aspects if aspects else panels.status)(table)
    resolution.opens = "watch" * watch
    table.ruleset = table.conflict.ruleset if table.conflict else None
    return sitting.report("status", resolution, table)


@commands.add("play", _("Open the shell for an evening."), "play", chore=True, records=False)
def play(sitting: Sitting) -> Report:
    if sitting.in_shell:
        raise Refusal("bad-value", _("This is already the shell."), _("Leave it with exit."))
    sitting.open(to_write=True)
    resolution = Resolution(
        joined(
            [
                _("Type commands without “rpgtool”, or just dice. Tab completes; help; exit."),
                _("In a fight: a 4 attacks number 4; d damages, h heals, r rolls, n next, u undo."),
            ],
            "\n",
        )
    )
    resolution.opens = "shell"
    return _opening(sitting, "play", resolution)


def _opening(sitting: Sitting, verb: str, resolution: Resolution) -> Report:
    """Where the campaign left off comes first, for someone who is there to read it."""
    from rpgtool.engine import opening

    report = sitting.report(verb, resolution)
    if sitting.ask.interactive and (left_off := opening.left_off(sitting)):
        report.earlier = [Report(verb, left_off)]
    return report


@commands.add(
    "screen",
    _("The whole table in full screen, with the shell's command line."),
    "screen",
    "screen --players",
    "screen --as iara",
    chore=True,
    records=False,
)
def screen(sitting: Sitting) -> Report:
    if not sitting.ask.interactive or sitting.flags.form != "rich":
        raise needs_a_terminal()
    sitting.open(to_write=True)
    sitting.table()  # to know that there is such a player
    resolution = Resolution(
        _("In a fight: a 4 attacks number 4; d damages, h heals, r rolls, n next, u undo.")
    )
    resolution.opens = "screen"
    return _opening(sitting, "screen", resolution)


@commands.add(
    "serve",
    _("Give each player a page with her sheet and cards, and the table one for a television."),
    "serve",
    "serve --lan",
    "serve --lan --read-only --new-keys",
    chore=True,
)
def serve(
    sitting: Sitting,
    lan: Annotated[bool, Option("--lan", _("Let in phones on this network."))] = False,
    port: Annotated[
        int, Between(0, 65535), Option("--port", _("8420 if not given; 0 picks one."))
    ] = 8420,
    read_only: Annotated[bool, Option("--read-only", _("Turn the players' taps off."))] = False,
    new_keys: Annotated[bool, Option("--new-keys", _("Make new links; the old ones die."))] = False,
) -> Report:
    if sitting.in_shell:
        raise Refusal(
            "no-input", _("serve needs a terminal to itself."), _("Run it in another one.")
        )
    flags = sitting.flags
    for flag in ["--dry-run"] * flags.dry_run + ["--secret"] * flags.secret:
        raise conflicting("serve", flag)
    sitting.snapshot(to_write=True)
    options = {"lan": lan, "port": port, "read_only": read_only, "new_keys": new_keys}
    resolution = Resolution("", result=options)
    resolution.opens = "serve"
    return sitting.report("serve", resolution)
