"""What Race for Plunder gives the shell."""

from scenes.kit import GameKit
from scenes.plunder.options import PlunderOptions
from scenes.plunder.playback import PlunderPlayback
from scenes.plunder.rules_pages import rules_pages
from scenes.plunder.scene import PlunderScene
from scenes.plunder.tutorial import PlunderLesson

KIT = GameKit(PlunderScene, PlunderLesson, rules_pages, PlunderPlayback, options=PlunderOptions)
