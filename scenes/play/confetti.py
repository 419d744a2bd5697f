"""The winners' confetti."""

import random

from panda3d.core import NodePath, Vec3

from assets.mesh import merge
from assets.palette import GOLD, PAINTS, PAPER
from assets.solids import emblem
from match.setup import Colour
from scenes.engine.camera import Position
from scenes.engine.looks import unlit
from scenes.engine.scene import Scene
from scenes.engine.tweens import linear

CLOUDS = 5


def throw_confetti(scene: Scene, colours: list[Colour], middle: Position, radius_mm: float) -> None:
    """The winners' shapes flutter down, and through the table."""
    chance = random.Random(0)
    for number in range(CLOUDS):
        flakes = []
        for _flake in range(36):
            colour = chance.choice(colours)
            paint = chance.choice([PAINTS[colour], PAINTS[colour], GOLD, PAPER])
            flake = emblem(colour, radius_mm / 26, paint).turned(*chance.sample(range(360), 3))
            flakes.append(flake.moved(*(chance.uniform(-1, 1) * radius_mm for _axis in "xyz")))
        cloud = unlit(merge(flakes).node(scene.root))
        cloud.set_two_sided(True)

        def fall(share: float, cloud: NodePath = cloud, turn: float = (-1) ** number * 130) -> None:
            top = middle[2] + 2.4 * radius_mm
            cloud.set_pos(Vec3(middle[0], middle[1], top - share * (top + radius_mm)))
            cloud.set_h(turn * share)

        fall(0)
        scene.tweens.add(3.2 + 0.4 * number, fall, ease=linear, done=cloud.remove_node)
