// sRGB is near enough a power law for the product of colour and shade to hold.
#ifdef VALUES
in vec3 colour;
#else
uniform vec3 colour;
#endif
in vec2 shade;
out vec4 result;

void main()
{
    result = vec4(colour * (gl_FrontFacing ? shade.x : shade.y), 1.0);
}
