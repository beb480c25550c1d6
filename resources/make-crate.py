#!/usr/bin/env python3
"""Writes examples/crate: a crate with three diffuse layers and a specular map, in a frame of plain steel.

It is a DirectX file, the simplest format in which a material can list several textures. That format tells a
specular map by "spec" in its name.
"""
import itertools
import math
import pathlib

from pngfile import png

SIDE, PLANKS = 256, 4


def wood(x, y):
    plank, across = divmod(PLANKS * y / SIDE, 1)
    grain = math.sin(30 * across + 2.5 * math.sin(x / 37 + 2 * plank) + 5 * plank)
    shade = (0.9 + 0.05 * grain + 0.05 * math.sin(2.4 * plank)) * (0.35 if across < 0.04 else 1)
    return [c * shade for c in (235, 184, 122)]


def is_painted(x, y):
    """An arrow that points up, in a ring."""
    u, v = 2 * x / SIDE - 1, 1 - 2 * y / SIDE
    return 0.56 < math.hypot(u, v) < 0.64 or (abs(u) < 0.1 and -0.4 < v <= 0.05) or 0.05 < v < 0.44 - 1.25 * abs(u)


def stencil(x, y):
    return (30, 110, 255) if is_painted(x, y) else (255, 255, 255)


def dirt(x, y):
    from_edge = min(x, y, SIDE - 1 - x, (SIDE - 1 - y) / 2) / SIDE
    return [255 * (1 - 0.5 * math.exp(-9 * from_edge))] * 3


def gloss(x, y):
    return [230 if is_painted(x, y) else 25] * 3


def mesh(name, boxes, material):
    points = []
    for (centre, half), axis, sign in itertools.product(boxes, range(3), (1, -1)):
        out = [sign * (i == axis) for i in range(3)]
        up = [0, 0, sign] if axis == 1 else [0, 1, 0]
        right = [out[i - 2] * up[i - 1] - out[i - 1] * up[i - 2] for i in range(3)]
        for across, along in (-1, 1), (1, 1), (1, -1), (-1, -1):
            points.append([centre[i] + half[i] * (out[i] + across * right[i] + along * up[i]) for i in range(3)])
    faces = len(points) // 4

    def listed(rows):
        return f"{len(rows)};\n" + ",\n".join(rows) + ";\n"

    return (f"Mesh {name} {{\n" + listed(["".join(f"{c:.3f};" for c in p) for p in points])
            + listed([f"4;{4 * f},{4 * f + 1},{4 * f + 2},{4 * f + 3};" for f in range(faces)])
            + "MeshTextureCoords {\n" + listed(["0;0;", "1;0;", "1;1;", "0;1;"] * faces) + "}\n"
            + f"MeshMaterialList {{\n1;\n1;\n0;;\nMaterial {name} {{\n{material}}}\n}}\n}}\n")


folder = pathlib.Path(__file__).parent / "examples/crate"
folder.mkdir(exist_ok=True)
textures = {"wood.png": wood, "stencil.png": stencil, "dirt.png": dirt, "specular.png": gloss}
for file, colour_at in textures.items():
    (folder / file).write_bytes(png(SIDE, colour_at))

edges = [([0 if i == axis else signs[(i - axis) % 3 - 1] * 0.29 for i in range(3)],
          [0.31 - 0.001 * axis if i == axis else 0.02 + 0.001 * axis for i in range(3)])
         for axis in range(3) for signs in itertools.product((1, -1), repeat=2)]
layers = "".join(f'TextureFilename {{ "{file}"; }}\n' for file in textures)
(folder / "crate.x").write_text(
    "xof 0303txt 0032\n" + mesh("Planks", [([0, 0, 0], [0.3] * 3)], "1;1;1;1;;\n12;\n1;1;1;;\n0;0;0;;\n" + layers)
    + mesh("Steel", edges, "0.2;0.22;0.26;1;;\n60;\n0.6;0.6;0.6;;\n0;0;0;;\n"))
