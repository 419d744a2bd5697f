"""What stands in a quarter. It is only to look at: no rule depends on it."""

import re
import unicodedata
import zlib
from enum import StrEnum

from rules.errors import translatable


class Landmark(StrEnum):
    HOUSES = "houses"
    GATE = "gate"
    MARKET = "market"
    POND = "pond"
    FORGE = "forge"
    TOWER = "tower"
    BONE_YARD = "bone_yard"
    FARM = "farm"
    PENS = "pens"
    KITCHEN = "kitchen"
    CELLARS = "cellars"
    HALL = "hall"
    SQUARE = "square"
    MILL = "mill"
    HUT = "hut"
    PIT = "pit"
    WHARF = "wharf"
    BRIDGE = "bridge"
    GARDEN = "garden"
    WELL = "well"
    HEAP = "heap"
    TEMPLE = "temple"
    KENNELS = "kennels"
    STABLES = "stables"
    CRABS = "crabs"
    BATHS = "baths"
    LOOM = "loom"
    THRONE = "throne"


TITLES = {
    Landmark.HOUSES: translatable("Houses"),
    Landmark.GATE: translatable("Gate"),
    Landmark.MARKET: translatable("Market"),
    Landmark.POND: translatable("Pond"),
    Landmark.FORGE: translatable("Forge"),
    Landmark.TOWER: translatable("Tower"),
    Landmark.BONE_YARD: translatable("Bone Yard"),
    Landmark.FARM: translatable("Farm"),
    Landmark.PENS: translatable("Pens"),
    Landmark.KITCHEN: translatable("Kitchen"),
    Landmark.CELLARS: translatable("Cellars"),
    Landmark.HALL: translatable("Hall"),
    Landmark.SQUARE: translatable("Square"),
    Landmark.MILL: translatable("Mill"),
    Landmark.HUT: translatable("Hut"),
    Landmark.PIT: translatable("Pit"),
    Landmark.WHARF: translatable("Wharf"),
    Landmark.BRIDGE: translatable("Bridge"),
    Landmark.GARDEN: translatable("Garden"),
    Landmark.WELL: translatable("Well"),
    Landmark.HEAP: translatable("Heap"),
    Landmark.TEMPLE: translatable("Temple"),
    Landmark.KENNELS: translatable("Kennels"),
    Landmark.STABLES: translatable("Stables"),
    Landmark.CRABS: translatable("Crabs"),
    Landmark.BATHS: translatable("Baths"),
    Landmark.LOOM: translatable("Loom"),
    Landmark.THRONE: translatable("Throne"),
}

