// Phong and Blinn-Phong in ISPC. The planes are in the order of Points::Plane, and a light is a position and a colour.
typedef float<3> float3;

static inline float dot(float3 a, float3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline float3 unit(float3 a) { return a * rsqrt(dot(a, a)); }

static inline float3 three(const uniform float numbers[]) {
    const float3 v = {numbers[0], numbers[1], numbers[2]};
    return v;
}

static inline float3 load(uniform float* uniform planes[], uniform int first, int i) {
    const float3 v = {planes[first][i], planes[first + 1][i], planes[first + 2][i]};
    return v;
}

export void ispc_loop(uniform bool blinn, uniform float* uniform planes[], uniform int count, const uniform float lights[],
                      uniform int light_count, const uniform float eye[]) {
    foreach (i = 0 ... count) {
        const float3 position = load(planes, 0, i);
        const float3 n = unit(load(planes, 3, i));
        const float3 v = unit(three(eye) - position);
        const float3 diffuse = load(planes, 6, i);
        const float3 specular = load(planes, 9, i);
        const float3 mirrored_view = 2 * dot(n, v) * n - v;
        float3 sum = 0;
        for (uniform int k = 0; k < light_count; ++k) {
            const float3 offset = three(lights + 6 * k) - position;
            const float inverse_distance = rsqrt(dot(offset, offset));
            const float3 l = offset * inverse_distance;
            const float n_l = dot(n, l);
            float cosine;
            if (blinn) {
                cosine = dot(n, unit(l + v));
            } else {
                cosine = dot(mirrored_view, l);
            }
            const float strength = n_l > 0 ? inverse_distance * inverse_distance : 0;
            sum += three(lights + 6 * k + 3) * strength * (diffuse * n_l + specular * pow(max(cosine, 1e-20f), planes[12][i]));
        }
        for (uniform int k = 0; k < 3; ++k) planes[13 + k][i] = sum[k];
    }
}
