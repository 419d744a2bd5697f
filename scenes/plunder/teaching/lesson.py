"""A first game, in a village, against a rival who only strolls about."""

from collections.abc import Callable
from dataclasses import replace

from assets.language import _
from match.plunder.game import PlunderMatch
from match.setup import Game, Level, setup_for
from rules.plunder.city import City, Quarter
from rules.plunder.moves import NONE, Action, Move
from rules.plunder.state import Phase
from scenes.engine.host import Host
from scenes.play.kit import GameKit
from scenes.play.tutorial import Step
from scenes.plunder.handling.move_input import MoveInput
from scenes.plunder.scene import MARGINS, PlunderScene

# Its bag gives a 2, a 2 and then a 0.
SEED = 785
GATE, POND, MARKET, KENNELS, YARD, TREASURY = range(6)
CARD_UNITS = 150


def village() -> City:
    quarters = [
        Quarter("gate", _("Broken Gate"), 0, -1.0),
        Quarter("pond", _("Toad Pond"), -1.0, -0.55),
        Quarter("market", _("Rat Market"), 1.0, -0.45),
        Quarter("kennels", _("Wolf Kennels"), 0.9, 0.65),
        Quarter("yard", _("Bone Yard"), 0, 0.15),
        Quarter("treasury", _("Treasury"), -0.55, 0.9),
    ]
    ids = [quarter.id for quarter in quarters]
    roads = [(GATE, POND), (GATE, MARKET), (MARKET, KENNELS), (MARKET, YARD), (YARD, TREASURY)]
    blue = [(ids[one], ids[other]) for one, other in roads]
    return City("", quarters, ids[GATE], ids[TREASURY], blue, [(ids[GATE], ids[YARD])])


class PlunderLesson(PlunderScene):
    offers_hints = False

    def __init__(self, app: Host, kit: GameKit) -> None:
        setup = setup_for(Game.PLUNDER, ["", "bot:easy"], SEED)
        self._wanted: Callable[[Move], bool] = lambda _move: False
        super().__init__(app, kit, PlunderMatch(replace(setup, undo_allowed=False), village()))
        self.camera.margins = MARGINS._replace(left=CARD_UNITS)
        self.teach(self._steps())

    def propose(self, move: Move) -> None:
        if self._wanted(move):
            self.make(move)
            return
        self.mode.cancel()
        self.ui.refuse(_("Not yet: first do what the yellow card says"))

    def advised_move(self) -> Move | None:
        return next(filter(self._wanted, self.match.state.legal_moves()), None)

    def glowing(self, move_input: MoveInput) -> list[int]:
        wanted = filter(self._wanted, self.match.state.legal_moves())
        return [
            target for target in map(move_input.builder.target_of, wanted) if target is not None
        ]

    def headline(self) -> str:
        return _("Your go") if self.shown_actor == 0 else super().headline()

    def hint(self) -> str:
        # The card says what to do. Only somebody who uses the keys needs more.
        return super().hint() if self.move_input is None or self.move_input.uses_keys else ""

    def start_thinking(self, level: Level) -> Callable[[], Move | None]:
        return self._stroll

    def _stroll(self) -> Move:
        state = self.match.state
        if state.phase is Phase.GARRISON:
            return Move(Action.GARRISON, KENNELS)
        strolls = (
            move for move in state.legal_moves() if move.action in (Action.MOVE, Action.FIGHT)
        )
        return next(move for move in strolls if move.to in (GATE, POND, NONE))

    def _steps(self) -> list[Step]:
        do, read = self._doing, self._reading
        not_in_my_way = (GATE, POND, MARKET, KENNELS)
        return [
            read(_("You are the red hero. Grab more loot than anybody else, and you win!")),
            do(_("First, everybody puts down 2 goblins. Click Bone Yard."), Action.GARRISON, YARD),
            Step(
                _("The highest die starts. Swing the die and let go."),
                lambda: self.match.state.phase is Phase.PLAY,
            ),
            do(_("You do one thing each go. Click the bag to plunder."), Action.PLUNDER),
            do(_("A 2! Keep it. Now plunder again."), Action.PLUNDER),
            do(_("Another 2! Do you dare once more?"), Action.PLUNDER),
            read(
                _("A 0 razes the quarter: no more loot there. But the yellow alley into it opens.")
            ),
            do(_("Walk along the blue road. Drag your hero to Rat Market."), Action.MOVE, MARKET),
            do(_("You can also just click. Go to Bone Yard."), Action.MOVE, YARD),
            do(
                _("Goblins! Click them to fight. Send the rest to Rat Market."),
                Action.FIGHT,
                MARKET,
            ),
            do(
                _("Pay 1 to move goblins. Press Bribe, click Rat Market, then Broken Gate."),
                Action.BRIBE,
                GATE,
            ),
            do(
                _("Pay 2 for new goblins. Press Hire, and put them near Azuli."),
                Action.HIRE,
                *not_in_my_way,
            ),
            do(_("Now race for the hoard. Go to the Treasury."), Action.MOVE, TREASURY),
            do(_("Three guards, three fights. Click them."), Action.FIGHT, times=3),
            do(_("The hoard is worth 5, and ends the game. Click it!"), Action.PLUNDER),
        ]

    def _reading(self, text: str) -> Step:
        return Step(text, begin=lambda: self._want(lambda _move: False))

    def _doing(self, text: str, action: Action, *places: int, times: int = 1) -> Step:
        begun_at = 0

        def made() -> int:
            return sum(seat == 0 for seat, _text in self.log.entries[begun_at:])

        def fits(move: Move) -> bool:
            return move.action is action and move.to in (places or (NONE,)) and made() < times

        def begin() -> None:
            nonlocal begun_at
            begun_at = self.match.move_count
            self._want(fits)

        return Step(text, lambda: made() >= times and self.settled, begin)

    def _want(self, wanted: Callable[[Move], bool]) -> None:
        self._wanted = wanted