# English, then Spanish, with no accents. A plural is found by its singular.
_WORDS = {
    Landmark.HOUSES: (
        "house home row lane street walk warren cottage village flat",
        "casa hogar calle barrio callejon",
    ),
    Landmark.GATE: ("gate door arch", "puerta arco"),
    Landmark.MARKET: (
        "market bazaar arcade shop store stall fair supermarket",
        "mercado bazar tienda feria supermercado",
    ),
    Landmark.POND: (
        "pond pool lake swamp ditch marsh",
        "charca estanque piscina lago laguna pantano",
    ),
    Landmark.FORGE: (
        "forge smithy work chimney factory garage tinker clipper cinder",
        "forja fragua herreria fabrica taller",
    ),
    Landmark.TOWER: (
        "tower roost loft castle lighthouse fort gaol jail",
        "torre castillo faro carcel",
    ),
    Landmark.BONE_YARD: (
        "bone boneyard grave graveyard cemetery gallows skull",
        "hueso osario cementerio tumba",
    ),
    Landmark.FARM: ("farm fungus mushroom field barn", "granja seta campo huerto"),
    Landmark.PENS: ("pen sty zoo", "corral pocilga zoologico"),
    Landmark.KITCHEN: (
        "kitchen cafe bakery restaurant vat",
        "cocina cafeteria panaderia restaurante",
    ),
    Landmark.CELLARS: ("cellar larder barrel tanner warehouse", "bodega despensa sotano almacen"),
    Landmark.HALL: (
        "hall inn pub tavern den school library hospital museum theatre cinema station",
        "salon taberna posada escuela colegio biblioteca museo teatro cine estacion",
    ),
    Landmark.SQUARE: ("square corner statue fountain", "plaza estatua fuente"),
    Landmark.MILL: ("mill windmill", "molino"),
    Landmark.HUT: ("hut tent camp hollow maker", "choza cabana campamento"),
    Landmark.PIT: ("pit mine cave quarry hole", "foso mina cueva cantera"),
    Landmark.WHARF: (
        "wharf dock harbour harbor port beach pier quay mudlark",
        "muelle puerto playa",
    ),
    Landmark.BRIDGE: ("bridge river ford", "puente rio"),
    Landmark.GARDEN: ("garden park green wood forest playground orchard", "jardin parque bosque"),
    Landmark.WELL: ("well spring", "pozo manantial"),
    Landmark.HEAP: ("heap dump hill mountain ragpicker", "monton vertedero colina montana"),
    Landmark.TEMPLE: (
        "temple church chapel shrine mosque synagogue cathedral",
        "templo iglesia capilla mezquita sinagoga catedral",
    ),
    Landmark.KENNELS: ("kennel", "perrera"),
    Landmark.STABLES: ("stable", "establo cuadra"),
    Landmark.CRABS: ("rockpool", "marisqueria"),
    Landmark.BATHS: ("bath bathhouse tub spa laundry", "bano banera terma balneario lavanderia"),
    Landmark.LOOM: ("loom weaver tailor", "telar tejedor tejedora sastre"),
    Landmark.THRONE: ("throne palace", "trono palacio"),
}
# Where beasts are kept, the beast says more than the place does.
_KEEPING = "pen farm den stable kennel corral granja establo perrera"
_BEASTS = {
    word: landmark
    for landmark, words in {
        Landmark.PENS: "pig boar hog cerdo jabali",
        Landmark.KENNELS: "wolf wolves dog hound lobo perro",
        Landmark.STABLES: "snail slug caracol babosa",
        Landmark.CRABS: "crab lobster cangrejo langosta",
        Landmark.POND: "toad frog newt duck sapo rana triton pato",
    }.items()
    for word in words.split()
}
_ENGLISH, _SPANISH = (
    {word: landmark for landmark, lists in _WORDS.items() for word in lists[language].split()}
    for language in (0, 1)
)
# A gate in the middle of a town would be taken for the start. Only the first 22 are drawn from,
# so that a new landmark changes nobody's map.
_BY_ID = [landmark for landmark in list(Landmark)[:22] if landmark is not Landmark.GATE]


def landmark_named(name: str) -> Landmark | None:
    """In English the last word says what a place is, and in Spanish the first."""
    plain = unicodedata.normalize("NFKD", name[:200].casefold()).encode("ascii", "ignore").decode()
    words = re.findall("[a-z]+", plain)
    found = [
        (form, known[form])
        for known, in_order in ((_ENGLISH, words[::-1]), (_SPANISH, words))
        for form in _forms(in_order)
        if form in known
    ]
    # Tinkers' Lane has a forge: any street has houses.
    word, place = min(found, key=lambda each: each[1] is Landmark.HOUSES, default=("", None))
    if place is None or word in _KEEPING.split():
        return next((_BEASTS[form] for form in _forms(words) if form in _BEASTS), place)
    return place


def _forms(words: list[str]) -> list[str]:
    return [word.removesuffix(ending) for word in words for ending in ("", "s", "es")]


def landmark_for_id(quarter_id: str) -> Landmark:
    return _BY_ID[zlib.crc32(quarter_id.encode(errors="replace")) % len(_BY_ID)]
