"""What a player's page offers: her skills, and her aspects."""

from rpgtool.kit import taps
from rpgtool.kit.taps import Pick, Tap
from rpgtool.kit.words import _, joined
from rpgtool.systems.fate import aspects, ladder
from rpgtool.systems.fate.sheet import Sheet


def of(sheet: Sheet) -> list[Tap]:
    rules, rated = sheet.rules, sorted(sheet.skills.items(), key=lambda pair: -pair[1])
    own = [taps.word(name, joined([rules.shown(name), ladder.signed(n)])) for name, n in rated]
    lacking = [s for s in rules.get("skills") if s not in map(sheet.skill_id, sheet.skills)]
    others = sorted((taps.word(s, rules.label(s)) for s in lacking), key=lambda c: str(c.label))
    against = taps.difficulty(sheet, rules.get("ladder"))
    held = [taps.word(aspect.text) for aspect in aspects.held_by(sheet)]
    reroll = taps.switch("--reroll", _("Roll again, in place of +2"))
    title = _("Invoke on your last roll (FP {n})", n=sheet.state.fate_points)
    invoke = Tap(title, taps.command(sheet, "invoke"), held, [reroll])
    unrated = [Pick(_("Skill"), others), *against]
    return [
        *taps.test(sheet, own, against),
        *[invoke] * bool(held),
        *taps.test(sheet, [taps.ROLL] * bool(others), unrated, _("Other skills")),
    ]
