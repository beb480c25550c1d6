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
#ifdef VALUES
    vec3 own = scaleColour(line.value);
#else
    vec3 own = colour;
#endif
#ifdef RIBBON
    own *= 1.0 - 0.3 * min(offset.x * offset.x, 1.0); // round
#endif
    result = vec4(own, 1.0);
}
