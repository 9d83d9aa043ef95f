"""What it takes to play an action again from the state before it."""

import zlib
from collections.abc import Iterable
from dataclasses import field
from typing import Any

from rpgtool.campaign.journal import Edit, Journal, as_bytes, as_text
from rpgtool.campaign.snapshot import Snapshot
from rpgtool.errors import Refusal
from rpgtool.kit.table import Table
from rpgtool.locales import _
from rpgtool.model.scene import Scene
from rpgtool.schema import records
from rpgtool.schema.diff import Clash, carried_over
from rpgtool.schema.reading import Reader
from rpgtool.schema.shapes import plain

_FURTHEST_BACK = 500


@records.record
class Replay:
    action: dict[str, Any] = field(default_factory=dict)
    words: list[str] = field(
        default_factory=list
    )  # the first release's `GAME VERB …`, in its place
    about: list[str]  # whose roll or wound it is
    sides: list[int]
    faces: list[int]
    choices: list[dict[str, Any]]
    left: dict[str, int] = field(default_factory=dict)  # a checksum of each sheet involved
    found: dict[str, str] = field(default_factory=dict)  # the earlier text of those it changed
    scene: list[Any] = field(default_factory=list)  # before and after, if it changed that
    secret: bool = False
    failed: list[str] = field(default_factory=list)
    breaks: list[int] = field(default_factory=list)  # in the faces, between a crowd's rolls
    parts: dict[str, int] = field(default_factory=dict)  # which of those is each character's
    calls: dict[str, int] = field(default_factory=dict)  # dice that were called, not rolled


def record(
    earlier: Snapshot, now: Snapshot, table: Table, edits: list[Edit], replay: Replay
) -> Any:
    """Completes a replay for the journal. `earlier` is what the rule ran on."""
    written = {edit.key: edit.after for edit in edits}
    for key in table.cast.sheets:
        raw = written.get(key, now.raw(key)) or b""
        replay.left[key] = zlib.crc32(raw)
        if raw != earlier.raw(key):
            replay.found[key] = as_text(earlier.raw(key)) or ""
    scene = table.final_scene()
    if scene and scene != earlier.scene():
        replay.scene = [plain(version, brief=True) for version in (earlier.scene(), scene)]
    return vars(replay)


def last_action(snapshot: Snapshot, name: str | None, ruleset: str | None) -> Replay:
    """A character's last roll or wound; with no name, the game's."""
    for back, (entry, stands) in enumerate(Journal(snapshot.campaign.root).actions()):
        if back > _FURTHEST_BACK:
            break
        try:
            replay = Replay(**entry["replay"])
            theirs = entry["ruleset"] == ruleset and (name is None or name in replay.about)
            if stands and theirs and _is_sound(replay):
                return replay
        except (TypeError, AttributeError):
            continue
    raise Refusal(
        "nothing-to-amend",
        _("{name} has no roll or wound to change.", name=name or _("The table")),
        _("Roll first, then give this command."),
    )


def _is_sound(replay: Replay) -> bool:
    texts = [*replay.words, *replay.found.values(), *(c.get("kind") for c in replay.choices)]
    numbers = [*replay.sides, *replay.faces, *replay.left.values()]
    numbers += [*replay.breaks, *replay.parts.values(), *replay.calls.values()]
    typed = all(type(text) is str for text in texts) and all(type(n) is int for n in numbers)
    return typed and len(replay.scene) in (0, 2) and set(replay.found) <= set(replay.left)


def rewind(snapshot: Snapshot, replay: Replay, named: Iterable[str]) -> Snapshot:
    """The campaign as the action found it. A sheet outside it must be `named` again."""
    known = {*snapshot.sheet_keys(), *named}
    for key, checksum in replay.left.items():
        if key not in known:
            raise Refusal(
                "changed-since",
                _("{file} isn't among the campaign's sheets any more.", file=key),
                _("Undo back to that roll, or change the values with set."),
            )
        if zlib.crc32(snapshot.raw(key) or b"") != checksum:
            raise _changed(key)
    scene = None
    if replay.scene:
        before, after = replay.scene
        try:
            data = carried_over(after, before, plain(snapshot.scene(), brief=True))
        except Clash:
            raise _changed(snapshot.scene_key) from None
        scene = Reader(snapshot.common).read(Scene, data)
    sheets = {key: as_bytes(text) or b"" for key, text in replay.found.items()}
    return snapshot.rewound(sheets, scene)


def bring_back(table: Table, replay: Replay) -> None:
    """What the action changed is saved as the replay leaves it, even if that never looks at it."""
    for key in replay.found:
        table.cast.load(key)
    if replay.scene:
        table.scene  # noqa: B018


def _changed(key: str) -> Refusal:
    return Refusal(
        "changed-since",
        _("It is too late to change that roll: {file} has changed since.", file=key),
        _("Undo back to that roll, or change the values with set."),
    )
