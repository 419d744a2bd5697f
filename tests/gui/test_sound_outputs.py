"""The program by itself, on a real sound server."""

import sys

import pytest

from match.settings import Quality, Settings, SettingsFile
from tests.desktop import MAIN, Desktop, until
from tests.sound_server import SoundServer

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs X and PulseAudio")


def test_a_game_is_heard_wherever_the_sound_goes_and_whenever_it_comes_back(home):
    SettingsFile(home).save(Settings(quality=Quality.LOW, reduced_motion=True))
    with SoundServer() as server, Desktop("400x400") as desktop:
        server.start("speakers")
        words = ("play", "plunder", "--players", "Ann,Bo")
        game = desktop.start(sys.executable, MAIN, *words, env=server.address)
        until(lambda: server.is_heard_on("speakers"))

        server.plug_in("headphones")
        server.make_default("headphones")
        until(lambda: server.is_heard_on("headphones") and not server.is_heard_on("speakers"))

        server.pull_out("headphones")
        until(lambda: server.is_heard_on("speakers"))

        server.pull_out("speakers")
        server.plug_in("television")
        until(lambda: server.is_heard_on("television"))

        server.stop()
        server.start("speakers")
        until(lambda: server.is_heard_on("speakers"))
        assert game.poll() is None
