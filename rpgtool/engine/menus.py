"""Asks for what a command lacks, then tells the line that would have done the same."""

from collections.abc import Callable
from typing import Any

from rpgtool.dice.parser import parse
from rpgtool.engine import catalog, offers, parsing, retyping
from rpgtool.engine.finding import Call, arguments
from rpgtool.engine.sitting import Sitting
from rpgtool.errors import Missing, Refusal
from rpgtool.kit.commands import Parameter
from rpgtool.kit.table import Table
from rpgtool.locales import Text, _, joined
from rpgtool.schema.names import as_argument

_WHICH_GAME = _("Which game?")


def complete(sitting: Sitting, call: Call) -> Call:
    if sitting.ask.was_asked(_WHICH_GAME):  # a sheet made meanwhile would answer it instead
        call = call.finder.call(None, call.command.name, call.words)
    if not _is_incomplete(sitting, call):
        return call
    if call.command.name == "conflict" or (
        call.lacks_game and not arguments(call.words, call.command)
    ):
        call = _begin(sitting, call)
    given = dict(call.given)
    for parameter in call.command.parameters:
        if parameter.name not in given and (parameter.required or parameter.about.menu):
            _ask(sitting, call, parameter, given)
    return _finished(sitting, call, given)


def _is_incomplete(sitting: Sitting, call: Call) -> bool:
    if call.command.name == "conflict":
        looks = sitting.flags.form != "rich" or sitting.flags.viewer is not None
        return not looks and call.finder.table.conflict is None
    return call.lacks_game or bool(parsing.lacking(call.command, call.given))


def supply(sitting: Sitting, call: Call, missing: Missing) -> Call:
    """Asks for one of the parameters that the rule found it needs."""
    given = dict(call.given)
    wanted = [
        parameter
        for parameter in call.command.parameters
        if {parameter.name, parameter.about.flag} & set(missing.parameters)
        and parameter.name not in given
    ]
    if not wanted:
        raise missing
    labels = {n: joined([p.title, p.about.help], "  ") for n, p in enumerate(wanted)}
    parameter = wanted[sitting.ask.select(missing.message, labels) if len(wanted) > 1 else 0]
    _ask(sitting, call, parameter, given, needed=True)
    if parameter.name not in given:
        raise missing
    return _finished(sitting, call, given)


def _begin(sitting: Sitting, call: Call) -> Call:
    """Asks for the first word, since that picks the game and so the other questions."""
    ask, verb, table = sitting.ask, call.command.verb, call.finder.table
    name = "conflict start" if call.command.name == "conflict" else call.command.name
    known = offers.characters(table, call.ruleset)
    people: dict[str, Text] = {as_argument(person): person for person in known}
    if verb in catalog.MAKERS:
        first = [ask.select(_WHICH_GAME, call.finder.titles())]
    elif verb == "roll":
        first = [ask.select(_("Roll what?"), {"": _("dice"), **people})]
        first = first if first[0] else [ask.text(_("Which dice?"), "1d20", parse)]
    elif not known:
        raise Refusal(
            "unknown-name",
            _("There is none to choose from yet."),
            _("Make one with rpgtool create-character."),
        )
    elif name == "conflict start":
        first = [ask.select(_("Who is in the conflict?"), people)]
        mates = map(as_argument, offers.characters(table, table.cast.one(first[0]).ruleset))
        others = {mate: people.get(mate, mate) for mate in mates if mate != first[0]}
        first += ask.several(_("And who else?"), others) if others else []
    else:
        first = [ask.select(call.command.parameters[0].about.help, people)]
    return call.finder.find(call.ruleset, [*name.split(), *first, *call.words])


def _ask(
    sitting: Sitting,
    call: Call,
    parameter: Parameter,
    given: dict[str, Any],
    *,
    needed: bool = False,
) -> None:
    ask, prompt, table = sitting.ask, parameter.about.help, call.finder.table
    needed = needed or parameter.required
    if parameter.shape.kind is bool:
        if needed or ask.confirm(prompt):
            given[parameter.name] = True
        return
    is_person = parameter.about.offers == "character"
    taken = [given.get(p.name) for p in call.command.parameters if p.about.offers == "character"]
    words = offers.offered(call, parameter, given)
    choices: dict[str, Text] = {as_argument(w) if is_person else w: w for w in words}
    choices = {word: label for word, label in choices.items() if not (is_person and word in taken)}
    answer: Any
    if not choices or parameter.about.offers == "unit":
        answer = ask.text(prompt, check=_checker(table, call, parameter, needed))
        answer = [answer] if parameter.many and answer else answer
    elif parameter.many and parameter.about.offers in ("character", "fighter"):
        answer = ask.several(prompt, choices)
    elif parameter.many and parameter.about.picks > 1:
        answer = ask.several(prompt, choices, count=parameter.about.picks)
    else:
        answer = ask.select(prompt, choices if needed else {"": _("(the usual)"), **choices})
        answer = [answer] if parameter.many and answer else answer
    if answer:
        given[parameter.name] = answer


def _checker(table: Table, call: Call, parameter: Parameter, needed: bool) -> Callable[[str], None]:
    rules = table.library.game(call.ruleset).rules if call.ruleset else None

    def check(word: str) -> None:
        if word:
            parsing.convert(parameter, word, rules)
        elif needed:
            raise Refusal("missing", _("{what} is missing.", what=parameter.title))

    return check


def _finished(sitting: Sitting, call: Call, given: dict[str, Any]) -> Call:
    words = parsing.spelled_out(call.command, given)
    head = call.command.name.split()
    if call.command.verb in catalog.MAKERS:
        head.append(call.ruleset or "")
    elif call.ruleset and call.command.verb not in ("roll", "attack", "heal", "damage", "conflict"):
        head.insert(0, call.ruleset)
    sitting.same_as = retyping.line(sitting, [*head, *words])
    return Call(call.finder, call.command, words, call.ruleset)
