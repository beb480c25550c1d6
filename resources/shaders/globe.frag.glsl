uniform vec3 background; // sRGB
uniform vec3 colour;     // sRGB
in vec3 viewPosition;
in vec3 viewNormal;
out vec4 result;

void main()
{
    vec3 normal = normalize(viewNormal);
    float rim = 1.0 - abs(dot(normal, normalize(viewPosition)));
    float tint = 0.06 + 0.10 * max(dot(normal, keyLight), 0.0) + 0.45 * rim * rim * rim;
    result = vec4(mix(background, colour, tint), 1.0) * 0.68;
}
