"""A private X screen with a real window manager, for programs that run by themselves."""

import json
import os
import subprocess
import time
from pathlib import Path

MAIN = Path(__file__).parents[1] / "main.py"


def keep_window_at(home, x, y, width, height):
    place = {"x": x, "y": y, "width": width, "height": height}
    home.mkdir(parents=True, exist_ok=True)
    (home / "window.json").write_text(
        json.dumps({"format": "toppletop-window", "version": 1} | place)
    )


def until(answer, patience_s=90):
    """Asks until the answer is something, and gives it."""
    deadline = time.monotonic() + patience_s
    while not (found := answer()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.1)
    return found


class Desktop:
    def __init__(self, size):
        self._programs = []
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
        self.name = ":" + self.start(*command, stdout=subprocess.PIPE).stdout.readline().strip()
        self.start("openbox", "--sm-disable")
        until(lambda: "Openbox" in self.ask("wmctrl", "-m"))

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        for program in reversed(self._programs):
            program.terminate()
            program.wait()

    @property
    def environment(self):
        return os.environ | {"DISPLAY": getattr(self, "name", "")}

    def start(self, *command, env=None, **options):
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
        environment = self.environment | (env or {})
        self._programs.append(subprocess.Popen(command, env=environment, text=True, **options))
        return self._programs[-1]

    def ask(self, *command):
        words = list(map(str, command))
        done = subprocess.run(words, env=self.environment, capture_output=True, timeout=60)
        return done.stdout.decode(errors="replace")

    def xdotool(self, *words):
        return self.ask("xdotool", *words)

    def split_in_two(self, width, height):
        """Into two monitors of that size, side by side."""
        for name, left, output in (("one", 0, "screen"), ("two", width, "none")):
            self.ask("xrandr", "--setmonitor", name, f"{width}/270x{height}/200+{left}+0", output)

    def window(self):
        """Waits for the game's, which is then in front."""
        listed = until(lambda: [w for w in self.windows() if w.endswith(" Toppletop")])
        return int(listed[-1].split()[0], 16)

    def windows(self):
        return self.ask("wmctrl", "-l").splitlines()

    def area(self, window):
        """Left, top, width and height, without the frame."""
        rows = (
            row.strip().split(":", 1) for row in self.ask("xwininfo", "-id", window).split("\n")
        )
        facts = {row[0]: row[-1] for row in rows}
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return tuple(int(facts[name]) for name in names)

    def close(self, window):
        self.ask("wmctrl", "-i", "-c", window)
