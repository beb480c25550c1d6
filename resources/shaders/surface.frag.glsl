// MaterialShader declares the samplers that a material uses (diffuse0, diffuse1, specular0, ...), and for
// each type that has any defines TYPE_LAYERS(base), which lays them over the base one after another.
uniform vec4 diffuseColour;
uniform vec3 specularColour;
uniform vec3 ambientColour;
uniform vec3 emissiveColour;
uniform float shininess;
uniform vec2 metallicRoughness;
uniform float alphaCutoff;
uniform vec4 ink; // mixed into wires and points by its alpha, to lift them from the background

in vec3 viewPosition;
#ifdef NORMALS
in vec3 viewNormal;
#endif
#ifdef UV0
in vec2 uv0;
#else
const vec2 uv0 = vec2(0.0);
#endif
#ifdef UV1
in vec2 uv1;
#else
#define uv1 uv0
#endif
#ifdef COLOURS
in vec4 tint;
#else
const vec4 tint = vec4(1.0);
#endif
out vec4 result;

vec4 decoded(vec4 texel)
{
    return vec4(decodeSrgb(texel.rgb), texel.a);
}

float fifthPower(float x)
{
    return x * x * (x * x) * x;
}

// assimp's texture operations. Only a multiplying layer can cut holes.
vec4 multiply(vec4 base, vec4 layer, float blend) { return base * vec4(blend * layer.rgb, layer.a); }
vec4 add(vec4 base, vec4 layer, float blend) { return base + vec4(blend * layer.rgb, 0.0); }
vec4 subtract(vec4 base, vec4 layer, float blend) { return base - vec4(blend * layer.rgb, 0.0); }
vec4 divide(vec4 base, vec4 layer, float blend) { return base / vec4(max(blend * layer.rgb, 1e-4), 1.0); }
vec4 smoothAdd(vec4 base, vec4 layer, float blend) { return base + vec4(blend * layer.rgb * (1.0 - base.rgb), 0.0); }
vec4 signedAdd(vec4 base, vec4 layer, float blend) { return base + vec4(blend * layer.rgb - 0.5, 0.0); }

// Always towards the viewer, so that both sides are lit.
vec3 surfaceNormal()
{
    vec3 alongX = dFdx(viewPosition);
    vec3 alongY = dFdy(viewPosition);
    vec3 normal = normalize(cross(alongX, alongY));
#ifdef NORMALS
    float side = dot(viewNormal, normal);
    normal = side == 0.0 ? normal : normalize(side < 0.0 ? -viewNormal : viewNormal);
#endif
#ifdef NORMAL_LAYERS
    // The tangents come from how the texture lies on the screen, so meshes need none of their own.
    vec2 uvX = dFdx(NORMAL_UV);
    vec2 uvY = dFdy(NORMAL_UV);
    vec3 right = cross(alongY, normal) * uvX.x + cross(normal, alongX) * uvY.x;
    vec3 down = cross(alongY, normal) * uvX.y + cross(normal, alongX) * uvY.y;
    vec3 bump = 2.0 * texture(normal0, NORMAL_UV).xyz - 1.0;
    if (dot(right, right) > 0.0 && dot(down, down) > 0.0)
        normal = normalize(normal0Blend * (bump.x * normalize(right) - bump.y * normalize(down)) + bump.z * normal);
#endif
    return normal;
}

vec3 phong(vec3 diffuse, vec3 normal, float open)
{
#ifdef AMBIENT_LAYERS
    vec3 ambient = AMBIENT_LAYERS(vec4(ambientColour, 1.0)).rgb;
#else
    vec3 ambient = diffuse; // files carry any ambient colour at all, and most would wash the model out
#endif
    vec3 light = ambient * ambientLight * open + diffuse * directLight(normal);
#ifdef SHINY
    vec4 specular = vec4(specularColour, 1.0);
#ifdef SPECULAR_LAYERS
    specular = SPECULAR_LAYERS(specular);
#endif
    float facing = max(dot(normal, normalize(keyLight - normalize(viewPosition))), 0.0);
    light += 0.5 * specular.rgb * pow(facing, shininess);
#endif
    return light;
}

// A studio for metals to reflect: a bright ceiling, a dark floor, and a horizon that roughness blurs.
float surroundings(vec3 direction, float roughness)
{
    float blur = 0.08 + roughness;
    return mix(0.12, 0.62, smoothstep(-blur, blur, direction.y)) + 0.22 * max(direction.z, 0.0);
}

// glTF 2.0, appendix B: GGX with height-correlated Smith shadowing and Schlick's Fresnel term.
vec3 physical(vec3 base, vec3 normal, float open)
{
    vec2 factors = metallicRoughness;
#ifdef METALLICROUGHNESS_LAYERS
    factors *= METALLICROUGHNESS_LAYERS(vec4(1.0)).bg;
#endif
    float roughness = clamp(factors.y, 0.06, 1.0);
    float a2 = roughness * roughness * roughness * roughness;
    vec3 toViewer = -normalize(viewPosition);
    vec3 halfway = normalize(keyLight + toViewer);
    float nl = max(dot(normal, keyLight), 0.0);
    float nv = max(dot(normal, toViewer), 1e-3);
    float nh = dot(normal, halfway);
    float spread = nh * nh * (a2 - 1.0) + 1.0;
    float visibility = 0.5 / (nl * sqrt(nv * nv * (1.0 - a2) + a2) + nv * sqrt(nl * nl * (1.0 - a2) + a2));
    vec3 headOn = mix(vec3(0.04), base, factors.x);
    vec3 fresnel = mix(headOn, vec3(1.0), fifthPower(1.0 - clamp(dot(halfway, toViewer), 0.0, 1.0)));
    vec3 mirror = mix(headOn, max(headOn, 1.0 - roughness), fifthPower(max(1.0 - nv, 0.0)));
    return 0.96 * (1.0 - factors.x) * base * (ambientLight * open + directLight(normal)) +
           0.78 * nl * fresnel * visibility * a2 / (spread * spread) +
           open * mirror * surroundings(reflect(-toViewer, normal), roughness);
}

void main()
{
    vec4 base = diffuseColour * tint;
#ifdef DIFFUSE_LAYERS
    base = max(DIFFUSE_LAYERS(base), 0.0);
#endif
#ifdef OPACITY_LAYERS
    base.a *= OPACITY_LAYERS(vec4(1.0)).OPACITY_CHANNEL;
#endif
    float open = 1.0;
#ifdef OCCLUSION_LAYERS
    open = mix(1.0, texture(occlusion0, OCCLUSION_UV).r, occlusion0Blend);
#endif

#if defined(UNLIT)
    vec3 light = mix(base.rgb, ink.rgb, ink.a);
#elif defined(PHYSICAL)
    vec3 light = physical(base.rgb, surfaceNormal(), open);
#else
    vec3 light = phong(base.rgb, surfaceNormal(), open);
#endif
#ifdef EMISSIVE_LAYERS
    light += EMISSIVE_LAYERS(vec4(emissiveColour, 1.0)).rgb;
#else
    light += emissiveColour;
#endif
#ifdef LIT
    light = mix(light, vec3(1.0, 0.54, 0.014), 0.3); // the colour of a selection
#endif

#ifdef CUT_OUT
    if (base.a < alphaCutoff)
        discard;
#endif
#ifdef BLENDED
    result = vec4(encodeSrgb(light), 1.0) * min(base.a, 1.0);
#else
    result = vec4(encodeSrgb(light), 1.0);
#endif
}
