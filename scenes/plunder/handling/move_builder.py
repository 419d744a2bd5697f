"""Turns the things that a player points at into a move, over one step or several."""

from match.plunder.journeys import way_to
from rules.errors import IllegalMoveError, translatable
from rules.plunder.moves import FIGHT, NONE, PLUNDER, STOP, Action, Move
from rules.plunder.referee import objection, objection_to_action, objection_to_bribing
from rules.plunder.state import Phase, State
from scenes.plunder.drawing.places import BAG, SUPPLY


class MoveBuilder:
    """One turn's choice. Whatever isn't allowed raises IllegalMoveError, with the reason."""

    def __init__(self, state: State) -> None:
        self._state = state
        # The action that waits for a target and, in a bribe, the stack that has been chosen.
        self.action: Action | None = None
        self.source = NONE
        # The far quarter that the hero has been sent to.
        self.bound_for: int | None = None

    def targets(self) -> list[int]:
        """What can be pointed at now, the likeliest first."""
        state = self._state
        if state.phase is Phase.GARRISON:
            return list(range(len(state.city)))
        legal = state.legal_moves()
        if self.action is Action.BRIBE and self.source == NONE:
            return sorted({move.source for move in legal if move.action is Action.BRIBE})
        if self.action:
            return [m.to for m in legal if (m.action, m.source) == (self.action, self.source)]
        targets = dict.fromkeys(map(self.target_of, legal))
        return [target for target in targets if target is not None]

    def can_lead_to(self, move: Move) -> bool:
        """Whether what has been chosen so far is a part of that move."""
        return self.action in (None, move.action) and self.source in (NONE, move.source)

    def needs_button(self, move: Move) -> bool:
        return self.action is None and (move == STOP or not move.is_free)

    def target_of(self, move: Move) -> int | None:
        """What to point at next, to make that move, if pointing is what comes next."""
        state = self._state
        if self.needs_button(move) or not self.can_lead_to(move):
            return None
        if move.action is Action.PLUNDER:
            return state.here if state.here == state.city.treasury else BAG
        if move.action is Action.FIGHT and self.action is not Action.FIGHT:
            return state.here
        return move.source if move.source not in (NONE, self.source) else move.to

    def begin(self, action: Action) -> Move | None:
        """A button was pressed. Gives the move, unless it needs a target first."""
        state = self._state
        self._refuse(objection_to_action(state, action))
        self.cancel()
        if action is Action.PLUNDER:
            return PLUNDER
        if action is Action.STOP:
            return STOP
        if action is Action.FIGHT and not state.rest_flee_from(state.here):
            return FIGHT
        self.action = action
        return None

    def point_at(self, target: int) -> Move | None:
        state = self._state
        if target == BAG:
            if state.here == state.city.treasury and state.here not in state.goblins:
                self._refuse(translatable("No token is drawn in the treasury: take the hoard"))
            return self.begin(Action.PLUNDER)
        if target == SUPPLY:
            return None if state.phase is Phase.GARRISON else self.begin(Action.HIRE)
        if state.phase is Phase.GARRISON:
            return Move(Action.GARRISON, target)
        if self.action is Action.BRIBE and self.source == NONE:
            self._refuse(objection_to_bribing(state, target))
            self.source = target
            return None
        if self.action is None and target == state.here:
            if target in state.goblins:
                return self.begin(Action.FIGHT)
            if target == state.city.treasury:
                return PLUNDER
        way = way_to(state, target) if self.action is None else []
        move = Move(self.action or Action.MOVE, way[0] if way else target, self.source)
        self._refuse(objection(state, move))
        self.bound_for = target if len(way) > 1 else None
        return move

    def drop_on(self, quarter: int) -> Move | None:
        """A hero who is dragged down a shut alley is told so, and isn't sent the long way round."""
        state = self._state
        if (
            state.phase is Phase.PLAY
            and not self.action
            and quarter in state.city.alleys[state.here]
        ):
            self._refuse(objection(state, Move(Action.MOVE, quarter)))
        return self.point_at(quarter)

    def take_stack(self, quarter: int) -> None:
        """To bribe it."""
        state = self._state
        self._refuse(
            objection_to_bribing(state, quarter) or objection_to_action(state, Action.BRIBE)
        )
        self.action, self.source = Action.BRIBE, quarter

    def cancel(self) -> bool:
        """Says whether there was anything to cancel."""
        was_waiting = self.action is not None
        self.action, self.source = None, NONE
        return was_waiting

    @staticmethod
    def _refuse(reason: str | None) -> None:
        if reason is not None:
            raise IllegalMoveError(reason)
