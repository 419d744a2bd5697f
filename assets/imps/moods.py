"""What an imp can feel, and how each feeling sets its face and limbs."""

import math
from enum import Enum, auto
from typing import NamedTuple


class Mood(Enum):
    CALM = auto()
    WATCH = auto()
    WINCE = auto()
    TUMBLE = auto()
    SULK = auto()
    GLOAT = auto()
    CHEER = auto()


class Expression(NamedTuple):
    """All numbers, so that any two can be mixed. Most run from 0 to 1, or from -1 to 1.

    Up, left and right are the imp's own, as if it stood on its feet and faced the viewer.
    """

    left_eye: float = 0.9
    right_eye: float = 0.9
    # A shut eye is an arch of joy at 1, and screwed up at -1.
    eye_arch: float = 0.0
    pupil: float = 1.0
    gaze_x: float = 0.0
    gaze_up: float = 0.0
    cross_eyed: float = 0.1
    brow_lift: float = 0.2
    # Cross at 1, and worried at -1.
    frown: float = 0.15
    smile: float = 0.8
    smirk: float = 0.0
    mouth_width: float = 0.85
    mouth_open: float = 0.22
    teeth: float = 0.0
    tongue: float = 0.0
    blush: float = 0.5
    sweat: float = 0.0
    tear: float = 0.0
    # From the middle of its soles, in mm. Both hands do the same, but for the wave.
    hand_out_mm: float = 6.2
    hand_forward_mm: float = 2.6
    hand_up_mm: float = 10.5
    wave_mm: float = 0.0
    knees: float = 0.0
    kick: float = 0.0
    ears: float = 0.0
    wag: float = 0.0

    def toward(self, other: "Expression", share: float) -> "Expression":
        return Expression(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))


_STRAINED = Expression(
    left_eye=0.35, right_eye=0.6, pupil=0.7, gaze_up=-0.3, brow_lift=-0.2, frown=-0.9,
    smile=-0.35, mouth_width=1.05, mouth_open=0.55, teeth=1, blush=1.2, sweat=1,
    hand_out_mm=11, hand_forward_mm=1, hand_up_mm=28.5, knees=1, ears=-0.5,
)  # fmt: skip
_EXPRESSIONS = {
    Mood.CALM: Expression(),
    Mood.WATCH: Expression(
        left_eye=1, right_eye=1, pupil=0.68, brow_lift=1, frown=-0.4, smile=0, mouth_width=0.34,
        mouth_open=0.7, blush=0.3, hand_out_mm=9.5, hand_forward_mm=5, hand_up_mm=15, ears=1,
    ),
    Mood.WINCE: Expression(
        left_eye=0, right_eye=0, eye_arch=-1, brow_lift=-0.3, frown=-1, smile=-0.6, smirk=0.3,
        mouth_width=1.05, mouth_open=0.6, teeth=1, blush=0.8, sweat=1, hand_out_mm=8.6,
        hand_forward_mm=6.5, hand_up_mm=20, knees=0.8, ears=-1,
    ),
    Mood.TUMBLE: Expression(
        left_eye=1, right_eye=1, pupil=0.5, cross_eyed=1, brow_lift=1, frown=-0.8, smile=-0.5,
        mouth_width=0.68, mouth_open=1.15, tongue=0.55, blush=0, hand_out_mm=11.5,
        hand_forward_mm=2, hand_up_mm=17, knees=0.5, ears=1,
    ),
    Mood.SULK: Expression(
        left_eye=0.58, right_eye=0.58, pupil=1.1, gaze_x=-0.6, gaze_up=-0.6, brow_lift=-0.3,
        frown=-0.9, smile=-1, mouth_width=0.55, mouth_open=0.04, blush=0.3, tear=1,
        hand_out_mm=-1.6, hand_forward_mm=5.8, hand_up_mm=13.6, ears=-1.3, wag=-1,
    ),
    Mood.GLOAT: Expression(
        left_eye=0.62, right_eye=0.5, gaze_x=0.5, brow_lift=0, frown=1, smile=1.1, smirk=0.7,
        mouth_width=1.05, mouth_open=0.45, tongue=1.3, blush=0.7, hand_out_mm=11.4,
        hand_forward_mm=2.5, hand_up_mm=22, ears=0.6,
    ),
    Mood.CHEER: Expression(
        left_eye=0, right_eye=0, eye_arch=1, brow_lift=1, frown=-0.2, smile=1.2, mouth_width=1,
        mouth_open=1.05, tongue=0.55, blush=1, hand_out_mm=11.4, hand_forward_mm=3,
        hand_up_mm=25, ears=1,
    ),
}  # fmt: skip
# How much of a full strain shows through each mood.
_STRAIN_SHOWN = {Mood.CALM: 1.0, Mood.WATCH: 0.3}


def expression_of(mood: Mood, strain: float = 0.0) -> Expression:
    share = min(max(strain, 0), 1) * _STRAIN_SHOWN.get(mood, 0)
    mixed = _EXPRESSIONS[mood].toward(_STRAINED, share)
    # Half way from its hips to the table, a hand would be inside its head.
    return mixed._replace(hand_out_mm=mixed.hand_out_mm + 2.4 * math.sin(math.pi * share))


def in_motion(still: Expression, mood: Mood, time_s: float, vigour: float) -> Expression:
    """The mood's own movement. `vigour` fades it from 1 to nothing."""

    def swing(hz: float) -> float:
        return vigour * math.sin(math.tau * hz * time_s)

    match mood:
        case Mood.TUMBLE:
            return still._replace(
                wave_mm=6 * swing(4), kick=swing(5), gaze_up=swing(3), wag=swing(4)
            )
        case Mood.CHEER:
            hands_mm = still.hand_up_mm + 3.5 * swing(3)
            return still._replace(hand_up_mm=hands_mm, knees=abs(swing(1.5)) / 2, wag=swing(3))
        case Mood.GLOAT:
            tongue = still.tongue + 0.25 * swing(4)
            return still._replace(wave_mm=3 * swing(4), tongue=tongue, wag=swing(2))
        case Mood.SULK:
            return still._replace(mouth_open=still.mouth_open + 0.08 * abs(swing(2.5)))
        case Mood.WINCE:
            return still._replace(knees=still.knees + 0.3 * swing(7), wave_mm=0.7 * swing(7))
        case Mood.CALM | Mood.WATCH:
            return still._replace(knees=still.knees * (1 + 0.3 * swing(7)))
