"""The GLSL 120 programs, each put together from its files and a few switches."""

from functools import cache

from panda3d.core import Shader

from match.files.shipped import ASSETS

SHADOW_PIXELS = 2048


def source(name: str) -> str:
    return (ASSETS / "shaders" / name).read_text("utf-8")


def _program(name: str, shared: str = "", **switches: float) -> Shader:
    defines = "".join(f"#define {switch} {value}\n" for switch, value in switches.items())
    start = f"#version 120\n{defines}{shared}"
    vertex, fragment = (start + source(f"{name}.{part}") for part in ("vert", "frag"))
    return Shader.make(Shader.SL_GLSL, vertex, fragment)


def lit_shader(shadow_taps: int, *, per_pixel: bool, toy: bool, textured: bool = True) -> Shader:
    """What is not a toy is wide and flat, and has a soft sheen in place of glints."""
    return _program(
        "toy",
        source("light.glsl"),
        SHADOW_TAPS=shadow_taps,
        SHADOW_TEXEL=1 / SHADOW_PIXELS,
        PER_PIXEL=int(per_pixel),
        TOY=int(toy),
        TEXTURED=int(textured),
    )


@cache
def unlit_shader(*, textured: bool) -> Shader:
    return _program("unlit", TEXTURED=int(textured))


def lens_shader() -> Shader:
    return _program("lens")
