uniform sampler2D p3d_Texture0;

varying vec4 paint;
varying vec2 uv;

void main() {
#if TEXTURED
    gl_FragColor = paint * texture2D(p3d_Texture0, uv);
#else
    gl_FragColor = paint;
#endif
}
