"""A player's imp away from the game: on its feet, at set-up or on the podium."""

from panda3d.core import NodePath

from assets.imps.outfits import outfit
from assets.prizes import winding_key
from assets.solids import blob
from match.setup import Seat
from physics.pieces.sizes import IMP_MM
from scenes.engine.looks import stain
from scenes.play.imp_actor import ImpActor


def dress(actor: ImpActor, seat: Seat) -> None:
    if clothes := outfit(seat.outfit):
        clothes.node(actor.body)


class StandingImp:
    """Its soles are at `node`, and it faces -y."""

    def __init__(self, parent: NodePath, seat: Seat) -> None:
        self.node = parent.attach_new_node("standing imp")
        self.actor = ImpActor(seat.colour)
        self.actor.stand_up(on_its_feet=True)
        self.actor.node.reparent_to(self.node)
        self.actor.node.set_pos_hpr(0, 0, IMP_MM[2] / 2, 0, 180, 0)
        dress(self.actor, seat)
        if seat.bot:
            winding_key().moved(z=IMP_MM[2]).node(self.node)
        stain(blob(IMP_MM[0]).moved(z=0.05).node(self.node))
