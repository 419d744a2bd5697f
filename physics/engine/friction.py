"""Mends two faults of Bullet's friction.

Each step starts from the last one's friction impulse, and corrects it only where the contact is
pressed. Just after a blow it isn't, so that impulse would be given again and again.

In gripping, two fixed directions are each given the full friction, so a diagonal gets too much.
"""

import math
from collections.abc import Iterable
from itertools import repeat

from panda3d.bullet import BulletRigidBodyNode
from panda3d.core import Vec3

from physics.engine.stepping import TREMBLING_MM_S
from physics.world import GRAVITY_MM_S2, UNITS_PER_MM, Body, World

# A body whose speed changes by this much more than gravity explains, in one step, was struck.
_STRUCK_MM_S = 8.0
_NEW_STEPS = 2
_STIRRED_MM_S = 150.0
_MOST_HARD_TICKS = 8
# Ungripped, what leans creeps at a few mm/s. What is a degree too flat is faster by this time.
_TRIAL_TICKS, _GOING_MM_S = 10, 8.0
_ROUGHLY, _UNFELT_GRAMS = 1.02, 0.01
_velocity_of = BulletRigidBodyNode.get_linear_velocity


class BlowWatch:
    def __init__(self, world: World, bodies: Iterable[Body], step_s: float) -> None:
        self._bullet = world.bullet
        self._nodes = [body.node for body in bodies]
        self._velocities = list(map(_velocity_of, self._nodes))
        self._most = repeat((GRAVITY_MM_S2 * step_s + _STRUCK_MM_S) * UNITS_PER_MM)

    def note_step(self) -> None:
        before, self._velocities = self._velocities, list(map(_velocity_of, self._nodes))
        steady = list(map(Vec3.almost_equal, before, self._velocities, self._most))
        if all(steady):
            return
        struck = {node for node, calm in zip(self._nodes, steady, strict=True) if not calm}
        for manifold in self._bullet.get_manifolds():
            if manifold.get_num_manifold_points() and (
                manifold.get_node0() in struck or manifold.get_node1() in struck
            ):
                for point in manifold.get_manifold_points():
                    point.set_applied_impulse_lateral1(0)
                    point.set_applied_impulse_lateral2(0)
                    # A new contact's push was the blow itself, and would let friction back in.
                    if point.get_life_time() <= _NEW_STEPS:
                        point.set_applied_impulse(0)


class GripWatch:
    """Whatever gripping may have held too hard is tried without it, once, and may then go."""

    def __init__(self) -> None:
        self._hard_ticks = self._trial_ticks = 0
        self._has_passed = False

    @property
    def is_trying(self) -> bool:
        return self._trial_ticks > 0

    def note_speed(self, fastest_mm_s: float) -> None:
        """Before each tick."""
        if fastest_mm_s > TREMBLING_MM_S:
            self._hard_ticks = self._trial_ticks = 0
            self._has_passed &= fastest_mm_s < _STIRRED_MM_S
        elif self._trial_ticks > 1 or fastest_mm_s < _GOING_MM_S:
            self._has_passed |= self._trial_ticks == 1
            self._trial_ticks = max(self._trial_ticks - 1, 0)

    def note_grip(self, world: World, step_s: float) -> None:
        """After each tick that gripped something that leans."""
        if not self._has_passed:
            self._hard_ticks += _grips_too_hard(world, step_s)
            if self._hard_ticks >= _MOST_HARD_TICKS:
                self._hard_ticks, self._trial_ticks = 0, _TRIAL_TICKS


def _grips_too_hard(world: World, step_s: float) -> bool:
    """Whether any pair of faces had more friction in the last step than real ones could."""
    unfelt = _UNFELT_GRAMS * GRAVITY_MM_S2 * UNITS_PER_MM * step_s
    for manifold in world.bullet.get_manifolds():
        along = across = most = 0.0
        for point in manifold.get_manifold_points():
            if push := point.get_applied_impulse():
                along += point.get_applied_impulse_lateral1()
                across += point.get_applied_impulse_lateral2()
                most += push * point.get_combined_friction()
        if math.hypot(along, across) > most * _ROUGHLY + unfelt:
            return True
    return False
