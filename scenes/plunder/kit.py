"""What Race for Plunder gives the window."""

from assets.plunder.emblem import chest_picture
from match.catalogue import PLUNDER
from rules.errors import translatable
from scenes.play.kit import GameKit, Late

KIT = GameKit(
    PLUNDER,
    translatable("Rob the goblins’ city, and race for the hoard."),
    Late("scenes.plunder.scene:PlunderScene"),
    Late("scenes.plunder.teaching.rules_pages:rules_pages"),
    Late("scenes.plunder.playback:PlunderPlayback"),
    Late("scenes.plunder.teaching.lesson:PlunderLesson"),
    map_chooser=Late("scenes.plunder.map_chooser:CityChooser"),
    map_editor=Late("scenes.plunder.editor.scene:editor_scene"),
    picture=chest_picture,
)
