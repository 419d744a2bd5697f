"""Builds the scenes of the challenges."""

from match.challenges.built import BuiltChallenge
from match.challenges.shelf import ENDLESS
from scenes.challenges.built.scene import BuiltScene
from scenes.challenges.destinations import EndRound, TakeChallenge, TakeEndless
from scenes.challenges.editor.scene import EditorScene
from scenes.challenges.seated.endless import EndlessScene
from scenes.challenges.seated.scene import SeatedScene
from scenes.challenges.shelf.scene import ShelfScene
from scenes.challenges.turns.podium import RoundPodium
from scenes.engine.host import Host
from scenes.engine.scene import Scene
from scenes.play.destinations import AmongChallenges, MakeChallenge, OpenShelf


def build_challenge_scene(app: Host, destination: AmongChallenges) -> Scene:
    match destination:
        case OpenShelf(showing):
            return ShelfScene(app, showing)
        case TakeChallenge(occasion) if isinstance(occasion.challenge, BuiltChallenge):
            return BuiltScene(app, occasion, occasion.challenge)
        case TakeChallenge(occasion) if not isinstance(occasion.challenge, BuiltChallenge):
            return SeatedScene(app, occasion, occasion.challenge)
        case TakeEndless(name):
            return EndlessScene(app, next(each for each in ENDLESS if each.id == name))
        case MakeChallenge():
            return EditorScene(app, destination)
        case EndRound(played):
            return RoundPodium(app, played)
    raise LookupError(f"there is no scene for {destination}")
