"""Starting, printing and saving, as other systems have them."""

import json
import os
import plistlib
import subprocess
import sys
from pathlib import Path

import pytest
from packaging.requirements import Requirement

import run
from assets import locales
from assets.language import system_language
from commands import cli, launch
from commands.folder import licensing
from commands.frozen import find_own_folder
from match.files import storage
from match.files.shipped import assets_beside
from rules.errors import SetupError

MAIN = Path(run.__file__).with_name("main.py")


def test_run_py_names_the_pythons_that_work():
    assert "3.11 to 3.14, and this is 3.15" in run.objection((3, 15), "linux-x86_64", False, 64)
    assert "this is 3.9" in run.objection((3, 9), "macosx-11.0-arm64", False, 64)
    assert "x64" in run.objection((3, 12), "win-arm64", False, 64)
    for platform in ("win32", "linux-armv7l", "linux-x86_64"):
        assert "this one is 32-bit" in run.objection((3, 12), platform, False, 32)
    assert run.objection((3, 14), "win-amd64", False, 64) is None


def test_every_library_has_an_oldest_version_to_try():
    pins = [Requirement(line) for line in run.oldest_libraries()]
    assert {"panda3d", "pillow", "copykitten"} < {pin.name for pin in pins}
    assert all([each.operator for each in pin.specifier] == ["=="] for pin in pins)


def test_a_library_whose_licence_is_unknown_stops_the_folder_being_built():
    assert {"OpenAL Soft", "Cg"} <= set(licensing.licences_of(["libp3openal_audio.so", "cg.dll"]))
    with pytest.raises(SetupError, match="libavcodec"):
        list(licensing.licences_of(["libavcodec.so.55"]))
    named = {*licensing.ALWAYS, *licensing.CRATE_LICENCES}.union(*licensing.MADE_OF.values())
    assert named == {path.stem for path in licensing.TEXTS.iterdir()}


@pytest.mark.parametrize("from_a_shell", [True, False])
def test_a_relative_path_never_lands_inside_the_mac_app(monkeypatch, tmp_path, from_a_shell):
    """The state that Panda3D's deploy-stub.c leaves, when started through a link."""
    contents, desk = tmp_path / "T.app/Contents", tmp_path / "desk"
    for folder in (contents / "Resources", desk):
        folder.mkdir(parents=True)
    monkeypatch.chdir(contents / "Resources")
    monkeypatch.setenv("PWD", str(desk) if from_a_shell else "")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setattr(sys, "path", [f"{contents}/MacOS/../Frameworks"])
        patch.setattr(sys, "executable", "/usr/local/bin/link")
        find_own_folder()
        assert assets_beside(Path(sys.executable)) == contents / "Resources/assets"
    assert Path.cwd().samefile(desk if from_a_shell else Path.home())


def test_a_mac_app_keeps_its_assets_in_resources():
    assert assets_beside(Path("T.app/Contents/MacOS/t")) == Path("T.app/Contents/Resources/assets")
    assert assets_beside(Path("MacOS/t.exe")) == Path("MacOS/assets")


@pytest.mark.parametrize("name", ["Spanish_Mexico.1252", "es_AR.UTF-8", "es-419", "ca:es:en"])
def test_spanish_is_spanish_anywhere(monkeypatch, name):
    monkeypatch.setenv("LANGUAGE", name)
    assert system_language() == "es"


def test_estonian_is_not(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "estonian_Estonia")
    assert system_language() == "en"


def test_a_start_from_the_finder_asks_the_macs_preferences(monkeypatch, tmp_path):
    for name in locales.VARIABLES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    file = tmp_path / locales.MAC_PREFERENCES
    file.parent.mkdir(parents=True)
    file.write_bytes(plistlib.dumps({"AppleLanguages": ["es-MX", "en"]}, fmt=plistlib.FMT_BINARY))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert system_language() == "es"


def test_a_save_waits_for_a_virus_scanner_and_then_gives_up_with_nothing_lost(
    monkeypatch, tmp_path
):
    path, replace = tmp_path / "game.json", Path.replace
    refusals = [PermissionError()] * 3

    def held_open(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", held_open)
    monkeypatch.setattr(storage.time, "sleep", lambda _seconds: None)
    monkeypatch.setattr(sys, "platform", "win32")
    storage.write_atomically(path, b"new")
    refusals += [PermissionError()] * 99
    with pytest.raises(PermissionError):
        storage.write_atomically(path, b"newer")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"new"]


def test_piped_output_survives_a_name_outside_the_code_page(tmp_path):
    town = json.loads((MAIN.parent / "assets/maps/outpost.json").read_bytes())
    (tmp_path / "Даша.json").write_text(json.dumps(town | {"name": "Даша"}))
    words = ["simulate", "plunder", "--players=bot:easy,bot:easy", "--games=1", "--map=Даша.json"]
    done = subprocess.run(
        [sys.executable, MAIN, *words],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        cwd=tmp_path,
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr
    assert b"\\u0414" in done.stdout


@pytest.fixture
def no_console(monkeypatch):
    """Gives a way to launch with no streams, and the messages that were shown."""
    shown = []
    monkeypatch.setattr(launch, "show_message", shown.append)
    monkeypatch.setattr(launch.faulthandler, "enable", lambda _file: None)

    def start(*words):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", None)
            patch.setattr(sys, "stderr", None)
            status = launch.launch(words)
            sys.stderr.close()
        return status

    return start, shown


def test_with_no_console_a_normal_end_is_normal(no_console):
    start, shown = no_console
    assert (start("map"), shown) == (0, [])


def test_with_no_console_a_failed_start_is_shown_and_logged(no_console, monkeypatch, home):
    start, shown = no_console
    monkeypatch.setitem(cli.COMMANDS, "menu2", "one whose module is missing")
    assert start("menu2") == 1
    assert "No module named" in shown[0] and str(home) in shown[0]
    assert "Traceback" in (home / "logs/last-start.log").read_text("utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_the_doctor_says_what_fails(tmp_path, home):
    command = [sys.executable, MAIN, "doctor", "--report", tmp_path / "report.json"]
    done = subprocess.run(command, env=os.environ | {"DISPLAY": ""}, capture_output=True, text=True)
    report = json.loads((tmp_path / "report.json").read_bytes())
    assert (done.returncode, report["ok"], home.exists()) == (1, False, False)
    assert [check["name"] for check in report["checks"] if not check["ok"]] == ["window"]
    assert "there is no display" in done.stdout
