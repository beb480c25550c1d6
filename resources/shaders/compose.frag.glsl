// Makes one output from the eyes' pictures. COMPOSITION counts as Composition does in StereoOutput.h.
uniform sampler2D first;
uniform sampler2D second;

uniform ivec2 eyeSize;
uniform ivec2 screenOrigin; // of the output's top left pixel, on the physical screen
in vec2 place;
out vec4 result;

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
#if COMPOSITION == 0
    result = texture(first, place);
#elif COMPOSITION == 1
    vec4 a = texture(first, place);
    vec4 b = texture(second, place);
    result = ((pixel.x + screenOrigin.x) & 1) == 0 ? vec4(a.r, b.g, a.b, a.a) : vec4(b.r, a.g, b.b, b.a);
#elif COMPOSITION == 2
    vec3 a = decodeSrgb(texture(first, place).rgb);
    vec3 b = decodeSrgb(texture(second, place).rgb);
    result = vec4(encodeSrgb(FIRST_MIX * a + SECOND_MIX * b), 1.0);
#elif COMPOSITION == 3
    result = pixel.x < eyeSize.x ? texelFetch(first, pixel, 0) : texelFetch(second, pixel - ivec2(eyeSize.x, 0), 0);
#endif
}
