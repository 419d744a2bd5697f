"""Whatever the game can write, it reads back, equal: any name, and the most that it allows."""

import math
import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from match.challenge_plan import LEAST_RADIUS_MM, MOST_HANDED, Goal, Handed, Ring, Use, place_of
from match.challenges.challenge import (
    LONGEST_SENTENCE,
    LONGEST_TITLE,
    MOST_POINTS,
    MOST_STEPS,
    Star,
    Step,
)
from match.challenges.files import read_challenge
from match.challenges.making import first_plan, to_be_won
from match.challenges.shelf import keep_own, send
from match.games import begin_series
from match.layouts import HIGHEST_REACH_MM
from match.plunder.editor.drafting import Drafting, drafts
from match.plunder.editor.sketch import Sketch
from match.plunder.editor.sketch_file import read_sketch
from match.plunder.maps import city_document, read_map
from match.record import encode, read_match, to_document
from match.saves.index import SaveIndex
from match.saves.listing import PlaceInSeries
from match.saves.people import PeopleFile
from match.saves.play_log import PlayLog, note_play, read_log
from match.saves.stars import StarsFile
from match.settings import LastTable, Settings, SettingsFile
from match.setup import BOT_PREFIX, Colour, Seat, Setup, Steadiness
from match.toybox.knockdowns import MOST_PUT_BACKS, Knockdown, Knockdowns
from match.toybox.saved import SavedTable, read_table
from match.toybox.shelf import OpenTable
from match.toybox.snapshot import Snapshot
from match.toybox.survey import Stance, within_the_rim
from physics.pieces.geometry import top_mm, ways_up
from physics.pieces.layout import MOST_PIECES, layout_of
from physics.pieces.sizes import TABLE_RADIUS_MM
from rules.events import Kind, Piece
from rules.plunder.city import MOST_QUARTERS
from rules.plunder.generator import generate_city
from rules.text import folded
from scenes.engine.placement import Area, keep_area, kept_area
from tests.match.evenings import games_in, shelve
from tests.match.reading import clean

HARD = [
    "哥哥",
    "Töölö",
    "Ñoño",
    "№2",
    "a\xa0b",
    "👨\u200d👩\u200d👧",
    "Ã©",
    "\\ud800",
    "“,”",
    "\ufeff",
    "07",
]
LETTERS = st.characters(exclude_categories=["Cs"]) | st.sampled_from(HARD)
TEXTS = st.lists(LETTERS, max_size=20).map("".join)
NAMES = TEXTS.filter(lambda name: not name.lstrip().startswith(BOT_PREFIX))


def kept(kind, home, change):
    file = kind(home)
    file.keep(value := change(file.value))
    again = kind(home)
    assert not file.warnings and not again.warnings
    return value, again.value


def seats_of(draw):
    return tuple(
        Seat(draw(NAMES), colour, draw(st.sampled_from(Steadiness))) for colour in list(Colour)[:2]
    )


def game(home, draw):
    games = draw(st.permutations(["implosion", "plunder", "siege"]))
    match = begin_series(Setup(games[0], seats_of(draw), draw(st.integers(0, 2**48))), games, {})
    match.title = draw(TEXTS)
    match.change_player(0, draw(NAMES))
    path = shelve(home, match, "a", identity=match.identity)
    again, listed = read_match(path), games_in(home).games[0].listing
    assert not again.warnings and SaveIndex(home).played.games[0].listing == listed
    return encode(to_document(match)), encode(to_document(again))


def own_settings(home, draw):
    last = {"plunder": LastTable(f"maps/{draw(TEXTS)}.json", players=4)}
    chosen = Settings(last_seats=seats_of(draw), last_tables=last, text_size=1.5, volume=0)
    return kept(SettingsFile, home, lambda _usual: chosen)


def stars(home, draw):
    ann, bo = seats_of(draw)
    won = {Steadiness.SHAKY: {"bank-shot": 3}}
    return kept(
        StarsFile,
        home,
        lambda none: replace(none.with_seat(ann, won).with_seat(bo), player=ann.name),
    )


def people(home, draw):
    person, name = folded(draw(NAMES)), draw(NAMES.map(str.strip).filter(bool))
    return kept(
        PeopleFile, home, lambda none: none.with_name(person, name).with_hidden(person, True)
    )


def small_files(home, draw):
    place, area = (
        PlaceInSeries(draw(TEXTS), 9, 9),
        Area(draw(st.integers(-9000, 9000)), 0, 7680, 4320),
    )
    note_play(home, 2**53, place)
    keep_area(home, area)
    return (PlayLog(2**53, {place.id: 9}), area), (read_log(home), kept_area(home))


@cache
def city_of(quarters):
    return Sketch.of(generate_city(quarters, Random(1)))


