uniform vec3 colour; // sRGB
in Line {
    float value;
} line;
#ifdef RIBBON
noperspective in vec3 offset;
#endif
out vec4 result;

void main()
{
#ifdef RIBBON
    result = vec4(colour * (1.0 - 0.3 * min(offset.x * offset.x, 1.0)), 1.0);
#else
    result = vec4(colour, 1.0);
#endif
}
