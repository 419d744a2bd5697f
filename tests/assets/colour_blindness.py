"""Dichromatic sight, by the matrices of Machado, Oliveira and Fernandes (2009)."""

import numpy as np

MATRICES = {
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0178, 0.1095, 0.8727]]


def as_seen(pixels, sight):
    """From and to 8-bit RGB, for one colour or a whole picture."""
    linear = (np.asarray(pixels) / 255) ** 2.2 @ np.transpose(MATRICES[sight])
    return (linear.clip(0, 1) ** (1 / 2.2) * 255).round().astype(np.uint8)


def difference(first, second):
    """CIE76: about 2 can just be seen, and over 20 is plainly another colour."""
    x, y, z = np.cbrt(TO_XYZ @ (np.transpose([first, second]) / 255) ** 2.2)
    return float(np.linalg.norm(np.diff([116 * y, 500 * (x - y), 200 * (y - z)])))
