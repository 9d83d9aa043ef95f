"""The five verbs, and `damage`, for Dust Devils."""

import re
from dataclasses import dataclass
from typing import Annotated

from rpgtool.kit import conflict, extras, flags, turns, wounds
from rpgtool.kit.commands import (
    Amount,
    Argument,
    Attacker,
    Commands,
    Option,
    Relief,
    Targets,
    Who,
    Whom,
)
from rpgtool.kit.game import healing
from rpgtool.kit.results import FAILURE, HIT, MISS, SUCCESS, Outcome, Resolution
from rpgtool.kit.sheets import Among, Between
from rpgtool.kit.table import Table
from rpgtool.kit.words import Missing, _
from rpgtool.systems.dust_devils import guide, phase_commands, phases, recovery
from rpgtool.systems.dust_devils.duel import Side, duel
from rpgtool.systems.dust_devils.phase_commands import SCORE, Points, ScoreOption
from rpgtool.systems.dust_devils.phases import Approach, typed_cards
from rpgtool.systems.dust_devils.sheet import Sheet

commands = Commands(phase_commands.commands)

WON, LOST = Outcome(HIT.id, _("victory"), True), Outcome(MISS.id, _("defeat"), False)

Profile = Annotated[bool, Option("--profile", _("The profile applies: swap cards sensibly."))]
DefendCards = Annotated[
    str | None,
    Option(
        "--defend-cards", _("The other hand, from a real deck."), _("CARDS"), takes_the_rest=True
    ),
]


@dataclass
class Defence:
    defend_with: Annotated[
        str | None,
        Option("--defend-with", _("The defender's score."), SCORE, offers="score", menu=True),
    ] = None
    defend_trait: Annotated[
        str | None, Option("--defend-trait", _("The defender's trait."), offers="trait", of=1)
    ] = None
    defend_zero: Annotated[
        str | None,
        Among("with", "against"),
        Option("--defend-zero", _("The defender's Zero."), _("WAY")),
    ] = None
    defend_profile: Annotated[
        bool, Option("--defend-profile", _("The defender's profile applies."))
    ] = False
    defend_end: Annotated[bool, Option("--defend-end", _("The defender faces the End."))] = False
    defend_postpone: Annotated[
        int | None, Between(1), Option("--defend-postpone", _("The defender buys the hand."))
    ] = None
    defend_cards: DefendCards = None

    def approach(self) -> Approach:
        return Approach(
            trait=self.defend_trait,
            zero=self.defend_zero,
            end=self.defend_end,
            postpone=self.defend_postpone,
            cards=self.defend_cards,
        )


def improvised(table: Table, word: str) -> str:
    """`Bandit:5` is an NPC of five cards, made on the spot. Any other word stays as it is."""
    found = re.fullmatch(r"([^,]+):([0-9]{1,2})", word)
    if not found or table.library.keys_named(word):
        return word
    name, cards = found[1].strip(), int(found[2])
    Between(1, 52).check(cards)
    known = table.cast.named(name, Sheet)
    if known and not known.scores:
        known.cards = cards
        known.state = known.fresh()
        return known.name
    extras.bring_on(table, table.game.read({"name": name, "npc": True, "cards": cards}))
    return name


@commands.add(
    "roll",
    _("A conflict with the world: one hand against a number of cards."),
    "roll severino craft --vs 4",
    "roll zefa emotion --trait sangue --profile",
    odds=True,
)
def roll(
    table: Table,
    who: Who,
    score: Annotated[str, Argument(SCORE, _("The score used."), offers="score")],
    approach: Approach,
    vs: Annotated[
        int | None,
        Between(1, 26),
        Option("--vs", _("The world's cards; 5 if not given."), menu=True),
    ] = None,
    profile: Profile = False,
    defend_cards: DefendCards = None,
) -> Resolution:
    sheet, given = table.sheet(who, Sheet), typed_cards(table, defend_cards)
    cards = vs or len(given or ()) or table.rules.number("world_cards")
    name = str(_("The world"))
    world = table.game.read(
        {"name": name if name != sheet.name else f"({name})", "npc": True, "cards": cards}
    )
    sides: list[Side] = [(sheet, score, approach), (world, None, Approach(cards=defend_cards))]
    resolution = duel(table, sides, (SUCCESS, FAILURE), (profile, False))
    resolution.title = _("{name} against the world", name=sheet.name)
    for key in ("winner", "narrator"):  # JSON doesn't change with the language
        resolution.result[key] = sheet.name if resolution.result[key] == sheet.name else None
    resolution.result["goals_reached"] = [sheet.name] if resolution.success else []
    for standing in resolution.result["ranking"]:
        standing["name"] = sheet.name if standing["name"] == sheet.name else None
    return resolution


