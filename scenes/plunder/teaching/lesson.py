"""A first game, in a village, against a rival who does only what the lesson needs."""

from collections.abc import Callable
from dataclasses import replace

from assets.language import _
from match.catalogue import Game
from match.plunder.game import PlunderMatch
from match.setup import Level, setup_for
from rules.plunder.city import City, Quarter
from rules.plunder.moves import NONE, PLUNDER, Action, Move
from rules.plunder.state import Phase
from scenes.engine.host import Host
from scenes.input.actions import KeyAction
from scenes.play.kit import GameKit
from scenes.play.tutorial import LessonStep
from scenes.plunder.handling.move_input import MoveInput
from scenes.plunder.scene import MARGINS, PlunderScene

# Its bag gives a 2, a 2, a 0, another 0 and then a 1.
SEED = 2044
GATE, POND, MARKET, KENNELS, YARD, TREASURY = range(6)
CARD_UNITS = 150
PAID = {Action.BRIBE: KeyAction.BRIBE, Action.HIRE: KeyAction.HIRE}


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
        if self.tutorial and self.tutorial.is_reading:
            return ""
        move_input, move = self.move_input, self.advised_move()
        if move_input and not move_input.uses_keys:
            return ""
        if move_input and move and move.action in PAID and move_input.builder.needs_button(move):
            return _("Press {key} first.").format(key=self.key(PAID[move.action]))
        return super().hint()

    def start_thinking(self, level: Level) -> Callable[[], Move | None]:
        return self._rivals_move

    def _rivals_move(self) -> Move:
        """It razes Bone Yard, waits in Rat Market to be pinned, and then only strolls."""
        state = self.match.state
        here, has_fought = state.here, state.kills[1] > 0
        if state.phase is Phase.GARRISON:
            return Move(Action.GARRISON, KENNELS)
        if here in state.goblins:
            away = KENNELS if has_fought else YARD
            fights = [move for move in state.legal_moves() if move.action is Action.FIGHT]
            return next((move for move in fights if move.to == away), fights[0])
        if here == YARD and here not in state.razed:
            return PLUNDER
        if here == MARKET and YARD not in state.razed:
            return Move(Action.MOVE, YARD)
        if here == MARKET and not has_fought:
            return PLUNDER
        if has_fought:
            return Move(Action.MOVE, POND if here == GATE else GATE)
        return Move(Action.MOVE, MARKET)

    def _steps(self) -> list[LessonStep]:
        do, read = self._doing, self._reading
        return [
            read(_("You are the red hero. Grab more loot than anybody else, and you win!")),
            do(
                _("First, everybody puts down 2 goblins. Click Wolf Kennels."),
                Action.GARRISON,
                KENNELS,
            ),
            LessonStep(
                _("The highest die starts. Swing the die and let go."),
                lambda: self.match.state.phase is Phase.PLAY,
            ),
            do(_("You do one thing each go. Click the bag to plunder."), Action.PLUNDER),
            do(_("A 2! Keep it. Now plunder again."), Action.PLUNDER),
            do(_("Another 2! Do you dare once more?"), Action.PLUNDER),
            read(_("A 0 razes the quarter: no more loot there. Time to move on.")),
            do(
                _(
                    "Azuli has razed Bone Yard, so the yellow alley into it is open. "
                    "Catch up: drag your hero there."
                ),
                Action.MOVE,
                YARD,
            ),
            do(
                _(
                    "Goblins pin a hero down, so set them on a rival! Press Bribe, "
                    "click Wolf Kennels, then Rat Market."
                ),
                Action.BRIBE,
                MARKET,
            ),
            do(
                _(
                    "Azuli sent them to you! You can’t leave or plunder until you fight. "
                    "Click them, and send the rest to Rat Market."
                ),
                Action.FIGHT,
                MARKET,
            ),
            do(
                _(
                    "No goblins near a rival? Pay 2 for new ones, and it costs them a go. "
                    "Press Hire, and click Rat Market."
                ),
                Action.HIRE,
                MARKET,
            ),
            do(
                _("Now race for the hoard. Click the Treasury: a blue road is always open."),
                Action.MOVE,
                TREASURY,
            ),
            do(_("Three guards, three fights. Click them."), Action.FIGHT, times=3),
            read(
                _(
                    "The hoard is worth 5, and ends the game. Count first: if a rival would "
                    "still have more, you lose!"
                )
            ),
            do(_("With the hoard you have 6, and that is the most. Click it!"), Action.PLUNDER),
        ]

    def _reading(self, text: str) -> LessonStep:
        return LessonStep(text, begin=lambda: self._want(lambda _move: False))

    def _doing(self, text: str, action: Action, *places: int, times: int = 1) -> LessonStep:
        begun_at = 0

        def made() -> int:
            return sum(seat == 0 for seat, _text in self.log.entries[begun_at:])

        def fits(move: Move) -> bool:
            return move.action is action and move.to in (places or (NONE,)) and made() < times

        def begin() -> None:
            nonlocal begun_at
            begun_at = self.match.move_count
            self._want(fits)

        return LessonStep(text, lambda: made() >= times and self.settled, begin)

    def _want(self, wanted: Callable[[Move], bool]) -> None:
        self._wanted = wanted
