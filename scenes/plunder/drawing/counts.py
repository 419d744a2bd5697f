"""The numbers on the table: goblins, the bag, the supply, and prizes."""

from collections.abc import Iterable

from panda3d.core import Vec3

from assets.language import _
from assets.plunder.figures import goblin_spots
from assets.plunder.signs import Sign, SignStyle
from physics.plunder.toys import GOBLIN_HEIGHT_MM
from rules.plunder.state import State
from scenes.engine.scene import Scene
from scenes.plunder.drawing.name_places import covered, edges_of
from scenes.plunder.drawing.places import BAG_AT, SUPPLY_AT, Places
from scenes.plunder.drawing.sign_sheet import SMALLEST_PIXELS, centred
from scenes.ui.strokes import Box

POINTS = {SignStyle.GOBLINS: 13, SignStyle.CAPTION: 12, SignStyle.PRIZE: 18}

# A count, and the places that it may have, the best first.
Tally = tuple[str, SignStyle, list[Vec3]]


def tallies_of(state: State, places: Places) -> list[Tally]:
    signs: list[Tally] = []
    for quarter, count in state.goblins.items():
        out_mm = max(x for x, _y, _z in goblin_spots(count)) + 15
        spots = [
            places.quarter(quarter, (side * out_mm, -12), storeys * GOBLIN_HEIGHT_MM)
            for storeys in (1, 2.5)
            for side in (1, -1)
        ]
        signs.append((str(count), SignStyle.GOBLINS, spots))
    captions = [
        (_("Supply {count}").format(count=state.supply), SUPPLY_AT - Vec3(0, 54, 0)),
        (_("Bag {count}").format(count=sum(state.bag)), BAG_AT - Vec3(0, 44, 0)),
    ]
    return signs + [(text, SignStyle.CAPTION, [at]) for text, at in captions]


def place_counts(
    scene: Scene, tallies: Iterable[Tally], names: Iterable[Box]
) -> list[tuple[Sign, Box]]:
    """Off those names, wherever there is a choice."""
    taken, across = edges_of(names), scene.app.window.size[0]

    def placed(text: str, style: SignStyle, spots: list[Vec3]) -> tuple[Sign, Box]:
        sign = Sign(text, style, max(round(POINTS[style] * scene.ui.scale), SMALLEST_PIXELS))
        for at in spots:
            seen = scene.camera.to_screen(at)
            box = centred(sign, seen.x, seen.y, across)
            if len(spots) == 1 or not covered(edges_of([box]), taken)[0]:
                return sign, box
        return placed(text, style, spots[:1])

    return [placed(*tally) for tally in tallies]
