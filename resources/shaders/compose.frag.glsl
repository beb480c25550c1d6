// Makes one output from the eyes' pictures. COMPOSITION counts as Composition does in StereoOutput.h.
uniform sampler2D first;
uniform sampler2D second;
uniform mat3 firstMix;
uniform mat3 secondMix;
uniform ivec2 eyeSize;
uniform ivec2 screenOrigin; // of the output's top left pixel, on the physical screen
out vec4 result;

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
#if COMPOSITION == 0
    result = texelFetch(first, pixel, 0);
#elif COMPOSITION == 1
    vec4 a = texelFetch(first, pixel, 0);
    vec4 b = texelFetch(second, pixel, 0);
    result = ((pixel.x + screenOrigin.x) & 1) == 0 ? vec4(a.r, b.g, a.b, a.a) : vec4(b.r, a.g, b.b, b.a);
#elif COMPOSITION == 2
    vec3 a = decodeSrgb(texelFetch(first, pixel, 0).rgb);
    vec3 b = decodeSrgb(texelFetch(second, pixel, 0).rgb);
    result = vec4(encodeSrgb(firstMix * a + secondMix * b), 1.0);
#elif COMPOSITION == 3
    result = pixel.x < eyeSize.x ? texelFetch(first, pixel, 0) : texelFetch(second, pixel - ivec2(eyeSize.x, 0), 0);
#endif
}
