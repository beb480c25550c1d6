uniform mat4 modelView;
uniform mat4 projection;
layout(location = 0) in vec3 position; // on the unit sphere
out vec3 viewPosition;
out vec3 viewNormal;

void main()
{
    viewPosition = (modelView * vec4(position, 1.0)).xyz;
    viewNormal = mat3(modelView) * position;
    gl_Position = projection * vec4(viewPosition, 1.0);
}
