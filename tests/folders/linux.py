"""The Linux folder passes the doctor, and tells somebody who double-clicked why it can't start."""

import json
import subprocess
from pathlib import Path

from commands.folder.wheels import ROOT
from tests.desktop import Desktop
from tests.folders.contents import check_contents

OUTPOST = ROOT / "assets/maps/outpost.json"


def check(folder: Path) -> None:
    check_contents("linux", folder, folder / "assets")
    program, home, report = folder / "toppletop", folder.parent / "home", folder.parent / "r.json"
    # Nothing of this machine's Python can be found by it.
    bare = {"TOPPLETOP_HOME": str(home), "LANG": "C.UTF-8", "PATH": str(folder.parent)}
    links = folder.parent / "links"
    links.mkdir()
    (links / "game").symlink_to(program)
    with Desktop("640x480") as desktop:
        for name, path in (
            (program, ""),
            (links / "game", ""),
            ("toppletop", folder),
            ("game", links),
        ):
            environment = bare | {"DISPLAY": desktop.name, "PATH": str(path)}
            command = [name, "doctor", "--report", report.name]
            subprocess.run(command, check=True, env=environment, cwd=report.parent, timeout=300)
            found = json.loads(report.read_bytes())
            assert found["ok"] and found["frozen"] and found["frame_ms"] > 0
            report.unlink()

    town = folder.parent / "town.json"
    town.write_bytes(OUTPOST.read_text("utf-8").replace("Outpost", "Zoë’s café").encode("cp1252"))
    checked = subprocess.run([program, "map", "--check", town], env=bare, capture_output=True)
    assert checked.returncode == 0 and b"read as Windows-1252" in checked.stderr, checked

    played = subprocess.check_output([program, "challenges", "--json"], env=bare, timeout=120)
    assert {each["stars"] for each in json.loads(played)["challenges"]} == {3}

    box = folder.parent / "xmessage"
    box.write_text('#!/bin/sh\nprintf "%s" "$4" > "$0.shown"\n')
    box.chmod(0o755)
    assert subprocess.run([program], env=bare, capture_output=True, timeout=60).returncode == 2
    assert "there is no display" in box.with_suffix(".shown").read_text()
    assert "there is no display" in (home / "logs/last-start.log").read_text()
    print("linux: the doctor passes through a link and on the PATH; a failed start is shown")
