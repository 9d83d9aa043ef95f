"""What a test is for, in the GM's words. Some of those words are rules."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rpgtool.kit import flags
from rpgtool.kit.table import Table
from rpgtool.kit.words import Refusal, Text, _, flagged, joined, names
from rpgtool.systems.terc.checks import Situation
from rpgtool.systems.terc.sheet import Sheet
from rpgtool.systems.terc.stage import Stage

_WAYS = ("advantage", "disadvantage")
# Beside these, as in "take advantage of" or "sem desvantagem", the word isn't a ruling.
_BEFORE = ("no", "not", "without", "take", "sem", "nao", "tirar", "levar")
_AFTER = ("of", "over", "sobre")
_HARDNESS = ("vs", "dc", "cd", "easy", "hard", "facil", "dificil", "difficulty", "dificuldade")


def read(
    table: Table, sheet: Sheet, typed: Sequence[str], situation: Situation
) -> tuple[str, Situation]:
    """Advantage, Disadvantage and a signed number are applied; the rest is the label."""
    text = re.sub(r"(?<!\S)([-+−]) (?=\d)", r"\1", " ".join(typed))
    words = re.sub(r"(?<=[^\W\d])(?=\+\d)", " ", text).split()
    bare = [word.strip(".,;:!?()[]") for word in words]
    folded, label = ["", *map(names.fold, bare), ""], list[str]()
    for place, word in enumerate(bare):
        way = sheet.rules.identify(word, _WAYS)
        if way and folded[place] not in _BEFORE and folded[place + 2] not in _AFTER:
            helps = way == "advantage"
            situation = replace(
                situation,
                advantage=situation.advantage or helps,
                disadvantage=situation.disadvantage or not helps,
            )
            label = label[:-1] if folded[place] in ("with", "com") else label
        elif re.fullmatch(r"[-+−][0-9]{1,4}", word):
            situation = replace(situation, mod=situation.mod + int(word.replace("−", "-")))
        elif flags.is_math(word):
            raise Refusal(
                "bad-value",
                _("A TERC test has its own dice, so “{word}” can't be part of it.", word=word),
                _("Use --advantage, --disadvantage or --mod; for other dice, leave out the name."),
            )
        else:
            label.append(words[place])
    _warn_of_rules(table, sheet, " ".join(label), situation)
    return " ".join(label), situation


def _warn_of_rules(table: Table, sheet: Sheet, label: str, situation: Situation) -> None:
    """Words that may be mere description, or a rule that the GM expects to see applied."""
    rules, stage, text = sheet.rules, table.stage(Stage), names.fold(label)
    sounds: dict[Text, list[str]] = {}
    if not (situation.dark or situation.no_sight or stage.is_dark(sheet.name)):
        sounds["--dark"] = rules.spellings("dark")
    if sheet.armor.heavy and not situation.is_underwater(table, sheet):
        sounds["--underwater"] = rules.spellings("underwater")
    if not (situation.advantage or situation.disadvantage or situation.mod or situation.traits):
        sounds["--advantage, --disadvantage, --mod"] = [*_HARDNESS, *re.findall(r"\d+$", text)]
        for trait, spelled in rules.as_typed(sheet.traits).items():
            sounds[joined([flagged("--trait"), names.typed(trait)])] = spelled
    ways = {spelled: way for way in _WAYS for spelled in names.spellings(rules.label(way))}
    for typed in text.split():
        near = names.nearest(typed, ways, 0.85)
        if near and not getattr(situation, ways[near]):
            sounds[f"--{ways[near]}"] = [typed]
    for instead, spelled in sounds.items():
        said = (s for s in spelled if re.search(rf"(?<!\w){re.escape(names.fold(s))}\b", text))
        if word := next(said, None):
            table.warn(flags.only_a_label(word, instead))
    flags.warn_if_not_secret(table, label)
    if verb := rules.identify(label, ("hide", "search", "save", "focus", "evade")):
        table.warn(flags.only_a_label(label, f"terc {verb} {names.typed(sheet.name)}"))
