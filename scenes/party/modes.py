"""What a party can be in the middle of: choosing, learning, preparing, letting go, the result."""

from collections.abc import Callable, Sequence
from random import Random

from assets.sounds import Sound
from bots.party.driver import Bot, Style, bots_for, choice_of
from match.party.game import PartyMatch
from match.party.pace import CHOOSING_S, INTRODUCTION_S, RESULT_S
from match.party.play import Play, Step
from match.party.round import MOST_SHARERS
from match.setup import Level, Seat, Steadiness
from match.table.forecast import Forecast
from rules.party.terms import RoundKind
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.input.controllers import Controller
from scenes.party.board import frame_release, release_pitch_deg
from scenes.party.sites import Idling, PlayerSite
from scenes.party.stage import Stage
from scenes.play.devices import Devices
from scenes.play.modes import Done
from scenes.table.director import Director
from scenes.table.gestures.gesture import Gesture
from scenes.table.gestures.place import Placing
from scenes.table.modes.table_mode import TableMode

# A press this soon was meant for what came before.
_DEAF_S = 0.6
# Once somebody is ready, the others have this long.
_PATIENCE_S = 12.0
_MOST_DEMONSTRATIONS = 3
# A line of dominoes is over in a blink.
_SPEEDS = {RoundKind.DOMINO_DASH: 0.4, RoundKind.CURLING: 0.7, RoundKind.CASTLES: 0.7}
_STEPS = {KeyAction.LEFT: 0, KeyAction.RIGHT: 1}


class PartyMode(TableMode):
    # What is on the table, unless it has `poses` to show.
    play: Play | None = None

    def __init__(self, seat: int | None = None) -> None:
        super().__init__(seat)
        self.time_s = 0.0

    def advance(self, dt_s: float) -> None:
        self.time_s += dt_s


class Choosing(PartyMode):
    """Whoever is last takes one of two pictures. The keys mark one first."""

    def __init__(self, match: PartyMatch, take: Callable[[int], object]) -> None:
        super().__init__(match.actor)
        self.offered, self.shelf, self._take = match.offered, match.shelf, take
        self.marked: int | None = None
        self._bots_choice = choice_of(match) if match.is_bot(self.seat) else None

    def take_for_a_person(self, place: int) -> None:
        if self._bots_choice is None and self.time_s > _DEAF_S:
            self._take(place)

    def advance(self, dt_s: float) -> None:
        super().advance(dt_s)
        if self._bots_choice is not None:
            self.marked = self._bots_choice if self.time_s > CHOOSING_S / 2 else None
            if self.time_s > CHOOSING_S or self.hurry:
                self._take(self._bots_choice)

    def on_action(self, action: KeyAction) -> None:
        if self._bots_choice is not None or self.time_s < _DEAF_S:
            return
        if action is KeyAction.CONFIRM and self.marked is not None:
            self._take(self.marked)
        elif action is KeyAction.CONFIRM or action in _STEPS:
            self.marked = _STEPS.get(action, 0)


class Introducing(PartyMode):
    """The hands show a short round, until every controller has said that it is ready."""

    is_for_all = True
    play: Play

    def __init__(
        self, scene: Scene, match: PartyMatch, stage: Stage, devices: Devices, done: Done
    ) -> None:
        super().__init__()
        self._scene, self._match, self._stage, self._devices, self._done = (
            scene,
            match,
            stage,
            devices,
            done,
        )
        self.ready: set[Controller] = set()
        self._shown, self._waited_s, self._still_s = 0, 0.0, 0.0
        self._demonstrate()

    def exit(self) -> None:
        self._stage.shake(None, 0)
        self.play.close()

    def on_click(self) -> None:
        if self.time_s > _DEAF_S:
            self.ready.add(self._devices.behind(self._scene.app.controllers.sender))

    def on_action(self, action: KeyAction) -> None:
        if action in (KeyAction.CONFIRM, KeyAction.TIP, KeyAction.NEXT):
            self.on_click()

    def advance(self, dt_s: float) -> None:
        super().advance(dt_s)
        play, people = self.play, self._devices.groups.keys()
        self._waited_s += dt_s * bool(self.ready)
        self._still_s = self._still_s + dt_s if play.step is Step.OVER else 0.0
        self._stage.shake(
            play.round.quake, self.time_s if play.step is Step.PREPARING else play.released_s
        )
        if self._waited_s > _PATIENCE_S or (
            people <= self.ready if people else self.time_s > INTRODUCTION_S or self.hurry
        ):
            self._done()
        elif play.step is not Step.OVER:
            run(self._stage, play, self._bots, dt_s)
        elif self._still_s > RESULT_S / 2 and self._shown < _MOST_DEMONSTRATIONS:
            self._demonstrate()

    def _demonstrate(self) -> None:
        match, seats = self._match, range(self._match.state.seats)
        assert match.pending
        self._shown += 1
        chance, round_ = Random(self._shown), match.new_round(match.pending.round, MOST_SHARERS)
        self.play = Play(
            round_, [Steadiness.STEADY for _n in seats], [[n] for n in seats], seats, chance
        )
        self._bots = [Bot(self.play, seat, Style(Level.HARD), chance) for seat in seats]


