"""Campaigns stored by format 1 must open and continue. Never regenerate or edit these fixtures."""

import shutil

import pytest

from tests.support import ROOT, Campaign

CONTINUED = {
    "xr3": ("xr3 help tadeu iara --with mind --dice 5", 8),
    "fate": ("fate invoke barão sky", 3),
    "terc": ("attack lis salteador --dice 4,1,1", 1),
    "dust-devils": ("dust-devils showdown", 2),
    "hecatombe": ("hecatombe npc-roll drone shoot --dice 8,8,6", 22),
}


@pytest.mark.parametrize("game", CONTINUED)
def test_a_format_1_campaign_opens_and_continues(tmp_path, game):
    table = Campaign(
        shutil.copytree(ROOT / "tests/format-1" / game, tmp_path / game), samples=False
    )
    stored = table.files()
    table("validate", "status")
    assert len(table("conflict")["result"]["order"]) >= 2
    history = len(table("log --all")["result"]["entries"])
    line, total = CONTINUED[game]
    assert table(line)["total"] == total
    table("wait 5 rounds", "undo 2")
    assert table.files() == stored
    table(f"undo {history}")
    assert "scene.yaml" not in table.files()
    table(f"redo {history}")
    assert table.files() == stored
