"""Keeps Bullet from counting a blow's friction several times over.

Each step starts from the last one's friction impulse, and corrects it only where the contact is
pressed. Just after a blow it isn't, so that impulse would be given again and again.
"""

from collections.abc import Iterable
from itertools import repeat

from panda3d.bullet import BulletRigidBodyNode
from panda3d.core import CallbackData, PythonCallbackObject, Vec3

from physics.world import GRAVITY_MM_S2, UNITS_PER_MM, Body, World

# A body whose speed changes by this much more than gravity explains, in one step, was struck.
_STRUCK_MM_S = 8.0
_NEW_STEPS = 2
_velocity_of = BulletRigidBodyNode.get_linear_velocity


class BlowWatch:
    """Looks at those bodies after each step, within its `with`."""

    def __init__(self, world: World, bodies: Iterable[Body], step_s: float) -> None:
        self._bullet = world.bullet
        self._nodes = [body.node for body in bodies]
        self._velocities = list(map(_velocity_of, self._nodes))
        self._most = repeat((GRAVITY_MM_S2 * step_s + _STRUCK_MM_S) * UNITS_PER_MM)

    def __enter__(self) -> None:
        self._bullet.set_tick_callback(PythonCallbackObject(self._after_step))

    def __exit__(self, *_: object) -> None:
        self._bullet.clear_tick_callback()

    def _after_step(self, _: CallbackData) -> None:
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
