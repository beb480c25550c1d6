#!/usr/bin/env python3
"""Writes examples/trefoil.glb: a knot of three-strand rope, 0.6 m across, with its texture."""
import json
import math
import pathlib
import struct

from pngfile import png

ALONG, AROUND, TWISTS, RADIUS, SIDE = 150, 16, 7, 0.047, 128


def centre(t):
    return [0.085 * x for x in (math.sin(t) + 2 * math.sin(2 * t), math.cos(t) - 2 * math.cos(2 * t), -1.3 * math.sin(3 * t))]


def cross(a, b):
    return [a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3)]


def unit(v):
    return [x / math.hypot(*v) for x in v]


def rope_colour(x, y):
    strands = [(232, 178, 74), (38, 150, 160), (240, 232, 214)]
    strand, across = divmod(3 * ((x + y) % SIDE) / SIDE, 1)
    fibres = 0.94 + 0.06 * math.sin(2 * math.pi * 12 * (x - 2 * y) / SIDE)
    shade = (0.35 + 0.65 * math.sin(math.pi * across) ** 0.5) * fibres
    return [c * shade for c in strands[int(strand)]]


positions, normals, uvs, indices = [], [], [], []
for i in range(ALONG + 1):
    t = 2 * math.pi * i / ALONG
    tangent = unit([b - a for a, b in zip(centre(t - 1e-4), centre(t + 1e-4))])
    side = unit(cross(tangent, [0, 0, 1]))
    up = cross(tangent, side)
    for j in range(AROUND + 1):
        angle = 2 * math.pi * j / AROUND
        normal = [math.cos(angle) * s + math.sin(angle) * u for s, u in zip(side, up)]
        positions += [c + RADIUS * n for c, n in zip(centre(t), normal)]
        normals += normal
        uvs += [TWISTS * i / ALONG, j / AROUND]
        if i < ALONG and j < AROUND:
            a, b = i * (AROUND + 1) + j, (i + 1) * (AROUND + 1) + j
            indices += [a, a + 1, b, b, a + 1, b + 1]

parts = [struct.pack(f"<{len(v)}{kind}", *v) for v, kind in ((positions, "f"), (normals, "f"), (uvs, "f"), (indices, "H"))]
binary, views = b"", []
for part in parts + [png(SIDE, rope_colour)]:
    views.append({"buffer": 0, "byteOffset": len(binary), "byteLength": len(part)})
    binary += part + bytes(-len(part) % 4)

count = len(positions) // 3
extent = {name: [pick(positions[axis::3]) for axis in range(3)] for name, pick in (("min", min), ("max", max))}
text = json.dumps({
    "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2}, "indices": 3, "material": 0}]}],
    "materials": [{"name": "Rope", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicFactor": 0, "roughnessFactor": 0.6}}],
    "textures": [{"source": 0}], "images": [{"bufferView": 4, "mimeType": "image/png"}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": count, "type": "VEC3", **extent},
                  {"bufferView": 1, "componentType": 5126, "count": count, "type": "VEC3"},
                  {"bufferView": 2, "componentType": 5126, "count": count, "type": "VEC2"},
                  {"bufferView": 3, "componentType": 5123, "count": len(indices), "type": "SCALAR"}],
    "bufferViews": views, "buffers": [{"byteLength": len(binary)}]}).encode()
text += b" " * (-len(text) % 4)
body = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(binary), b"BIN\0") + binary
(pathlib.Path(__file__).parent / "examples/trefoil.glb").write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body)
