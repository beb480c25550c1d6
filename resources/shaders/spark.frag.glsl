uniform float covering; // 0 adds light, for dark backgrounds; 1 paints over, for light ones
uniform float core;     // the white-hot part of the radius
in vec3 colour;
in float life;
out vec4 result;

void main()
{
    float away = length(2.0 * gl_PointCoord - 1.0);
    float fade = max(1.0 - away, 0.0);
    float hot = life * life * exp(-away * away / (core * core));
    float strength = min(sqrt(life) * fade * fade * (0.6 + 3.0 * core) + hot, 1.0);
    result = vec4(mix(colour, vec3(1.0), hot * (1.0 - 0.5 * covering)), covering) * strength;
}
