"""What may be left out in the `play` shell."""

from contextlib import suppress

from rpgtool.cli import catalog, parsing
from rpgtool.cli.dispatch import Call, Dispatcher, looks_like_dice, positions
from rpgtool.core.names import fold
from rpgtool.errors import Refusal


def games_at_hand(dispatcher: Dispatcher, words: list[str]) -> list[str]:
    """That of the first character named, then the conflict's, then any with a part in the scene."""
    table, found = dispatcher.table, []
    with suppress(Refusal):
        found += [table.anyone(words[at].partition(",")[0]).ruleset for at in positions(words)[:1]]
    found += [table.conflict.ruleset] if table.conflict else []
    return list(dict.fromkeys([*found, *table.scene.games]))


def spelled_out(dispatcher: Dispatcher, words: list[str]) -> list[str]:
    """Bare dice roll; `next` is `conflict next`; a game's own commands need no game before them."""
    first = words[0]
    if catalog.verb_named(first):
        return words
    if looks_like_dice(first):
        return ["roll", *words]
    part = "next" if fold(first) == "n" else catalog.part_named(first)
    if part and dispatcher.table.conflict:
        return ["conflict", part, *words[1:]]
    owners = (
        game for game in games_at_hand(dispatcher, words[1:]) if dispatcher.own_verb(game, first)
    )
    if game := next(owners, None):
        return [game, *words]
    return ["conflict", part, *words[1:]] if part else words


def with_attacker(dispatcher: Dispatcher, call: Call) -> Call:
    """In a conflict, `attack ogro` is by whoever's turn it is."""
    conflict = dispatcher.table.conflict if call.verb == "attack" else None
    if conflict is None or call.ruleset not in (None, conflict.ruleset):
        return call
    given = parsing.sort_words(call.command, call.words)
    if call.command.parameters[1].name in given:
        return call
    named = given.get(call.command.parameters[0].name)
    with suppress(Refusal):
        if named and dispatcher.table.anyone(named).name == conflict.turn:
            return call
    return dispatcher.resolve(conflict.ruleset, ["attack", conflict.turn, *call.words])
