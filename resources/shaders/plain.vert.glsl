// A net's surface in one colour. A dense net has more triangles than pixels, so it is lit at its knots.
uniform mat4 modelViewProjection;
uniform mat3 normalToView;
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
#ifdef VALUES
uniform float perValue;
layout(location = 2) in float value;
out vec3 colour;
#endif
out vec2 shade; // of the front and of the back, sRGB

void main()
{
    gl_Position = modelViewProjection * vec4(position, 1.0);
#ifdef VALUES
    colour = scaleColour(value * perValue);
#endif
    vec3 seen = normalToView * normal;
    shade = encodeSrgb(vec3(ambientLight + vec2(directLight(seen), directLight(-seen)), 0.0)).xy;
}
