"""Series, seats that change hands, awards, and the family record."""

import json
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import groupby, pairwise
from pathlib import Path
from random import Random

import pytest

from bots.drivers import play_out
from commands.cli import run
from match.catalogue import PLUNDER, Game, declared
from match.games import begin_series, new_match, next_match
from match.plunder.maps import SHIPPED
from match.record import encode, played_from, read_match, to_document
from match.saves import index as index_module
from match.saves.family import family
from match.saves.folder import games_folder
from match.saves.index import index_path
from match.saves.people import People
from match.series import Arrangement, Outcome, Series
from match.setup import setup_for
from rules.errors import ToppletopError
from tests.match.evenings import games_in, make_moves, record, shelve, simulated
from tests.match.kill_trial import series_moves_lost
from tests.match.reading import find_map

HERE = Path(__file__).parent
NAMES = ["Ann", "Bo", "Zoë", "小明", "bot:easy", "bot:hard"]


def history(capsys):
    assert run(["history", "--json"]) == 0
    return {each["name"]: each for each in json.loads(capsys.readouterr().out)["players"]}


def count_plunder(saved):
    """From the file's text alone."""
    seats = len(saved["players"])
    counts = defaultdict(lambda: [0] * seats)
    places = [[saved["map"]["start"]] for _ in range(seats)]
    alleys = [set(pair) for pair in saved["map"]["yellow"]]
    first = int(saved["moves"][seats].split()[1])
    for number, text in enumerate(saved["moves"][seats + 1 :], first):
        seat, (verb, *words) = number % seats, text.split()
        counts["goblins_beaten"][seat] += verb == "fight"
        counts["biggest_haul"][seat] += {"plunder 1": 1, "plunder 2": 2}.get(text, 0)
        counts["quarters_razed"][seat] += text == "plunder 0"
        counts["twos_drawn"][seat] += text == "plunder 2"
        counts["paid"][seat] += {"bribe": 1, "hire": 2}.get(verb, 0)
        places[seat] += words * (verb == "move")
    counts["alleys_taken"] = [sum(set(step) in alleys for step in pairwise(way)) for way in places]
    counts["quarters_visited"] = [len(set(way)) for way in places]
    return counts


def count_implosion(saved):
    seats = range(len(saved["players"]))
    moves = [move for move in saved["moves"] if move["hand"]["act"] != "commit"]
    stacks = [[[] for _ in seats], *(move["stacks"] for move in moves)]
    heights = [[sum(piece[0] == "cube" for piece in stack) for stack in each] for each in stacks]
    drops = [[was - now for was, now in zip(*pair, strict=True)] for pair in pairwise(heights)]
    counts = defaultdict(list)
    for seat in seats:
        own = [
            (move["hand"], drop)
            for move, drop in zip(moves, drops, strict=True)
            if move["seat"] == seat
        ]
        flicks = [drop for hand, drop in own if hand["act"] == "flick"]
        stayed = [
            drop[seat] == -1
            for hand, drop in own
            if hand["act"] != "flick" and hand["played"][0][0] == "cube"
        ]
        wiped = any(was[seat] > 1 and not now[seat] for was, now in pairwise(heights))
        counts["tallest_tower"].append(max(each[seat] for each in heights))
        counts["biggest_crash"].append(max(0, *(drop[seat] for drop in drops)))
        counts["biggest_wreck"].append(max(sum(drop) - drop[seat] for drop in flicks))
        counts["steadiest_hand"].append(max(sum(run) for _, run in groupby(stayed)))
        counts["most_falls"].append(stayed.count(False))
        counts["comeback"].append(heights[-1][seat] * wiped)
        counts["cards_balanced"].append(len(stacks[-1][seat]) - heights[-1][seat])
    return counts


