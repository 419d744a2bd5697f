"""What the director makes of a collapse, and what that adds to a game's length."""

from dataclasses import dataclass

from match.implosion.game import ImplosionMatch
from physics.pieces.forms import CUBE_MM
from scenes.engine.app import App
from scenes.implosion.game import ImplosionScene

FRAME_S = 1 / 30
_GOING_MM = 2.0


@dataclass
class Collapse:
    # As its top cube starts to move.
    share_of_window_height: float = 0.0
    top_seen_falling_s: float = 0.0


def watch_collapse(app: App, match: ImplosionMatch, seat: int) -> Collapse:
    """From the moment that a flick at that seat is let go, until it has been judged."""
    scene, figures = app.scene, Collapse()
    assert isinstance(scene, ImplosionScene)
    top = match.position.columns[seat][-1]
    start, (width, height) = match.position.poses[top], app.window.size
    while match.release:
        app.advance(FRAME_S)
        now = scene.renderer.shown[top]
        if not match.release or (now.position - start.position).length() < _GOING_MM:
            continue
        if not figures.share_of_window_height:
            foot, summit = (
                scene.camera.to_screen((start.x, start.y, z)).y for z in (0, start.z + CUBE_MM / 2)
            )
            figures.share_of_window_height = (min(foot, height) - max(summit, 0)) / height
        x, y = scene.camera.to_screen(now[:3])
        if now.z < 2 * CUBE_MM:
            break
        # Until it has dropped, it is only being shoved aside.
        is_seen = now.z < start.z - _GOING_MM and 0 <= x < width and 0 <= y < height
        figures.top_seen_falling_s += FRAME_S * is_seen
    while match.release:
        app.advance(FRAME_S)
    return figures


def time_added(app: App, match: ImplosionMatch) -> float:
    """Watches bots play to the end. Gives what the director added, as a share of the rest."""
    scene, frames, added = app.scene, 0, 0.0
    assert isinstance(scene, ImplosionScene)
    while not match.is_over:
        app.advance(FRAME_S)
        frames += 1
        mode = scene.table_mode
        added += 1 if mode.judged and not mode.judged.move.motion else 1 - scene.view.speed
    return added / (frames - added)
