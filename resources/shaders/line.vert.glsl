// Threads and walks. With RIBBON, ribbon.geom.glsl widens each segment.
uniform mat4 modelViewProjection;
uniform float valuePerVertex;
uniform float perValue;
layout(location = 0) in vec3 position;
layout(location = 2) in float value;

out Line {
    float value; // for a walk, u
} line;

void main()
{
    gl_Position = modelViewProjection * vec4(position, 1.0);
#ifdef VALUES
    line.value = value * perValue;
#else
    line.value = float(gl_VertexID) * valuePerVertex;
#endif
}
