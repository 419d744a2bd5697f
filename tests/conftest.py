import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own folder. The path has accents and spaces on purpose."""
    folder = tmp_path / "Zoë’s jeux 小"
    monkeypatch.setenv("TOPPLETOP_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder
