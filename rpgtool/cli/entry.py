"""Runs one command line. This is the one place that catches errors and sets the exit status."""

from __future__ import annotations

import os
import sys

from rpgtool import __version__
from rpgtool.cli import quick
from rpgtool.cli.flags import Flags
from rpgtool.errors import Refusal
from rpgtool.locales import _
from rpgtool.render import output

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

INTERRUPTED = 130


def run(line: list[str]) -> int:
    flags = Flags()

    def command() -> int:
        flags.choose_language()
        if line[:1] == ["__complete"]:
            from rpgtool.cli import completing

            return completing.answer(line[1:])
        words = flags.take([word.encode(errors="replace").decode() for word in line])
        flags.choose_language()
        if flags.version:
            return show_version()
        status = quick.answer(words, flags)
        if status is None:
            from rpgtool.cli import app, session

            status = app.execute(session.Session(flags), words)
        return status

    try:
        status = guarded(command, flags)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants. Keep Python from complaining at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def show_version() -> int:
    sys.stdout.write(f"rpgtool {__version__}\n")
    return 0


def guarded(command: Callable[[], int], flags: Flags) -> int:
    try:
        return command()
    except Refusal as error:
        refusal = error
    except KeyboardInterrupt:
        refusal = Refusal("interrupted", _("Stopped."))
        refusal.status = INTERRUPTED
    except BrokenPipeError:
        raise
    except OSError as error:
        refusal = Refusal(
            "system",
            _("The system refused: {why}", why=error),
            _("Free some space, or check the folder's permissions, and try again."),
        )
    except Exception as error:
        if os.environ.get("RPGTOOL_DEBUG"):
            raise
        refusal = Refusal(
            "bug",
            _("Something went wrong inside rpgtool: {why}", why=repr(error)),
            _("Check the campaign with validate. RPGTOOL_DEBUG=1 shows what to report."),
        )
    output.refuse(refusal, flags.form)
    return refusal.status
