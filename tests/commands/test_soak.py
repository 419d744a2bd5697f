import pytest

from commands.cli import run
from rules.plunder.state import State

SHORT_SOAK = ["soak", "--implosion", "0", "--events", "0", "--plunder", "3", "--jobs", "1"]


def test_a_short_soak_passes(capsys):
    assert run(SHORT_SOAK) == 0
    assert "Race for Plunder: 3 games" in capsys.readouterr().out


def test_the_soak_notices_a_lost_piece(monkeypatch):
    monkeypatch.setattr(State, "_add_goblins", lambda *_: None)
    with pytest.raises(AssertionError, match="goblins are conserved"):
        run(SHORT_SOAK)
