"""A whole game of IMPlosion, for the replay viewer."""

from functools import partial

from assets.implosion.cards import face_of_card
from match.implosion.game import ImplosionMatch
from match.table.moves import Move
from scenes.engine.scene import Scene
from scenes.implosion import words
from scenes.table.playback import TablePlayback


def implosion_playback(scene: Scene, match: ImplosionMatch) -> TablePlayback:
    seats = match.setup.seats

    def verdict(move: Move) -> str:
        return words.verdict(move, seats, match.team_of(move.seat))

    return TablePlayback(scene, match, verdict, partial(face_of_card, seats))
