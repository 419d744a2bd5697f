"""Every name and count on the table. They face the player, and keep a size that can be read."""

import math
from functools import lru_cache

import numpy as np
from panda3d.core import Vec3

from assets.language import _
from assets.names import plain_text
from assets.plunder.figures import goblin_spots
from assets.plunder.signs import Sign, SignStyle
from assets.plunder.treasure import MAT_RADIUS_MM
from physics.plunder.toys import GOBLIN_HEIGHT_MM, QUARTER_RADIUS_MM
from rules.plunder.state import State
from scenes.engine.scene import Scene
from scenes.plunder.drawing.hero_pins import TIP_MM, pin_room_mm
from scenes.plunder.drawing.name_places import FRONT, Array, place_names
from scenes.plunder.drawing.places import BAG_AT, GRAVEYARD_AT, SUPPLY_AT, Places, mat_at
from scenes.plunder.drawing.sign_sheet import SignSheet
from scenes.plunder.place_names import in_own_language
from scenes.ui.sheet import Box

LONGEST_NAME = 32
MOST_NAMES = 80
USUAL_SLANT = 0.85
SMALLEST_PIXELS = 10
NAME_POINTS = (12.0, 16.0)
COUNT_POINTS = 13
# In a close-up, a name placed for the whole city would lie on the wrong quarter.
NAMELESS_LEAN = 0.6


def quarter_name(state: State, quarter: int) -> str:
    entry = state.city.quarters[quarter]
    name = in_own_language(state.city, entry.name)
    return plain_text(name, LONGEST_NAME) or plain_text(entry.id, LONGEST_NAME) or "?"


@lru_cache(maxsize=512)
def _size(sign: Sign) -> tuple[int, int]:
    return sign.size()