@pytest.mark.parametrize("games", [10, pytest.param(50, marks=pytest.mark.soak)])
def test_awards_and_history_agree_with_a_separate_count(home, capsys, games):
    played, won, bests = Counter(), Counter(), defaultdict(dict)
    for seed in range(games):
        match = simulated(seed)
        names = Random(seed).sample(NAMES, len(match.setup.seats))
        saved = json.loads(shelve(home, match, seed, names).read_bytes())
        counts = (count_plunder if saved["game"] == "plunder" else count_implosion)(saved)
        story, feats = match.story(), declared(saved["game"]).feats
        assert story.feats == counts
        counts["longest_lead"] = [
            sum(sorted(scores)[-2] < scores[seat] for scores in story.scores)
            for seat in range(len(names))
        ]
        for seat, awards in enumerate(story.awards(feats)):
            assert (
                awards and sum(each[seat] for each in story.sources.values()) == match.scores[seat]
            )
            for award in awards:
                is_deed = award.template in [feat.deed for feat in feats]
                assert award.number == counts[award.feat][seat] > 0
                assert is_deed or award.number == max(counts[award.feat])
            if not (name := names[seat]).startswith("bot:"):
                played[name] += 1
                won[name] += seat in match.winners
                for key in (feat.key for feat in feats if feat.best):
                    bests[name][key] = max(bests[name].get(key, 0), counts[key][seat])
        given = [a.template for own in story.awards(feats) for a in own]
        assert all(given.count(feat.award) <= 1 for feat in feats)
        for turn in story.turning_points(match.winners):
            assert story.scores[turn.move] != story.scores[turn.move + 1]
    for _from_the_files_and_then_from_the_cache in range(2):
        found = {
            name: (each["played"], each["won"], each["bests"])
            for name, each in history(capsys).items()
        }
        assert found == {name: (played[name], won[name], bests[name]) for name in played}


def test_the_last_releases_saves_count_and_unfinished_games_dont(home, capsys):
    games_folder(home).mkdir(parents=True)
    expected = Counter()
    for game in (Game.IMPLOSION, Game.PLUNDER, Game.SIEGE):
        old = HERE / game / "game-version-1.json"
        (games_folder(home) / f"{game}.json").write_bytes(old.read_bytes())
        match = read_match(old)
        expected.update(seat.name for seat in match.setup.seats if match.is_over and not seat.bot)
    shelve(home, new_match(setup_for(Game.PLUNDER, ["Newcomer", "Bo"])), "unfinished")
    shelve(home, simulated(3), "finished", ["Cy", " cy"])
    assert {name: each["played"] for name, each in history(capsys).items()} == {**expected, "Cy": 1}


@pytest.mark.parametrize("damage", [b"", b"[]", b"\xff" * 9, "a digit", "a folder"])
def test_a_damaged_save_or_cache_costs_only_itself(home, capsys, damage):
    for seed in (3, 6):
        shelve(home, simulated(seed), seed, ["Ann", "Bo"])
    shelve(home, simulated(9), "bad", ["Ann", "Bo"], moves=["move nowhere"])
    (games_folder(home) / "cut.json").write_text('{"format": "toppletop-game", ')
    before, index = history(capsys), index_path(home)
    if damage == "a folder":
        index.unlink()
        index.mkdir()
    elif damage == "a digit":
        index.write_bytes(index.read_bytes().replace(b'"winners":[', b'"winners":[7,'))
    else:
        index.write_bytes(damage)
    assert history(capsys) == before and before["Ann"]["played"] == 2


def test_once_cached_only_a_changed_file_is_read(home, capsys, monkeypatch):
    for seed in (3, 6, 9):
        shelve(home, simulated(seed), seed, ["Ann", "Bo"])
    history(capsys)
    read = []
    monkeypatch.setattr(
        index_module, "read_match", lambda path: read.append(path.name) or read_match(path)
    )
    shelve(home, simulated(6), 6, ["Ann", "Cy"])
    (games_folder(home) / "9.json").unlink()
    assert {name: each["played"] for name, each in history(capsys).items()} == {
        "Ann": 2,
        "Bo": 1,
        "Cy": 1,
    }
    assert set(read) == {"6.json"}


