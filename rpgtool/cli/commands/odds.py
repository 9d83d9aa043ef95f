"""`odds`, and `--odds` on any test or attack."""

from collections.abc import Sequence
from typing import Annotated, Any

from rpgtool.cli import parsing, runner
from rpgtool.cli.dispatch import Call
from rpgtool.cli.session import Session
from rpgtool.core import dice_odds, rule_odds
from rpgtool.core.commands import Argument, Commands, Option
from rpgtool.core.resolution import Report, Resolution
from rpgtool.core.verbs.actions import AtLeast
from rpgtool.core.verbs.wounds import conflicting
from rpgtool.dice.parser import build
from rpgtool.errors import Refusal
from rpgtool.locales import _

commands = Commands()


@commands.add(
    "odds",
    _("The exact odds of dice. For a test or an attack, add --odds to it."),
    "odds 4d6kh3",
    "odds 2d6 --vs 7",
    "odds 2d6 1d12",
)
def odds(
    session: Session,
    expression: Annotated[
        Sequence[str], Argument(_("DICE"), _("Dice notation; or two, side by side."))
    ],
    vs: AtLeast = None,
    against: Annotated[
        str | None, Option("--against", _("Other dice, to compare with."), _("DICE"))
    ] = None,
) -> Resolution:
    texts = [" ".join(expression), *([against] if against else [])]
    try:
        build(texts[0], None, None)
    except Refusal as refusal:
        if against or len(expression) != 2:
            raise
        texts = list(expression)
        try:
            build(texts[1], None, None)
        except Refusal:
            raise refusal from None
    # The same dice twice still get a column each.
    return dice_odds.odds_of(
        {text + " " * n * (text == texts[0]): build(text, vs, None) for n, text in enumerate(texts)}
    )


def instead_of_rolling(session: Session, call: Call, given: dict[str, Any]) -> Report:
    if not call.command.odds:
        raise Refusal("bad-value", _("--odds goes with a test or an attack."), _("Leave it out."))
    if session.flags.defend_dice or (session.flags.dice and not session.flags.asks_dice):
        raise conflicting("--odds", "--dice")
    if call.is_dice:
        typed = parsing.values(call.command, given, None)
        return Report(call.verb, odds(session, [" ".join(typed["expression"])], typed["vs"]))
    with session.opened() as snapshot:
        rule = runner.rule_of(call, given, snapshot)
        table, resolution = rule_odds.odds_of(
            rule, snapshot, call.ruleset, session.seed, attack=call.verb == "attack"
        )
    report = Report(call.verb, resolution)
    report.ruleset, report.game_title, report.warnings = (
        table.ruleset,
        table.rules.title,
        table.warnings,
    )
    return report
