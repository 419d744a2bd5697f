"""Ways to draw a node other than as a solid, lit toy. Each returns the node."""

from panda3d.core import BitMask32, ColorBlendAttrib, NodePath, TransparencyAttrib

from scenes.engine.shaders import unlit_shader

MAIN_VIEW = BitMask32.bit(0)
LAMP_VIEW = BitMask32.bit(1)
# The tag, and its values, of what is not drawn as a printed toy.
SURFACE, WIDE, PLAIN = "surface", "wide", "plain"


def no_shadow(node: NodePath) -> NodePath:
    """It casts none, which also saves a draw call."""
    node.hide(LAMP_VIEW)
    return node


def unlit(node: NodePath) -> NodePath:
    """Its own colours exactly, with no shadow on it or from it: for marks, arrows and glows."""
    node.set_shader(unlit_shader(textured=True))
    return no_shadow(node)


def backdrop(node: NodePath, depth: int) -> NodePath:
    """Drawn after the toys, the deepest last, so that no hidden pixel of it is ever shaded."""
    node.set_bin("backdrop", depth)
    return node


def wide(node: NodePath) -> NodePath:
    """For a large flat thing: it has a soft sheen, where a toy has glints."""
    node.set_tag(SURFACE, WIDE)
    return node


def plain(node: NodePath) -> NodePath:
    """For toys with no texture, which are quicker to draw if none is looked up."""
    node.set_tag(SURFACE, PLAIN)
    return node


def lacquered(node: NodePath, gloss: float) -> NodePath:
    """How much it shines, from 0 for paper to 1 for a toy."""
    node.set_shader_input("gloss", gloss)
    return node


def in_focus(node: NodePath) -> NodePath:
    """Never blurred, wherever the camera is focused: for what must be read."""
    # Colours blend as usual, but the picture's alpha is wiped, which tells the lens to keep off.
    node.set_attrib(
        ColorBlendAttrib.make(
            ColorBlendAttrib.M_add,
            ColorBlendAttrib.O_incoming_alpha,
            ColorBlendAttrib.O_one_minus_incoming_alpha,
            ColorBlendAttrib.M_add,
            ColorBlendAttrib.O_zero,
            ColorBlendAttrib.O_one_minus_incoming_alpha,
        )
    )
    return node


def see_through(node: NodePath) -> NodePath:
    """Obeys the alpha of its texture and vertices."""
    node.set_transparency(TransparencyAttrib.M_alpha)
    return node


def stain(node: NodePath, order: int = 0) -> NodePath:
    """Unlit and see-through, for lying flat on something. A higher order lies on top."""
    node.set_depth_write(False)
    node.set_depth_offset(1)
    node.set_bin("fixed", order)
    return see_through(unlit(node))


def decal(node: NodePath, order: int = 0) -> NodePath:
    """A stain that tells the player something, and so is always in focus."""
    return in_focus(stain(node, order))


def on_top(node: NodePath, order: int = 100) -> NodePath:
    """Unlit, and never hidden by what stands in front of it."""
    node.set_depth_test(False)
    return decal(node, order)


def fade(node: NodePath, opacity: float) -> NodePath:
    node.set_alpha_scale(opacity)
    if opacity < 1:
        return see_through(node)
    node.clear_transparency()
    return node
