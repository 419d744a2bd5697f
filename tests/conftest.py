import os

import pytest

# The workers have a core each, and NumPy's idle threads would spin on the other's.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own folder. The path has accents and spaces on purpose."""
    folder = tmp_path / "Zoë’s jeux 小"
    monkeypatch.setenv("TOPPLETOP_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder
