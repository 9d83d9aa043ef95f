"""`demo`: a short scene in a throwaway campaign."""

import shlex
import sys
import tempfile
from pathlib import Path
from typing import Annotated

from rpgtool import systems
from rpgtool.campaign import folder, house
from rpgtool.cli import app
from rpgtool.cli.session import Session
from rpgtool.core.commands import Argument, Commands
from rpgtool.core.resolution import Resolution
from rpgtool.core.view import Line, Span
from rpgtool.errors import Refusal
from rpgtool.locales import Words, _, language
from rpgtool.render import screen

commands = Commands()


@commands.add("demo", _("Play a short scene, touching none of your files."), "demo", "demo fate")
def demo(
    session: Session,
    game: Annotated[str | None, Argument(_("GAME"), _("The game."), offers="game")] = None,
) -> int | Resolution:
    ruleset = systems.identify(game or session.ruleset or systems.built_in()[0])
    flags = session.flags
    flags.lang, flags.no_input, flags.dry_run = language(), True, False
    flags.seed = flags.seed or "1"
    as_json = flags.form == "json"
    with tempfile.TemporaryDirectory(prefix="rpgtool-demo-") as scratch:
        flags.campaign = str(Path(scratch) / "campaign")
        folder.make_with_samples(Path(flags.campaign))
        played = session.peek().library.game(ruleset)
        script = [
            (Words.of(beat["say"]), str(Words.of(beat["run"])))
            for beat in house.reference(played).get("demo", ())
        ]
        if not script:
            raise Refusal(
                "no-such-rule",
                _("{game} has no demo.", game=played.rules.title),
                _("Try: rpgtool demo"),
            )
        if as_json:
            return Resolution("", result={"commands": [line for _told, line in script]})
        for told, line in script:
            _caption(told, line, flags.form)
            status, _child = app.execute_within(session, shlex.split(line), guided=True)
            if status:
                return status
    others = [other for other in systems.built_in() if other != ruleset]
    more = _("Now try it yourself, or rpgtool demo with: {games}", games=others)
    screen.write("")
    return Resolution(_("That was a throwaway campaign."), hint=more)


def _caption(told: Words, line: str, form: str) -> None:
    if form != "rich":
        screen.write(f"\n# {told}\n$ rpgtool {line}")
        return
    from rpgtool.render import terminal

    sys.stdout.write("\n")
    terminal.print_lines(
        [Line(Span(f"# {told}", "faint")), Line(Span(f"$ rpgtool {line}", "accent"))]
    )
