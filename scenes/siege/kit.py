"""What Imp Siege gives the window."""

from functools import partial

from assets.imps.moods import Mood
from assets.imps.portrait import imp_portrait
from match.catalogue import SIEGE
from match.setup import Colour
from rules.errors import translatable
from scenes.play.kit import GameKit, Late

KIT = GameKit(
    SIEGE,
    translatable("Pick a card. Build a tower, wall it in, or flick!"),
    Late("scenes.siege.scene:SiegeScene"),
    Late("scenes.siege.rules_pages:rules_pages"),
    Late("scenes.siege.playback:SiegePlayback"),
    Late("scenes.siege.lesson:SiegeLesson"),
    picture=partial(imp_portrait, Colour.BLUE, Mood.CHEER),
)
