"""`init` and `validate`."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from rpgtool.campaign import folder, validation
from rpgtool.engine.sitting import Sitting
from rpgtool.errors import Refusal
from rpgtool.kit.commands import Argument, Commands, Option
from rpgtool.locales import _, plural
from rpgtool.model.resolution import Report, Resolution

commands = Commands()


@commands.add("init", _("Make a folder a campaign."), "init my-campaign --samples", chore=True)
def init(
    sitting: Sitting,
    directory: Annotated[
        str | None, Argument("DIR", _("The folder; this one if not given."))
    ] = None,
    samples: Annotated[bool, Option("--samples", _("Start with the sample characters."))] = False,
) -> Report:
    if directory and sitting.request.front == "api":
        raise Refusal(
            "outside-campaign", _("The campaign can't be changed here."), _("Leave it out.")
        )
    root = Path(os.path.abspath(os.path.expanduser(directory or sitting.flags.campaign or ".")))
    files = folder.files_to_start(root, samples=samples)
    if not files:
        raise Refusal(
            "name-in-use",
            _("{folder} is already a campaign.", folder=root),
            _("Use it with -C, or from inside the folder."),
        )
    if not sitting.flags.dry_run:
        with sitting.saving():
            folder.start(root, files)
    resolution = Resolution(
        _("Campaign ready in {folder}", folder=root),
        result={"folder": str(root), "files": list(files)},
        hint=_("In that folder, try: rpgtool create-character"),
    )
    report = sitting.report("init", resolution)
    report.dry_run = sitting.flags.dry_run
    return report


@commands.add(
    "validate",
    _("Check sheets and the campaign's other files."),
    "validate",
    "validate iara",
    chore=True,
)
def validate(
    sitting: Sitting,
    which: Annotated[
        Sequence[str],
        Argument(_("NAMES"), _("Characters or files; all if not given."), offers="character"),
    ] = (),
) -> Report:
    found = validation.check(sitting.open(to_write=True), which)
    warnings = [f"! {note}" for note in found.notes]
    if len(found.problems) == 1:
        found.problems[0].excerpt = "\n".join(filter(None, [found.problems[0].excerpt, *warnings]))
        raise found.problems[0]
    if found.problems:
        raise Refusal(
            "bad-file",
            _("There are {n} problems.", n=len(found.problems)),
            _("Mend each of these:"),
            "\n".join([*(" ".join(str(problem).split()) for problem in found.problems), *warnings]),
        )
    count = len(found.keys)
    title = plural("{n} file checked, and it is fine", "{n} files checked, and all are fine", count)
    if warnings:
        title = plural("{n} file checked, with warnings", "{n} files checked, with warnings", count)
    report = sitting.report("validate", Resolution(title, result={"files": found.keys}))
    report.warnings = found.notes
    return report
