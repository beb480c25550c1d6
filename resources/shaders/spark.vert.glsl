uniform mat4 modelViewProjection;
uniform vec3 firstColour;
uniform vec3 secondColour;
uniform float size; // pixels
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 lifeAndU;
out vec3 colour;
out float life;

void main()
{
    life = lifeAndU.x;
    colour = encodeSrgb(mix(firstColour, secondColour, lifeAndU.y));
    gl_Position = modelViewProjection * vec4(position, 1.0);
    gl_PointSize = size * (0.5 + 0.5 * life);
}
