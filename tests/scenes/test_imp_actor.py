import pytest

from assets.imps.moods import Mood, expression_of
from match.setup import Colour
from scenes.play.imp_actor import ACTING_S, WAKEFUL_S, ImpActor

FRAME_S = 1 / 60


def poses_in(actor, seconds, **options):
    frames = range(round(seconds / FRAME_S))
    return [actor.expression for _ in frames if actor.advance(FRAME_S, **options)]


@pytest.mark.parametrize("mood", list(Mood)[2:])
def test_a_mood_is_acted_out_and_then_held_however_often_it_is_asked_for(mood):
    actor = ImpActor(Colour.RED)
    actor.act(mood)
    assert len(poses_in(actor, ACTING_S)) > 20
    poses_in(actor, WAKEFUL_S)
    actor.act(mood)
    assert poses_in(actor, 10) == []
    assert actor.expression == expression_of(mood)
    assert actor.node.get_num_children() == 1


def test_it_blinks_only_while_something_is_going_on():
    actor = ImpActor(Colour.GREEN)
    assert poses_in(actor, 10) == []
    actor.wake()
    eyes_open = [pose.left_eye > 0 for pose in poses_in(actor, WAKEFUL_S + 10)]
    assert eyes_open == [False, True] * 2


def test_with_reduced_motion_it_changes_its_pose_once():
    actor = ImpActor(Colour.RED)
    actor.act(Mood.GLOAT)
    assert poses_in(actor, 5, reduced_motion=True) == [expression_of(Mood.GLOAT)]


def test_a_strain_that_grows_in_every_frame_shows_as_it_grows():
    actor = ImpActor(Colour.RED)
    for frame in range(30):
        actor.act(Mood.CALM, strain=frame / 29)
        actor.advance(FRAME_S)
    assert actor.expression.teeth > 0.5


@pytest.mark.parametrize(("heading", "right"), [(0, (1, 0)), (90, (0, 1)), (180, (-1, 0))])
def test_its_pupils_turn_toward_what_it_watches(heading, right):
    def pupils_mm(point):
        actor.act(Mood.WATCH, look_at=point)
        actor.advance(1, reduced_motion=True)
        geom = actor.node.find("**/+GeomNode").node().get_geom(0)
        rows = memoryview(geom.get_vertex_data().get_array(0)).cast("B").cast("f").tolist()
        middle = [sum(rows[axis::12]) for axis in range(3)]
        return actor.node.get_quat().xform(tuple(middle))

    actor = ImpActor(Colour.RED)
    actor.node.set_pos_hpr((100, 50, 16), (heading, 0, 0))
    x, y = right
    shift = pupils_mm((100 + 90 * x, 50 + 90 * y, 7)) - pupils_mm((100 - 90 * x, 50 - 90 * y, 7))
    assert shift.normalized().dot((x, y, 0)) > 0.9
    assert (pupils_mm((100, 50, 300)) - pupils_mm((100, 50, -300))).normalized().z > 0.9
