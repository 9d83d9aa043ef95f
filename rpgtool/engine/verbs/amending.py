"""`amend`: the last roll again, with the same dice and other words."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import islice
from typing import Annotated, Any

from rpgtool.campaign import amending
from rpgtool.campaign.amending import Deed, Replay
from rpgtool.dice.parser import parse
from rpgtool.engine import catalog, parsing, reading, readings
from rpgtool.engine.action import Action, action_of
from rpgtool.engine.finding import Call, Finder
from rpgtool.engine.flags import is_option, straightened
from rpgtool.engine.replaying import Retelling
from rpgtool.engine.sitting import Sitting
from rpgtool.errors import Misuse, Refusal
from rpgtool.kit.commands import AREA, TIMES, Argument, Command, Commands, Option, Parameter
from rpgtool.kit.flags import conflicting, no_effect
from rpgtool.kit.table import REWORDED, Table
from rpgtool.locales import Text, _, flagged, joined
from rpgtool.locales.flags import PORTUGUESE
from rpgtool.model.resolution import Resolution
from rpgtool.schema import names
from rpgtool.schema.shapes import shape_of

commands = Commands()

_WITHOUT = Parameter("amend_without", shape_of(Sequence[str]), Option("--without", ""), (), None)
_MOD = Parameter("amend_mod", shape_of(int), Option("--mod", ""), 0, None)  # for plain dice


@commands.add(
    "amend",
    _("Redo the last roll with the same dice and other flags."),
    "amend --mod 2",
    "amend iara --effort",
    "amend --target goblin",
    chore=True,
)
def amend(
    sitting: Sitting,
    words: Annotated[
        Sequence[str],
        Argument(
            _("[NAME] FLAGS"),
            _("Whose roll; then any of its flags, --target NAME, or --without FLAG."),
            offers="character",
        ),
    ] = (),
) -> tuple[Table, Resolution, Replay]:
    finder, words = Finder(sitting.games, sitting.table), list(words)
    named = words and not _begins_flags(finder.table, words[0])
    name = finder.table.cast.one(words.pop(0), sitting.ruleset).name if named else None
    retelling = Retelling(sitting, *_last_roll(sitting, name), finder.table.cast.sheets)
    command, replay, table = retelling.command, retelling.replay, finder.table
    sitting.ruleset = table.ruleset = retelling.ruleset
    for key in replay.sheets:  # what is on them may be named with no quotes
        table.cast.load(key)
    call = Call(finder, _amendable(command), words, table.ruleset)
    given = _given(_with_dashes(sitting, call), command, retelling.action)

    def reworded(arguments: dict[str, Any]) -> dict[str, Any]:
        old = retelling.action._replace(arguments=arguments).as_given(command)
        new = {key: value for key, value in (old | given).items() if value is not None}
        rules = table.rules if table.ruleset else table.library.common
        return action_of(command, new, table.ruleset, rules, {}).arguments

    was = retelling.action.arguments
    alone = name in replay.by and len(replay.by) > 1 and replay.breaks  # one of a crowd
    if name and alone:
        if whole := [p for p in (TIMES, AREA) if p.name in given]:
            raise conflicting(name, whole[0].title)
        was = replay.own.get(name, was)
        replay.own = replay.own | {name: reworded(was)}
    else:
        replay.own = {member: reworded(own) for member, own in replay.own.items()}
        retelling.action = retelling.action._replace(arguments=reworded(was))
    retelling.involve(table.cast.meant)
    now = reworded(was)
    table, resolution = retelling.tell({"kind": REWORDED})
    if changed := [key for key in was | now if was.get(key) != now.get(key)]:
        told = [_change(key, was.get(key), now.get(key)) for key in changed]
        table.events.insert(0, _("Amended: {changes}.", changes=[name, *told] if alone else told))
    elif replay.own == retelling.roll.newest.replay.own:
        table.warn(no_effect(" ".join(words), _("the roll was already so")))
    return table, resolution, replay


def _begins_flags(table: Table, word: str) -> bool:
    bare = {names.fold(flag).split()[0] for pair in PORTUGUESE.items() for flag in pair}
    is_bare = names.fold(word) in bare and table.cast.is_free(word)
    return is_bare or is_option(straightened(word)) or word.startswith(("+", "-", "−"))


def _with_dashes(sitting: Sitting, call: Call) -> Call:
    """`contra 3` and `+2`. Any other value needs its flag's name, since it replaces another."""
    if not parsing.apart(call.command, call.words, call)[0]:
        return call
    for one in islice(readings.of(call), 300):
        if not any(meant.guessed and meant.flag != "--mod" for meant in one.meant):
            words = reading.with_flags_taken(sitting, one.words())
            return Call(call.finder, call.command, words, call.ruleset)
    return call


