// The lamp and the room's glow are worked out for each vertex, to keep each pixel cheap.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform mat3 p3d_NormalMatrix;
uniform vec4 p3d_ColorScale;
uniform vec3 to_lamp;
uniform float lit;

attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;
attribute vec2 p3d_MultiTexCoord0;

varying vec4 in_light;
varying vec2 uv;

#if SHADOW_TAPS > 0
uniform mat4 world_to_shadow;
varying vec3 in_shade;
varying vec3 shadow_place;
#endif

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    uv = p3d_MultiTexCoord0;
    vec4 paint = p3d_Color * p3d_ColorScale;
    vec3 normal = normalize(mat3(p3d_ModelMatrix) * p3d_Normal + vec3(0.0, 0.0, 1e-6));
    // Sides that face the player catch the room's light, so every seat is as bright as the next.
    float facing = normalize(p3d_NormalMatrix * p3d_Normal + vec3(0.0, 0.0, 1e-6)).z;
    vec3 glow = mix(vec3(0.66, 0.58, 0.52), vec3(0.63, 0.61, 0.64), 0.5 + 0.5 * normal.z)
        + 0.22 * max(facing, 0.0) * (1.0 - max(normal.z, 0.0));
    vec3 lamp = vec3(0.47, 0.44, 0.36) * max(dot(normal, to_lamp), 0.0)
        * (0.6 + 0.45 * normal.z);
    in_light = vec4(paint.rgb * mix(vec3(1.0), glow + lamp, lit), paint.a);
#if SHADOW_TAPS > 0
    in_shade = paint.rgb * mix(vec3(1.0), glow, lit);
    // Looked up a little off the surface, so that nothing shades itself.
    vec4 world = p3d_ModelMatrix * p3d_Vertex + vec4(normal * 0.9 + to_lamp * 0.5, 0.0);
    shadow_place = (world_to_shadow * world).xyz;
#endif
}
