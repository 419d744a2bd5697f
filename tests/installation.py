"""Installs Toppletop into a clean environment outside the checkout, and plays it there.

python -m tests.installation wheel sdist git
"""

import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).parents[1]
NOT_SOURCE = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist")

# Run by the installed Python, with the assets that it must have as arguments.
PLAY = """
import subprocess, sys, time
from pathlib import Path

import assets
from commands.robot import Robot
from match.files.home import home_folder

folder = Path(assets.__file__).parent
assert Path(sys.prefix) in folder.parents, folder
missing = [name for name in sys.argv[1:] if not (folder / name).is_file()]
assert not missing, missing

BOTS = ("seat:0", "kind:0:1", "seat:1", "kind:1:1")
for game in ("implosion", "plunder"):
    robot = Robot()
    for control in (f"play:{game}", "rules", "back", *BOTS, "start"):
        robot.click(control)
    robot.wait(lambda: robot.match.move_count >= 2, 120)
    assert len(robot.shot().getcolors(10**6)) > 1000
    robot.close()

settings = home_folder() / "settings.json"
settings.unlink()
program = subprocess.Popen([Path(sys.executable).with_name("toppletop")])
# The first start writes the settings once it has drawn the menu.
while program.poll() is None and not settings.exists():
    time.sleep(0.1)
program.terminate()
assert program.wait() == 0 and settings.exists()
"""


def package(kind, work):
    if kind == "git":
        return f"git+{ROOT.as_uri()}"
    source = shutil.copytree(ROOT, work / "source", ignore=NOT_SOURCE)
    build = [sys.executable, "-m", "build", f"--{kind}", "--outdir", work / "dist", source]
    subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
    shutil.rmtree(source)
    return next((work / "dist").iterdir())


def check(kind):
    assets = [
        path.relative_to(ROOT / "assets")
        for path in (ROOT / "assets").rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    ]
    with tempfile.TemporaryDirectory(prefix="Zoë’s jeux ") as name:
        work = Path(name)
        venv.create(work / "env", with_pip=True, symlinks=True)
        python = work / "env/bin/python"
        pip = [python, "-m", "pip", "install", "-q", "--no-compile", "--disable-pip-version-check"]
        subprocess.run([*pip, package(kind, work)], check=True)
        environment = os.environ | {"TOPPLETOP_HOME": str(work / "home"), "LANGUAGE": "en"}
        play = [python, "-I", "-c", PLAY, *assets]
        subprocess.run(play, check=True, cwd=work, env=environment, timeout=300)
    print(f"{kind}: the menu opens and both games play, with all {len(assets)} assets")


if __name__ == "__main__":
    for kind in sys.argv[1:] or ["wheel"]:
        check(kind)
