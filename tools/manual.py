"""Writes the pages of the manual that come from the program, and the README's picture.

Run `python -m tools.manual` after changing a command, a table or a ruleset's reference.
"""

import io
import re
from pathlib import Path

from rich.console import Console
from rich.text import Text

from rpgtool import bundled, systems
from rpgtool.campaign import folder, house
from rpgtool.engine import catalog, helping, reference
from rpgtool.engine.engine import Engine
from rpgtool.engine.flags import Flags
from rpgtool.engine.request import Request, Seeds
from rpgtool.kit.commands import Command
from rpgtool.locales import Words
from rpgtool.model.rulebook import Rulebook
from rpgtool.render import terminal

DOCS = Path(__file__).resolve().parent.parent / "docs"
NOTICE = "<!-- Written by tools/manual.py, from the program and its rulesets. -->"
SHOWN_SHEETS = {
    "xr3": "iara",
    "fate": "barao",
    "terc": "lis",
    "dust-devils": "severino",
    "hecatombe": "kaya",
}
PICTURED = "attack iara ogro --effort --dice 6,2"
LONGEST_VALUE = 420


def game(ruleset):
    kind = systems.load(ruleset)
    return kind(Rulebook(house.game_data(kind)))


def table(header, rows):
    lines = [
        header,
        ["---"] * len(header),
        *([str(cell).replace("|", "\\|") for cell in row] for row in rows),
    ]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def entry(command: Command, ruleset=None, rules=None):
    parts = [f"### `{helping.usage(command, ruleset)}`", str(command.help)]
    options = [
        [f"`{helping.spelling(p)}`", helping.explanation(p, rules)] for p in command.parameters
    ]
    parts += [table(["Argument", "Meaning"], options)] if options else []
    return "\n\n".join(
        [*parts, "```sh\n" + "\n".join(f"rpgtool {line}" for line in command.examples) + "\n```"]
    )


def commands_page():
    aliases = ", ".join(f"`{alias}` ({verb})" for verb, alias in catalog.PORTUGUESE.items())
    parts = [
        "# Command reference",
        "The five verbs take the options of the game of the first character named.",
        f"In Portuguese: {aliases}.",
        "## Flags, anywhere on the line",
        table(["Flag", "Meaning"], [[f"`{flag}`", text] for flag, text in helping.SHARED]),
        "## Every game",
        *(entry(command) for verb in catalog.VERBS for command in catalog.family(verb).values()),
    ]
    for played in map(game, systems.built_in()):
        parts += [
            f"## {played.rules.title}",
            *(entry(c, played.id, played.rules) for c in played.commands().values()),
        ]
    return parts


def game_page(ruleset):
    played = game(ruleset)
    rules, about = played.rules, house.reference(played)
    sheet = (bundled.SAMPLES / ruleset / f"{SHOWN_SHEETS[ruleset]}.yaml").read_text(
        encoding="utf-8"
    )
    scene = "\n".join(
        f"# {Words.of(beat['say'])}\n$ rpgtool {Words.of(beat['run'])}" for beat in about["demo"]
    )
    own = ", ".join(f"`{name}`" for name in played.commands())
    parts = [
        f"# {rules.title}",
        str(Words.of(about["credits"])),
        f"Its [commands](../commands.md), after `rpgtool {ruleset}`: {own}. "
        "Any table or ruling below can be "
        f"[overridden](../house-rules.md); `rpgtool rules {ruleset}` shows those in force.",
        f"## A sheet\n\n```yaml\n{sheet}```",
        f"## A scene\n\n`rpgtool demo {ruleset}` plays this one.\n\n```console\n{scene}\n```",
    ]
    for topic in reference.topics(rules, about).values():
        parts += [f"## {Words.of(topic['title'])}", str(Words.of(topic)) if "en" in topic else ""]
        rows = []
        for row in reference.rows_of(rules, topic):
            value = str(reference.describe(rules, about, row))
            rows.append(
                [
                    f"`{'.'.join(row.path)}`",
                    value if len(value) < LONGEST_VALUE else f"a list of {len(row.value)}",
                    reference.source_label(row.source),
                ]
            )
        parts += [table(["Table", "Value", "Source"], rows)] if rows else []
    return parts


def pages() -> dict[Path, str]:
    found = {DOCS / "commands.md": commands_page()}
    found |= {
        DOCS / "games" / f"{ruleset}.md": game_page(ruleset) for ruleset in systems.built_in()
    }
    return {
        path: "\n\n".join(filter(None, [NOTICE, *parts])) + "\n" for path, parts in found.items()
    }


def picture() -> str:
    """The real output of one command, on the samples."""
    console = Console(file=io.StringIO(), record=True, width=64, force_terminal=True)
    console.print(Text(f"$ rpgtool {PICTURED}", "bold cyan"))
    with folder.throwaway() as campaign:
        words = [*PICTURED.split(), "-C", campaign, "--lang", "en"]
        terminal.show(Engine().run(Request(words, Flags(), Seeds(0))).said, console)
    return re.sub(
        r"@font-face \{.*?\}", "", console.export_svg(title="rpgtool", unique_id="t"), flags=re.S
    )


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
    (DOCS / "attack.svg").write_text(picture(), encoding="utf-8")