def map_and_draft(home, draw, size=5):
    sketch, name = city_of(size), draw(TEXTS)
    quarters = tuple(replace(each, name=name) for each in sketch.quarters)
    drafting = Drafting(home, Sketch())
    drafting.change(sketch := replace(sketch, name=draw(TEXTS), quarters=quarters))
    drafting.keep_draft()
    drafted, path = Drafting.of_draft(home, *drafts(home)).sketch, drafting.save()
    cities = (drafted.city(), clean(read_sketch(path)).city(), clean(read_map(path)))
    return [city_document(sketch.city())] * 3, [*map(city_document, cities)]


def built(draw, count):
    """Each kind, any way up, in towers that stand on the very rim and reach as high as the hand."""
    poses, floor_mm, towers = {}, 0.0, 0
    yaw_deg, first = draw(st.floats(0, 360)), draw(st.integers(0, 99))
    for number in range(first, first + count):
        kind = list(Kind)[number % len(Kind)]
        stance = Stance(kind, yaw_deg, number % len(ways_up(kind)))
        if top_mm(kind, stance.pose((0, 0), floor_mm)) > HIGHEST_REACH_MM:
            floor_mm, towers = 0.0, towers + 1
        point = within_the_rim(kind, (999 * math.cos(towers), 999 * math.sin(towers)))
        poses[Piece(kind, number % 7, number)] = pose = stance.pose(point, floor_mm)
        floor_mm = top_mm(kind, pose)
    return poses


def fullest_plan(draw, poses):
    ring = Ring(-430, -430, draw(st.sampled_from([LEAST_RADIUS_MM, TABLE_RADIUS_MM])))
    marks = tuple(map(place_of, poses.values()))
    handed = (Handed(Use.THROW, Kind.STONE),) * MOST_HANDED
    return replace(
        first_plan(poses),
        goal=Goal.TOPPLE,
        handed=handed,
        ring=ring,
        targets=marks[1:],
        keep=marks[:1],
    )


def table(home, draw, size=12):
    poses = built(draw, size)
    knockdowns = Knockdowns((Knockdown(Snapshot(poses), frozenset(poses)),) * MOST_PUT_BACKS)
    opened = OpenTable(home, SavedTable.of(poses, knockdowns, ""))
    opened.replan(fullest_plan(draw, poses))
    opened.rename(name := draw(TEXTS))
    saved, sent = (clean(read_table(path)) for path in (opened.file.path, opened.send()))
    box = saved.opened()
    assert len(saved.layout) == size
    assert SavedTable.of(box.poses, box.knockdowns, saved.name, saved.plan) == saved
    return (opened.table, saved.layout, name.strip()), (saved, sent.layout, sent.name)


def challenge(home, draw, size=12, steps=1):
    poses = built(draw, min(size, MOST_PIECES - MOST_HANDED))
    highest = place_of(max(poses.values(), key=lambda pose: pose.z))
    step = Step(
        *highest,
        359.99999999999994,
        2,
        1.0,
        (-450.1, -450.1, -0.01),
        ((-318.2, -318.2),) * MOST_POINTS,
    )
    made = replace(
        to_be_won(layout_of(poses), fullest_plan(draw, poses)),
        title=draw(TEXTS)[:LONGEST_TITLE],
        sentence=(draw(TEXTS) * 9)[:LONGEST_SENTENCE],
        stars=(Star(1), Star(size), Star(size, 1)),
        solution=(step,) * steps,
    )
    return [made] * 2, [clean(read_challenge(write(home, made))) for write in (keep_own, send)]


def check(round_trip, examples, *sizes):
    @settings(max_examples=examples, derandomize=True, deadline=None, database=None)
    @given(st.data())
    def comes_back(data):
        with tempfile.TemporaryDirectory() as home:
            written, read = round_trip(Path(home), data.draw, *sizes)
        assert read == written

    comes_back()


@pytest.mark.parametrize("examples", [25, pytest.param(600, marks=pytest.mark.soak)])
@pytest.mark.parametrize(
    "round_trip", [game, own_settings, stars, people, small_files, map_and_draft, table, challenge]
)
def test_any_name_comes_back_exactly(round_trip, examples):
    check(round_trip, examples)


@pytest.mark.parametrize("examples", [2, pytest.param(20, marks=pytest.mark.soak)])
@pytest.mark.parametrize(
    ("round_trip", "sizes"),
    [
        (map_and_draft, [MOST_QUARTERS]),
        (table, [MOST_PIECES]),
        (challenge, [MOST_PIECES, MOST_STEPS]),
    ],
)
def test_the_most_that_can_be_made_comes_back_whole(round_trip, sizes, examples):
    check(round_trip, examples, *sizes)
