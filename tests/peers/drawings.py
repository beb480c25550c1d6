"""drawings.py write FOLDER: draws every kind of entity with ezdxf, and prints what ezdxf measures in each file.
drawings.py read FILE: prints the layers and the total length that ezdxf finds in a drawing."""

import json
import math
import sys

import ezdxf
from ezdxf import disassemble
from ezdxf.math import BoundingBox, Vec3, fit_points_to_cad_cv

CLOSE = 1e-6
SLANT = {"extrusion": (0.3, -0.5, 0.8)}
WAVE = [(0, 0, 0), (1, 2, 0.5), (3, -1, 1), (4, 1, 0), (6, 0, 2), (7, 3, 1)]


def grid(space):
    mesh = space.add_polymesh((3, 4))
    for row in range(3):
        for column in range(4):
            mesh.set_mesh_vertex((row, column), (column, 2 * row, 0.1 * row * column))


def listed_faces(space):
    space.add_polyface().append_faces([[(0, 0, 0), (1, 0, 0), (1, 1, 1), (0, 1, 0)], [(1, 0, 0), (3, 0, 0), (1, 1, 1)]])


def mesh(space):
    with space.add_mesh().edit_data() as data:
        data.vertices = [(0, 0, 0), (1, 0, 0), (1, 1, 1), (0, 1, 0), (3, 0, 0)]
        data.faces = [(0, 1, 2, 3), (1, 4, 2)]


def blocks(space):
    inner = space.doc.blocks.new("Inner", base_point=(1, 1, 0))
    inner.add_arc((1, 1), 0.5, 10, 200)
    inner.add_line((2, 1, 0), (2, 2, 1))
    outer = space.doc.blocks.new("Outer")
    outer.add_blockref("INNER", (3, 0, 1), {"rotation": 90, "xscale": 2, "yscale": 2, "zscale": 2})
    space.add_blockref("Outer", (0, 9, 0), {"xscale": -1.5, "yscale": 0.5, "zscale": 3, "rotation": 20, **SLANT})
    space.add_blockref("Inner", (20, 0, 0), {"rotation": 30}).grid((2, 3), (4, 5))


KINDS = {
    "line": lambda s: s.add_line((1, 2, 3), (4, 6, 5), SLANT),
    "arc": lambda s: s.add_arc((1, 2, 3), 2, 300, 45, SLANT),
    "mirrored-arc": lambda s: s.add_arc((1, 2, 3), 40, 10, 100, {"extrusion": (0, 0, -1)}),
    "circle": lambda s: s.add_circle((1, 2, 3), 0.7, SLANT),
    "ellipse": lambda s: s.add_ellipse((1, 2, 3), (3, 1, 0), 0.3),
    "ellipse-part": lambda s: s.add_ellipse((1, 2, 3), (3, 1, 0), 0.5, 5, 2, {"extrusion": (0, 0, -1)}),
    "bulges": lambda s: s.add_lwpolyline(
        [(0, 0, 0.4), (3, 0, 0), (3, 2, 1.7), (0, 2, -0.2)], "xyb", close=True, dxfattribs={"elevation": 2, **SLANT}),
    "old-bulges": lambda s: s.add_polyline2d(
        [(0, 0, -0.4), (3, 0, 0), (3, 2, 0)], "xyb", dxfattribs={"elevation": (0, 0, 3), **SLANT}),
    "polyline": lambda s: s.add_polyline3d(WAVE, close=True),
    "spline": lambda s: s.add_open_spline(WAVE, 3),
    "quintic": lambda s: s.add_open_spline(WAVE, 5),
    "rational": lambda s: s.add_rational_spline(WAVE, [1, 3, 0.5, 1, 2, 1], 2),
    "fitted": lambda s: s.add_spline(WAVE, dxfattribs={"start_tangent": (0, 1, 0), "end_tangent": (1, 0, 0)}),
    "face": lambda s: s.add_3dface([(0, 0, 0), (2, 0, 1), (2, 2, 0), (0, 2, 1)]),
    "solid": lambda s: s.add_solid([(0, 0, 1), (2, 0, 1), (0, 2, 1), (3, 3, 1)], SLANT),
    "grid": grid,
    "listed-faces": listed_faces,
    "mesh": mesh,
    "blocks": blocks,
}


def paths_of(entity):
    kind = entity.dxftype()
    if kind == "INSERT":  # point by point, since an entity cannot be sheared
        copies = entity.multi_insert() if entity.mcount > 1 else [entity]
        inside = [path for part in entity.block() for path in paths_of(part)]
        return [list(copy.matrix44().transform_vertices(path)) for copy in copies for path in inside]
    if kind in ("ARC", "CIRCLE", "ELLIPSE"):
        return [list(entity.flattening(CLOSE))]
    if kind == "SPLINE" and len(entity.fit_points) > 0:
        tangents = [entity.dxf.start_tangent, entity.dxf.end_tangent]
        return [list(fit_points_to_cad_cv(entity.fit_points, tangents).flattening(CLOSE))]
    if kind == "SPLINE":
        return [list(entity.flattening(CLOSE))]
    if kind == "LINE":
        return [[entity.dxf.start, entity.dxf.end]]
    if kind == "LWPOLYLINE" or (kind == "POLYLINE" and (entity.is_2d_polyline or entity.is_3d_polyline)):
        return [path for part in entity.virtual_entities() for path in paths_of(part)]
    if kind in ("3DFACE", "SOLID"):
        return [list(entity.wcs_vertices(close=True))]
    return [list(face) + [face[0]] for face in disassemble.make_primitive(entity).mesh.faces_as_vertices()]


def measure(document):
    edges = {}
    for entity in document.modelspace():
        for path in paths_of(entity):
            for ends in zip(path, path[1:]):  # faces share their edges
                edges[frozenset(Vec3(end).round(9) for end in ends)] = Vec3(ends[0]).distance(ends[1])
    box = BoundingBox(end for edge in edges for end in edge)
    return {"length": math.fsum(edges.values()), "min": box.extmin.xyz, "max": box.extmax.xyz}


def write(folder):
    measures = {}
    for name, draw in KINDS.items():
        for version, form in (("R2018", "asc"), ("R2000", "bin")):
            document = ezdxf.new(version, units=6)
            draw(document.modelspace())
            path = f"{folder}/{name}-{form}.dxf"
            document.saveas(path, fmt=form)
            measures[path] = measure(document)
    return measures


def read(path):
    document = ezdxf.readfile(path)
    names = {ezdxf.decode_dxf_unicode(entity.dxf.layer) for entity in document.modelspace()}
    return {"layers": sorted(names), "errors": len(document.audit().errors), **measure(document)}


print(json.dumps({"write": write, "read": read}[sys.argv[1]](sys.argv[2])))
