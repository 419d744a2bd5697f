"""What every folder must hold."""

from pathlib import Path

from commands.folder.wheels import ROOT, pins

# Words from deep in each text, which a mere mention of the licence would lack.
ASKED_FOR = {
    "OpenAL Soft": "END OF TERMS AND CONDITIONS",
    **dict.fromkeys(("SDL2", "PySDL2"), "must not be misrepresented"),
    "OpenSSL": "Original SSLeay License",
    **dict.fromkeys(("Ogg", "Vorbis", "Opus", "opusfile"), "POSSIBILITY OF SUCH DAMAGE"),
}


def check_contents(system: str, folder: Path, assets: Path) -> None:
    for source in (ROOT / "assets").rglob("*"):
        if source.is_file() and source.suffix not in (".py", ".pyc", ".po"):
            copy = assets / source.relative_to(ROOT / "assets")
            assert copy.read_bytes() == source.read_bytes(), copy
    pinned = [pin.split("==")[0].replace("-", "_") for pin in pins(system)]
    for name in ("Python", "Inside Python", "Nunito", "About these", *pinned):
        assert (folder / "licences" / f"{name}.txt").stat().st_size > 500, name
    texts = {path.stem: path.read_text("utf-8") for path in (folder / "licences").iterdir()}
    for name, words in ASKED_FOR.items():
        assert words in " ".join(texts[name].split()), name
    assert ("Cg" in texts) == (system != "macos")
    assert ("Visual C++ runtime" in texts) == (system == "windows")
    if system != "windows":
        assert "arboard" in texts["Inside copykitten"] and {"Apache-2.0", "MIT"} <= texts.keys()
    assert (folder / "Read me.txt").is_file()
