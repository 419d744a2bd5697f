"""What import-linter can't see."""

import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

from match.base import Match
from match.catalogue import GAMES
from scenes.navigator import KITS


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_declaration_names_real_code_and_has_a_kit(game):
    assert issubclass(resolve_name(game.match), Match)
    assert callable(resolve_name(game.bots))
    assert KITS[game.name].game is game


def test_the_menu_opens_without_bullet():
    code = "import sys, scenes.navigator; sys.exit('panda3d.bullet' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[1]).returncode == 0
    )
