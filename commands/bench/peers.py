"""The engines that we are measured beside, each at the best settings that we found for it."""

import importlib
import importlib.util
from collections.abc import Sequence
from typing import Any

from panda3d.bullet import BulletBoxShape, BulletRigidBodyNode, BulletWorld
from panda3d.core import ConfigVariableInt, NodePath, TransformState, Vec3

from commands.bench.engine import Peer
from physics.engine.motion import Moving
from physics.pieces import forms as pieces
from physics.pieces.solids import solids
from physics.world import GRAVITY_MM_S2, Block, Pose
from rules.events import Kind

_TABLE = Block((1400, 1400, 40), (0, 0, -20))


def _in_units(lengths_mm: Sequence[float], units_per_mm: float) -> list[float]:
    return [length * units_per_mm for length in lengths_mm]


def _turn(block: Block) -> tuple[float, ...]:
    return Pose.level(0, 0, 0, block.yaw_deg)[3:]


class DefaultBullet(Peer):
    """Panda3D as it comes: metres, 60 steps a second, 10 iterations."""

    name = "Panda3D defaults"

    def rate_hz(self, layers: float) -> float:
        return 60

    def flick_rate_hz(self, rate_hz: float) -> float:
        return rate_hz

    def _build(self, bodies: Sequence[Moving]) -> None:
        ConfigVariableInt("bullet-solver-iterations").set_value(10)
        self._world = BulletWorld()
        self._world.set_gravity(Vec3(0, 0, -GRAVITY_MM_S2 / 1000))
        self._table = self._add([_TABLE], 0, pieces.TABLE_FRICTION_FACTOR, Pose(0, 0, 0))
        self._paths = []
        for piece, pose, velocity, _ in bodies:
            blocks, grams = pieces.BLOCKS[piece.kind], pieces.GRAMS[piece.kind]
            self._paths.append(self._add(blocks, grams, pieces.PIECE_FRICTION_FACTOR, pose))
            self._paths[-1].node().set_linear_velocity(Vec3(*velocity) / 1000)

    def _add(
        self, blocks: Sequence[Block], grams: float, friction: float, pose: Pose
    ) -> "NodePath[BulletRigidBodyNode]":
        node = BulletRigidBodyNode()
        for block in blocks:
            at = TransformState.make_pos_hpr(Vec3(*block.centre_mm) / 1000, (block.yaw_deg, 0, 0))
            node.add_shape(BulletBoxShape(Vec3(*block.size_mm) / 2000), at)
        node.set_mass(grams / 1000)
        node.set_friction(friction)
        path = NodePath(node)
        path.set_pos_quat(pose.position / 1000, pose.rotation)
        self._world.attach(node)
        return path

    def _step(self, steps: int, step_s: float) -> None:
        self._world.do_physics((steps + 0.5) * step_s, steps, step_s)

    def _read(self) -> Sequence[Pose]:
        return [Pose(*(path.get_pos() * 1000), *path.get_quat()) for path in self._paths]


class MuJoCo(Peer):
    name = "MuJoCo"
    full_tower_hz = 1000.0
    slowest_hz = 500.0

    def __init__(self) -> None:
        super().__init__()
        self._mujoco: Any = importlib.import_module("mujoco")

    def rate_hz(self, layers: float) -> float:
        return max(self.full_tower_hz * layers / 22, self.slowest_hz)

    def _build(self, bodies: Sequence[Moving]) -> None:
        spec = self._mujoco.MjSpec()
        spec.option.gravity = [0, 0, -GRAVITY_MM_S2 / 1000]
        spec.memory = 2**28
        plane = self._mujoco.mjtGeom.mjGEOM_PLANE
        table = spec.worldbody.add_geom(type=plane, size=[0, 0, 1], priority=1)
        table.friction[0] = pieces.TABLE_FRICTION
        roof = [length for corner in solids(Kind.ROOF)[0].corners for length in corner]
        spec.add_mesh(name="roof", uservert=_in_units(roof, 0.001))
        for piece, pose in (*(moving[:2] for moving in bodies), *self._fixed.items()):
            body = spec.worldbody.add_body(pos=_in_units(pose[:3], 0.001), quat=pose[3:])
            if piece not in self._fixed:
                body.add_freejoint()
            shapes = self._shapes(piece.kind)
            for shape in shapes:
                geom = body.add_geom(mass=pieces.GRAMS[piece.kind] / 1000 / len(shapes), **shape)
                geom.friction[0] = pieces.PIECE_FRICTION
        self._model = spec.compile()
        self._model.geom_solimp[:, :3] = (0.99, 0.999, 0.0001)
        # Without a margin, contacts flicker and towers that are crooked in both x and y fall.
        self._model.geom_margin[:] = 5e-6
        self._data = self._mujoco.MjData(self._model)
        for index, moving in enumerate(bodies):
            self._data.qvel[6 * index : 6 * index + 3] = _in_units(moving.velocity_mm_s, 0.001)

    def _shapes(self, kind: Kind) -> list[dict[str, object]]:
        types, form = self._mujoco.mjtGeom, pieces.FORMS[kind]
        radius, _, half_height = _in_units(form.size_mm, 0.0005)
        if form.shape is pieces.Shape.PRISM:
            return [{"type": types.mjGEOM_MESH, "meshname": "roof"}]
        if form.shape in pieces.ROLLING_SHAPES:
            round_one = types.mjGEOM_SPHERE if kind is Kind.BALL else types.mjGEOM_CYLINDER
            return [{"type": round_one, "size": [radius, half_height, 0]}]
        return [
            {
                "type": types.mjGEOM_BOX,
                "size": _in_units(block.size_mm, 0.0005),
                "pos": _in_units(block.centre_mm, 0.001),
                "quat": _turn(block),
            }
            for block in pieces.BLOCKS[kind]
        ]

    def _step(self, steps: int, step_s: float) -> None:
        self._model.opt.timestep = step_s
        # As stiff as MuJoCo allows at this step.
        self._model.geom_solref[:] = (2 * step_s, 1)
        self._mujoco.mj_step(self._model, self._data, steps)

    def _read(self) -> Sequence[Pose]:
        rows = self._data.qpos.reshape(-1, 7).tolist()
        return [Pose(*_in_units(row[:3], 1000), *row[3:]) for row in rows]


