"""The counts on the table, and the names that matter now. They keep a size that can be read."""

import math
from collections.abc import Container, Sequence
from concurrent.futures import Future
from functools import partial

import numpy as np
from panda3d.core import Vec3

from assets.names import plain_text
from assets.plunder.parchment import ROAD_WIDTH, spaced_between
from assets.plunder.signs import Sign, SignStyle
from assets.plunder.treasure import MAT_RADIUS_MM
from physics.plunder.toys import QUARTER_RADIUS_MM
from rules.plunder.state import State
from scenes.background import Queue, start
from scenes.engine.scene import Scene
from scenes.plunder.drawing.counts import Tally, place_counts, tallies_of
from scenes.plunder.drawing.hero_pins import HeroPins
from scenes.plunder.drawing.name_places import covered, edges_of, place_names
from scenes.plunder.drawing.overview import Array, Screen
from scenes.plunder.drawing.places import ARROW_MM, BAG_AT, GRAVEYARD_AT, SUPPLY_AT, Places, mat_at
from scenes.plunder.drawing.sign_sheet import SMALLEST_PIXELS, SignSheet, centred, size_of
from scenes.plunder.place_names import in_own_language
from scenes.ui.strokes import Box

LONGEST_NAME = 32
MOST_NAMES = 80
NAME_POINTS = (11.0, 14.0)
# A name is tried on one line, and on two.
NAME_WIDTHS = (8.0, 4.0)
# In quarter radii.
WAY_STRIDE, WALL_HALF = 0.14, 0.12
WALL_COST, GATE_COST = 0.3, 200.0
# Of a hero's height. A name may lie over his feet.
KNEE = 0.3
# In a close-up, a name placed for the whole city would lie on the wrong quarter.
NAMELESS_LEAN = 0.6

Names = dict[int, tuple[Sign, Box]]
Offsets = dict[int, tuple[Sign, Array]]


def quarter_name(state: State, quarter: int) -> str:
    entry = state.city.quarters[quarter]
    name = in_own_language(state.city, entry.name)
    return plain_text(name, LONGEST_NAME) or plain_text(entry.id, LONGEST_NAME) or "?"


