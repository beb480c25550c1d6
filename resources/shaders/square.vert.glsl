// A rectangle of the target, given as (left, bottom, right, top) in clip space.
uniform vec4 rectangle;
out vec2 place;

void main()
{
    place = squareCorner(gl_VertexID);
    gl_Position = vec4(mix(rectangle.xy, rectangle.zw, place), 0.0, 1.0);
}
