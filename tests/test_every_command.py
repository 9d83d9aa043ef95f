"""Plays every example in every `--help`, and holds each to the runner's promises."""

import pytest

from rpgtool import systems
from rpgtool.campaign.house import game_data
from rpgtool.engine import catalog
from rpgtool.model.rulebook import Rulebook
from tests.examples import NOT_PLAYED, prepare


def all_commands():
    for verb in catalog.VERBS:
        yield from catalog.family(verb).values()
    for ruleset in systems.built_in():
        game = systems.load(ruleset)
        yield from game(Rulebook(game_data(game))).commands().values()


EXAMPLES = [
    (command, line)
    for command in all_commands()
    for line in command.examples
    if line not in NOT_PLAYED
]


def test_every_command_that_changes_something_is_played():
    played = {command for command, _line in EXAMPLES}
    assert all(command.examples for command in all_commands())
    assert [c.name for c in all_commands() if not c.chore and c not in played] == []


@pytest.mark.parametrize(("command", "line"), EXAMPLES, ids=[line for _command, line in EXAMPLES])
def test_example(table, command, line):
    prepare(table, line, command)
    seeded = f"{line} --seed 4"
    everything, before = table.files(history=True), table.files()
    if command.name == "demo":
        assert "$ rpgtool" in table.screen(line)
        return
    for language in ("en", "pt"):
        shown = table.screen(f"{seeded} --dry-run --lang {language}")
        assert max(map(len, shown.splitlines())) <= 80 or "--markdown" in line or "schema" in line
    rehearsal = table(f"{seeded} --dry-run")
    assert table.files(history=True) == everything
    result = table(seeded)
    if not (not command.chore and command.records) or table.files(history=True) == everything:
        return
    assert result == rehearsal
    after = table.files()
    table("undo")
    assert table.files() == before
    table("redo")
    assert table.files() == after


@pytest.mark.parametrize("ruleset", systems.built_in())
@pytest.mark.parametrize("language", ["en", "pt"])
def test_demo(table, tmp_path, ruleset, language):
    before = table.files(history=True)
    shown = table.screen(f"demo {ruleset} --lang {language}")
    assert shown.count("$ rpgtool ") >= 5
    assert table.files(history=True) == before
    assert not (tmp_path / "home").exists()


@pytest.mark.parametrize("ruleset", systems.built_in())
@pytest.mark.parametrize("language", ["en", "pt"])
def test_random_characters_are_valid(table, ruleset, language):
    made = table(f"create-character {ruleset} --random --count 12 --seed 2 --lang {language}")
    assert len(set(made["result"]["names"])) == 12
    assert "no rule reads" not in table.screen("validate")
