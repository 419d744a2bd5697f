"""Tells each imp how to feel about what is going on, and gives it and its tower a voice."""

import math
from collections.abc import Mapping, Sequence

from assets.imps.moods import Mood
from assets.sounds import Sound
from match.table.moves import Act
from match.table.session import Played, TableSession
from physics.seats.table import Position
from physics.world import Pose, Vector
from rules.events import Piece
from scenes.engine.scene import Scene
from scenes.play.imp_actor import ImpActor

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


class Cast:
    def __init__(self, scene: Scene, session: TableSession, imps: Sequence[ImpActor]) -> None:
        self._scene, self._session, self._imps = scene, session, imps
        self._feelings: dict[int, Mood] = {}
        self._feelings_left_s = 0.0

    def react(self, played: Played, new_leader: int | None) -> None:
        """To a move that has been judged."""
        losers = set() if played.move.is_slip else {piece.owner for piece in played.move.fell}
        feelings = {} if new_leader is None else {new_leader: Mood.CHEER}
        for seat, lost in enumerate(played.losses):
            if lost >= _WORTH_GLOATING:
                feelings |= dict.fromkeys(self._session.rivals_of(seat), Mood.GLOAT)
        if feelings := feelings | dict.fromkeys(losers, Mood.SULK):
            self._feelings, self._feelings_left_s = feelings, FEELING_S

    def forget(self) -> None:
        self._feelings = {}

    def follow(
        self, dt_s: float, poses: Mapping[Piece, Pose], replayed: Played | None, *, in_hand: bool
    ) -> None:
        """Each frame. Until a piece is seen `in_hand`, no imp may give away what it will be."""
        session = self._session
        self._feelings_left_s -= dt_s
        release = replayed.move.hand if replayed else session.release
        before = replayed.before if replayed else session.position
        held = release or ((session.hand or session.aim) if in_hand else None)
        watched = poses[held.piece][:3] if held and held.piece in poses else None
        is_flick = bool(release.act is Act.FLICK if release else session.aim)
        heard = set()
        for seat, imp in enumerate(self._imps):
            mood = (
                self._alarm(seat, before, poses, watched if is_flick else None) if release else None
            )
            mood = mood or self._feeling(seat, is_replay=bool(replayed))
            watches = watched is not None and (is_flick or seat == session.actor)
            mood = mood or (Mood.WATCH if watches and is_flick else Mood.CALM)
            if mood is not imp.mood and mood in SQUEAKS and mood not in heard:
                heard.add(mood)
                self._squeak(seat, SQUEAKS[mood], before)
            load = len(before.stacks[seat]) / HEAVIEST
            imp.act(mood, watched if watches and mood in (Mood.CALM, Mood.WATCH) else None, load)

    def _alarm(
        self, seat: int, before: Position, poses: Mapping[Piece, Pose], missile: Vector | None
    ) -> Mood | None:
        foot, top = before.columns[seat][0], before.columns[seat][-1]
        moved_mm = math.dist(before.poses[top][:3], poses.get(top, before.poses[top])[:3])
        if moved_mm > TUMBLE_MM:
            return Mood.TUMBLE
        if moved_mm > WINCE_MM:
            self._scene.app.speaker.creak(0.4 + 0.6 * moved_mm / TUMBLE_MM)
            return Mood.WINCE
        incoming = missile and math.dist(missile, before.poses[foot][:3]) < INCOMING_MM
        return Mood.WINCE if incoming else None

    def _feeling(self, seat: int, *, is_replay: bool) -> Mood | None:
        if is_replay:
            return None
        if winners := self._session.winners:
            return Mood.CHEER if seat in winners else Mood.SULK
        return self._feelings.get(seat) if self._feelings_left_s > 0 else None

    def _squeak(self, seat: int, sound: Sound, position: Position) -> None:
        at = position.poses[position.columns[seat][0]][:3]
        self._scene.squeak(sound, self._session.setup.seats[seat].colour, at)
