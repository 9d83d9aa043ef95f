"""A line, once it has been read. The journal keeps it, and an amendment plays it again."""

from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

from rpgtool.engine import parsing
from rpgtool.kit.commands import AREA, TIMES, Command, Parameter
from rpgtool.kit.groups import PARTY, standard
from rpgtool.kit.table import Table
from rpgtool.model.rulebook import Rulebook


class Action(NamedTuple):
    ruleset: str | None
    command: str
    arguments: dict[str, Any]  # those given, typed: by flag, or by place from "1"
    characters: dict[str, list[str]]  # the sheets that each name in them stood for

    def values(self, command: Command) -> dict[str, Any]:
        return {p.name: self.arguments.get(key, p.default) for key, p in _keyed(command).items()}

    def rule(self, command: Command) -> Callable[[Any], Any]:
        """The command with its arguments, waiting for a table."""
        values, first = self.values(command), next(iter(command.parameters), None)
        alone = command.bind(values)
        if command.chore or not first or first.about.flag or first.about.offers != "character":
            return alone

        def rule(table: Table) -> Any:
            if not _is_crowd(table, command, values):
                return alone(table)
            from rpgtool.kit import crowd

            return crowd.play(table, command, values)

        return rule

    def is_bare(self, command: Command) -> bool:
        return all(_keyed(command)[key].required for key in self.arguments)

    def as_given(self, command: Command) -> dict[str, Any]:
        """Back to words, so that one from a journal is checked as a line would be."""

        def word(value: Any, parameter: Parameter) -> Any:
            return bool(value) if parameter.shape.kind is bool else str(value)

        given = {
            p.name: (p, self.arguments[k])
            for k, p in _keyed(command).items()
            if k in self.arguments
        }
        return {
            name: [word(item, p) for item in value] if p.many else word(value, p)
            for name, (p, value) in given.items()
        }


def action_of(
    command: Command,
    given: dict[str, Any],
    ruleset: str | None,
    rules: Rulebook | None,
    characters: dict[str, list[str]],
) -> Action:
    typed = parsing.typed(command, given, rules)
    arguments = {key: typed[p.name] for key, p in _keyed(command).items() if p.name in typed}
    return Action(ruleset, command.name, arguments, characters)


def _is_crowd(table: Table, command: Command, values: dict[str, Any]) -> bool:
    """One attacker on `a,b` or `@party` keeps the form of answer that scripts already read."""
    who, *others = (values[parameter.name] for parameter in command.parameters[:2])
    if isinstance(who, str) and table.cast.is_plural(who):
        return True
    if TIMES.name not in values:
        return False
    aimed_at = [word for word in table.cast.split(others[0]) if standard(word) != PARTY]
    return bool(
        values[TIMES.name] or values.get(AREA.name) or any(map(table.cast.is_plural, aimed_at))
    )


def _keyed(command: Command) -> dict[str, Parameter]:
    """By what users type, which lasts from release to release as our own names needn't."""
    places = count(1)
    return {p.about.flag or str(next(places)): p for p in command.parameters}
