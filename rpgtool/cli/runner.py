"""The one runner: lock, load, run the rule, compare, journal, write."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any

from rpgtool import locales
from rpgtool.campaign import amending
from rpgtool.campaign.amending import Replay
from rpgtool.campaign.commit import commit
from rpgtool.campaign.journal import Entry
from rpgtool.campaign.saving import Saving
from rpgtool.campaign.snapshot import Snapshot
from rpgtool.cli import catalog, parsing
from rpgtool.cli.dispatch import Call, Dispatcher
from rpgtool.cli.session import Session
from rpgtool.core.asking import Asker, Question, Unanswered
from rpgtool.core.resolution import Amendment, Report, Resolution
from rpgtool.core.table import Table
from rpgtool.dice.chance import GivenChance, die_name, read_face
from rpgtool.errors import Refusal
from rpgtool.locales import Text, _
from rpgtool.render import plain

_TOO_LATE = ("nothing-to-amend", "changed-since")


def rule_of(call: Call, given: dict[str, Any], snapshot: Snapshot) -> Callable[[Table], Any]:
    rules = snapshot.game(call.ruleset).rules if call.ruleset else snapshot.common
    return call.command.bind(parsing.values(call.command, given, rules))


def run(session: Session, call: Call, given: dict[str, Any]) -> Report:
    """Nothing prompts under the lock: a question stops the rule, which then starts over."""
    answers = _Answers()
    while True:
        try:
            with session.opened() as snapshot:
                return _Run(session, snapshot, answers.from_the_top()).play(call, given)
        except Unanswered as stop:
            answers.add(stop.question, session.answer(stop.question))


class _Answers:
    def __init__(self) -> None:
        self._given: list[tuple[str, Any]] = []
        self._next = 0

    def from_the_top(self) -> Asker:
        self._next = 0
        return Asker(self._answer)

    def add(self, question: Question, answer: Any) -> None:
        self._given[self._next :] = [(str(question.prompt), answer)]

    def _answer(self, question: Question) -> Any:
        if self._next == len(self._given) or self._given[self._next][0] != str(question.prompt):
            raise Unanswered(question)
        self._next += 1
        return self._given[self._next - 1][1]


def chance_for(session: Session, ask: Asker) -> GivenChance:
    flags = session.flags
    if not flags.asks_dice:
        return GivenChance(session.seed, flags.dice, flags.defend_dice)
    if not session.interactive:
        raise Refusal(
            "no-input", _("--dice ask needs a terminal."), _("Give the faces, as --dice 6,2.")
        )

    def face(sides: int, why: Text) -> str:
        def check(word: str) -> None:
            if word.lower() != "r":
                read_face(word, sides)

        prompt = _(
            "Die {n}, a {die}, for {why} (r rolls it)",
            n=next(numbers),
            die=die_name(sides),
            why=why,
        )
        return ask.text(prompt, "r", check)

    numbers = count(1)
    return GivenChance(session.seed, None, flags.defend_dice, face)


class _Run:
    def __init__(self, session: Session, snapshot: Snapshot, ask: Asker) -> None:
        self.session = session
        self.snapshot = self.earlier = snapshot
        self.ask = ask
        self.chance = chance_for(session, ask)
        self.secret = session.flags.secret

    def play(self, call: Call, given: dict[str, Any]) -> Report:
        table = self._table(call.ruleset)
        resolution = rule_of(call, given, self.snapshot)(table)
        words = [
            call.ruleset or "",
            *call.command.name.split(),
            *parsing.spelled_out(call.command, given),
        ]
        if isinstance(resolution, Amendment):
            try:
                table, resolution, words = self._amend(table, resolution)
            except Refusal as refusal:
                if resolution.otherwise is None or refusal.code not in _TOO_LATE:
                    raise
                resolution, self.chance = resolution.otherwise, chance_for(self.session, self.ask)
        self.chance.finish()
        saving = Saving(self.snapshot, table) if call.command.records else None
        report = self._report(call, table, resolution)
        if saving:
            report.changes = saving.changes
            report.dry_run = self.session.flags.dry_run
        if saving and not report.dry_run and (saving.edits or not resolution.only_looks):
            involved = table.mentioned | {change.character for change in report.changes}
            entry = entry_for(report, sorted(involved))
            if resolution.amendable:
                chance, about = self.chance, list(resolution.amendable)
                replay = Replay(
                    words=words,
                    about=about,
                    sides=chance.sides,
                    faces=chance.faces,
                    choices=list(table.choices),
                    secret=table.secret,
                )
                entry["replay"] = amending.record(
                    self.earlier, self.snapshot, table, saving.edits, replay
                )
            commit(self.snapshot.campaign, entry, saving.edits)
        return report

    def _table(self, ruleset: str | None) -> Table:
        table = Table(self.earlier, self.chance, ruleset)
        table.secret = self.secret
        if self.session.interactive:
            table.ask = self.ask
        return table

    def _amend(self, asking: Table, amendment: Amendment) -> tuple[Table, Resolution, list[str]]:
        """Plays the action again from its earlier state, with the same dice and one more choice."""
        replay = amending.last_action(self.snapshot, amendment.character, asking.ruleset)
        self.earlier = amending.rewind(self.snapshot, replay, asking.sheets)
        self.secret |= bool(replay.secret)
        self.chance.replay(replay.sides, replay.faces)
        table = self._table(asking.ruleset)
        table.choices = [*replay.choices, amendment.choice]
        table.warnings = list(asking.warnings)
        resolution = None
        if len(replay.words) > 1 and replay.words[0] == asking.ruleset:
            call = Dispatcher(lambda: table).resolve(asking.ruleset, replay.words[1:])
            if catalog.is_rule(call.command):
                table.touch(replay.found, scene=bool(replay.scene))
                given = parsing.sort_words(call.command, call.words)
                resolution = rule_of(call, given, self.earlier)(table)
        if not isinstance(resolution, Resolution) or not table.heeded:
            raise Refusal(
                "nothing-to-amend",
                _(
                    "This doesn't apply to {name}'s last roll or wound.",
                    name=amendment.character or replay.about,
                ),
                _("See what that was with rpgtool log."),
            )
        return table, resolution, replay.words

    def _report(self, call: Call, table: Table, resolution: Resolution) -> Report:
        report = Report(call.verb, resolution)
        report.ruleset = table.ruleset
        report.game_title = table.rules.title if table.ruleset else ""
        report.dice, report.cards = self.chance.faces, self.chance.cards
        report.events = table.events
        report.warnings = list({str(warning): warning for warning in table.warnings}.values())
        report.secret = call.command.records and (table.secret or self._names_the_hidden(table))
        return report

    def _names_the_hidden(self, table: Table) -> bool:
        with suppress(Refusal):  # a broken scene mustn't stop a command that doesn't need it
            conflict = self.snapshot.scene().conflict if table.mentioned else None
            return conflict is not None and not table.mentioned.isdisjoint(conflict.hidden)
        return False


def entry_for(report: Report, characters: list[str]) -> Entry:
    """The journal keeps each line in both languages, so that any later version can show it."""
    text, public, spoken = {}, {}, locales.language()
    try:
        for code in locales.LANGUAGES:
            locales.speak(code)
            text[code] = plain.line(report)
            public[code] = "" if report.secret else plain.public_line(report)
    finally:
        locales.speak(spoken)
    return {
        "kind": "action",
        "command": report.command,
        "ruleset": report.ruleset or "",
        "characters": characters,
        "secret": report.secret,
        "text": text,
        "public": public,
    }
