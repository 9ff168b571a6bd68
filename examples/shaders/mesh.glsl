// What the three pairs of shaders share. Build each stage from a #version line (330 core or 300 es), halfway.glsl,
// this file and the stage's own file.

// The bytes of halfway::pack go straight into `material` and `lights`.
layout(std140) uniform Scene {
    mat4 view_projection;
    vec3 eye;
    highp int light_count;
    vec3 ambient;
    hw_BlinnPhong material;
    hw_Light lights[8];
};

vec3 lit_color(vec3 position, vec3 normal) {
    return hw_blinn_phong_shade(material, hw_Surface(position, normal), eye - position, ambient, lights, light_count);
}
