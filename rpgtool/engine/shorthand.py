"""What may be left out in the `play` shell."""

from contextlib import suppress

from rpgtool.dice.parser import looks_like_dice
from rpgtool.engine import catalog, parsing
from rpgtool.engine.finding import Call, Finder, arguments
from rpgtool.engine.flags import is_option
from rpgtool.errors import Refusal

LETTERS = {
    "a": "attack",
    "d": "damage",
    "h": "heal",
    "c": "heal",  # curar
    "r": "roll",
    "u": "undo",
    "n": "conflict next",
    "p": "conflict next",  # próximo
}


def games_at_hand(finder: Finder, words: list[str]) -> list[str]:
    """That of the first character named, then the conflict's, then any with a part in the scene."""
    table, found = finder.table, []
    for word in arguments(words, None) if words and is_option(words[0]) else words[:1]:
        with suppress(Refusal):
            found.append(finder.game_of(word))
    found += [table.conflict.ruleset] if table.conflict else []
    return list(dict.fromkeys([*found, *table.scene.games]))


def spelled_out(finder: Finder, words: list[str]) -> list[str]:
    """Bare dice roll; `next` is `conflict next`; a game's own commands need no game before them."""
    first = words[0]
    if verb := LETTERS.get(first.lower()):
        return _by_letter(finder, verb.split(), words[1:])
    if catalog.verb_named(first) or is_option(first):
        return words
    if looks_like_dice(first):
        return ["roll", *words]
    part = catalog.part_named(first)
    if part and finder.table.conflict:
        return ["conflict", part, *words[1:]]
    owners = (game for game in games_at_hand(finder, words[1:]) if finder.own_verb(game, first))
    if game := next(owners, None):
        return [game, *words]
    return ["conflict", part, *words[1:]] if part else words


def _by_letter(finder: Finder, verb: list[str], rest: list[str]) -> list[str]:
    """`r 4` is the fourth fighter's test, since nobody rolls a 4."""
    given = arguments(rest, catalog.command("roll")) if verb == ["roll"] else []
    if len(given) == 1 and finder.are_numbers(given[0]):
        named = ",".join(sheet.name for sheet in finder.table.cast.several(given[0], None))
        rest = [named if n == rest.index(given[0]) else word for n, word in enumerate(rest)]
    return [*verb, *rest]


def with_attacker(call: Call) -> Call:
    """In a conflict, `attack ogro` is by whoever's turn it is."""
    conflict = call.finder.table.conflict if call.command.verb == "attack" else None
    if conflict is None or call.ruleset not in (None, conflict.ruleset):
        return call
    if len(parsing.apart(call.command, call.words, call)[0]) > 1:
        return call
    with suppress(Refusal):
        named = call.finder.table.cast.several(call.first_names, conflict.ruleset)
        if any(sheet.name == conflict.turn for sheet in named):
            return call
    return call.finder.call(conflict.ruleset, "attack", [conflict.turn, *call.words])
