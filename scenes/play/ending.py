"""The winner's moment, and the end screen."""

import math
import random
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from panda3d.core import NodePath, Vec3

from assets.language import _
from assets.mesh import merge
from assets.names import join_names, score_text
from assets.palette import GOLD, PAINTS, PAPER
from assets.solids import emblem
from assets.sounds import Sound
from match.setup import Colour, new_seed
from scenes import routes
from scenes.actions import Action
from scenes.camera import Margins, Position
from scenes.looks import unlit
from scenes.play.rules_book import open_rules
from scenes.scene import Scene
from scenes.tweens import linear
from scenes.ui.board import Dialog
from scenes.ui.controls import Button
from scenes.ui.forms import score_row, sheet
from scenes.ui.layer import Anchor
from scenes.ui.widgets import MIDDLE, Badge, Column, Label, Row, Tone, Widget

if TYPE_CHECKING:
    from scenes.play.game_scene import GameScene

WIDTH = 380
CLOUDS = 5


def _confetti(scene: Scene, colours: list[Colour], middle: Position, radius_mm: float) -> None:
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


def open_ending(scene: "GameScene[Any]") -> None:
    app, match, margins = scene.app, scene.match, scene.camera.margins
    seats, winners = match.setup.seats, list(match.winners)

    def take_back() -> None:
        scene.ui.close()
        scene.camera.margins = margins
        scene.undo()

    def rematch() -> None:
        routes.start_game(app, match.rematch(replace(match.setup, seed=new_seed())))

    def build() -> Widget:
        names = join_names([scene.name_of(seat) for seat in winners])
        title = _("{name} wins!") if len(winners) == 1 else _("{name} share the win!")
        order = sorted(range(len(seats)), key=lambda n: (n not in winners, -match.scores[n]))
        table = [
            score_row(
                seats[n],
                score_text(match.scores[n]),
                scene.score_note(n),
                Tone.GOLD if n in winners else None,
            )
            for n in order
        ]
        undo = Button("undo", _("Undo"), take_back, action=Action.UNDO)
        watch = Button("watch", _("Watch it"), lambda: routes.open_viewer(app, match), grow=True)
        book = partial(open_rules, scene, match.setup.game)
        rules = Button("rules", _("Rules"), book, action=Action.RULES)
        rows = [
            Row([Badge(seats[n].colour, 46) for n in winners], align=MIDDLE),
            Label(note, 17, align=MIDDLE) if (note := scene.ending_note()) else None,
            Column(table, 2),
            Button("rematch", _("Play again"), rematch, primary=True, points=22),
            Row([watch, undo if scene.offers_undo and match.can_undo else None], 0),
            Row(
                [Button("menu", _("Main menu"), lambda: routes.open_menu(app), grow=True), rules], 0
            ),
        ]
        return sheet(title.format(name=names), rows, WIDTH, 4)

    middle, radius_mm = scene.winner_spot(winners[0]) if len(winners) == 1 else ((0, 0, 40), 380)
    scene.ui.open(Dialog(build, lambda: routes.open_menu(app), Anchor.LEFT, veiled=False))
    scene.camera.margins, scene.camera.held = Margins(left=WIDTH + 10), False
    off_centre = scene.sees_winner_from_centre and math.hypot(middle[0], middle[1]) > 1
    heading = math.degrees(math.atan2(-middle[0], middle[1])) + 15 if off_centre else None
    scene.camera.frame(middle, radius_mm, heading, 28, seconds=1.4)
    scene.play(Sound.FANFARE, loudness=0.9)
    if not app.settings.reduced_motion:
        _confetti(scene, [seats[n].colour for n in winners], middle, radius_mm)