def _ways(places: Places) -> Array:
    """Discs that cover each way outside its two quarters, and each arrow: x, y and radius."""
    layout, city, discs = places.layout, places.city, []
    alleys = [layout.alley(*line) for line in city.alley_lines]
    for way in (*alleys, *(layout.road(*line) for line in city.road_lines)):
        points = spaced_between(way, WAY_STRIDE * layout.radius_mm, layout.radius_mm)
        discs.append(_discs(points, ROAD_WIDTH / 2 * layout.radius_mm))
    arrows = np.reshape([way[len(way) // 2] for way in alleys], (-1, 2))
    return np.vstack([*discs, _discs(arrows, ARROW_MM * 1.2 * places.scale)])


def _discs(centres_mm: Array, radius_mm: float) -> Array:
    return np.column_stack([centres_mm, np.full(len(centres_mm), radius_mm)])


class Labels:
    def __init__(
        self, scene: Scene, places: Places, pins: HeroPins, walls_mm: Sequence[Array]
    ) -> None:
        self._scene, self._places, self._pins = scene, places, pins
        self._sheet = SignSheet(scene.ui.root)
        scene.each_frame.append(self._update)
        self.visible = True
        # The quarter that is about to be chosen. Its name lights up, to show whose it is.
        self.chosen: int | None = None
        # These are named too, beside the treasury and the quarter of whoever's go it is.
        self.wanted: frozenset[int | None] = frozenset()
        # A prize that floats over the table for a moment: its text and its place.
        self.prize: tuple[str, Vec3] | None = None
        # A way's steps, or the price of what is being carried.
        self.tag: tuple[str, Vec3] | None = None
        # What is on the screen now. Names go by their quarter.
        self.names: Names = {}
        self.counts: list[tuple[Sign, Box]] = []
        self._state: State | None = None
        # From the middle of each quarter to its name, in that quarter's radii on the screen.
        self._offsets: Offsets = {}
        self._arranging: Future[tuple[Offsets, set[int]]] | None = None
        # Those whose names have no room, and show only while they are pointed at.
        self._crowded: set[int] = set()
        self._hidden: set[int] = set()
        self._seen_from: object = None
        self._arranged_for: object = None
        self._drawn: object = None
        self._pointed: tuple[object, int | None] = None, None
        self._tallies: list[Tally] | None = None
        self._screen = Screen.of(scene, 0)
        self._ways_mm = _ways(places)
        walls = np.vstack([np.zeros((0, 2)), *walls_mm])
        self._walls_mm = _discs(walls, WALL_HALF * places.layout.radius_mm)

    def show(self, state: State) -> None:
        self._state, self._drawn, self._tallies = state.copy(), None, None

    def quarter_at(self, x: float, y: float) -> int | None:
        named = (quarter for quarter, (_, box) in self.names.items() if box.holds(x, y))
        return next((quarter for quarter in named if quarter not in self._crowded), None)

    def _update(self) -> None:
        """Each frame. Only a new view gives names new places, once the camera has stopped."""
        scene, state = self._scene, self._state
        if state is None:
            return
        veiled = bool(scene.ui.dialogs) and scene.ui.dialogs[-1].veiled
        self._screen = Screen.of(scene, state.players)
        view = (scene.camera.view, self._screen)
        is_still = view == self._seen_from and not scene.camera.leaning_share
        self._seen_from, shows = view, self.visible and not veiled
        if veiled:
            # The language may be changed behind a veil.
            self._tallies = self._arranged_for = None
        elif shows and view != self._arranged_for and (is_still or not self._arranged_for):
            self._arrange(state)
            self._arranged_for = view
        if self._arranging and self._arranging.done():
            (self._offsets, self._crowded), self._arranging = self._arranging.result(), None
            self._drawn = None
        lit = self._under_pointer() if self.chosen is None else self.chosen
        named = (lit, self.wanted, scene.camera.is_steered)
        wanted = (view, is_still, self.prize, shows, named, self.tag)
        if wanted != self._drawn:
            is_stale, self._drawn = self._drawn is None, wanted
            names = self._names(state, lit) if shows else {}
            self.counts = self._counts(state, [box for _, box in names.values()]) if shows else []
            if is_still or is_stale:
                self._hidden = self._hidden_among(names, state)
            self.names = {n: name for n, name in names.items() if n == lit or n not in self._hidden}
            self._sheet.draw([*self.names.values(), *self.counts], scene.app.window.size)
            scene.app.redraw()

    def _under_pointer(self) -> int | None:
        """For when nothing can be chosen, as in a bot's go or a replay."""
        pointer = self._scene.app.controllers.mouse.place
        if (pointer, self._arranged_for) != self._pointed[0]:
            under = None
            if pointer:
                point = self._scene.camera.point_at(*pointer)
                quarter, radii = self._places.layout.nearest((point.x, point.y))
                under = quarter if radii < 1 else None
            self._pointed = (pointer, self._arranged_for), under
        return self._pointed[1]

    def _project(self, points_mm: Array) -> tuple[Array, Array]:
        """The pixels of points on the table, and how many pixels a quarter's radius is there."""
        flat_mm = np.column_stack([points_mm, np.zeros(len(points_mm))])
        pixels, zoom = self._screen.project(self._scene.camera.view, flat_mm)
        return pixels, zoom * self._places.layout.radius_mm

    def _boxes(self, discs_mm: Array, slant: float) -> Array:
        centres, radii = self._project(discs_mm[:, :2])
        halves = (radii * discs_mm[:, 2] / self._places.layout.radius_mm)[:, None] * (1, slant)
        return np.hstack([centres - halves, centres + halves])

    def _arrange(self, state: State) -> None:
        """Nothing that changes during a game has any say in it."""
        scale, window = self._screen.scale, np.array(self._screen.size)
        centres, radii = self._project(self._places.layout.centres_mm)
        off_middle = np.abs(centres / window - 0.5).max(axis=1)
        near = [int(n) for n in off_middle.argsort()[:MOST_NAMES] if off_middle[n] < 0.5]
        if not near:
            self._offsets, self._arranging, self._drawn = {}, None, None
            return
        pixels = min(max(0.24 * radii[near].mean(), NAME_POINTS[0] * scale), NAME_POINTS[1] * scale)
        size = max(round(pixels), SMALLEST_PIXELS)
        signs = {
            n: [Sign(quarter_name(state, n), SignStyle.NAME, size, width) for width in NAME_WIDTHS]
            for n in near
        }
        slant = math.sin(math.radians(self._scene.camera.view.pitch_deg))
        props = [SUPPLY_AT, GRAVEYARD_AT, BAG_AT]
        props += [mat_at(seat, state.players) for seat in range(state.players)]
        props_mm = _discs(np.array([(at.x, at.y) for at in props]), MAT_RADIUS_MM)
        forbidden = [self._boxes(self._ways_mm, slant), self._boxes(props_mm, 1), self._panels()]
        find_spots = partial(
            place_names,
            {quarter: [size_of(sign) for sign in shapes] for quarter, shapes in signs.items()},
            centres,
            radii,
            slant,
            np.vstack(forbidden),
            [(self._boxes(self._walls_mm, 1), WALL_COST), (self._crowd_at_gate(state), GATE_COST)],
        )

        def arranged() -> tuple[Offsets, set[int]]:
            spots = find_spots().items()
            offsets = {n: (signs[n][spot.shape], spot.offset / radii[n]) for n, spot in spots}
            for sign, _ in offsets.values():
                # Its lettering is kept, and is then no frame's work.
                sign.picture()
            return offsets, {quarter for quarter, spot in spots if not spot.is_clear}

        self._arranging = start(Queue.THOUGHTS, arranged)

    def _crowd_at_gate(self, state: State) -> Array:
        together = state.copy()
        together.heroes, together.goblins = (
            [state.city.start] * state.players,
            {state.city.start: 1},
        )
        return edges_of(self._heroes(together, acting=range(state.players)))

    def _panels(self) -> Array:
        """Wherever one may come, and all that is outside the window."""
        (width, height), (left, top, across, down) = self._screen.size, self._screen.free
        outside = [(0, -height, width, top + 4), (0, top + down, width, 2 * height)]
        outside += [(-width, 0, left, height), (left + across, 0, 2 * width, height)]
        return np.vstack([edges_of(self._screen.corners), outside])

    def _heroes(self, state: State, acting: Container[int]) -> list[Box]:
        """The box of each, from the knees up, with any pin."""
        camera, scale = self._scene.camera, self._places.scale
        radii = self._project(self._places.layout.centres_mm[list(state.heroes)])[1]
        boxes, up = [], Vec3(0, 0, self._pins.tip_mm * scale)
        for seat, foot in enumerate(self._places.heroes(state)):
            room_mm = self._pins.room_mm(camera.view.radius_mm / scale, acts=seat in acting)
            width, height = np.array(room_mm) * radii[seat] / QUARTER_RADIUS_MM
            (x, y), knee = camera.to_screen(foot + up), camera.to_screen(foot + up * KNEE).y
            boxes.append(Box(*map(round, (x - width / 2, y - height, width, knee - y + height))))
        return boxes

    def _names(self, state: State, lit: int | None) -> Names:
        if self._scene.camera.leaning_share > NAMELESS_LEAN:
            return {}
        # Whoever takes the camera somewhere wants to read the map.
        wanted = {*self.wanted, state.here, state.city.treasury}
        roomy = ({*self._offsets} if self._scene.camera.is_steered else wanted) - self._crowded
        quarters = [each for each in self._offsets if each == lit or each in roomy]
        centres, radii = self._project(self._places.layout.centres_mm[quarters])
        offsets = np.array([self._offsets[quarter][1] for quarter in quarters]).reshape(-1, 2)
        names = {}
        for quarter, (x, y) in zip(
            quarters, (centres + offsets * radii[:, None]).tolist(), strict=True
        ):
            sign = self._offsets[quarter][0]
            if quarter == lit:
                sign = sign._replace(style=SignStyle.CHOSEN_NAME)
            elif quarter in state.razed:
                sign = sign._replace(style=SignStyle.RAZED_NAME)
            names[quarter] = sign, centred(sign, x, y, self._screen.size[0])
        return names

    def _hidden_among(self, names: Names, state: State) -> set[int]:
        """A name never moves aside. It goes out while a hero or a count is in its place."""
        in_the_way = [
            box.inset(2, 2) for sign, box in self.counts if sign.style is not SignStyle.PRIZE
        ]
        in_the_way += self._heroes(state, [state.turn])
        in_the_way += [box for quarter, (_, box) in names.items() if quarter in self._crowded]
        hidden = covered(edges_of(box for _, box in names.values()), edges_of(in_the_way))
        return {quarter for quarter, share in zip(names, hidden.tolist(), strict=True) if share}

    def _counts(self, state: State, names: list[Box]) -> list[tuple[Sign, Box]]:
        prize = [(text, SignStyle.PRIZE, [at]) for text, at in filter(None, (self.prize, self.tag))]
        if self._tallies is None:
            self._tallies = tallies_of(state, self._places)
        return place_counts(self._scene, [*self._tallies, *prize], names)
