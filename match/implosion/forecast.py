"""What a piece that has just been let go is about to do. It only foretells, and changes nothing."""

from match.implosion.coach import Coach
from match.implosion.session import BaseSession
from match.table.forecast import WOBBLY_MM, Forecast, Omen, forecast_flick
from match.table.moves import Act
from physics.pieces.plane import heading_deg


def forecast(session: BaseSession) -> Forecast:
    release, seat = session.release, session.actor
    assert release and seat is not None
    if release.act is Act.FLICK:
        return forecast_flick(session, release, seat)
    position = session.position
    if release.act is Act.KNOCK:
        return Forecast(Omen.FALL, seat, len(position.stacks[seat]))
    advice = Coach(position, seat).with_piece(release.piece, release.played.pose)
    omen = Omen.WOBBLE if advice.weakest.margin_mm < WOBBLY_MM else Omen.NOTHING
    way_deg = heading_deg((0, 0), advice.weakest.lean)
    return Forecast(omen if advice.will_stand else Omen.FALL, seat, advice.pieces_above, way_deg)
