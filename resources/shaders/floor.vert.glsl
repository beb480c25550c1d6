uniform mat4 modelViewProjection;
out vec2 place;

void main()
{
    place = 2.0 * squareCorner(gl_VertexID) - 1.0;
    gl_Position = modelViewProjection * vec4(place.x, 0.0, place.y, 1.0);
}
