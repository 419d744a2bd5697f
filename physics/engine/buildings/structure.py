"""The statics of the pieces that sleep, worked from the top down.

A piece is *proven* when forces that real faces could give hold it, with its whole load. That is
enough to know that it stands. The others, which lean or are held in some way that this doesn't
find, are *unproven*: they may sleep where they were seen to stay, but any change wakes them.
"""

import heapq
import math
from collections.abc import Iterable, Mapping

from physics.engine.buildings.contacts import standing_on
from physics.engine.buildings.footing import Bearing, Footing, Wrench
from physics.engine.stepping import TICK_S
from physics.pieces.boxes import TOUCHING_MM, Boxes, joined_to
from physics.pieces.forms import GRAMS, RADIUS_MM
from physics.pieces.geometry import Bounds, bounds
from physics.pieces.kit import HINGED
from physics.world import GRAVITY_MM_S2, Pose, Vector
from rules.events import Piece

SURE_MARGIN_MM = 0.15
_NO_PUSH = Wrench()
# A blow is over long before the tick is, and may slide a light piece that its average wouldn't.
_UNSEEN_SLIDE_MM = 0.05
# A change isn't passed down if it is this small a share of what its support bears, and shifts where
# that bears by this small a share of the least margin from there down.
_UNFELT_SHARE = 0.05
_UNFELT_MARGIN = 0.2
_LEAST_UNFELT_MM = 0.01


