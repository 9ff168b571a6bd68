// Each material as people write it by hand, and the mistakes that they make in it.
#version 450
layout(std430, binding = 0) readonly buffer Points { vec4 points[]; };  // position and shadow, then normal
layout(location = 0) uniform int model;  // Phong, Blinn, each normalised, fixed function, glTF, toon
layout(location = 1) uniform int fault;
layout(location = 2) uniform vec3 eye;
layout(location = 3) uniform vec3 ambient;
layout(location = 4) uniform vec3 albedo;
layout(location = 5) uniform float gloss;  // the shininess, or the roughness
layout(location = 6) uniform vec4 sources[3];
layout(location = 9) uniform vec3 colors[3];
out vec4 color;

const int diffuse_off = 1, specular_off = 2, no_diffuse = 3, no_specular = 4, gloss_off = 5, long_normal = 6,
          long_view = 7, factor_of_pi = 8, no_gate = 9, wrong_lobe = 10, no_lamp = 11, gamma_twice = 12, black = 13;
const float pi = 3.14159265358979;

// The diffuse and the specular part of a white light.
mat2x3 classic(vec3 n, vec3 l, vec3 v) {
    float s = fault == gloss_off ? gloss * 1.05 : gloss;
    bool is_phong = (model == 0 || model == 2) != (fault == wrong_lobe);
    float lobe = pow(max(is_phong ? dot(reflect(-l, n), v) : dot(n, normalize(l + v)), 1e-20), s);
    float cosine = fault == no_gate ? dot(n, l) : max(dot(n, l), 0.0);
    if (dot(n, l) <= 0.0 && fault != no_gate) lobe = 0.0;
    if (model == 6) return mat2x3(albedo * floor(cosine * 3.0 + 0.5) / 3.0, vec3(0.5 * smoothstep(0.4375, 0.5625, lobe)));
    if (model != 2 && model != 3) return mat2x3(albedo * max(cosine, 0.0), vec3(0.5 * lobe));
    float scale = model == 2 ? (s + 2.0) / (2.0 * pi) : (s + 2.0) * (s + 4.0) / (8.0 * pi * (exp2(-s / 2.0) + s));
    return mat2x3(albedo / pi, vec3(0.5 * scale * lobe)) * cosine;
}

mat2x3 gltf(vec3 n, vec3 l, vec3 v) {
    const float metallic = 0.5;
    float a2 = pow(fault == gloss_off ? gloss * 1.05 : gloss, 4.0);
    vec3 h = normalize(l + v), sine = cross(n, h);
    float nl = fault == no_gate ? dot(n, l) : max(dot(n, l), 0.0), nv = abs(dot(n, v)), nh = dot(n, h);
    float spread = dot(sine, sine) + a2 * nh * nh;
    float d = fault == wrong_lobe ? pow(max(nh, 1e-20), 2.0 / a2 - 1.0) / (pi * a2) : a2 / (pi * spread * spread);
    float visibility = 0.5 / (abs(nl) * sqrt(a2 + (1.0 - a2) * nv * nv) + nv * sqrt(a2 + (1.0 - a2) * nl * nl));
    float weight = pow(max(1.0 - dot(v, h), 1e-20), 5.0);
    vec3 f0 = mix(vec3(0.04), albedo, metallic);
    return mat2x3(albedo * (1.0 - metallic) * 0.96 * (1.0 - weight) / pi, (f0 + (1.0 - f0) * weight) * (nh > 0.0 ? d : 0.0) * visibility) * nl;
}

void main() {
    int pixel = int(gl_FragCoord.y) * 128 + int(gl_FragCoord.x);
    vec3 position = points[2 * pixel].xyz, n = points[2 * pixel + 1].xyz, v = eye - position;
    if (fault != long_normal) n = normalize(n);
    v = fault == long_view ? v / length(eye) : normalize(v);

    vec3 diffuse = vec3(0.0), specular = vec3(0.0);
    for (int i = 0; i < 3; ++i) {
        if (i == 1 && fault == no_lamp) continue;
        vec3 way = sources[i].xyz - sources[i].w * position;
        vec3 light = colors[i] * (i == 0 ? points[2 * pixel].w : 1.0) / (sources[i].w > 0.0 ? dot(way, way) : 1.0);
        mat2x3 parts = model == 5 ? gltf(n, normalize(way), v) : classic(n, normalize(way), v);
        diffuse += light * parts[0];
        specular += light * parts[1];
    }
    diffuse *= fault == diffuse_off ? 1.01 : fault == no_diffuse ? 0.0 : fault == factor_of_pi ? pi : 1.0;
    specular *= fault == specular_off ? 0.99 : fault == no_specular ? 0.0 : 1.0;
    vec3 total = ambient * albedo + diffuse + specular;
    if (model == 4) total = clamp(total, 0.0, 1.0);
    color = vec4(fault == gamma_twice ? pow(total, vec3(1.0 / 2.2)) : fault == black ? vec3(0.0) : total, 1.0);
}
