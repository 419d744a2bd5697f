"""What IMPlosion gives the window."""

from functools import partial

from assets.imps.moods import Mood
from assets.imps.portrait import imp_portrait
from match.catalogue import IMPLOSION
from match.setup import Colour
from rules.errors import translatable
from scenes.play.kit import GameKit, Late

KIT = GameKit(
    IMPLOSION,
    translatable("Stack cubes on your imp. Flick the others down!"),
    Late("scenes.implosion.game:ImplosionScene"),
    Late("scenes.implosion.teaching.rules_pages:rules_pages"),
    Late("scenes.implosion.playback:implosion_playback"),
    Late("scenes.implosion.teaching.lesson:ImplosionLesson"),
    picture=partial(imp_portrait, Colour.RED, Mood.GLOAT),
)
