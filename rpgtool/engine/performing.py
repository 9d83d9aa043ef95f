"""Carries a call out: with menus for what it lacks, and read another way if it is refused."""

from rpgtool.engine import parsing, runner
from rpgtool.engine.finding import Call
from rpgtool.engine.sitting import Sitting
from rpgtool.errors import Missing, Refusal
from rpgtool.locales import joined
from rpgtool.model.resolution import Report


def perform(sitting: Sitting, call: Call) -> Report:
    runner.check_allowed(sitting, call)
    warned = len(sitting.warnings)
    try:
        return _carry_out(sitting, call)
    except Refusal as refusal:
        from rpgtool.engine import flagless

        call, read_as = flagless.reread(sitting, call, refusal)
    del sitting.warnings[warned:]
    report = _carry_out(sitting, call)
    if read_as:  # only on the screen: the players' log mustn't get a difficulty from it
        report.resolution.title = joined([report.resolution.title, " (", read_as, ")"], "")
    return report


def _carry_out(sitting: Sitting, call: Call) -> Report:
    if not sitting.ask.interactive or sitting.request.guide:
        _check_nothing_lacks(call)
        return runner.perform(sitting, call.command, call.action())
    from rpgtool.engine import menus

    call = menus.complete(sitting, call)
    while True:
        try:
            return runner.perform(sitting, call.command, call.action())
        except Missing as missing:
            call = menus.supply(sitting, call, missing)


def _check_nothing_lacks(call: Call) -> None:
    """With nobody to ask, the refusal has what a menu would."""
    lacking = next(iter(parsing.lacking(call.command, call.given)), None)
    if lacking and call.ruleset and lacking.about.offers not in ("", "character", "unit", "path"):
        from rpgtool.engine import offers

        if choices := offers.offered(call, lacking, call.given):
            raise parsing.missing_argument(lacking.title, choices)
