"""The new bytes of a file, read back before they may replace the old."""

from collections.abc import Callable
from typing import Any

from rpgtool.campaign import disk
from rpgtool.campaign.document import Document
from rpgtool.campaign.emit import Emitter
from rpgtool.campaign.splice import Splicer
from rpgtool.errors import Refusal
from rpgtool.locales import _
from rpgtool.model.rulebook import Rulebook
from rpgtool.schema.diff import differences, value_at
from rpgtool.schema.fields import FORMAT

_PASSES = 4


def rewritten(
    document: Document,
    wanted: dict[str, Any],
    brief: dict[str, Any],
    read: Callable[[Document], dict[str, Any]],
    rules: Rulebook,
    present: dict[str, Any] | None = None,
) -> bytes:
    """Edits a document until `read` finds in it the data that is `wanted`.

    The state goes last, because what it leaves out follows from the rest of the sheet.
    """
    splicer = Splicer(document, rules.means)
    try:
        for _pass in range(_PASSES):
            found = list(differences(present or read(splicer.document), wanted))
            present = None
            if not found:
                disk.check_size(len(splicer.document.raw), document.shown)
                return splicer.document.raw
            lasting = [difference for difference in found if difference[0][0] != "state"]
            for path, before, after in sorted(lasting or found, key=lambda d: d[2] is None):
                emptied = lasting and after in ("", [], {}) and value_at(brief, path) is None
                splicer.apply(path, before, None if emptied else after, brief)
    except Refusal as refusal:
        if refusal.code == "limit":
            raise
    raise Refusal(
        "unwritable",
        _("{file} can't take this change as it is written.", file=document.shown),
        _("Make the change in an editor, or write that part of the file more plainly."),
    )


def new_file(brief: dict[str, Any]) -> bytes:
    return Emitter().file({"format": FORMAT, **brief})