@commands.add(
    "attack",
    _("A whole conflict between two. The loser takes the damage, either way."),
    "attack severino coronel --with violence --defend-with resources",
    "attack zefa Bandit:4 --profile",
    odds=True,
)
def attack(
    table: Table,
    attacker: Attacker,
    target: Targets,
    approach: Approach,
    defence: Defence,
    score: Annotated[
        str | None,
        Option("--with", _("The score; else the archetype's."), SCORE, offers="score", menu=True),
    ] = None,
    profile: Profile = False,
) -> Resolution:
    sheet = table.sheet(attacker, Sheet)
    victims = wounds.victims_of(table, sheet, improvised(table, target))
    sides = [
        (sheet, score, approach),
        *((v, defence.defend_with, defence.approach()) for v in victims),
    ]
    try:
        resolution = duel(table, sides, (WON, LOST), (profile, defence.defend_profile))
    except Missing as missing:
        if sheet.state.scores[phases.score_of(sheet, score)] or approach.end or approach.postpone:
            missing.parameters = ("--defend-end", "--defend-postpone", "--defend-with")
            missing.hint = _("Give one of: {ways}.", ways=missing.parameters)
        raise
    named = [victim.name for victim in victims]
    resolution.title = _("{attacker} takes on {target}", attacker=sheet.name, target=named)
    return resolution


@commands.add(
    "heal",
    _("A recovery scene: chips buy points of a score back."),
    "heal severino --score violence --points 1",
    "heal severino 2 --score violence",
)
def heal(
    table: Table, who: Whom, amount: Relief = None, score: ScoreOption = None, points: Points = None
) -> Resolution:
    sheets = wounds.living(table, who, Sheet)
    if amount is not None and points:
        raise flags.conflicting(_("AMOUNT"), "--points")
    gift = None if amount is None else wounds.amount_of(table, amount, "healing", _("Healing"))

    def recover(sheet: Sheet) -> Resolution:
        if gift is None and score is None and sheet.scores:
            raise recovery.which_score(sheet)
        worst = max(sheet.state.scores, key=lambda each: recovery.lost(sheet, each))
        chosen = phases.score_of(sheet, score) if score else worst
        if gift is None:
            return recovery.recover(table, sheet, chosen, points or 1, sheet)
        healed = healing(sheet.name, gift, recovery.lost(sheet, chosen))
        sheet.state.scores[chosen] += healed.value
        if healed.value and sheet.state.status == "taken-out":
            sheet.state.status = "ok"
        return Resolution(_("Healing for {names}", names=sheet.name), [healed], total=healed.value)

    return wounds.for_each(sheets, recover)


@commands.add("damage", _("Take points off a score."), "damage severino 2 --score emotion")
def damage(table: Table, who: Whom, amount: Amount, score: ScoreOption = None) -> Resolution:
    return wounds.damage_each(
        table,
        table.several(who, Sheet),
        amount,
        lambda sheet, harm: recovery.wound(
            table, sheet, recovery.score_at_stake(table, sheet, score), harm
        ),
    )


@commands.add(
    "conflict start",
    _("Open a conflict for two to six; on a terminal, lead the table through it."),
    "conflict severino zefa coronel",
    "conflict severino Bandit:5 --auto",
)
def start(
    table: Table, fighters: conflict.Fighters, auto: phase_commands.Auto = False
) -> Resolution:
    opened = conflict.start(table, [improvised(table, word) for word in fighters])
    if not auto:
        opened.guide = [guide.AT_ONCE]
        return opened
    played = phase_commands.show_down(table, auto=True)
    played.result = {key: opened.result[key] for key in ("round", "turn", "order")} | played.result
    return played


@commands.add("conflict", _("Show the running conflict."), "conflict", records=False)
def status(table: Table) -> Resolution:
    resolution = conflict.report(table)
    resolution.guide = [guide.ON_OFFER] if table.conflict else []
    return resolution


@commands.add(
    "conflict join", _("Add participants, before the showdown."), "conflict join Deputy:4"
)
def join(table: Table, fighters: conflict.Fighters, count: conflict.Copies = None) -> Resolution:
    return conflict.join(table, [improvised(table, word) for word in fighters], count)


@commands.add(
    "conflict next",
    _("Tell which phase comes next: there are no turns."),
    "conflict next",
    records=False,
)
def next_phase(table: Table) -> Resolution:
    turns.running(table)
    table.warn(_("Everyone plays at once here, so there is no turn to pass."))
    return conflict.report(table)