class PyBullet(Peer):
    name = "PyBullet"
    full_tower_hz = 6000.0
    iterations = 10
    warm_start = 0.85
    _UNITS = 0.1

    def __init__(self) -> None:
        super().__init__()
        self._bullet: Any = importlib.import_module("pybullet")
        if not self._bullet.isConnected():
            self._bullet.connect(self._bullet.DIRECT)

    def rate_hz(self, layers: float) -> float:
        return max(self.full_tower_hz * (layers / 22) ** 0.9, 720)

    def _build(self, bodies: Sequence[Moving]) -> None:
        bullet = self._bullet
        bullet.resetSimulation()
        bullet.setGravity(0, 0, -GRAVITY_MM_S2 * self._UNITS)
        bullet.setPhysicsEngineParameter(
            numSolverIterations=self.iterations,
            warmStartingFactor=self.warm_start,
            solverResidualThreshold=0,
            contactSlop=0,
            contactERP=0.2,
        )
        self._add([Block(_TABLE.size_mm)], 0, pieces.TABLE_FRICTION_FACTOR, Pose(*_TABLE.centre_mm))
        self._bodies = []
        for piece, pose, velocity, _ in bodies:
            blocks, grams = pieces.BLOCKS[piece.kind], pieces.GRAMS[piece.kind]
            self._bodies.append(self._add(blocks, grams, pieces.PIECE_FRICTION_FACTOR, pose))
            bullet.resetBaseVelocity(self._bodies[-1], _in_units(velocity, self._UNITS))

    def _add(self, blocks: Sequence[Block], grams: float, friction: float, pose: Pose) -> int:
        bullet = self._bullet
        halves = [_in_units(block.size_mm, self._UNITS / 2) for block in blocks]
        if len(blocks) == 1:
            shape = bullet.createCollisionShape(bullet.GEOM_BOX, halfExtents=halves[0])
        else:
            shape = bullet.createCollisionShapeArray(
                [bullet.GEOM_BOX] * len(blocks),
                halfExtents=halves,
                collisionFramePositions=[_in_units(b.centre_mm, self._UNITS) for b in blocks],
                collisionFrameOrientations=[(*_turn(b)[1:], _turn(b)[0]) for b in blocks],
            )
        at, turn = _in_units(pose[:3], self._UNITS), (*pose[4:], pose.w)
        body: int = bullet.createMultiBody(grams, shape, -1, at, turn, useMaximalCoordinates=True)
        bullet.changeDynamics(body, -1, lateralFriction=friction, linearDamping=0, angularDamping=0)
        return body

    def _step(self, steps: int, step_s: float) -> None:
        self._bullet.setPhysicsEngineParameter(fixedTimeStep=steps * step_s, numSubSteps=steps)
        self._bullet.stepSimulation()

    def _read(self) -> Sequence[Pose]:
        placed = map(self._bullet.getBasePositionAndOrientation, self._bodies)
        return [Pose._make([*_in_units(at, 1 / self._UNITS), q[3], *q[:3]]) for at, q in placed]


def installed_peers() -> list[Peer]:
    optional = {"mujoco": MuJoCo, "pybullet": PyBullet}
    found = [peer() for name, peer in optional.items() if importlib.util.find_spec(name)]
    return [DefaultBullet(), *found]
