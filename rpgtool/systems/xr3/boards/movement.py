"""How far one moves: a step, a leap or a roll."""

from rpgtool.kit import flags
from rpgtool.kit.results import Step, total
from rpgtool.kit.table import Table
from rpgtool.kit.words import Refusal, _
from rpgtool.systems.xr3 import checks
from rpgtool.systems.xr3.checks import Trait
from rpgtool.systems.xr3.sheet import Sheet

ONE_STEP = _("a step is one square for anyone")


def level_on(sheet: Sheet, kind: str, equivalent: str | None) -> Trait:
    """The best of the traits that serve on a kind of board."""
    listed = sheet.rules.get("boards").get(kind, {})
    names = [*([equivalent] if equivalent else []), *listed.get("traits", ())]
    return max(
        (checks.named_trait(sheet, name) for name in names), key=lambda trait: trait.level or 0
    )


def can_take_part(sheet: Sheet, kind: str, used: Trait) -> bool:
    return bool(used.level) or not sheet.rules.get("boards").get(kind, {}).get("required")


def left_out(sheet: Sheet, used: Trait) -> Refusal:
    return Refusal(
        "bad-value",
        _("{name} can't take part without {trait}.", name=sheet.name, trait=used.label),
        _("Name an equivalent domain, if the GM allows one."),
    )


def warn_of_domain(table: Table, sheet: Sheet, kind: str, domain: str, *, steps: bool) -> None:
    """Of an equivalent that was typed, and isn't what the move goes by."""
    used, listed = level_on(sheet, kind, domain), sheet.rules.get("boards").get(kind, {})
    if not sheet.rules.same(used.name, domain):
        flags.warn_idle(table, _("{trait} is higher", trait=used.label), {"--domain": True})
    elif steps and not listed.get("required"):
        flags.warn_idle(table, ONE_STEP, {"--domain": True})


def longest_leap(sheet: Sheet, used: Trait) -> int:
    costs = sheet.rules.get("movement")
    spare = sheet.state.fatigue[used.attribute] - costs["leap_leaves"]
    return max(
        0,
        min(
            used.level or 0, spare // costs["leap_cost"] if costs["leap_cost"] else used.level or 0
        ),
    )


def distance(
    table: Table,
    sheet: Sheet,
    kind: str,
    equivalent: str | None,
    *,
    leap: int | None = None,
    roll: bool = False,
    transport: bool = False,
) -> Step:
    rules, used = sheet.rules, level_on(sheet, kind, equivalent)
    if not can_take_part(sheet, kind, used):
        raise left_out(sheet, used)
    if leap is None and not (roll and used.level):
        why = _("a step, for want of {trait}", trait=used.label) if roll else _("a step")
        flags.warn_idle(table, checks.lacks(sheet, used), {"--roll": roll})
        return total("distance", _("Squares"), rules.step("step", why, "movement", "step"))
    carried = transport or any(rules.same(item.domain or "", used.name) for item in sheet.equipment)
    if rules.get("boards").get(kind, {}).get("transport") and not carried:
        table.warn(
            _(
                "This takes a vehicle, mount or ship, and {name} has no item for {trait}.",
                name=sheet.name,
                trait=used.label,
            )
        )
    if leap is not None:
        return total("distance", _("Squares"), _leap(sheet, used, leap))
    checks.spend_fatigue(sheet, used.attribute, rules.number("movement", "roll_cost"))
    less = Step("less", _("less"), -rules.number("movement", "roll_less"))
    rolled = total(
        "distance",
        _("Squares"),
        checks.extended_die(table, sheet, None),
        less,
        Step("level", used.label, used.level or 0),
    )
    if rolled.value >= 1:
        return rolled
    floor = Step("floor", _("to move at least 1"), 1 - rolled.value)
    return total("distance", _("Squares"), *rolled.parts, floor)


def _leap(sheet: Sheet, used: Trait, squares: int) -> Step:
    if squares > longest_leap(sheet, used):
        raise Refusal(
            "not-enough",
            _("{name} can leap at most {n} here.", name=sheet.name, n=longest_leap(sheet, used)),
            _(
                "A leap goes up to the level in {trait}, and must leave a point of fatigue.",
                trait=used.label,
            ),
        )
    checks.spend_fatigue(
        sheet, used.attribute, squares * sheet.rules.number("movement", "leap_cost")
    )
    return Step("leap", _("a leap"), squares)
