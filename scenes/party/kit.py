"""What Imp Party gives the window."""

from functools import partial

from assets.imps.moods import Mood
from assets.imps.portrait import imp_portrait
from match.catalogue import PARTY
from match.setup import Colour
from rules.errors import translatable
from scenes.play.kit import GameKit, Late

KIT = GameKit(
    PARTY,
    translatable("Short rounds, with everybody playing at once!"),
    Late("scenes.party.scene:PartyScene"),
    Late("scenes.party.rules_pages:rules_pages"),
    Late("scenes.party.playback:PartyPlayback"),
    picture=partial(imp_portrait, Colour.YELLOW, Mood.CHEER),
)
