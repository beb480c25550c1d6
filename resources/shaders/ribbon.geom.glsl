// Widens a segment into a rectangle on the screen, since a core context has no wide lines.
layout(lines) in;
layout(triangle_strip, max_vertices = 4) out;

uniform vec2 viewport;   // pixels
uniform float halfWidth; // pixels, at a distance of 1
uniform vec2 halfWidthRange;

in Line {
    float value;
} ends[];

out Line {
    float value;
} line;
// In half widths: across the ribbon, past its first end, and past its second end.
noperspective out vec3 offset;

void main()
{
    // Cut off what lies behind the near plane, where dividing by w would turn it round.
    vec2 ahead = vec2(gl_in[0].gl_Position.z + gl_in[0].gl_Position.w, gl_in[1].gl_Position.z + gl_in[1].gl_Position.w);
    if (ahead.x < 0.0 && ahead.y < 0.0)
        return;
    float cut = ahead.x / (ahead.x - ahead.y);
    vec2 t = vec2(ahead.x < 0.0 ? cut : 0.0, ahead.y < 0.0 ? cut : 1.0);
    vec4 a = mix(gl_in[0].gl_Position, gl_in[1].gl_Position, t.x);
    vec4 b = mix(gl_in[0].gl_Position, gl_in[1].gl_Position, t.y);

    vec2 span = (b.xy / b.w - a.xy / a.w) * viewport / 2.0;
    float pixels = length(span);
    vec2 along = pixels > 1e-4 ? span / pixels : vec2(1.0, 0.0);
    for (int i = 0; i < 4; ++i) {
        vec2 corner = 2.0 * squareCorner(i) - 1.0;
        vec4 end = i < 2 ? a : b;
        float reach = clamp(halfWidth / end.w, halfWidthRange.x, halfWidthRange.y);
        vec2 shift = reach * (corner.y * along + corner.x * vec2(along.y, -along.x));
        gl_Position = end + vec4(2.0 * shift / viewport * end.w, 0.0, 0.0);
        line.value = mix(ends[0].value, ends[1].value, i < 2 ? t.x : t.y);
        float inside = -1.0 - pixels / reach;
        offset = vec3(corner.x, i < 2 ? vec2(1.0, inside) : vec2(inside, 1.0));
        EmitVertex();
    }
}
