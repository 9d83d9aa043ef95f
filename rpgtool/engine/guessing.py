"""A first word that is no shared verb: `help`, a game's own verb, or what a newcomer would try."""

import re
from collections.abc import Callable
from contextlib import suppress

from rpgtool.campaign.house import common_data, may_know
from rpgtool.dice.parser import looks_like_dice
from rpgtool.engine import catalog
from rpgtool.engine.finding import Finder
from rpgtool.engine.flags import is_option
from rpgtool.errors import Refusal
from rpgtool.kit.table import Table
from rpgtool.model.rulebook import Rulebook
from rpgtool.schema import names
from rpgtool.schema.diff import value_at
from rpgtool.schema.shapes import plain

_HELP = ("help", "ajuda", "?")
_GUESSES = {
    "create-character": "new create make criar cria novo nova gerar",
    "npc": "npcs pnj pdms",
    "roll": "test check dice teste testar rola rolagem dado dados",
    "attack": "hit shoot ataque ataca atirar bater",
    "conflict": "fight combat battle initiative luta lutar combate batalha iniciativa",
    "conflict join": "add adicionar",
    "conflict leave": "flee fugir",
    "conflict next": "pass passar",
    "heal": "cura",
    "rest": "sleep camp descanso descansa dormir acampar",
    "give": "loot dar doar",
    "take": "drop lose pegar largar perder",
    "clock": "clocks countdown timer relogios contagem",
    "damage": "hurt harm wound kill machucar matar",
    "effect": "condition condicao",
    "show": "sheet view ficha ver mostra",
    "list": "ls characters sheets lista personagens fichas",
    "status": "estado situacao",
    "scene": "scenes cenas",
    "encounter": "encounters encontros",
    "recap": "previously recapitular resumir",
    "set": "edit change editar mudar alterar",
    "remove": "delete rm excluir deletar",
    "log": "history historico",
    "note": "anotar",
    "odds": "chance probabilidade",
    "rules": "rule regra games jogos sistemas",
    "play": "shell",
    "serve": "server web phones servidor celular celulares",
    "demo": "tutorial tour",
}
# What may follow one of the guesses at create-character, as in `new campaign`.
_NEW = {
    "create-character": "character sheet personagem ficha",
    "create-character --npc": "npc pdm pnj",
    "init": "campaign campanha",
    "conflict": "conflict fight conflito luta combate",
}
_SECRETLY = {"conflict join": "conceal ocultar", "note": "secret segredo"}
_HIDE = ("hide", "esconder", "conceal", "ocultar")


def asked_about(finder: Finder, words: list[str]) -> list[str] | None:
    """The rest of a line that asks for help. A game may have a `help` too, between characters."""
    for at, word in enumerate(words[:2]):
        if names.fold(word) not in _HELP:
            continue
        rest = words[at + 1 :]
        if at:
            game = None if catalog.verb_named(words[0]) else finder.game_named(words[0])
            return [game, *rest] if game and not finder.own_verb(game, word) else None
        if len(rest) < 2 or catalog.verb_named(rest[0]) or finder.game_named(rest[0]):
            return rest
        return None if is_option(rest[0]) or finder.names_someone(rest[0]) else rest
    return None


def asks_version(words: list[str]) -> bool:
    return len(words) == 1 and names.fold(words[0]) in ("version", "versao")


def secretly(finder: Finder, words: list[str]) -> list[str] | None:
    """`conflict hide ogro` and `secret The mayor lies`, as commands that take --secret."""
    if len(words) < 2:
        return None
    is_part = words[2:] and names.fold(words[1]) in _HIDE
    if is_part and catalog.verb_named(words[0]) == "conflict":
        word, verb, rest = words[1], ["conflict", "join"], words[2:]
    else:
        word, verb, rest = words[0], _meant(words[0], _SECRETLY), words[1:]
        if not verb or finder.game_named(word) or finder.owner_of(word, rest):
            return None
    if finder.names_someone(word):
        return None
    if verb != ["note"]:
        return [*verb, *numbers_joined(lambda: finder.table, rest)]  # or the number would be copies
    if catalog.verb_named(rest[0]):
        return rest
    return ["roll" if looks_like_dice(rest[0]) else "note", *rest]


def numbers_joined(table: Callable[[], Table], words: list[str]) -> list[str]:
    """`wolf 2` as the one name that it is on the screen."""
    joined = words[:1]
    for word in words[1:]:
        stem = joined[-1].rpartition(",")[2]
        number = re.fullmatch("([0-9]+)([,=].*)?", word) if stem[:1].isalpha() else None
        if number and table().library.keys_named(f"{stem} {number[1]}"):
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return joined


