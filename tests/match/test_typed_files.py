"""Maps, lab files, saves and settings, as people type them."""

import json
import re
import shutil
from pathlib import Path

import pytest

from assets import language
from match.implosion.lab import read_trials
from match.plunder import maps
from match.plunder.maps import city_document, own_map_paths
from match.record import read_match
from match.saves.folder import saved_games
from match.settings import SettingsFile
from match.toybox.saved import read_table
from rules.errors import BadFileError
from tests.match.reading import find_map

HERE = Path(__file__).parent
TYPED = HERE / "plunder/typed"
HEARD = []


def told(value, warnings):
    HEARD.extend(map(str, warnings))
    return value


def load_map(path):
    return told(*maps.read_map(path))


def load_match(path):
    match = read_match(path)
    return told(match, match.warnings)


MAP = (TYPED / "clean.json").read_text("utf-8")
CLEAN = city_document(load_map(TYPED / "clean.json"))
LAB = """{"format": "toppletop-lab", "version": 1, "trials": [{"base": "table", "awake": true,
"stack": [{"piece": "cube", "x": -0.5}, {"piece": "card"}], "flick": {"speed": 2}}]}"""


def settings_in(path):
    file = SettingsFile(path.parent)
    assert file.warnings == []
    return file.settings


def pretty(name):
    return json.dumps(json.loads((HERE / name).read_bytes()), indent=1, ensure_ascii=False)


FILES = {
    "map": (MAP, lambda path: city_document(load_map(path))),
    "lab": (LAB, lambda path: told(*read_trials(path))),
    "settings": (pretty("settings-v1.json"), settings_in),
    "plunder": (pretty("plunder/game-version-1.json"), lambda path: load_match(path).summary()),
    "implosion": (pretty("implosion/game-version-2.json"), lambda p: load_match(p).summary()),
}
WORDS = r'"(toppletop-\w+|cube|card|table|low|green|steady|plunder|implosion|place|flick|es)"(?!:)'
HABITS = {
    "curly quotes": lambda text: re.sub(r'"([^"]*)"', r"“\1”", text),
    "German quotes": lambda text: re.sub(r'"([^"]*)"', r"„\1“", text),
    "one end curly": lambda text: re.sub(r'"([^"]*)"', r'"\1”', text),
    "single quotes": lambda text: re.sub(r'"([^"]*)"', r"'\1'", text),
    "bare keys": lambda text: re.sub(r'"(\w+)":', r"\1:", text),
    "no-break spaces": lambda text: text.replace('": ', '":\xa0').replace("\n ", "\n\u202f"),
    "a dash for a minus": lambda text: text.replace(" -", " –"),
    "short numbers": lambda text: re.sub(r"(?<=[ -])0\.", ".", text),
    "comments": lambda text: "/* it's\n“ours” */" + text.replace("\n", ' // a "b\n') + "# end",
    "pasted from a chat": lambda text: f"```json\n{text}\n```\n",
    "old Mac line ends": lambda text: text.replace("\n", " // note\r"),
    "trailing commas": lambda text: re.sub(r'(?<=["\d\]}])(?=\s*[\]}])', ",", text),
    "capital keys": lambda text: re.sub(r'"\w+":', lambda key: key[0].title(), text),
    "spaces in keys": lambda text: re.sub(r'"(\w+)":', r'" \1 ":', text),
    "capital words": lambda text: re.sub(WORDS, lambda word: f'"{word[1].upper()} "', text),
    "Python's True": lambda text: text.replace(" true", " True").replace(" false", " FALSE"),
}


@pytest.fixture
def heard():
    """What the files have been warned of."""
    HEARD.clear()
    return HEARD


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def read_map(path, text, encoding="utf-8"):
    path.write_text(text, encoding)
    return city_document(load_map(path))


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.parametrize("habit", HABITS)
def test_a_file_reads_like_a_clean_one(path, heard, kind, habit):
    text, read = FILES[kind]
    path.write_bytes(text.encode())
    clean = read(path)
    path.write_bytes(HABITS[habit](text).encode())
    assert (read(path), heard) == (clean, [])


@pytest.mark.parametrize("kind", FILES)
def test_the_suffix_that_notepad_adds_is_looked_for(path, kind):
    text, read = FILES[kind]
    path.write_bytes(text.encode())
    clean = read(path)
    path.rename(f"{path}.txt")
    assert read(path) == clean


