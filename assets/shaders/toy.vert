uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform mat4 p3d_ViewMatrixInverse;
uniform vec4 p3d_ColorScale;

attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;
attribute vec2 p3d_MultiTexCoord0;

varying vec4 paint;
varying vec2 uv;

#if PER_PIXEL
varying vec3 sight;
varying vec3 facing;
#elif SHADOW_TAPS > 0
varying vec3 in_shade;
#endif

#if SHADOW_TAPS > 0
uniform mat4 world_to_shadow;
varying vec3 shadow_place;
#endif

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    uv = p3d_MultiTexCoord0;
    paint = p3d_Color * p3d_ColorScale;
    vec3 world = (p3d_ModelMatrix * p3d_Vertex).xyz;
    vec3 normal = normalize(mat3(p3d_ModelMatrix) * p3d_Normal + vec3(0.0, 0.0, 1e-6));
    vec3 to_eye = p3d_ViewMatrixInverse[3].xyz - world;
#if PER_PIXEL
    sight = to_eye;
    facing = normal;
#else
    Light light = light_at(normal, normalize(to_eye));
#if SHADOW_TAPS > 0
    in_shade = paint.rgb * light.glow;
#endif
    paint.rgb = paint.rgb * (light.glow + light.lamp) + 0.5 * light.shine;
#endif
#if SHADOW_TAPS > 0
    // Looked up a little off the surface, so that nothing shades itself.
    shadow_place = (world_to_shadow * vec4(world + normal * 0.9 + to_lamp * 0.5, 1.0)).xyz;
#endif
}
