"""`undo`, `redo` and `log`."""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated

from rpgtool.campaign import history
from rpgtool.campaign.commit import commit
from rpgtool.campaign.journal import Entry, Journal
from rpgtool.campaign.snapshot import Snapshot
from rpgtool.cli import catalog
from rpgtool.cli.session import Session
from rpgtool.core.commands import NAME, Argument, Commands, Option, Players
from rpgtool.core.fields import Between
from rpgtool.core.names import fold
from rpgtool.core.resolution import Report, Resolution
from rpgtool.core.table import Table
from rpgtool.core.view import Block, Cell, Grid, Heading, Line, Span
from rpgtool.dice.chance import Chance
from rpgtool.errors import Refusal
from rpgtool.locales import _, language, plural

commands = Commands()

Steps = Annotated[int, Between(1), Argument("N", _("How many steps."))]
_RECENT = 20


def _text(entry: Entry, field: str = "text") -> str:
    return str(entry[field].get(language()) or entry[field].get("en") or "")


@commands.add("undo", _("Take back the last command, or the last N."), "undo", "undo 3")
def undo(session: Session, steps: Steps = 1) -> Report:
    with session.opened() as snapshot:
        actions = Journal(snapshot.campaign.root).actions()
        entries = list(islice((entry for entry, stands in actions if stands), steps))
        if not entries:
            raise Refusal("nothing-to-undo", _("There is nothing to undo."), _("See rpgtool log."))
        title = plural("{n} step undone", "{n} steps undone", steps)
        return _retrace(session, snapshot, entries, steps, Report("undo", Resolution(title)))


@commands.add("redo", _("Do again what was undone."), "redo")
def redo(session: Session, steps: Steps = 1) -> Report:
    with session.opened() as snapshot:
        entries = Journal(snapshot.campaign.root).undone()[:steps]
        if not entries:
            raise Refusal(
                "nothing-to-redo",
                _("There is nothing to redo."),
                _("Redo works only right after undo."),
            )
        title = plural("{n} step redone", "{n} steps redone", steps)
        return _retrace(session, snapshot, entries, steps, Report("redo", Resolution(title)))


def _retrace(
    session: Session, snapshot: Snapshot, entries: list[Entry], steps: int, report: Report
) -> Report:
    if len(entries) < steps:
        raise Refusal(
            "bad-value",
            plural("There is only {n} such step.", "There are only {n} such steps.", len(entries)),
            _("Give a number from {low} to {high}.", low=1, high=len(entries)),
        )
    edits, report.warnings = history.retrace(snapshot, entries, undo=report.command == "undo")
    report.changes = history.changes_made(snapshot, Table(snapshot, Chance(0)), edits)
    ids = [entry["id"] for entry in entries]
    report.resolution.result = {"ids": ids}
    told = [_("a secret roll") if entry["secret"] else _text(entry, "public") for entry in entries]
    report.resolution.view = [
        Line(Span(_("It was: {what}", what=text), "faint")) for text in told[:_RECENT]
    ]
    report.dry_run = session.flags.dry_run
    if not report.dry_run:
        commit(snapshot.campaign, {"kind": report.command, "of": ids}, edits)
    return report


@commands.add(
    "log",
    _("What has happened, oldest first."),
    "log",
    "log --who iara --command attack",
    "log --players --all --markdown",
)
def log(
    session: Session,
    count: Annotated[
        int | None, Between(1), Argument("N", _("How many entries; 20 if not given."))
    ] = None,
    everything: Annotated[bool, Option("--all", _("Every entry."))] = False,
    players: Players = False,
    who: Annotated[
        str | None, Option("--who", _("Only about this character."), NAME, offers="character")
    ] = None,
    verb: Annotated[str | None, Option("--command", _("Only this command."), _("COMMAND"))] = None,
    search: Annotated[str, Option("--search", _("Only entries with this text."), _("TEXT"))] = "",
    since: Annotated[
        str | None, Option("--since", _("From this day on: 2026-03-14, or today."), _("DATE"))
    ] = None,
) -> Resolution:
    field = "public" if players else "text"
    first_day = _day(since) if since else ""
    verb = verb and (catalog.verb_named(verb) or verb)

    def wanted(snapshot: Snapshot) -> Iterator[Entry]:
        known_as = {_name(snapshot, who)} if who else set()
        for entry, stands in Journal(snapshot.campaign.root).actions():
            if not stands or (players and entry["secret"]) or entry["time"] < first_day:
                continue
            named = {fold(str(name)) for name in entry["characters"]} if who else set()
            about = not who or bool(known_as & named)
            if about and entry["command"] == "rename":
                known_as |= named
            if (
                about
                and verb in (None, entry["command"])
                and fold(search) in fold(_text(entry, field))
            ):
                yield entry

    with session.opened() as snapshot:
        entries = list(
            islice(wanted(snapshot), count or (None if everything or since else _RECENT))
        )
        title = snapshot.settings.name or _("Log")
    entries.reverse()
    # The players' copy has no ids, whose gaps would count the secret rolls.
    shown = (
        ("time", "command", "ruleset")
        if players
        else ("id", "time", "command", "ruleset", "characters", "secret")
    )
    listed = [
        {**{key: entry[key] for key in shown}, "text": _text(entry, field)} for entry in entries
    ]
    view = _by_day(entries, field) or [Line(_("Nothing yet."))]
    return Resolution(title, result={"entries": listed}, view=view)


def _name(snapshot: Snapshot, word: str) -> str:
    """Someone who has been removed is still in the log, under their full name."""
    try:
        return fold(snapshot.sheet(snapshot.find(word)).name)
    except Refusal:
        actions = Journal(snapshot.campaign.root).actions()
        if not any(fold(word) in map(fold, map(str, e["characters"])) for e, _stands in actions):
            raise
        return fold(word)


def _day(word: str) -> str:
    from datetime import date

    try:
        return (
            date.today() if fold(word) in ("today", "hoje") else date.fromisoformat(word)
        ).isoformat()
    except ValueError:
        raise Refusal(
            "bad-value",
            _("“{word}” isn't a date.", word=word),
            _("Write it like 2026-03-14, or today."),
        ) from None


def _by_day(entries: list[Entry], field: str) -> list[Block]:
    days: dict[str, list[list[Cell]]] = {}
    for entry in entries:
        secret = [Span(_("secret"), "hurt"), Span(": ")] if entry["secret"] else []
        row: list[Cell] = [Span(entry["time"][11:16], "faint"), Line(*secret, _text(entry, field))]
        days.setdefault(entry["time"][:10], []).append(row)
    return [block for day, rows in days.items() for block in (Heading(day), Grid(rows))]