class Labels:
    def __init__(self, scene: Scene, places: Places) -> None:
        self._scene, self._places = scene, places
        self._sheet = SignSheet(scene.ui.root)
        scene.each_frame.append(self._update)
        self.visible = True
        # The quarter that is pointed at. Its name lights up, to show whose it is.
        self.chosen: int | None = None
        # A prize that floats over the table for a moment: its text and its place.
        self.prize: tuple[str, Vec3] | None = None
        # A way's steps, or the price of what is being carried.
        self.tag: tuple[str, Vec3] | None = None
        # What is on the screen now. Names go by their quarter.
        self.names: dict[int, tuple[Sign, Box]] = {}
        self.counts: list[tuple[Sign, Box]] = []
        self._state: State | None = None
        # From the middle of each quarter to its name, in that quarter's radii on the screen.
        self._offsets: dict[int, tuple[Sign, Array]] = {}
        self._seen_from: object = None
        self._arranged_for: object = None
        self._in_the_way: object = None
        self._drawn: object = None
        self._tallies: list[tuple[str, SignStyle, Vec3]] | None = None
        self._across = 0
        layout = places.layout
        ways = [layout.alley(*line) for line in places.city.alley_lines]
        ways += [layout.road(*line) for line in places.city.road_lines]
        middles = [way[len(way) // 2] for way in ways]
        # The middle of each way: where an alley has its arrow, and a short road all of its blue.
        self._ways_mm = np.array(middles).reshape(-1, 2)

    def show(self, state: State) -> None:
        self._state, self._drawn, self._tallies = state.copy(), None, None
        self._in_the_way = state.razed, self._places.heroes(state)

    def quarter_at(self, x: float, y: float) -> int | None:
        return next((quarter for quarter, (_, box) in self.names.items() if box.holds(x, y)), None)

    def _update(self) -> None:
        """Each frame. Names keep their places while the camera moves, then find better ones."""
        scene, state = self._scene, self._state
        veiled = bool(scene.ui.dialogs) and scene.ui.dialogs[-1].veiled
        view = (scene.camera.view, scene.camera.margins, scene.app.window.size, scene.ui.scale)
        is_still = view == self._seen_from and not scene.camera.leaning_share
        self._seen_from = view
        if state is None:
            return
        if veiled:
            # The language may be changed behind a veil.
            self._tallies = self._arranged_for = None
        elif (view, self._in_the_way) != self._arranged_for and (is_still or not self._offsets):
            self._arrange(state)
            self._arranged_for, self._drawn = (view, self._in_the_way), None
        wanted = (view, self.prize, self.visible and not veiled, self.chosen, self.tag)
        if wanted != self._drawn:
            self._drawn, self._across = wanted, scene.app.window.size[0]
            self.names, self.counts = (
                (self._names(state), self._counts(state)) if wanted[2] else ({}, [])
            )
            self._sheet.draw([*self.names.values(), *self.counts], scene.app.window.size)
            scene.app.redraw()

    def _project(self, points_mm: Array) -> tuple[Array, Array]:
        """The pixels of points on the table, and how many pixels a quarter's radius is there."""
        camera = self._scene.camera
        rotation, eye = camera.view.rotation, camera.position
        axes = np.array([rotation.get_right(), rotation.get_forward(), rotation.get_up()])
        seen = (np.column_stack([points_mm, np.zeros(len(points_mm))]) - np.array(eye)) @ axes.T
        middle = camera.to_screen(eye + rotation.get_forward() * 1000)
        beside = camera.to_screen(eye + (rotation.get_forward() + rotation.get_right()) * 1000)
        zoom = (beside.x - middle.x) / np.maximum(seen[:, 1], 1)
        pixels = np.array(middle) + seen[:, ::2] * (1, -1) * zoom[:, None]
        return pixels, zoom * self._places.layout.radius_mm

    def _arrange(self, state: State) -> None:
        scale, window = self._scene.ui.scale, np.array(self._scene.app.window.size)
        centres, radii = self._project(self._places.layout.centres_mm)
        off_middle = np.abs(centres / window - 0.5).max(axis=1)
        near = [int(n) for n in off_middle.argsort()[:MOST_NAMES] if off_middle[n] < 0.5]
        self._offsets = {}
        if not near:
            return
        pixels = min(max(0.35 * radii[near].mean(), NAME_POINTS[0] * scale), NAME_POINTS[1] * scale)
        size = max(round(pixels), SMALLEST_PIXELS)
        signs = {n: Sign(quarter_name(state, n), SignStyle.NAME, size) for n in near}
        panels = [pane.box for pane in self._scene.ui.panes if pane.anchor.across != 0.5]
        panels += [*self._bands(), *self._props(state)]
        ways = self._project(self._ways_mm)[0]
        is_open = [not state.razed.isdisjoint(line) for line in state.city.alley_lines]
        ways, arrows = (
            points[np.abs(points / window - 0.5).max(axis=1).argsort()[: 2 * MOST_NAMES]]
            for points in (ways, ways[np.flatnonzero(is_open)])
        )
        sizes = {quarter: _size(sign) for quarter, sign in signs.items()}
        # From a low camera, the front of a quarter is nearer to its middle on the screen.
        lift = 1 - math.sin(math.radians(self._scene.camera.view.pitch_deg)) / USUAL_SLANT
        raised = radii[:, None] * (0, FRONT * lift)
        heroes = self._heroes(state, radii)
        places = place_names(
            sizes, centres - raised, radii, ways, arrows, heroes, panels, state.city.treasury
        )
        self._offsets = {
            quarter: (signs[quarter], (place - raised[quarter]) / radii[quarter])
            for quarter, place in places.items()
        }

    def _heroes(self, state: State, radii: Array) -> Array:
        """The box of each, with its pin."""
        camera, scale = self._scene.camera, self._places.scale
        room_mm = np.array(pin_room_mm(camera.view.radius_mm / scale))
        boxes = []
        for quarter, foot in zip(state.heroes, self._places.heroes(state), strict=True):
            width, height = room_mm * radii[quarter] / QUARTER_RADIUS_MM
            x, y = camera.to_screen(foot + Vec3(0, 0, TIP_MM * scale))
            boxes.append((x - width / 2, y - height, x + width / 2, camera.to_screen(foot).y))
        return np.array(boxes)

    def _bands(self) -> list[Box]:
        """The top and the bottom of the window, where panels come and go."""
        (width, height), margins = self._scene.app.window.size, self._scene.camera.margins
        top, bottom = (round(edge * self._scene.ui.scale) for edge in (margins.top, margins.bottom))
        return [Box(0, -height, width, height + top + 4), Box(0, height - bottom, width, height)]

    def _props(self, state: State) -> list[Box]:
        """What lies round the city, and its captions."""
        mats = [mat_at(seat, state.players) for seat in range(state.players)]
        places_mm = np.array([(at.x, at.y) for at in (SUPPLY_AT, GRAVEYARD_AT, BAG_AT, *mats)])
        centres, radii = self._project(places_mm)
        halves = radii[:, None] * MAT_RADIUS_MM / self._places.layout.radius_mm * (1, 1)
        boxes = np.hstack([centres - halves, 2 * halves]).astype(int).tolist()
        captions = [box for sign, box in self._counts(state) if sign.style is SignStyle.CAPTION]
        return [*(Box(*box) for box in boxes), *captions]

    def _names(self, state: State) -> dict[int, tuple[Sign, Box]]:
        if self._scene.camera.leaning_share > NAMELESS_LEAN:
            return {}
        quarters = list(self._offsets)
        centres, radii = self._project(self._places.layout.centres_mm[quarters])
        offsets = np.array([offset for _sign, offset in self._offsets.values()]).reshape(-1, 2)
        names = {}
        for quarter, (x, y) in zip(
            quarters, (centres + offsets * radii[:, None]).tolist(), strict=True
        ):
            sign = self._offsets[quarter][0]
            if quarter == self.chosen:
                sign = sign._replace(style=SignStyle.CHOSEN_NAME)
            elif quarter in state.razed:
                sign = sign._replace(style=SignStyle.RAZED_NAME)
            names[quarter] = self._centred(sign, x, y)
        return names

    def _counts(self, state: State) -> list[tuple[Sign, Box]]:
        prize = [(text, SignStyle.PRIZE, at) for text, at in filter(None, (self.prize, self.tag))]
        if self._tallies is None:
            self._tallies = self._tally(state)
        return [self._count(*sign) for sign in (*self._tallies, *prize)]

    def _tally(self, state: State) -> list[tuple[str, SignStyle, Vec3]]:
        signs: list[tuple[str, SignStyle, Vec3]] = []
        for quarter, count in state.goblins.items():
            beside = (max(x for x, _y, _z in goblin_spots(count)) + 15, -12)
            at = self._places.quarter(quarter, beside, GOBLIN_HEIGHT_MM)
            signs.append((str(count), SignStyle.GOBLINS, at))
        captions = [
            (_("Supply {count}").format(count=state.supply), SUPPLY_AT - Vec3(0, 54, 0)),
            (_("Bag {count}").format(count=sum(state.bag)), BAG_AT - Vec3(0, 46, 0)),
        ]
        return signs + [(text, SignStyle.CAPTION, at) for text, at in captions]

    def _count(self, text: str, style: SignStyle, at: Vec3) -> tuple[Sign, Box]:
        points = {SignStyle.PRIZE: 24, SignStyle.CAPTION: COUNT_POINTS - 1}.get(style, COUNT_POINTS)
        pixels = max(round(points * self._scene.ui.scale), SMALLEST_PIXELS)
        seen = self._scene.camera.to_screen(at)
        return self._centred(Sign(text, style, pixels), seen.x, seen.y)

    def _centred(self, sign: Sign, x: float, y: float) -> tuple[Sign, Box]:
        (width, height), across = _size(sign), self._across
        left = round(x - width / 2)
        if 0 <= x < across:
            left = min(max(left, 0), across - width)
        return sign, Box(left, round(y - height / 2), width, height)
