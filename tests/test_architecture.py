"""What import-linter can't see."""

import ast
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from pkgutil import resolve_name

import pytest

from commands.translations import PACKAGES
from match.base import Match
from match.catalogue import GAMES
from scenes.navigator import KITS

ROOT = Path(__file__).parents[1]


def test_a_class_name_has_one_meaning_unless_the_glossary_tells_them_apart():
    names = Counter(
        node.name
        for package in PACKAGES
        for path in (ROOT / package).rglob("*.py")
        for node in ast.parse(path.read_text("utf-8")).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    glossary = (ROOT / "docs/architecture.md").read_text("utf-8").split("## Glossary")[1]
    explained = set(re.findall(r"^\| `(\w+)`", glossary, re.MULTILINE))
    shared = {name for name, count in names.items() if count > 1}
    assert shared == {"Move", "Phase", "State"} <= explained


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
