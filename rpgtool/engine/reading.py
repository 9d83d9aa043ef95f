"""From a line's words to the command that they call: flags, macros, the viewer, then the verb."""

from contextlib import suppress
from functools import partial

from rpgtool.campaign.disk import SUFFIXES
from rpgtool.dice.chance import Chance
from rpgtool.dice.parser import looks_like_dice
from rpgtool.engine import calling, catalog, guessing, shorthand, viewers
from rpgtool.engine.finding import Call, Finder, arguments
from rpgtool.engine.flags import AS, PLAYERS, disputed, needs_value, scan
from rpgtool.engine.sitting import Sitting
from rpgtool.errors import Refusal
from rpgtool.kit.flags import conflicting
from rpgtool.kit.groups import may_exist
from rpgtool.kit.table import Table
from rpgtool.locales import _
from rpgtool.model import macros

_TAKES_DICE = {"odds": 0, "damage": 1, "heal": 1}  # as which of its arguments
_PLACES = ("-C", "--campaign", "-o", "--output")


def read(sitting: Sitting) -> Call | None:
    """None if the line names no command, though it may name a game."""
    words = with_flags_taken(sitting, list(sitting.request.words))
    if sitting.in_shell and any(map(macros.is_call, words[1:])):
        words = [*shorthand.LETTERS.get(words[0].lower(), words[0]).split(), *words[1:]]
    if (at := _macro_at(words)) is not None:
        words = _expanded(sitting, words[:at], words[at:])
    call = calling.with_calls_taken(sitting, with_viewer_taken(sitting, words), _find)
    if call and at is not None and call.command.name in ("init", "play", "screen", "serve", "demo"):
        raise not_for_files(call.command.name)
    return shorthand.with_attacker(call) if call and sitting.in_shell else call


def with_flags_taken(sitting: Sitting, line: list[str]) -> list[str]:
    return _taken(sitting, line, _claimed(sitting, line))


def _claimed(sitting: Sitting, line: list[str]) -> set[str]:
    """The shared flags' names on a line that its plug-in has as flags of its own."""
    spelled, flags = disputed(line), sitting.flags
    if not spelled or not sitting.games.plug_ins():
        return set()
    for left in (set[str](), *({name} for name in sorted(spelled)), spelled):
        sitting.flags = flags.copy()
        sitting.flags.dry_run = True
        try:
            with suppress(Refusal):
                if call := _find(sitting, _taken(sitting, line, left)):
                    return spelled.intersection(call.command.flags)
        finally:
            sitting.flags = flags
            sitting.let_go()
    return set()


def _taken(sitting: Sitting, line: list[str], own: set[str]) -> list[str]:
    flags, standing = sitting.flags, sitting.request.flags
    try:
        words = flags.take(line, own)
    finally:
        sitting.speak()
    stays = sitting.request.front == "api" or standing.viewer is not None
    if stays and flags.campaign != standing.campaign:
        raise Refusal(
            "outside-campaign", _("The campaign can't be changed here."), _("Leave out -C.")
        )
    return words


def _find(sitting: Sitting, words: list[str]) -> Call | None:
    finder, sitting.ruleset = Finder(sitting.games, sitting.table), None
    if (asked := guessing.asked_about(finder, words)) is not None:
        sitting.flags.help, words = True, asked
        if len(words) == 1 and (topic := catalog.topic_named(words[0])):
            sitting.topic, words = topic, []
    elif guessing.asks_version(words):
        sitting.flags.version, words = True, []
    elif hushed := guessing.secretly(finder, words):
        sitting.flags.secret, words = True, hushed
    sitting.words = words  # for a refusal's hint, even one raised by the next line
    sitting.words = words = spelled_out(sitting, finder, words)
    sitting.ruleset, words = finder.game_prefix(words)
    return finder.find(sitting.ruleset, words) if words else None


def spelled_out(sitting: Sitting, finder: Finder, words: list[str]) -> list[str]:
    return words and (shorthand if sitting.in_shell else guessing).spelled_out(finder, words)


def with_viewer_taken(sitting: Sitting, words: list[str]) -> list[str]:
    """Names are looked up only after this, so that not even a refusal can give one away."""
    standing = sitting.request.flags.viewer
    if not any(flag for flag, _value in scan(words, [AS], [PLAYERS])):
        return words
    own = _own_flags(sitting, words) if standing is None else set()
    scanned = list(scan(words, {AS} - own, {PLAYERS} - own, _claimed(sitting, words)))
    given = {flag: value for flag, value in scanned if flag}
    if AS in given and not (given[AS] or "").strip():
        raise needs_value(AS)
    if len(given) > 1:
        raise conflicting(AS, PLAYERS)
    if standing is not None and AS in given:
        table = Table(sitting.snapshot(), Chance(0))
        hers, asked = (viewers.named(table, word or "") for word in (standing, given[AS]))
        if not asked.characters <= hers.characters:
            raise viewers.refusal()
    sitting.flags.viewer = next(iter(given.values()), standing)
    return [word for flag, word in scanned if not flag and word is not None]


def _own_flags(sitting: Sitting, words: list[str]) -> set[str]:
    """A command's own flag of such a name wins, unless all that the line does is look."""
    with suppress(Refusal):
        call = _find(sitting, words)
        own = {AS, PLAYERS}.intersection(call.command.flags) if call else set()
        if call and own and not (call.command.looks and len(call.given) == 1):
            return own
    return set()


def _macro_at(words: list[str]) -> int | None:
    """A macro is a whole line, or the dice of a command that takes some."""
    if macros.is_called(words):
        return 0
    verb = catalog.verb_named(words[0]) if words else None
    if verb not in _TAKES_DICE or not any(map(macros.is_call, words)):
        return None
    dice = arguments(words[1:], catalog.command(verb))[_TAKES_DICE[verb] :][:1]
    called = [at for at, word in enumerate(words) if word in dice and macros.is_call(word)]
    return called[-1] if called else None


def _expanded(sitting: Sitting, before: list[str], words: list[str]) -> list[str]:
    """A macro may come with someone else's campaign, so it must stay inside that campaign."""
    if sitting.flags.viewer is not None or any(flag for flag, _v in scan(before + words, [AS])):
        raise viewers.refusal()
    known, is_group = sitting.snapshot().settings.macros, partial(may_exist, sitting.snapshot())
    called = macros.without_roll(words)[0]
    may_roll = before or sitting.in_shell or not macros.is_call(words[0])
    if may_roll and macros.means_a_group(known, called, is_group):
        return before + words
    line, own = macros.expand(known, words, is_group)
    check_stays_inside(own)
    words = with_flags_taken(sitting, line)
    if before:
        return before + macros.without_roll(words)
    return ["roll", *words] if not words or looks_like_dice(words[0]) else words


def check_stays_inside(words: list[str]) -> None:
    for word in words:
        if next(scan([word], _PLACES))[0] or word.lower().endswith(SUFFIXES):
            raise not_for_files(word)


def not_for_files(word: str) -> Refusal:
    return Refusal(
        "outside-campaign",
        _("A macro or an encounter can't use {word}.", word=word),
        _("Type that command yourself."),
    )
