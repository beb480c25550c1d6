// Comes before every shader. Pictures are stored sRGB-encoded; light is added up in linear colour.

// The curved parts are minimax fits, true to a tenth of an 8-bit level. In software, pow costs three times as much.
vec3 encodeSrgb(vec3 linear)
{
    linear = clamp(linear, 0.0, 1.0);
    vec3 root = sqrt(linear);
    vec3 curve = -0.0768964 + 0.2980807 * sqrt(root) + 0.8337788 * root - 0.0553209 * linear;
    return min(12.92 * linear, max(curve, 0.04045));
}

vec3 decodeSrgb(vec3 c)
{
    vec3 curve = 0.0010461 + c * (0.0284071 + c * (0.5603647 + c * (0.5265093 - c * 0.1167819)));
    return mix(c * (1.0 / 12.92), curve, greaterThan(c, vec3(0.04045)));
}

// The lights travel with the viewer. Directions are in view space, towards the light.
const vec3 keyLight = vec3(-0.3578, 0.5367, 0.7642);
const vec3 fillLight = vec3(0.7276, -0.2425, 0.6417);

const float ambientLight = 0.22;

float directLight(vec3 normal)
{
    return 0.78 * max(dot(normal, keyLight), 0.0) + 0.24 * max(dot(normal, fillLight), 0.0);
}

// Corner 0 to 3 of a triangle strip that covers the unit square.
vec2 squareCorner(int vertex)
{
    return vec2(vertex & 1, vertex >> 1);
}

// The colour for a value from 0 to 1.
uniform vec3 stops[5]; // sRGB

vec3 scaleColour(float value)
{
    float place = 4.0 * clamp(value, 0.0, 1.0);
    vec3 colour = stops[0];
    for (int i = 0; i < 4; ++i)
        colour = mix(colour, stops[i + 1], clamp(place - float(i), 0.0, 1.0));
    return colour;
}
