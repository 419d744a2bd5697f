// The finished picture as a close-up lens would see it: shallow focus, and dim corners.
uniform sampler2D p3d_Texture0;  // alpha is 0 where the picture must stay sharp
uniform sampler2D depths;
uniform vec2 near_far;
uniform vec2 focus;  // its distance, and how far to either side all is sharp, in mm
uniform vec3 film;   // width, height and focal length, in pixels

varying vec2 uv;

const int BLUR_TAPS = 28;
const float WIDEST_BLUR = 0.0105;  // of the picture's height
const float GOLDEN_TURN = 2.39996;

// 1 / distance, which changes evenly across any flat surface.
float nearness(vec2 at) {
    return mix(1.0 / near_far.x, 1.0 / near_far.y, texture2D(depths, at).r);
}

float blur_at(float near) {
    float behind = 1.0 - (focus.x + focus.y) * near;
    float before = (focus.x - focus.y) * near - 1.0;
    return clamp(max(1.9 * behind, 1.1 * before), 0.0, 1.0);
}

void main() {
    vec4 middle = texture2D(p3d_Texture0, uv);
    float near = nearness(uv);
    // A smoothed edge is partly the nearer thing, though its depth may be that of what lies behind.
    vec3 pixel = vec3(1.0 / film.xy, 0.0);
    float nearest = max(
        max(nearness(uv + pixel.xz), nearness(uv - pixel.xz)),
        max(nearness(uv + pixel.zy), nearness(uv - pixel.zy))
    );
    float blur = min(blur_at(near), blur_at(nearest)) * middle.a;
    vec3 colour = middle.rgb;
    if (blur > 0.03) {
        // Summed as light rather than as paint, so that small lamps spread into discs.
        vec4 sum = vec4(colour * colour, 1.0);
        vec2 reach = blur * WIDEST_BLUR * vec2(film.y / film.x, 1.0);
        for (int tap = 0; tap < BLUR_TAPS; tap++) {
            float turn = GOLDEN_TURN * float(tap);
            float share = sqrt((float(tap) + 0.5) / float(BLUR_TAPS));
            vec2 at = uv + vec2(cos(turn), sin(turn)) * share * reach;
            vec4 seen = texture2D(p3d_Texture0, at);
            // A sharp thing doesn't smear over what is behind it.
            float weight = clamp(blur_at(nearness(at)) * seen.a / (blur * share), 0.0, 1.0);
            sum += vec4(seen.rgb * seen.rgb, 1.0) * weight;
        }
        colour = sqrt(sum.rgb / sum.a);
    }
    vec2 out_from_middle = uv - 0.5;
    colour *= 1.0 - 0.5 * middle.a * smoothstep(0.12, 0.75, dot(out_from_middle, out_from_middle));
    gl_FragColor = vec4(colour, 1.0);
}