def run(stage: Stage, play: Play, bots: Sequence[Bot], dt_s: float) -> None:
    def work() -> None:
        for bot in bots:
            bot.work()

    stage.view.run(dt_s, lambda: play.table, play.tick, prepare=work)


class Preparing(PartyMode):
    is_for_all = True
    play: Play

    def __init__(
        self,
        scene: Scene,
        match: PartyMatch,
        play: Play,
        stage: Stage,
        devices: Devices,
        done: Done,
    ) -> None:
        super().__init__()
        self._scene, self._match, self._stage, self._devices, self._done = (
            scene,
            match,
            stage,
            devices,
            done,
        )
        self.play = play
        # For each controller: what it was made for, and the gesture.
        self._gestures: dict[Controller, tuple[object, Gesture]] = {}
        self._seats: Sequence[Seat] = ()
        self._sharing = match.sharing

    def enter(self) -> None:
        self._hand_out()

    @property
    def holds_camera(self) -> bool:
        return not self._scene.camera.gliding

    def worked_by(self, device: Controller) -> Gesture | None:
        return self._gestures.get(self._devices.behind(device), (None, None))[1]

    def on_interrupt(self) -> None:
        for _held, gesture in self._gestures.values():
            if gesture.is_engaged:
                gesture.cancel()

    def cancel(self) -> bool:
        gesture = self.worked_by(self._scene.app.controllers.sender)
        if is_engaged := bool(gesture and gesture.is_engaged):
            assert gesture
            gesture.cancel()
        return is_engaged

    def advance(self, dt_s: float) -> None:
        super().advance(dt_s)
        match, play = self._match, self.play
        if match.setup.seats != self._seats:
            self._seats, self._bots = match.setup.seats, bots_for(match, play)
        if match.sharing != self._sharing:
            self._sharing = match.sharing
            play.share(match.sharing)
        self._hand_out()
        for _held, gesture in self._gestures.values():
            gesture.advance(dt_s)
        if not self._scene.camera.gliding:
            run(self._stage, play, self._bots, dt_s)
        self._hand_out() if play.step is Step.PREPARING else self._done()

    def _hand_out(self) -> None:
        scene, before, self._gestures = self._scene, self._gestures, {}
        for controller, seats in self._devices.groups.items():
            player = self.play.player_at(seats)
            held = (player, player.go_left and (player.hand or player.aim))
            if controller in before and before[controller][0] == held:
                self._gestures[controller] = before[controller]
            elif held[1]:
                self._gestures[controller] = (
                    held,
                    Placing(scene, controller, PlayerSite(scene, player)),
                )
            else:
                self._gestures[controller] = held, Idling(scene, controller, player, self._stage)


class Releasing(PartyMode):
    """All let go together, and the director takes over."""

    is_for_all = True
    play: Play

    def __init__(self, scene: Scene, play: Play, stage: Stage, done: Done) -> None:
        super().__init__()
        self._scene, self.play, self._stage, self._done = scene, play, stage, done
        self._director = Director(
            play.table, Forecast(), scene.camera, self._frame, is_finale=play.is_last_release
        )

    def enter(self) -> None:
        self._stage.view.director = self._director
        self._scene.play(Sound.KNOCK if self.play.thrown else Sound.SWELL)

    def exit(self) -> None:
        self._stage.view.director = None
        self._stage.shake(None, 0)

    def on_click(self) -> None:
        """One player's eagerness mustn't cut it short for the others."""
        if len(self._scene.app.controllers.claims) < 2 and self.play.released_s > 0.2:
            self._director.skip()

    def advance(self, dt_s: float) -> None:
        play = self.play
        run(self._stage, play, (), dt_s * _SPEEDS.get(play.round.kind, 1))
        self._stage.shake(play.round.quake, play.released_s)
        if play.step is not Step.RELEASED:
            self._done()

    def _frame(self, _director: Director, seconds: float) -> None:
        play, camera = self.play, self._scene.camera
        if play.is_last_release and not camera.reduced_motion:
            frame_release(camera, play.first_poses, release_pitch_deg(play.round.kind), 2 * seconds)


class ShowingResult(PartyMode):
    is_for_all = True
    play: Play

    def __init__(self, play: Play, done: Done) -> None:
        super().__init__()
        self.play, self._done = play, done

    def enter(self) -> None:
        self.time_s = 0.0

    def on_click(self) -> None:
        if self.time_s > 2 * _DEAF_S:
            self._done()

    def advance(self, dt_s: float) -> None:
        super().advance(dt_s)
        if self.time_s > RESULT_S:
            self._done()
