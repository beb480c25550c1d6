uniform vec3 colour; // sRGB
out vec4 result;

void main()
{
#if defined(SPECK)
    result = vec4(colour, 1.0);
#elif defined(PIN)
    // A bevelled square in a pale frame, which reads without colour.
    vec2 p = 2.0 * gl_PointCoord - 1.0;
    float shade = 1.0 - 0.15 * (p.x + p.y);
    result = vec4(max(abs(p.x), abs(p.y)) > 0.74 ? mix(colour, vec3(1.0), 0.75) : colour * shade, 1.0);
#elif defined(RING)
    vec2 p = 2.0 * gl_PointCoord - 1.0;
    float across = (length(p) - 0.78) / 0.2;
    float edge = 0.2 * (1.0 - abs(across)) / fwidth(p.x) + 0.5;
    if (edge < COVERAGE_CUTOFF)
        discard;
    result = vec4(colour * (1.0 - 0.3 * across * across - 0.1 * p.y), COVERAGE(min(edge, 1.0)));
#elif defined(WEIGHT)
    // It hangs from the knot, which is in the middle: a ring, and under that a block that widens downwards.
    vec2 p = 2.0 * gl_PointCoord - 1.0;
    float halfWidth = 0.26 + 0.26 * p.y;
    float block = min(min(p.y - 0.24, 0.96 - p.y), halfWidth - abs(p.x));
    float ring = 0.04 - abs(distance(p, vec2(0.0, 0.12)) - 0.13);
    float edge = max(block, ring) / fwidth(p.x) + 0.5;
    if (edge < COVERAGE_CUTOFF)
        discard;
    result = vec4(colour * (0.95 - 0.3 * p.x / halfWidth), COVERAGE(min(edge, 1.0)));
#else
    vec2 p = 2.0 * gl_PointCoord - 1.0;
    float height = 1.0 - dot(p, p);
    // Alpha becomes coverage, which smooths the outline wherever there are samples to spare.
    float edge = height / fwidth(height) + 0.5;
    if (edge < COVERAGE_CUTOFF)
        discard;
    float light = max(dot(vec3(p.x, -p.y, sqrt(max(height, 0.0))), keyLight), 0.0);
    float glint = light * light * light * light;
    result = vec4(colour * (0.55 + 0.45 * light) + 0.3 * glint * glint * glint, COVERAGE(min(edge, 1.0)));
#endif
}
