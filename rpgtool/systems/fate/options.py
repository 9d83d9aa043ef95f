"""Options that several of Fate's commands share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from rpgtool.core.commands import NAME, Argument, Mod, Option
from rpgtool.core.fields import Among, Between
from rpgtool.core.table import Table
from rpgtool.core.verbs.wounds import conflicting
from rpgtool.locales import _
from rpgtool.systems.fate import actions
from rpgtool.systems.fate.rolling import Plan, Side
from rpgtool.systems.fate.sheet import TRACKS, Sheet

SKILL, ASPECT, STUNT = _("SKILL"), _("ASPECT"), _("STUNT")

Versus = Annotated[
    str | None,
    Option(
        "--vs", _("A fixed difficulty: a number, or a word of the ladder."), "D", offers="ladder"
    ),
]
With = Annotated[
    str | None,
    Option("--with", _("The skill; else the best for this."), SKILL, offers="skill", menu=True),
]
Track = Annotated[str | None, Among(*TRACKS), Option("--track", _("The stress track."), _("TRACK"))]
On = Annotated[
    str | None, Option("--on", _("The character whose aspect it is."), NAME, offers="character")
]
OwnAspect = Annotated[str, Argument(ASPECT, _("The aspect, or some words of it."), offers="aspect")]
TheirAspect = Annotated[
    str, Argument(ASPECT, _("The aspect, or some words of it."), offers="their-aspect")
]
Wording = Annotated[str, Argument(_("TEXT"), _("The wording."))]


@dataclass
class Acting:
    secondary: Annotated[
        str | None,
        Option(
            "--secondary", _("A second skill: +1 if higher, −1 if lower."), SKILL, offers="skill"
        ),
    ] = None
    stunts: Annotated[
        Sequence[str], Option("--stunt", _("A stunt that applies."), STUNT, offers="stunt")
    ] = ()
    invoke: Annotated[
        Sequence[str],
        Option("--invoke", _("Invoke or tag an aspect before the roll."), ASPECT, offers="aspect"),
    ] = ()
    spin: Annotated[
        int, Between(-1, 1), Option("--spin", _("Use the pending spin: 1 or -1."), "N")
    ] = 0
    mod: Mod = 0

    def side(self, table: Table, sheet: Sheet, word: str | None, usual: str | None = None) -> Side:
        """With no skill named, the `usual` one, or else the character's best."""
        best = usual or sheet.skill_id(
            max(sheet.skills, key=sheet.skills.__getitem__, default="fists")
        )
        return Side(
            table,
            sheet,
            sheet.choose_skill(word) if word else best,
            Plan(**vars(self)),
            picked=not word,
        )


@dataclass
class Defending:
    defend_with: Annotated[
        str | None,
        Option(
            "--defend-with",
            _("The other side's skill; else the best for this."),
            SKILL,
            offers="skill",
            of=1,
        ),
    ] = None
    defend_stunts: Annotated[
        Sequence[str],
        Option("--defend-stunt", _("A stunt of the other side."), STUNT, offers="stunt", of=1),
    ] = ()
    defend_invoke: Annotated[
        Sequence[str],
        Option(
            "--defend-invoke",
            _("An aspect that the other side invokes."),
            ASPECT,
            offers="aspect",
            of=1,
        ),
    ] = ()
    full_defence: Annotated[
        bool, Option("--full-defence", _("The other side does nothing but defend: +2."))
    ] = False

    def side(self, table: Table, sheet: Sheet, against: str, track: str | None = None) -> Side:
        plan = Plan(
            stunts=self.defend_stunts, invoke=self.defend_invoke, full_defence=self.full_defence
        )
        return actions.defence(table, sheet, against, self.defend_with, plan, track)

    def check_rolls(self, vs: str | None) -> None:
        if vs is not None and self != Defending():
            raise conflicting("--vs", "--defend-…")
