"""Runs the Windows folder, and the window-free tests on Windows Python, under Wine."""

import json
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path

from PIL import ImageGrab

from commands.folder.wheels import ROOT, pins
from match.settings import Quality, Settings, SettingsFile
from tests.desktop import Desktop, keep_window_at, until
from tests.folders.contents import check_contents
from tests.sound_server import SoundServer

WORK = ROOT / "build/wine"
PYTHON = WORK / "python/python.exe"
WINE = {
    "LC_ALL": "C.UTF-8",
    "WINEPREFIX": str(WORK / "prefix"),
    "WINEDEBUG": "-all",
    # `n` forbids Wine's own copy, so that the folder must bring one, as on a bare PC.
    "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=d;ucrtbase=n,b;vcruntime140_1=n",
}
# Race for Plunder begins with six that only set the city up.
MOVES = {"implosion": 1, "plunder": 7}
OUTPUTS = r"HKLM\Software\Microsoft\Windows\CurrentVersion\MMDevices\Audio\Render"
FOR_THE_TESTS = "tqdm matplotlib colorama pytest hypothesis scipy babel setuptools"


def wine(desktop, *command, **options):
    # Wine's Python can't use a terminal or a file of Linux's.
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    home = options.pop("home", WORK / "home")
    environment = WINE | {"TOPPLETOP_HOME": f"Z:{home}"} | options.pop("env", {})
    return desktop.start("wine", *command, env=environment, errors="replace", **pipes | options)


def succeed(program):
    output = program.communicate(timeout=3000)[0]
    print(output, end="", flush=True)
    assert program.returncode == 0


def prepare(desktop):
    if not PYTHON.exists():
        # Python 3.12 calls functions that Wine 8 lacks.
        create = "micromamba create -y -q --platform win-64 -c conda-forge python=3.11 -p"
        subprocess.run([*create.split(), PYTHON.parent], check=True)
    if not (WORK / "prefix").exists():
        wine(desktop, "wineboot", "-i", stdout=subprocess.DEVNULL).wait()
        wine(desktop, "winecfg", "-v", "win10", stdout=subprocess.DEVNULL).wait()
    # Otherwise it sees Xvfb's one output, and not the monitors that it is split into.
    set_in_registry(desktop, "X11 Driver", "UseXRandR", "N")


def moves_in(home, game):
    saves = list(home.glob(f"games/*{game}*.json"))
    return len(json.loads(saves[0].read_bytes())["moves"]) if saves else 0


