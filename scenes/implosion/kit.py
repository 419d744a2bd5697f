"""What IMPlosion gives the window."""

from functools import partial

from assets.imps.moods import Mood
from assets.imps.portrait import imp_portrait
from match.catalogue import IMPLOSION
from match.setup import Colour
from rules.errors import translatable
from scenes.play.kit import GameKit, late

KIT = GameKit(
    IMPLOSION,
    translatable("Stack cubes on your imp. Flick the others down!"),
    late("scenes.implosion.game:ImplosionScene"),
    late("scenes.implosion.teaching.rules_pages:rules_pages"),
    late("scenes.implosion.playback:implosion_playback"),
    late("scenes.implosion.teaching.lesson:ImplosionLesson"),
    picture=partial(imp_portrait, Colour.RED, Mood.GLOAT),
)
