"""A Fate sheet, and the scene, as views."""

from rpgtool.core.table import Table
from rpgtool.core.view import Block, Cell, Line, Span, facts, section
from rpgtool.locales import Text, _, joined
from rpgtool.systems.fate import ladder, zones
from rpgtool.systems.fate.sheet import Consequence, Sheet, Stunt, TemporaryAspect
from rpgtool.systems.fate.stage import Stage


def consequence_label(sheet: Sheet, consequence: Consequence) -> Text:
    return joined(
        [sheet.rules.label(consequence.severity), consequence.text or _("(to be worded)")], ": "
    )


def _aspect_label(aspect: TemporaryAspect) -> Text:
    return _("{aspect} (fragile)", aspect=aspect.text) if aspect.fragile else aspect.text


def _stunt(sheet: Sheet, stunt: Stunt) -> Text:
    bonus = sheet.rules.number("bonuses", "stunt") if stunt.bonus is None else stunt.bonus
    skill = sheet.rules.shown(stunt.skill or "")
    does: Text = joined(filter(None, [skill, ladder.signed(bonus)]))
    other = sheet.rules.shown(stunt.replaces or stunt.complements or "")
    if stunt.replaces:
        does = _("{skill} in place of {other}", skill=skill, other=other)
    elif stunt.complements:
        does = _("{skill} complements {other}", skill=skill, other=other)
    cost = _("costs {n} FP", n=stunt.cost) if stunt.cost else ""
    return joined(filter(None, [does, stunt.when, cost]), ", ")


def describe(sheet: Sheet) -> list[Block]:
    label, state = sheet.rules.label, sheet.state
    ratings = sorted(set(sheet.skills.values()), reverse=True)
    pyramid: list[list[Cell]] = [
        [
            Span(ladder.named(sheet.rules, rating), "strong"),
            joined((sheet.rules.shown(s) for s, r in sheet.skills.items() if r == rating), ", "),
        ]
        for rating in ratings
    ]
    return [
        facts(
            (label("fate_points"), "" if sheet.minions else str(state.fate_points)),
            (
                label("quality"),
                ladder.named(sheet.rules, sheet.minions.quality) if sheet.minions else "",
            ),
        ),
        *section(
            label("consequences"),
            [[Span(consequence_label(sheet, c), "hurt")] for c in state.consequences],
        ),
        *section(label("temporary_aspects"), [[_aspect_label(a)] for a in state.temporary_aspects]),
        *section(label("aspects"), [[aspect] for aspect in sheet.aspects]),
        *section(label("skills"), pyramid),
        *section(label("stunts"), [[stunt.name, _stunt(sheet, stunt)] for stunt in sheet.stunts]),
    ]


def summary(table: Table, sheet: Sheet, players: bool) -> list[Cell]:
    state, stage = sheet.state, table.stage(Stage)
    notes: list[Cell] = []
    if not (players and sheet.npc):
        notes += [] if sheet.minions else [_("FP {n}", n=state.fate_points)]
        if state.composure:
            boxes = ",".join(map(str, state.composure))
            notes.append(Span(joined([sheet.rules.label("composure"), f"[{boxes}]"]), "hurt"))
    notes += [Span(consequence_label(sheet, c), "hurt") for c in state.consequences]
    notes += [_aspect_label(a) for a in state.temporary_aspects if not (players and a.secret)]
    return notes + (
        [_("with {name}", name=stage.leaders[sheet.name])] if sheet.name in stage.leaders else []
    )


def panel(table: Table, players: bool) -> list[Block]:
    stage = table.stage(Stage)
    hidden = table.conflict.hidden if players and table.conflict else []
    places: list[list[Cell]] = [
        [
            Span(zone, "strong"),
            ", ".join(
                name for name, at in stage.places.items() if at == zone and name not in hidden
            ),
            Span(
                _("next to {zones}", zones=near) if (near := zones.neighbours(stage, zone)) else "",
                "faint",
            ),
        ]
        for zone in stage.zones
    ]
    shown = [aspect for aspect in stage.aspects if not (players and aspect.secret)]
    tags: list[list[Cell]] = [
        [tag.holder, tag.text or _("(to be worded)"), Span(tag.on or _("the scene"), "faint")]
        for tag in stage.free_tags
        if not (players and tag.secret)
    ]
    owed = [f"{name} +{points}" for name, points in stage.owed.items() if name not in hidden]
    pending = facts(
        (_("Due as the round ends"), ", ".join(owed)),
        (_("Spin"), stage.spin if stage.spin not in hidden else ""),
    )
    waiting: list[Block] = [Line(), pending] if pending.rows else []
    return [
        *section(_("Zones"), places),
        *section(_("Scene aspects"), [[_aspect_label(aspect)] for aspect in shown]),
        *section(_("Free tags"), tags),
        *waiting,
    ]