def play(desktop, program, home, game, *words):
    """Makes moves as a person, by the mouse in IMPlosion and by keys in Race for Plunder."""
    wanted, running = moves_in(home, game) + MOVES[game], wine(desktop, program, *words, home=home)
    window = desktop.window()
    _, _, width, height = desktop.area(window)

    # The top of the stack is somewhere on the middle line, and a cube goes down only over it.
    heights = cycle(range(height * 52 // 100, height * 40 // 100, -height // 25))

    def try_a_move():
        if game == "implosion":
            desktop.xdotool("mousemove", "--window", window, width // 2, next(heights))
            desktop.xdotool("mousedown", 1, "sleep", 1.5, "mouseup", 1, "sleep", 1)
        for key in ("Tab", "space") if game == "plunder" else ():
            desktop.xdotool("keydown", key, "sleep", 0.2, "keyup", key, "sleep", 0.4)
        return moves_in(home, game) >= wanted

    try:
        until(try_a_move, 150)
    finally:
        ImageGrab.grab(xdisplay=desktop.name).save(WORK / f"{words[0]}-{game}.png")
    desktop.close(window)
    succeed(running)
    print(f"windows: {words[0]} {game}: {moves_in(home, game)} moves are saved", flush=True)


def check_failed_start(desktop, folder, home):
    """It is also the proof that Wine's own runtime is out of reach."""
    (folder / "vcruntime140_1.dll").unlink()
    running = wine(desktop, folder / "toppletop.exe", home=home)
    window, log = desktop.window(), home / "logs/last-start.log"
    time.sleep(1)
    ImageGrab.grab(xdisplay=desktop.name).save(WORK / "failed-start.png")
    assert "DLL load failed" in log.read_text("utf-8")
    desktop.close(window)
    assert running.wait(60) == 1
    print("windows: without its runtime, it says so in a message box and a log", flush=True)


def check_folder(desktop, folder):
    check_contents("windows", folder, folder / "assets")
    # Windows 10 has this. NumPy calls functions that Wine's lacks.
    shutil.copy(PYTHON.with_name("ucrtbase.dll"), folder)
    program, home, report = folder / "toppletop.exe", folder.parent / "home", WORK / "report.json"
    report.unlink(missing_ok=True)
    succeed(wine(desktop, program, "doctor", "--report", f"Z:{report}", home=home))
    assert json.loads(report.read_bytes())["ok"]
    for game in ("implosion", "plunder"):
        play(desktop, program, home, game, "play", game, "--players", "Zoë,Даша", "--seed", "3")
        play(desktop, program, home, game, "resume")


def set_in_registry(desktop, key, name, value):
    succeed(
        wine(desktop, "reg", "add", rf"HKCU\Software\Wine\{key}", "/v", name, "/d", value, "/f")
    )


def check_television(folder):
    """A second monitor, with speakers of its own."""
    home = folder.parent / "home with a TV"
    keep_window_at(home, 700, 90, 400, 300)
    SettingsFile(home).save(Settings(quality=Quality.LOW))
    with SoundServer() as server, Desktop("1280x480") as desktop, wine_stopped_after(desktop):
        desktop.split_in_two(640, 480)
        server.start("speakers", "television")
        sound = {"PULSE_SERVER": server.address["PULSE_SERVER"]}
        running = wine(desktop, folder / "toppletop.exe", "menu", home=home, env=sound)
        desktop.window()
        for wanted in ((640, 0, 640, 480), (700, 90, 400, 300)):
            until(lambda: server.is_heard_on("speakers"))
            desktop.xdotool("key", "F11")
            until(lambda: desktop.area(desktop.window()) == wanted, 30)  # noqa: B023
        # As the Sound control panel does, which leaves what is already playing where it is.
        outputs = wine(desktop, "reg", "query", OUTPUTS, "/s").communicate()[0].split("Render\\")
        name = "{0.0.0.00000000}." + next(o for o in outputs if "television" in o).split("\\")[0]
        set_in_registry(desktop, r"Drivers\winepulse.drv", "DefaultOutput", name)
        until(lambda: server.is_heard_on("television") and not server.is_heard_on("speakers"))
        set_in_registry(desktop, r"Drivers\winepulse.drv", "DefaultOutput", "none")
        until(lambda: server.is_heard_on("speakers"))
        desktop.close(desktop.window())
        succeed(running)
    print("windows: full screen keeps to its monitor, and sound follows the default", flush=True)


@contextmanager
def wine_stopped_after(desktop):
    try:
        yield
    finally:
        desktop.start("wineserver", "--kill", env=WINE).wait()
        desktop.start("wineserver", "--wait", env=WINE).wait()


def check_input(desktop):
    succeed(wine(desktop, PYTHON, "-m", "tests.folders.windows_input", cwd=ROOT))


def run_tests(desktop, *arguments):
    install_libraries()
    pytest = ["-m", "pytest", "-q", "-p", "no:cacheprovider", "--ignore=tests/gui", *arguments]
    succeed(wine(desktop, PYTHON, *pytest, cwd=ROOT))


def install_libraries():
    site = PYTHON.parent / "Lib/site-packages"
    stamp, wanted = site / "installed", [*pins("windows"), *FOR_THE_TESTS.split()]
    if not (stamp.exists() and stamp.read_text().split() == wanted):
        pip = "-m pip install -qU --platform win_amd64 --python-version 3.11 --only-binary=:all:"
        subprocess.run([sys.executable, *pip.split(), "--target", site, *wanted], check=True)
        stamp.write_text(" ".join(wanted))


def check(folder: Path) -> None:
    with Desktop("1024x720") as desktop, wine_stopped_after(desktop):
        prepare(desktop)
        check_folder(desktop, folder)
    check_television(folder)
    with Desktop("1024x720") as desktop, wine_stopped_after(desktop):
        check_failed_start(desktop, folder, folder.parent / "home")
        install_libraries()
        check_input(desktop)
        run_tests(desktop)