def test_people_are_remembered_with_their_last_colour_and_their_last_hand(home):
    seats = [{"colour": "green", "hand": "gentle"}, {"colour": "red"}]
    shelve(home, simulated(0), "old", ["Ann", "Bo"], seats=seats)
    shelve(home, simulated(3), "new", ["bot:easy", "ann"])
    ann, _bo = family(games_in(home), People())
    assert (ann.name, ann.colour, ann.hand) == ("ann", "blue", "gentle")


def credited(match):
    return [seat.name for seat in match.credited]


@pytest.mark.parametrize(("moves", "name"), [(6, None), (80, "Ann")])
def test_a_seat_counts_for_whoever_made_most_of_its_moves(home, capsys, moves, name):
    match = new_match(setup_for(Game.PLUNDER, ["Ann", "bot:normal"], 4))
    make_moves(match, moves)
    match.change_player(0, "bot:normal")
    play_out(match)
    saved = json.loads(shelve(home, match, "a").read_bytes())
    assert (saved["version"], saved["players"][0]) == (4, "bot:normal")
    assert list(history(capsys)) == [name] * bool(name)


def test_a_seat_stays_handed_over_through_undo_and_each_move_keeps_its_maker(home):
    match = new_match(setup_for(Game.IMPLOSION, ["Ann", "Bo"], 1))
    seat = match.actor
    was = match.setup.seats[seat].name
    make_moves(match, 1)
    match.change_player(seat, "Cy")
    assert credited(match)[seat] == was
    match.undo()
    assert credited(match)[seat] == credited(read_match(shelve(home, match, "a")))[seat] == "Cy"
    match.redo()
    assert credited(match)[seat] == credited(read_match(shelve(home, match, "a")))[seat] == was
    match.undo()
    make_moves(match, 1)
    assert credited(match)[seat] == match.setup.seats[seat].name == "Cy"


def test_a_series_carries_its_points_over_to_a_champion_and_waits_between_games(home):
    setup = setup_for(Game.PLUNDER, ["bot:easy", "bot:normal"], 2)
    arrangements = {"plunder": Arrangement("outpost", ("kills_count",))}
    match = begin_series(setup, ["plunder", "implosion", "plunder"], arrangements)
    totals = [0, 0]
    for number in (1, 2, 3):
        play_out(match)
        totals = [before + score for before, score in zip(totals, match.scores, strict=True)]
        match = read_match(shelve(home, match, number))
        games = games_in(home)
        waiting = [game.name for game in games.games if games.can_go_on(game)]
        assert waiting == [f"{number}.json"] * (number < 3)
        series, last, match = match.series_so_far, match, next_match(match)
        assert [series.points(seat) for seat in (0, 1)] == totals
        assert bool(series.champions) == (number == 3)
    assert (last.city.name, last.house_rules) == ("Goblin Outpost", ["kills_count"])
    assert totals[series.champions[0]] == max(totals)
    assert match.series.id != series.id and not match.series.outcomes


def test_wins_break_a_tie_in_points_and_a_full_tie_is_shared():
    def champions(*points):
        outcomes = [
            Outcome("plunder", ("a", "b"), each, (each.index(max(each)),)) for each in points
        ]
        return Series(games=("plunder",) * len(points), outcomes=tuple(outcomes)).champions

    assert champions((9, 1), (1, 5), (1, 5)) == [1] and champions((3, 1), (1, 3)) == [0, 1]


def test_a_mixed_series_is_refused_at_once_if_a_game_cant_seat_everybody():
    with pytest.raises(ToppletopError, match="Race for Plunder is for 2 to 4 players, not 5"):
        begin_series(setup_for(Game.IMPLOSION, list("abcde")), ["implosion", "plunder"], {})