def test_a_save_with_that_suffix_is_listed(home):
    (home / "games").mkdir(parents=True)
    shutil.copy(HERE / "plunder/game-version-1.json", home / "games/ours.json.txt")
    assert [path.name for path in saved_games(home)] == ["ours.json.txt"]


@pytest.mark.parametrize("name", ["capital-key.json", "curly-quote.json", "hamlet.json.txt"])
def test_a_map_from_notepad_or_textedit_is_the_clean_one(heard, name):
    assert (city_document(load_map(TYPED / name)), heard) == (CLEAN, [])


@pytest.mark.parametrize(
    ("name", "market"),
    [("no-name.json", "market"), ("numeric-ids.json", "Market"), ("windows-1252.json", "Café")],
)
def test_a_map_with_other_names_has_the_same_streets(heard, name, market):
    city, clean = load_map(TYPED / name), load_map(TYPED / "clean.json")
    assert (city.roads, city.alleys, city.start, city.treasury) == (clean.roads, clean.alleys, 0, 3)
    assert city.quarters[1].name == market
    assert len(heard) == ("1252" in name)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("decimal-comma.json", "line 5, column .*: 1,5 has a decimal comma: write 1.5"),
        ("rich-text.json", "rich text.*plain text"),
    ],
)
def test_the_cause_of_the_rest_is_named(name, cause):
    with pytest.raises(BadFileError, match=cause):
        load_map(TYPED / name)


@pytest.mark.parametrize("name", ["a // b, ] – “c”, d", "It’s #1 /* really */\xa0", "True: +1."])
def test_tidying_leaves_the_players_text_alone(path, name):
    assert read_map(path, "// ours\n" + MAP.replace("Hamlet", name))["name"] == name


def test_a_missing_comma_never_joins_two_texts(path):
    with pytest.raises(BadFileError, match="line 9"):
        read_map(path, MAP.replace('"market", "pond"', "“market” “pond”"))


def test_another_alphabets_code_page_is_never_misread_in_silence(path, heard):
    read_map(path, MAP.replace("Market", "Рынок"), "cp1251")
    assert heard == [f"{path}: read as Windows-1252: if a letter is wrong, save as UTF-8"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize(
    "name",
    [
        *(
            "é" * 20,
            "§¶•ªº" * 4,
            "aЖb小😀" * 4,
            "coding: cp1252 é",
            "Ã©",
            "<meta charset=cp1252> é",
        ),
        *(
            "哥哥",
            "Töölö",
            "Ñoño",
            "Tower №2",
            "\x7f" * 40,
            "+AGE- ~{ab~}",
            "<meta charset=latin1>",
        ),
    ],
)
def test_an_odd_name_doesnt_change_how_a_file_is_decoded(path, heard, encoding, name):
    assert (read_map(path, MAP.replace("Hamlet", name), encoding)["name"], heard) == (name, [])


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_wide_text_with_no_byte_order_mark_is_read(path, heard, encoding):
    assert (read_map(path, MAP.replace("Hamlet", "Zoë 小明"), encoding)["name"], heard) == (
        "Zoë 小明",
        [],
    )


def test_a_missing_single_quote_is_named_and_never_joins_two_players(path):
    game = json.loads(FILES["plunder"][0]) | {"players": "NAMES", "seats": None, "moves": []}
    for names in ("['Ann, 'Bo', 'Cy']", "['Ann, 'Bo']"):
        path.write_text(json.dumps(game).replace('"NAMES"', names))
        with pytest.raises(BadFileError, match="a closing quote seems to be missing after 'Ann'"):
            load_match(path)


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ('"cube"', r"\]: 'cub' is unknown: use cube, card, imp, screen, brick, .*, popper-arm$"),
        ('"place"', r"hand.act: 'cub' is unknown: use place, flick, commit, knock, lift$"),
    ],
)
def test_a_wrong_word_anywhere_is_answered_with_the_right_ones(path, word, cause):
    path.write_text(FILES["implosion"][0].replace(word, '"cub"'))
    with pytest.raises(BadFileError, match=cause):
        load_match(path)


