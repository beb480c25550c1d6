uniform vec3 firstColour;
uniform vec3 secondColour;
uniform float appear;
uniform float haloStrength;
uniform float lineShare; // of the halo's width
uniform float covering; // 0 adds light, for dark backgrounds; 1 paints over, for light ones
in Line {
    float value;
} line;
#ifdef RIBBON
noperspective in vec3 offset;
#else
const vec3 offset = vec3(0.0);
#endif
out vec4 result;

void main()
{
    float u = line.value;
    float past = max(max(offset.y, offset.z), 0.0);
    float away = offset.x * offset.x + past * past;
    if (u > appear || (past > 0.0 && away > 1.0))
        discard;
    float glow = 1.0 + 4.0 * exp(-10000.0 * (u - appear) * (u - appear));
    vec3 colour = mix(firstColour, secondColour, u);
#ifdef HALO
    // It lies beside the line, so that the line keeps its colour and short segments do not pile up.
    if (past > 0.0 || abs(offset.x) < lineShare)
        discard;
    float fade = max(1.0 - abs(offset.x), 0.0);
    result = vec4(encodeSrgb(colour), covering) * min(haloStrength * glow * fade * fade, 1.0);
#else
    // Light that a channel cannot hold spills into the others, as it does on film.
    vec3 light = colour * glow;
    float spill = max(max(light.r, max(light.g, light.b)) - 1.0, 0.0);
    result = vec4(encodeSrgb(light + mix(0.15, 0.03, covering) * spill), 1.0);
#endif
}
