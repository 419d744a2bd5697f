// The lamp and the room's glow. A preset runs this for each vertex, or for each pixel.
uniform vec3 to_lamp;
uniform float gloss;

struct Light {
    vec3 glow;   // from the room, which no shadow stops
    vec3 lamp;
    vec3 shine;  // what the lacquer mirrors, whatever the paint under it
};

Light light_at(vec3 normal, vec3 to_eye) {
    // A second light stays by the player's left shoulder, so every seat is as bright as the next.
    vec3 to_fill = normalize(to_eye + vec3(0.55 * to_eye.y, -0.55 * to_eye.x, 0.25));
    float upward = max(normal.z, 0.0), downward = max(-normal.z, 0.0);
    Light light;
    light.glow = mix(vec3(0.71, 0.66, 0.63), vec3(0.60, 0.56, 0.60), upward)
        + vec3(0.37, 0.38, 0.37) * max(dot(normal, to_fill), 0.0) * (1.0 - upward);
    // Undersides are dark, and so is the seam between two pieces.
    light.glow *= 1.0 - 0.55 * downward;
    light.lamp = vec3(0.54, 0.51, 0.41) * max(dot(normal, to_lamp), 0.0) * (0.45 + 0.55 * upward);
    float of_lamp = max(dot(normal, normalize(to_lamp + to_eye)), 0.0);
#if TOY
    float of_fill = max(dot(normal, normalize(to_fill + to_eye + vec3(0.0, 0.0, 0.5))), 0.0);
    float shine = 0.5 * pow(of_lamp, 70.0) + 0.42 * pow(of_fill, 110.0) + 0.05 * pow(of_fill, 9.0);
#else
    float shine = 0.3 * pow(of_lamp, 6.0);
#endif
    light.shine = vec3(1.0, 0.9, 0.74) * shine * gloss;
    return light;
}
