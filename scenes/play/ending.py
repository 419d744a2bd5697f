"""The winner's moment, and the end screen."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from panda3d.core import NodePath, Vec3

from assets.language import _
from assets.mesh import merge
from assets.names import display_name, join_names, score_text
from assets.palette import GOLD, PAINTS, PAPER
from assets.solids import emblem
from assets.sounds import Sound
from match.base import Match
from match.setup import Colour, new_seed
from scenes.engine.camera import Margins, Position
from scenes.engine.looks import unlit
from scenes.engine.scene import Scene
from scenes.engine.tweens import linear
from scenes.input.actions import KeyAction
from scenes.play.destinations import Menu, Start, Watch
from scenes.play.modes import Done
from scenes.ui.controls import Button
from scenes.ui.forms import score_row, sheet
from scenes.ui.pane import Anchor
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Badge, Column, Label, Row, Tone, Widget

WIDTH = 380
CLOUDS = 5


@dataclass(frozen=True)
class Finale:
    match: Match
    # Asked for each frame, since the language may change.
    note: Callable[[], str]
    score_note: Callable[[int], str]
    button: Callable[[], Widget | None]
    # What the camera must show.
    points: Sequence[Position]
    seen_from_centre: bool


def confetti(scene: Scene, colours: list[Colour], middle: Position, radius_mm: float) -> None:
    """The winners' shapes flutter down, and through the table."""
    chance = random.Random(0)
    for number in range(CLOUDS):
        flakes = []
        for _flake in range(36):
            colour = chance.choice(colours)
            paint = chance.choice([PAINTS[colour], PAINTS[colour], GOLD, PAPER])
            flake = emblem(colour, radius_mm / 26, paint).turned(*chance.sample(range(360), 3))
            flakes.append(flake.moved(*(chance.uniform(-1, 1) * radius_mm for _axis in "xyz")))
        cloud = unlit(merge(flakes).node(scene.root))
        cloud.set_two_sided(True)

        def fall(share: float, cloud: NodePath = cloud, turn: float = (-1) ** number * 130) -> None:
            top = middle[2] + 2.4 * radius_mm
            cloud.set_pos(Vec3(middle[0], middle[1], top - share * (top + radius_mm)))
            cloud.set_h(turn * share)

        fall(0)
        scene.tweens.add(3.2 + 0.4 * number, fall, ease=linear, done=cloud.remove_node)


def open_ending(scene: Scene, finale: Finale, open_rules: Done, take_back: Done | None) -> Done:
    """Gives what closes it again."""
    app, match, margins = scene.app, finale.match, scene.camera.margins
    seats, winners = match.setup.seats, list(match.winners)
    leave = partial(app.go, Menu())

    def close() -> None:
        scene.ui.close()
        scene.camera.margins = margins

    def rematch() -> None:
        app.go(Start(match.rematch(replace(match.setup, seed=new_seed()))))

    def build() -> Widget:
        names = join_names([display_name(seats[seat]) for seat in winners])
        title = _("{name} wins!") if len(winners) == 1 else _("{name} share the win!")
        if len(winners) > 1 and tuple(winners) == match.team_of(winners[0]):
            title = _("{name} win!")
        order = sorted(
            range(len(seats)),
            key=lambda n: (
                n not in winners,
                n not in match.runners_up,
                -match.team_score(n),
                match.team_of(n),
            ),
        )
        table = [
            score_row(
                seats[n],
                score_text(match.scores[n]),
                finale.score_note(n),
                Tone.GOLD if n in winners else None,
            )
            for n in order
        ]
        undo = Button("undo", _("Undo"), take_back, action=KeyAction.UNDO) if take_back else None
        watch = Button("watch", _("Watch it"), lambda: app.go(Watch(match)), grow=True)
        rules = Button("rules", _("Rules"), open_rules, action=KeyAction.RULES)
        rows = [
            Row([Badge(seats[n].colour, 46) for n in winners], align=MIDDLE),
            Label(note, 17, align=MIDDLE) if (note := finale.note()) else None,
            Column(table, 2),
            Button("rematch", _("Play again"), rematch, primary=True, points=22),
            finale.button(),
            Row([watch, undo], 0),
            Row([Button("menu", _("Main menu"), leave, grow=True), rules], 0),
        ]
        return sheet(title.format(name=names), rows, WIDTH, 4)

    middle = sum((Vec3(*point) for point in finale.points), Vec3()) / len(finale.points)
    radius_mm = max(math.dist(point, middle) for point in finale.points)
    scene.ui.open(Dialog(build, leave, Anchor.LEFT, veiled=False))
    scene.camera.margins = Margins(WIDTH + 40, 30, 30, 30)
    off_centre = finale.seen_from_centre and math.hypot(middle[0], middle[1]) > 1
    heading = math.degrees(math.atan2(-middle[0], middle[1])) + 15 if off_centre else None
    scene.camera.frame_points(finale.points, heading, 24, seconds=1.4)
    scene.play(Sound.FANFARE, loudness=0.9)
    if not app.settings.reduced_motion:
        confetti(scene, [seats[n].colour for n in winners], middle, radius_mm)
    return close
