"""A command line that needs the whole engine."""

import sys
from collections.abc import Iterable

from rpgtool.cli.talk import opens, status_of, talk
from rpgtool.engine.engine import Engine
from rpgtool.engine.flags import Flags
from rpgtool.engine.request import Request, Seeds
from rpgtool.model.lines import split
from rpgtool.render import screen


def run(words: list[str], flags: Flags) -> int:
    engine = Engine(_with_progress)
    asks = sys.stdin is not None and sys.stdin.isatty()
    request = Request(words, flags, Seeds.fresh(), asks=asks)
    reply = talk(engine, request)
    if opens(reply) == "shell":
        from rpgtool.cli import shell

        return shell.play(engine, request, reply)
    return status_of(reply)


def complete(line: list[str]) -> int:
    """For `rpgtool __complete WORDS… PARTIAL`: a candidate a line."""
    *words, partial = [" ".join(split(word.replace("\\ ", " ")) or [""]) for word in line or [""]]
    for candidate in Engine().complete(Request(words, Flags(), Seeds(0)), partial):
        screen.write(candidate)
    return 0


def _with_progress(steps: range, what: str) -> Iterable[int]:
    if not sys.stderr.isatty():
        return steps
    from rich.console import Console
    from rich.progress import track

    return track(steps, what, console=Console(stderr=True), transient=True)
