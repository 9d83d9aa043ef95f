"""What the players' log and panel must not give away."""

import pytest


def players_see(table):
    return table.screen("log --players --all") + table.screen("status --players")


@pytest.mark.parametrize(
    "lines",
    [
        ["conflict marina barao", "fate aspect Hush --on marina --secret", "conflict end"],
        ["fate aspect Hush --secret", "fate aspect Hush --remove"],
        ["copy goblin Hush --secret", "conflict iara ogro", "conflict join Hush --secret"],
        [
            "conflict severino coronel",
            "dust-devils deal coronel --score violence --goal Hush --secret",
        ],
    ],
)
def test_a_secret_stays_one_to_its_end(table, lines):
    table(*lines)
    assert "Hush" in table.screen("log") + table.screen("status")
    assert "Hush" not in players_see(table)


def test_a_command_that_names_a_hidden_npc_is_secret(table):
    table("conflict iara ogro", "conflict join goblin --secret")
    for line in ("effect goblin prone", "damage goblin 1", "rename goblin Goblin-Rei"):
        table(line)
    table("damage ogro 1")
    assert "Goblin" not in players_see(table)
    assert "Damage to Ogro" in players_see(table)


@pytest.mark.parametrize("line", ["fate zone deck vault", "terc environment --dark"])
def test_a_secret_change_to_the_place_warns_that_it_shows(table, line):
    assert "status --players shows it" in table(f"{line} --secret")["warnings"][0]
    assert table(line)["warnings"] == []
