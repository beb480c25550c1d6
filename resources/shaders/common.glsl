// Comes before every shader. Pictures are stored sRGB-encoded; light is added up in linear colour.

vec3 encodeSrgb(vec3 linear)
{
    linear = clamp(linear, 0.0, 1.0);
    return mix(12.92 * linear, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, greaterThan(linear, vec3(0.0031308)));
}

vec3 decodeSrgb(vec3 encoded)
{
    return mix(encoded / 12.92, pow((encoded + 0.055) / 1.055, vec3(2.4)), greaterThan(encoded, vec3(0.04045)));
}

// The lights travel with the viewer. Directions are in view space, towards the light.
const vec3 keyLight = vec3(-0.3578, 0.5367, 0.7642);
const vec3 fillLight = vec3(0.7276, -0.2425, 0.6417);

// Corner 0 to 3 of a triangle strip that covers the unit square.
vec2 squareCorner(int vertex)
{
    return vec2(vertex & 1, vertex >> 1);
}
