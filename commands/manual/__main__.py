from pathlib import Path

from commands.manual import implosion, menus, party, plunder, siege, toybox
from commands.robot import scratch_home
from match.settings import Quality, Settings

FOLDER = Path("docs/pictures")


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for part in (menus, implosion, plunder, siege, party, toybox):
        with scratch_home(Settings(quality=Quality.HIGH, language="en")):
            part.pictures(FOLDER)


if __name__ == "__main__":
    main()
