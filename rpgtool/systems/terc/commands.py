"""TERC's commands."""

from collections.abc import Sequence
from typing import Annotated

from rpgtool.kit import flags, panels, wounds
from rpgtool.kit.commands import Argument, Attacker, Commands, Option, Relief, Targets, Who, Whom
from rpgtool.kit.results import Resolution
from rpgtool.kit.sheets import Among, Between
from rpgtool.kit.table import Table
from rpgtool.kit.words import Text, _
from rpgtool.systems.terc import actions, checks, combat, hazards, health
from rpgtool.systems.terc.checks import Dark, Flying, Move, Situation, Underwater
from rpgtool.systems.terc.hazards import Meters
from rpgtool.systems.terc.sheet import Sheet
from rpgtool.systems.terc.stage import FLIGHTS, Stage

commands = Commands()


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
    situation: Situation,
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
    resolution = checks.test(table, sheet, title, situation)
    return _as_action(table, sheet, situation, resolution) if action else resolution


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
            offers="weapon",
            menu=True,
        ),
    ] = None,
    situation: Situation,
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
            table, sheet, victim, arm, situation, meters=meters, counter=counter
        )
        return resolution if counter else _as_action(table, sheet, situation, resolution)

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
        int | None, Between(0), Option("--hours", _("Hours of sleep; else a whole night."))
    ] = None,
    by: Annotated[
        str | None, Option("--by", _("Who tries to revive the dying."), offers="character")
    ] = None,
    situation: Situation,
) -> Resolution:
    sheets = wounds.living(table, who, Sheet)
    flags.one_way({"amount": amount, "--rest": rest, "--by": by})
    flags.only_with("--rest short", rest == "short", {"--armor": armor})
    flags.only_with("--rest sleep", rest == "sleep", {"--hours": hours})
    flags.only_with("--by", by, {"--advantage, --dark…": situation != Situation()})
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
        return _as_action(table, ally, situation, health.aid(table, sheet, ally, situation))

    return wounds.for_each(sheets, recover)


@commands.add("save", _("At 0 hit points, test to come round."), "terc save lis", odds=True)
def save(table: Table, who: Who, situation: Situation) -> Resolution:
    sheet = table.sheet(who, Sheet)
    wounds.check_alive(sheet)
    health.check_down(sheet)
    return health.save(table, sheet, situation)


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
def hide(table: Table, who: Who, situation: Situation) -> Resolution:
    sheet = _acting(table, who)
    resolution = checks.test(
        table, sheet, _("{name} tries to hide", name=sheet.name), situation, "hide"
    )
    if resolution.success:
        actions.take_stance(table, sheet, "hidden")
    return _as_action(table, sheet, situation, resolution)


@commands.add(
    "search", _("An action: test to find what is hidden."), "terc search salteador nico", odds=True
)
def search(
    table: Table,
    who: Who,
    situation: Situation,
    other: Annotated[
        str | None,
        Argument(_("OTHER"), _("Who is sought; else every hidden foe."), offers="character"),
    ] = None,
) -> Resolution:
    sheet = _acting(table, who)
    around = table.fighters(Sheet) or table.cast.everyone(played=True)
    sought = (
        table.several(other, Sheet)
        if other
        else [s for s in around if isinstance(s, Sheet) and s.npc != sheet.npc]
    )
    resolution = checks.test(
        table, sheet, _("{name} searches", name=sheet.name), situation, "search"
    )
    found = [hider for hider in sought if resolution.success and hider.state.effect("hidden")]
    for hider in found:
        hider.state.end("hidden")
    resolution.result["found"] = [hider.name for hider in found]
    return _as_action(table, sheet, situation, resolution)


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
    exposure: hazards.Exposure,
) -> Resolution:
    return wounds.for_each(
        table.several(who, Sheet), lambda sheet: hazards.hazard(table, sheet, kind, exposure)
    )


@commands.add("extinguish", _("An action: put out one's burning clothes."), "terc extinguish lis")
def extinguish(table: Table, who: Who, move: Move = False) -> Resolution:
    sheet = _acting(table, who)
    hazards.extinguish(table, sheet)
    return _simple_action(table, sheet, _("{name} puts the fire out", name=sheet.name), move)


@commands.add(
    "environment",
    _("Set darkness and water for the scene, or flight for characters."),
    "terc environment --dark --underwater",
    "terc environment lis --flying wings",
    "terc environment --clear",
    looks=True,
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
    flags.only_with(_("NAMES"), who, {"--flying": flying})
    flags.only_with("--flying", flying, {str(_("NAMES")): who})
    stage.dark = dark or (stage.dark and not (light or clear))
    stage.underwater = underwater or (stage.underwater and not (dry or clear))
    sheets = table.several(who, Sheet) if who else []
    fliers = {sheet.name: flying or "" for sheet in sheets}
    stage.flying = {
        name: how
        for name, how in {**({} if clear else stage.flying), **fliers}.items()
        if how in FLIGHTS
    }
    blocks, result, _hint = table.game.panel(table)
    view, calm = [panels.roster(table, result["flying"]), *blocks], not any(result.values())
    resolution = Resolution(
        _("Light, dry land, and nobody flying.") if calm else _("The environment"),
        result=dict(result),
        view=[] if calm else view,
    )
    resolution.only_looks = True
    return resolution
