"""What a player would notice about the panels on a screen."""

from itertools import combinations

from assets.palette import contrast
from bots.drivers import play_out
from match.catalogue import declared
from match.games import new_match
from match.record import encode, to_document
from match.setup import setup_for

LONG_NAMES = [
    "W" * 200,
    "Даша Александровна Ш",
    "Łukasz Żółć-Wiśniewski",
    "小明" * 9,
    "Zoë\x01{0}%s\n",
    "",
]
SMALLEST_TEXT_PIXELS = 10


def overlap(first, second):
    return all(
        first[n] < second[n] + second[n + 2] and second[n] < first[n] + first[n + 2] for n in (0, 1)
    )


def faults_on_screen(robot):
    """Only a player's name may be cut short."""
    ui, (width, height) = robot.scene.ui, robot.app.window.size
    faults = [
        f"{first.anchor} overlaps {second.anchor}"
        for first, second in combinations(ui.panes, 2)
        if overlap(first.box, second.box)
    ]
    for pane in ui.panes:
        x, y, across, down = pane.box
        if min(x, y) < 0 or x + across > width or y + down > height:
            faults.append(f"{pane.anchor} leaves the window")
        for line in pane.sheet.writings:
            if contrast(line.ink, line.ground) < 4.5:
                faults.append(f"too faint: {line}")
            if line.size < SMALLEST_TEXT_PIXELS:
                faults.append(f"too small: {line}")
            if line.cut and not any(name[:3] in line.text for name in LONG_NAMES[:5]):
                faults.append(f"cut off: {line}")
    return faults


def played_by_bots(game, seats=2, seed=1):
    match = new_match(
        setup_for(game, ["bot:easy"] * min(seats, declared(game).player_counts[-1]), seed),
        rounds=declared(game).quick_rounds * 2,
    )
    play_out(match)
    return match


def save_as_people(match, path, names):
    """Writes the match with people in the bots' seats."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encode(to_document(match) | {"players": names[: len(match.setup.seats)]}))
    return path
