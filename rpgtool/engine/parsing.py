"""A command's words to its arguments, by way of Typer."""

import inspect
import unicodedata
from functools import cache
from itertools import islice
from typing import Annotated, Any, Protocol

import typer
from typer.main import get_command

from rpgtool.engine import flags
from rpgtool.errors import Misuse, Refusal
from rpgtool.kit.commands import Command, Parameter
from rpgtool.locales import _, flagged, language
from rpgtool.locales.flags import meant, names_of
from rpgtool.model.rulebook import Rulebook
from rpgtool.schema import fields, names
from rpgtool.schema.fields import Among, Between

_SHIELD = "\0"  # keeps Typer from taking `-1d4` for options; no real argument can hold it
_SURPLUS = "surplus_words"


@cache
def _typer_command(command: Command) -> Any:
    """Typer sorts the words out. Values stay text, to be refused in either language."""
    declared: dict[str, Any] = {}
    for parameter in command.parameters:
        kind: Any = list[str] | None if parameter.many or parameter.about.flag else str | None
        if parameter.about.flag:
            kind = bool if parameter.shape.kind is bool else kind
            declared[parameter.name] = Annotated[kind, typer.Option(parameter.about.flag)]
        else:
            declared[parameter.name] = Annotated[kind, typer.Argument()]
    if not any(parameter.many and not parameter.about.flag for parameter in command.parameters):
        declared[_SURPLUS] = Annotated[list[str] | None, typer.Argument()]

    def collect(**values: Any) -> dict[str, Any]:
        return values

    keyword = inspect.Parameter.KEYWORD_ONLY
    collect.__annotations__ = declared
    vars(collect)["__signature__"] = inspect.Signature(
        [
            inspect.Parameter(name, keyword, default=None, annotation=a)
            for name, a in declared.items()
        ]
    )
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(command.name, add_help_option=False)(collect)
    return get_command(app)


class Phrases(Protocol):
    """What it takes to tell where a value of several words ends."""

    def goes_on(self, words: str) -> bool: ...

    def is_unit(self, word: str) -> bool: ...

    def is_character(self, word: str) -> bool: ...


def standard_form(command: Command, words: list[str], phrases: Phrases) -> list[str]:
    """One pass over what people type, so that Typer can take it.

    `--with high kick` and `--for 3 rounds` need no quotes, `--against C D` is `--against C
    --against D`, and `-1d4` is no option.
    """
    valued = {
        p.about.flag: p for p in command.parameters if p.about.flag and p.shape.kind is not bool
    }
    wanted = sum(p.required for p in command.parameters if not p.about.flag)
    form: list[str] = []
    last: Parameter | None = None  # the option whose value may go on
    rest = iter(words)
    for word in (_as_flag(typed, command) for typed in rest):
        if flags.is_option(word):
            last = valued.get(word)
            form += [word, *(rest if word == "--" else islice(rest, bool(last)))]
        elif last and _goes_on(last, form[-1], word, phrases):
            form[-1] += f" {word}"
        elif last and _is_another_value(last, word, wanted > 0, phrases):
            form += [last.about.flag, word]
        else:
            form.append(_SHIELD + word if word.startswith("-") else word)
            last, wanted = None, wanted - 1
    return form


def apart(command: Command, words: list[str], phrases: Phrases) -> tuple[list[str], list[str]]:
    """The arguments, and the options with their values."""
    valued = {p.about.flag for p in command.parameters if p.shape.kind is not bool}
    arguments, options = [], []
    for word in (form := iter(standard_form(command, words, phrases))):
        if flags.is_option(word):
            options += [word, *islice(form, word in valued)]
        else:
            arguments.append(word.removeprefix(_SHIELD))
    return arguments, options


def _as_flag(word: str, command: Command) -> str:
    """A dash may also open a line of speech, so only what is much like a flag is taken for one."""
    flag = flags.straightened(word)
    name, equals, value = flag.partition("=")
    if flag != word and not names.nearest(name, _every_name(command.flags), 0.8):
        return word
    return meant(name, command.flags) + equals + value


def _every_name(own: list[str]) -> list[str]:
    every = [*own, *flags.SHARED]
    return [*every, *names_of(every).values()]


def _goes_on(option: Parameter, value: str, word: str, phrases: Phrases) -> bool:
    if option.about.flag == "--for":
        return value.isdecimal() and phrases.is_unit(word)
    return bool(option.about.offers) and phrases.goes_on(f"{value} {word}")


def _is_another_value(option: Parameter, word: str, name_due: bool, phrases: Phrases) -> bool:
    """A list of cards ends where the names that the command still needs begin."""
    ends = name_due and option.about.offers != "character"
    return option.about.takes_the_rest and not (ends and phrases.is_character(word))