@pytest.mark.parametrize(
    "note",
    [
        {"Options": {"two_flicks": True}},
        {"Options": "none"},
        {"Title": ["a", "list"]},
        {"Handovers": [{"seat": 7, "moves": 0, "was": ""}]},
        {"identity": "mine"},
        {"strain": "a lot"},
    ],
    ids=str,
)
def test_a_save_that_opened_while_a_key_was_ignored_still_opens(path, heard, note):
    old = HERE / "implosion/game-version-1.json"
    path.write_text(json.dumps(json.loads(old.read_bytes()) | note))
    assert load_match(path).summary() == load_match(old).summary()
    assert len(heard) == 1 and next(iter(note)).lower() in heard[0].lower()


def test_a_fault_in_a_file_whose_keys_are_all_capitals_is_not_taken_for_a_note(path):
    path.write_text(HABITS["capital keys"](LAB).replace("card", "cart"))
    with pytest.raises(BadFileError, match="'cart' is unknown"):
        read_trials(path)


def test_ids_may_differ_in_case_and_spaces_but_an_exact_one_wins(path):
    loose = MAP.replace('["gate", "pond"]', '["Gate ", " POND"]').replace('"T", "n', '" T", "n')
    assert read_map(path, loose) == CLEAN
    twins = MAP.replace('"market"', '"Pond"')
    assert read_map(path, twins)["yellow"] == [["gate", "pond"]]
    with pytest.raises(BadFileError, match="there is no quarter 'POND'"):
        read_map(path, twins.replace('["gate", "pond"]', '["gate", "POND"]'))


@pytest.mark.parametrize("key", ["yelow", "Yellows", "yellwo"])
def test_a_near_miss_gets_a_warning(path, heard, key):
    assert read_map(path, MAP.replace("yellow", key))["yellow"] == []
    assert heard == [f"{path}: the key '{key}' is ignored: did you mean 'yellow'?"]


def test_a_near_miss_deep_in_a_lab_file_is_placed(path, heard):
    path.write_text(LAB.replace("flick", "flik"))
    told(*read_trials(path))
    assert heard == [f"{path}: trials[0]: the key 'flik' is ignored: did you mean 'flick'?"]


def test_an_exact_key_wins(path, heard):
    assert read_map(path, MAP.replace('"blue"', '"Yellow": [["gate", "T"]], "blue"')) == CLEAN
    assert "'Yellow' is ignored" in heard[0]


@pytest.mark.parametrize("note", ['"my favourite"', '[["gate", "nowhere"]]'])
def test_a_map_that_opened_while_a_key_was_ignored_still_opens(path, heard, note):
    text = MAP.replace('"yellow": [["gate", "pond"]]', f'"Yellow": {note}')
    assert read_map(path, text) == CLEAN | {"yellow": []}
    assert "'Yellow' is ignored, because of this: yellow" in heard[0]


def test_the_maps_folder_lists_what_editors_save(home):
    (home / "maps").mkdir(parents=True)
    for source, name in [
        ("clean", "hamlet.json.txt"),
        ("rich-text", "town.rtf"),
        ("clean", "._a.json"),
    ]:
        shutil.copy(TYPED / f"{source}.json", home / "maps" / name)
    assert [path.name for path in own_map_paths()] == ["hamlet.json.txt", "town.rtf"]
    assert [find_map(name).name for name in ("hamlet", "Hamlet.json")] == ["Hamlet"] * 2


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"seat": 5}, "jugada 1: le toca al asiento"),
        ({"seat": "x"}, "moves[0].seat: se esperaba un número entero, y hay texto"),
        ({"fell": [["cube", 0, 19]]}, "jugada 1: cubo 19 del asiento 0: no está en la mesa"),
    ],
)
def test_a_damaged_save_is_explained_in_spanish(path, change, message):
    document = json.loads(FILES["implosion"][0])
    document["moves"][0] |= change
    path.write_text(json.dumps(document))
    with pytest.raises(BadFileError) as caught:
        load_match(path)
    language.use_language("es")
    try:
        assert message in language.explain(caught.value)
    finally:
        language.use_language("en")


def test_a_word_that_begins_an_archive_is_only_a_word_wherever_it_falls(path, heard):
    for spaces in range(300):
        name = " " * spaces + "Te va a gustar mucho, Begoña"
        assert read_map(path, MAP.replace("Hamlet", name))["name"] == name
    assert not heard


def test_files_that_version_1_2_wrote_and_then_misread_open_whole(heard):
    assert [s.name for s in load_match(HERE / "plunder/brothers.game.json").setup.seats[1:]] == [
        "弟弟",
        "哥哥",
    ]
    assert told(*read_table(HERE / "toybox/marked.table.json")).name == "ÑÑÑÑ" and not heard
