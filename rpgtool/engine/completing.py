"""What Tab offers, in the `play` shell and in the system's."""

from rpgtool.engine import catalog, flags, guessing, offers, reading, shorthand, viewers
from rpgtool.engine.finding import Call, Finder
from rpgtool.engine.sitting import Sitting
from rpgtool.kit import groups
from rpgtool.kit.commands import Parameter
from rpgtool.locales import LANGUAGES, language
from rpgtool.locales.flags import meant, names_of
from rpgtool.schema.names import fold


def candidates(sitting: Sitting, partial: str) -> list[str]:
    line = list(sitting.request.words)
    flag, equals, value = partial.partition("=")
    if equals and flags.is_option(flag):
        line.append(flag)
    else:
        value = partial
    last = value.rpartition(",")[2]
    shared = meant(line[-1], flags.SHARED) if line else ""
    if shared in flags.VALUED:
        found = {"--lang": list(LANGUAGES), "--dice": ["ask"]}.get(shared, [])
    elif shared == flags.AS:
        reading.with_flags_taken(sitting, line[:-1])
        party = [sheet for sheet in sitting.table().cast.in_play() if not sheet.npc]
        found = [name for sheet in party for name in (sheet.name, sheet.player) if name]
    else:
        words = reading.with_viewer_taken(sitting, reading.with_flags_taken(sitting, line))
        found = _everything(sitting, words, last)
    before = partial.removesuffix(last)
    return [before + word for word in dict.fromkeys(found) if _begins(word, last)]


def _begins(word: str, typed: str) -> bool:
    return fold(word.replace("-", "~")).startswith(fold(typed.replace("-", "~")))


def _verbs() -> list[str]:
    return [*(catalog.PORTUGUESE.values() if language() == "pt" else ()), *catalog.VERBS]


def _own_verbs(finder: Finder, ruleset: str) -> list[str]:
    own = [name for name in finder.own_commands(ruleset) if " " not in name]
    label = finder.table.library.game(ruleset).rules.label
    return [*(str(label(name)).lower() for name in own if language() == "pt"), *own]


def _everything(sitting: Sitting, words: list[str], partial: str) -> list[str]:
    finder, shell = Finder(sitting.games, sitting.table), sitting.in_shell
    macros = sitting.snapshot().settings.macros if sitting.flags.viewer is None else ()
    sign = ":" if partial.startswith(":") else "@"
    named = [sign + name.lstrip("@") for name in macros]
    party = [sign + g for g in groups.offered(finder.table.scene)] * partial.startswith(sign)
    if (asked := guessing.asked_about(finder, words)) is not None:
        words = asked
    if not words:
        at_hand = finder.at_hand([]) if shell else []
        own = [verb for game in at_hand for verb in _own_verbs(finder, game)]
        verbs = [*_verbs(), *sitting.games.installed(), *named, *own, *["next", "exit"] * shell]
        verbs += ["ajuda", "help"] if language() == "pt" else ["help"]
        return verbs if sitting.flags.viewer is None else list(filter(_only_looks, verbs))
    ruleset, words = finder.game_prefix(reading.spelled_out(sitting, finder, words))
    if not words:
        return [*_own_verbs(finder, ruleset or ""), *_verbs()]
    open_flag = words[-1] if len(words) > 1 and flags.is_option(words[-1]) else ""
    call = finder.find(ruleset, words[:-1] if open_flag else words)
    verb, parameters = call.command.verb, call.command.parameters
    if partial.startswith("-"):
        return _flags([*call.command.flags, *(f for f in flags.SHARED if f[1] == "-")], partial)
    open_flag = meant(open_flag, call.command.flags)
    if len(words) == 1 and verb in ("conflict", "roll"):
        aliases = [others[0] for others in catalog.PARTS.values() if language() == "pt"]
        first = [*aliases, *catalog.PARTS, *party] if verb == "conflict" else named + party
        return [*first, *offers.characters(finder.table, ruleset)]
    if verb in catalog.MAKERS and call.ruleset is None:
        return sitting.games.installed()
    valued = [
        p
        for p in parameters
        if open_flag and p.about.flag == open_flag and p.shape.kind is not bool
    ]
    call = shorthand.with_attacker(call) if valued and shell else call
    parameter = next(iter(valued or _still_open(call)), None)
    if parameter and party:
        return party if _takes_a_group(parameter) else named * (verb in ("odds", "heal", "damage"))
    return offers.offered(call, parameter, call.given) if parameter else []


def _flags(english: list[str], partial: str) -> list[str]:
    """Those of the screen's language; or the other's, if none of those begins as typed."""
    portuguese = list(names_of(dict.fromkeys(english)).values())
    first, second = (portuguese, english) if language() == "pt" else (english, portuguese)
    return first if any(_begins(flag, partial) for flag in first) else second


def _takes_a_group(parameter: Parameter) -> bool:
    return parameter.about.offers in ("character", "fighter") and not parameter.about.flag


def _only_looks(word: str) -> bool:
    verb = catalog.verb_named(word)
    return verb in (None, "roll") or viewers.may_run(catalog.command(verb or ""))


def _still_open(call: Call) -> list[Parameter]:
    arguments = [p for p in call.command.parameters if not p.about.flag]
    return [p for p in arguments if p.many or p.name not in call.given]
