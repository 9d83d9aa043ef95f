"""What may be left out in the `play` shell."""

from contextlib import suppress

from rpgtool.dice.parser import looks_like_dice
from rpgtool.engine import catalog, guessing, parsing
from rpgtool.engine.finding import Call, Finder, arguments
from rpgtool.engine.flags import is_option
from rpgtool.errors import Refusal
from rpgtool.kit.groups import is_group
from rpgtool.schema import names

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


def spelled_out(finder: Finder, words: list[str]) -> list[str]:
    """A letter is a verb. Bare dice roll, and so does a character, if the word is nothing else."""
    first = words[0]
    if verb := LETTERS.get(first.lower()):
        words = _by_letter(finder, verb.split(), words[1:])
    elif looks_like_dice(first) and not is_option(first):
        return ["roll", *words]
    elif (meant := guessing.spelled_out(finder, words)) != words:
        words = meant
    elif not (catalog.verb_named(first) or is_option(first) or finder.game_named(first)):
        is_roll = finder.names_someone(first) and not finder.is_slip(first)
        return ["roll", *words] if is_roll else words
    return _with_roller(finder, words) if catalog.verb_named(words[0]) == "roll" else words


def _with_roller(finder: Finder, words: list[str]) -> list[str]:
    """In a conflict, `r body` is by whoever's turn it is. A slip at a name stays one."""
    given = arguments(words[1:], catalog.command("roll"))
    if not given or looks_like_dice(given[0]) or is_group(given[0]) or "," in given[0]:
        return words
    conflict, library = finder.table.conflict, finder.table.library
    if conflict is None or finder.is_dice(words[1:]) or finder.names_someone(given[0]):
        return words
    if words[1] != given[0] and any(map(finder.names_someone, given)):  # after a game's own flag
        return words
    game = library.game(conflict.ruleset)
    is_term = game.rules.identify(given[0], game.rules.about["terms"])
    if game.simultaneous or (not is_term and names.nearest(given[0], library.sheet_names(), 0.7)):
        return words
    return [words[0], names.as_argument(conflict.turn), *words[1:]]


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
