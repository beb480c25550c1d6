uniform mat4 modelView;
uniform mat4 projection;
uniform float radius;        // pixels, at a distance of 1
uniform vec2 radiusRange;    // pixels
uniform float pixelsPerUnit; // of view space, at a distance of 1
layout(location = 0) in vec3 position;

void main()
{
    vec4 seen = modelView * vec4(position, 1.0);
    float pixels = clamp(radius / -seen.z, radiusRange.x, radiusRange.y);
    gl_PointSize = 2.0 * pixels;
    gl_Position = projection * seen;
    // Only its depth moves towards the viewer, so that threads and surfaces do not cut through it.
    vec4 front = projection * vec4(seen.xyz * (1.0 - 2.0 * pixels / pixelsPerUnit), 1.0);
    gl_Position.z = front.z / front.w * gl_Position.w;
}
