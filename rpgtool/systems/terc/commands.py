"""TERC's commands."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from rpgtool.core import panels
from rpgtool.core.commands import (
    Argument,
    Attacker,
    Commands,
    Healer,
    Mod,
    Option,
    Relief,
    Targets,
    Who,
    Whom,
)
from rpgtool.core.fields import Among, Between
from rpgtool.core.resolution import Resolution
from rpgtool.core.table import Table
from rpgtool.core.verbs import wounds
from rpgtool.locales import Text, _
from rpgtool.systems.terc import actions, checks, combat, hazards, health
from rpgtool.systems.terc.checks import Situation
from rpgtool.systems.terc.sheet import Sheet
from rpgtool.systems.terc.stage import FLIGHTS, Stage

commands = Commands()

Dark = Annotated[bool, Option("--dark", _("Sight is poor."))]
Underwater = Annotated[bool, Option("--underwater", _("Under water."))]
Flying = Annotated[
    str | None, Among(*FLIGHTS, "none"), Option("--flying", _("How they fly."), _("WAY"))
]
Move = Annotated[bool, Option("--move", _("They move as they act, as wings require."))]
Meters = Annotated[float | None, Between(0, 100_000)]


@dataclass
class Said:
    advantage: Annotated[bool, Option("--advantage", _("The GM gives Advantage."))] = False
    disadvantage: Annotated[bool, Option("--disadvantage", _("The GM gives Disadvantage."))] = False
    traits: Annotated[
        Sequence[str],
        Option(
            "--trait", _("A trait that the GM finds gives Advantage."), _("TRAIT"), offers="trait"
        ),
    ] = ()
    dark: Dark = False
    no_sight: Annotated[
        bool, Option("--no-sight", _("It needs no sight, so a dark scene doesn't matter."))
    ] = False
    underwater: Underwater = False
    flying: Flying = None
    move: Move = False
    mod: Mod = 0

    @property
    def situation(self) -> Situation:
        return Situation(**vars(self))


@dataclass
class Severity:
    meters: Annotated[Meters, Option("--meters", _("The height of a fall, or the depth."), "M")] = (
        None
    )
    minutes: Annotated[
        int | None,
        Between(0, 100_000),
        Option("--minutes", _("Settle this long of pressure at once."), "N"),
    ] = None
    every: Annotated[
        str | None,
        Among("rounds", "minutes", "hours"),
        Option("--every", _("How often it hurts."), _("UNIT")),
    ] = None
    wind: Annotated[bool, Option("--wind", _("Cold, in a strong wind."))] = False
    level: Annotated[int | None, Option("--level", _("The shock's strength, 1 to 3."), "N")] = None
    engulfed: Annotated[bool, Option("--engulfed", _("All in flames, not just the clothes."))] = (
        False
    )
    damage: Annotated[
        int | None, Option("--damage", _("The damage each time; 1 to 4 for poison."), "N")
    ] = None
    max_damage: Annotated[
        int | None, Between(1), Option("--max-damage", _("It stops after this much."), "N")
    ] = None
    for_: Annotated[
        str | None, Option("--for", _("How long it lasts, as 3 rounds or 10 min."), _("TIME"))
    ] = None
    contact: Annotated[bool, Option("--contact", _("It hurts once, now."))] = False
    effect: Annotated[str | None, Option("--effect", _("What else it does."), _("TEXT"))] = None


def _as_action(
    table: Table, sheet: Sheet, situation: Situation, resolution: Resolution
) -> Resolution:
    resolution.result["actions_left"] = actions.spend(table, sheet, situation)
    return resolution


def _acting(table: Table, who: str) -> Sheet:
    sheet = table.sheet(who, Sheet)
    table.acts(sheet)
    return sheet


@commands.add(
    "roll",
    _("A test: any 5 or 6 succeeds."),
    "roll lis climb the mast --trait tumbler",
    "roll dorval --dark",
    odds=True,
)
def roll(
    table: Table,
    who: Who,
    said: Said,
    what: Annotated[Sequence[str], Argument(_("WHAT"), _("What it is for."))] = (),
    action: Annotated[bool, Option("--action", _("It takes one of the turn's actions."))] = False,
) -> Resolution:
    sheet = table.sheet(who, Sheet)
    table.acts(sheet, on_turn=action)
    title = (
        _("{name} tests {trait}", name=sheet.name, trait=" ".join(what))
        if what
        else _("{name} makes a test", name=sheet.name)
    )
    resolution = checks.test(table, sheet, title, said.situation)
    return _as_action(table, sheet, said.situation, resolution) if action else resolution


@commands.add(
    "attack",
    _("One attack, applied to the sheets."),
    "attack lis salteador",
    "attack nico enguia --underwater --range 7,5",
    "attack lis harpia --counter",
    odds=True,
)
def attack(
    table: Table,
    attacker: Attacker,
    target: Targets,
    *,
    weapon: Annotated[
        str | None,
        Option(
            "--with",
            _("A weapon, unarmed or spell; else the first weapon."),
            "X",
            offers="weapon",
            menu=True,
        ),
    ] = None,
    said: Said,
    meters: Annotated[Meters, Option("--range", _("The distance, in metres."), "M")] = None,
    counter: Annotated[
        bool, Option("--counter", _("Strike back at a miss: no action, but Disadvantage."))
    ] = False,
) -> Resolution:
    sheet = table.sheet(attacker, Sheet)
    arm = combat.weapon_of(sheet, weapon)
    if counter and not sheet.trait_that("counters"):
        table.warn(_("{name} has no trait that allows a counter-attack.", name=sheet.name))

    def strike(victim: Sheet) -> Resolution:
        resolution = combat.attack(
            table, sheet, victim, arm, said.situation, meters=meters, counter=counter
        )
        return resolution if counter else _as_action(table, sheet, said.situation, resolution)

    return wounds.for_each(wounds.victims_of(table, sheet, target, on_turn=not counter), strike)


@commands.add(
    "heal",
    _("Rest, or have an ally revive someone at 0."),
    "heal lis --rest short",
    "heal dorval --rest sleep --hours 3",
    "heal lis --by dorval",
    odds=True,
)
def heal(
    table: Table,
    who: Whom,
    amount: Relief = None,
    *,
    rest: Annotated[
        str | None, Among("short", "sleep"), Option("--rest", _("Rest."), _("KIND"))
    ] = None,
    armor: Annotated[bool, Option("--armor", _("The short rest mends armour instead."))] = False,
    hours: Annotated[
        int | None, Between(0), Option("--hours", _("Hours of sleep; else a whole night."), "N")
    ] = None,
    by: Healer = None,
    said: Said,
) -> Resolution:
    sheets = wounds.living(table, who, Sheet)
    wounds.one_way({"amount": amount, "--rest": rest, "--by": by})
    wounds.only_with("--rest short", rest == "short", {"--armor": armor})
    wounds.only_with("--rest sleep", rest == "sleep", {"--hours": hours})
    wounds.only_with("--by", by, {"--advantage, --dark…": said != Said()})
    if amount is not None:
        return wounds.healed(table, sheets, amount)

    def recover(sheet: Sheet) -> Resolution:
        if by is None:
            if any(effect.every for effect in sheet.state.effects):
                table.warn(
                    _(
                        "Something is still hurting {name}. "
                        "Resting doesn't move the clock; wait does.",
                        name=sheet.name,
                    )
                )
            return (
                health.short_rest(sheet, armor=armor)
                if rest == "short"
                else health.sleep(sheet, hours)
            )
        health.check_down(sheet)
        ally = _acting(table, by)
        return _as_action(
            table, ally, said.situation, health.aid(table, sheet, ally, said.situation)
        )

    return wounds.for_each(sheets, recover)


@commands.add("save", _("At 0 hit points, test to come round."), "terc save lis", odds=True)
def save(table: Table, who: Who, said: Said) -> Resolution:
    sheet = table.sheet(who, Sheet)
    wounds.check_alive(sheet)
    health.check_down(sheet)
    return health.save(table, sheet, said.situation)


def _simple_action(table: Table, sheet: Sheet, title: Text, move: bool) -> Resolution:
    return _as_action(table, sheet, Situation(move=move), Resolution(title))


@commands.add("focus", _("An action: the next attack hits on 4 to 6."), "terc focus nico")
def focus(table: Table, who: Who, move: Move = False) -> Resolution:
    sheet = _acting(table, who)
    actions.take_stance(table, sheet, "focus")
    return _simple_action(table, sheet, _("{name} focuses", name=sheet.name), move)


@commands.add(
    "evade", _("An action: until one's next turn, a die may avoid each hit."), "terc evade lis"
)
def evade(table: Table, who: Who, move: Move = False) -> Resolution:
    sheet = _acting(table, who)
    actions.take_stance(table, sheet, "evade")
    return _simple_action(table, sheet, _("{name} evades", name=sheet.name), move)


@commands.add(
    "move", _("An action spent on moving, or on anything that needs no roll."), "terc move lis"
)
def move_only(table: Table, who: Who) -> Resolution:
    sheet = _acting(table, who)
    return _simple_action(table, sheet, _("{name} moves", name=sheet.name), True)


@commands.add("hide", _("An action: given cover, test to hide."), "terc hide nico", odds=True)
def hide(table: Table, who: Who, said: Said) -> Resolution:
    sheet = _acting(table, who)
    resolution = checks.test(
        table, sheet, _("{name} tries to hide", name=sheet.name), said.situation, "hide"
    )
    if resolution.success:
        actions.take_stance(table, sheet, "hidden")
    return _as_action(table, sheet, said.situation, resolution)


@commands.add(
    "search", _("An action: test to find what is hidden."), "terc search salteador nico", odds=True
)
def search(
    table: Table,
    who: Who,
    said: Said,
    other: Annotated[
        str | None,
        Argument(_("OTHER"), _("Who is sought; else every hidden foe."), offers="character"),
    ] = None,
) -> Resolution:
    sheet = _acting(table, who)
    around = table.fighters(Sheet) or table.everyone(played=True)
    sought = (
        table.several(other, Sheet)
        if other
        else [s for s in around if isinstance(s, Sheet) and s.npc != sheet.npc]
    )
    resolution = checks.test(
        table, sheet, _("{name} searches", name=sheet.name), said.situation, "search"
    )
    found = [hider for hider in sought if resolution.success and hider.state.effect("hidden")]
    for hider in found:
        hider.state.end("hidden")
    resolution.result["found"] = [hider.name for hider in found]
    return _as_action(table, sheet, said.situation, resolution)


@commands.add(
    "hazard",
    _("A fall, pressure, cold, electricity, fire, poison, or a hazard of your own."),
    "terc hazard lis fall --meters 7.5",
    "terc hazard lis poison --damage 2 --every minute --max-damage 5",
    "terc hazard lis,nico sunstroke --every hour --for 6h",
)
def hazard(
    table: Table,
    who: Whom,
    kind: Annotated[str, Argument(_("KIND"), _("The hazard."), offers="hazards")],
    severity: Severity,
) -> Resolution:
    exposure = hazards.Exposure(**vars(severity))
    return wounds.for_each(
        table.several(who, Sheet), lambda sheet: hazards.hazard(table, sheet, kind, exposure)
    )


@commands.add("extinguish", _("An action: put out one's burning clothes."), "terc extinguish lis")
def extinguish(table: Table, who: Who, move: Move = False) -> Resolution:
    sheet = _acting(table, who)
    hazards.extinguish(sheet)
    return _simple_action(table, sheet, _("{name} puts the fire out", name=sheet.name), move)


@commands.add(
    "environment",
    _("Set darkness and water for the scene, or flight for characters."),
    "terc environment --dark --underwater",
    "terc environment lis --flying wings",
    "terc environment --clear",
)
def environment(
    table: Table,
    who: Annotated[str | None, Argument(_("NAMES"), _("Who flies."), offers="character")] = None,
    dark: Dark = False,
    underwater: Underwater = False,
    flying: Flying = None,
    light: Annotated[bool, Option("--light", _("Sight is good again."))] = False,
    dry: Annotated[bool, Option("--dry", _("Out of the water."))] = False,
    clear: Annotated[bool, Option("--clear", _("Light, dry land, and nobody flying."))] = False,
) -> Resolution:
    stage = table.stage(Stage)
    wounds.only_with(_("NAMES"), who, {"--flying": flying})
    wounds.only_with("--flying", flying, {str(_("NAMES")): who})
    stage.dark = dark or (stage.dark and not (light or clear))
    stage.underwater = underwater or (stage.underwater and not (dry or clear))
    fliers = {sheet.name: flying or "" for sheet in table.several(who, Sheet)} if who else {}
    stage.flying = {
        name: how
        for name, how in {**({} if clear else stage.flying), **fliers}.items()
        if how in FLIGHTS
    }
    table.warn_in_the_open()
    result = {"dark": stage.dark, "underwater": stage.underwater, "flying": dict(stage.flying)}
    view = [panels.roster(table, list(stage.flying)), *table.game.panel(table, False)]
    calm = not (stage.dark or stage.underwater or stage.flying)
    resolution = Resolution(
        _("Light, dry land, and nobody flying.") if calm else _("The environment"),
        result=result,
        view=[] if calm else view,
    )
    resolution.only_looks = True
    return resolution
