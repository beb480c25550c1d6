uniform vec3 colour;  // sRGB
uniform vec3 toCells; // cells = place x z + xy
in vec2 place;
out vec4 result;

void main()
{
    vec2 cells = place * toCells.z + toCells.xy;
    vec2 perPixel = fwidth(cells);
    vec2 onLine = max(1.0 - abs(fract(cells + 0.5) - 0.5) / perPixel, 0.0) * max(1.0 - 2.0 * perPixel, 0.0);
    float fade = 1.0 - smoothstep(0.3, 1.0, dot(place, place));
    result = vec4(colour, 1.0) * fade * (0.10 + 0.22 * max(onLine.x, onLine.y));
}
