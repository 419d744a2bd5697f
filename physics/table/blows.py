"""Keeps Bullet from counting a blow's friction several times over.

Each step starts from the last one's friction impulse, and corrects it only where the contact is
pressed. Just after a blow it isn't, so that impulse would be given again and again.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from panda3d.core import CallbackData, PythonCallbackObject

from physics.world import GRAVITY_MM_S2, UNITS_PER_MM, Body, World

# A body whose speed changes by this much more than gravity explains, in one step, was struck.
_STRUCK_MM_S = 8.0
_NEW_STEPS = 2


@contextmanager
def friction_counted_once(world: World, bodies: Iterable[Body], step_s: float) -> Iterator[None]:
    nodes = [body.node for body in bodies]
    last = [node.get_linear_velocity() for node in nodes]
    most = (GRAVITY_MM_S2 * step_s + _STRUCK_MM_S) * UNITS_PER_MM

    def after_step(_: CallbackData) -> None:
        struck = set()
        for index, node in enumerate(nodes):
            velocity = node.get_linear_velocity()
            if not velocity.almost_equal(last[index], most):
                struck.add(node)
            last[index] = velocity
        for manifold in world.bullet.get_manifolds() if struck else ():
            if manifold.get_num_manifold_points() and (
                manifold.get_node0() in struck or manifold.get_node1() in struck
            ):
                for point in manifold.get_manifold_points():
                    point.set_applied_impulse_lateral1(0)
                    point.set_applied_impulse_lateral2(0)
                    # A new contact's push was the blow itself, and would let friction back in.
                    if point.get_life_time() <= _NEW_STEPS:
                        point.set_applied_impulse(0)

    world.bullet.set_tick_callback(PythonCallbackObject(after_step))
    try:
        yield
    finally:
        world.bullet.clear_tick_callback()