def spelled_out(finder: Finder, words: list[str]) -> list[str]:
    """`next` is `conflict next`, `zone` is `fate zone`, and `fight` is `conflict`."""
    first, *rest = words
    if verb := catalog.verb_named(first):
        is_fight = verb == "roll" and "".join(rest[:1]) in ("initiative", "iniciativa")
        if is_fight and not finder.names_someone(rest[0]):
            return ["conflict", *rest[1:]]
        if verb in ("heal", "rest"):
            return _rested(finder, verb, rest) or words
        throws = verb == "play" and rest and looks_like_dice(rest[0])  # jogar 2d6
        return ["roll", *rest] if throws else words
    if is_option(first) or finder.game_named(first):
        return words
    if part := catalog.part_named(first):
        if (night := _of_a_session(finder, rest)) is not None:
            return ["session", part, *night]
        staged = _staged(finder, part, rest)
        game = next((game for game in staged if finder.own_verb(game, first)), None)
        return [game, *words] if game else ["conflict", part, *rest]
    if game := finder.owner_of(first, rest):
        guess = _guessed(finder, words) if rest else None  # dar deals, or gives
        is_others = guess and finder.is_character(rest[0]) and finder.game_of(rest[0]) != game
        return guess if guess and is_others else [game, *words]
    tallied = _tallied(finder, words) or _tallied_by_name(finder, words)
    return tallied or _guessed(finder, words) or _mistallied(finder, words)


def _of_a_session(finder: Finder, words: list[str]) -> list[str] | None:
    """What follows the word in `end the session` or `fim da sessão`."""
    rest = words[1:] if words and words[0] in ("the", "of", "a", "da", "de") else words
    is_meant = rest and catalog.verb_named(rest[0]) == "session"
    return rest[1:] if is_meant and not finder.names_someone(rest[0]) else None


def _rested(finder: Finder, verb: str, words: list[str]) -> list[str] | None:
    """`heal kaya 2 days` is a rest, and `rest 8 hours` is the party's."""
    time = words[verb == "heal" :]
    if len(time) < 1 + (verb == "heal") or any(map(is_option, words)):
        return None
    if verb == "heal" and not time[0][:1].isdecimal():
        return None
    from rpgtool.kit import rests

    if not rests.read(Rulebook(common_data()), {}, time):
        return None
    if verb == "heal":
        return ["rest", *words]
    is_someone = len(words) > 1 and rests.read(Rulebook(common_data()), {}, words[1:])
    return None if is_someone and finder.is_character(words[0]) else ["rest", "@party", *words]


def _tallied_by_name(finder: Finder, words: list[str]) -> list[str] | None:
    """`tiago pd -1` and `tiago -1 pd`."""
    signed = [word for word in words[1:3] if re.fullmatch("[-−+][0-9]+", word)]
    if len(words) < 3 or len(signed) != 1:
        return None
    (field,) = (word for word in words[1:3] if word not in signed)
    return _tallied(finder, [field, words[0], *signed, *words[3:]])


def _staged(finder: Finder, part: str, rest: list[str]) -> list[str]:
    """The games whose own verb comes before this part of `conflict`."""
    conflict = finder.table.conflict
    if part == "reveal":  # with nobody to reveal, it may be the cards
        is_idle = conflict and not conflict.hidden and (not rest or is_option(rest[0]))
        return [conflict.ruleset] if conflict and is_idle else []
    return [] if conflict else list(finder.table.scene.games)


def _meant(word: str, guesses: dict[str, str]) -> list[str]:
    return next((m.split() for m, said in guesses.items() if names.fold(word) in said.split()), [])


def _guessed(finder: Finder, words: list[str]) -> list[str] | None:
    """In the shell, a character called Nova still rolls."""
    verb, rest = _meant(words[0], _GUESSES), words[1:]
    if not verb or (finder.table.library.by_number and finder.table.library.keys_named(words[0])):
        return None
    if verb == ["create-character"] and rest and (made := _meant(rest[0], _NEW)):
        verb, rest = made, rest[1:]
    return [*verb, *rest]


def _tallied(finder: Finder, words: list[str]) -> list[str] | None:
    """`pd tiago -1` moves a number on a sheet. Hit points move as damage and healing do."""
    if len(words) < 2:
        return None
    word, who, *rest = words
    with suppress(Refusal):
        table = finder.table
        if table.viewer is not None:
            return None
        sheet = table.cast.several(who, None)[0]
        state, vital = plain(sheet.state), table.game_of(sheet).vital(sheet)
        field = sheet.rules.identify(word, state)
        is_life = sheet.rules.means(word, "hp") or names.fold(word) in ("life", "vida")
        if vital and is_life:
            field = vital.field.removeprefix("state.")
        is_vital = vital is not None and vital.field == f"state.{field}"
        is_number = field and type(value_at(state, tuple(field.split(".")))) is int
        amount = re.fullmatch("([-−+])(.+)", rest[0]) if rest and not is_option(rest[0]) else None
        if amount and is_vital:
            return ["heal" if amount[1] == "+" else "damage", who, amount[2], *rest[1:]]
        if field and is_number and rest:
            return ["set", who, f"state.{field}", *["--by"] * bool(amount), *rest]
        if (is_number or is_vital) and not rest:
            return ["show", who]
    return None


def _mistallied(finder: Finder, words: list[str]) -> list[str]:
    """`pd tiagu -1` goes to `set`, which can say whether the name or the key is wrong."""
    if len(words) != 3 or not re.fullmatch("[-−+][0-9]+", words[2]):
        return words
    word, who, amount = words
    is_term = any(may_know(game, word) for game in finder.games.built_in())
    return (
        ["set", who, word, "--by", amount] if is_term and not finder.names_someone(word) else words
    )