def sort_words(command: Command, words: list[str], phrases: Phrases) -> dict[str, Any]:
    """What was given for each parameter, as typed."""
    try:
        form = standard_form(command, words, phrases)
        found = _typer_command(command).make_context(command.name, form).params
    except typer.TyperException as error:
        raise _misuse(command, words, error) from None
    given = {name: _unshielded(value) for name, value in found.items() if value or value == ""}
    for parameter in command.parameters:
        if not parameter.many and isinstance(given.get(parameter.name), list):
            given[parameter.name] = _one_value(parameter, given[parameter.name])
    if surplus := given.pop(_SURPLUS, None):
        raise Misuse(
            "usage",
            _("Too many arguments: “{words}” is left over.", words=" ".join(surplus)),
            _("Put a name with spaces in quotes, and join several names with commas."),
        )
    return given


def _one_value(parameter: Parameter, typed: list[str]) -> str:
    """Modifiers add up. Any other flag given twice must agree with itself."""
    if len(typed) > 1 and parameter.about.flag == "--mod":
        return str(sum(convert(parameter, word, None) for word in typed))
    if parameter.about.takes_the_rest:
        return ",".join(typed)
    if len(set(typed)) > 1:
        raise Misuse(
            "usage", _("{flag} is given twice.", flag=parameter.title), _("Keep one of them.")
        )
    return typed[0]


def _unshielded(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_unshielded(item) for item in value]
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value.removeprefix(_SHIELD))
    return value


def _misuse(command: Command, words: list[str], error: Exception) -> Misuse:
    flag = getattr(error, "option_name", "")
    own = {parameter.about.flag: parameter for parameter in command.parameters}
    if flag in own and own[flag].shape.kind is not bool:
        return flags.needs_value(flag)
    if flag in own:
        return Misuse(
            "usage",
            _("{flag} takes no value.", flag=flagged(flag)),
            _("See --help for an example."),
        )
    typed = next((w for w in words if flags.is_option(w) and w.startswith(flag)), flag)
    return unknown_flag(typed.partition("=")[0], list(filter(None, own)))


def unknown_flag(flag: str, own: list[str]) -> Misuse:
    english = [*own, *flags.SHARED]
    near = names.nearest(flag, _every_name(own), 0.8)
    near = near or names.nearest(flag, english if language() == "en" else _every_name(own))
    hint = (
        _("Did you mean {name}?", name=flagged(near, own))
        if near
        else _("See --help for this command's flags.")
    )
    return Misuse("usage", _("Unknown flag {flag}.", flag=flag), hint)


def lacking(command: Command, given: dict[str, Any]) -> list[Parameter]:
    return [p for p in command.parameters if p.required and p.name not in given]


def missing_argument(title: object, choices: list[str] | None = None) -> Misuse:
    hint = (
        _("The choices are: {names}.", names=names.some(choices))
        if choices
        else _("See --help for an example.")
    )
    return Misuse("usage", _("{what} is missing.", what=title), hint)


def typed(command: Command, given: dict[str, Any], rules: Rulebook | None) -> dict[str, Any]:
    """The value of each parameter that was given."""
    if absent := lacking(command, given):
        raise missing_argument(absent[0].title)
    return {
        p.name: [convert(p, word, rules) for word in given[p.name]]
        if p.many
        else convert(p, given[p.name], rules)
        for p in command.parameters
        if p.name in given
    }


def convert(parameter: Parameter, word: Any, rules: Rulebook | None) -> Any:
    shape = parameter.shape
    kind = shape.inner[0].kind if parameter.many else shape.kind
    try:
        if (among := shape.mark(Among)) and rules:
            return rules.choose(word, among.terms(rules), _("value"))
        if kind not in (int, float):
            return word
        number = fields.read_integer(word) if kind is int else fields.read_decimal(word)
        (shape.mark(Between) or Between()).check(number)
    except Refusal as refusal:
        refusal.message = _("{place}: {why}", place=parameter.title, why=refusal.message)
        raise
    return number


def spelled_out(command: Command, given: dict[str, Any]) -> list[str]:
    """The words that give these arguments, with flags in the screen's language."""
    arguments, options = [], []
    for parameter in command.parameters:
        value, flag = given.get(parameter.name), str(flagged(parameter.about.flag, command.flags))
        for word in value if isinstance(value, list) else [] if value is None else [value]:
            if not flag:
                arguments.append(word)
            elif word is True:
                options.append(flag)
            else:
                options += [f"{flag}={word}"] if flags.is_option(word) else [flag, word]
    if any(map(flags.is_option, arguments)):
        return [*options, "--", *arguments]
    return arguments + options
