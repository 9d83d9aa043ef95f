"""Whatever stops a command ends as a message and an exit status, never a traceback."""

from __future__ import annotations

import os

from rpgtool.engine.flags import Flags
from rpgtool.errors import Refusal, system_refusal
from rpgtool.locales import _, speaking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

INTERRUPTED = 130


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
        refusal = system_refusal(error)
    except Exception as error:
        if os.environ.get("RPGTOOL_DEBUG"):
            raise
        refusal = Refusal(
            "bug",
            _("Something went wrong inside rpgtool: {why}", why=repr(error)),
            _("Check the campaign with validate. RPGTOOL_DEBUG=1 shows what to report."),
        )
    from rpgtool.render import output

    with speaking(flags.language()):
        output.refuse(refusal, flags.form)
    return refusal.status
