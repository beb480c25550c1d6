uniform mat4 modelViewProjection;
uniform float radius;     // pixels, at a distance of 1
uniform vec2 radiusRange; // pixels
uniform float liftPerPixel;
layout(location = 0) in vec3 position;

void main()
{
    gl_Position = modelViewProjection * vec4(position, 1.0);
    float pixels = clamp(radius / gl_Position.w, radiusRange.x, radiusRange.y);
    gl_PointSize = 2.0 * pixels;
    // Only its depth moves towards the viewer, so that threads and surfaces do not cut through it.
    gl_Position.z += liftPerPixel * pixels;
}
