"""Reads every file of a campaign, and gathers what is wrong."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from rpgtool.campaign import disk, index
from rpgtool.campaign.snapshot import Snapshot
from rpgtool.dice.chance import Chance
from rpgtool.errors import Refusal
from rpgtool.kit import random_tables
from rpgtool.kit.library import twins
from rpgtool.kit.random_tables import RandomTable
from rpgtool.kit.table import Table
from rpgtool.locales import Text, _, joined
from rpgtool.model import macros
from rpgtool.schema.fields import Invalid
from rpgtool.schema.shapes import fields_of


class Findings:
    def __init__(self) -> None:
        self.keys: list[str] = []
        self.problems: list[Refusal] = []
        self.notes: list[Text] = []

    @contextmanager
    def checking(self, key: str | None) -> Iterator[None]:
        self.keys += [key] if key else []
        try:
            yield
        except Refusal as refusal:
            if str(refusal) not in map(str, self.problems):
                self.problems.append(refusal)


def check(snapshot: Snapshot, which: Sequence[str]) -> Findings:
    found = Findings()
    shelves = _shelves(snapshot)
    keys = [snapshot.find(word) for word in which] or snapshot.sheet_keys()
    if not which:
        for name in shelves:
            keys += [f"{name}/{file}" for file in disk.yaml_files(snapshot.campaign.root / name)]
        keys += [
            key
            for key in (snapshot.settings_key, snapshot.scene_key)
            if snapshot.campaign.path(key).exists()
        ]
    for key in keys:
        with found.checking(key):
            folder = _folder_of(snapshot, key, shelves)
            if key == snapshot.settings_key:
                _settings(snapshot, found)
            elif key == snapshot.scene_key:
                _scene(snapshot, found)
            elif folder:
                read: object = snapshot.read(snapshot.file(key), *shelves[folder])
                if isinstance(read, RandomTable):
                    random_tables.check_calls(snapshot, snapshot.reference(folder, key, None))
            else:
                _sheet(snapshot, key, found)
    return found


def _shelves(snapshot: Snapshot) -> dict[str, tuple[type, str | None]]:
    """The kind of file in each folder, and the game that it is for."""
    shelves: dict[str, tuple[type, str | None]] = {random_tables.FOLDER: (RandomTable, None)}
    for ruleset in snapshot.campaign.registry.built_in():
        with suppress(Refusal):  # a bad house rule, which is reported with campaign.yaml
            shelves |= {
                name: (kind, ruleset) for name, kind in snapshot.game(ruleset).documents().items()
            }
    return shelves


def _folder_of(
    snapshot: Snapshot, key: str, shelves: dict[str, tuple[type, str | None]]
) -> str | None:
    """Where a file that isn't a sheet belongs: by where it is or, if it is loose, by its keys."""
    top = key.partition("/")[0]
    if top == index.FOLDER or top in shelves:
        return top if top in shelves else None
    for folder, (kind, ruleset) in shelves.items():
        rules = snapshot.game(ruleset).rules if ruleset else snapshot.common
        needed = [name for name, field in fields_of(kind).items() if field.required]
        if any(rules.identify(word, needed) for word in snapshot.file(key).data):
            return folder
    return None


def _settings(snapshot: Snapshot, found: Findings) -> None:
    for ruleset in snapshot.house_rules:
        with found.checking(None):
            snapshot.game(ruleset)
    document = snapshot.file(snapshot.settings_key)
    top = snapshot.key_as_written(document, "macros")
    for name in snapshot.settings.macros:
        with found.checking(None), document.blamed():
            try:
                macros.check_chain(snapshot.settings.macros, name)
            except Refusal as refusal:
                raise Invalid((top, name), refusal.message, refusal.hint) from None


def _scene(snapshot: Snapshot, found: Findings) -> None:
    scene = snapshot.scene()
    for ruleset in scene.games:
        game = snapshot.game(snapshot.campaign.registry.identify(ruleset))
        if kind := game.stage_type:
            snapshot.stage(kind, ruleset)
            game.check_stage(Table(snapshot, Chance(0), game.id))
    for name in scene.conflict.order if scene.conflict else ():
        if not snapshot.keys_named(name):
            found.notes.append(_("{name} is in the conflict, and has no sheet.", name=name))


def _sheet(snapshot: Snapshot, key: str, found: Findings) -> None:
    document, sheet = snapshot.file(key), snapshot.sheet(key)
    for place in sheet.unread:
        where = f"{key}:{document.line(place)}"
        note = _("{place}: “{key}” is kept, but no rule reads it.", place=where, key=place[-1])
        if len(place) == 1 and sheet.rules.identify(str(place[0]), fields_of(type(sheet.state))):
            note = joined([note, _("Its current value goes under state:.")])
        found.notes.append(note)
    if len(same := snapshot.keys_named(sheet.name)) > 1:
        raise twins(sheet.name, same)
