uniform mat4 modelView;
uniform mat4 projection;
uniform mat3 normalToView;
uniform float pointSize;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 firstUv;
layout(location = 3) in vec2 secondUv;
layout(location = 4) in vec4 vertexColour;

out vec3 viewPosition;
#ifdef NORMALS
out vec3 viewNormal;
#endif
#ifdef UV0
out vec2 uv0;
#endif
#ifdef UV1
out vec2 uv1;
#endif
#ifdef COLOURS
out vec4 tint;
#endif

void main()
{
    vec4 seen = modelView * vec4(position, 1.0);
    viewPosition = seen.xyz;
    gl_Position = projection * seen;
#ifdef POINTS
    gl_PointSize = pointSize;
    // Only its depth moves, to just in front of the surface that it lies on.
    vec4 nearer = projection * (seen + vec4(0.0, 0.0, 0.002 * abs(seen.z), 0.0));
    gl_Position.z = nearer.z / nearer.w * gl_Position.w;
#endif
#ifdef NORMALS
    viewNormal = normalToView * normal;
#endif
#ifdef UV0
    uv0 = firstUv;
#endif
#ifdef UV1
    uv1 = secondUv;
#endif
#ifdef COLOURS
    tint = vertexColour;
#endif
}
