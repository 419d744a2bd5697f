import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from commands.folder.wheels import ROOT
from tests.folders import linux, macos, windows

CHECKS = {"linux": linux.check, "macos": macos.check, "windows": windows.check}

for system in sys.argv[1:] or ["linux"]:
    subprocess.run([sys.executable, "-m", "commands.folder", system], check=True, cwd=ROOT)
    (archive,) = (ROOT / "dist").glob(f"Toppletop-{system}.*")
    with tempfile.TemporaryDirectory(prefix="Zoë’s jeux Даша ") as work:
        shutil.unpack_archive(archive, work)
        CHECKS[system](Path(work, "Toppletop"))
