"""The fullest tables that the window has to draw, and the worst thing that can happen on one."""

import time
from dataclasses import asdict

from bots.plunder.benchmark import sprawl_in_mid_game
from commands.bench.window_figures import find_display, measure_window
from commands.robot import scratch_home
from match.implosion.game import ImplosionMatch
from match.record import encode, to_document
from match.settings import Quality, Settings
from match.setup import Colour, Game, Seat, Setup, Steadiness
from physics.implosion.layout import heading_deg
from physics.implosion.stepping import TICK_S
from physics.implosion.table import Phase
from rules.implosion.state import FLICK_CARD, all_cards
from scenes.navigator import open_app
from scenes.play.destinations import Start

_SEATS = 6
_LOWERING_TICKS = 50


def full_towers(spare_cubes: int = 0) -> ImplosionMatch:
    """Six steady players have built all that they can, but for the last few cubes."""
    seats = tuple(
        Seat("", colour, Steadiness.STEADY if not spare_cubes else Steadiness.NORMAL)
        for colour in Colour
    )
    deck = sorted(all_cards(_SEATS), key=lambda card: card.number == FLICK_CARD)
    match = ImplosionMatch(Setup(Game.IMPLOSION, seats, 1), deck)
    while (hand := match.hand) and match.move_count < 20 * _SEATS - spare_cubes:
        hand.lowering = True
        for tick in range(1, _LOWERING_TICKS + 1):
            x_mm, y_mm = hand.sway.offset_mm((tick + 4) * TICK_S)
            mark = match.position.place(hand.piece.owner).point()
            hand.steer((mark[0] - x_mm, mark[1] - y_mm))
            match.tick()
        match.let_go()
        match.finish_move()
    return match


def six_towers(quality: Quality) -> dict[str, object]:
    """The last cube sways in the hand, so the view of its tower is drawn too."""
    match = full_towers(spare_cubes=1)
    return {"cubes": sum(match.scores), **asdict(measure_window(match, quality))}


def largest_map(quality: Quality) -> dict[str, object]:
    return asdict(measure_window(sprawl_in_mid_game(), quality))


def worst_collapse(quality: Quality) -> dict[str, object]:
    """Of full-power flicks at the next tower, the one that keeps the most pieces awake."""
    match = full_towers()
    heading = max(_headings(match), key=lambda heading: _load(match, heading))
    find_display()
    with scratch_home(Settings(quality=quality, muted=True, turn_cards_at_once=True)) as home:
        app = open_app(home)
        try:
            app.go(Start(match))
            for _ in range(180):
                app.advance(1 / 60)
            app.window.draw()
            _flick(match, heading)
            table, frames_s, most_awake = match.table, [1 / 60], 0
            while table.phase is Phase.MOVING:
                began_s = time.perf_counter()
                app.take_events()
                app.advance(frames_s[-1])
                app.redraw()
                app.draw_if_due()
                frames_s.append(time.perf_counter() - began_s)
                most_awake = max(most_awake, len(table.simulation.awake))
        finally:
            app.close()
    clock_speed = table.simulation.ticks * TICK_S / sum(frames_s)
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
        load += len(table.simulation.awake)
    match.undo()
    return load
