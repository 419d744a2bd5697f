from scenes.engine.frame_pace import FramePace


def smoothness(frames):
    """Each frame is the pause before it and what it would cost if smooth, in seconds."""
    pace, now_s, drawn = FramePace(), 0.0, []
    for pause_s, cost_s in frames:
        now_s += pause_s
        drawn.append(pace.can_be_smooth(now_s))
        pace.note_frame(now_s, now_s + cost_s, smooth=drawn[-1])
        now_s += cost_s
    return drawn


def test_a_slow_machine_moves_roughly_and_comes_to_rest_smoothly():
    assert smoothness([(0, 0.08)] * 5 + [(0.2, 0.08)]) == [True] * 3 + [False] * 2 + [True]


def test_a_quick_machine_stays_smooth_through_a_hitch():
    assert all(smoothness([(0, 0.5), (0, 0.01), (0, 0.3), (0, 0.3), (0, 0.01)]))
