"""Performs an action: run the rule, compare, journal, write. Undo and --dry-run live here once."""

from typing import Any

from rpgtool.campaign import amending
from rpgtool.campaign.amending import Replay
from rpgtool.campaign.commit import commit
from rpgtool.campaign.saving import Saving
from rpgtool.campaign.snapshot import Snapshot
from rpgtool.dice.parser import build
from rpgtool.engine import catalog, news, viewers
from rpgtool.engine.action import Action
from rpgtool.engine.finding import Call
from rpgtool.engine.flags import AS, PLAYERS
from rpgtool.engine.quick import LooseDice
from rpgtool.engine.sitting import Sitting
from rpgtool.errors import Refusal
from rpgtool.kit.commands import Command
from rpgtool.kit.flags import no_effect
from rpgtool.kit.table import Amendments, Table
from rpgtool.locales import _
from rpgtool.model.resolution import Amendment, Report, Resolution

_TOO_LATE = ("nothing-to-amend", "changed-since")


def check_allowed(sitting: Sitting, call: Call) -> None:
    """Before any menu is shown. Dice and odds are a player's too, since they write nothing."""
    if sitting.flags.viewer is None:
        return
    sitting.table()  # to know that there is such a player
    if not (viewers.may_run(call.command) or call.is_dice or sitting.flags.odds):
        raise viewers.refusal()


def perform(sitting: Sitting, command: Command, action: Action) -> Report:
    if sitting.ruleset and command.name in catalog.OF_NO_GAME:
        sitting.warnings.append(
            no_effect(sitting.ruleset, _("this command is the same for every game"))
        )
    for flag in (key for key, value in action.arguments.items() if value == "" and key[0] == "-"):
        sitting.warnings.append(no_effect(flag, _("it is empty")))
    sitting.ruleset = action.ruleset
    sitting.shared = AS in action.arguments or PLAYERS in action.arguments
    report = _perform(sitting, command, action)
    if sitting.flags.check and report.resolution.success is None:
        sitting.warnings.append(no_effect("--check", _("nothing succeeds or fails")))
    return report


def _perform(sitting: Sitting, command: Command, action: Action) -> Report:
    flags = sitting.flags
    is_dice = command.name == "roll" and action.ruleset is None
    if flags.odds:
        from rpgtool.engine.verbs import odds

        return odds.instead_of_rolling(sitting, command, action)
    if (
        is_dice
        and "--log" not in action.arguments
        and not (sitting.in_shell and flags.viewer is None)
    ):
        return _loose_dice(sitting, action.values(command))
    if flags.viewer is not None and not viewers.may_run(command, action):
        raise viewers.refusal()
    if command.chore:
        return _chore(sitting, command, action)
    if flags.viewer is not None:
        table = sitting.table(sitting.chance())
        resolution = action.rule(command)(table)
        table.chance.finish()
        return sitting.report(command.verb, resolution, table)
    return _Run(sitting, sitting.snapshot(to_write=True)).play(command, action)


def _loose_dice(sitting: Sitting, given: dict[str, Any]) -> Report:
    text = " ".join(given["expression"])
    if sitting.flags.secret:
        sitting.warnings.append(no_effect("--secret", _("without --log, no log has this roll")))
    dice = LooseDice(build(text, given["vs"], given["times"]), text, given["note"], weighed=False)
    report = dice.report(sitting.chance())
    report.same_as = sitting.same_as
    return report


def _chore(sitting: Sitting, command: Command, action: Action) -> Report:
    if sitting.flags.dice is not None and not sitting.flags.asks_dice:
        raise Refusal("too-many-faces", _("This command takes no --dice."), _("Leave it out."))
    for flag, value in (("--defend-dice", sitting.flags.defend_dice), *sitting.flags.calls):
        if value is not None:
            sitting.warnings.append(no_effect(flag, _("nothing is rolled")))
    done: Report | Resolution = action.rule(command)(sitting)
    report = done if isinstance(done, Report) else sitting.report(command.verb, done)
    if report.resolution.opens and sitting.request.front == "api":
        raise Refusal("no-input", _("That needs a terminal."), _("Give one command at a time."))
    return report


