"""Files that must open with no warning."""

from match.plunder.maps import map_path, read_map


def clean(loaded):
    assert not loaded.warnings
    return loaded.value


def load_map(path):
    return clean(read_map(path))


def find_map(name="goblinopolis"):
    return load_map(map_path(name))
