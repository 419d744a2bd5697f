"""The fullest tables that the window has to draw, and the worst thing that can happen on one."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict

from bots.plunder.benchmark import sprawl_in_mid_game
from commands.bench import show
from commands.bench.window_figures import find_display, measure_window
from commands.robot import scratch_home
from match.catalogue import Game
from match.implosion.game import ImplosionMatch
from match.record import encode, to_document
from match.settings import Quality, Settings
from match.setup import Colour, Seat, Setup, Steadiness, setup_for
from physics.engine.stepping import TICK_S
from physics.pieces.plane import heading_deg
from physics.seats.table import Phase
from rules.events import Kind, Piece
from rules.implosion.state import FLICK_CARD, all_cards
from scenes.background import real_time
from scenes.engine.app import App
from scenes.navigator import open_app
from scenes.play.destinations import Start
from scenes.table.modes.falling import Falling

_SEATS = 6
_LOWERING_TICKS = 50


def full_towers(spare_cubes: int = 0) -> ImplosionMatch:
    """Six steady players have built all that they can, but for the last few cubes."""
    seats = tuple(Seat("", colour, Steadiness.STEADY) for colour in Colour)
    deck = sorted(all_cards(_SEATS), key=lambda card: card.number == FLICK_CARD)
    match = ImplosionMatch(Setup(Game.IMPLOSION, seats, 1), deck)
    _build(match, 20 * _SEATS - spare_cubes)
    return match


def _build(match: ImplosionMatch, cubes: int) -> None:
    while (hand := match.hand) and match.move_count < cubes:
        hand.lowering = True
        hand.steer(match.position.place(hand.piece.owner).point())
        for _ in range(_LOWERING_TICKS):
            match.tick()
        match.let_go()
        match.finish_move()


def six_towers(quality: Quality) -> dict[str, object]:
    """The last cube sways in the hand, so the view of its tower is drawn too."""
    match = full_towers(spare_cubes=1)
    match.change_hand(_SEATS - 1, Steadiness.NORMAL)
    return {"cubes": sum(match.scores), **asdict(measure_window(match, quality))}


def largest_map(quality: Quality) -> dict[str, object]:
    return asdict(measure_window(sprawl_in_mid_game(), quality))


def worst_collapse(quality: Quality) -> dict[str, object]:
    """Of full-power flicks at the next tower, the one that keeps the most pieces awake."""
    match = full_towers()
    heading = max(_headings(match), key=lambda heading: _load(match, heading))
    with real_time(), _window_on(match, quality) as app:
        _flick(match, heading)
        table, frames_s, most_awake = match.table, [1 / 60], 0
        asked_s = 0.0
        while table.phase is Phase.MOVING:
            began_s = time.perf_counter()
            app.take_events()
            app.advance(frames_s[-1])
            mode = getattr(app.scene, "mode", None)
            asked_s += frames_s[-1] * (mode.director.speed if isinstance(mode, Falling) else 1)
            app.redraw()
            app.draw_if_due()
            frames_s.append(time.perf_counter() - began_s)
            most_awake = max(most_awake, len(table.awake))
    # As a share of what the director asked for.
    clock_speed = table.ticks * TICK_S / asked_s
    match.finish_move()
    began_s = time.perf_counter()
    size = len(encode(to_document(match)))
    return {
        "most_awake": most_awake,
        "fell": len(table.fallen),
        "clock_speed": clock_speed,
        "slowest_frame_s": max(frames_s),
        "save_kb": size // 1000,
        "save_encoding_ms": (time.perf_counter() - began_s) * 1000,
    }


def directed(quality: Quality) -> dict[str, object]:
    """A straight 14-cube tower is shot down, and then six normal bots play a whole game."""
    seats = tuple(Seat("", colour, Steadiness.STEADY) for colour in list(Colour)[:2])
    first = [Piece(Kind.CARD, *card) for card in ((1, 6), (1, 5), (1, 3), (0, FLICK_CARD))]
    duel = ImplosionMatch(
        Setup(Game.IMPLOSION, seats, 1), first + [c for c in all_cards(2) if c not in first]
    )
    _build(duel, 14)
    bots = ImplosionMatch(setup_for(Game.IMPLOSION, ["bot:normal"] * _SEATS, 1))
    with _window_on(duel, quality) as app:
        assert duel.aim
        _flick(duel, heading_deg(duel.aim.spot, duel.position.place(1).point()))
        collapse = show.watch_collapse(app, duel, 1)
        app.go(Start(bots))
        app.advance(0)
        return {**asdict(collapse), "adds_to_a_six_player_game": show.time_added(app, bots)}


@contextmanager
def _window_on(match: ImplosionMatch, quality: Quality) -> Iterator[App]:
    find_display()
    with scratch_home(Settings(quality=quality, muted=True, turn_cards_at_once=True)) as home:
        app = open_app(home)
        try:
            app.go(Start(match))
            for _ in range(180):
                app.advance(1 / 60)
            app.window.draw()
            yield app
        finally:
            app.close()


def _headings(match: ImplosionMatch) -> list[float]:
    spot = match.aim.spot if match.aim else (0, 0)
    return [heading_deg(spot, match.position.place(1).point()) + off for off in range(-6, 7)]


def _flick(match: ImplosionMatch, heading: float) -> None:
    if match.aim:
        match.aim.pull(heading, 1)
        match.let_go()


def _load(match: ImplosionMatch, heading: float) -> int:
    _flick(match, heading)
    table, load = match.table, 0
    while table.phase is Phase.MOVING:
        match.tick()
        load += len(table.awake)
    match.undo()
    return load
