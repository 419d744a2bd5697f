import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from commands.cli import run

CUBE = {"piece": "cube"}
TRIALS = [
    {
        "base": "imp",
        "stack": [CUBE | {"x": 1.5, "y": 0, "yaw": 10}, {"piece": "card"}],
        "seconds": 3,
    },
    {"base": "table", "stack": [CUBE, CUBE | {"x": 7}], "seconds": 2, "awake": True},
    {"base": "imp", "stack": [], "flick": {"speed": 2.5, "aim": 0, "distance": 300}, "seconds": 3},
    {"base": "table", "stack": [], "flick": {"speed": 2.5, "aim": 0, "distance": 300}},
    {"base": "imp", "stack": [CUBE], "flick": {"speed": 1, "aim": 90, "distance": 300}},
]


@pytest.fixture
def lab(tmp_path, capsys):
    def run_lab(trials, encoding="utf-8"):
        path = tmp_path / "trials.json"
        document = {"format": "toppletop-lab", "version": 1, "trials": trials}
        path.write_text(json.dumps(document), encoding)
        status = run(["lab", str(path), "--json"])
        return (status, *capsys.readouterr())

    return run_lab


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_lab_reports_each_trial(lab, encoding):
    status, out, _ = lab(TRIALS, encoding)
    report = json.loads(out)
    assert status == 0
    assert report["constants"].items() >= {"cube_mm": 16, "gravity": 9.81}.items()
    assert [(trial["cubes"], trial["cards"], trial["hit"]) for trial in report["trials"]] == [
        (1, 1, None),
        (2, 0, None),
        (0, 0, "stack"),
        (0, 0, "screen"),
        (1, 0, None),
    ]
    assert report["trials"][0]["drift_mm"] < 0.2
    assert report["trials"][0]["slid_mm"] is None
    assert report["trials"][4]["slid_mm"] == pytest.approx(170, rel=0.02)


def test_a_tilted_foot_reports_its_rebound(lab):
    trials = [{"tilt": 18.9}, {"tilt": 30}, {"base": "table", "stack": [CUBE] * 3, "tilt": 14}, {}]
    rocked, fell, cubes, level = json.loads(lab(trials)[1])["trials"]
    assert rocked["rebound_deg"] == pytest.approx(7.9, rel=0.2)
    assert fell["rebound_deg"] < 1
    assert (cubes["cubes"], cubes["rebound_deg"] > 4) == (3, True)
    assert level["rebound_deg"] is None


def test_a_stack_that_starts_asleep_stays_so_until_something_comes_near(lab):
    doomed = {"stack": [CUBE, CUBE | {"x": 9}], "asleep": True}
    passing = {"flick": {"speed": 1.4, "aim": 5}}
    trials = json.loads(lab([doomed, doomed | passing])[1])["trials"]
    assert [trial["cubes"] for trial in trials] == [2, 1]
    assert trials[0]["drift_mm"] == 0


@pytest.mark.parametrize(
    ("trial", "cause"),
    [
        ({"stack": [{"piece": "brick"}]}, "brick"),
        ({"stack": [CUBE | {"x": float("nan")}]}, "x"),
        ({"stack": [CUBE] * 41}, "40"),
        ({"stack": [CUBE | {"y": -45}]}, "cube 1 overlaps the screen"),
        ({"flick": {"speed": 1e9}}, "speed"),
        ({"flick": {"speed": 1, "distance": 5}}, "the imp overlaps the flicked cube"),
        ({"flick": {"speed": 1, "distance": 1e300}}, "distance"),
        ({"flick": {"speed": 1, "distance": 750}}, "off the table"),
        ({"seconds": -1}, "seconds"),
        ({"seconds": 3000, "awake": True}, "600"),
        ({"tilt": 46}, "tilt"),
        ({"tilt": -1}, "tilt"),
        ({"tilt": 5, "asleep": True}, "asleep"),
        ({"tilt": 5, "base": "table"}, "nothing to tilt"),
        ({"tilt": 40, "base": "table", "stack": [CUBE, {"piece": "card", "x": 9}]}, "the table"),
    ],
)
def test_a_bad_trial_gets_one_plain_message(lab, trial, cause):
    status, out, error = lab([trial])
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert "trials.json" in error
    assert cause in error


