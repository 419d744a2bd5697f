"""What each kind of piece sounds like when it is struck."""

from collections.abc import Iterable

from assets.sounds import Sound
from physics.engine.motion import Impact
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
}
_LOUDEST_AT_ONCE = 3


def clatter(scene: Scene, impacts: Iterable[Impact]) -> list[Impact]:
    """Plays the hardest of one frame's blows. Gives them all, the hardest first."""
    hardest = sorted(impacts, key=lambda impact: -impact.speed_change_mm_s)
    for piece, point, speed_mm_s in hardest[:_LOUDEST_AT_ONCE]:
        sound, pitch = VOICES[piece.kind]
        scene.play_impact(speed_mm_s, point, pitch, sound)
    return hardest
