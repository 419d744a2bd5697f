"""What IMPlosion gives the shell."""

from match.implosion.moves import Act
from rules.errors import translatable
from scenes.implosion.game import ImplosionScene
from scenes.implosion.lesson import Lesson
from scenes.implosion.playback import ImplosionPlayback
from scenes.implosion.practice import PracticeScene
from scenes.implosion.rules_pages import rules_pages
from scenes.kit import GameKit, Practice

KIT = GameKit(
    scene=ImplosionScene,
    tutorial=Lesson,
    rules_pages=rules_pages,
    playback=ImplosionPlayback,
    practice=[
        Practice("tower", translatable("Tallest tower"), lambda app: PracticeScene(app, Act.PLACE)),
        Practice(
            "range", translatable("Flicking range"), lambda app: PracticeScene(app, Act.FLICK)
        ),
    ],
)