def test_plain_rematches_keep_a_tally_and_are_still_version_1(home):
    second = next_match(simulated(3))
    play_out(second)
    second = read_match(shelve(home, second, "a"))
    assert not second.series_so_far.champions
    wins = Counter([*simulated(3).winners, *second.winners])
    assert [second.series_so_far.wins(seat) for seat in (0, 1)] == [wins[0], wins[1]]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"series": {"games": ["implosion"]}}, "not the next game"),
        ({"series": {"games": ["plunder", "chess"]}}, "'chess' is unknown"),
        (
            {"series": {"outcomes": [{"game": "", "players": [], "points": [], "winners": []}]}},
            "other seats",
        ),
        ({"handovers": [{"seat": 9, "moves": 1, "was": "a"}]}, "Nobody sits"),
        ({"title": []}, "title"),
    ],
)
def test_a_wrong_series_is_refused_but_a_note_in_an_old_save_is_only_ignored(home, keys, cause):
    with pytest.raises(ToppletopError, match=cause):
        read_match(shelve(home, simulated(3), "a", version=2, **keys))
    match = read_match(shelve(home, simulated(3), "a", version=1, **keys))
    assert match.is_over and [cause in str(each) for each in match.warnings] == [True]


def test_the_real_samples_open():
    match = read_match(HERE / "series-version-2.json")
    assert (match.title, len(match.series.outcomes), credited(match)) == (
        "Boxing Day",
        1,
        ["Ann", "Bo"],
    )
    assert match.is_bot(1) and match.series.games == ("implosion", "plunder", "implosion")


@pytest.mark.parametrize("version", [1, 2, 3])
def test_todays_index_is_read_and_an_older_one_is_made_again(home, monkeypatch, version):
    index_path(home).parent.mkdir(parents=True)
    index_path(home).write_bytes((HERE / f"index-version-{version}.json").read_bytes())
    games_folder(home).mkdir()
    (games_folder(home) / "a.json").write_bytes((HERE / "series-version-2.json").read_bytes())
    if version == index_module.INDEX_VERSION:
        monkeypatch.delattr(index_module, "read_match")
    assert games_in(home).games[0].listing.title == "Boxing Day"


@pytest.mark.parametrize("seed", [1, 2])
def test_a_kill_in_a_series_costs_only_the_move_in_progress(seed):
    assert series_moves_lost(seed) <= 1


@pytest.mark.parametrize("seed", [0, 3])
def test_playing_from_the_middle_leaves_the_old_game(seed):
    match = simulated(seed)
    before, branch = encode(to_document(match)), played_from(match, 12)
    assert branch.moves == match.moves[:12] and branch.setup.seed != match.setup.seed
    make_moves(branch, 1)
    assert encode(to_document(match)) == before


def test_playing_from_the_middle_shuffles_the_unturned_cards_anew():
    match = simulated(0)
    branches = [played_from(match, 5) for _ in range(4)]
    then = match.moments[5].state
    assert {(each.state.card, each.state.discard) for each in branches} == {
        (then.card, then.discard)
    }
    assert {tuple(sorted(each.state.deck)) for each in branches} == {tuple(sorted(then.deck))}
    assert len({each.state.deck for each in branches} | {then.deck}) >= 4


def test_the_declared_map_titles_are_the_shipped_maps():
    assert tuple(find_map(name).name for name in SHIPPED) == PLUNDER.map_titles


def test_a_game_played_from_the_middle_adds_nothing_to_the_record(home):
    match = read_match(shelve(home, simulated(0), "first", ["Ann", "bot:easy"]))
    branch = played_from(match, match.move_count)
    (games_folder(home) / "again.json").write_bytes(encode(to_document(branch)))
    assert branch.is_over and len(games_in(home).games) == 2 and record(home)["Ann"] == 1


def test_a_champion_who_left_the_last_game_to_a_bot_has_won_the_series(home):
    match = begin_series(setup_for(Game.PLUNDER, ["bot:easy"] * 2, 1), ["plunder"] * 3, {})
    won = Outcome("plunder", ("Ann", "bot:easy"), (500, 0), (0,))
    match.series = replace(match.series, outcomes=(won, won))
    play_out(match)
    shelve(home, match, "last")
    shelve(home, match, "earlier", ["Ann", "Bo"], series=None)
    assert record(home, "series_won") == {"Ann": 1, "Bo": 0}