ODD = st.one_of(st.floats(), st.floats(-60, 60), st.integers(), st.none(), st.text(max_size=2))


@settings(max_examples=80, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    cube=st.dictionaries(st.sampled_from(["x", "y", "yaw", "piece"]), ODD, max_size=1),
    flick=st.dictionaries(st.sampled_from(["speed", "aim", "distance"]), ODD, max_size=1),
)
def test_a_mutated_lab_file_runs_or_is_refused_plainly(lab, cube, flick):
    status, out, error = lab([{"stack": [CUBE | cube], "flick": {"speed": 2} | flick}])
    if status:
        assert (status, out, error.count("\n")) == (2, "", 1)
    else:
        assert json.loads(out)["trials"][0]["drift_mm"] < 1e4


def test_the_manuals_example_runs(lab):
    manual = (
        (Path(__file__).parents[2] / "docs/formats.md").read_text("utf-8").split("## A lab file")[1]
    )
    example = json.loads(manual.split("```json")[1].split("```")[0])
    status, out, _ = lab(example["trials"])
    assert (status, [trial["cubes"] for trial in json.loads(out)["trials"]]) == (0, [1, 2, 0])


def test_a_layout_ends_with_each_pieces_pose_in_order(capsys):
    path = Path(__file__).parent.parent / "match/lab-version-2.json"
    assert run(["lab", str(path), "--json"]) == 0
    gate, blow, stack = json.loads(capsys.readouterr().out)["trials"]
    assert gate["drift_mm"] < 0.1
    assert [pose[0] for pose in gate["poses"]] == pytest.approx([-30, 30, 0], abs=0.1)
    (_, plank_y, plank_z, *_), (_, cube_y, *_) = blow["poses"]
    assert plank_y > 50 and cube_y > -90 and plank_z == pytest.approx(2.667, abs=0.05)
    assert stack["cubes"] == 1


def test_a_piece_of_a_layout_falls_unless_it_is_asleep_and_may_leave_the_table(lab):
    aloft = [{"piece": "ball", "pose": [0, 0, 50, 1, 0, 0, 0]}]
    thrown = [aloft[0] | {"velocity": [4000, 0, 0]}]
    _, out, _ = lab([{"layout": aloft}, {"layout": aloft, "asleep": True}, {"layout": thrown}])
    fell, slept, left = (trial["poses"][0][2] for trial in json.loads(out)["trials"])
    assert (round(fell, 1), slept) == (10, 50) and left <= -150


def placed(x=0, z=8, w=1, piece="cube", **more):
    return {"piece": piece, "pose": [x, 0, z, w, 0, 0, 0], **more}


@pytest.mark.parametrize(
    ("trial", "cause"),
    [
        ({"layout": [placed(), placed(100), placed(10)]}, "pieces 1 and 3 overlap"),
        ({"layout": [placed(piece="ball", z=10), placed(piece="disc", z=4)]}, "1 and 2 overlap"),
        ({"layout": [placed(), placed()]}, "pieces 1 and 2 overlap"),
        ({"layout": [placed(z=2)]}, "piece 1 is in or under the table"),
        ({"layout": [placed(w=0)]}, "not a unit quaternion"),
        ({"layout": [placed(1e30)]}, "nowhere near the table"),
        ({"layout": [placed(velocity=[1e6, 0, 0])]}, "moves too fast"),
        ({"layout": [placed(piece="banana")]}, "banana"),
        ({"layout": [placed()] * 401}, "401 pieces, and a table holds 400"),
        ({"layout": [placed()], "stack": [CUBE]}, "can’t go with a stack"),
    ],
)
def test_a_bad_layout_is_refused_with_its_cause(lab, trial, cause):
    status, out, err = lab([trial])
    assert (status, out) == (2, "") and cause in err and "trial" in err
