"""What every folder must hold."""

from pathlib import Path

from commands.folder.wheels import ROOT, pins


def check_contents(system: str, folder: Path, assets: Path) -> None:
    for source in (ROOT / "assets").rglob("*"):
        if source.is_file() and source.suffix not in (".py", ".pyc", ".po"):
            copy = assets / source.relative_to(ROOT / "assets")
            assert copy.read_bytes() == source.read_bytes(), copy
    for name in ("Python", "Nunito", "Others", *(pin.split("==")[0] for pin in pins(system))):
        assert (folder / "licences" / f"{name}.txt").stat().st_size > 500, name
    assert (folder / "Read me.txt").is_file()
