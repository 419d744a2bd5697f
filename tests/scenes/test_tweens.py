from panda3d.core import NodePath, Vec3

from scenes.engine.tweens import Tweens, along_arc


def test_a_move_hops_and_ends_exactly():
    tweens, node = Tweens(), NodePath("piece")
    tweens.add(1, lambda share: node.set_pos(along_arc(Vec3(), Vec3(10, 0, 0), share, 7)))
    tweens.update(0.5)
    assert node.get_pos() == Vec3(5, 0, 7)
    tweens.update(0.6)
    assert node.get_pos() == Vec3(10, 0, 0) and not tweens.busy


def test_skipping_ends_everything_in_order_but_not_what_that_starts():
    tweens, ended = Tweens(), []
    tweens.add(1, delay_s=5, done=lambda: ended.append("late"))
    tweens.add(2, ended.append, done=lambda: tweens.add(1, done=lambda: ended.append("next")))
    tweens.skip()
    assert ended == [1.0, "late"] and tweens.busy
