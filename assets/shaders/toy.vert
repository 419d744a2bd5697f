// The lamp and the room's glow are worked out for each vertex, to keep each pixel cheap.
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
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
    vec3 glow = mix(vec3(0.66, 0.58, 0.52), vec3(0.60, 0.58, 0.62), 0.5 + 0.5 * normal.z)
        + 0.09 * abs(dot(normal.xy, vec2(0.35, 0.94)));
    vec3 lamp = vec3(0.50, 0.47, 0.38) * max(dot(normal, to_lamp), 0.0);
    in_light = vec4(paint.rgb * mix(vec3(1.0), glow + lamp, lit), paint.a);
#if SHADOW_TAPS > 0
    in_shade = paint.rgb * mix(vec3(1.0), glow, lit);
    // Looked up a little off the surface, so that nothing shades itself.
    vec4 world = p3d_ModelMatrix * p3d_Vertex + vec4(normal * 0.9 + to_lamp * 0.5, 0.0);
    shadow_place = (world_to_shadow * world).xyz;
#endif
}
