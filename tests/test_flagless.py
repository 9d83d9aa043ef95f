"""A word that can mean only one thing needs no flag."""

import pytest

from rpgtool.engine import flagless
from tests.examples import prepare
from tests.test_every_command import EXAMPLES


def rehearsed(table, line):
    return table(f"{line} --seed 3 --dry-run")


@pytest.mark.parametrize(
    ("said", "flags"),
    [
        ("roll marina pilot|3", "--vs 3"),
        ("rolar marina pilotar|contra 3", "--vs 3"),
        ("roll marina pilot|great -1", "--vs great --mod -1"),
        ("roll kaya dex fire combat|very hard", "--vs 'very hard'"),
        ("roll zefa violence|4", "--vs 4"),
        ("roll iara sword|esforco dados 4", "--effort --dice 4"),
        ("roll 2d6 + 1|contra 7", "--vs 7"),
        ("curar iara|noite", "--rest noite"),
        ("curar iara|cochilo mente", "--rest cochilo --fatigue mente"),
        ("damage kaya 4|left-arm", "--part left-arm"),
        ("dano kaya 4|braço esquerdo contundente", "--part 'braço esquerdo' --blunt"),
        ("terc hazard dorval fall|9", "--meters 9"),
        ("attack marina barão|guns +2 defesa com athletics", "--with guns --mod +2 --defend-with athletics"),
        ("atacar bigorna sentinela|soco torso sem esquiva", "--with soco --aim torso --no-dodge"),
        ("attack iara ogro|secreto", "--secret"),
        ("conflito severino zefa|contra coronel jagunço", "--against coronel,jagunço"),
        ("simulate iara|contra goblin vezes 20", "--against goblin --times 20"),
        ("create-character xr3 Ana|aleatório", "--random"),
    ],
)  # fmt: skip
def test_it_is_the_line_with_its_flags_and_the_title_says_so(table, said, flags):
    head, _bar, rest = said.partition("|")
    table("damage iara 3", "set iara fatigue.mind 0")
    read, usual = rehearsed(table, f"{head} {rest}"), rehearsed(table, f"{head} {flags}")
    assert read.pop("title") == f"{usual.pop('title')} ({flags.replace(chr(39), '')})"
    assert read == usual


def test_the_players_log_gets_no_difficulty_from_the_title(table):
    table("roll marina pilot 37")
    assert "37" not in table("log --players")["result"]["entries"][0]["text"]


def test_text_and_names_at_the_end_need_no_quotes(table):
    table("damage barão 9", "fate consequence barão Broken monocle", "rename ogro Ogro Rei")
    assert table.state("barão")["consequences"][0]["text"] == "Broken monocle"
    assert table("show Ogro Rei")["result"]["name"] == "Ogro Rei"
    assert table("fate aspect Fire on deck")["title"] == "New aspect: Fire on deck"
    made = table("fate maneuver marina Looking good on barão --mod 20")
    assert made["title"] == "Marina maneuvers: Looking good (--on barão)"
    table("conflict iara 2xgoblin")
    assert table("attack iara goblin 2")["title"] == "Iara attacks Goblin 2 with Sabre"


@pytest.mark.parametrize(
    ("line", "both"),
    [
        ("attack iara ogro 2", ["--mod 2", "--times 2"]),
        ("heal iara body", ["--fatigue body", "--heroic body"]),
        ("fate aspect Thick smoke fragile", ['"Thick smoke fragile"', '"Thick smoke" --fragile']),
    ],
)
def test_two_readings_are_a_refusal_that_gives_both(table, line, both):
    table("set iara fatigue.body 0")
    refusal = table.refuses(line)
    assert [reading in refusal for reading in both] == [True, True]


def test_with_no_reading_the_refusal_names_the_word(table):
    assert "isn't dice notation" in table.refuses("heal iara banana")
    assert "No such difficulty: “banana”" in table.refuses("roll marina pilot contra banana")
    assert "left over" in table.refuses("attack iara ogro banana", 2)
    assert "too many faces" in table.refuses("heal iara 1 --dice 3")
    assert "--aim" in table.refuses("attack bigorna sentinela soco")


def test_a_line_that_works_is_never_read_again(table, monkeypatch):
    monkeypatch.setattr(flagless, "reread", None)
    assert table("note Marina against 3")["title"] == "Marina against 3"
    assert table("roll lis contra 3")["title"] == "Lis tests contra 3"


@pytest.mark.parametrize(
    ("command", "line"),
    [(c, line) for c, line in EXAMPLES if c.odds and " --" in line and "terc" not in c.function.__module__],
    ids=lambda value: value if isinstance(value, str) else "",
)  # fmt: skip
def test_every_test_and_attack_can_do_without_its_dashes(table, command, line):
    """But for TERC's, whose tests take any words as a label."""
    prepare(table, line, command)
    usual, read = rehearsed(table, line), rehearsed(table, line.replace(" --", " "))
    assert {**read, "title": ""} == {**usual, "title": ""}


@pytest.mark.parametrize(
    "line",
    [
        "fate aspect secreto Bomba no porão",
        "fate maneuver marina barão Areia nos olhos",
        "fate maneuver marina Areia nos olhos contra barão",
        "fate maneuver marina em barão Areia nos olhos",
    ],
)
def test_a_target_or_a_secret_does_not_pass_as_wording(table, line):
    before = table.files()
    assert table.run(line).status in (1, 2)
    assert table.files() == before


def test_a_secret_at_the_end_is_one_and_in_a_note_is_warned_of(table):
    assert table("fate aspect Bomba no porão secreto")["secret"] is True
    for line in (
        "note secreta O barão trai",
        "effect iara cursed secret",
        "roll lis subir segredo",
    ):
        assert "--secret" in table(line)["warnings"][0]
