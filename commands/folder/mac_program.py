"""Makes the frozen modules a part of the Mac executable, so that it can be signed.

Panda3D puts them after the end of a universal executable, where a signer drops them or refuses the
file. The program finds them by their place in the file, so they must not move.
"""

import struct

ARM64 = 0x0100000C
PAGE = 16384
HEADER_SIZE = 32
SYMBOL_TABLE, SEGMENT, SIGNATURE = 0x2, 0x19, 0x1D


def with_modules_inside(universal: bytes) -> bytes:
    """The arm64 half, unsigned, with its table of symbols' names stretched over the modules."""
    (count,) = struct.unpack_from(">4xI", universal)
    halves = [struct.unpack_from(">I4x2I", universal, 8 + 20 * n) for n in range(count)]
    modules_at = _whole_pages(max(start + size for _cpu, start, size in halves))
    start, size = next((start, size) for cpu, start, size in halves if cpu == ARM64)
    program = bytearray(universal[start : start + size].ljust(modules_at, b"\0"))
    program += universal[modules_at:]

    count, length = struct.unpack_from("<2I", program, 16)
    at = HEADER_SIZE
    for _ in range(count):
        kind, size = struct.unpack_from("<2I", program, at)
        if kind == SYMBOL_TABLE:
            (names_at,) = struct.unpack_from("<I", program, at + 16)
            struct.pack_into("<I", program, at + 20, len(program) - names_at)
        elif kind == SEGMENT and program.startswith(b"__LINKEDIT", at + 8):
            (start,) = struct.unpack_from("<Q", program, at + 40)
            rest = len(program) - start
            struct.pack_into("<3Q", program, at + 32, _whole_pages(rest), start, rest)
        elif kind == SIGNATURE:
            end = HEADER_SIZE + length
            program[at:end] = program[at + size : end] + bytes(size)
            struct.pack_into("<2I", program, 16, count - 1, length - size)
            continue
        at += size
    return bytes(program)


def _whole_pages(size: int) -> int:
    return -(-size // PAGE) * PAGE
