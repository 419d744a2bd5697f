from scenes.play.score_graph import spread_out


def test_level_players_markers_are_moved_apart_and_the_others_stay():
    assert spread_out([50, 10, 50, 200], 16, 300) == [50, 10, 66, 200]
    assert spread_out([95, 95, 95], 16, 100) == [68, 84, 100]
