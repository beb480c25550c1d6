"""Blender's side of the drape benchmark: blender -b --factory-startup -P drape.py -- SPHERE.stl SECONDS

Prints the wall time spent after each simulated second. It keeps Blender's own 24 frames a second and its
cotton preset; only the distances are set, since the defaults are wider than this mesh.
"""
import sys
import time

import bpy

sphere, seconds = sys.argv[-2], int(sys.argv[-1])
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_mesh.stl(filepath=sphere, axis_up="Y", axis_forward="-Z")
ball = bpy.context.object
ball.modifiers.new("collision", "COLLISION")
ball.collision.thickness_outer = 0.002

bpy.ops.mesh.primitive_grid_add(x_subdivisions=99, y_subdivisions=99, size=1, location=(0, 0, 0.3))
cloth = bpy.context.object.modifiers.new("cloth", "CLOTH")
cloth.collision_settings.distance_min = 0.002
cloth.collision_settings.use_self_collision = True
cloth.collision_settings.self_distance_min = 0.002

start = time.perf_counter()
for frame in range(1, 24 * seconds + 2):
    bpy.context.scene.frame_set(frame)
    if frame > 1 and frame % 24 == 1:
        print("elapsed", time.perf_counter() - start)
