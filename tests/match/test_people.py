"""Who is family, and what their bests are worth."""

from pathlib import Path

from match.record import read_match
from match.saves.family import careers, family
from match.saves.importing import import_file
from match.saves.people import People, PeopleFile
from match.setup import Steadiness
from tests.match.evenings import games_in, make_moves, played, plunder, record, shelve, simulated


def offered(home):
    return [seat.name for seat in family(games_in(home), PeopleFile(home).value)]


def test_three_spellings_are_merged_renamed_parted_and_hidden(home):
    for name in ("Zoë", "Zoe", "Zoee"):
        shelve(home, simulated(3), name, [name, "bot:easy"])
    file = PeopleFile(home)
    file.keep(file.value.with_name("zoee", "Zoe").with_name("zoe", "Zoë"))
    assert (record(home), offered(home)) == ({"Zoë": 3}, ["Zoë"])
    file.keep(file.value.with_name("zoë", "Zoe B."))
    assert record(home) == {"Zoe B.": 3}
    file.keep(file.value.parted("zoee"))
    assert record(home) == {"Zoe B.": 2, "Zoee": 1}
    file.keep(file.value.with_hidden("zoee", True))
    assert (record(home), offered(home)) == ({"Zoe B.": 2}, ["Zoe B."])
    assert [each.name for each in careers(games_in(home), file.value, hidden=True)] == ["Zoee"]
    file.keep(file.value.with_hidden("zoee", False))
    assert offered(home) == ["Zoee", "Zoe B."]


def test_the_real_file_of_people_is_read(home):
    file = PeopleFile(home)
    import_file(home, Path(__file__).with_name("people-version-1.json"))
    assert PeopleFile(home).value == People({"zoe": "Zoë", "zoë": "Zoë"}, ("red",)) != file.value


def test_nameless_seats_and_a_friends_players_arent_offered_as_family(home, tmp_path):
    played(home, plunder(["Ann", " "]))
    import_file(home, played(tmp_path / "friend", plunder(["Ann", "Max"])))
    assert (offered(home), record(home)) == (["Ann"], {"Ann": 2, "Blue": 1, "Max": 1})


def test_a_best_has_the_steadiest_hand_that_played_and_none_is_set_with_undo(home):
    match = read_match(shelve(home, simulated(0), "a", ["Ann", "Bo"]))
    for hand in (Steadiness.STEADY, Steadiness.SHAKY):
        match.change_hand(0, hand)
    shelve(home, match, "a")
    hands = record(home, "best_hands")
    assert (hands["Ann"]["tallest_tower"], hands["Bo"]["tallest_tower"]) == ("steady", "normal")
    match.undo()
    shelve(home, make_moves(match), "a", identity=match.identity)
    assert record(home) == {"Ann": 1, "Bo": 1} and record(home, "bests") == {"Ann": {}, "Bo": {}}