def _given(call: Call, command: Command, action: Action) -> dict[str, Any]:
    """The new words for each of the command's parameters; None for one that is taken off."""
    given = dict(call.given)
    if not given:
        raise Misuse(
            "usage", _("Say what to change in that roll."), _("For example: amend --mod 2")
        )
    if _MOD.name in given:
        dice, mod = " ".join(action.values(command)["expression"]), given.pop(_MOD.name)
        expression = parse(dice)
        if expression.target:  # it would be added to what they are up against
            raise conflicting(dice, _MOD.title)
        notation, words = dice[: expression.end], dice[expression.end :]
        given["expression"] = [f"{notation}{parsing.convert(_MOD, mod, None):+}{words}"]
    for parameter in (p for p in command.parameters if p.name in given):
        if parameter.about.offers == "character":
            with suppress(Refusal):  # as the scene is now; the rule has its own say
                call.finder.table.cast.several(given[parameter.name], call.ruleset)
        elif parameter.many and not parameter.about.flag:
            given[parameter.name] = " ".join(given[parameter.name]).split()
    for parameter in [_flag_named(command, word) for word in given.pop(_WITHOUT.name, ())]:
        if given.get(parameter.name) is not None:
            raise conflicting(parameter.title, _WITHOUT.title)
        given[parameter.name] = None
    return given


def _last_roll(sitting: Sitting, name: str | None) -> tuple[Deed, list[Deed]]:
    """One that she made, or failing that, one against her."""

    def is_roll(deed: Deed) -> bool:
        is_wound = deed.entry["command"] == "damage"
        return (
            bool(deed.replay.by)
            and not is_wound
            and sitting.ruleset in (None, deed.entry["ruleset"])
        )

    snapshot = sitting.snapshot()
    found = amending.story(snapshot, lambda d: is_roll(d) and name in (None, *d.replay.by))
    found = found or amending.story(
        snapshot, lambda d: is_roll(d) and name in d.entry["characters"]
    )
    if not found:
        raise Refusal(
            "nothing-to-amend",
            _("{name} has no roll to change.", name=name or _("The table")),
            _("For anything else, use undo. Outside the shell, dice are kept only with --log."),
        )
    return found


@cache
def _amendable(command: Command) -> Command:
    """The command's flags, and more for the target and the trait, which it takes by place."""
    options = [p for p in command.parameters if p.about.flag]
    places = [p for p in command.parameters if not p.about.flag][1:]
    people = [p for p in places if p.about.offers in ("character", "fighter")]
    others = [p for p in places if p not in people]
    added = [_WITHOUT, *([_MOD] if command is catalog.command("roll") else [])]
    for flag, found in (("--target", people), ("--with", others)):
        added += [p._replace(about=Option(flag, "", offers=p.about.offers)) for p in found[:1]]
    taken = {p.about.flag for p in options}
    twin = Command(command.name, command.function, command.help, command.examples)
    twin.parameters = options + [p for p in added if p.about.flag not in taken]
    return twin


def _flag_named(command: Command, word: str) -> Parameter:
    flags = {p.about.flag: p for p in command.parameters if p.about.flag}
    spellings = {
        flag: [name.lstrip("-") for name in (flag, PORTUGUESE.get(flag, flag))] for flag in flags
    }
    return flags[names.choose(word.lstrip("-"), spellings, _("flag"))]


def _change(key: str, old: Any, new: Any) -> Text:
    flag = "" if key.isdecimal() else flagged(key)
    if isinstance(new or old, bool):
        return flag if new else joined([flagged("--without"), flag], " ")
    old, new = (
        "—" if v is None else " ".join(map(str, v)) if isinstance(v, list) else v
        for v in (old, new)
    )
    return joined([*filter(None, [flag]), f"{old} → {new}"], " ")
