"""What each kind of piece sounds like when it is struck."""

from collections.abc import Iterable
from itertools import islice

from assets.sounds import Sound
from physics.engine.motion import Impact
from physics.pieces.track import TURNS_DEG
from rules.events import Kind
from scenes.engine.scene import Scene

# Each has its sound, and a pitch that is lower for a larger piece.
VOICES = {
    Kind.CUBE: (Sound.KNOCK, 1.0),
    Kind.IMP: (Sound.KNOCK, 0.8),
    Kind.CARD: (Sound.KNOCK, 1.4),
    Kind.SCREEN: (Sound.KNOCK, 0.55),
    Kind.BRICK: (Sound.KNOCK, 0.68),
    Kind.PLANK: (Sound.CLACK, 1.0),
    Kind.DOMINO: (Sound.CLICK, 1.0),
    Kind.DISC: (Sound.CLACK, 1.35),
    Kind.ROOF: (Sound.TOCK, 0.8),
    Kind.BALL: (Sound.TOCK, 1.2),
    Kind.STONE: (Sound.THUD, 1.0),
    Kind.WEDGE: (Sound.KNOCK, 0.62),
    **dict.fromkeys(TURNS_DEG, (Sound.CLACK, 0.7)),
    Kind.STEEL_BALL: (Sound.CLANK, 1.0),
    Kind.BELL: (Sound.BELL, 1.0),
    Kind.GATE_ARM: (Sound.CLICK, 1.3),
    Kind.FINGER: (Sound.CLANK, 1.3),
    Kind.FINGER_ARM: (Sound.SPRING, 1.6),
    Kind.SEE_SAW: (Sound.CLANK, 1.2),
    Kind.SEE_SAW_ARM: (Sound.CLACK, 0.6),
    Kind.SWING: (Sound.CLANK, 0.7),
    Kind.SWING_ARM: (Sound.CLANK, 1.1),
    Kind.POPPER: (Sound.CLANK, 0.85),
    Kind.POPPER_ARM: (Sound.SPRING, 1.0),
}
_LOUDEST_AT_ONCE = 3
_BELLS_BOOST_MM_S = 1200.0


def clatter(scene: Scene, impacts: Iterable[Impact]) -> list[Impact]:
    """Plays the hardest of one frame's blows. Gives them all, the hardest first."""
    hardest = sorted(impacts, key=lambda impact: -impact.speed_change_mm_s)
    bells = {each.piece: each for each in reversed(hardest) if each.piece.kind is Kind.BELL}
    others = (each for each in hardest if each.piece not in bells)
    for piece, point, speed_mm_s in (*bells.values(), *islice(others, _LOUDEST_AT_ONCE)):
        sound, pitch = VOICES[piece.kind]
        # A bell is heard above the rest, however lightly it is touched.
        speed_mm_s += _BELLS_BOOST_MM_S * (piece in bells)
        scene.play_impact(speed_mm_s, point, pitch, sound)
    return hardest
