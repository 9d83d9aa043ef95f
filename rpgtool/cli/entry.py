"""Runs one command line, and sets the exit status."""

from __future__ import annotations

import os
import sys

from rpgtool import __version__
from rpgtool.cli.guard import guarded
from rpgtool.engine import quick
from rpgtool.engine.flags import Flags
from rpgtool.locales import speaking


def run(line: list[str]) -> int:
    flags = Flags()
    try:
        status = guarded(lambda: _command(line, flags), flags)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants. Keep Python from complaining at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _command(line: list[str], flags: Flags) -> int:
    if line[:1] == ["__complete"]:
        from rpgtool.cli import command

        return command.complete(line[1:])
    words = flags.take([word.encode(errors="replace").decode() for word in line])
    if flags.version:
        sys.stdout.write(f"rpgtool {__version__}\n")
        return 0
    dice = quick.read(words, flags)
    if dice is None:
        from rpgtool.cli import command

        return command.run(words, flags)
    if flags.form == "quiet" and not dice.weighed:
        return flags.status(dice.totals(quick.chance_for(flags), sys.stdout.write))
    from rpgtool.render import output

    with speaking(flags.language()):
        report = dice.report(quick.chance_for(flags))
    output.show(report, flags.form)
    return flags.status(report.resolution.success)


def use_utf8_in_pipes() -> None:
    """Windows would use its old code page. PYTHONIOENCODING still has the last word."""
    for stream, codec in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"), (sys.stderr, "utf-8")):
        if hasattr(stream, "reconfigure") and not (
            stream.isatty() or os.getenv("PYTHONIOENCODING")
        ):
            stream.reconfigure(encoding=codec, errors="replace")