class Structure:
    """A cluster of pieces is studied only when something first happens to it."""

    def __init__(self, poses: Mapping[Piece, Pose]) -> None:
        self.poses = dict(poses)
        self.boxes = Boxes({piece: bounds(piece.kind, pose) for piece, pose in poses.items()})
        self.unproven: set[Piece] = set()
        self._near: dict[Piece, list[Piece]] = {}
        self._footings: dict[Piece, Footing] = {}
        self._riders: dict[Piece, list[Piece]] = {}
        self._bearings: dict[Piece, Bearing] = {}
        # The least margin under each, all the way down to the table, when its load last changed.
        self._spares_mm: dict[Piece, float] = {}
        self._pushes: dict[Piece, Wrench] = {}
        self._changed: set[Piece] = set()
        # Those whose loads the last pass found changed.
        self._felt: list[Piece] = []

    def add(self, poses: Mapping[Piece, Pose], *, only_proven: bool) -> list[Piece]:
        """Returns those that it took."""
        boxes = {piece: bounds(piece.kind, pose) for piece, pose in poses.items()}
        self.study(self.boxes.meeting([*boxes.values()]))
        for piece, box in boxes.items():
            self.poses[piece] = poses[piece]
            self.boxes.put(piece, box)
        self._connect(list(poses))
        taken, doubtful = dict(poses), set[Piece]()
        while failing := self._pass_loads_down({}):
            if not only_proven:
                self.unproven.update(failing)
                break
            doubtful.update(failing)
            refused = [piece for piece in joined_to(failing, self._riders) if piece in taken]
            self.remove(joined_to(refused, self._riders))
            taken = {piece: pose for piece, pose in taken.items() if piece in self.poses}
        # What slept before, and fails now, may only be missing the push of something awake.
        self._changed |= doubtful - self.unproven
        return list(taken)

    def remove(self, pieces: Iterable[Piece]) -> None:
        """They must have been studied, and what rides on them must go too."""
        for piece in pieces:
            for other in self._near.pop(piece):
                self._near[other].remove(piece)
            for support in self._footings.pop(piece).supports:
                if support in self._riders:
                    self._riders[support].remove(piece)
                    self._changed.add(support)
            del self.poses[piece], self._riders[piece], self._bearings[piece]
            self._spares_mm.pop(piece, None)
            self.boxes.remove(piece)
            self.unproven.discard(piece)

    def waking_with(self, pieces: Iterable[Piece]) -> list[Piece]:
        """Those, what rides on them, and whatever unproven touches any of that."""
        found = list(dict.fromkeys(pieces))
        self.study(found)
        seen = set(found)
        for piece in found:
            leaning = [other for other in self._near[piece] if other in self.unproven]
            for other in (*self._riders[piece], *leaning):
                if other not in seen:
                    seen.add(other)
                    found.append(other)
        return found

    def margin_mm(self, piece: Piece) -> float:
        """The least under that piece, all the way down to the table."""
        self.study([piece])
        return min(self._bearings[each].margin_mm for each in self._down_from([piece]))

    def giving_way(
        self, pushes: Mapping[Piece, Wrench], strikers_mm_s: Mapping[Piece, float]
    ) -> list[Piece]:
        """Those that can't be shown to stay still, under these pushes and after any removals.

        `strikers_mm_s` has the top speed of whatever may have made each push.
        """
        if not (pushes or self._pushes or self._changed):
            return []
        self.study(pushes)
        failing = self._pass_loads_down(pushes, strikers_mm_s)
        felt = self._felt
        self._changed.update(failing)
        if felt and self.unproven:
            failing += self._leaning_on(felt)
        return sorted(set(failing), key=self.poses.__getitem__)

    def study(self, pieces: Iterable[Piece]) -> None:
        fresh = [piece for piece in pieces if piece not in self._footings]
        if not fresh:
            return
        waiting, self._changed = self._changed, set()
        self._connect(self.cluster_round(*(self.boxes.of[piece] for piece in fresh)))
        self.unproven.update(self._pass_loads_down(self._pushes))
        self._changed = waiting

    def cluster_round(self, *boxes: Bounds) -> list[Piece]:
        """Those that may touch any of the boxes, or anything that does."""
        cluster: dict[Piece, None] = {}
        while boxes:
            met = [piece for piece in self.boxes.meeting(boxes) if piece not in cluster]
            cluster.update(dict.fromkeys(met))
            boxes = tuple(self.boxes.of[piece] for piece in met)
        return list(cluster)

    def _connect(self, pieces: list[Piece]) -> None:
        boxes, new = self.boxes.of, set(pieces)
        around = self.boxes.meeting([boxes[piece] for piece in pieces])
        near = Boxes({piece: boxes[piece] for piece in around}).neighbours()
        for piece in pieces:
            self._near[piece], self._riders[piece] = near[piece], []
            for other in near[piece]:
                if other not in new:
                    self._near[other].append(piece)
        for piece in pieces:
            self._footings[piece] = footing = Footing(self._patches(piece))
            for support in footing.supports:
                self._riders[support].append(piece)
            self._bearings[piece] = Bearing(-math.inf, {})
        self._changed |= new

    def _patches(self, piece: Piece) -> dict[Piece | None, list[Vector]]:
        if piece.kind in HINGED:
            # What passes through its hinge isn't known. So a frame and its arm wake together.
            return {}
        pose, patches = self.poses[piece], {}
        on_table = [None] if self.boxes.of[piece][2] < TOUCHING_MM else []
        below = [other for other in self._near[piece] if self.boxes.of[other][5] < pose.z]
        for support in (*on_table, *below):
            lower = (support.kind, self.poses[support]) if support else None
            if patch := standing_on(piece.kind, pose, lower):
                patches[support] = patch
        return patches

    def _pass_loads_down(
        self, pushes: Mapping[Piece, Wrench], strikers_mm_s: Mapping[Piece, float] = {}
    ) -> list[Piece]:
        """Looks again at each piece whose load has changed, and returns those that fail."""
        before, felt = self._pushes, {}
        for piece in (*before, *pushes):
            old, new = before.get(piece, _NO_PUSH), pushes.get(piece, _NO_PUSH)
            if piece in self._footings and self._is_felt(piece, old, new):
                felt[piece] = new
        self._pushes = {p: push for p, push in (before | felt).items() if p in pushes}
        waiting = {piece for piece in self._changed | felt.keys() if piece in self._footings}
        self._changed, failing, seen = set(), [], []
        queue = sorted((-self.poses[piece].z, piece) for piece in waiting)
        while queue:
            seen.append(piece := heapq.heappop(queue)[1])
            push, footing = self._pushes.get(piece, _NO_PUSH), self._footings[piece]
            load = self._load_on(piece, push)
            bearing, shares = footing.bear(load), dict(self._bearings[piece].shares)
            jolt = math.dist(push[:2], before.get(piece, _NO_PUSH)[:2])
            friction, fastest_mm_s = footing.friction * -load.z, strikers_mm_s.get(piece, 0)
            if (
                bearing.margin_mm < SURE_MARGIN_MM
                or _slide_mm(GRAMS[piece.kind], jolt, friction, fastest_mm_s) > _UNSEEN_SLIDE_MM
            ):
                failing.append(piece)
            else:
                for support in footing.supports:
                    share = bearing.shares.get(support, _NO_PUSH)
                    if self._is_felt(support, shares.get(support, _NO_PUSH), share):
                        shares[support] = share
                        if support not in waiting:
                            waiting.add(support)
                            heapq.heappush(queue, (-self.poses[support].z, support))
            self._bearings[piece] = Bearing(bearing.margin_mm, shares, -load.z)
        self._felt = seen
        for piece in reversed(seen):
            below_mm = (self._spares_mm.get(each, 0) for each in self._footings[piece].supports)
            self._spares_mm[piece] = min([self._bearings[piece].margin_mm, *below_mm])
        return failing

    def _is_felt(self, piece: Piece, old: Wrench, new: Wrench) -> bool:
        """By the piece that is pushed. A sideways force has its height for a lever."""
        x, y, z = new.x - old.x, new.y - old.y, new.z - old.z
        press, (a, b, c) = self._bearings[piece].press, self.poses[piece][:3]
        if math.hypot(x, y, z) > _UNFELT_SHARE * press:
            return True
        tipping = math.hypot(
            new.about_x - old.about_x - b * z + c * y,
            new.about_y - old.about_y + a * z - c * x,
            new.about_z - old.about_z - a * y + b * x,
        )
        lever = tipping + math.hypot(x, y) * c + abs(z) * RADIUS_MM[piece.kind]
        spare_mm = self._spares_mm.get(piece, 0) - SURE_MARGIN_MM
        return lever > max(_UNFELT_MARGIN * spare_mm, _LEAST_UNFELT_MM) * press

    def _load_on(self, piece: Piece, push: Wrench) -> Wrench:
        weight = Wrench.at(self.poses[piece][:3], (0, 0, -GRAMS[piece.kind]))
        carried = (self._bearings[rider].shares.get(piece) for rider in self._riders[piece])
        return Wrench.total([weight, push, *filter(None, carried)])

    def _down_from(self, pieces: Iterable[Piece]) -> list[Piece]:
        return joined_to(pieces, {p: footing.supports for p, footing in self._footings.items()})

    def _leaning_on(self, pieces: Iterable[Piece]) -> list[Piece]:
        """The unproven pieces that may press on those, with a force that nobody knows."""
        loaded = joined_to(pieces, self._riders)
        return [p for piece in loaded for p in (piece, *self._near[piece]) if p in self.unproven]


def _slide_mm(grams: float, jolt: float, friction: float, fastest_mm_s: float) -> float:
    """How far a piece would go if a tick's jolt came in an instant. Forces are in grams' weight."""
    speed_mm_s = min(jolt * GRAVITY_MM_S2 * TICK_S / grams, 2 * fastest_mm_s)
    return grams * speed_mm_s**2 / (2 * friction * GRAVITY_MM_S2)