class _Run:
    def __init__(self, sitting: Sitting, snapshot: Snapshot) -> None:
        self.sitting = sitting
        self.snapshot = self.earlier = snapshot
        self.chance = sitting.chance()

    def play(self, command: Command, action: Action) -> Report:
        table = self._table(action)
        resolution = action.rule(command)(table)
        action = rolled = action._replace(characters=table.cast.meant)
        if isinstance(resolution, Amendment):
            try:
                table, resolution, rolled = self._amend(table, resolution)
            except Refusal as refusal:
                if resolution.otherwise is None or refusal.code not in _TOO_LATE:
                    raise
                resolution, self.chance = resolution.otherwise, self.sitting.chance()
        self.chance.finish()
        report = self.sitting.report(command.verb, resolution, table)
        report.dice, report.cards = self.chance.faces, self.chance.cards
        if command.records:
            self._save(report, command, action, rolled, table)
        return report

    def _table(self, action: Action) -> Table:
        table = Table(self.earlier, self.chance, action.ruleset, action.characters)
        table.keep_secret(self.sitting.flags.secret)
        table.ask = self.sitting.ask
        return table

    def _save(
        self, report: Report, command: Command, action: Action, rolled: Action, table: Table
    ) -> None:
        resolution = report.resolution
        news.hide_what_it_made(table)
        saving = Saving(self.snapshot, table)
        report.changes, report.dry_run = saving.changes, self.sitting.flags.dry_run
        told = news.News(report, command, table, self.snapshot)
        report.secret = told.is_secret
        if self.sitting.flags.secret and saving.edits and told.shows_anyway():
            self.sitting.warnings.append(
                _("This stays out of the players' log, but status --players shows it.")
            )
        if not self.sitting.flags.secret and (unseen := told.hidden_in_a_group()):
            self.sitting.warnings.append(
                _("Hidden: {names}. So none of this is in the players' log.", names=unseen)
            )
        if not report.dry_run and (saving.edits or not resolution.only_looks):
            entry = told.entry() | {"action": action._asdict()}
            if resolution.amendable:
                theirs = resolution.amendable_parts()
                replay = Replay(
                    action=rolled._asdict(),
                    about=list(resolution.amendable),
                    sides=self.chance.sides,
                    faces=self.chance.faces,
                    choices=list(table.amendments.choices),
                    secret=table.secret,
                    failed=[name for name, part in theirs.items() if part.success is False],
                    breaks=self.chance.breaks,
                    calls=self.chance.calls,
                    parts={name: part.part for name, part in theirs.items() if resolution.parts},
                )
                entry["replay"] = amending.record(
                    self.earlier, self.snapshot, table, saving.edits, replay
                )
            with self.sitting.saving():
                report.warnings += commit(self.snapshot.campaign, entry, saving.edits)
        told.tidy_screen(shared=command.looks and PLAYERS in action.arguments)

    def _amend(self, asking: Table, amendment: Amendment) -> tuple[Table, Resolution, Action]:
        """Plays the action again from its earlier state, with the same dice and one more choice."""
        from rpgtool.engine.replaying import recalled

        replay = amending.last_action(self.snapshot, amendment.character, asking.ruleset)
        self.earlier = amending.rewind(self.snapshot, replay, asking.cast.sheets)
        self.chance.replay(replay.sides, replay.faces, replay.breaks, replay.calls)
        if found := recalled(replay, asking.game.id, self.earlier):
            command, action = found
            table = self._table(action)
            table.keep_secret(replay.secret or asking.secret)
            part = replay.parts.get(amendment.character or "", len(replay.breaks))
            table.amendments = Amendments([*replay.choices, amendment.choice | {"part": part}])
            table.warnings += asking.warnings
            amending.bring_back(table, replay)
            resolution = action.rule(command)(table)
            if isinstance(resolution, Resolution) and table.amendments.heeded:
                return table, resolution, action._replace(characters=table.cast.meant)
        raise Refusal(
            "nothing-to-amend",
            _(
                "This doesn't apply to {name}'s last roll or wound.",
                name=amendment.character or replay.about,
            ),
            _("See what that was with rpgtool log."),
        )
