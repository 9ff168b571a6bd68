// Emitted by halfway from C++ definitions: edit those, not this.
#ifndef HALFWAY_CUDA_VECTORS
#define HALFWAY_CUDA_VECTORS
namespace hw {

struct vec2 : float2 {
    using vector = vec2;
    vec2() = default;
    __host__ __device__ constexpr vec2(float2 v) : float2(v) {}
    __host__ __device__ constexpr vec2(float a, float b) : float2{a, b} {}
    __host__ __device__ constexpr explicit vec2(float a) : float2{a, a} {}
};

struct vec3 : float3 {
    using vector = vec3;
    vec3() = default;
    __host__ __device__ constexpr vec3(float3 v) : float3(v) {}
    __host__ __device__ constexpr vec3(float a, float b, float c) : float3{a, b, c} {}
    __host__ __device__ constexpr explicit vec3(float a) : float3{a, a, a} {}
};

struct vec4 : float4 {
    using vector = vec4;
    vec4() = default;
    __host__ __device__ constexpr vec4(float4 v) : float4(v) {}
    __host__ __device__ constexpr vec4(float a, float b, float c, float d) : float4{a, b, c, d} {}
    __host__ __device__ constexpr vec4(vec2 v, float c, float d) : float4{v.x, v.y, c, d} {}
    __host__ __device__ constexpr vec4(vec3 v, float d) : float4{v.x, v.y, v.z, d} {}
    __host__ __device__ constexpr explicit vec4(float a) : float4{a, a, a, a} {}
    __host__ __device__ constexpr vec2 xy() const { return {x, y}; }
    __host__ __device__ constexpr vec3 xyz() const { return {x, y, z}; }
};

// m[i] is column i.
struct mat3 {
    struct alignas(16) {
        vec3 value;
    } columns[3];
    mat3() = default;
    __host__ __device__ constexpr mat3(vec3 a, vec3 b, vec3 c) : columns{{a}, {b}, {c}} {}
    __host__ __device__ constexpr vec3& operator[](int i) { return columns[i].value; }
    __host__ __device__ constexpr const vec3& operator[](int i) const { return columns[i].value; }
};

template <class F> __device__ float each(float a, float b, F f) { return f(a, b); }
template <class F> __device__ vec2 each(vec2 a, vec2 b, F f) { return {f(a.x, b.x), f(a.y, b.y)}; }
template <class F> __device__ vec3 each(vec3 a, vec3 b, F f) { return {f(a.x, b.x), f(a.y, b.y), f(a.z, b.z)}; }
template <class F> __device__ vec4 each(vec4 a, vec4 b, F f) { return {hw::each(a.xyz(), b.xyz(), f), f(a.w, b.w)}; }

#define HALFWAY_OPERATOR(op) \
    template <class V> __device__ typename V::vector operator op(V a, V b) { \
        return hw::each(a, b, [](float p, float q) { return p op q; }); \
    } \
    template <class V> __device__ typename V::vector operator op(V a, float b) { return a op V(b); } \
    template <class V> __device__ typename V::vector operator op(float a, V b) { return V(a) op b; } \
    template <class V> __device__ typename V::vector& operator op##=(V& a, V b) { return a = a op b; } \
    template <class V> __device__ typename V::vector& operator op##=(V& a, float b) { return a = a op b; }
HALFWAY_OPERATOR(+)
HALFWAY_OPERATOR(-)
HALFWAY_OPERATOR(*)
HALFWAY_OPERATOR(/)
#undef HALFWAY_OPERATOR
template <class V> __device__ typename V::vector operator-(V a) { return a * -1.0f; }
__device__ inline vec3 operator*(const mat3& m, vec3 v) { return m[0] * v.x + m[1] * v.y + m[2] * v.z; }

// An unqualified call cannot find these through its arguments, so yours are never ambiguous.
namespace functions {
#define HALFWAY_OF_ONE(name, value) \
    template <class T> __device__ T name(T a) { return hw::each(a, a, [](float p, float) { return value; }); }
#define HALFWAY_OF_TWO(name, value) \
    template <class T> __device__ T name(T a, T b) { return hw::each(a, b, [](float p, float q) { return value; }); }
HALFWAY_OF_ONE(abs, fabsf(p))
HALFWAY_OF_ONE(floor, floorf(p))
HALFWAY_OF_ONE(sign, p > 0.0f ? 1.0f : p < 0.0f ? -1.0f : 0.0f)
HALFWAY_OF_ONE(sqrt, sqrtf(p))
HALFWAY_OF_ONE(rsqrt, rsqrtf(p))
HALFWAY_OF_ONE(exp2, exp2f(p))
HALFWAY_OF_ONE(log2, log2f(p))
HALFWAY_OF_TWO(min, fminf(p, q))
HALFWAY_OF_TWO(max, fmaxf(p, q))
HALFWAY_OF_TWO(step, q < p ? 0.0f : 1.0f)
#undef HALFWAY_OF_TWO
#undef HALFWAY_OF_ONE
template <class T> __device__ T clamp(T x, T low, T high) { return functions::min(functions::max(x, low), high); }
__device__ inline float dot(vec2 a, vec2 b) { return a.x * b.x + a.y * b.y; }
__device__ inline float dot(vec3 a, vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
__device__ inline float dot(vec4 a, vec4 b) { return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }
template <class V> __device__ float length(V v) { return sqrtf(functions::dot(v, v)); }
__device__ inline vec3 reflect(vec3 i, vec3 n) { return i - 2.0f * functions::dot(n, i) * n; }
__device__ inline vec3 cross(vec3 a, vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
__device__ inline mat3 transpose(const mat3& m) {
    return {{m[0].x, m[1].x, m[2].x}, {m[0].y, m[1].y, m[2].y}, {m[0].z, m[1].z, m[2].z}};
}
__device__ inline vec4 look_up(cudaTextureObject_t image, vec2 uv, float level) {
    return tex2DLod<float4>(image, uv.x, uv.y, level);
}
}  // namespace functions
using namespace functions;

}  // namespace hw
#endif

#ifndef HALFWAY_96A90F44D0DF
#define HALFWAY_96A90F44D0DF
// Ambient light times the surface's ambient colour.
__device__ inline hw::vec3 hw_ambient(hw::vec3 light, hw::vec3 color) {
    return light * color;
}
#endif

#ifndef HALFWAY_85C875130FE1
#define HALFWAY_85C875130FE1
// Ambient light from two hemispheres: ground facing down, sky facing up.
__device__ inline hw::vec3 hw_hemisphere_ambient(hw::vec3 n, hw::vec3 up, hw::vec3 sky, hw::vec3 ground) {
    float held_n_dot_up = hw::clamp((1.0f + hw::dot(n, up)) / 2.0f, 0.0f, 1.0f);
    return ground * (1.0f - held_n_dot_up) + sky * held_n_dot_up;
}
#endif

#ifndef HALFWAY_825E1DBBD94F
#define HALFWAY_825E1DBBD94F
// Lambert's cosine: max(n.l, 0).
__device__ inline float hw_lambert(hw::vec3 n, hw::vec3 l) {
    return hw::max(hw::dot(n, l), 0.0f);
}
#endif

#ifndef HALFWAY_5DAF50C0B8BC
#define HALFWAY_5DAF50C0B8BC
// Diffuse light that reaches past the terminator: max(n.l + wrap, 0) / (1 + wrap).
__device__ inline float hw_wrap_diffuse(hw::vec3 n, hw::vec3 l, float wrap) {
    float reach = hw::clamp(wrap, 0.0f, 1.0f);
    return hw::max(hw::dot(n, l) + reach, 0.0f) / (1.0f + reach);
}
#endif

#ifndef HALFWAY_CEE8C193BF3A
#define HALFWAY_CEE8C193BF3A
// The normal of the side that the viewer sees, for two-sided surfaces.
__device__ inline hw::vec3 hw_face_view(hw::vec3 n, hw::vec3 v) {
    return hw::dot(n, v) < 0.0f ? -n : n;
}
#endif

#ifndef HALFWAY_5B6C09E04847
#define HALFWAY_5B6C09E04847
// The largest of three.
__device__ inline float hw_largest_component(hw::vec3 v) {
    return hw::max(hw::max(v.x, v.y), v.z);
}
#endif

#ifndef HALFWAY_0FA6CF0322C4
#define HALFWAY_0FA6CF0322C4
// v at unit length. The zero vector stays zero.
__device__ inline hw::vec3 hw_normalize(hw::vec3 v) {
    float size = hw_largest_component(hw::abs(v));
    float factor = size < 9.094947e-13f ? 1.1805916e+21f : (size > 1.0995116e+12f ? 8.4703295e-22f : 1.0f);
    hw::vec3 scaled = v * factor;
    return scaled * hw::rsqrt(hw::max(hw::dot(scaled, scaled), 4.814825e-35f));
}
#endif

#ifndef HALFWAY_36B6F1B70DB6
#define HALFWAY_36B6F1B70DB6
// The shading normal n, bent until it mirrors v to above the geometric surface.
__device__ inline hw::vec3 hw_bend_normal(hw::vec3 n, hw::vec3 geometric, hw::vec3 v) {
    float n_dot_geometric = hw::dot(n, geometric);
    float n_dot_v = hw::dot(n, v);
    float view_height = hw::dot(geometric, v);
    float least = hw::clamp(view_height / 2.0f, 0.0f, 0.01f);
    float c = 2.0f * n_dot_v * n_dot_geometric - (view_height + least);
    float b = n_dot_v - n_dot_geometric * least;
    float a = hw::max(view_height - least, 1e-12f);
    float root = hw::sqrt(hw::max(b * b - a * c, 0.0f));
    float t = (b > 0.0f ? -c : root - b) / (b > 0.0f ? hw::max(root + b, 1e-12f) : a);
    return n_dot_geometric > 0.0f ? (c >= 0.0f ? n : hw_normalize(n + geometric * t)) : geometric;
}
#endif

#ifndef HALFWAY_80EF0FE34008
#define HALFWAY_80EF0FE34008
// The unit vector halfway between l and v.
__device__ inline hw::vec3 hw_half_vector(hw::vec3 l, hw::vec3 v) {
    hw::vec3 l_plus_v = l + v;
    return l_plus_v * hw::rsqrt(hw::max(hw::dot(l_plus_v, l_plus_v), 1e-26f));
}
#endif

#ifndef HALFWAY_5D790A29B308
#define HALFWAY_5D790A29B308
// v mirrored in n.
__device__ inline hw::vec3 hw_mirrored_view(hw::vec3 n, hw::vec3 v) {
    return hw::dot(n, v) * (4.0f - 2.0f * hw::dot(n, n)) * n - v;
}
#endif

#ifndef HALFWAY_51D1B5AE430C
#define HALFWAY_51D1B5AE430C
// x^y for y >= 0, with x held to [0, 1]. It never exceeds 1, and 0^0 is 1.
__device__ inline float hw_unit_pow(float x, float y) {
    float y_exp2 = hw::exp2(y * hw::min(hw::log2(hw::max(x, 1.1754944e-38f)), 0.0f));
    return x > 0.0f || y == 0.0f ? y_exp2 : 0.0f;
}
#endif

#ifndef HALFWAY_98086917569D
#define HALFWAY_98086917569D
// Phong's lobe: max(r.v, 0)^shininess for l mirrored to r, and 0 where n.l <= 0.
__device__ inline float hw_phong(hw::vec3 n, hw::vec3 l, hw::vec3 v, float shininess) {
    float gate = hw::dot(n, l) > 0.0f ? 1.0f : 0.0f;
    return gate * hw_unit_pow(hw::dot(hw_mirrored_view(n, v), l), hw::max(shininess, 0.0f));
}
#endif

#ifndef HALFWAY_AEFEF70C4F36
#define HALFWAY_AEFEF70C4F36
// max(n.h, 0)^2 for the half vector h.
__device__ inline float hw_half_cosine_squared(hw::vec3 n, hw::vec3 l, hw::vec3 v) {
    hw::vec3 h = l + v;
    float n_dot_h = hw::max(hw::dot(n, h), 0.0f);
    return n_dot_h * n_dot_h / hw::max(hw::dot(h, h), 1.1754944e-38f);
}
#endif

#ifndef HALFWAY_EF4F499C8B84
#define HALFWAY_EF4F499C8B84
// Blinn's lobe: max(n.h, 0)^shininess for the half vector h, and 0 where n.l <= 0.
__device__ inline float hw_blinn_phong(hw::vec3 n, hw::vec3 l, hw::vec3 v, float shininess) {
    float gate = hw::dot(n, l) > 0.0f ? 1.0f : 0.0f;
    return gate * hw_unit_pow(hw_half_cosine_squared(n, l, v), hw::max(shininess * 0.5f, 0.0f));
}
#endif

#ifndef HALFWAY_EA46772AA527
#define HALFWAY_EA46772AA527
// Makes Phong's lobe reflect all light at normal incidence: (s + 2) / (2 pi).
__device__ inline float hw_phong_normalization(float shininess) {
    float s = hw::clamp(shininess, 0.0f, 1e+15f);
    return (s + 2.0f) / 6.2831855f;
}
#endif

#ifndef HALFWAY_4BAB3664E421
#define HALFWAY_4BAB3664E421
// Makes Blinn's lobe reflect all light at normal incidence: (s + 2) (s + 4) / (8 pi (2^(-s/2) + s)).
__device__ inline float hw_blinn_phong_normalization(float shininess) {
    float s = hw::clamp(shininess, 0.0f, 1e+15f);
    return (s + 2.0f) / (hw::exp2(hw::max(-s / 2.0f, -60.0f)) + s) * ((s + 4.0f) / 25.132742f);
}
#endif

#ifndef HALFWAY_A7B8BF3FDA4E
#define HALFWAY_A7B8BF3FDA4E
// Phong's lobe as a BRDF that conserves energy.
__device__ inline float hw_normalized_phong(hw::vec3 n, hw::vec3 l, hw::vec3 v, float shininess) {
    return hw_phong(n, l, v, shininess) * hw_phong_normalization(shininess);
}
#endif

#ifndef HALFWAY_DF45FCD99569
#define HALFWAY_DF45FCD99569
// Blinn's lobe as a BRDF that conserves energy.
__device__ inline float hw_normalized_blinn_phong(hw::vec3 n, hw::vec3 l, hw::vec3 v, float shininess) {
    return hw_blinn_phong(n, l, v, shininess) * hw_blinn_phong_normalization(shininess);
}
#endif

#ifndef HALFWAY_AC169A42D95B
#define HALFWAY_AC169A42D95B
// The Blinn-Phong exponent whose highlight is as wide as Phong's: 4 s.
__device__ inline float hw_blinn_exponent_from_phong(float shininess) {
    return shininess * 4.0f;
}
#endif

#ifndef HALFWAY_47A788705E10
#define HALFWAY_47A788705E10
// The Phong exponent whose highlight is as wide as Blinn-Phong's: s / 4.
__device__ inline float hw_phong_exponent_from_blinn(float shininess) {
    return shininess / 4.0f;
}
#endif

#ifndef HALFWAY_100ED374203B
#define HALFWAY_100ED374203B
// The perceptual roughness of a Blinn-Phong exponent: (2 / (s + 2))^(1/4).
__device__ inline float hw_roughness_from_shininess(float shininess) {
    float s = hw::clamp(shininess, 0.0f, 1e+15f);
    return hw::sqrt(hw::max(hw::sqrt(hw::max(2.0f / (s + 2.0f), 0.0f)), 0.0f));
}
#endif

#ifndef HALFWAY_DF788DEA17C3
#define HALFWAY_DF788DEA17C3
// The Blinn-Phong exponent of a perceptual roughness: 2 / roughness^4 - 2.
__device__ inline float hw_shininess_from_roughness(float roughness) {
    float held = hw::clamp(roughness, 0.001f, 1.0f);
    float held_squared = held * held;
    return 2.0f / (held_squared * held_squared) - 2.0f;
}
#endif

#ifndef HALFWAY_DC5801C9CED0
#define HALFWAY_DC5801C9CED0
// Fixed-function attenuation at distance d: 1 / (c + l d + q d^2).
__device__ inline float hw_distance_attenuation(hw::vec3 factors, float d) {
    return 1.0f / hw::clamp(factors.x + (factors.y + factors.z * d) * d, 1e-26f, 8.5070587e+37f);
}
#endif

#ifndef HALFWAY_E410A4D92E8D
#define HALFWAY_E410A4D92E8D
// Fades a light to nothing at its range: clamp(1 - (d / range)^4, 0, 1).
__device__ inline float hw_range_window(float d_squared, float inverse_range) {
    float squared = hw::min(d_squared * (inverse_range * inverse_range), 1.0f);
    return 1.0f - squared * squared;
}
#endif

#ifndef HALFWAY_4F9E605BFE9C
#define HALFWAY_4F9E605BFE9C
// A spot light's cone: saturate((cosine - cos_outer) cone_scale)^2.
__device__ inline float hw_spot_cone(float cosine, float cos_outer, float cone_scale) {
    float ramp = hw::clamp((cosine - cos_outer) * cone_scale, 0.0f, 1.0f);
    return ramp * ramp;
}
#endif

#ifndef HALFWAY_2FF79A7955A0
#define HALFWAY_2FF79A7955A0
// Schlick's weight: (1 - cosine)^5.
__device__ inline float hw_schlick_weight(float cosine) {
    float rest = 1.0f - hw::clamp(cosine, 0.0f, 1.0f);
    float rest_squared = rest * rest;
    return rest_squared * rest_squared * rest;
}
#endif

#ifndef HALFWAY_8A8C1C6040C7
#define HALFWAY_8A8C1C6040C7
// Schlick's Fresnel: f0 + (1 - f0) (1 - cosine)^5.
__device__ inline hw::vec3 hw_fresnel_schlick(hw::vec3 f0, float cosine) {
    float held_cosine = hw::clamp(cosine, 0.0f, 1.0f);
    float rest = 1.0f - held_cosine;
    float of_two = held_cosine + held_cosine * rest;
    float rest_squared = rest * rest;
    return f0 * (of_two + of_two * rest_squared + held_cosine * (rest_squared * rest_squared))
        + hw_schlick_weight(cosine);
}
#endif

#ifndef HALFWAY_17FA536B2A05
#define HALFWAY_17FA536B2A05
// The exact Fresnel reflectance of a dielectric, for unpolarised light.
__device__ inline float hw_fresnel_dielectric(float cosine, float eta) {
    float c = hw::clamp(cosine, 1e-18f, 1.0f);
    float g_squared = (eta - 1.0f) * (eta + 1.0f) + c * c;
    float g = hw::sqrt(hw::max(g_squared, 0.0f));
    float across = (c - g) / (c + g);
    float scaled = eta * eta * c;
    float along = (scaled - g) / hw::max(scaled + g, 1.1754944e-38f);
    return g_squared < 0.0f ? 1.0f : (across * across + along * along) / 2.0f;
}
#endif

#ifndef HALFWAY_B01CBF5BBB70
#define HALFWAY_B01CBF5BBB70
// The GGX density of microfacet normals: alpha^2 / (pi (sin^2 + alpha^2 cos^2)^2), and 0 where n.h <= 0.
__device__ inline float hw_ggx_distribution(hw::vec3 n, hw::vec3 h, float alpha) {
    float n_dot_h = hw::dot(n, h);
    hw::vec3 tangential = h - n_dot_h * n;
    float alpha_squared = alpha * alpha;
    float least = hw::max(alpha_squared / 2.0f, 1e-18f);
    float held_tangential_squared = hw::max(
        hw::dot(tangential, tangential) + alpha_squared * (n_dot_h * n_dot_h), least);
    float ratio = alpha / held_tangential_squared;
    return n_dot_h > 0.0f ? ratio * ratio * 0.31830987f : 0.0f;
}
#endif

#ifndef HALFWAY_6BA6D809A13D
#define HALFWAY_6BA6D809A13D
// sqrt(alpha^2 + (1 - alpha^2) cosine^2).
__device__ inline float hw_masked_cosine(float cosine, float alpha_squared) {
    return hw::sqrt(alpha_squared + (1.0f - alpha_squared) * (cosine * cosine));
}
#endif

#ifndef HALFWAY_135002161C81
#define HALFWAY_135002161C81
// Height-correlated Smith masking for GGX over 4 n.l n.v, and 0 where n.l <= 0.
__device__ inline float hw_smith_visibility(hw::vec3 n, hw::vec3 l, hw::vec3 v, float alpha) {
    float n_dot_l = hw::dot(n, l);
    float n_dot_v = hw::abs(hw::dot(n, v));
    float alpha_squared = alpha * alpha;
    float masked_view = hw_masked_cosine(n_dot_v, alpha_squared);
    float masking = n_dot_l * masked_view + n_dot_v * hw_masked_cosine(n_dot_l, alpha_squared);
    return n_dot_l > 0.0f ? 0.5f / hw::max(masking, 1e-24f) : 0.0f;
}
#endif

#ifndef HALFWAY_1A7BE386D94C
#define HALFWAY_1A7BE386D94C
// The Oren-Nayar BRDF: (A + B max(cos phi, 0) sin(steeper) tan(flatter)) / pi.
__device__ inline float hw_oren_nayar(hw::vec3 n, hw::vec3 l, hw::vec3 v, float sigma) {
    float n_dot_l = hw::dot(n, l);
    float sigma_squared = sigma * sigma;
    float a = 1.0f - 0.5f * sigma_squared / (sigma_squared + 0.33f);
    float b = 0.45f * sigma_squared / (sigma_squared + 0.09f);
    float n_dot_v = hw::dot(n, v);
    float tangential = hw::max(hw::dot(l, v) - n_dot_l * n_dot_v, 0.0f);
    float a_product = (a + b * tangential / hw::max(hw::max(n_dot_l, n_dot_v), 1e-24f)) * 0.31830987f;
    return n_dot_l > 0.0f ? a_product : 0.0f;
}
#endif

#ifndef HALFWAY_509B513DB296
#define HALFWAY_509B513DB296
static __device__ const hw::vec2 hw_ggx_albedo_table[256] = {
        hw::vec2(0.0f, 6.7358f), hw::vec2(0.0009f, 6.7165f), hw::vec2(0.0038f, 6.6566f), hw::vec2(0.009f, 6.5546f),
        hw::vec2(0.0169f, 6.4058f), hw::vec2(0.0283f, 6.2044f), hw::vec2(0.0443f, 5.9415f),
        hw::vec2(0.0664f, 5.606f), hw::vec2(0.0965f, 5.1832f), hw::vec2(0.1361f, 4.6572f),
        hw::vec2(0.1847f, 4.0143f), hw::vec2(0.2343f, 3.2517f), hw::vec2(0.261f, 2.3985f), hw::vec2(0.2205f, 1.529f),
        hw::vec2(0.1012f, 0.7372f), hw::vec2(0.0f, 0.0f), hw::vec2(0.0f, 4.1627f), hw::vec2(0.0009f, 4.1519f),
        hw::vec2(0.0038f, 4.1186f), hw::vec2(0.009f, 4.0616f), hw::vec2(0.0168f, 3.9784f),
        hw::vec2(0.0282f, 3.8655f), hw::vec2(0.044f, 3.7174f), hw::vec2(0.066f, 3.5275f), hw::vec2(0.0959f, 3.2864f),
        hw::vec2(0.1352f, 2.9834f), hw::vec2(0.1836f, 2.6079f), hw::vec2(0.2334f, 2.1532f),
        hw::vec2(0.261f, 1.6285f), hw::vec2(0.2229f, 1.0695f), hw::vec2(0.1051f, 0.5299f), hw::vec2(0.0f, 0.0f),
        hw::vec2(0.0f, 2.9723f), hw::vec2(0.0009f, 2.9653f), hw::vec2(0.0038f, 2.9436f), hw::vec2(0.0089f, 2.9066f),
        hw::vec2(0.0166f, 2.8525f), hw::vec2(0.0278f, 2.779f), hw::vec2(0.0435f, 2.6823f),
        hw::vec2(0.0651f, 2.5583f), hw::vec2(0.0944f, 2.4f), hw::vec2(0.133f, 2.1994f), hw::vec2(0.1807f, 1.9479f),
        hw::vec2(0.2307f, 1.6374f), hw::vec2(0.2614f, 1.2683f), hw::vec2(0.2307f, 0.8558f),
        hw::vec2(0.1188f, 0.4271f), hw::vec2(0.0185f, 0.0f), hw::vec2(0.0f, 2.3399f), hw::vec2(0.0009f, 2.3348f),
        hw::vec2(0.0038f, 2.3189f), hw::vec2(0.0089f, 2.292f), hw::vec2(0.0166f, 2.2529f),
        hw::vec2(0.0277f, 2.1997f), hw::vec2(0.043f, 2.1299f), hw::vec2(0.0642f, 2.0399f),
        hw::vec2(0.0927f, 1.9247f), hw::vec2(0.1303f, 1.7782f), hw::vec2(0.1771f, 1.5926f),
        hw::vec2(0.2275f, 1.3599f), hw::vec2(0.263f, 1.0749f), hw::vec2(0.2446f, 0.7388f),
        hw::vec2(0.1441f, 0.3478f), hw::vec2(0.0445f, 0.0f), hw::vec2(0.0f, 1.9244f), hw::vec2(0.001f, 1.9204f),
        hw::vec2(0.004f, 1.9082f), hw::vec2(0.0092f, 1.8877f), hw::vec2(0.017f, 1.858f), hw::vec2(0.028f, 1.8177f),
        hw::vec2(0.0433f, 1.7648f), hw::vec2(0.064f, 1.6967f), hw::vec2(0.0919f, 1.6092f),
        hw::vec2(0.1286f, 1.4975f), hw::vec2(0.1746f, 1.3548f), hw::vec2(0.2258f, 1.1728f),
        hw::vec2(0.2672f, 0.9426f), hw::vec2(0.2645f, 0.6532f), hw::vec2(0.1838f, 0.2579f), hw::vec2(0.0852f, 0.0f),
        hw::vec2(0.0f, 1.6222f), hw::vec2(0.0012f, 1.6189f), hw::vec2(0.0044f, 1.6093f), hw::vec2(0.01f, 1.5933f),
        hw::vec2(0.0182f, 1.5701f), hw::vec2(0.0296f, 1.5387f), hw::vec2(0.045f, 1.4976f),
        hw::vec2(0.0658f, 1.4447f), hw::vec2(0.0933f, 1.3766f), hw::vec2(0.1295f, 1.2894f),
        hw::vec2(0.175f, 1.1768f), hw::vec2(0.2275f, 1.0307f), hw::vec2(0.2757f, 0.8392f),
        hw::vec2(0.2918f, 0.5797f), hw::vec2(0.238f, 0.1549f), hw::vec2(0.1467f, 0.0f), hw::vec2(0.0f, 1.389f),
        hw::vec2(0.0014f, 1.3863f), hw::vec2(0.0053f, 1.3786f), hw::vec2(0.0116f, 1.3658f),
        hw::vec2(0.0205f, 1.3474f), hw::vec2(0.0327f, 1.3225f), hw::vec2(0.0489f, 1.29f), hw::vec2(0.0703f, 1.2481f),
        hw::vec2(0.0983f, 1.1943f), hw::vec2(0.1346f, 1.1248f), hw::vec2(0.1805f, 1.0344f),
        hw::vec2(0.2351f, 0.9147f), hw::vec2(0.2909f, 0.7515f), hw::vec2(0.3269f, 0.5125f),
        hw::vec2(0.3071f, 0.0509f), hw::vec2(0.2342f, 0.0f), hw::vec2(0.0f, 1.2021f), hw::vec2(0.0019f, 1.1999f),
        hw::vec2(0.0066f, 1.1936f), hw::vec2(0.0141f, 1.1833f), hw::vec2(0.0244f, 1.1685f),
        hw::vec2(0.0381f, 1.1486f), hw::vec2(0.0558f, 1.1225f), hw::vec2(0.0785f, 1.0889f),
        hw::vec2(0.1079f, 1.0456f), hw::vec2(0.1454f, 0.9895f), hw::vec2(0.1928f, 0.9157f),
        hw::vec2(0.2504f, 0.8157f), hw::vec2(0.3144f, 0.6741f), hw::vec2(0.3707f, 0.4508f),
        hw::vec2(0.3896f, -0.0402f), hw::vec2(0.3514f, 0.0f), hw::vec2(0.0001f, 1.0485f), hw::vec2(0.0025f, 1.0466f),
        hw::vec2(0.0086f, 1.0415f), hw::vec2(0.0178f, 1.0332f), hw::vec2(0.0302f, 1.0213f),
        hw::vec2(0.046f, 1.0051f), hw::vec2(0.066f, 0.984f), hw::vec2(0.0912f, 0.9567f), hw::vec2(0.1229f, 0.9215f),
        hw::vec2(0.1629f, 0.8755f), hw::vec2(0.2131f, 0.8142f), hw::vec2(0.275f, 0.7294f),
        hw::vec2(0.3477f, 0.6047f), hw::vec2(0.424f, 0.3952f), hw::vec2(0.4832f, -0.1099f), hw::vec2(0.4969f, 0.0f),
        hw::vec2(0.0001f, 0.9199f), hw::vec2(0.0034f, 0.9184f), hw::vec2(0.0113f, 0.9143f),
        hw::vec2(0.0228f, 0.9076f), hw::vec2(0.0379f, 0.8979f), hw::vec2(0.0568f, 0.8848f),
        hw::vec2(0.0801f, 0.8675f), hw::vec2(0.1087f, 0.8452f), hw::vec2(0.144f, 0.8162f), hw::vec2(0.1878f, 0.778f),
        hw::vec2(0.2422f, 0.7263f), hw::vec2(0.3096f, 0.6534f), hw::vec2(0.3916f, 0.5423f),
        hw::vec2(0.4868f, 0.3464f), hw::vec2(0.5849f, -0.1566f), hw::vec2(0.6629f, 0.0f), hw::vec2(0.0001f, 0.811f),
        hw::vec2(0.0044f, 0.8098f), hw::vec2(0.0146f, 0.8066f), hw::vec2(0.0292f, 0.8013f),
        hw::vec2(0.0478f, 0.7934f), hw::vec2(0.0706f, 0.7827f), hw::vec2(0.0981f, 0.7686f),
        hw::vec2(0.1312f, 0.7502f), hw::vec2(0.1712f, 0.726f), hw::vec2(0.22f, 0.6938f), hw::vec2(0.2798f, 0.6497f),
        hw::vec2(0.3539f, 0.5861f), hw::vec2(0.4457f, 0.4866f), hw::vec2(0.5581f, 0.3041f),
        hw::vec2(0.691f, -0.1843f), hw::vec2(0.8354f, 0.0f), hw::vec2(0.0002f, 0.7178f), hw::vec2(0.0058f, 0.717f),
        hw::vec2(0.0188f, 0.7147f), hw::vec2(0.0371f, 0.7106f), hw::vec2(0.0599f, 0.7043f),
        hw::vec2(0.0874f, 0.6956f), hw::vec2(0.12f, 0.684f), hw::vec2(0.1584f, 0.6687f), hw::vec2(0.2042f, 0.6484f),
        hw::vec2(0.2589f, 0.6209f), hw::vec2(0.3253f, 0.5828f), hw::vec2(0.4069f, 0.5268f),
        hw::vec2(0.5084f, 0.437f), hw::vec2(0.636f, 0.2678f), hw::vec2(0.7972f, -0.1981f), hw::vec2(0.9987f, 0.0f),
        hw::vec2(0.0003f, 0.6377f), hw::vec2(0.0074f, 0.6373f), hw::vec2(0.0237f, 0.6357f),
        hw::vec2(0.0463f, 0.6326f), hw::vec2(0.0741f, 0.6277f), hw::vec2(0.107f, 0.6207f),
        hw::vec2(0.1454f, 0.6112f), hw::vec2(0.19f, 0.5984f), hw::vec2(0.2422f, 0.5812f), hw::vec2(0.3037f, 0.5575f),
        hw::vec2(0.3772f, 0.5242f), hw::vec2(0.4666f, 0.4744f), hw::vec2(0.5772f, 0.3931f),
        hw::vec2(0.7172f, 0.2365f), hw::vec2(0.8987f, -0.2028f), hw::vec2(1.1399f, 0.0f), hw::vec2(0.0003f, 0.5684f),
        hw::vec2(0.0092f, 0.5683f), hw::vec2(0.0294f, 0.5675f), hw::vec2(0.0568f, 0.5654f),
        hw::vec2(0.0902f, 0.5617f), hw::vec2(0.1292f, 0.5562f), hw::vec2(0.174f, 0.5484f),
        hw::vec2(0.2254f, 0.5376f), hw::vec2(0.2844f, 0.5229f), hw::vec2(0.353f, 0.5023f),
        hw::vec2(0.4337f, 0.4728f), hw::vec2(0.5305f, 0.4282f), hw::vec2(0.649f, 0.3541f),
        hw::vec2(0.7979f, 0.2093f), hw::vec2(0.991f, -0.2021f), hw::vec2(1.2518f, 0.0f), hw::vec2(0.0004f, 0.5084f),
        hw::vec2(0.0113f, 0.5086f), hw::vec2(0.0357f, 0.5084f), hw::vec2(0.0686f, 0.5072f),
        hw::vec2(0.1081f, 0.5045f), hw::vec2(0.1537f, 0.5003f), hw::vec2(0.2053f, 0.4939f),
        hw::vec2(0.2637f, 0.4849f), hw::vec2(0.3297f, 0.4722f), hw::vec2(0.4053f, 0.4541f),
        hw::vec2(0.4928f, 0.4278f), hw::vec2(0.5961f, 0.3874f), hw::vec2(0.7204f, 0.3196f),
        hw::vec2(0.8742f, 0.1856f), hw::vec2(1.0709f, -0.1983f), hw::vec2(1.333f, 0.0f), hw::vec2(0.0005f, 0.4561f),
        hw::vec2(0.0136f, 0.4567f), hw::vec2(0.0427f, 0.4571f), hw::vec2(0.0815f, 0.4566f),
        hw::vec2(0.1275f, 0.4549f), hw::vec2(0.18f, 0.4517f), hw::vec2(0.2387f, 0.4466f), hw::vec2(0.3041f, 0.439f),
        hw::vec2(0.377f, 0.428f), hw::vec2(0.459f, 0.412f), hw::vec2(0.5525f, 0.3883f), hw::vec2(0.6607f, 0.3515f),
        hw::vec2(0.7885f, 0.2891f), hw::vec2(0.9432f, 0.1649f), hw::vec2(1.1362f, -0.1929f), hw::vec2(1.3863f, 0.0f)};
#endif

#ifndef HALFWAY_15EB6FEC39C5
#define HALFWAY_15EB6FEC39C5
// The albedo of GGX reflection at n.v = cosine, under Schlick's Fresnel: f0 x + f90 y.
__device__ inline hw::vec2 hw_ggx_albedo(float cosine, float alpha) {
    float held_alpha = hw::clamp(alpha, 0.0f, 1.0f);
    float held_alpha_product = hw::clamp(hw::sqrt(held_alpha), 0.0f, 1.0f) * 15.0f;
    float row = hw::min(hw::floor(held_alpha_product), 14.0f);
    float held_cosine = hw::clamp(cosine, 0.0f, 1.0f);
    float both = hw::max(held_cosine + held_alpha, 1.1754944e-38f);
    float elevation = held_cosine * (1.0f + held_alpha) / both;
    float elevation_product = hw::clamp(hw::sqrt(elevation), 0.0f, 1.0f) * 15.0f;
    float column = hw::min(hw::floor(elevation_product), 14.0f);
    float corner = row * 16.0f + column;
    float across = elevation_product - column;
    float one_minus_across = 1.0f - across;
    hw::vec2 upper = hw_ggx_albedo_table[int(hw::clamp(corner, 0.0f, 255.0f))] * one_minus_across
        + hw_ggx_albedo_table[int(hw::clamp(corner + 1.0f, 0.0f, 255.0f))] * across;
    float down = held_alpha_product - row;
    float offset_corner = corner + 16.0f;
    hw::vec2 lower = hw_ggx_albedo_table[int(hw::clamp(offset_corner, 0.0f, 255.0f))] * one_minus_across
        + hw_ggx_albedo_table[int(hw::clamp(offset_corner + 1.0f, 0.0f, 255.0f))] * across;
    hw::vec2 entry = upper * (1.0f - down) + lower * down;
    float whole = 1.0f - entry.x * (held_alpha / both);
    float rest = (1.0f - held_cosine) * (1.0f - held_alpha * entry.y);
    float rest_squared = rest * rest;
    float grazing = whole * (rest_squared * rest_squared * rest);
    return hw::vec2(whole - grazing, grazing);
}
#endif

#ifndef HALFWAY_F97294C81EF2
#define HALFWAY_F97294C81EF2
// Burley's diffuse BRDF: 1/pi times a Schlick factor each for l and v, which reaches 0.5 + 2 roughness (l.h)^2.
__device__ inline float hw_burley_diffuse(hw::vec3 n, hw::vec3 l, hw::vec3 v, float roughness) {
    float n_dot_l = hw::dot(n, l);
    float schlick_weight = hw_schlick_weight(n_dot_l);
    float grazing = 0.5f + roughness * (1.0f + hw::dot(l, v));
    float entering = 1.0f - schlick_weight + grazing * schlick_weight;
    float schlick_weight_n_dot_v = hw_schlick_weight(hw::dot(n, v));
    float leaving = 1.0f - schlick_weight_n_dot_v + grazing * schlick_weight_n_dot_v;
    return n_dot_l > 0.0f ? entering * leaving * 0.31830987f : 0.0f;
}
#endif

#ifndef HALFWAY_76E6F02E9B32
#define HALFWAY_76E6F02E9B32
// MetallicRoughness: 48 bytes in a buffer.
struct hw_MetallicRoughness {
    alignas(16) hw::vec3 base_color;
    float metallic;
    float roughness;
    alignas(16) hw::vec3 emissive;
};
#endif

#ifndef HALFWAY_DB52C49C5F7D
#define HALFWAY_DB52C49C5F7D
// 1 - Schlick's weight, and the weight.
__device__ inline hw::vec2 hw_facet_shares(float v_dot_h) {
    float rest = 1.0f - v_dot_h;
    float of_two = v_dot_h + v_dot_h * rest;
    float rest_squared = rest * rest;
    float rest_product = rest_squared * rest_squared;
    return hw::vec2(of_two + of_two * rest_squared + v_dot_h * rest_product, rest_product * rest);
}
#endif

#ifndef HALFWAY_AFB70D6E291D
#define HALFWAY_AFB70D6E291D
// The squares of the parts of h across n and along it.
__device__ inline hw::vec2 hw_half_squares(hw::vec3 n, hw::vec3 h, float n_dot_h) {
    hw::vec3 tangential = h - n_dot_h * n;
    return hw::vec2(hw::dot(tangential, tangential), n_dot_h * n_dot_h);
}
#endif

#ifndef HALFWAY_7C5D4323EC4C
#define HALFWAY_7C5D4323EC4C
// glTF's BRDF: with 1/pi, without n.l, and 0 where n.l <= 0.
__device__ inline hw::vec3 hw_metallic_roughness_brdf(
        hw_MetallicRoughness material,
        hw::vec3 n,
        hw::vec3 l,
        hw::vec3 v) {
    float metalness = hw::clamp(material.metallic, 0.0f, 1.0f);
    float one_minus_metalness = 1.0f - metalness;
    hw::vec3 h = l + v;
    float h_squared = hw::dot(h, h);
    hw::vec2 shares = hw_facet_shares(hw::sqrt(h_squared) * 0.5f);
    hw::vec3 f0 = material.base_color * metalness + 0.04f * one_minus_metalness;
    float n_dot_h = hw::dot(n, h);
    float numerator = n_dot_h > 0.0f ? h_squared * h_squared : 0.0f;
    hw::vec2 squares = hw_half_squares(n, h, n_dot_h);
    float held_roughness = hw::clamp(material.roughness, 0.03f, 1.0f);
    float alpha = held_roughness * held_roughness;
    float alpha_squared = alpha * alpha;
    float inverse_alpha_squared = 1.0f / alpha_squared;
    float spread = squares.x * inverse_alpha_squared + squares.y;
    float spread_squared = spread * spread;
    float n_dot_v = hw::dot(n, v);
    float n_dot_l = hw::max(n_dot_h - n_dot_v, 0.0f);
    float scale = alpha_squared * 6.2831855f;
    float masked_view = hw_masked_cosine(n_dot_v, alpha_squared) * scale;
    float scaled_view = hw::max(hw::abs(n_dot_v), 1e-24f) * scale;
    float masking = n_dot_l * masked_view + scaled_view * hw_masked_cosine(n_dot_l, alpha_squared);
    float reflection = numerator / hw::max(spread_squared * masking, 1.1754944e-38f);
    hw::vec2 reflected = reflection * shares;
    hw::vec3 base_color_sum = material.base_color * (one_minus_metalness * 0.96f) * 0.31830987f * shares.x
        + f0 * reflected.x + reflected.y;
    return hw::dot(n, l) > 0.0f ? base_color_sum : hw::vec3(0.0f);
}
#endif

#ifndef HALFWAY_5CA2CEACE93E
#define HALFWAY_5CA2CEACE93E
// A direction whose z axis is n, in the space of n.
__device__ inline hw::vec3 hw_around_normal(hw::vec3 n, hw::vec3 local) {
    float side = n.z > -0.5f ? 1.0f : -1.0f;
    hw::vec3 planar = hw::vec3(local.x, local.y, 0.0f);
    hw::vec3 axis = n + hw::vec3(0.0f, 0.0f, side);
    return side * planar - axis * (hw::dot(n, planar) / axis.z) + n * local.z;
}
#endif

#ifndef HALFWAY_80BD5CDB0996
#define HALFWAY_80BD5CDB0996
// sin(x + quarter_turns pi / 2), to a float's precision on every driver.
__device__ inline float hw_sinusoid(float x, float quarter_turns) {
    float nearest = hw::floor(x * 0.63661975f + 0.5f);
    float turns = (nearest + quarter_turns) * 0.25f;
    float quadrant = 4.0f * (turns - hw::floor(turns));
    float rest = hw::clamp(x - nearest * 1.5703125f, -10000.0f, 10000.0f);
    float r = hw::clamp(rest - nearest * 0.0004838268f, -1.0f, 1.0f);
    float r2 = r * r;
    float cosine = 1.0f - r2 * (0.5f - r2 * (0.041666668f - r2 * (0.0013888889f - r2 * 2.4801588e-05f)));
    float r2_difference = 1.0f - r2 * (0.16666667f - r2 * (0.008333334f - r2 * (0.0001984127f - r2 * 2.7557319e-06f)));
    float sine = r * r2_difference;
    float size = quadrant == 1.0f || quadrant == 3.0f ? cosine : sine;
    return quadrant < 2.0f ? size : -size;
}
#endif

#ifndef HALFWAY_1537AF0DF380
#define HALFWAY_1537AF0DF380
// A direction above the surface, drawn in proportion to n.l.
__device__ inline hw::vec3 hw_sample_cosine(hw::vec3 n, float u1, float u2) {
    float radius = hw::sqrt(hw::max(u2, 0.0f));
    float azimuth = 3.1415927f * (2.0f * u1 - 1.0f);
    return hw_around_normal(
        n,
        hw::vec3(
            radius * hw_sinusoid(azimuth, 1.0f), radius * hw_sinusoid(azimuth, 0.0f),
            hw::sqrt(hw::max(1.0f - u2, 0.0f))));
}
#endif

#ifndef HALFWAY_58BF275E3D5C
#define HALFWAY_58BF275E3D5C
// The density of sample_cosine: max(n.l, 0) / pi.
__device__ inline float hw_cosine_density(hw::vec3 n, hw::vec3 l) {
    return hw_lambert(n, l) * 0.31830987f;
}
#endif

#ifndef HALFWAY_4993204BB96D
#define HALFWAY_4993204BB96D
// A direction within a right angle of the unit axis, drawn in proportion to (axis.l)^exponent.
__device__ inline hw::vec3 hw_sample_power(hw::vec3 axis, float exponent, float u1, float u2) {
    float u = hw::min(u2, 0.99999994f);
    float ratio = u / (2.0f - u);
    float r2 = ratio * ratio;
    float r2_sum = 0.4f + r2 * (0.2857143f + r2 * (0.22222222f + r2 * (0.18181819f + r2 * 0.15384616f)));
    float series = 2.0f + r2 * (0.6666667f + r2 * r2_sum);
    float s = hw::clamp(exponent, 0.0f, 1e+15f);
    float gated_ratio = u < 0.25f ? ratio * series : -(hw::log2(hw::max(1.0f - u, 1.1754944e-38f)) * 0.6931472f);
    float x = gated_ratio / (s + 1.0f);
    float x_difference = 1.0f - x * 0.2f * (1.0f - x * 0.16666667f * (1.0f - x * 0.14285715f * (1.0f - x * 0.125f)));
    float drop_series = 1.0f - x * 0.5f * (1.0f - x * 0.33333334f * (1.0f - x * 0.25f * x_difference));
    float cosine = hw::exp2(-x * 1.442695f);
    float drop = x < 0.5f ? x * drop_series : 1.0f - cosine;
    float radius = hw::sqrt(hw::max(drop * (2.0f - drop), 0.0f));
    float azimuth = 3.1415927f * (2.0f * u1 - 1.0f);
    return hw_around_normal(
        axis, hw::vec3(radius * hw_sinusoid(azimuth, 1.0f), radius * hw_sinusoid(azimuth, 0.0f), cosine));
}
#endif

#ifndef HALFWAY_E2C0E7B32C27
#define HALFWAY_E2C0E7B32C27
// The density of sample_power: (exponent + 1) (axis.l)^exponent / (2 pi), and 0 where axis.l <= 0.
__device__ inline float hw_power_density(hw::vec3 axis, hw::vec3 l, float exponent) {
    float axis_dot_l = hw::dot(axis, l);
    float gate = axis_dot_l > 0.0f ? 1.0f : 0.0f;
    float s = hw::clamp(exponent, 0.0f, 1e+15f);
    return gate * ((s + 1.0f) / 6.2831855f) * hw_unit_pow(axis_dot_l, hw::max(s, 0.0f));
}
#endif

#ifndef HALFWAY_0E61B2D85519
#define HALFWAY_0E61B2D85519
// A GGX microfacet normal, drawn in proportion to the area that v sees of it.
__device__ inline hw::vec3 hw_sample_visible_normal(hw::vec3 n, hw::vec3 v, float alpha, float u1, float u2) {
    float width = hw::max(alpha, 1e-06f);
    hw::vec3 up = hw_face_view(n, v);
    float u = hw::min(u2, 0.99999994f);
    float up_dot_v = hw::dot(up, v);
    hw::vec3 along = width * (v - up_dot_v * up);
    float scale = hw::rsqrt(hw::max(hw::dot(along, along) + up_dot_v * up_dot_v, 1e-26f));
    float cap_height = 1.0f + up_dot_v * scale;
    float height = (1.0f - u) * cap_height;
    hw::vec3 view_along = along * scale;
    float radius = hw::sqrt(hw::max(u * (height * cap_height + hw::dot(view_along, view_along)), 0.0f));
    float azimuth = 3.1415927f * (2.0f * u1 - 1.0f);
    hw::vec3 on_cap = hw_around_normal(
        up, hw::vec3(radius * hw_sinusoid(azimuth, 1.0f), radius * hw_sinusoid(azimuth, 0.0f), 0.0f));
    return hw_normalize(width * (on_cap + view_along) + height * up);
}
#endif

#ifndef HALFWAY_260A36CD05C3
#define HALFWAY_260A36CD05C3
// The density of sample_visible_normal: G1(v) max(v.h, 0) D(h) / n.v.
__device__ inline float hw_visible_normal_density(hw::vec3 n, hw::vec3 h, hw::vec3 v, float alpha) {
    float width = hw::max(alpha, 1e-06f);
    float n_dot_v = hw::abs(hw::dot(n, v));
    float projected_area = (n_dot_v + hw_masked_cosine(n_dot_v, width * width)) / 2.0f;
    return hw_lambert(h, v) * (hw_ggx_distribution(hw_face_view(n, v), h, width) / projected_area);
}
#endif

#ifndef HALFWAY_E270904A513E
#define HALFWAY_E270904A513E
// A light direction: v mirrored in a visible GGX normal.
__device__ inline hw::vec3 hw_sample_ggx(hw::vec3 n, hw::vec3 v, float alpha, float u1, float u2) {
    return hw::reflect(-v, hw_sample_visible_normal(n, v, alpha, u1, u2));
}
#endif

#ifndef HALFWAY_E1DC60102EA5
#define HALFWAY_E1DC60102EA5
// The density of sample_ggx: G1(v) D(h) / (4 n.v).
__device__ inline float hw_ggx_density(hw::vec3 n, hw::vec3 l, hw::vec3 v, float alpha) {
    float width = hw::max(alpha, 1e-06f);
    float n_dot_v = hw::abs(hw::dot(n, v));
    float projected_area = (n_dot_v + hw_masked_cosine(n_dot_v, width * width)) / 2.0f;
    float ggx_distribution_ratio = hw_ggx_distribution(hw_face_view(n, v), hw_half_vector(l, v), width)
        / projected_area;
    return ggx_distribution_ratio / 4.0f;
}
#endif

#ifndef HALFWAY_FC6000BDDCB9
#define HALFWAY_FC6000BDDCB9
// A direction as a point of the square from -1 to 1, with +z at its centre and -z at its corners.
__device__ inline hw::vec2 hw_octahedral_encode(hw::vec3 n) {
    hw::vec3 size = hw::abs(n);
    hw::vec3 on_faces = size / hw::max(size.x + size.y + size.z, 1.1754944e-38f);
    float fold = n.z < 0.0f ? on_faces.z : 0.0f;
    float x = on_faces.x + fold;
    float y = on_faces.y + fold;
    return hw::vec2(n.x < 0.0f ? -x : x, n.y < 0.0f ? -y : y);
}
#endif

#ifndef HALFWAY_5CA7BD061D40
#define HALFWAY_5CA7BD061D40
// The unit vector that octahedral_encode gave this point for.
__device__ inline hw::vec3 hw_octahedral_decode(hw::vec2 encoded) {
    float z = 1.0f - hw::abs(encoded.x) - hw::abs(encoded.y);
    float fold = hw::min(z, 0.0f);
    hw::vec2 unfolded = encoded - hw::min(hw::max(encoded, hw::vec2(fold)), hw::vec2(-fold));
    hw::vec3 on_faces = hw::vec3(unfolded.x, unfolded.y, z);
    return on_faces * hw::rsqrt(hw::dot(on_faces, on_faces));
}
#endif

#ifndef HALFWAY_5B8181F4D72A
#define HALFWAY_5B8181F4D72A
// Unprojection: 64 bytes in a buffer.
struct hw_Unprojection {
    alignas(16) hw::vec4 across;
    alignas(16) hw::vec4 upward;
    alignas(16) hw::vec4 inward;
    alignas(16) hw::vec4 origin;
};
#endif

#ifndef HALFWAY_EF292DB2A94A
#define HALFWAY_EF292DB2A94A
// The point that a pixel shows, where clip space has depths from 0 to 1, or reversed from 1 to 0.
__device__ inline hw::vec3 hw_position_from_depth(hw_Unprojection camera, hw::vec2 uv, float depth) {
    hw::vec2 ndc = 2.0f * uv - 1.0f;
    hw::vec4 seen = camera.inward * depth + camera.origin + camera.upward * ndc.y + camera.across * ndc.x;
    return hw::vec3(seen.x, seen.y, seen.z) * (1.0f / hw::max(seen.w, 1e-12f));
}
#endif

#ifndef HALFWAY_08415657F1A5
#define HALFWAY_08415657F1A5
// The point that a pixel shows, where clip space has depths from -1 to 1, as in OpenGL.
__device__ inline hw::vec3 hw_position_from_gl_depth(hw_Unprojection camera, hw::vec2 uv, float depth) {
    return hw_position_from_depth(camera, uv, hw::max(2.0f * depth - 1.0f, -1.0f));
}
#endif

#ifndef HALFWAY_A96035A6068B
#define HALFWAY_A96035A6068B
// The unit normal that a tangent-space normal map gives. scale multiplies its slopes.
__device__ inline hw::vec3 hw_mapped_normal(hw::vec3 texel, hw::vec3 normal, hw::vec4 tangent, float scale) {
    hw::vec3 tangent_parts = hw::vec3(tangent.x, tangent.y, tangent.z);
    hw::vec3 local = 2.0f * texel - 1.0f;
    hw::vec3 bitangent = hw::cross(normal, tangent_parts) * tangent.w;
    return hw_normalize((tangent_parts * local.x + bitangent * local.y) * scale + normal * local.z);
}
#endif

#ifndef HALFWAY_7BE68C5E1771
#define HALFWAY_7BE68C5E1771
// x^y, defined on every driver: x <= 0 gives 0, except that 0^0 is 1.
__device__ inline float hw_pow(float x, float y) {
    float size = hw::abs(hw::log2(hw::max(x, 1.1754944e-38f)));
    float y_exp2 = hw::exp2(y * (x > 1.0f ? size : (x < 1.0f ? -size : 0.0f)));
    return x > 0.0f ? y_exp2 : (y == 0.0f ? 1.0f : 0.0f);
}
#endif

#ifndef HALFWAY_C8840D28CFCE
#define HALFWAY_C8840D28CFCE
// One channel of srgb_encode.
__device__ inline float hw_srgb_encode_channel(float x) {
    return x <= 0.0031308f ? 12.92f * x : 1.055f * hw_pow(x, 0.41666666f) - 0.055f;
}
#endif

#ifndef HALFWAY_4A2E4F98ED9C
#define HALFWAY_4A2E4F98ED9C
// Linear colour to sRGB.
__device__ inline hw::vec3 hw_srgb_encode(hw::vec3 color) {
    return hw::vec3(hw_srgb_encode_channel(color.x), hw_srgb_encode_channel(color.y), hw_srgb_encode_channel(color.z));
}
#endif

#ifndef HALFWAY_2AF576D57F27
#define HALFWAY_2AF576D57F27
// One channel of srgb_decode.
__device__ inline float hw_srgb_decode_channel(float x) {
    return x <= 0.04045f ? x / 12.92f : hw_pow((x + 0.055f) / 1.055f, 2.4f);
}
#endif

#ifndef HALFWAY_9ADD10501FEF
#define HALFWAY_9ADD10501FEF
// sRGB to linear colour.
__device__ inline hw::vec3 hw_srgb_decode(hw::vec3 color) {
    return hw::vec3(hw_srgb_decode_channel(color.x), hw_srgb_decode_channel(color.y), hw_srgb_decode_channel(color.z));
}
#endif

#ifndef HALFWAY_A197A989F94F
#define HALFWAY_A197A989F94F
// The least of three.
__device__ inline float hw_least_component(hw::vec3 v) {
    return hw::min(hw::min(v.x, v.y), v.z);
}
#endif

#ifndef HALFWAY_D84474E70C75
#define HALFWAY_D84474E70C75
// Khronos PBR Neutral tone mapping: linear colour to linear colour in [0, 1].
__device__ inline hw::vec3 hw_pbr_neutral(hw::vec3 color) {
    hw::vec3 held = hw::clamp(color, hw::vec3(0.0f), hw::vec3(1e+30f));
    float least = hw::min(hw_least_component(held), 0.08f);
    hw::vec3 lowered = held - (least - least * least / 0.16f);
    float peak = hw::max(hw_largest_component(lowered), 0.76f);
    float compressed = 1.0f - 0.0576f / (peak - 0.52f);
    float saturation = 1.0f / (0.15f * (peak - compressed) + 1.0f);
    return hw::clamp(compressed * (1.0f - saturation + lowered / peak * saturation), hw::vec3(0.0f), hw::vec3(1.0f));
}
#endif

#ifndef HALFWAY_CEE5AD1F5A85
#define HALFWAY_CEE5AD1F5A85
// Reinhard tone mapping of each channel: linear colour to linear colour in [0, 1].
__device__ inline hw::vec3 hw_reinhard_per_channel(hw::vec3 color) {
    hw::vec3 held = hw::clamp(color, hw::vec3(0.0f), hw::vec3(1e+30f));
    return hw::min(held / (1.0f + held), hw::vec3(1.0f));
}
#endif

#ifndef HALFWAY_467820AA804A
#define HALFWAY_467820AA804A
// Stephen Hill's fit to ACES: linear colour to linear colour in [0, 1].
__device__ inline hw::vec3 hw_aces_hill(hw::vec3 color) {
    hw::vec3 held = hw::clamp(color, hw::vec3(0.0f), hw::vec3(1e+12f));
    hw::vec3 wide = hw::vec3(0.59719f, 0.076f, 0.0284f) * held.x + hw::vec3(0.35458f, 0.90834f, 0.13383f) * held.y
        + hw::vec3(0.04823f, 0.01566f, 0.83777f) * held.z;
    hw::vec3 wide_sum = wide * (0.983729f * wide + 0.432951f) + 0.238081f;
    hw::vec3 toned = (wide * (wide + 0.0245786f) - 9.0537e-05f) / wide_sum;
    return hw::clamp(
        hw::vec3(1.60475f, -0.10208f, -0.00327f) * toned.x + hw::vec3(-0.53108f, 1.10813f, -0.07276f) * toned.y
            + hw::vec3(-0.07367f, -0.00605f, 1.07602f) * toned.z,
        hw::vec3(0.0f), hw::vec3(1.0f));
}
#endif

#ifndef HALFWAY_EAE424D19BF0
#define HALFWAY_EAE424D19BF0
// One channel of AgX's curve.
__device__ inline float hw_agx_contrast(float level) {
    float level_sum = hw::clamp(hw::log2(hw::max(level, 1.1754944e-38f)), -12.47393f, 4.026069f) + 4.2239304f;
    float t = level_sum / 16.499998f;
    return (((((15.5f * t + 6.36f) * t - 10.265f) * t - 4.548f) * t + 2.42405f) * t + 1.7404f) * t + 0.2914925f;
}
#endif

#ifndef HALFWAY_0C56811AB5BC
#define HALFWAY_0C56811AB5BC
// AgX in Rec. 2020, with a fitted curve: linear colour to linear colour in [0, 1].
__device__ inline hw::vec3 hw_agx_rec2020_fit(hw::vec3 color) {
    hw::vec3 held = hw::clamp(color, hw::vec3(0.0f), hw::vec3(1e+30f));
    hw::vec3 wide = hw::vec3(0.6274f, 0.0691f, 0.0164f) * held.x + hw::vec3(0.3293f, 0.9195f, 0.088f) * held.y
        + hw::vec3(0.0433f, 0.0113f, 0.8956f) * held.z;
    hw::vec3 inset = hw::vec3(0.85662717f, 0.13731897f, 0.11189821f) * wide.x
        + hw::vec3(0.09512124f, 0.761242f, 0.076799415f) * wide.y
        + hw::vec3(0.048251607f, 0.10143904f, 0.81130236f) * wide.z;
    hw::vec3 agx_contrast_sum = hw::vec3(1.1271006f, -0.14132977f, -0.14132977f) * hw_agx_contrast(inset.x)
        + hw::vec3(-0.11060664f, 1.1578237f, -0.11060664f) * hw_agx_contrast(inset.y);
    agx_contrast_sum = agx_contrast_sum + hw::vec3(-0.016493939f, -0.016493939f, 1.2519364f) * hw_agx_contrast(inset.z);
    hw::vec3 pow_sum = hw::vec3(1.6605f, -0.1246f, -0.0182f) * hw_pow(agx_contrast_sum.x, 2.2f)
        + hw::vec3(-0.5876f, 1.1329f, -0.1006f) * hw_pow(agx_contrast_sum.y, 2.2f);
    return hw::clamp(
        pow_sum + hw::vec3(-0.0728f, -0.0083f, 1.1187f) * hw_pow(agx_contrast_sum.z, 2.2f), hw::vec3(0.0f),
        hw::vec3(1.0f));
}
#endif

#ifndef HALFWAY_B735084139C3
#define HALFWAY_B735084139C3
// The exposure value at ISO 100.
__device__ inline float hw_ev100_from_camera(float f_number, float shutter_time, float iso) {
    float stop = hw::clamp(f_number, 1e-08f, 1e+08f);
    float shutter_time_product = hw::clamp(shutter_time, 1e-08f, 1e+08f) * hw::clamp(iso, 1e-08f, 1e+08f);
    return hw::log2(hw::max(100.0f * stop * stop / shutter_time_product, 1.1754944e-38f));
}
#endif

#ifndef HALFWAY_7FD022171FDC
#define HALFWAY_7FD022171FDC
// The factor that takes the luminance which fills the sensor to 1.
__device__ inline float hw_exposure_from_ev100(float ev100) {
    return hw::exp2(-hw::clamp(ev100, -120.0f, 120.0f)) / 1.2f;
}
#endif

#ifndef HALFWAY_608F545C48E6
#define HALFWAY_608F545C48E6
// The share of a colour that linear fog leaves.
__device__ inline float hw_linear_fog(float eye_distance, float fog_start, float fog_end) {
    float farthest = hw::clamp(fog_end, -1e+30f, 1e+30f);
    float span = hw::max(farthest - hw::clamp(fog_start, -1e+30f, 1e+30f), 1e-30f);
    float held_farthest = hw::min(hw::max(farthest - hw::clamp(eye_distance, -1e+30f, 1e+30f), 0.0f), span);
    return hw::min(held_farthest / span, 1.0f);
}
#endif

#ifndef HALFWAY_EC197B02FF35
#define HALFWAY_EC197B02FF35
// The share of a colour that exponential fog leaves.
__device__ inline float hw_exponential_fog(float eye_distance, float density) {
    float optical_depth = hw::min(hw::clamp(eye_distance, 0.0f, 1e+18f) * hw::clamp(density, 0.0f, 1e+18f), 10000.0f);
    return hw::exp2(-optical_depth * 1.442695f);
}
#endif

#ifndef HALFWAY_59D55A6BC494
#define HALFWAY_59D55A6BC494
// The share of a colour that exponential squared fog leaves.
__device__ inline float hw_exponential_squared_fog(float eye_distance, float density) {
    float optical_depth = hw::min(hw::clamp(eye_distance, 0.0f, 1e+18f) * hw::clamp(density, 0.0f, 1e+18f), 10000.0f);
    return hw::exp2(-optical_depth * optical_depth * 1.442695f);
}
#endif

#ifndef HALFWAY_F6B2312635A5
#define HALFWAY_F6B2312635A5
// FixedFunction: 80 bytes in a buffer.
struct hw_FixedFunction {
    alignas(16) hw::vec3 ambient;
    alignas(16) hw::vec3 diffuse;
    float alpha;
    alignas(16) hw::vec3 specular;
    float shininess;
    alignas(16) hw::vec3 emissive;
    float separate_specular;
    float reflect_lobe;
};
#endif

#ifndef HALFWAY_4E31F038EBF3
#define HALFWAY_4E31F038EBF3
// Components: 64 bytes in a buffer.
struct hw_Components {
    alignas(16) hw::vec3 ambient;
    alignas(16) hw::vec3 diffuse;
    alignas(16) hw::vec3 specular;
    alignas(16) hw::vec3 emissive;
};
#endif

#ifndef HALFWAY_59F4ED4A0DD5
#define HALFWAY_59F4ED4A0DD5
// FixedFunctionColors: 32 bytes in a buffer.
struct hw_FixedFunctionColors {
    alignas(16) hw::vec3 primary;
    float alpha;
    alignas(16) hw::vec3 secondary;
};
#endif

#ifndef HALFWAY_54E0807B81C8
#define HALFWAY_54E0807B81C8
// OpenGL's clamped primary and secondary colours, and alpha.
__device__ inline hw_FixedFunctionColors hw_fixed_function_colors(hw_FixedFunction material, hw_Components parts) {
    hw::vec3 body = parts.emissive + parts.ambient + parts.diffuse;
    hw::vec3 secondary = hw::clamp(
        material.separate_specular > 0.0f ? parts.specular : hw::vec3(0.0f), hw::vec3(0.0f), hw::vec3(1.0f));
    hw::vec3 primary = hw::clamp(
        material.separate_specular > 0.0f ? body : body + parts.specular, hw::vec3(0.0f), hw::vec3(1.0f));
    return hw_FixedFunctionColors{primary, hw::clamp(material.alpha, 0.0f, 1.0f), secondary};
}
#endif

#ifndef HALFWAY_DFDC4018EAFE
#define HALFWAY_DFDC4018EAFE
// FixedFunctionSide: 96 bytes in a buffer.
struct hw_FixedFunctionSide {
    alignas(16) hw_FixedFunction material;
    alignas(16) hw::vec3 normal;
};
#endif

#ifndef HALFWAY_400EA738F75C
#define HALFWAY_400EA738F75C
// The material and normal to light a polygon with: a back face takes the back material and the reversed normal.
__device__ inline hw_FixedFunctionSide hw_fixed_function_side(
        hw_FixedFunction front,
        hw_FixedFunction back,
        hw::vec3 normal,
        float front_facing) {
    float separate_specular = front_facing > 0.0f ? front.separate_specular : back.separate_specular;
    float reflect_lobe = front_facing > 0.0f ? front.reflect_lobe : back.reflect_lobe;
    float shininess = front_facing > 0.0f ? front.shininess : back.shininess;
    hw::vec3 specular = front_facing > 0.0f ? front.specular : back.specular;
    hw::vec3 emissive = front_facing > 0.0f ? front.emissive : back.emissive;
    hw::vec3 ambient = front_facing > 0.0f ? front.ambient : back.ambient;
    hw::vec3 diffuse = front_facing > 0.0f ? front.diffuse : back.diffuse;
    float alpha = front_facing > 0.0f ? front.alpha : back.alpha;
    hw_FixedFunction material = hw_FixedFunction{
        ambient, diffuse, alpha, specular, shininess, emissive, separate_specular, reflect_lobe};
    return hw_FixedFunctionSide{material, front_facing > 0.0f ? normal : -normal};
}
#endif

#ifndef HALFWAY_3F9987CE5AA0
#define HALFWAY_3F9987CE5AA0
// Phong: 64 bytes in a buffer.
struct hw_Phong {
    alignas(16) hw::vec3 ambient;
    alignas(16) hw::vec3 diffuse;
    alignas(16) hw::vec3 specular;
    float shininess;
    alignas(16) hw::vec3 emissive;
};
#endif

#ifndef HALFWAY_C134771EA9FA
#define HALFWAY_C134771EA9FA
// Light: 80 bytes in a buffer.
struct hw_Light {
    alignas(16) hw::vec3 position;
    float kind;
    alignas(16) hw::vec3 color;
    float visibility;
    alignas(16) hw::vec3 attenuation;
    float inverse_range;
    alignas(16) hw::vec3 aim;
    float cos_outer;
    float cone_scale;
};
#endif

#ifndef HALFWAY_89AE3D98188E
#define HALFWAY_89AE3D98188E
// IncidencePath: 32 bytes in a buffer.
struct hw_IncidencePath {
    alignas(16) hw::vec3 direction;
    float d_squared;
    float inverse_distance;
};
#endif

#ifndef HALFWAY_CE3AAE7AC2BD
#define HALFWAY_CE3AAE7AC2BD
// Incidence: 16 bytes in a buffer.
struct hw_Incidence {
    alignas(16) hw::vec3 direction;
    float strength;
};
#endif

#ifndef HALFWAY_F1A36F0B29C8
#define HALFWAY_F1A36F0B29C8
// The way to a light. A helper, which may change.
__device__ inline hw_IncidencePath hw_light_incidence_path(hw_Light light, hw::vec3 position) {
    bool has_position = light.kind > 0.0f;
    hw::vec3 to_light = has_position ? light.position - position : light.position;
    float d_squared = hw::dot(to_light, to_light);
    bool is_apart = d_squared > 1e-26f;
    float inverse_distance = is_apart ? hw::rsqrt(d_squared) : 0.0f;
    hw::vec3 l = to_light * inverse_distance;
    return hw_IncidencePath{l, d_squared, inverse_distance};
}
#endif

#ifndef HALFWAY_D797E331B1C4
#define HALFWAY_D797E331B1C4
// What its distance leaves of a light. A helper, which may change.
__device__ inline hw_Incidence hw_light_incidence_falloff(hw_Light light, hw_IncidencePath path) {
    bool has_position = light.kind > 0.0f;
    bool is_attenuated = light.kind > 1.0f;
    bool is_square = has_position && !is_attenuated;
    float unlimited = path.inverse_distance * path.inverse_distance;
    if (!is_square) {
        bool is_apart = path.d_squared > 1e-26f;
        float d = path.d_squared * path.inverse_distance;
        float by_factors = hw_distance_attenuation(light.attenuation, d);
        unlimited = is_apart ? (is_attenuated ? by_factors : 1.0f) : 0.0f;
    }
    float falloff = unlimited * hw_range_window(path.d_squared, light.inverse_range);
    return hw_Incidence{path.direction, falloff};
}
#endif

#ifndef HALFWAY_E3704F792AA5
#define HALFWAY_E3704F792AA5
// What its cone leaves of that. A helper, which may change.
__device__ inline hw_Incidence hw_light_incidence_cone(hw_Light light, hw_Incidence unshaped) {
    float strength = unshaped.strength;
    if (light.cone_scale > 0.0f) {
        hw::vec3 chord = light.aim + unshaped.direction;
        float by_chord = 0.5f * hw::dot(chord, chord);
        float along = hw::dot(light.aim, unshaped.direction);
        float away = light.cos_outer > 0.5f ? by_chord : along;
        float edge = light.cos_outer > 0.5f ? light.cos_outer - 1.0f : light.cos_outer;
        float cone = hw_spot_cone(-away, edge, light.cone_scale);
        strength = unshaped.strength * cone;
    }
    return hw_Incidence{unshaped.direction, strength};
}
#endif

#ifndef HALFWAY_161F64237088
#define HALFWAY_161F64237088
// The direction to a light, and its falloff times its cone.
__device__ inline hw_Incidence hw_light_incidence(hw_Light light, hw::vec3 position) {
    hw_IncidencePath path = hw_light_incidence_path(light, position);
    hw_Incidence unshaped = hw_light_incidence_falloff(light, path);
    return hw_light_incidence_cone(light, unshaped);
}
#endif

#ifndef HALFWAY_2C097CAC0693
#define HALFWAY_2C097CAC0693
// A light from far away. The direction may have any length.
__device__ inline hw_Light hw_directional_light(hw::vec3 towards_light, hw::vec3 color) {
    float size = hw_largest_component(hw::abs(towards_light));
    hw::vec3 direction = size >= 1e-12f && size <= 1e+12f ? towards_light : hw_normalize(towards_light);
    return hw_Light{direction, 0.0f, color, 1.0f, hw::vec3(0.0f), 0.0f, hw::vec3(0.0f), -1.0f, 0.0f};
}
#endif

#ifndef HALFWAY_3CD3C2804769
#define HALFWAY_3CD3C2804769
// A light that fades by the inverse square, and to nothing at its range. A range of 0 is unlimited.
__device__ inline hw_Light hw_point_light(hw::vec3 position, hw::vec3 color, float range) {
    float inverse_range = range > 0.0f ? 1.0f / hw::max(range, 1e-13f) : 0.0f;
    return hw_Light{
        position, 1.0f, color, 1.0f, hw::vec3(0.0f, 0.0f, 1.0f), inverse_range, hw::vec3(0.0f), -1.0f, 0.0f};
}
#endif

#ifndef HALFWAY_DD14CE9EA387
#define HALFWAY_DD14CE9EA387
// A point light that shines along aim: fully within the angle inner, and not beyond outer. Both are in radians.
__device__ inline hw_Light hw_spot_light(
        hw::vec3 position,
        hw::vec3 aim,
        hw::vec3 color,
        float inner,
        float outer,
        float range) {
    hw_Light lamp = hw_point_light(position, color, range);
    float half_outer = hw::min(hw::abs(outer), 3.1415927f) / 2.0f;
    float sine = hw_sinusoid(half_outer, 0.0f);
    float half_inner = hw::min(hw::abs(inner), 3.1415927f) / 2.0f;
    float scaled_sinusoid = 2.0f * hw_sinusoid(half_outer + half_inner, 0.0f);
    float ramp = scaled_sinusoid * hw_sinusoid(half_outer - half_inner, 0.0f);
    float cos_outer = hw::max(1.0f + hw::floor(sine * sine * -33554432.0f) * 5.9604645e-08f, -1.0f);
    float cone_scale = 1.0f / hw::max(ramp, 1e-18f);
    hw::vec3 normalize_ = hw_normalize(aim);
    return hw_Light{
        lamp.position, lamp.kind, lamp.color, lamp.visibility, lamp.attenuation, lamp.inverse_range, normalize_,
        cos_outer, cone_scale};
}
#endif

#ifndef HALFWAY_1CE4538A9665
#define HALFWAY_1CE4538A9665
// A point or spot light that fades by 1 / (c + l d + q d^2), where factors holds c, l and q.
__device__ inline hw_Light hw_with_attenuation(hw_Light light, hw::vec3 factors) {
    return hw_Light{
        light.position, 2.0f, light.color, light.visibility, factors, light.inverse_range, light.aim,
        light.cos_outer, light.cone_scale};
}
#endif

#ifndef HALFWAY_205267CEE5CA
#define HALFWAY_205267CEE5CA
// Surface: 32 bytes in a buffer.
struct hw_Surface {
    alignas(16) hw::vec3 position;
    alignas(16) hw::vec3 normal;
};
#endif

#ifndef HALFWAY_DC69617CAE95
#define HALFWAY_DC69617CAE95
// A point while lights are added to it. Its members may change.
struct hw_PhongShading {
    hw::vec3 position;
    hw::vec3 n;
    hw::vec3 mirrored_view;
    float held_shininess;
    hw::vec3 ambient;
    hw::vec3 diffuse_color;
    hw::vec3 specular_color;
    hw::vec3 emissive;
    hw::vec3 diffuse_sum;
    hw::vec3 specular_sum;
};

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
__device__ inline hw_PhongShading hw_phong_begin(hw_Phong material, hw_Surface surface, hw::vec3 view) {
    hw::vec3 n = hw_normalize(surface.normal);
    hw::vec3 v = hw_normalize(view);
    float held_shininess = hw::max(material.shininess, 0.0f);
    hw::vec3 mirrored_view = hw_mirrored_view(n, v);
    return hw_PhongShading{
        surface.position, n, mirrored_view, held_shininess, material.ambient, material.diffuse, material.specular,
        material.emissive, hw::vec3(0.0f), hw::vec3(0.0f)};
}

// The point with one more light on it, whose incidence is known.
__device__ inline hw_PhongShading hw_phong_add_incidence(
        hw_PhongShading shading,
        hw_Incidence incidence,
        hw_Light light) {
    float strength = incidence.strength * light.visibility;
    float unit_pow = hw_unit_pow(hw::dot(shading.mirrored_view, incidence.direction), shading.held_shininess);
    float strength_product = strength * (hw::dot(shading.n, incidence.direction) > 0.0f ? unit_pow : 0.0f);
    hw_PhongShading total = shading;
    total.diffuse_sum += light.color * (strength * hw_lambert(shading.n, incidence.direction));
    total.specular_sum += light.color * strength_product;
    return total;
}

// The point with one more light on it.
__device__ inline hw_PhongShading hw_phong_add_light(hw_PhongShading shading, hw_Light light) {
    return hw_phong_add_incidence(shading, hw_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
__device__ inline hw_PhongShading hw_phong_add_lights(
        hw_PhongShading shading,
        const hw_Light* lights,
        int light_count) {
    hw_PhongShading total = shading;
    for (int group_end = light_count; group_end > 0; group_end -= 64) {
        hw_PhongShading group = shading;
        group.diffuse_sum = hw::vec3(0.0f);
        group.specular_sum = hw::vec3(0.0f);
        for (int i = group_end - 1; i >= 0 && i >= group_end - 64; i--) {
            hw_IncidencePath path = hw_light_incidence_path(lights[i], shading.position);
            hw_Incidence unshaped = hw_light_incidence_falloff(lights[i], path);
            hw_Incidence incidence = hw_light_incidence_cone(lights[i], unshaped);
            group = hw_phong_add_incidence(group, incidence, lights[i]);
        }
        total.diffuse_sum += group.diffuse_sum;
        total.specular_sum += group.specular_sum;
    }
    return total;
}

// The four parts of the point's colour, under its lights and this ambient light.
__device__ inline hw_Components hw_phong_finish_components(hw_PhongShading shading, hw::vec3 ambient) {
    hw::vec3 specular = shading.specular_sum * shading.specular_color;
    hw::vec3 diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components{ambient * shading.ambient, diffuse, specular, shading.emissive};
}

// The point's colour, under its lights and this ambient light.
__device__ inline hw::vec3 hw_phong_finish(hw_PhongShading shading, hw::vec3 ambient) {
    hw_Components parts = hw_phong_finish_components(shading, ambient);
    return parts.emissive + parts.ambient + parts.diffuse + parts.specular;
}

// The four parts of a point's colour under the first light_count lights.
__device__ inline hw_Components hw_phong_components(
        hw_Phong material,
        hw_Surface surface,
        hw::vec3 view,
        hw::vec3 ambient_light,
        const hw_Light* lights,
        int light_count) {
    hw_PhongShading shading = hw_phong_begin(material, surface, view);
    return hw_phong_finish_components(hw_phong_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
__device__ inline hw::vec3 hw_phong_shade(
        hw_Phong material,
        hw_Surface surface,
        hw::vec3 view,
        hw::vec3 ambient_light,
        const hw_Light* lights,
        int light_count) {
    hw_PhongShading shading = hw_phong_begin(material, surface, view);
    return hw_phong_finish(hw_phong_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
__device__ inline hw::vec3 hw_phong_direct(hw_Phong material, hw_Surface surface, hw::vec3 view, hw_Light light) {
    hw_PhongShading shading = hw_phong_begin(material, surface, view);
    hw_Components parts = hw_phong_finish_components(hw_phong_add_light(shading, light), hw::vec3(0.0f));
    return parts.diffuse + parts.specular;
}

// A point's colour with no light on it: emissive plus ambient.
__device__ inline hw::vec3 hw_phong_indirect(hw_Phong material, hw::vec3 ambient) {
    return material.emissive + ambient * material.ambient;
}
#endif

#ifndef HALFWAY_2F219379D863
#define HALFWAY_2F219379D863
// Bounce: 32 bytes in a buffer.
struct hw_Bounce {
    alignas(16) hw::vec3 direction;
    float density;
    alignas(16) hw::vec3 weight;
};
#endif

#ifndef HALFWAY_6982E57B7AD8
#define HALFWAY_6982E57B7AD8
// What depends on a point and its view alone. Its members may change.
struct hw_PhongScattering {
    hw::vec3 diffuse_color;
    hw::vec3 n;
    hw::vec3 specular_color;
    hw::vec3 mirrored_view;
    float shininess;
    float held_shininess;
    float diffuse_share;
    float specular_share;
    hw::vec3 axis;
    float end;
};

// Prepares a hit. view points to the viewer; it and the normal may have any length.
__device__ inline hw_PhongScattering hw_phong_scattering(hw_Phong material, hw::vec3 normal, hw::vec3 view) {
    hw::vec3 n = hw_normalize(normal);
    hw::vec3 v = hw_normalize(view);
    hw::vec3 mirrored_view = hw_mirrored_view(n, v);
    float diffuse_albedo = hw_largest_component(hw::abs(material.diffuse * 3.1415927f));
    float s = hw::clamp(material.shininess, 0.0f, 1e+15f);
    float specular_albedo = hw_largest_component(hw::abs(material.specular * (6.2831855f / (s + 1.0f))));
    float inverse_albedo = 1.0f / hw::max(diffuse_albedo + specular_albedo, 1.1754944e-38f);
    float diffuse_share = diffuse_albedo * inverse_albedo;
    float specular_share = specular_albedo * inverse_albedo;
    float end = diffuse_share + specular_share;
    hw::vec3 axis = material.shininess > 0.0f ? mirrored_view : n;
    float held_shininess = hw::max(material.shininess, 0.0f);
    return hw_PhongScattering{
        material.diffuse, n, material.specular, mirrored_view, material.shininess, held_shininess, diffuse_share,
        specular_share, axis, end};
}

// The BSDF times |n.l|, for the unit vector l.
__device__ inline hw::vec3 hw_phong_eval(hw_PhongScattering bsdf, hw::vec3 l) {
    float unit_pow = hw_unit_pow(hw::dot(bsdf.mirrored_view, l), bsdf.held_shininess);
    return bsdf.diffuse_color * hw_lambert(bsdf.n, l)
        + bsdf.specular_color * (hw::dot(bsdf.n, l) > 0.0f ? unit_pow : 0.0f);
}

// The density of sampling l, per unit solid angle.
__device__ inline float hw_phong_density(hw_PhongScattering bsdf, hw::vec3 l) {
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l)
        + bsdf.specular_share * hw_power_density(bsdf.axis, l, bsdf.shininess);
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
__device__ inline hw_Bounce hw_phong_sample(hw_PhongScattering bsdf, hw::vec3 u) {
    bool specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0f)
        && (u.z < bsdf.end || bsdf.end > 0.999999f);
    bool diffuse_is_chosen = (u.z >= 0.0f && bsdf.diffuse_share > 0.0f)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999f);
    hw::vec3 l = hw::vec3(0.0f);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        l = hw_sample_power(bsdf.axis, bsdf.shininess, u.x, u.y);
    }
    float density = hw_phong_density(bsdf, l);
    hw::vec3 value = hw_phong_eval(bsdf, l);
    bool exists = (hw::dot(l, l) > 0.5f && density > 1e-12f) && hw_largest_component(hw::abs(value)) > 0.0f;
    hw::vec3 weight = exists ? value / hw::max(density, 1e-12f) : hw::vec3(0.0f);
    return hw_Bounce{exists ? l : hw::vec3(0.0f), exists ? density : 0.0f, weight};
}
#endif

#ifndef HALFWAY_40629C2B2721
#define HALFWAY_40629C2B2721
// BlinnPhong: 64 bytes in a buffer.
struct hw_BlinnPhong {
    alignas(16) hw::vec3 ambient;
    alignas(16) hw::vec3 diffuse;
    alignas(16) hw::vec3 specular;
    float shininess;
    alignas(16) hw::vec3 emissive;
};
#endif

#ifndef HALFWAY_130C6DC631BE
#define HALFWAY_130C6DC631BE
// A point while lights are added to it. Its members may change.
struct hw_BlinnPhongShading {
    hw::vec3 position;
    hw::vec3 n;
    hw::vec3 v;
    float held_shininess;
    hw::vec3 ambient;
    hw::vec3 diffuse_color;
    hw::vec3 specular_color;
    hw::vec3 emissive;
    hw::vec3 diffuse_sum;
    hw::vec3 specular_sum;
};

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
__device__ inline hw_BlinnPhongShading hw_blinn_phong_begin(
    hw_BlinnPhong material, hw_Surface surface, hw::vec3 view) {
    hw::vec3 n = hw_normalize(surface.normal);
    hw::vec3 v = hw_normalize(view);
    float held_shininess = hw::max(material.shininess * 0.5f, 0.0f);
    return hw_BlinnPhongShading{
        surface.position, n, v, held_shininess, material.ambient, material.diffuse, material.specular,
        material.emissive, hw::vec3(0.0f), hw::vec3(0.0f)};
}

// The point with one more light on it, whose incidence is known.
__device__ inline hw_BlinnPhongShading hw_blinn_phong_add_incidence(
        hw_BlinnPhongShading shading,
        hw_Incidence incidence,
        hw_Light light) {
    float strength = incidence.strength * light.visibility;
    float unit_pow = hw_unit_pow(
        hw_half_cosine_squared(shading.n, incidence.direction, shading.v), shading.held_shininess);
    float strength_product = strength * (hw::dot(shading.n, incidence.direction) > 0.0f ? unit_pow : 0.0f);
    hw_BlinnPhongShading total = shading;
    total.diffuse_sum += light.color * (strength * hw_lambert(shading.n, incidence.direction));
    total.specular_sum += light.color * strength_product;
    return total;
}

// The point with one more light on it.
__device__ inline hw_BlinnPhongShading hw_blinn_phong_add_light(hw_BlinnPhongShading shading, hw_Light light) {
    return hw_blinn_phong_add_incidence(shading, hw_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
__device__ inline hw_BlinnPhongShading hw_blinn_phong_add_lights(
        hw_BlinnPhongShading shading,
        const hw_Light* lights,
        int light_count) {
    hw_BlinnPhongShading total = shading;
    for (int group_end = light_count; group_end > 0; group_end -= 64) {
        hw_BlinnPhongShading group = shading;
        group.diffuse_sum = hw::vec3(0.0f);
        group.specular_sum = hw::vec3(0.0f);
        for (int i = group_end - 1; i >= 0 && i >= group_end - 64; i--) {
            hw_IncidencePath path = hw_light_incidence_path(lights[i], shading.position);
            hw_Incidence unshaped = hw_light_incidence_falloff(lights[i], path);
            hw_Incidence incidence = hw_light_incidence_cone(lights[i], unshaped);
            group = hw_blinn_phong_add_incidence(group, incidence, lights[i]);
        }
        total.diffuse_sum += group.diffuse_sum;
        total.specular_sum += group.specular_sum;
    }
    return total;
}

// The four parts of the point's colour, under its lights and this ambient light.
__device__ inline hw_Components hw_blinn_phong_finish_components(hw_BlinnPhongShading shading, hw::vec3 ambient) {
    hw::vec3 specular = shading.specular_sum * shading.specular_color;
    hw::vec3 diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components{ambient * shading.ambient, diffuse, specular, shading.emissive};
}

// The point's colour, under its lights and this ambient light.
__device__ inline hw::vec3 hw_blinn_phong_finish(hw_BlinnPhongShading shading, hw::vec3 ambient) {
    hw_Components parts = hw_blinn_phong_finish_components(shading, ambient);
    return parts.emissive + parts.ambient + parts.diffuse + parts.specular;
}

// The four parts of a point's colour under the first light_count lights.
__device__ inline hw_Components hw_blinn_phong_components(
        hw_BlinnPhong material,
        hw_Surface surface,
        hw::vec3 view,
        hw::vec3 ambient_light,
        const hw_Light* lights,
        int light_count) {
    hw_BlinnPhongShading shading = hw_blinn_phong_begin(material, surface, view);
    return hw_blinn_phong_finish_components(hw_blinn_phong_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
__device__ inline hw::vec3 hw_blinn_phong_shade(
        hw_BlinnPhong material,
        hw_Surface surface,
        hw::vec3 view,
        hw::vec3 ambient_light,
        const hw_Light* lights,
        int light_count) {
    hw_BlinnPhongShading shading = hw_blinn_phong_begin(material, surface, view);
    return hw_blinn_phong_finish(hw_blinn_phong_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
__device__ inline hw::vec3 hw_blinn_phong_direct(
        hw_BlinnPhong material,
        hw_Surface surface,
        hw::vec3 view,
        hw_Light light) {
    hw_BlinnPhongShading shading = hw_blinn_phong_begin(material, surface, view);
    hw_Components parts = hw_blinn_phong_finish_components(hw_blinn_phong_add_light(shading, light), hw::vec3(0.0f));
    return parts.diffuse + parts.specular;
}

// A point's colour with no light on it: emissive plus ambient.
__device__ inline hw::vec3 hw_blinn_phong_indirect(hw_BlinnPhong material, hw::vec3 ambient) {
    return material.emissive + ambient * material.ambient;
}
#endif

#ifndef HALFWAY_5047B0CE74F3
#define HALFWAY_5047B0CE74F3
// 1 / (4 v.h).
__device__ inline float hw_mirroring_density(hw::vec3 l, hw::vec3 v) {
    hw::vec3 l_plus_v = l + v;
    return hw::rsqrt(hw::max(hw::dot(l_plus_v, l_plus_v), 1e-14f)) / 2.0f;
}
#endif

#ifndef HALFWAY_ABA42C334265
#define HALFWAY_ABA42C334265
// What depends on a point and its view alone. Its members may change.
struct hw_BlinnPhongScattering {
    hw::vec3 diffuse_color;
    hw::vec3 n;
    hw::vec3 specular_color;
    hw::vec3 v;
    float shininess;
    float held_shininess;
    float diffuse_share;
    float specular_share;
    float end;
};

// Prepares a hit. view points to the viewer; it and the normal may have any length.
__device__ inline hw_BlinnPhongScattering hw_blinn_phong_scattering(
        hw_BlinnPhong material,
        hw::vec3 normal,
        hw::vec3 view) {
    hw::vec3 n = hw_normalize(normal);
    hw::vec3 v = hw_normalize(view);
    float diffuse_albedo = hw_largest_component(hw::abs(material.diffuse * 3.1415927f));
    float s = hw::clamp(material.shininess, 0.0f, 1e+15f);
    float specular_albedo = hw_largest_component(hw::abs(material.specular * (25.132742f / (s + 4.0f))));
    float inverse_albedo = 1.0f / hw::max(diffuse_albedo + specular_albedo, 1.1754944e-38f);
    float diffuse_share = diffuse_albedo * inverse_albedo;
    float specular_share = specular_albedo * inverse_albedo;
    float end = diffuse_share + specular_share;
    float held_shininess = hw::max(material.shininess * 0.5f, 0.0f);
    return hw_BlinnPhongScattering{
        material.diffuse, n, material.specular, v, material.shininess, held_shininess, diffuse_share, specular_share,
        end};
}

// The BSDF times |n.l|, for the unit vector l.
__device__ inline hw::vec3 hw_blinn_phong_eval(hw_BlinnPhongScattering bsdf, hw::vec3 l) {
    float unit_pow = hw_unit_pow(hw_half_cosine_squared(bsdf.n, l, bsdf.v), bsdf.held_shininess);
    return bsdf.diffuse_color * hw_lambert(bsdf.n, l)
        + bsdf.specular_color * (hw::dot(bsdf.n, l) > 0.0f ? unit_pow : 0.0f);
}

// The density of sampling l, per unit solid angle.
__device__ inline float hw_blinn_phong_density(hw_BlinnPhongScattering bsdf, hw::vec3 l) {
    bool is_level = !(bsdf.shininess > 0.0f);
    hw::vec3 drawn = is_level ? l : hw_half_vector(l, bsdf.v);
    float gated_mirroring_density = is_level ? 1.0f : hw_mirroring_density(l, bsdf.v);
    float power_density_product = hw_power_density(bsdf.n, drawn, bsdf.shininess) * gated_mirroring_density;
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l) + bsdf.specular_share * power_density_product;
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
__device__ inline hw_Bounce hw_blinn_phong_sample(hw_BlinnPhongScattering bsdf, hw::vec3 u) {
    bool specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0f)
        && (u.z < bsdf.end || bsdf.end > 0.999999f);
    bool diffuse_is_chosen = (u.z >= 0.0f && bsdf.diffuse_share > 0.0f)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999f);
    hw::vec3 l = hw::vec3(0.0f);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        hw::vec3 drawn = hw_sample_power(bsdf.n, bsdf.shininess, u.x, u.y);
        hw::vec3 gated_v = hw::dot(drawn, bsdf.v) > 0.0f ? hw::reflect(-bsdf.v, drawn) : hw::vec3(0.0f);
        l = bsdf.shininess > 0.0f ? gated_v : drawn;
    }
    float density = hw_blinn_phong_density(bsdf, l);
    hw::vec3 value = hw_blinn_phong_eval(bsdf, l);
    bool exists = (hw::dot(l, l) > 0.5f && density > 1e-12f) && hw_largest_component(hw::abs(value)) > 0.0f;
    hw::vec3 weight = exists ? value / hw::max(density, 1e-12f) : hw::vec3(0.0f);
    return hw_Bounce{exists ? l : hw::vec3(0.0f), exists ? density : 0.0f, weight};
}
#endif

#ifndef HALFWAY_68D8ACE130BF
#define HALFWAY_68D8ACE130BF
// NormalizedPhong: 64 bytes in a buffer.
struct hw_NormalizedPhong {
    alignas(16) hw::vec3 ambient;
    alignas(16) hw::vec3 diffuse;
    alignas(16) hw::vec3 specular;
    float shininess;
    alignas(16) hw::vec3 emissive;
};
#endif

#ifndef HALFWAY_2361ACC5FE8D
#define HALFWAY_2361ACC5FE8D
// A point while lights are added to it. Its members may change.
struct hw_NormalizedPhongShading {
    hw::vec3 position;
    hw::vec3 n;
    hw::vec3 mirrored_view;
    float held_shininess;
    hw::vec3 ambient;
    hw::vec3 diffuse_color;
    hw::vec3 specular_color;
    hw::vec3 emissive;
    hw::vec3 diffuse_sum;
    hw::vec3 specular_sum;
};

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
__device__ inline hw_NormalizedPhongShading hw_normalized_phong_begin(
        hw_NormalizedPhong material,
        hw_Surface surface,
        hw::vec3 view) {
    hw::vec3 n = hw_normalize(surface.normal);
    hw::vec3 v = hw_normalize(view);
    hw::vec3 specular_color = material.specular * hw_phong_normalization(material.shininess);
    float held_shininess = hw::max(material.shininess, 0.0f);
    hw::vec3 diffuse_color = material.diffuse * 0.31830987f;
    hw::vec3 mirrored_view = hw_mirrored_view(n, v);
    return hw_NormalizedPhongShading{
        surface.position, n, mirrored_view, held_shininess, material.ambient, diffuse_color, specular_color,
        material.emissive, hw::vec3(0.0f), hw::vec3(0.0f)};
}

// The point with one more light on it, whose incidence is known.
__device__ inline hw_NormalizedPhongShading hw_normalized_phong_add_incidence(
        hw_NormalizedPhongShading shading,
        hw_Incidence incidence,
        hw_Light light) {
    float strength = incidence.strength * light.visibility;
    float lambert = hw_lambert(shading.n, incidence.direction);
    float gate = hw::dot(shading.n, incidence.direction) > 0.0f ? 1.0f : 0.0f;
    float unit_pow = hw_unit_pow(hw::dot(shading.mirrored_view, incidence.direction), shading.held_shininess);
    hw_NormalizedPhongShading total = shading;
    total.diffuse_sum += light.color * (strength * lambert);
    total.specular_sum += light.color * (strength * (gate * lambert * unit_pow));
    return total;
}

// The point with one more light on it.
__device__ inline hw_NormalizedPhongShading hw_normalized_phong_add_light(
        hw_NormalizedPhongShading shading,
        hw_Light light) {
    return hw_normalized_phong_add_incidence(shading, hw_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
__device__ inline hw_NormalizedPhongShading hw_normalized_phong_add_lights(
        hw_NormalizedPhongShading shading,
        const hw_Light* lights,
        int light_count) {
    hw_NormalizedPhongShading total = shading;
    for (int group_end = light_count; group_end > 0; group_end -= 64) {
        hw_NormalizedPhongShading group = shading;
        group.diffuse_sum = hw::vec3(0.0f);
        group.specular_sum = hw::vec3(0.0f);
        for (int i = group_end - 1; i >= 0 && i >= group_end - 64; i--) {
            hw_IncidencePath path = hw_light_incidence_path(lights[i], shading.position);
            hw_Incidence unshaped = hw_light_incidence_falloff(lights[i], path);
            hw_Incidence incidence = hw_light_incidence_cone(lights[i], unshaped);
            group = hw_normalized_phong_add_incidence(group, incidence, lights[i]);
        }
        total.diffuse_sum += group.diffuse_sum;
        total.specular_sum += group.specular_sum;
    }
    return total;
}

// The four parts of the point's colour, under its lights and this ambient light.
__device__ inline hw_Components hw_normalized_phong_finish_components(
        hw_NormalizedPhongShading shading,
        hw::vec3 ambient) {
    hw::vec3 specular = shading.specular_sum * shading.specular_color;
    hw::vec3 diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components{ambient * shading.ambient, diffuse, specular, shading.emissive};
}

// The point's colour, under its lights and this ambient light.
__device__ inline hw::vec3 hw_normalized_phong_finish(hw_NormalizedPhongShading shading, hw::vec3 ambient) {
    hw_Components parts = hw_normalized_phong_finish_components(shading, ambient);
    return parts.emissive + parts.ambient + parts.diffuse + parts.specular;
}

// The four parts of a point's colour under the first light_count lights.
__device__ inline hw_Components hw_normalized_phong_components(
        hw_NormalizedPhong material,
        hw_Surface surface,
        hw::vec3 view,
        hw::vec3 ambient_light,
        const hw_Light* lights,
        int light_count) {
    hw_NormalizedPhongShading shading = hw_normalized_phong_begin(material, surface, view);
    return hw_normalized_phong_finish_components(
        hw_normalized_phong_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
__device__ inline hw::vec3 hw_normalized_phong_shade(
        hw_NormalizedPhong material,
        hw_Surface surface,
        hw::vec3 view,
        hw::vec3 ambient_light,
        const hw_Light* lights,
        int light_count) {
    hw_NormalizedPhongShading shading = hw_normalized_phong_begin(material, surface, view);
    return hw_normalized_phong_finish(hw_normalized_phong_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
__device__ inline hw::vec3 hw_normalized_phong_direct(
        hw_NormalizedPhong material,
        hw_Surface surface,
        hw::vec3 view,
        hw_Light light) {
    hw_NormalizedPhongShading shading = hw_normalized_phong_begin(material, surface, view);
    hw_Components parts = hw_normalized_phong_finish_components(
        hw_normalized_phong_add_light(shading, light), hw::vec3(0.0f));
    return parts.diffuse + parts.specular;
}

// A point's colour with no light on it: emissive plus ambient.
__device__ inline hw::vec3 hw_normalized_phong_indirect(hw_NormalizedPhong material, hw::vec3 ambient) {
    return material.emissive + ambient * material.ambient;
}
#endif

#ifndef HALFWAY_53CBF3346A27
#define HALFWAY_53CBF3346A27
// What depends on a point and its view alone. Its members may change.
struct hw_NormalizedPhongScattering {
    hw::vec3 diffuse_color;
    hw::vec3 n;
    float shininess;
    hw::vec3 specular_color;
    hw::vec3 mirrored_view;
    float held_shininess;
    float diffuse_share;
    float specular_share;
    hw::vec3 axis;
    float end;
};

// Prepares a hit. view points to the viewer; it and the normal may have any length.
__device__ inline hw_NormalizedPhongScattering hw_normalized_phong_scattering(
        hw_NormalizedPhong material,
        hw::vec3 normal,
        hw::vec3 view) {
    hw::vec3 diffuse_color = material.diffuse * 0.31830987f;
    hw::vec3 n = hw_normalize(normal);
    hw::vec3 specular_color = material.specular * hw_phong_normalization(material.shininess);
    hw::vec3 v = hw_normalize(view);
    hw::vec3 mirrored_view = hw_mirrored_view(n, v);
    float diffuse_albedo = hw_largest_component(hw::abs(diffuse_color * 3.1415927f));
    float s = hw::clamp(material.shininess, 0.0f, 1e+15f);
    float specular_albedo = hw_largest_component(hw::abs(specular_color * (6.2831855f / (s + 1.0f))));
    float inverse_albedo = 1.0f / hw::max(diffuse_albedo + specular_albedo, 1.1754944e-38f);
    float diffuse_share = diffuse_albedo * inverse_albedo;
    float specular_share = specular_albedo * inverse_albedo;
    float end = diffuse_share + specular_share;
    hw::vec3 axis = material.shininess > 0.0f ? mirrored_view : n;
    float held_shininess = hw::max(material.shininess, 0.0f);
    return hw_NormalizedPhongScattering{
        diffuse_color, n, material.shininess, specular_color, mirrored_view, held_shininess, diffuse_share,
        specular_share, axis, end};
}

// The BSDF times |n.l|, for the unit vector l.
__device__ inline hw::vec3 hw_normalized_phong_eval(hw_NormalizedPhongScattering bsdf, hw::vec3 l) {
    float lambert = hw_lambert(bsdf.n, l);
    float gate = hw::dot(bsdf.n, l) > 0.0f ? 1.0f : 0.0f;
    float gate_product = gate * lambert * hw_unit_pow(hw::dot(bsdf.mirrored_view, l), bsdf.held_shininess);
    return bsdf.diffuse_color * lambert + bsdf.specular_color * gate_product;
}

// The density of sampling l, per unit solid angle.
__device__ inline float hw_normalized_phong_density(hw_NormalizedPhongScattering bsdf, hw::vec3 l) {
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l)
        + bsdf.specular_share * hw_power_density(bsdf.axis, l, bsdf.shininess);
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
__device__ inline hw_Bounce hw_normalized_phong_sample(hw_NormalizedPhongScattering bsdf, hw::vec3 u) {
    bool specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0f)
        && (u.z < bsdf.end || bsdf.end > 0.999999f);
    bool diffuse_is_chosen = (u.z >= 0.0f && bsdf.diffuse_share > 0.0f)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999f);
    hw::vec3 l = hw::vec3(0.0f);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        l = hw_sample_power(bsdf.axis, bsdf.shininess, u.x, u.y);
    }
    float density = hw_normalized_phong_density(bsdf, l);
    hw::vec3 value = hw_normalized_phong_eval(bsdf, l);
    bool exists = (hw::dot(l, l) > 0.5f && density > 1e-12f) && hw_largest_component(hw::abs(value)) > 0.0f;
    hw::vec3 weight = exists ? value / hw::max(density, 1e-12f) : hw::vec3(0.0f);
    return hw_Bounce{exists ? l : hw::vec3(0.0f), exists ? density : 0.0f, weight};
}
#endif

#ifndef HALFWAY_39B97C52A840
#define HALFWAY_39B97C52A840
// NormalizedBlinnPhong: 64 bytes in a buffer.
struct hw_NormalizedBlinnPhong {
    alignas(16) hw::vec3 ambient;
    alignas(16) hw::vec3 diffuse;
    alignas(16) hw::vec3 specular;
    float shininess;
    alignas(16) hw::vec3 emissive;
};
#endif

#ifndef HALFWAY_F46BF1FAB1D9
#define HALFWAY_F46BF1FAB1D9
// A point while lights are added to it. Its members may change.
struct hw_NormalizedBlinnPhongShading {
    hw::vec3 position;
    hw::vec3 n;
    hw::vec3 v;
    float held_shininess;
    hw::vec3 ambient;
    hw::vec3 diffuse_color;
    hw::vec3 specular_color;
    hw::vec3 emissive;
    hw::vec3 diffuse_sum;
    hw::vec3 specular_sum;
};

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
__device__ inline hw_NormalizedBlinnPhongShading hw_normalized_blinn_phong_begin(
        hw_NormalizedBlinnPhong material,
        hw_Surface surface,
        hw::vec3 view) {
    hw::vec3 n = hw_normalize(surface.normal);
    hw::vec3 v = hw_normalize(view);
    hw::vec3 specular_color = material.specular * hw_blinn_phong_normalization(material.shininess);
    float held_shininess = hw::max(material.shininess * 0.5f, 0.0f);
    hw::vec3 diffuse_color = material.diffuse * 0.31830987f;
    return hw_NormalizedBlinnPhongShading{
        surface.position, n, v, held_shininess, material.ambient, diffuse_color, specular_color, material.emissive,
        hw::vec3(0.0f), hw::vec3(0.0f)};
}

// The point with one more light on it, whose incidence is known.
__device__ inline hw_NormalizedBlinnPhongShading hw_normalized_blinn_phong_add_incidence(
        hw_NormalizedBlinnPhongShading shading,
        hw_Incidence incidence,
        hw_Light light) {
    float strength = incidence.strength * light.visibility;
    float lambert = hw_lambert(shading.n, incidence.direction);
    float gate = hw::dot(shading.n, incidence.direction) > 0.0f ? 1.0f : 0.0f;
    float unit_pow = hw_unit_pow(
        hw_half_cosine_squared(shading.n, incidence.direction, shading.v), shading.held_shininess);
    hw_NormalizedBlinnPhongShading total = shading;
    total.diffuse_sum += light.color * (strength * lambert);
    total.specular_sum += light.color * (strength * (gate * lambert * unit_pow));
    return total;
}

// The point with one more light on it.
__device__ inline hw_NormalizedBlinnPhongShading hw_normalized_blinn_phong_add_light(
        hw_NormalizedBlinnPhongShading shading,
        hw_Light light) {
    return hw_normalized_blinn_phong_add_incidence(shading, hw_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
__device__ inline hw_NormalizedBlinnPhongShading hw_normalized_blinn_phong_add_lights(
        hw_NormalizedBlinnPhongShading shading,
        const hw_Light* lights,
        int light_count) {
    hw_NormalizedBlinnPhongShading total = shading;
    for (int group_end = light_count; group_end > 0; group_end -= 64) {
        hw_NormalizedBlinnPhongShading group = shading;
        group.diffuse_sum = hw::vec3(0.0f);
        group.specular_sum = hw::vec3(0.0f);
        for (int i = group_end - 1; i >= 0 && i >= group_end - 64; i--) {
            hw_IncidencePath path = hw_light_incidence_path(lights[i], shading.position);
            hw_Incidence unshaped = hw_light_incidence_falloff(lights[i], path);
            hw_Incidence incidence = hw_light_incidence_cone(lights[i], unshaped);
            group = hw_normalized_blinn_phong_add_incidence(group, incidence, lights[i]);
        }
        total.diffuse_sum += group.diffuse_sum;
        total.specular_sum += group.specular_sum;
    }
    return total;
}

// The four parts of the point's colour, under its lights and this ambient light.
__device__ inline hw_Components hw_normalized_blinn_phong_finish_components(
        hw_NormalizedBlinnPhongShading shading,
        hw::vec3 ambient) {
    hw::vec3 specular = shading.specular_sum * shading.specular_color;
    hw::vec3 diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components{ambient * shading.ambient, diffuse, specular, shading.emissive};
}

// The point's colour, under its lights and this ambient light.
__device__ inline hw::vec3 hw_normalized_blinn_phong_finish(
    hw_NormalizedBlinnPhongShading shading, hw::vec3 ambient) {
    hw_Components parts = hw_normalized_blinn_phong_finish_components(shading, ambient);
    return parts.emissive + parts.ambient + parts.diffuse + parts.specular;
}

// The four parts of a point's colour under the first light_count lights.
__device__ inline hw_Components hw_normalized_blinn_phong_components(
        hw_NormalizedBlinnPhong material,
        hw_Surface surface,
        hw::vec3 view,
        hw::vec3 ambient_light,
        const hw_Light* lights,
        int light_count) {
    hw_NormalizedBlinnPhongShading shading = hw_normalized_blinn_phong_begin(material, surface, view);
    return hw_normalized_blinn_phong_finish_components(
        hw_normalized_blinn_phong_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
__device__ inline hw::vec3 hw_normalized_blinn_phong_shade(
        hw_NormalizedBlinnPhong material,
        hw_Surface surface,
        hw::vec3 view,
        hw::vec3 ambient_light,
        const hw_Light* lights,
        int light_count) {
    hw_NormalizedBlinnPhongShading shading = hw_normalized_blinn_phong_begin(material, surface, view);
    return hw_normalized_blinn_phong_finish(
        hw_normalized_blinn_phong_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
__device__ inline hw::vec3 hw_normalized_blinn_phong_direct(
        hw_NormalizedBlinnPhong material,
        hw_Surface surface,
        hw::vec3 view,
        hw_Light light) {
    hw_NormalizedBlinnPhongShading shading = hw_normalized_blinn_phong_begin(material, surface, view);
    hw_Components parts = hw_normalized_blinn_phong_finish_components(
        hw_normalized_blinn_phong_add_light(shading, light), hw::vec3(0.0f));
    return parts.diffuse + parts.specular;
}

// A point's colour with no light on it: emissive plus ambient.
__device__ inline hw::vec3 hw_normalized_blinn_phong_indirect(hw_NormalizedBlinnPhong material, hw::vec3 ambient) {
    return material.emissive + ambient * material.ambient;
}
#endif

#ifndef HALFWAY_503FA4B1B854
#define HALFWAY_503FA4B1B854
// What depends on a point and its view alone. Its members may change.
struct hw_NormalizedBlinnPhongScattering {
    hw::vec3 diffuse_color;
    hw::vec3 n;
    float shininess;
    hw::vec3 specular_color;
    hw::vec3 v;
    float held_shininess;
    float diffuse_share;
    float specular_share;
    float end;
};

// Prepares a hit. view points to the viewer; it and the normal may have any length.
__device__ inline hw_NormalizedBlinnPhongScattering hw_normalized_blinn_phong_scattering(
        hw_NormalizedBlinnPhong material,
        hw::vec3 normal,
        hw::vec3 view) {
    hw::vec3 diffuse_color = material.diffuse * 0.31830987f;
    hw::vec3 n = hw_normalize(normal);
    hw::vec3 specular_color = material.specular * hw_blinn_phong_normalization(material.shininess);
    hw::vec3 v = hw_normalize(view);
    float diffuse_albedo = hw_largest_component(hw::abs(diffuse_color * 3.1415927f));
    float s = hw::clamp(material.shininess, 0.0f, 1e+15f);
    float specular_albedo = hw_largest_component(hw::abs(specular_color * (25.132742f / (s + 4.0f))));
    float inverse_albedo = 1.0f / hw::max(diffuse_albedo + specular_albedo, 1.1754944e-38f);
    float diffuse_share = diffuse_albedo * inverse_albedo;
    float specular_share = specular_albedo * inverse_albedo;
    float end = diffuse_share + specular_share;
    float held_shininess = hw::max(material.shininess * 0.5f, 0.0f);
    return hw_NormalizedBlinnPhongScattering{
        diffuse_color, n, material.shininess, specular_color, v, held_shininess, diffuse_share, specular_share, end};
}

// The BSDF times |n.l|, for the unit vector l.
__device__ inline hw::vec3 hw_normalized_blinn_phong_eval(hw_NormalizedBlinnPhongScattering bsdf, hw::vec3 l) {
    float lambert = hw_lambert(bsdf.n, l);
    float gate = hw::dot(bsdf.n, l) > 0.0f ? 1.0f : 0.0f;
    float unit_pow = hw_unit_pow(hw_half_cosine_squared(bsdf.n, l, bsdf.v), bsdf.held_shininess);
    return bsdf.diffuse_color * lambert + bsdf.specular_color * (gate * lambert * unit_pow);
}

// The density of sampling l, per unit solid angle.
__device__ inline float hw_normalized_blinn_phong_density(hw_NormalizedBlinnPhongScattering bsdf, hw::vec3 l) {
    bool is_level = !(bsdf.shininess > 0.0f);
    hw::vec3 drawn = is_level ? l : hw_half_vector(l, bsdf.v);
    float gated_mirroring_density = is_level ? 1.0f : hw_mirroring_density(l, bsdf.v);
    float power_density_product = hw_power_density(bsdf.n, drawn, bsdf.shininess) * gated_mirroring_density;
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l) + bsdf.specular_share * power_density_product;
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
__device__ inline hw_Bounce hw_normalized_blinn_phong_sample(hw_NormalizedBlinnPhongScattering bsdf, hw::vec3 u) {
    bool specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0f)
        && (u.z < bsdf.end || bsdf.end > 0.999999f);
    bool diffuse_is_chosen = (u.z >= 0.0f && bsdf.diffuse_share > 0.0f)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999f);
    hw::vec3 l = hw::vec3(0.0f);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        hw::vec3 drawn = hw_sample_power(bsdf.n, bsdf.shininess, u.x, u.y);
        hw::vec3 gated_v = hw::dot(drawn, bsdf.v) > 0.0f ? hw::reflect(-bsdf.v, drawn) : hw::vec3(0.0f);
        l = bsdf.shininess > 0.0f ? gated_v : drawn;
    }
    float density = hw_normalized_blinn_phong_density(bsdf, l);
    hw::vec3 value = hw_normalized_blinn_phong_eval(bsdf, l);
    bool exists = (hw::dot(l, l) > 0.5f && density > 1e-12f) && hw_largest_component(hw::abs(value)) > 0.0f;
    hw::vec3 weight = exists ? value / hw::max(density, 1e-12f) : hw::vec3(0.0f);
    return hw_Bounce{exists ? l : hw::vec3(0.0f), exists ? density : 0.0f, weight};
}
#endif

#ifndef HALFWAY_903BC9A5717C
#define HALFWAY_903BC9A5717C
// FixedFunctionLight: 96 bytes in a buffer.
struct hw_FixedFunctionLight {
    alignas(16) hw::vec3 position;
    float w;
    alignas(16) hw::vec3 ambient;
    alignas(16) hw::vec3 diffuse;
    alignas(16) hw::vec3 specular;
    float visibility;
    alignas(16) hw::vec3 spot_direction;
    float spot_exponent;
    alignas(16) hw::vec3 attenuation;
    float spot_cos_cutoff;
};
#endif

#ifndef HALFWAY_1431C484A2A9
#define HALFWAY_1431C484A2A9
// The direction to a light, and its falloff times its cone.
__device__ inline hw_Incidence hw_fixed_function_light_incidence(hw_FixedFunctionLight light, hw::vec3 position) {
    hw::vec3 to_light = light.position;
    if (light.w != 0.0f) {
        hw::vec3 offset = light.position - position * light.w;
        float scale = 1.0f / (light.w != 0.0f ? light.w : 1.0f);
        to_light = offset * scale;
    }
    float d_squared = hw::dot(to_light, to_light);
    bool is_apart = d_squared > 1e-26f;
    float inverse_distance = is_apart ? hw::rsqrt(d_squared) : 0.0f;
    hw::vec3 l = to_light * inverse_distance;
    float d = d_squared * inverse_distance;
    float falloff = light.w != 0.0f ? hw_distance_attenuation(light.attenuation, d) : 1.0f;
    float gated_inside = falloff;
    if (light.spot_cos_cutoff > -1.0f) {
        float cosine = -hw::dot(hw_normalize(light.spot_direction), l);
        float inside = cosine >= light.spot_cos_cutoff ? falloff : 0.0f;
        gated_inside = inside * hw_unit_pow(cosine, hw::max(light.spot_exponent, 0.0f));
    }
    return hw_Incidence{l, is_apart ? gated_inside : 0.0f};
}
#endif

#ifndef HALFWAY_BDF5CA7A19EC
#define HALFWAY_BDF5CA7A19EC
// A point while lights are added to it. Its members may change.
struct hw_FixedFunctionShading {
    hw::vec3 position;
    hw_FixedFunction material;
    hw::vec3 n;
    float reflect_lobe;
    hw::vec3 v;
    hw::vec3 mirrored_view;
    float held_shininess;
    hw::vec3 ambient;
    hw::vec3 diffuse_color;
    hw::vec3 specular_color;
    hw::vec3 emissive;
    hw::vec3 diffuse_sum;
    hw::vec3 specular_sum;
    hw::vec3 ambient_sum;
};

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
__device__ inline hw_FixedFunctionShading hw_fixed_function_begin(
        hw_FixedFunction material,
        hw_Surface surface,
        hw::vec3 view) {
    hw::vec3 n = hw_normalize(surface.normal);
    hw::vec3 v = hw_normalize(view);
    float held_shininess = hw::max(material.reflect_lobe > 0.0f ? material.shininess : material.shininess * 0.5f, 0.0f);
    hw::vec3 mirrored_view = hw_mirrored_view(n, v);
    return hw_FixedFunctionShading{
        surface.position, material, n, material.reflect_lobe, v, mirrored_view, held_shininess, material.ambient,
        material.diffuse, material.specular, material.emissive, hw::vec3(0.0f), hw::vec3(0.0f), hw::vec3(0.0f)};
}

// The point with one more light on it, whose incidence is known.
__device__ inline hw_FixedFunctionShading hw_fixed_function_add_incidence(
        hw_FixedFunctionShading shading,
        hw_Incidence incidence,
        hw_FixedFunctionLight light) {
    float strength = incidence.strength * light.visibility;
    float gated_mirrored_view_dot_direction = hw_half_cosine_squared(shading.n, incidence.direction, shading.v);
    float mirrored_view_dot_direction = hw::dot(shading.mirrored_view, incidence.direction);
    float unit_pow = hw_unit_pow(
        shading.reflect_lobe > 0.0f ? mirrored_view_dot_direction : gated_mirrored_view_dot_direction,
        shading.held_shininess);
    float strength_product = strength * (hw::dot(shading.n, incidence.direction) > 0.0f ? unit_pow : 0.0f);
    hw_FixedFunctionShading total = shading;
    total.diffuse_sum += light.diffuse * (strength * hw_lambert(shading.n, incidence.direction));
    total.specular_sum += light.specular * strength_product;
    total.ambient_sum += light.ambient * incidence.strength;
    return total;
}

// The point with one more light on it.
__device__ inline hw_FixedFunctionShading hw_fixed_function_add_light(
        hw_FixedFunctionShading shading,
        hw_FixedFunctionLight light) {
    return hw_fixed_function_add_incidence(shading, hw_fixed_function_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
__device__ inline hw_FixedFunctionShading hw_fixed_function_add_lights(
        hw_FixedFunctionShading shading,
        const hw_FixedFunctionLight* lights,
        int light_count) {
    hw_FixedFunctionShading total = shading;
    for (int group_end = light_count; group_end > 0; group_end -= 64) {
        hw_FixedFunctionShading group = shading;
        group.diffuse_sum = hw::vec3(0.0f);
        group.specular_sum = hw::vec3(0.0f);
        group.ambient_sum = hw::vec3(0.0f);
        for (int i = group_end - 1; i >= 0 && i >= group_end - 64; i--) {
            hw_Incidence incidence = hw_fixed_function_light_incidence(lights[i], shading.position);
            group = hw_fixed_function_add_incidence(group, incidence, lights[i]);
        }
        total.diffuse_sum += group.diffuse_sum;
        total.specular_sum += group.specular_sum;
        total.ambient_sum += group.ambient_sum;
    }
    return total;
}

// The four parts of the point's colour, under its lights and this ambient light.
__device__ inline hw_Components hw_fixed_function_finish_components(
    hw_FixedFunctionShading shading, hw::vec3 ambient) {
    hw::vec3 ambient_product = (ambient + shading.ambient_sum) * shading.ambient;
    hw::vec3 specular = shading.specular_sum * shading.specular_color;
    hw::vec3 diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components{ambient_product, diffuse, specular, shading.emissive};
}

// The point's colour, under its lights and this ambient light.
__device__ inline hw::vec3 hw_fixed_function_finish(hw_FixedFunctionShading shading, hw::vec3 ambient) {
    hw_Components parts = hw_fixed_function_finish_components(shading, ambient);
    hw_FixedFunctionColors fixed_function_colors = hw_fixed_function_colors(shading.material, parts);
    return hw::min(fixed_function_colors.primary + fixed_function_colors.secondary, hw::vec3(1.0f));
}

// The four parts of a point's colour under the first light_count lights.
__device__ inline hw_Components hw_fixed_function_components(
        hw_FixedFunction material,
        hw_Surface surface,
        hw::vec3 view,
        hw::vec3 ambient_light,
        const hw_FixedFunctionLight* lights,
        int light_count) {
    hw_FixedFunctionShading shading = hw_fixed_function_begin(material, surface, view);
    return hw_fixed_function_finish_components(
        hw_fixed_function_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
__device__ inline hw::vec3 hw_fixed_function_shade(
        hw_FixedFunction material,
        hw_Surface surface,
        hw::vec3 view,
        hw::vec3 ambient_light,
        const hw_FixedFunctionLight* lights,
        int light_count) {
    hw_FixedFunctionShading shading = hw_fixed_function_begin(material, surface, view);
    return hw_fixed_function_finish(hw_fixed_function_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
__device__ inline hw::vec3 hw_fixed_function_direct(
        hw_FixedFunction material,
        hw_Surface surface,
        hw::vec3 view,
        hw_FixedFunctionLight light) {
    hw_FixedFunctionShading shading = hw_fixed_function_begin(material, surface, view);
    hw_Components parts = hw_fixed_function_finish_components(
        hw_fixed_function_add_light(shading, light), hw::vec3(0.0f));
    return parts.ambient + parts.diffuse + parts.specular;
}

// A point's colour with no light on it: emissive plus ambient.
__device__ inline hw::vec3 hw_fixed_function_indirect(hw_FixedFunction material, hw::vec3 ambient) {
    return material.emissive + ambient * material.ambient;
}
#endif

#ifndef HALFWAY_F4FD3113854F
#define HALFWAY_F4FD3113854F
// What depends on a point and its view alone. Its members may change.
struct hw_FixedFunctionScattering {
    hw::vec3 diffuse_color;
    hw::vec3 n;
    hw::vec3 specular_color;
    float reflect_lobe;
    hw::vec3 v;
    hw::vec3 mirrored_view;
    float shininess;
    float held_shininess;
    float diffuse_share;
    float specular_share;
    hw::vec3 axis;
    float end;
};

// Prepares a hit. view points to the viewer; it and the normal may have any length.
__device__ inline hw_FixedFunctionScattering hw_fixed_function_scattering(
        hw_FixedFunction material,
        hw::vec3 normal,
        hw::vec3 view) {
    hw::vec3 n = hw_normalize(normal);
    hw::vec3 v = hw_normalize(view);
    hw::vec3 mirrored_view = hw_mirrored_view(n, v);
    float diffuse_albedo = hw_largest_component(hw::abs(material.diffuse * 3.1415927f));
    float s = hw::clamp(material.shininess, 0.0f, 1e+15f);
    float gated_s = material.reflect_lobe > 0.0f ? 6.2831855f / (s + 1.0f) : 25.132742f / (s + 4.0f);
    float specular_albedo = hw_largest_component(hw::abs(material.specular * gated_s));
    float inverse_albedo = 1.0f / hw::max(diffuse_albedo + specular_albedo, 1.1754944e-38f);
    float diffuse_share = diffuse_albedo * inverse_albedo;
    float specular_share = specular_albedo * inverse_albedo;
    float end = diffuse_share + specular_share;
    float held_shininess = hw::max(material.reflect_lobe > 0.0f ? material.shininess : material.shininess * 0.5f, 0.0f);
    hw::vec3 axis = material.shininess > 0.0f ? mirrored_view : n;
    return hw_FixedFunctionScattering{
        material.diffuse, n, material.specular, material.reflect_lobe, v, mirrored_view, material.shininess,
        held_shininess, diffuse_share, specular_share, axis, end};
}

// The BSDF times |n.l|, for the unit vector l.
__device__ inline hw::vec3 hw_fixed_function_eval(hw_FixedFunctionScattering bsdf, hw::vec3 l) {
    float gated_mirrored_view_dot_l = hw_half_cosine_squared(bsdf.n, l, bsdf.v);
    float unit_pow = hw_unit_pow(
        bsdf.reflect_lobe > 0.0f ? hw::dot(bsdf.mirrored_view, l) : gated_mirrored_view_dot_l, bsdf.held_shininess);
    return bsdf.diffuse_color * hw_lambert(bsdf.n, l)
        + bsdf.specular_color * (hw::dot(bsdf.n, l) > 0.0f ? unit_pow : 0.0f);
}

// The density of sampling l, per unit solid angle.
__device__ inline float hw_fixed_function_density(hw_FixedFunctionScattering bsdf, hw::vec3 l) {
    bool is_level = !(bsdf.shininess > 0.0f);
    hw::vec3 drawn = is_level ? l : hw_half_vector(l, bsdf.v);
    float gated_mirroring_density = is_level ? 1.0f : hw_mirroring_density(l, bsdf.v);
    float gated_power_density = hw_power_density(bsdf.n, drawn, bsdf.shininess) * gated_mirroring_density;
    float power_density = hw_power_density(bsdf.axis, l, bsdf.shininess);
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l)
        + bsdf.specular_share * (bsdf.reflect_lobe > 0.0f ? power_density : gated_power_density);
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
__device__ inline hw_Bounce hw_fixed_function_sample(hw_FixedFunctionScattering bsdf, hw::vec3 u) {
    bool specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0f)
        && (u.z < bsdf.end || bsdf.end > 0.999999f);
    bool diffuse_is_chosen = (u.z >= 0.0f && bsdf.diffuse_share > 0.0f)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999f);
    hw::vec3 l = hw::vec3(0.0f);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        hw::vec3 drawn = hw_sample_power(bsdf.n, bsdf.shininess, u.x, u.y);
        hw::vec3 gated_v = hw::dot(drawn, bsdf.v) > 0.0f ? hw::reflect(-bsdf.v, drawn) : hw::vec3(0.0f);
        hw::vec3 sample_power = hw_sample_power(bsdf.axis, bsdf.shininess, u.x, u.y);
        l = bsdf.reflect_lobe > 0.0f ? sample_power : (bsdf.shininess > 0.0f ? gated_v : drawn);
    }
    float density = hw_fixed_function_density(bsdf, l);
    hw::vec3 value = hw_fixed_function_eval(bsdf, l);
    bool exists = (hw::dot(l, l) > 0.5f && density > 1e-12f) && hw_largest_component(hw::abs(value)) > 0.0f;
    hw::vec3 weight = exists ? value / hw::max(density, 1e-12f) : hw::vec3(0.0f);
    return hw_Bounce{exists ? l : hw::vec3(0.0f), exists ? density : 0.0f, weight};
}
#endif

#ifndef HALFWAY_184D5AAFE11C
#define HALFWAY_184D5AAFE11C
// A point while lights are added to it. Its members may change.
struct hw_MetallicRoughnessShading {
    hw::vec3 position;
    hw::vec3 n;
    hw::vec3 v;
    float n_dot_v;
    float alpha_squared;
    float inverse_alpha_squared;
    float masked_view;
    float scaled_view;
    hw::vec3 base_color;
    hw::vec3 diffuse_color;
    hw::vec3 f0;
    hw::vec3 emissive;
    hw::vec3 diffuse_sum;
    hw::vec3 specular_sum;
    hw::vec3 second_specular_sum;
};

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
__device__ inline hw_MetallicRoughnessShading hw_metallic_roughness_begin(
        hw_MetallicRoughness material,
        hw_Surface surface,
        hw::vec3 view) {
    hw::vec3 n = hw_normalize(surface.normal);
    hw::vec3 v = hw_normalize(view);
    float n_dot_v = hw::dot(n, v);
    float held_roughness = hw::clamp(material.roughness, 0.03f, 1.0f);
    float alpha = held_roughness * held_roughness;
    float alpha_squared = alpha * alpha;
    float inverse_alpha_squared = 1.0f / alpha_squared;
    float scale = alpha_squared * 6.2831855f;
    float masked_view = hw_masked_cosine(n_dot_v, alpha_squared) * scale;
    float scaled_view = hw::max(hw::abs(n_dot_v), 1e-24f) * scale;
    float metalness = hw::clamp(material.metallic, 0.0f, 1.0f);
    float one_minus_metalness = 1.0f - metalness;
    hw::vec3 f0 = material.base_color * metalness + 0.04f * one_minus_metalness;
    hw::vec3 diffuse_color = material.base_color * (one_minus_metalness * 0.96f) * 0.31830987f;
    return hw_MetallicRoughnessShading{
        surface.position, n, v, n_dot_v, alpha_squared, inverse_alpha_squared, masked_view, scaled_view,
        material.base_color, diffuse_color, f0, material.emissive, hw::vec3(0.0f), hw::vec3(0.0f), hw::vec3(0.0f)};
}

// The point with one more light on it, whose incidence is known.
__device__ inline hw_MetallicRoughnessShading hw_metallic_roughness_add_incidence(
        hw_MetallicRoughnessShading shading,
        hw_Incidence incidence,
        hw_Light light) {
    hw::vec3 h = incidence.direction + shading.v;
    float n_dot_h = hw::dot(shading.n, h);
    float n_dot_l = hw::max(n_dot_h - shading.n_dot_v, 0.0f);
    float strength = incidence.strength * light.visibility;
    float h_squared = hw::dot(h, h);
    hw::vec2 shares = hw_facet_shares(hw::sqrt(h_squared) * 0.5f);
    hw::vec2 parted = n_dot_l * strength * shares;
    float numerator = n_dot_h > 0.0f ? h_squared * h_squared : 0.0f;
    hw::vec2 squares = hw_half_squares(shading.n, h, n_dot_h);
    float spread = squares.x * shading.inverse_alpha_squared + squares.y;
    float spread_squared = spread * spread;
    float masking = n_dot_l * shading.masked_view
        + shading.scaled_view * hw_masked_cosine(n_dot_l, shading.alpha_squared);
    float reflection = numerator / hw::max(spread_squared * masking, 1.1754944e-38f);
    hw::vec2 reflected = reflection * parted;
    hw_MetallicRoughnessShading total = shading;
    total.diffuse_sum += light.color * parted.x;
    total.specular_sum += light.color * reflected.x;
    total.second_specular_sum += light.color * reflected.y;
    return total;
}

// The point with one more light on it.
__device__ inline hw_MetallicRoughnessShading hw_metallic_roughness_add_light(
        hw_MetallicRoughnessShading shading,
        hw_Light light) {
    return hw_metallic_roughness_add_incidence(shading, hw_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
__device__ inline hw_MetallicRoughnessShading hw_metallic_roughness_add_lights(
        hw_MetallicRoughnessShading shading,
        const hw_Light* lights,
        int light_count) {
    hw_MetallicRoughnessShading total = shading;
    for (int group_end = light_count; group_end > 0; group_end -= 64) {
        hw_MetallicRoughnessShading group = shading;
        group.diffuse_sum = hw::vec3(0.0f);
        group.specular_sum = hw::vec3(0.0f);
        group.second_specular_sum = hw::vec3(0.0f);
        for (int i = group_end - 1; i >= 0 && i >= group_end - 64; i--) {
            hw_IncidencePath path = hw_light_incidence_path(lights[i], shading.position);
            hw_Incidence unshaped = hw_light_incidence_falloff(lights[i], path);
            hw_Incidence incidence = hw_light_incidence_cone(lights[i], unshaped);
            group = hw_metallic_roughness_add_incidence(group, incidence, lights[i]);
        }
        total.diffuse_sum += group.diffuse_sum;
        total.specular_sum += group.specular_sum;
        total.second_specular_sum += group.second_specular_sum;
    }
    return total;
}

// The four parts of the point's colour, under its lights and this ambient light.
__device__ inline hw_Components hw_metallic_roughness_finish_components(
        hw_MetallicRoughnessShading shading,
        hw::vec3 ambient) {
    hw::vec3 specular = shading.specular_sum * shading.f0 + shading.second_specular_sum;
    hw::vec3 diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components{ambient * shading.base_color, diffuse, specular, shading.emissive};
}

// The point's colour, under its lights and this ambient light.
__device__ inline hw::vec3 hw_metallic_roughness_finish(hw_MetallicRoughnessShading shading, hw::vec3 ambient) {
    hw_Components parts = hw_metallic_roughness_finish_components(shading, ambient);
    return parts.emissive + parts.ambient + parts.diffuse + parts.specular;
}

// The four parts of a point's colour under the first light_count lights.
__device__ inline hw_Components hw_metallic_roughness_components(
        hw_MetallicRoughness material,
        hw_Surface surface,
        hw::vec3 view,
        hw::vec3 ambient_light,
        const hw_Light* lights,
        int light_count) {
    hw_MetallicRoughnessShading shading = hw_metallic_roughness_begin(material, surface, view);
    return hw_metallic_roughness_finish_components(
        hw_metallic_roughness_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
__device__ inline hw::vec3 hw_metallic_roughness_shade(
        hw_MetallicRoughness material,
        hw_Surface surface,
        hw::vec3 view,
        hw::vec3 ambient_light,
        const hw_Light* lights,
        int light_count) {
    hw_MetallicRoughnessShading shading = hw_metallic_roughness_begin(material, surface, view);
    return hw_metallic_roughness_finish(hw_metallic_roughness_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
__device__ inline hw::vec3 hw_metallic_roughness_direct(
        hw_MetallicRoughness material,
        hw_Surface surface,
        hw::vec3 view,
        hw_Light light) {
    hw_MetallicRoughnessShading shading = hw_metallic_roughness_begin(material, surface, view);
    hw_Components parts = hw_metallic_roughness_finish_components(
        hw_metallic_roughness_add_light(shading, light), hw::vec3(0.0f));
    return parts.diffuse + parts.specular;
}

// A point's colour with no light on it: emissive plus ambient.
__device__ inline hw::vec3 hw_metallic_roughness_indirect(hw_MetallicRoughness material, hw::vec3 ambient) {
    return material.emissive + ambient * material.base_color;
}
#endif

#ifndef HALFWAY_A485BE7BAFD6
#define HALFWAY_A485BE7BAFD6
// What depends on a point and its view alone. Its members may change.
struct hw_MetallicRoughnessScattering {
    hw::vec3 diffuse_color;
    hw::vec3 n;
    hw::vec3 v;
    float n_dot_v;
    hw::vec3 f0;
    float alpha;
    float alpha_squared;
    float inverse_alpha_squared;
    float masked_view;
    float scaled_view;
    float diffuse_share;
    float specular_share;
    float lift;
    hw::vec3 view_from_above;
    hw::vec3 face_view;
    float width;
    float projected_area;
    float end;
};

// Prepares a hit. view points to the viewer; it and the normal may have any length.
__device__ inline hw_MetallicRoughnessScattering hw_metallic_roughness_scattering(
        hw_MetallicRoughness material,
        hw::vec3 normal,
        hw::vec3 view) {
    float metalness = hw::clamp(material.metallic, 0.0f, 1.0f);
    float one_minus_metalness = 1.0f - metalness;
    hw::vec3 diffuse_color = material.base_color * (one_minus_metalness * 0.96f) * 0.31830987f;
    hw::vec3 n = hw_normalize(normal);
    hw::vec3 v = hw_normalize(view);
    float n_dot_v = hw::dot(n, v);
    hw::vec3 f0 = material.base_color * metalness + 0.04f * one_minus_metalness;
    float held_roughness = hw::clamp(material.roughness, 0.03f, 1.0f);
    float alpha = held_roughness * held_roughness;
    float alpha_squared = alpha * alpha;
    float inverse_alpha_squared = 1.0f / alpha_squared;
    float scale = alpha_squared * 6.2831855f;
    float masked_view = hw_masked_cosine(n_dot_v, alpha_squared) * scale;
    float cosine = hw::abs(n_dot_v);
    float scaled_view = hw::max(cosine, 1e-24f) * scale;
    float diffuse_albedo = hw_largest_component(hw::abs(diffuse_color * 3.1415927f));
    hw::vec2 ggx_albedo = hw_ggx_albedo(cosine, alpha);
    float specular_albedo = hw_largest_component(hw::abs(f0 * ggx_albedo.x + ggx_albedo.y));
    float inverse_albedo = 1.0f / hw::max(diffuse_albedo + specular_albedo, 1.1754944e-38f);
    float diffuse_share = diffuse_albedo * inverse_albedo;
    float specular_share = specular_albedo * inverse_albedo;
    float lift = hw::max(cosine, 1e-05f) - n_dot_v;
    hw::vec3 view_from_above = v + n * lift;
    float width = hw::max(alpha, 1e-06f);
    float next_n_dot_v = hw::abs(hw::dot(n, view_from_above));
    float projected_area = (next_n_dot_v + hw_masked_cosine(next_n_dot_v, width * width)) / 2.0f;
    float end = diffuse_share + specular_share;
    hw::vec3 face_view = hw_face_view(n, view_from_above);
    return hw_MetallicRoughnessScattering{
        diffuse_color, n, v, n_dot_v, f0, alpha, alpha_squared, inverse_alpha_squared, masked_view, scaled_view,
        diffuse_share, specular_share, lift, view_from_above, face_view, width, projected_area, end};
}

// The BSDF times |n.l|, for the unit vector l.
__device__ inline hw::vec3 hw_metallic_roughness_eval(hw_MetallicRoughnessScattering bsdf, hw::vec3 l) {
    hw::vec3 h = l + bsdf.v;
    float n_dot_h = hw::dot(bsdf.n, h);
    float n_dot_l = hw::max(n_dot_h - bsdf.n_dot_v, 0.0f);
    float h_squared = hw::dot(h, h);
    hw::vec2 shares = hw_facet_shares(hw::sqrt(h_squared) * 0.5f);
    hw::vec2 parted = n_dot_l * shares;
    float numerator = n_dot_h > 0.0f ? h_squared * h_squared : 0.0f;
    hw::vec2 squares = hw_half_squares(bsdf.n, h, n_dot_h);
    float spread = squares.x * bsdf.inverse_alpha_squared + squares.y;
    float spread_squared = spread * spread;
    float masking = n_dot_l * bsdf.masked_view + bsdf.scaled_view * hw_masked_cosine(n_dot_l, bsdf.alpha_squared);
    float reflection = numerator / hw::max(spread_squared * masking, 1.1754944e-38f);
    hw::vec2 reflected = reflection * parted;
    return bsdf.diffuse_color * parted.x + bsdf.f0 * reflected.x + reflected.y;
}

// The density of sampling l, per unit solid angle.
__device__ inline float hw_metallic_roughness_density(hw_MetallicRoughnessScattering bsdf, hw::vec3 l) {
    hw::vec3 h = hw_half_vector(l, bsdf.v);
    float seen = 0.25f + hw::max(bsdf.lift * hw::dot(bsdf.n, h), 0.0f) * hw_mirroring_density(l, bsdf.v);
    float ggx_distribution_product = hw_ggx_distribution(bsdf.face_view, h, bsdf.width) / bsdf.projected_area * seen;
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l) + bsdf.specular_share * ggx_distribution_product;
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
__device__ inline hw_Bounce hw_metallic_roughness_sample(hw_MetallicRoughnessScattering bsdf, hw::vec3 u) {
    bool specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0f)
        && (u.z < bsdf.end || bsdf.end > 0.999999f);
    bool diffuse_is_chosen = (u.z >= 0.0f && bsdf.diffuse_share > 0.0f)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999f);
    hw::vec3 l = hw::vec3(0.0f);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        hw::vec3 h = hw_sample_visible_normal(bsdf.n, bsdf.view_from_above, bsdf.alpha, u.x, u.y);
        l = hw::dot(h, bsdf.v) > 0.0f ? hw::reflect(-bsdf.v, h) : hw::vec3(0.0f);
    }
    float density = hw_metallic_roughness_density(bsdf, l);
    hw::vec3 value = hw_metallic_roughness_eval(bsdf, l);
    bool exists = (hw::dot(l, l) > 0.5f && density > 1e-12f) && hw_largest_component(hw::abs(value)) > 0.0f;
    hw::vec3 weight = exists ? value / hw::max(density, 1e-12f) : hw::vec3(0.0f);
    return hw_Bounce{exists ? l : hw::vec3(0.0f), exists ? density : 0.0f, weight};
}
#endif
