uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;

attribute vec4 p3d_Vertex;
attribute vec4 p3d_Color;
attribute vec2 p3d_MultiTexCoord0;

varying vec4 paint;
varying vec2 uv;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    paint = p3d_Color * p3d_ColorScale;
    uv = p3d_MultiTexCoord0;
}
