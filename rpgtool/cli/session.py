"""One command's surroundings: its flags, its campaign and its terminal."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

import typer

from rpgtool import bundled, systems
from rpgtool.campaign import folder
from rpgtool.campaign.commit import recover
from rpgtool.campaign.folder import Campaign
from rpgtool.campaign.lock import locked
from rpgtool.campaign.snapshot import Snapshot
from rpgtool.cli.flags import Flags
from rpgtool.core.asking import Asker, Question
from rpgtool.core.resolution import Report, Resolution
from rpgtool.core.table import Table
from rpgtool.dice.chance import Chance
from rpgtool.render import output


def home() -> Path:
    """The user's own rpgtool folder."""
    folder = Path(typer.get_app_dir("rpgtool"))
    return folder if folder.is_absolute() else Path.home() / ".config" / folder  # XDG set but empty


class Session:
    def __init__(self, flags: Flags, parent: "Session | None" = None) -> None:
        self.flags = flags
        self.in_shell: bool = parent.in_shell if parent else False
        self.guided = False  # a guide gave this command, so it starts no guide of its own
        self.same_as = ""  # the line that would have spared the menus
        self.ruleset: str | None = None
        self.resolution: Resolution | None = None
        self._campaigns: dict[Any, Campaign] = parent._campaigns if parent else {}
        self._parent = parent
        self._children = 0

    @cached_property
    def seed(self) -> int:
        """Fixed for the command, so that a rule stopped by a question rolls the same again."""
        given = self.flags.seed_number()
        if given is not None:
            return given
        if self._parent:
            self._parent._children += 1
            return self._parent.seed * 1_000_003 + self._parent._children
        return int.from_bytes(os.urandom(8))

    @property
    def interactive(self) -> bool:
        return not self.flags.no_input and sys.stdin is not None and sys.stdin.isatty()

    @property
    def writes(self) -> bool:
        return not (self.flags.dry_run or self.flags.odds or self.flags.help)

    def campaign(self, *, create: bool = True) -> Campaign:
        """The default campaign is made on first use. Until then its samples are read in place."""
        root, sheets = folder.locate(self.flags.campaign), None
        if root is None:
            root = home() / "campaign"
            if create and self.writes and not root.is_dir():
                folder.make_with_samples(root)
            sheets = None if root.is_dir() else bundled.SAMPLES
        if (root, sheets) not in self._campaigns:
            self._campaigns[root, sheets] = Campaign(root, systems, home(), sheets)
        return self._campaigns[root, sheets]

    @contextmanager
    def opened(self, *, create: bool = True, settings: bool = True) -> Iterator[Snapshot]:
        """The campaign, locked. Nothing may prompt in here."""
        campaign = self.campaign(create=create)
        with locked(campaign.root, writing=create and self.writes):
            recover(campaign)
            snapshot = Snapshot(campaign)
            if settings:
                self.flags.choose_language(snapshot.settings.language)
            yield snapshot

    def peek(self) -> Table:
        """A table to look at. It reads files as it needs them, without the lock."""
        with self.opened(create=False) as snapshot:
            return Table(snapshot, Chance(0), self.ruleset)

    def answer(self, question: Question) -> Any:
        from rpgtool.cli import prompts

        for resolution in question.preface:
            self.show(resolution)
        return prompts.ask(question)

    @property
    def ask(self) -> Asker:
        return Asker(self.answer)

    def show(self, resolution: Resolution) -> None:
        """Something on the way to the result. Scripts' forms have room for the result alone."""
        if self.flags.form == "rich":
            output.show(Report("", resolution), "rich")
