uniform sampler2D p3d_Texture0;

varying vec4 in_light;
varying vec2 uv;

#if SHADOW_TAPS > 0
uniform sampler2DShadow shadow_map;
varying vec3 in_shade;
varying vec3 shadow_place;

float lamp_at(float x, float y) {
    return shadow2D(shadow_map, shadow_place + vec3(x, y, 0.0) * SHADOW_TEXEL).r;
}
#endif

void main() {
    vec4 colour = in_light;
#if SHADOW_TAPS == 1
    colour.rgb = mix(in_shade, colour.rgb, lamp_at(0.0, 0.0));
#elif SHADOW_TAPS > 1
    float lamp = lamp_at(-1.3, 0.5) + lamp_at(0.5, 1.3) + lamp_at(1.3, -0.5) + lamp_at(-0.5, -1.3);
    colour.rgb = mix(in_shade, colour.rgb, lamp / 4.0);
#endif
#if TEXTURED
    colour *= texture2D(p3d_Texture0, uv);
#endif
    gl_FragColor = colour;
}
