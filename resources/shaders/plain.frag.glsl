uniform vec3 colour; // sRGB, which is near enough a power law for products to hold
in vec2 shade;
out vec4 result;

void main()
{
    result = vec4(colour * (gl_FrontFacing ? shade.x : shade.y), 1.0);
}
