uniform vec3 colour; // sRGB
uniform vec3 pushed; // of a bar in compression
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
    vec3 own = line.value < 0.0 ? pushed : scaleColour(line.value);
#else
    vec3 own = colour;
#endif
#if defined(TUBE)
    float facing = sqrt(max(1.0 - offset.x * offset.x, 0.0));
    own = own * (0.35 + 0.65 * facing) + 0.3 * pow(facing, 30.0);
#elif defined(RIBBON) && !defined(OUTLINE)
    own *= 1.0 - 0.3 * min(offset.x * offset.x, 1.0); // round
#endif
    result = vec4(own, 1.0);
}
