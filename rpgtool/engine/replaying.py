"""The action that a journal's entry recorded. A journal may come from anyone, so it is checked."""

from rpgtool.campaign import disk
from rpgtool.campaign.amending import Replay
from rpgtool.campaign.snapshot import Snapshot
from rpgtool.dice.chance import Chance
from rpgtool.engine.action import Action, action_of
from rpgtool.engine.finding import Finder
from rpgtool.kit.commands import Command
from rpgtool.kit.table import Table
from rpgtool.schema import names


def recalled(replay: Replay, ruleset: str, earlier: Snapshot) -> tuple[Command, Action] | None:
    finder = Finder(earlier.campaign.registry, lambda: Table(earlier, Chance(0), ruleset))
    if replay.words[:1] == [ruleset] and replay.words[1:]:
        meant = _meant_then(replay, earlier)
        finder.table.cast.meant = meant
        call = finder.find(ruleset, replay.words[1:])
        command, given = call.command, call.given
    else:
        try:
            action = Action(**replay.action)
            command = finder.call(ruleset, action.command, []).command
            given = action.as_given(command)
            meant = {w: keys for w, keys in action.characters.items() if _took_part(keys, replay)}
        except (TypeError, LookupError, AttributeError):
            return None
    if command.chore:
        return None
    return command, action_of(command, given, ruleset, earlier.game(ruleset).rules, meant)


def _took_part(keys: list[str], replay: Replay) -> bool:
    return isinstance(keys, list) and bool(keys) and all(key in replay.left for key in keys)


def _meant_then(replay: Replay, earlier: Snapshot) -> dict[str, list[str]]:
    """The first release kept the words as typed. They meant sheets that the action involved."""
    involved = {key: [earlier.sheet(key).name, disk.stem(key)] for key in replay.left}
    words = [part for word in replay.words for part in (word, *word.split(","))]
    return {word: keys for word in words if len(keys := names.matches(word, involved)) == 1}
