"""Builds the scenes of the challenges."""

from match.challenge_plan import Goal
from match.challenges.shelf import ENDLESS
from scenes.challenges.destinations import TakeChallenge, TakeEndless
from scenes.challenges.editor.scene import EditorScene
from scenes.challenges.endless import EndlessScene
from scenes.challenges.playing.machine import MachineScene
from scenes.challenges.playing.scene import ChallengeScene
from scenes.challenges.shelf.scene import ShelfScene
from scenes.engine.host import Host
from scenes.engine.scene import Scene
from scenes.play.destinations import AmongChallenges, MakeChallenge, OpenShelf


def build_challenge_scene(app: Host, destination: AmongChallenges) -> Scene:
    match destination:
        case OpenShelf(showing):
            return ShelfScene(app, showing)
        case TakeChallenge(purpose):
            is_a_machine = purpose.challenge.plan.goal is Goal.BELL
            return (MachineScene if is_a_machine else ChallengeScene)(app, purpose)
        case TakeEndless(name):
            return EndlessScene(app, next(each for each in ENDLESS if each.id == name))
        case MakeChallenge():
            return EditorScene(app, destination)
    raise LookupError(f"there is no scene for {destination}")
