from scenes.play.kit import Span
from scenes.viewer.timeline import Timeline


def timeline():
    return Timeline(10, [0, 2, 5], [Span(3, 4), Span(8, 9)])


def test_steps_go_from_move_to_move_and_stop_at_the_ends():
    line, stops = timeline(), []
    for direction in (1, 1, 1, 1, -1, -1, -1, -1):
        line.step(direction)
        stops.append(line.time_s)
    assert stops == [2, 5, 10, 10, 5, 2, 0, 0]


def test_collapses_come_round_again():
    line, starts = timeline(), []
    for _ in range(3):
        line.next_collapse()
        starts.append(line.collapse.start_s)
    assert starts == [3, 8, 3]
    line.seek(7)
    assert line.collapse is None and line.nearest_collapse() == Span(8, 9)


def test_it_stops_at_the_end_and_plays_again_from_the_start():
    line = timeline()
    line.speed = 4
    line.advance(3)
    assert (line.time_s, line.playing) == (10, False)
    line.toggle()
    assert (line.time_s, line.playing) == (0, True)
