"""Tells each imp how to feel about what is going on, and gives it and its tower a voice."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from assets.imps.moods import Mood
from assets.sounds import Sound
from match.table.session import Played, TableSession
from physics.pieces.forms import height_mm
from physics.world import Pose
from rules.events import Kind, Piece
from scenes.engine.scene import Scene
from scenes.table.drawing.arrangement import Poses
from scenes.table.drawing.renderer import PieceRenderer

HEAVIEST = 18
FEELING_S = 3.0
_WORTH_GLOATING = 2
# How far the top of its tower has moved when an imp winces, and when it knows that all is lost.
WINCE_MM, TUMBLE_MM = 0.6, 18.0
INCOMING_MM = 70.0
SQUEAKS = {
    Mood.WINCE: Sound.WINCE,
    Mood.TUMBLE: Sound.TUMBLE,
    Mood.SULK: Sound.SULK,
    Mood.GLOAT: Sound.GLOAT,
}
# What lies this near an imp, and higher, is its load. A held piece this near is watched.
_CARRIED_MM, _NOTICED_MM = 45.0, 120.0


class Happening(NamedTuple):
    """What is going on at a table, in one frame."""

    # Where everything was when it was last at rest.
    before: Poses
    is_moving: bool = False
    # The piece that is being played, and whether it is aimed or was flicked.
    watched: Pose | None = None
    is_flick: bool = False
    missile: Piece | None = None
    is_replay: bool = False


class Cast:
    def __init__(self, scene: Scene, renderer: PieceRenderer) -> None:
        self._scene, self._renderer = scene, renderer
        # Where there is no game to say how they feel, they judge for themselves.
        self.judges_for_itself = False
        # These outlast the others.
        self.lasting: Mapping[Piece, Mood] = {}
        self._feelings: dict[Piece, Mood] = {}
        self._feelings_left_s = 0.0
        self._before: Poses = {}
        self._loads: dict[Piece, list[Piece]] = {}

    def feel(self, feelings: Mapping[Piece, Mood]) -> None:
        self._feelings, self._feelings_left_s = dict(feelings), FEELING_S

    def follow(self, dt_s: float, now: Happening) -> None:
        """Each frame."""
        self._feelings_left_s -= dt_s
        if self._feelings_left_s <= 0:
            self._feelings = {}
        shown, watched, heard = self._renderer.shown, now.watched, set[Mood]()
        for piece, imp in self._renderer.actors.items():
            load, at = self._load_of(piece, now.before), shown[piece][:3]
            mood = self._alarm(piece, load, now) if now.is_moving and piece in now.before else None
            if self.judges_for_itself and now.is_moving:
                self._judge(piece, mood, now)
            elif not (mood or now.is_replay):
                mood = self.lasting.get(piece) or self._feelings.get(piece)
            is_near = watched and 0 < math.dist(watched[:2], at[:2]) < _NOTICED_MM
            mood = mood or (Mood.WATCH if watched and now.is_flick else Mood.CALM)
            if mood is not imp.mood and mood in SQUEAKS and mood not in heard:
                heard.add(mood)
                self._scene.squeak(SQUEAKS[mood], self._renderer.colour(piece), at)
            looks = (is_near or now.is_flick) and mood in (Mood.CALM, Mood.WATCH)
            imp.act(mood, watched[:3] if watched and looks else None, min(len(load) / HEAVIEST, 1))

    def _judge(self, imp: Piece, mood: Mood | None, now: Happening) -> None:
        """Whoever is left standing has won."""
        self._feelings_left_s = FEELING_S
        if mood is Mood.TUMBLE or now.missile:
            self._feelings[imp] = Mood.SULK if mood is Mood.TUMBLE else Mood.CHEER

    def _load_of(self, imp: Piece, before: Poses) -> list[Piece]:
        """The highest is last."""
        if before is not self._before:
            self._before, self._loads = before, {}
        if imp not in self._loads and (foot := before.get(imp)):
            over = (p for p, at in before.items() if math.dist(at[:2], foot[:2]) < _CARRIED_MM)
            least_mm = foot.z + height_mm(Kind.IMP) / 2
            load = (p for p in over if before[p].z > least_mm and p.kind is not Kind.SCREEN)
            self._loads[imp] = sorted(load, key=lambda piece: before[piece].z)
        return self._loads.get(imp, [])

    def _alarm(self, imp: Piece, load: Sequence[Piece], now: Happening) -> Mood | None:
        top, before = load[-1] if load else imp, now.before
        moved_mm = math.dist(before[top][:3], self._renderer.shown.get(top, before[top])[:3])
        if moved_mm > TUMBLE_MM:
            return Mood.TUMBLE
        if moved_mm > WINCE_MM:
            self._scene.app.speaker.creak((0.4 + 0.6 * moved_mm / TUMBLE_MM) * bool(load))
            return Mood.WINCE
        missile = now.watched if now.is_flick else None
        is_incoming = missile and math.dist(missile[:2], before[imp][:2]) < INCOMING_MM
        return Mood.WINCE if is_incoming else None


def feelings_about(
    session: TableSession, played: Played, new_leader: int | None
) -> dict[Piece, Mood]:
    """Of a game's imps, once a move has been judged."""
    losers = set() if played.move.is_slip else {piece.owner for piece in played.move.fell}
    feelings = {} if new_leader is None else {new_leader: Mood.CHEER}
    for seat, lost in enumerate(played.losses):
        if lost >= _WORTH_GLOATING:
            feelings |= dict.fromkeys(session.rivals_of(seat), Mood.GLOAT)
    feelings |= dict.fromkeys(losers, Mood.SULK)
    return {Piece(Kind.IMP, seat): mood for seat, mood in feelings.items()}
