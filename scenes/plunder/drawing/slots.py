"""Nodes that are made again only when what they show has changed."""

from collections.abc import Callable, Hashable

from panda3d.core import NodePath


class Slots:
    def __init__(self, parent: NodePath) -> None:
        self._parent = parent
        self._filled: dict[Hashable, tuple[object, NodePath | None]] = {}

    def fill(self, slot: Hashable, content: object, make: Callable[[], NodePath]) -> None:
        """`content` stands for what the node shows. If it is 0, empty or None, nothing does."""
        before, node = self._filled.get(slot, (None, None))
        if content == before:
            return
        if node is not None:
            node.remove_node()
        node = make() if content else None
        if node is not None:
            node.reparent_to(self._parent)
        self._filled[slot] = content, node
