import pytest

from match.catalogue import GAMES, declare
from scenes.navigator import KITS, add_kit
from tests.gui.conftest import launch as launch
from tests.third_game.kit import KIT


@pytest.fixture(autouse=True)
def third_game():
    declare(KIT.game)
    add_kit(KIT)
    yield
    del GAMES[KIT.game.name], KITS[KIT.game.name]
