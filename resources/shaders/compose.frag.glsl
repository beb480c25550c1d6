// Makes one output from the eyes' pictures. COMPOSITION counts as Composition does in StereoOutput.h.

uniform sampler2D first;
uniform sampler2D second;
uniform ivec2 screenOrigin; // of the output's bottom left pixel, on the physical screen, whose rows count down
uniform ivec2 counted;      // whether columns alternate, and whether rows do
uniform vec4 tips;          // of the pointer in the first and the second picture, from the top left
uniform float pixelRatio;

in vec2 place;
out vec4 result;

vec4 seen(sampler2D picture, vec2 tip)
{
    vec4 colour = texture(picture, place);
#ifdef ARROW
    vec2 p = (vec2(place.x, 1.0 - place.y) * vec2(textureSize(picture, 0)) - tip) / pixelRatio;
    float outside = max(max(-p.x, 0.7071 * (p.x - p.y)), 0.91 * (p.y + 0.45 * p.x - 17.0));
    colour = mix(vec4(vec3(clamp(0.5 - outside, 0.0, 1.0)), 1.0), colour, clamp(outside - 1.0, 0.0, 1.0));
#endif
    return colour;
}

void main()
{
    vec4 a = seen(first, tips.xy);
#if COMPOSITION == 0
    result = a;
#else
    vec4 b = seen(second, tips.zw);
    ivec2 pixel = counted * (screenOrigin + ivec2(1, -1) * ivec2(gl_FragCoord.xy));
    bool even = ((pixel.x + pixel.y) & 1) == 0;
#if COMPOSITION == 1
    result = vec4(even ? vec3(a.r, b.g, a.b) : vec3(b.r, a.g, b.b), max(a.a, b.a));
#elif COMPOSITION == 2
    result = even ? a : b;
#else
    result = vec4(encodeSrgb(FIRST_MIX * decodeSrgb(a.rgb) + SECOND_MIX * decodeSrgb(b.rgb)), max(a.a, b.a));
#endif
#endif
}
