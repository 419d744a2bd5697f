"""Lab files: stacks, flicks and layouts, described so that anybody can repeat them."""

import math
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from match.files import Document, FileFormat, Loaded, convert, naming
from match.files.complaints import Warnings
from match.layouts import check_layout, overlapping
from physics.engine.columns.slabs import half_height_mm
from physics.implosion.trial import MISSILE, Shot, Spot, Trial, TrialRun, starting_poses
from physics.pieces import forms as pieces
from physics.pieces.layout import Layout
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.table.trial import LayoutRun, LayoutTrial
from physics.world import GRAVITY_MM_S2
from rules.errors import BadFileError
from rules.events import Kind, Piece
from rules.implosion.state import count_of

LAB_FILE = FileFormat("toppletop-lab", 2, 4 * 2**20)
MOST_TRIALS = 1000
MOST_PIECES = 40
LONGEST_AWAKE_S = 600
STEEPEST_TILT_DEG = 45
_TOUCHING_MM = 0.05

AnyTrial = Trial | LayoutTrial

_Offset = Annotated[float, Meta(ge=-150, le=150)]
_Angle = Annotated[float, Meta(ge=-3600, le=3600)]


class _Piece(Struct):
    piece: Literal["cube", "card"]
    x: _Offset = 0
    y: _Offset = 0
    yaw: _Angle = 0


class _Flick(Struct):
    speed: Annotated[float, Meta(ge=0, le=12)]
    aim: _Angle = 0
    distance: Annotated[float, Meta(ge=-1000, le=1000)] = 300


class _Trial(Struct):
    base: Literal["imp", "table"] = "imp"
    stack: Annotated[tuple[_Piece, ...], Meta(max_length=MOST_PIECES)] = ()
    seconds: Annotated[float, Meta(ge=0, le=3600)] = 3
    awake: bool = False
    flick: _Flick | None = None
    tilt: Annotated[float, Meta(ge=0, le=STEEPEST_TILT_DEG)] = 0
    asleep: bool = False
    layout: Layout | None = None


class _Lab(Struct):
    trials: Annotated[list[_Trial], Meta(max_length=MOST_TRIALS)]


def read_trials(path: Path) -> Loaded[list[AnyTrial]]:
    return LAB_FILE.read(path, _trials)


def _trials(document: Document, warnings: Warnings) -> list[AnyTrial]:
    trials: list[AnyTrial] = []
    for number, entry in enumerate(convert(document, _Lab, warnings=warnings).trials, 1):
        with naming(f"trial {number}"):
            if entry.awake and entry.seconds > LONGEST_AWAKE_S:
                raise BadFileError(
                    "an awake trial lasts {most} seconds at most", most=LONGEST_AWAKE_S
                )
            trials.append(_stack(entry) if entry.layout is None else _layout(entry, entry.layout))
    return trials


def _stack(entry: _Trial) -> Trial:
    flick, on_imp = entry.flick, entry.base == "imp"
    stack = [Spot(Kind(spot.piece), spot.x, spot.y, spot.yaw) for spot in entry.stack]
    shot = Shot(flick.speed * 1000, flick.aim, flick.distance) if flick else None
    trial = Trial(stack, on_imp, entry.seconds, entry.awake, shot, entry.tilt, entry.asleep)
    _check(trial)
    return trial


def _layout(entry: _Trial, layout: Layout) -> LayoutTrial:
    if entry.stack or entry.flick or entry.tilt:
        raise BadFileError("a layout can’t go with a stack, a flick or a tilt")
    return LayoutTrial(check_layout(layout), entry.seconds * entry.awake, entry.asleep)


def start(trial: AnyTrial) -> TrialRun | LayoutRun:
    return TrialRun(trial) if isinstance(trial, Trial) else LayoutRun(trial)


def constants() -> dict[str, float]:
    return {
        "cube_mm": pieces.CUBE_MM,
        "gravity": GRAVITY_MM_S2 / 1000,
        "table_friction": pieces.TABLE_FRICTION,
        "piece_friction": pieces.PIECE_FRICTION,
        "full_power_m_s": pieces.FULL_POWER_MM_S / 1000,
    }


def result(run: TrialRun | LayoutRun) -> dict[str, object]:
    if isinstance(run, LayoutRun):
        poses = [
            [round(part, 6) for part in pose] for pose in map(run.poses.__getitem__, run.start)
        ]
        return {"drift_mm": round(run.drift_mm, 3), "poses": poses}
    stack, hit, slid_mm = run.table.position.stacks[0], run.first_hit, run.slid_mm
    return {
        "cubes": count_of(Kind.CUBE, stack),
        "cards": count_of(Kind.CARD, stack),
        "drift_mm": round(run.drift_mm, 3),
        "hit": hit and ("screen" if hit is Kind.SCREEN else "stack"),
        "slid_mm": None if slid_mm is None else round(slid_mm, 3),
        "rebound_deg": None if run.rebound_deg is None else round(run.rebound_deg, 3),
    }


def _check(trial: Trial) -> None:
    if trial.tilt_deg and trial.asleep:
        raise BadFileError("a tilted stack can’t be asleep")
    if trial.tilt_deg and not (trial.on_imp or trial.stack):
        raise BadFileError("there is nothing to tilt")
    poses = starting_poses(trial)
    stacked = (p for p in poses if p.kind is not Kind.SCREEN)
    for piece in stacked:
        if poses[piece].z - half_height_mm(piece.kind, poses[piece]) < -_TOUCHING_MM:
            raise BadFileError("{first} overlaps {second}", first=_name(piece), second="the table")
    if MISSILE in poses and not math.hypot(*poses[MISSILE][:2]) < TABLE_RADIUS_MM:
        raise BadFileError("the flick starts off the table")
    for pair in overlapping(poses, _TOUCHING_MM):
        first, second = sorted(
            pair, key=lambda piece: (piece == MISSILE, piece.kind is Kind.SCREEN)
        )
        if second == MISSILE or second.kind is Kind.SCREEN:
            raise BadFileError(
                "{first} overlaps {second}", first=_name(first), second=_name(second)
            )


def _name(piece: Piece) -> str:
    if piece == MISSILE:
        return "the flicked cube"
    return f"{piece.kind} {piece.number}" if piece.number else f"the {piece.kind}"
