"""A whole position on the table: the city, its figures, and what lies around it."""

from collections.abc import Sequence
from functools import partial

from panda3d.core import NodePath, Vec3

from assets.language import _
from assets.mesh import Mesh, merge
from assets.palette import WALNUT, blend
from assets.plunder import figures, treasure
from assets.plunder.paints import FELT, FOLIAGE
from assets.solids import blob, box
from match.settings import Quality
from match.setup import Seat
from rules.plunder.city import City
from rules.plunder.state import State
from scenes.engine.camera import Viewpoint
from scenes.engine.looks import decal, plain
from scenes.engine.progress import progress_bar
from scenes.engine.scene import Scene
from scenes.plunder.drawing.city_view import CityView
from scenes.plunder.drawing.crowd import Crowd
from scenes.plunder.drawing.hero_pins import HeroPins
from scenes.plunder.drawing.labels import Labels
from scenes.plunder.drawing.overview import Screen, overview
from scenes.plunder.drawing.places import BAG_AT, GRAVEYARD_AT, PEN_MM, SUPPLY_AT, Places, mat_at
from scenes.plunder.drawing.slots import Slots

# With quarters smaller than this, the camera shows only the part of the city round the action.
SMALLEST_OVERVIEW_MM = 20.0
CLOSE_VIEW_QUARTERS = 7.5
CLOSE_VIEW_PITCH_DEG = 58.0
CLOSE_UP_QUARTERS = 1.75
CLOSE_UP_PITCH_DEG = 40.0
CLOSE_UP_SWING_DEG = 12.0


def standing(mesh: Mesh, at: Vec3) -> NodePath:
    node = mesh.node()
    node.set_pos(at)
    return node


class CityBoard:
    def __init__(self, scene: Scene, city: City, seats: Sequence[Seat]) -> None:
        self.scene, self.seats = scene, seats
        self.root = plain(scene.root.attach_new_node("tabletop"))
        scene.covers_table = True
        self.places = Places(city)
        growth = self.places.hero_growth
        self.heroes = [
            figures.hero_of(seat, number).scaled(growth).node(self.root)
            for number, seat in enumerate(seats)
        ]
        for hero in self.heroes:
            hero.set_scale(self.places.scale)
        with progress_bar(scene.app, _("Drawing the city…")) as bar:
            quality = scene.app.settings.quality or Quality.NORMAL
            self.city_view = CityView(self.root, self.places, quality, bar.report)
        self._slots = Slots(self.root)
        self._crowd = Crowd(self.root, self.places)
        self.pins = HeroPins(self.heroes, seats, growth)
        self.labels = Labels(scene, self.places, self.pins, self.city_view.walls_mm)
        self._overview: tuple[Screen, Viewpoint] | None = None
        scene.each_frame.insert(0, self._fit_window)
        self._time_s, self._here = 0.0, city.start
        self._furnish()

    @property
    def shows_whole_city(self) -> bool:
        return self.places.layout.radius_mm >= SMALLEST_OVERVIEW_MM

    def show(self, state: State, falling: int | None = None) -> None:
        places, fill = self.places, self._slots.fill
        self._here = state.here
        self.city_view.show(state.razed, falling)
        for hero, spot in zip(self.heroes, places.heroes(state), strict=True):
            hero.set_pos(spot)
        self._crowd.show(state)
        fill("supply", state.supply, lambda: standing(figures.supply(state.supply), SUPPLY_AT))
        kills = sum(state.kills)
        fill("graveyard", [kills], lambda: standing(figures.graveyard(kills), GRAVEYARD_AT))
        for seat, worth in enumerate(state.worth):
            fill(("loot", seat), worth, partial(self._loot, seat, worth))
        fill("hoard", falling != places.city.treasury, self.hoard_node)
        self.labels.show(state)
        self.liven(self._time_s)
        self.scene.app.redraw()

    def hoard_node(self) -> NodePath:
        return standing(treasure.hoard().scaled(self.places.scale), self.places.hoard())

    def aim_camera(self, quarter: int, seconds: float = 0.7) -> None:
        """Shows the whole table or, in a very large city, the streets round that quarter."""
        if not self.shows_whole_city:
            radius_mm = CLOSE_VIEW_QUARTERS * self.places.layout.radius_mm
            target = self.places.quarter(quarter)
            self.scene.camera.frame(target, radius_mm, 0, CLOSE_VIEW_PITCH_DEG, seconds)
            return
        screen = Screen.of(self.scene, len(self.seats))
        if self._overview is None or self._overview[0] != screen:
            self._overview = screen, overview(self.places, screen)
        self.scene.camera.go_to(self._overview[1], seconds)

    def _fit_window(self) -> None:
        """Unless the player, or a show, has taken the camera elsewhere."""
        screen, view = self._overview or (None, None)
        if view == self.scene.camera.goal and screen != Screen.of(self.scene, len(self.seats)):
            self.aim_camera(self.places.city.start, 0)

    def close_up(self, quarter: int, heading_deg: float = 0) -> Viewpoint:
        target = self.places.quarter(quarter, (0, 12), 14)
        radius_mm = CLOSE_UP_QUARTERS * self.places.layout.radius_mm
        return Viewpoint(target, radius_mm, heading_deg + CLOSE_UP_SWING_DEG, CLOSE_UP_PITCH_DEG)

    def liven(self, time_s: float) -> None:
        """Puts smoke, goblins and pins where they are at that moment, and for the present view."""
        view, self._time_s = self.scene.camera.view, time_s
        app, view_mm = self.scene.app, view.radius_mm / self.places.scale
        # From this far, a millimetre of a landmark is hardly more than a pixel.
        is_far = view_mm > 0.42 * min(app.window.size)
        self.city_view.build(rough=is_far and app.settings.quality is Quality.LOW)
        self.city_view.liven(time_s, view)
        self.city_view.show_arrows_at({self._here, self.labels.chosen})
        self._crowd.fidget(time_s)
        self.pins.fit(view_mm, time_s, wanted=self.labels.visible)

    def _loot(self, seat: int, coins: int) -> NodePath:
        return standing(treasure.coins(coins), mat_at(seat, len(self.seats)))

    def _furnish(self) -> None:
        pens = ((SUPPLY_AT, FELT), (GRAVEYARD_AT, blend(FOLIAGE, WALNUT, 0.72)))
        things = [(box(PEN_MM, paint, 1).moved(z=1), at) for at, paint in pens]
        things.append((treasure.bag(), BAG_AT))
        for number, seat in enumerate(self.seats):
            things.append((treasure.loot_mat(seat.colour), mat_at(number, len(self.seats))))
        merge(mesh.moved(at.x, at.y) for mesh, at in things).node(self.root)
        shadow = blob(treasure.BAG_RADIUS_MM * 1.4).moved(BAG_AT.x + 3, BAG_AT.y, 0.2)
        decal(shadow.node(self.root))
