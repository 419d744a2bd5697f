import pytest

from match.plunder.maps import SHIPPED
from rules.plunder.landmarks import landmark_for_id, landmark_named
from tests.match.reading import find_map


@pytest.mark.parametrize(
    ("name", "landmark"),
    [
        ("Wolf Kennels", "kennels"),
        ("Boar Pens", "pens"),
        ("Crab Pens", "crabs"),
        ("Snail Stables", "stables"),
        ("Newt Farm", "pond"),
        ("Ash Baths", "baths"),
        ("Moth Weavers", "loom"),
        ("Throne Stairs", "throne"),
    ],
)
def test_our_maps_show_what_their_names_promise(name, landmark):
    quarters = (quarter for city in map(find_map, SHIPPED) for quarter in city.quarters)
    assert {quarter.shown_landmark for quarter in quarters if quarter.name == name} == {landmark}


@pytest.mark.parametrize("name", SHIPPED)
def test_no_quarter_of_ours_leaves_its_landmark_to_chance(name):
    city = find_map(name)
    unnamed = [each.name for each in city.quarters if not landmark_named(each.name)]
    assert unnamed == ["Treasury"]


@pytest.mark.parametrize(
    ("name", "landmark"),
    [
        ("Wolf Den", "kennels"),
        ("Pig Farm", "pens"),
        ("Wolves", "kennels"),
        ("Corral de los Cangrejos", "crabs"),
        ("Hill Farm", "farm"),
        ("Crab Market", "market"),
        ("Wolf Lane", "houses"),
    ],
)
def test_a_beast_chooses_only_where_beasts_are_kept(name, landmark):
    assert landmark_named(name) == landmark


def test_an_id_gives_the_landmark_that_it_gave_before_there_were_more():
    assert [landmark_for_id(f"Q{n}") for n in range(1, 7)] == [
        "pit",
        "mill",
        "pond",
        "farm",
        "hall",
        "temple",
    ]


def test_the_lessons_kennels_hold_wolves_in_spanish_too():
    assert landmark_named("Cubil de Lobos") == "kennels"
