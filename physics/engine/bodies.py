"""The Bullet bodies of the pieces that are awake: one each, or one for a merged run."""

from collections.abc import Iterable, Mapping, Sequence

from panda3d.core import Vec3

from physics.engine.colliders import body_of
from physics.engine.columns.merged_body import MergedBody, Run
from physics.engine.fingers import pinch
from physics.engine.ground import Ground
from physics.engine.motion import Hold, Kinetics
from physics.engine.stepping import TICK_S
from physics.pieces.forms import (
    FORMS,
    ROLLING_ARM_MM,
    ROLLING_SHAPES,
    Form,
    inertia_of,
    radius_of,
)
from physics.world import GRAVITY_MM_S2, UNITS_PER_MM, Body
from rules.events import Piece

# What comes down faster than this many mm for each radian that it turns isn't rolling, but falling.
_ROLLING_DOWN = 10.0


class AwakeBodies:
    """`states` is always current for every piece, however they are grouped."""

    def __init__(self, ground: Ground, forms: Mapping[Piece, Form]) -> None:
        self._forms = forms
        self.radii_mm: dict[Piece, float] = {}
        self.of: dict[Piece, Body] = {}
        self.states: dict[Piece, Kinetics] = {}
        self._ground = ground
        self._singles: dict[Piece, Body] = {}
        self._runs: dict[Run, MergedBody] = {}
        self._marks: list[tuple[Body, Kinetics]] = []
        self._bounce_factor = 0.0
        self._pinched: set[Piece] = set()
        self._rollers: dict[Piece, float] = {}

    def add(self, piece: Piece, state: Kinetics) -> None:
        """It gets a body at the next `regroup`, which may well merge it."""
        form = self._forms.get(piece) or FORMS[piece.kind]
        self.states[piece], self.radii_mm[piece] = state, radius_of(form)

    def drop(self, piece: Piece) -> None:
        for run in [run for run in self._runs if piece in run.pieces]:
            self._ground.remove(self._runs.pop(run))
            for member in run.pieces:
                del self.of[member]
        if self.of.pop(piece, None):
            self._ground.remove(self._singles.pop(piece))
        del self.states[piece], self.radii_mm[piece]
        self._pinched.discard(piece)
        self._rollers.pop(piece, None)

    def regroup(self, runs: Iterable[Run]) -> None:
        """Makes each run one body, and every other piece its own."""
        runs = list(runs)
        for old in [run for run in self._runs if run not in runs]:
            self._ground.remove(self._runs.pop(old))
        for run in runs:
            if run not in self._runs:
                for piece in run.pieces:
                    if piece in self._singles:
                        self._ground.remove(self._singles.pop(piece))
                body = self._runs[run] = MergedBody(run, self.states)
                self._enter(body, run.pieces)
        merged = {piece for run in runs for piece in run.pieces}
        for piece in self.states:
            if piece not in merged and piece not in self._singles:
                self._add_single(piece)

    def read(self) -> dict[Piece, Kinetics]:
        """Where Bullet has taken each piece. It counts only once it is made the `states`."""
        states = dict(self.states)
        for piece, body in self._singles.items():
            states[piece] = _get(body)
        for run in self._runs.values():
            states.update(run.members())
        return states

    def mark(self) -> None:
        """Notes where to rewind to. A single piece's own state says so already."""
        self._marks = [(body, _get(body)) for body in self._runs.values()]

    def rewind(self) -> None:
        for piece, body in self._singles.items():
            _set(body, self.states[piece])
        for body, state in self._marks:
            _set(body, state)

    def slow(self, pieces: Sequence[Piece], share: float) -> None:
        """Leaves them, and whatever is merged with them, that share of their speed."""
        bodies = dict.fromkeys(self.of[piece] for piece in pieces if piece in self.of)
        for body in bodies:
            body.velocity_mm_s *= share
            body.spin_rad_s *= share
        for piece, (pose, velocity, spin) in self.states.items():
            if self.of.get(piece) in bodies:
                self.states[piece] = Kinetics(pose, velocity * share, spin * share)

    def resist_rolling(self) -> None:
        """Takes a tick's worth of spin from what rolls. Bullet would let it go on for ever."""
        for piece, most_rad_s in self._rollers.items():
            pose, velocity, spin = self.states[piece]
            if (rad_s := spin.length()) and velocity.z > -_ROLLING_DOWN * rad_s:
                spin = spin * max(1 - most_rad_s / rad_s, 0)
                self.states[piece] = Kinetics(pose, velocity, spin)
                self.of[piece].spin_rad_s = spin

    def set_bounce_factor(self, factor: float) -> None:
        if factor != self._bounce_factor:
            self._bounce_factor = factor
            for body in self.of.values():
                body.node.set_restitution(factor)

    def push(self, piece: Piece, hold: Hold) -> None:
        """For the next run of the world."""
        body = self.of[piece]
        if hold.is_pinched and piece not in self._pinched:
            self._pinched.add(piece)
            pinch(body, piece.kind)
        body.node.apply_central_force(Vec3(*hold.force) * UNITS_PER_MM)
        body.node.apply_torque(Vec3(*hold.torque) * UNITS_PER_MM**2)

    def pull_sideways(self, acceleration_mm_s2: float) -> None:
        """Along x, for the next run of the world."""
        for body in dict.fromkeys(self.of.values()):
            body.node.apply_central_force(
                Vec3(body.grams * acceleration_mm_s2 * UNITS_PER_MM, 0, 0)
            )

    def _add_single(self, piece: Piece) -> None:
        form = self._forms.get(piece) or FORMS[piece.kind]
        body = self._singles[piece] = body_of(form)
        _set(body, self.states[piece])
        self._enter(body, [piece])
        if form.shape in ROLLING_SHAPES:
            torque = ROLLING_ARM_MM * body.grams * GRAVITY_MM_S2
            self._rollers[piece] = torque * TICK_S / inertia_of(form)[2]

    def _enter(self, body: Body, pieces: Sequence[Piece]) -> None:
        body.node.set_restitution(self._bounce_factor)
        self.of.update(dict.fromkeys(pieces, body))
        self._ground.add(body)


def _get(body: Body) -> Kinetics:
    return Kinetics(body.pose, body.velocity_mm_s, body.spin_rad_s)


def _set(body: Body, state: Kinetics) -> None:
    body.pose, body.velocity_mm_s, body.spin_rad_s = state
