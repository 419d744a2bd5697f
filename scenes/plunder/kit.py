"""What Race for Plunder gives the window."""

from assets.plunder.emblem import chest_picture
from match.catalogue import PLUNDER
from rules.errors import translatable
from scenes.play.kit import GameKit, late

KIT = GameKit(
    PLUNDER,
    translatable("Rob the goblins’ city, and race for the hoard."),
    late("scenes.plunder.scene:PlunderScene"),
    late("scenes.plunder.teaching.rules_pages:rules_pages"),
    late("scenes.plunder.playback:PlunderPlayback"),
    late("scenes.plunder.teaching.lesson:PlunderLesson"),
    map_chooser=late("scenes.plunder.map_chooser:CityChooser"),
    map_editor=late("scenes.plunder.editor.scene:editor_scene"),
    picture=chest_picture,
)
