uniform sampler2D p3d_Texture0;

varying vec4 paint;
varying vec2 uv;

#if PER_PIXEL
varying vec3 sight;
varying vec3 facing;
#elif SHADOW_TAPS > 0
varying vec3 in_shade;
#endif

#if SHADOW_TAPS > 0
uniform sampler2DShadow shadow_map;
varying vec3 shadow_place;
#endif

float lamp_share() {
#if SHADOW_TAPS > 1
    float sum = 0.0;
    for (int tap = 0; tap < SHADOW_TAPS; tap++) {
        float turn = 2.39996 * float(tap);
        float reach = 3.2 * SHADOW_TEXEL * sqrt((float(tap) + 0.5) / float(SHADOW_TAPS));
        sum += shadow2D(shadow_map, shadow_place + vec3(cos(turn), sin(turn), 0.0) * reach).r;
    }
    return sum / float(SHADOW_TAPS);
#elif SHADOW_TAPS == 1
    return shadow2D(shadow_map, shadow_place).r;
#else
    return 1.0;
#endif
}

void main() {
#if TEXTURED && PER_PIXEL
    // Four looks at a finer mipmap keep a print sharp where it slants away.
    // The driver's own way to that, anisotropy, hangs Mesa's software renderer.
    vec2 one = (dFdx(uv) + 3.0 * dFdy(uv)) / 8.0, other = (3.0 * dFdx(uv) - dFdy(uv)) / 8.0;
    vec4 print = 0.25 * (
        texture2D(p3d_Texture0, uv + one, -1.3) + texture2D(p3d_Texture0, uv - one, -1.3)
        + texture2D(p3d_Texture0, uv + other, -1.3) + texture2D(p3d_Texture0, uv - other, -1.3)
    );
#elif TEXTURED
    vec4 print = texture2D(p3d_Texture0, uv);
#else
    vec4 print = vec4(1.0);
#endif
    vec4 colour = paint * print;
#if PER_PIXEL
    float lamp = lamp_share();
    Light light = light_at(normalize(facing), normalize(sight));
    colour.rgb *= light.glow + light.lamp * lamp;
#if TOY
    colour.rgb += light.shine * (0.55 + 0.45 * lamp);
#else
    // Dark grain drinks the lacquer, so the sheen shows the wood's figure.
    colour.rgb += light.shine * lamp * print.g * print.g * 1.6;
#endif
#elif SHADOW_TAPS > 0
    colour.rgb = mix(in_shade, paint.rgb, lamp_share()) * print.rgb;
#endif
    gl_FragColor = colour;
}
