"""Renames, exports and deletes a game, which may be in several files."""

from pathlib import Path

from match.files.file_names import file_stem, write_once
from match.files.storage import back_up, back_up_if_typed, stamp_of, write_atomically
from match.record import GAME_FILE, encode, read_match, to_document, with_notes
from match.saves.folder import delete_save
from match.saves.index import SaveIndex
from match.saves.play_log import note_play
from match.saves.played_games import PlayedGame
from rules.errors import BadFileError, translatable


def exports_folder(home: Path) -> Path:
    return home / "exported"


def rename_game(index: SaveIndex, game: PlayedGame, title: str) -> None:
    """Keys that aren't ours stay. Raises OSError or a ToppletopError."""
    path = index.path_of(game.name)
    stamp, document = stamp_of(path), GAME_FILE.read(path, lambda whole, _warnings: whole).value
    match = read_match(path)
    match.title = title
    try:
        content = encode(with_notes(to_document(match), document))
    except TypeError:
        raise BadFileError(translatable("It has a key twice, so it is left as it is")) from None
    (back_up if match.warnings else back_up_if_typed)(path)
    write_atomically(path, content, stamp)


def export_game(index: SaveIndex, game: PlayedGame, name: str) -> Path:
    """Never in place of another file. Raises OSError or a ToppletopError."""
    content = encode(to_document(read_match(index.path_of(game.name))))
    return write_once(exports_folder(index.home), file_stem(name, "game"), content)


def delete_game(index: SaveIndex, game: PlayedGame) -> None:
    """Its series doesn't go back to waiting for it. Raises OSError."""
    note_play(index.home, 0, game.listing.place)
    for name in reversed(game.names):
        delete_save(index.path_of(name))
