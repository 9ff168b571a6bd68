// Emitted by halfway from C++ definitions: edit those, not this.
#include <metal_stdlib>
using namespace metal;

#ifndef HALFWAY_5A4982AD83F5
#define HALFWAY_5A4982AD83F5
// Ambient light times the surface's ambient colour.
inline float3 hw_ambient(float3 light, float3 color) {
    return light * color;
}
#endif

#ifndef HALFWAY_5359DA59A34A
#define HALFWAY_5359DA59A34A
// Ambient light from two hemispheres: ground facing down, sky facing up.
inline float3 hw_hemisphere_ambient(float3 n, float3 up, float3 sky, float3 ground) {
    float held_n_dot_up = clamp((1.0f + dot(n, up)) / 2.0f, 0.0f, 1.0f);
    return ground * (1.0f - held_n_dot_up) + sky * held_n_dot_up;
}
#endif

#ifndef HALFWAY_ED1B04034CEC
#define HALFWAY_ED1B04034CEC
// Lambert's cosine: max(n.l, 0).
inline float hw_lambert(float3 n, float3 l) {
    return max(dot(n, l), 0.0f);
}
#endif

#ifndef HALFWAY_F34DAC630008
#define HALFWAY_F34DAC630008
// Diffuse light that reaches past the terminator: max(n.l + wrap, 0) / (1 + wrap).
inline float hw_wrap_diffuse(float3 n, float3 l, float wrap) {
    float reach = clamp(wrap, 0.0f, 1.0f);
    return max(dot(n, l) + reach, 0.0f) / (1.0f + reach);
}
#endif

#ifndef HALFWAY_7AD2952E5560
#define HALFWAY_7AD2952E5560
// The normal of the side that the viewer sees, for two-sided surfaces.
inline float3 hw_face_view(float3 n, float3 v) {
    return dot(n, v) < 0.0f ? -n : n;
}
#endif

#ifndef HALFWAY_C18DCD246162
#define HALFWAY_C18DCD246162
// The largest of three.
inline float hw_largest_component(float3 v) {
    return max(max(v.x, v.y), v.z);
}
#endif

#ifndef HALFWAY_E7C143B2D29B
#define HALFWAY_E7C143B2D29B
// v at unit length. The zero vector stays zero.
inline float3 hw_normalize(float3 v) {
    float size = hw_largest_component(abs(v));
    float factor = size < 9.094947e-13f ? 1.1805916e+21f : (size > 1.0995116e+12f ? 8.4703295e-22f : 1.0f);
    float3 scaled = v * factor;
    return scaled * rsqrt(max(dot(scaled, scaled), 4.814825e-35f));
}
#endif

#ifndef HALFWAY_89B84F4557A9
#define HALFWAY_89B84F4557A9
// The shading normal n, bent until it mirrors v to above the geometric surface.
inline float3 hw_bend_normal(float3 n, float3 geometric, float3 v) {
    float n_dot_geometric = dot(n, geometric);
    float n_dot_v = dot(n, v);
    float view_height = dot(geometric, v);
    float least = clamp(view_height / 2.0f, 0.0f, 0.01f);
    float c = 2.0f * n_dot_v * n_dot_geometric - (view_height + least);
    float b = n_dot_v - n_dot_geometric * least;
    float a = max(view_height - least, 1e-12f);
    float root = sqrt(max(b * b - a * c, 0.0f));
    float t = (b > 0.0f ? -c : root - b) / (b > 0.0f ? max(root + b, 1e-12f) : a);
    return n_dot_geometric > 0.0f ? (c >= 0.0f ? n : hw_normalize(n + geometric * t)) : geometric;
}
#endif

#ifndef HALFWAY_48B7796780C5
#define HALFWAY_48B7796780C5
// The unit vector halfway between l and v.
inline float3 hw_half_vector(float3 l, float3 v) {
    float3 l_plus_v = l + v;
    return l_plus_v * rsqrt(max(dot(l_plus_v, l_plus_v), 1e-26f));
}
#endif

#ifndef HALFWAY_10C107D3D89F
#define HALFWAY_10C107D3D89F
// v mirrored in n.
inline float3 hw_mirrored_view(float3 n, float3 v) {
    return dot(n, v) * (4.0f - 2.0f * dot(n, n)) * n - v;
}
#endif

#ifndef HALFWAY_61D12B804BC9
#define HALFWAY_61D12B804BC9
// x^y for y >= 0, with x held to [0, 1]. It never exceeds 1, and 0^0 is 1.
inline float hw_unit_pow(float x, float y) {
    return x > 0.0f || y == 0.0f ? exp2(y * min(log2(max(x, 1.1754944e-38f)), 0.0f)) : 0.0f;
}
#endif

#ifndef HALFWAY_1D7C1B8D54AA
#define HALFWAY_1D7C1B8D54AA
// Phong's lobe: max(r.v, 0)^shininess for l mirrored to r, and 0 where n.l <= 0.
inline float hw_phong(float3 n, float3 l, float3 v, float shininess) {
    float gate = dot(n, l) > 0.0f ? 1.0f : 0.0f;
    return gate * hw_unit_pow(dot(hw_mirrored_view(n, v), l), max(shininess, 0.0f));
}
#endif

#ifndef HALFWAY_2917147F08D5
#define HALFWAY_2917147F08D5
// max(n.h, 0)^2 for the half vector h.
inline float hw_half_cosine_squared(float3 n, float3 l, float3 v) {
    float3 h = l + v;
    float n_dot_h = max(dot(n, h), 0.0f);
    return n_dot_h * n_dot_h / max(dot(h, h), 1.1754944e-38f);
}
#endif

#ifndef HALFWAY_F2D47A2294F4
#define HALFWAY_F2D47A2294F4
// Blinn's lobe: max(n.h, 0)^shininess for the half vector h, and 0 where n.l <= 0.
inline float hw_blinn_phong(float3 n, float3 l, float3 v, float shininess) {
    float gate = dot(n, l) > 0.0f ? 1.0f : 0.0f;
    return gate * hw_unit_pow(hw_half_cosine_squared(n, l, v), max(shininess * 0.5f, 0.0f));
}
#endif

#ifndef HALFWAY_FFC4ED03A822
#define HALFWAY_FFC4ED03A822
// Makes Phong's lobe reflect all light at normal incidence: (s + 2) / (2 pi).
inline float hw_phong_normalization(float shininess) {
    float s = clamp(shininess, 0.0f, 1e+15f);
    return (s + 2.0f) / 6.2831855f;
}
#endif

#ifndef HALFWAY_4D221FD72448
#define HALFWAY_4D221FD72448
// Makes Blinn's lobe reflect all light at normal incidence: (s + 2) (s + 4) / (8 pi (2^(-s/2) + s)).
inline float hw_blinn_phong_normalization(float shininess) {
    float s = clamp(shininess, 0.0f, 1e+15f);
    return (s + 2.0f) / (exp2(max(-s / 2.0f, -60.0f)) + s) * ((s + 4.0f) / 25.132742f);
}
#endif

#ifndef HALFWAY_E22CCE95871C
#define HALFWAY_E22CCE95871C
// Phong's lobe as a BRDF that conserves energy.
inline float hw_normalized_phong(float3 n, float3 l, float3 v, float shininess) {
    return hw_phong(n, l, v, shininess) * hw_phong_normalization(shininess);
}
#endif

#ifndef HALFWAY_3545C3EAA4DD
#define HALFWAY_3545C3EAA4DD
// Blinn's lobe as a BRDF that conserves energy.
inline float hw_normalized_blinn_phong(float3 n, float3 l, float3 v, float shininess) {
    return hw_blinn_phong(n, l, v, shininess) * hw_blinn_phong_normalization(shininess);
}
#endif

#ifndef HALFWAY_B59354C5934F
#define HALFWAY_B59354C5934F
// The Blinn-Phong exponent whose highlight is as wide as Phong's: 4 s.
inline float hw_blinn_exponent_from_phong(float shininess) {
    return shininess * 4.0f;
}
#endif

#ifndef HALFWAY_3065E546E275
#define HALFWAY_3065E546E275
// The Phong exponent whose highlight is as wide as Blinn-Phong's: s / 4.
inline float hw_phong_exponent_from_blinn(float shininess) {
    return shininess / 4.0f;
}
#endif

#ifndef HALFWAY_583010E768FC
#define HALFWAY_583010E768FC
// The perceptual roughness of a Blinn-Phong exponent: (2 / (s + 2))^(1/4).
inline float hw_roughness_from_shininess(float shininess) {
    float s = clamp(shininess, 0.0f, 1e+15f);
    return sqrt(max(sqrt(max(2.0f / (s + 2.0f), 0.0f)), 0.0f));
}
#endif

#ifndef HALFWAY_2F62E7B22CBE
#define HALFWAY_2F62E7B22CBE
// The Blinn-Phong exponent of a perceptual roughness: 2 / roughness^4 - 2.
inline float hw_shininess_from_roughness(float roughness) {
    float held = clamp(roughness, 0.001f, 1.0f);
    float held_squared = held * held;
    return 2.0f / (held_squared * held_squared) - 2.0f;
}
#endif

#ifndef HALFWAY_88811BF019FD
#define HALFWAY_88811BF019FD
// Fixed-function attenuation at distance d: 1 / (c + l d + q d^2).
inline float hw_distance_attenuation(float3 factors, float d) {
    return 1.0f / clamp(factors.x + (factors.y + factors.z * d) * d, 1e-26f, 8.5070587e+37f);
}
#endif

#ifndef HALFWAY_DE88978F7372
#define HALFWAY_DE88978F7372
// Fades a light to nothing at its range: clamp(1 - (d / range)^4, 0, 1).
inline float hw_range_window(float d_squared, float inverse_range) {
    float squared = min(d_squared * (inverse_range * inverse_range), 1.0f);
    return 1.0f - squared * squared;
}
#endif

#ifndef HALFWAY_630C75FF7AFE
#define HALFWAY_630C75FF7AFE
// A spot light's cone: saturate((cosine - cos_outer) cone_scale)^2.
inline float hw_spot_cone(float cosine, float cos_outer, float cone_scale) {
    float ramp = clamp((cosine - cos_outer) * cone_scale, 0.0f, 1.0f);
    return ramp * ramp;
}
#endif

#ifndef HALFWAY_79C17D094B97
#define HALFWAY_79C17D094B97
// Schlick's weight: (1 - cosine)^5.
inline float hw_schlick_weight(float cosine) {
    float rest = 1.0f - clamp(cosine, 0.0f, 1.0f);
    float rest_squared = rest * rest;
    return rest_squared * rest_squared * rest;
}
#endif

#ifndef HALFWAY_5CDD414FF904
#define HALFWAY_5CDD414FF904
// Schlick's Fresnel: f0 + (1 - f0) (1 - cosine)^5.
inline float3 hw_fresnel_schlick(float3 f0, float cosine) {
    float held_cosine = clamp(cosine, 0.0f, 1.0f);
    float rest = 1.0f - held_cosine;
    float of_two = held_cosine + held_cosine * rest;
    float rest_squared = rest * rest;
    return f0 * (of_two + of_two * rest_squared + held_cosine * (rest_squared * rest_squared))
        + hw_schlick_weight(cosine);
}
#endif

#ifndef HALFWAY_B21D2E365A3A
#define HALFWAY_B21D2E365A3A
// The exact Fresnel reflectance of a dielectric, for unpolarised light.
inline float hw_fresnel_dielectric(float cosine, float eta) {
    float c = clamp(cosine, 1e-18f, 1.0f);
    float g_squared = (eta - 1.0f) * (eta + 1.0f) + c * c;
    float g = sqrt(max(g_squared, 0.0f));
    float across = (c - g) / (c + g);
    float scaled = eta * eta * c;
    float along = (scaled - g) / max(scaled + g, 1.1754944e-38f);
    return g_squared < 0.0f ? 1.0f : (across * across + along * along) / 2.0f;
}
#endif

#ifndef HALFWAY_9C05CAC38706
#define HALFWAY_9C05CAC38706
// The GGX density of microfacet normals: alpha^2 / (pi (sin^2 + alpha^2 cos^2)^2), and 0 where n.h <= 0.
inline float hw_ggx_distribution(float3 n, float3 h, float alpha) {
    float n_dot_h = dot(n, h);
    float3 tangential = h - n_dot_h * n;
    float alpha_squared = alpha * alpha;
    float least = max(alpha_squared / 2.0f, 1e-18f);
    float ratio = alpha / max(dot(tangential, tangential) + alpha_squared * (n_dot_h * n_dot_h), least);
    return n_dot_h > 0.0f ? ratio * ratio * 0.31830987f : 0.0f;
}
#endif

#ifndef HALFWAY_62C8FA09797D
#define HALFWAY_62C8FA09797D
// sqrt(alpha^2 + (1 - alpha^2) cosine^2).
inline float hw_masked_cosine(float cosine, float alpha_squared) {
    return sqrt(alpha_squared + (1.0f - alpha_squared) * (cosine * cosine));
}
#endif

#ifndef HALFWAY_D8443478D9D2
#define HALFWAY_D8443478D9D2
// Height-correlated Smith masking for GGX over 4 n.l n.v, and 0 where n.l <= 0.
inline float hw_smith_visibility(float3 n, float3 l, float3 v, float alpha) {
    float n_dot_l = dot(n, l);
    float n_dot_v = abs(dot(n, v));
    float alpha_squared = alpha * alpha;
    float masked_view = hw_masked_cosine(n_dot_v, alpha_squared);
    float masking = n_dot_l * masked_view + n_dot_v * hw_masked_cosine(n_dot_l, alpha_squared);
    return n_dot_l > 0.0f ? 0.5f / max(masking, 1e-24f) : 0.0f;
}
#endif

#ifndef HALFWAY_6A9F9D7A290E
#define HALFWAY_6A9F9D7A290E
// The Oren-Nayar BRDF: (A + B max(cos phi, 0) sin(steeper) tan(flatter)) / pi.
inline float hw_oren_nayar(float3 n, float3 l, float3 v, float sigma) {
    float n_dot_l = dot(n, l);
    float sigma_squared = sigma * sigma;
    float a = 1.0f - 0.5f * sigma_squared / (sigma_squared + 0.33f);
    float b = 0.45f * sigma_squared / (sigma_squared + 0.09f);
    float n_dot_v = dot(n, v);
    float tangential = max(dot(l, v) - n_dot_l * n_dot_v, 0.0f);
    float a_product = (a + b * tangential / max(max(n_dot_l, n_dot_v), 1e-24f)) * 0.31830987f;
    return n_dot_l > 0.0f ? a_product : 0.0f;
}
#endif

#ifndef HALFWAY_DD8FE0C601F1
#define HALFWAY_DD8FE0C601F1
constant float2 hw_ggx_albedo_table[256] = {
        float2(0.0f, 6.7358f), float2(0.0009f, 6.7165f), float2(0.0038f, 6.6566f), float2(0.009f, 6.5546f),
        float2(0.0169f, 6.4058f), float2(0.0283f, 6.2044f), float2(0.0443f, 5.9415f), float2(0.0664f, 5.606f),
        float2(0.0965f, 5.1832f), float2(0.1361f, 4.6572f), float2(0.1847f, 4.0143f), float2(0.2343f, 3.2517f),
        float2(0.261f, 2.3985f), float2(0.2205f, 1.529f), float2(0.1012f, 0.7372f), float2(0.0f, 0.0f),
        float2(0.0f, 4.1627f), float2(0.0009f, 4.1519f), float2(0.0038f, 4.1186f), float2(0.009f, 4.0616f),
        float2(0.0168f, 3.9784f), float2(0.0282f, 3.8655f), float2(0.044f, 3.7174f), float2(0.066f, 3.5275f),
        float2(0.0959f, 3.2864f), float2(0.1352f, 2.9834f), float2(0.1836f, 2.6079f), float2(0.2334f, 2.1532f),
        float2(0.261f, 1.6285f), float2(0.2229f, 1.0695f), float2(0.1051f, 0.5299f), float2(0.0f, 0.0f),
        float2(0.0f, 2.9723f), float2(0.0009f, 2.9653f), float2(0.0038f, 2.9436f), float2(0.0089f, 2.9066f),
        float2(0.0166f, 2.8525f), float2(0.0278f, 2.779f), float2(0.0435f, 2.6823f), float2(0.0651f, 2.5583f),
        float2(0.0944f, 2.4f), float2(0.133f, 2.1994f), float2(0.1807f, 1.9479f), float2(0.2307f, 1.6374f),
        float2(0.2614f, 1.2683f), float2(0.2307f, 0.8558f), float2(0.1188f, 0.4271f), float2(0.0185f, 0.0f),
        float2(0.0f, 2.3399f), float2(0.0009f, 2.3348f), float2(0.0038f, 2.3189f), float2(0.0089f, 2.292f),
        float2(0.0166f, 2.2529f), float2(0.0277f, 2.1997f), float2(0.043f, 2.1299f), float2(0.0642f, 2.0399f),
        float2(0.0927f, 1.9247f), float2(0.1303f, 1.7782f), float2(0.1771f, 1.5926f), float2(0.2275f, 1.3599f),
        float2(0.263f, 1.0749f), float2(0.2446f, 0.7388f), float2(0.1441f, 0.3478f), float2(0.0445f, 0.0f),
        float2(0.0f, 1.9244f), float2(0.001f, 1.9204f), float2(0.004f, 1.9082f), float2(0.0092f, 1.8877f),
        float2(0.017f, 1.858f), float2(0.028f, 1.8177f), float2(0.0433f, 1.7648f), float2(0.064f, 1.6967f),
        float2(0.0919f, 1.6092f), float2(0.1286f, 1.4975f), float2(0.1746f, 1.3548f), float2(0.2258f, 1.1728f),
        float2(0.2672f, 0.9426f), float2(0.2645f, 0.6532f), float2(0.1838f, 0.2579f), float2(0.0852f, 0.0f),
        float2(0.0f, 1.6222f), float2(0.0012f, 1.6189f), float2(0.0044f, 1.6093f), float2(0.01f, 1.5933f),
        float2(0.0182f, 1.5701f), float2(0.0296f, 1.5387f), float2(0.045f, 1.4976f), float2(0.0658f, 1.4447f),
        float2(0.0933f, 1.3766f), float2(0.1295f, 1.2894f), float2(0.175f, 1.1768f), float2(0.2275f, 1.0307f),
        float2(0.2757f, 0.8392f), float2(0.2918f, 0.5797f), float2(0.238f, 0.1549f), float2(0.1467f, 0.0f),
        float2(0.0f, 1.389f), float2(0.0014f, 1.3863f), float2(0.0053f, 1.3786f), float2(0.0116f, 1.3658f),
        float2(0.0205f, 1.3474f), float2(0.0327f, 1.3225f), float2(0.0489f, 1.29f), float2(0.0703f, 1.2481f),
        float2(0.0983f, 1.1943f), float2(0.1346f, 1.1248f), float2(0.1805f, 1.0344f), float2(0.2351f, 0.9147f),
        float2(0.2909f, 0.7515f), float2(0.3269f, 0.5125f), float2(0.3071f, 0.0509f), float2(0.2342f, 0.0f),
        float2(0.0f, 1.2021f), float2(0.0019f, 1.1999f), float2(0.0066f, 1.1936f), float2(0.0141f, 1.1833f),
        float2(0.0244f, 1.1685f), float2(0.0381f, 1.1486f), float2(0.0558f, 1.1225f), float2(0.0785f, 1.0889f),
        float2(0.1079f, 1.0456f), float2(0.1454f, 0.9895f), float2(0.1928f, 0.9157f), float2(0.2504f, 0.8157f),
        float2(0.3144f, 0.6741f), float2(0.3707f, 0.4508f), float2(0.3896f, -0.0402f), float2(0.3514f, 0.0f),
        float2(0.0001f, 1.0485f), float2(0.0025f, 1.0466f), float2(0.0086f, 1.0415f), float2(0.0178f, 1.0332f),
        float2(0.0302f, 1.0213f), float2(0.046f, 1.0051f), float2(0.066f, 0.984f), float2(0.0912f, 0.9567f),
        float2(0.1229f, 0.9215f), float2(0.1629f, 0.8755f), float2(0.2131f, 0.8142f), float2(0.275f, 0.7294f),
        float2(0.3477f, 0.6047f), float2(0.424f, 0.3952f), float2(0.4832f, -0.1099f), float2(0.4969f, 0.0f),
        float2(0.0001f, 0.9199f), float2(0.0034f, 0.9184f), float2(0.0113f, 0.9143f), float2(0.0228f, 0.9076f),
        float2(0.0379f, 0.8979f), float2(0.0568f, 0.8848f), float2(0.0801f, 0.8675f), float2(0.1087f, 0.8452f),
        float2(0.144f, 0.8162f), float2(0.1878f, 0.778f), float2(0.2422f, 0.7263f), float2(0.3096f, 0.6534f),
        float2(0.3916f, 0.5423f), float2(0.4868f, 0.3464f), float2(0.5849f, -0.1566f), float2(0.6629f, 0.0f),
        float2(0.0001f, 0.811f), float2(0.0044f, 0.8098f), float2(0.0146f, 0.8066f), float2(0.0292f, 0.8013f),
        float2(0.0478f, 0.7934f), float2(0.0706f, 0.7827f), float2(0.0981f, 0.7686f), float2(0.1312f, 0.7502f),
        float2(0.1712f, 0.726f), float2(0.22f, 0.6938f), float2(0.2798f, 0.6497f), float2(0.3539f, 0.5861f),
        float2(0.4457f, 0.4866f), float2(0.5581f, 0.3041f), float2(0.691f, -0.1843f), float2(0.8354f, 0.0f),
        float2(0.0002f, 0.7178f), float2(0.0058f, 0.717f), float2(0.0188f, 0.7147f), float2(0.0371f, 0.7106f),
        float2(0.0599f, 0.7043f), float2(0.0874f, 0.6956f), float2(0.12f, 0.684f), float2(0.1584f, 0.6687f),
        float2(0.2042f, 0.6484f), float2(0.2589f, 0.6209f), float2(0.3253f, 0.5828f), float2(0.4069f, 0.5268f),
        float2(0.5084f, 0.437f), float2(0.636f, 0.2678f), float2(0.7972f, -0.1981f), float2(0.9987f, 0.0f),
        float2(0.0003f, 0.6377f), float2(0.0074f, 0.6373f), float2(0.0237f, 0.6357f), float2(0.0463f, 0.6326f),
        float2(0.0741f, 0.6277f), float2(0.107f, 0.6207f), float2(0.1454f, 0.6112f), float2(0.19f, 0.5984f),
        float2(0.2422f, 0.5812f), float2(0.3037f, 0.5575f), float2(0.3772f, 0.5242f), float2(0.4666f, 0.4744f),
        float2(0.5772f, 0.3931f), float2(0.7172f, 0.2365f), float2(0.8987f, -0.2028f), float2(1.1399f, 0.0f),
        float2(0.0003f, 0.5684f), float2(0.0092f, 0.5683f), float2(0.0294f, 0.5675f), float2(0.0568f, 0.5654f),
        float2(0.0902f, 0.5617f), float2(0.1292f, 0.5562f), float2(0.174f, 0.5484f), float2(0.2254f, 0.5376f),
        float2(0.2844f, 0.5229f), float2(0.353f, 0.5023f), float2(0.4337f, 0.4728f), float2(0.5305f, 0.4282f),
        float2(0.649f, 0.3541f), float2(0.7979f, 0.2093f), float2(0.991f, -0.2021f), float2(1.2518f, 0.0f),
        float2(0.0004f, 0.5084f), float2(0.0113f, 0.5086f), float2(0.0357f, 0.5084f), float2(0.0686f, 0.5072f),
        float2(0.1081f, 0.5045f), float2(0.1537f, 0.5003f), float2(0.2053f, 0.4939f), float2(0.2637f, 0.4849f),
        float2(0.3297f, 0.4722f), float2(0.4053f, 0.4541f), float2(0.4928f, 0.4278f), float2(0.5961f, 0.3874f),
        float2(0.7204f, 0.3196f), float2(0.8742f, 0.1856f), float2(1.0709f, -0.1983f), float2(1.333f, 0.0f),
        float2(0.0005f, 0.4561f), float2(0.0136f, 0.4567f), float2(0.0427f, 0.4571f), float2(0.0815f, 0.4566f),
        float2(0.1275f, 0.4549f), float2(0.18f, 0.4517f), float2(0.2387f, 0.4466f), float2(0.3041f, 0.439f),
        float2(0.377f, 0.428f), float2(0.459f, 0.412f), float2(0.5525f, 0.3883f), float2(0.6607f, 0.3515f),
        float2(0.7885f, 0.2891f), float2(0.9432f, 0.1649f), float2(1.1362f, -0.1929f), float2(1.3863f, 0.0f)};
#endif

#ifndef HALFWAY_7D60B0557B0E
#define HALFWAY_7D60B0557B0E
// The albedo of GGX reflection at n.v = cosine, under Schlick's Fresnel: f0 x + f90 y.
inline float2 hw_ggx_albedo(float cosine, float alpha) {
    float held_alpha = clamp(alpha, 0.0f, 1.0f);
    float held_alpha_product = clamp(sqrt(held_alpha), 0.0f, 1.0f) * 15.0f;
    float row = min(floor(held_alpha_product), 14.0f);
    float held_cosine = clamp(cosine, 0.0f, 1.0f);
    float both = max(held_cosine + held_alpha, 1.1754944e-38f);
    float elevation = held_cosine * (1.0f + held_alpha) / both;
    float elevation_product = clamp(sqrt(elevation), 0.0f, 1.0f) * 15.0f;
    float column = min(floor(elevation_product), 14.0f);
    float corner = row * 16.0f + column;
    float across = elevation_product - column;
    float one_minus_across = 1.0f - across;
    float2 upper = hw_ggx_albedo_table[int(clamp(corner, 0.0f, 255.0f))] * one_minus_across
        + hw_ggx_albedo_table[int(clamp(corner + 1.0f, 0.0f, 255.0f))] * across;
    float down = held_alpha_product - row;
    float offset_corner = corner + 16.0f;
    float2 lower = hw_ggx_albedo_table[int(clamp(offset_corner, 0.0f, 255.0f))] * one_minus_across
        + hw_ggx_albedo_table[int(clamp(offset_corner + 1.0f, 0.0f, 255.0f))] * across;
    float2 entry = upper * (1.0f - down) + lower * down;
    float whole = 1.0f - entry.x * (held_alpha / both);
    float rest = (1.0f - held_cosine) * (1.0f - held_alpha * entry.y);
    float rest_squared = rest * rest;
    float grazing = whole * (rest_squared * rest_squared * rest);
    return float2(whole - grazing, grazing);
}
#endif

#ifndef HALFWAY_10DC5A9D38F9
#define HALFWAY_10DC5A9D38F9
// Burley's diffuse BRDF: 1/pi times a Schlick factor each for l and v, which reaches 0.5 + 2 roughness (l.h)^2.
inline float hw_burley_diffuse(float3 n, float3 l, float3 v, float roughness) {
    float n_dot_l = dot(n, l);
    float schlick_weight = hw_schlick_weight(n_dot_l);
    float grazing = 0.5f + roughness * (1.0f + dot(l, v));
    float entering = 1.0f - schlick_weight + grazing * schlick_weight;
    float schlick_weight_n_dot_v = hw_schlick_weight(dot(n, v));
    float leaving = 1.0f - schlick_weight_n_dot_v + grazing * schlick_weight_n_dot_v;
    return n_dot_l > 0.0f ? entering * leaving * 0.31830987f : 0.0f;
}
#endif

#ifndef HALFWAY_5EF08657E2F9
#define HALFWAY_5EF08657E2F9
// MetallicRoughness: 48 bytes in a buffer.
struct hw_MetallicRoughness {
    alignas(16) packed_float3 base_color;
    float metallic;
    float roughness;
    alignas(16) packed_float3 emissive;
};
#endif

#ifndef HALFWAY_07514C416BD8
#define HALFWAY_07514C416BD8
// 1 - Schlick's weight, and the weight.
inline float2 hw_facet_shares(float v_dot_h) {
    float rest = 1.0f - v_dot_h;
    float of_two = v_dot_h + v_dot_h * rest;
    float rest_squared = rest * rest;
    float rest_product = rest_squared * rest_squared;
    return float2(of_two + of_two * rest_squared + v_dot_h * rest_product, rest_product * rest);
}
#endif

#ifndef HALFWAY_F2C9EF360025
#define HALFWAY_F2C9EF360025
// The squares of the parts of h across n and along it.
inline float2 hw_half_squares(float3 n, float3 h, float n_dot_h) {
    float3 tangential = h - n_dot_h * n;
    return float2(dot(tangential, tangential), n_dot_h * n_dot_h);
}
#endif

#ifndef HALFWAY_24F1DAD52195
#define HALFWAY_24F1DAD52195
// glTF's BRDF: with 1/pi, without n.l, and 0 where n.l <= 0.
inline float3 hw_metallic_roughness_brdf(hw_MetallicRoughness material, float3 n, float3 l, float3 v) {
    float metalness = clamp(material.metallic, 0.0f, 1.0f);
    float one_minus_metalness = 1.0f - metalness;
    float3 h = l + v;
    float h_squared = dot(h, h);
    float2 shares = hw_facet_shares(sqrt(h_squared) * 0.5f);
    float3 f0 = float3(material.base_color) * metalness + 0.04f * one_minus_metalness;
    float n_dot_h = dot(n, h);
    float numerator = n_dot_h > 0.0f ? h_squared * h_squared : 0.0f;
    float2 squares = hw_half_squares(n, h, n_dot_h);
    float held_roughness = clamp(material.roughness, 0.03f, 1.0f);
    float alpha = held_roughness * held_roughness;
    float alpha_squared = alpha * alpha;
    float inverse_alpha_squared = 1.0f / alpha_squared;
    float spread = squares.x * inverse_alpha_squared + squares.y;
    float spread_squared = spread * spread;
    float n_dot_v = dot(n, v);
    float n_dot_l = max(n_dot_h - n_dot_v, 0.0f);
    float scale = alpha_squared * 6.2831855f;
    float masked_view = hw_masked_cosine(n_dot_v, alpha_squared) * scale;
    float scaled_view = max(abs(n_dot_v), 1e-24f) * scale;
    float masking = n_dot_l * masked_view + scaled_view * hw_masked_cosine(n_dot_l, alpha_squared);
    float reflection = numerator / max(spread_squared * masking, 1.1754944e-38f);
    float2 reflected = reflection * shares;
    float3 base_color_sum = float3(material.base_color) * (one_minus_metalness * 0.96f) * 0.31830987f * shares.x
        + f0 * reflected.x + reflected.y;
    return dot(n, l) > 0.0f ? base_color_sum : float3(0.0f);
}
#endif

#ifndef HALFWAY_4F5626860382
#define HALFWAY_4F5626860382
// A direction whose z axis is n, in the space of n.
inline float3 hw_around_normal(float3 n, float3 local) {
    float side = n.z > -0.5f ? 1.0f : -1.0f;
    float3 planar = float3(local.x, local.y, 0.0f);
    float3 axis = n + float3(0.0f, 0.0f, side);
    return side * planar - axis * (dot(n, planar) / axis.z) + n * local.z;
}
#endif

#ifndef HALFWAY_4C377AF6DF47
#define HALFWAY_4C377AF6DF47
// sin(x + quarter_turns pi / 2), to a float's precision on every driver.
inline float hw_sinusoid(float x, float quarter_turns) {
    float nearest = floor(x * 0.63661975f + 0.5f);
    float turns = (nearest + quarter_turns) * 0.25f;
    float quadrant = 4.0f * (turns - floor(turns));
    float rest = clamp(x - nearest * 1.5703125f, -10000.0f, 10000.0f);
    float r = clamp(rest - nearest * 0.0004838268f, -1.0f, 1.0f);
    float r2 = r * r;
    float cosine = 1.0f - r2 * (0.5f - r2 * (0.041666668f - r2 * (0.0013888889f - r2 * 2.4801588e-05f)));
    float r2_difference = 1.0f - r2 * (0.16666667f - r2 * (0.008333334f - r2 * (0.0001984127f - r2 * 2.7557319e-06f)));
    float sine = r * r2_difference;
    float size = quadrant == 1.0f || quadrant == 3.0f ? cosine : sine;
    return quadrant < 2.0f ? size : -size;
}
#endif

#ifndef HALFWAY_E82CA7DB07BC
#define HALFWAY_E82CA7DB07BC
// A direction above the surface, drawn in proportion to n.l.
inline float3 hw_sample_cosine(float3 n, float u1, float u2) {
    float radius = sqrt(max(u2, 0.0f));
    float azimuth = 3.1415927f * (2.0f * u1 - 1.0f);
    return hw_around_normal(
        n,
        float3(radius * hw_sinusoid(azimuth, 1.0f), radius * hw_sinusoid(azimuth, 0.0f), sqrt(max(1.0f - u2, 0.0f))));
}
#endif

#ifndef HALFWAY_B445413C1956
#define HALFWAY_B445413C1956
// The density of sample_cosine: max(n.l, 0) / pi.
inline float hw_cosine_density(float3 n, float3 l) {
    return hw_lambert(n, l) * 0.31830987f;
}
#endif

#ifndef HALFWAY_D12261EC9194
#define HALFWAY_D12261EC9194
// A direction within a right angle of the unit axis, drawn in proportion to (axis.l)^exponent.
inline float3 hw_sample_power(float3 axis, float exponent, float u1, float u2) {
    float u = min(u2, 0.99999994f);
    float ratio = u / (2.0f - u);
    float r2 = ratio * ratio;
    float r2_sum = 0.4f + r2 * (0.2857143f + r2 * (0.22222222f + r2 * (0.18181819f + r2 * 0.15384616f)));
    float series = 2.0f + r2 * (0.6666667f + r2 * r2_sum);
    float s = clamp(exponent, 0.0f, 1e+15f);
    float gated_ratio = u < 0.25f ? ratio * series : -(log2(max(1.0f - u, 1.1754944e-38f)) * 0.6931472f);
    float x = gated_ratio / (s + 1.0f);
    float x_difference = 1.0f - x * 0.2f * (1.0f - x * 0.16666667f * (1.0f - x * 0.14285715f * (1.0f - x * 0.125f)));
    float drop_series = 1.0f - x * 0.5f * (1.0f - x * 0.33333334f * (1.0f - x * 0.25f * x_difference));
    float cosine = exp2(-x * 1.442695f);
    float drop = x < 0.5f ? x * drop_series : 1.0f - cosine;
    float radius = sqrt(max(drop * (2.0f - drop), 0.0f));
    float azimuth = 3.1415927f * (2.0f * u1 - 1.0f);
    return hw_around_normal(
        axis, float3(radius * hw_sinusoid(azimuth, 1.0f), radius * hw_sinusoid(azimuth, 0.0f), cosine));
}
#endif

#ifndef HALFWAY_3E8CCC472019
#define HALFWAY_3E8CCC472019
// The density of sample_power: (exponent + 1) (axis.l)^exponent / (2 pi), and 0 where axis.l <= 0.
inline float hw_power_density(float3 axis, float3 l, float exponent) {
    float axis_dot_l = dot(axis, l);
    float gate = axis_dot_l > 0.0f ? 1.0f : 0.0f;
    float s = clamp(exponent, 0.0f, 1e+15f);
    return gate * ((s + 1.0f) / 6.2831855f) * hw_unit_pow(axis_dot_l, max(s, 0.0f));
}
#endif

#ifndef HALFWAY_6A8197749617
#define HALFWAY_6A8197749617
// A GGX microfacet normal, drawn in proportion to the area that v sees of it.
inline float3 hw_sample_visible_normal(float3 n, float3 v, float alpha, float u1, float u2) {
    float width = max(alpha, 1e-06f);
    float3 up = hw_face_view(n, v);
    float u = min(u2, 0.99999994f);
    float up_dot_v = dot(up, v);
    float3 along = width * (v - up_dot_v * up);
    float scale = rsqrt(max(dot(along, along) + up_dot_v * up_dot_v, 1e-26f));
    float cap_height = 1.0f + up_dot_v * scale;
    float height = (1.0f - u) * cap_height;
    float3 view_along = along * scale;
    float radius = sqrt(max(u * (height * cap_height + dot(view_along, view_along)), 0.0f));
    float azimuth = 3.1415927f * (2.0f * u1 - 1.0f);
    float3 on_cap = hw_around_normal(
        up, float3(radius * hw_sinusoid(azimuth, 1.0f), radius * hw_sinusoid(azimuth, 0.0f), 0.0f));
    return hw_normalize(width * (on_cap + view_along) + height * up);
}
#endif

#ifndef HALFWAY_E95DFABC1054
#define HALFWAY_E95DFABC1054
// The density of sample_visible_normal: G1(v) max(v.h, 0) D(h) / n.v.
inline float hw_visible_normal_density(float3 n, float3 h, float3 v, float alpha) {
    float width = max(alpha, 1e-06f);
    float n_dot_v = abs(dot(n, v));
    float projected_area = (n_dot_v + hw_masked_cosine(n_dot_v, width * width)) / 2.0f;
    return hw_lambert(h, v) * (hw_ggx_distribution(hw_face_view(n, v), h, width) / projected_area);
}
#endif

#ifndef HALFWAY_A302CDFE4ACD
#define HALFWAY_A302CDFE4ACD
// A light direction: v mirrored in a visible GGX normal.
inline float3 hw_sample_ggx(float3 n, float3 v, float alpha, float u1, float u2) {
    return reflect(-v, hw_sample_visible_normal(n, v, alpha, u1, u2));
}
#endif

#ifndef HALFWAY_E35FFFFBC011
#define HALFWAY_E35FFFFBC011
// The density of sample_ggx: G1(v) D(h) / (4 n.v).
inline float hw_ggx_density(float3 n, float3 l, float3 v, float alpha) {
    float width = max(alpha, 1e-06f);
    float n_dot_v = abs(dot(n, v));
    float projected_area = (n_dot_v + hw_masked_cosine(n_dot_v, width * width)) / 2.0f;
    float ggx_distribution_ratio = hw_ggx_distribution(hw_face_view(n, v), hw_half_vector(l, v), width)
        / projected_area;
    return ggx_distribution_ratio / 4.0f;
}
#endif

#ifndef HALFWAY_E942529DC48C
#define HALFWAY_E942529DC48C
// A direction as a point of the square from -1 to 1, with +z at its centre and -z at its corners.
inline float2 hw_octahedral_encode(float3 n) {
    float3 size = abs(n);
    float3 on_faces = size / max(size.x + size.y + size.z, 1.1754944e-38f);
    float fold = n.z < 0.0f ? on_faces.z : 0.0f;
    float x = on_faces.x + fold;
    float y = on_faces.y + fold;
    return float2(n.x < 0.0f ? -x : x, n.y < 0.0f ? -y : y);
}
#endif

#ifndef HALFWAY_F40E916B7849
#define HALFWAY_F40E916B7849
// The unit vector that octahedral_encode gave this point for.
inline float3 hw_octahedral_decode(float2 encoded) {
    float z = 1.0f - abs(encoded.x) - abs(encoded.y);
    float fold = min(z, 0.0f);
    float2 unfolded = encoded - min(max(encoded, float2(fold)), float2(-fold));
    float3 on_faces = float3(unfolded.x, unfolded.y, z);
    return on_faces * rsqrt(dot(on_faces, on_faces));
}
#endif

#ifndef HALFWAY_28DF86580132
#define HALFWAY_28DF86580132
// Unprojection: 64 bytes in a buffer.
struct hw_Unprojection {
    alignas(16) float4 across;
    alignas(16) float4 upward;
    alignas(16) float4 inward;
    alignas(16) float4 origin;
};
#endif

#ifndef HALFWAY_4DEB0E5132A4
#define HALFWAY_4DEB0E5132A4
// The point that a pixel shows, where clip space has depths from 0 to 1, or reversed from 1 to 0.
inline float3 hw_position_from_depth(hw_Unprojection camera, float2 uv, float depth) {
    float2 ndc = 2.0f * uv - 1.0f;
    float4 seen = camera.inward * depth + camera.origin + camera.upward * ndc.y + camera.across * ndc.x;
    return float3(seen.x, seen.y, seen.z) * (1.0f / max(seen.w, 1e-12f));
}
#endif

#ifndef HALFWAY_E4905CBC7BCE
#define HALFWAY_E4905CBC7BCE
// The point that a pixel shows, where clip space has depths from -1 to 1, as in OpenGL.
inline float3 hw_position_from_gl_depth(hw_Unprojection camera, float2 uv, float depth) {
    return hw_position_from_depth(camera, uv, max(2.0f * depth - 1.0f, -1.0f));
}
#endif

#ifndef HALFWAY_014AF7A0B4BE
#define HALFWAY_014AF7A0B4BE
// The unit normal that a tangent-space normal map gives. scale multiplies its slopes.
inline float3 hw_mapped_normal(float3 texel, float3 normal, float4 tangent, float scale) {
    float3 tangent_parts = float3(tangent.x, tangent.y, tangent.z);
    float3 local = 2.0f * texel - 1.0f;
    float3 bitangent = cross(normal, tangent_parts) * tangent.w;
    return hw_normalize((tangent_parts * local.x + bitangent * local.y) * scale + normal * local.z);
}
#endif

#ifndef HALFWAY_4CE47A9BFA19
#define HALFWAY_4CE47A9BFA19
// x^y, defined on every driver: x <= 0 gives 0, except that 0^0 is 1.
inline float hw_pow(float x, float y) {
    float size = abs(log2(max(x, 1.1754944e-38f)));
    float y_exp2 = exp2(y * (x > 1.0f ? size : (x < 1.0f ? -size : 0.0f)));
    return x > 0.0f ? y_exp2 : (y == 0.0f ? 1.0f : 0.0f);
}
#endif

#ifndef HALFWAY_BA1BE021F8AF
#define HALFWAY_BA1BE021F8AF
// One channel of srgb_encode.
inline float hw_srgb_encode_channel(float x) {
    return x <= 0.0031308f ? 12.92f * x : 1.055f * hw_pow(x, 0.41666666f) - 0.055f;
}
#endif

#ifndef HALFWAY_9539E77BC272
#define HALFWAY_9539E77BC272
// Linear colour to sRGB.
inline float3 hw_srgb_encode(float3 color) {
    return float3(hw_srgb_encode_channel(color.x), hw_srgb_encode_channel(color.y), hw_srgb_encode_channel(color.z));
}
#endif

#ifndef HALFWAY_9AB0B9E5BF96
#define HALFWAY_9AB0B9E5BF96
// One channel of srgb_decode.
inline float hw_srgb_decode_channel(float x) {
    return x <= 0.04045f ? x / 12.92f : hw_pow((x + 0.055f) / 1.055f, 2.4f);
}
#endif

#ifndef HALFWAY_CC856256477E
#define HALFWAY_CC856256477E
// sRGB to linear colour.
inline float3 hw_srgb_decode(float3 color) {
    return float3(hw_srgb_decode_channel(color.x), hw_srgb_decode_channel(color.y), hw_srgb_decode_channel(color.z));
}
#endif

#ifndef HALFWAY_C70A3152B54C
#define HALFWAY_C70A3152B54C
// The least of three.
inline float hw_least_component(float3 v) {
    return min(min(v.x, v.y), v.z);
}
#endif

#ifndef HALFWAY_59CB5123DD49
#define HALFWAY_59CB5123DD49
// Khronos PBR Neutral tone mapping: linear colour to linear colour in [0, 1].
inline float3 hw_pbr_neutral(float3 color) {
    float3 held = clamp(color, float3(0.0f), float3(1e+30f));
    float least = min(hw_least_component(held), 0.08f);
    float3 lowered = held - (least - least * least / 0.16f);
    float peak = max(hw_largest_component(lowered), 0.76f);
    float compressed = 1.0f - 0.0576f / (peak - 0.52f);
    float saturation = 1.0f / (0.15f * (peak - compressed) + 1.0f);
    return clamp(compressed * (1.0f - saturation + lowered / peak * saturation), float3(0.0f), float3(1.0f));
}
#endif

#ifndef HALFWAY_5C71D19CD8B7
#define HALFWAY_5C71D19CD8B7
// Reinhard tone mapping of each channel: linear colour to linear colour in [0, 1].
inline float3 hw_reinhard_per_channel(float3 color) {
    float3 held = clamp(color, float3(0.0f), float3(1e+30f));
    return min(held / (1.0f + held), float3(1.0f));
}
#endif

#ifndef HALFWAY_71710CE22FF4
#define HALFWAY_71710CE22FF4
// Stephen Hill's fit to ACES: linear colour to linear colour in [0, 1].
inline float3 hw_aces_hill(float3 color) {
    float3 held = clamp(color, float3(0.0f), float3(1e+12f));
    float3 wide = float3(0.59719f, 0.076f, 0.0284f) * held.x + float3(0.35458f, 0.90834f, 0.13383f) * held.y
        + float3(0.04823f, 0.01566f, 0.83777f) * held.z;
    float3 wide_sum = wide * (0.983729f * wide + 0.432951f) + 0.238081f;
    float3 toned = (wide * (wide + 0.0245786f) - 9.0537e-05f) / wide_sum;
    return clamp(
        float3(1.60475f, -0.10208f, -0.00327f) * toned.x + float3(-0.53108f, 1.10813f, -0.07276f) * toned.y
            + float3(-0.07367f, -0.00605f, 1.07602f) * toned.z,
        float3(0.0f), float3(1.0f));
}
#endif

#ifndef HALFWAY_8A2F9E8AFFC9
#define HALFWAY_8A2F9E8AFFC9
// One channel of AgX's curve.
inline float hw_agx_contrast(float level) {
    float level_sum = clamp(log2(max(level, 1.1754944e-38f)), -12.47393f, 4.026069f) + 4.2239304f;
    float t = level_sum / 16.499998f;
    return (((((15.5f * t + 6.36f) * t - 10.265f) * t - 4.548f) * t + 2.42405f) * t + 1.7404f) * t + 0.2914925f;
}
#endif

#ifndef HALFWAY_978B00E30256
#define HALFWAY_978B00E30256
// AgX in Rec. 2020, with a fitted curve: linear colour to linear colour in [0, 1].
inline float3 hw_agx_rec2020_fit(float3 color) {
    float3 held = clamp(color, float3(0.0f), float3(1e+30f));
    float3 wide = float3(0.6274f, 0.0691f, 0.0164f) * held.x + float3(0.3293f, 0.9195f, 0.088f) * held.y
        + float3(0.0433f, 0.0113f, 0.8956f) * held.z;
    float3 inset = float3(0.85662717f, 0.13731897f, 0.11189821f) * wide.x
        + float3(0.09512124f, 0.761242f, 0.076799415f) * wide.y
        + float3(0.048251607f, 0.10143904f, 0.81130236f) * wide.z;
    float3 agx_contrast_sum = float3(1.1271006f, -0.14132977f, -0.14132977f) * hw_agx_contrast(inset.x)
        + float3(-0.11060664f, 1.1578237f, -0.11060664f) * hw_agx_contrast(inset.y);
    agx_contrast_sum = agx_contrast_sum + float3(-0.016493939f, -0.016493939f, 1.2519364f) * hw_agx_contrast(inset.z);
    float3 pow_sum = float3(1.6605f, -0.1246f, -0.0182f) * hw_pow(agx_contrast_sum.x, 2.2f)
        + float3(-0.5876f, 1.1329f, -0.1006f) * hw_pow(agx_contrast_sum.y, 2.2f);
    return clamp(
        pow_sum + float3(-0.0728f, -0.0083f, 1.1187f) * hw_pow(agx_contrast_sum.z, 2.2f), float3(0.0f), float3(1.0f));
}
#endif

#ifndef HALFWAY_518E40F40ACB
#define HALFWAY_518E40F40ACB
// The exposure value at ISO 100.
inline float hw_ev100_from_camera(float f_number, float shutter_time, float iso) {
    float stop = clamp(f_number, 1e-08f, 1e+08f);
    return log2(
        max(
            100.0f * stop * stop / (clamp(shutter_time, 1e-08f, 1e+08f) * clamp(iso, 1e-08f, 1e+08f)), 1.1754944e-38f));
}
#endif

#ifndef HALFWAY_DF1F7C42AE71
#define HALFWAY_DF1F7C42AE71
// The factor that takes the luminance which fills the sensor to 1.
inline float hw_exposure_from_ev100(float ev100) {
    return exp2(-clamp(ev100, -120.0f, 120.0f)) / 1.2f;
}
#endif

#ifndef HALFWAY_C1D7F7151047
#define HALFWAY_C1D7F7151047
// The share of a colour that linear fog leaves.
inline float hw_linear_fog(float eye_distance, float fog_start, float fog_end) {
    float farthest = clamp(fog_end, -1e+30f, 1e+30f);
    float span = max(farthest - clamp(fog_start, -1e+30f, 1e+30f), 1e-30f);
    return min(min(max(farthest - clamp(eye_distance, -1e+30f, 1e+30f), 0.0f), span) / span, 1.0f);
}
#endif

#ifndef HALFWAY_749F6F376C6F
#define HALFWAY_749F6F376C6F
// The share of a colour that exponential fog leaves.
inline float hw_exponential_fog(float eye_distance, float density) {
    float optical_depth = min(clamp(eye_distance, 0.0f, 1e+18f) * clamp(density, 0.0f, 1e+18f), 10000.0f);
    return exp2(-optical_depth * 1.442695f);
}
#endif

#ifndef HALFWAY_9FB5AB9F4C17
#define HALFWAY_9FB5AB9F4C17
// The share of a colour that exponential squared fog leaves.
inline float hw_exponential_squared_fog(float eye_distance, float density) {
    float optical_depth = min(clamp(eye_distance, 0.0f, 1e+18f) * clamp(density, 0.0f, 1e+18f), 10000.0f);
    return exp2(-optical_depth * optical_depth * 1.442695f);
}
#endif

#ifndef HALFWAY_9C0CE0AC7E19
#define HALFWAY_9C0CE0AC7E19
// FixedFunction: 80 bytes in a buffer.
struct hw_FixedFunction {
    alignas(16) packed_float3 ambient;
    alignas(16) packed_float3 diffuse;
    float alpha;
    alignas(16) packed_float3 specular;
    float shininess;
    alignas(16) packed_float3 emissive;
    float separate_specular;
    float reflect_lobe;
};
#endif

#ifndef HALFWAY_BEA603DFA961
#define HALFWAY_BEA603DFA961
// Components: 64 bytes in a buffer.
struct hw_Components {
    alignas(16) packed_float3 ambient;
    alignas(16) packed_float3 diffuse;
    alignas(16) packed_float3 specular;
    alignas(16) packed_float3 emissive;
};
#endif

#ifndef HALFWAY_F7DA073278EA
#define HALFWAY_F7DA073278EA
// FixedFunctionColors: 32 bytes in a buffer.
struct hw_FixedFunctionColors {
    alignas(16) packed_float3 primary;
    float alpha;
    alignas(16) packed_float3 secondary;
};
#endif

#ifndef HALFWAY_4E8D5E81BDFA
#define HALFWAY_4E8D5E81BDFA
// OpenGL's clamped primary and secondary colours, and alpha.
inline hw_FixedFunctionColors hw_fixed_function_colors(hw_FixedFunction material, hw_Components parts) {
    float3 body = float3(parts.emissive) + float3(parts.ambient) + float3(parts.diffuse);
    float3 secondary = clamp(
        material.separate_specular > 0.0f ? float3(parts.specular) : float3(0.0f), float3(0.0f), float3(1.0f));
    float3 primary = clamp(
        material.separate_specular > 0.0f ? body : body + float3(parts.specular), float3(0.0f), float3(1.0f));
    return hw_FixedFunctionColors{primary, clamp(material.alpha, 0.0f, 1.0f), secondary};
}
#endif

#ifndef HALFWAY_E2768761A672
#define HALFWAY_E2768761A672
// FixedFunctionSide: 96 bytes in a buffer.
struct hw_FixedFunctionSide {
    alignas(16) hw_FixedFunction material;
    alignas(16) packed_float3 normal;
};
#endif

#ifndef HALFWAY_4C075E031C88
#define HALFWAY_4C075E031C88
// The material and normal to light a polygon with: a back face takes the back material and the reversed normal.
inline hw_FixedFunctionSide hw_fixed_function_side(
        hw_FixedFunction front,
        hw_FixedFunction back,
        float3 normal,
        float front_facing) {
    float separate_specular = front_facing > 0.0f ? front.separate_specular : back.separate_specular;
    float3 specular = front_facing > 0.0f ? float3(front.specular) : float3(back.specular);
    float3 emissive = front_facing > 0.0f ? float3(front.emissive) : float3(back.emissive);
    float3 ambient = front_facing > 0.0f ? float3(front.ambient) : float3(back.ambient);
    float3 diffuse = front_facing > 0.0f ? float3(front.diffuse) : float3(back.diffuse);
    float reflect_lobe = front_facing > 0.0f ? front.reflect_lobe : back.reflect_lobe;
    float shininess = front_facing > 0.0f ? front.shininess : back.shininess;
    float alpha = front_facing > 0.0f ? front.alpha : back.alpha;
    hw_FixedFunction material = hw_FixedFunction{
        ambient, diffuse, alpha, specular, shininess, emissive, separate_specular, reflect_lobe};
    return hw_FixedFunctionSide{material, front_facing > 0.0f ? normal : -normal};
}
#endif

#ifndef HALFWAY_2411930BA243
#define HALFWAY_2411930BA243
// Phong: 64 bytes in a buffer.
struct hw_Phong {
    alignas(16) packed_float3 ambient;
    alignas(16) packed_float3 diffuse;
    alignas(16) packed_float3 specular;
    float shininess;
    alignas(16) packed_float3 emissive;
};
#endif

#ifndef HALFWAY_F81ADF754939
#define HALFWAY_F81ADF754939
// Light: 80 bytes in a buffer.
struct hw_Light {
    alignas(16) packed_float3 position;
    float kind;
    alignas(16) packed_float3 color;
    float visibility;
    alignas(16) packed_float3 attenuation;
    float inverse_range;
    alignas(16) packed_float3 aim;
    float cos_outer;
    float cone_scale;
};
#endif

#ifndef HALFWAY_5C6212128DDC
#define HALFWAY_5C6212128DDC
// IncidencePath: 32 bytes in a buffer.
struct hw_IncidencePath {
    alignas(16) packed_float3 direction;
    float d_squared;
    float inverse_distance;
};
#endif

#ifndef HALFWAY_5249E6C15206
#define HALFWAY_5249E6C15206
// Incidence: 16 bytes in a buffer.
struct hw_Incidence {
    alignas(16) packed_float3 direction;
    float strength;
};
#endif

#ifndef HALFWAY_B12710C35A8D
#define HALFWAY_B12710C35A8D
// The way to a light. A helper, which may change.
inline hw_IncidencePath hw_light_incidence_path(hw_Light light, float3 position) {
    bool has_position = light.kind > 0.0f;
    float3 to_light = has_position ? float3(light.position) - position : float3(light.position);
    float d_squared = dot(to_light, to_light);
    bool is_apart = d_squared > 1e-26f;
    float inverse_distance = is_apart ? rsqrt(d_squared) : 0.0f;
    float3 l = to_light * inverse_distance;
    return hw_IncidencePath{l, d_squared, inverse_distance};
}
#endif

#ifndef HALFWAY_C2F4E603706A
#define HALFWAY_C2F4E603706A
// What its distance leaves of a light. A helper, which may change.
inline hw_Incidence hw_light_incidence_falloff(hw_Light light, hw_IncidencePath path) {
    bool has_position = light.kind > 0.0f;
    bool is_attenuated = light.kind > 1.0f;
    bool is_square = has_position && !is_attenuated;
    float unlimited = path.inverse_distance * path.inverse_distance;
    if (!is_square) {
        bool is_apart = path.d_squared > 1e-26f;
        float d = path.d_squared * path.inverse_distance;
        float by_factors = hw_distance_attenuation(float3(light.attenuation), d);
        unlimited = is_apart ? (is_attenuated ? by_factors : 1.0f) : 0.0f;
    }
    float falloff = unlimited * hw_range_window(path.d_squared, light.inverse_range);
    return hw_Incidence{float3(path.direction), falloff};
}
#endif

#ifndef HALFWAY_4ABD37EC8C41
#define HALFWAY_4ABD37EC8C41
// What its cone leaves of that. A helper, which may change.
inline hw_Incidence hw_light_incidence_cone(hw_Light light, hw_Incidence unshaped) {
    float strength = unshaped.strength;
    if (light.cone_scale > 0.0f) {
        float3 chord = float3(light.aim) + float3(unshaped.direction);
        float by_chord = 0.5f * dot(chord, chord);
        float along = dot(float3(light.aim), float3(unshaped.direction));
        float away = light.cos_outer > 0.5f ? by_chord : along;
        float edge = light.cos_outer > 0.5f ? light.cos_outer - 1.0f : light.cos_outer;
        float cone = hw_spot_cone(-away, edge, light.cone_scale);
        strength = unshaped.strength * cone;
    }
    return hw_Incidence{float3(unshaped.direction), strength};
}
#endif

#ifndef HALFWAY_9C546AE670D2
#define HALFWAY_9C546AE670D2
// The direction to a light, and its falloff times its cone.
inline hw_Incidence hw_light_incidence(hw_Light light, float3 position) {
    hw_IncidencePath path = hw_light_incidence_path(light, position);
    hw_Incidence unshaped = hw_light_incidence_falloff(light, path);
    return hw_light_incidence_cone(light, unshaped);
}
#endif

#ifndef HALFWAY_DAC0C4F06FAD
#define HALFWAY_DAC0C4F06FAD
// A light from far away. The direction may have any length.
inline hw_Light hw_directional_light(float3 towards_light, float3 color) {
    float size = hw_largest_component(abs(towards_light));
    float3 direction = size >= 1e-12f && size <= 1e+12f ? towards_light : hw_normalize(towards_light);
    return hw_Light{direction, 0.0f, color, 1.0f, float3(0.0f), 0.0f, float3(0.0f), -1.0f, 0.0f};
}
#endif

#ifndef HALFWAY_FBF6899EC505
#define HALFWAY_FBF6899EC505
// A light that fades by the inverse square, and to nothing at its range. A range of 0 is unlimited.
inline hw_Light hw_point_light(float3 position, float3 color, float range) {
    float inverse_range = range > 0.0f ? 1.0f / max(range, 1e-13f) : 0.0f;
    return hw_Light{position, 1.0f, color, 1.0f, float3(0.0f, 0.0f, 1.0f), inverse_range, float3(0.0f), -1.0f, 0.0f};
}
#endif

#ifndef HALFWAY_506F753C355B
#define HALFWAY_506F753C355B
// A point light that shines along aim: fully within the angle inner, and not beyond outer. Both are in radians.
inline hw_Light hw_spot_light(float3 position, float3 aim, float3 color, float inner, float outer, float range) {
    hw_Light lamp = hw_point_light(position, color, range);
    float half_outer = min(abs(outer), 3.1415927f) / 2.0f;
    float sine = hw_sinusoid(half_outer, 0.0f);
    float half_inner = min(abs(inner), 3.1415927f) / 2.0f;
    float scaled_sinusoid = 2.0f * hw_sinusoid(half_outer + half_inner, 0.0f);
    float ramp = scaled_sinusoid * hw_sinusoid(half_outer - half_inner, 0.0f);
    float cos_outer = max(1.0f + floor(sine * sine * -33554432.0f) * 5.9604645e-08f, -1.0f);
    float cone_scale = 1.0f / max(ramp, 1e-18f);
    float3 normalize_ = hw_normalize(aim);
    return hw_Light{
        float3(lamp.position), lamp.kind, float3(lamp.color), lamp.visibility, float3(lamp.attenuation),
        lamp.inverse_range, normalize_, cos_outer, cone_scale};
}
#endif

#ifndef HALFWAY_24D5ADACDA22
#define HALFWAY_24D5ADACDA22
// A point or spot light that fades by 1 / (c + l d + q d^2), where factors holds c, l and q.
inline hw_Light hw_with_attenuation(hw_Light light, float3 factors) {
    return hw_Light{
        float3(light.position), 2.0f, float3(light.color), light.visibility, factors, light.inverse_range,
        float3(light.aim), light.cos_outer, light.cone_scale};
}
#endif

#ifndef HALFWAY_B2E97FB65A52
#define HALFWAY_B2E97FB65A52
// Surface: 32 bytes in a buffer.
struct hw_Surface {
    alignas(16) packed_float3 position;
    alignas(16) packed_float3 normal;
};
#endif

#ifndef HALFWAY_3AC231896D7B
#define HALFWAY_3AC231896D7B
// A point while lights are added to it. Its members may change.
struct hw_PhongShading {
    float3 position;
    float3 n;
    float3 mirrored_view;
    float held_shininess;
    float3 ambient;
    float3 diffuse_color;
    float3 specular_color;
    float3 emissive;
    float3 diffuse_sum;
    float3 specular_sum;
};

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
inline hw_PhongShading hw_phong_begin(hw_Phong material, hw_Surface surface, float3 view) {
    float3 n = hw_normalize(float3(surface.normal));
    float3 v = hw_normalize(view);
    float held_shininess = max(material.shininess, 0.0f);
    float3 mirrored_view = hw_mirrored_view(n, v);
    return hw_PhongShading{
        float3(surface.position), n, mirrored_view, held_shininess, float3(material.ambient),
        float3(material.diffuse), float3(material.specular), float3(material.emissive), float3(0.0f), float3(0.0f)};
}

// The point with one more light on it, whose incidence is known.
inline hw_PhongShading hw_phong_add_incidence(hw_PhongShading shading, hw_Incidence incidence, hw_Light light) {
    float strength = incidence.strength * light.visibility;
    float unit_pow = hw_unit_pow(dot(shading.mirrored_view, float3(incidence.direction)), shading.held_shininess);
    float strength_product = strength * (dot(shading.n, float3(incidence.direction)) > 0.0f ? unit_pow : 0.0f);
    hw_PhongShading total = shading;
    total.diffuse_sum += float3(light.color) * (strength * hw_lambert(shading.n, float3(incidence.direction)));
    total.specular_sum += float3(light.color) * strength_product;
    return total;
}

// The point with one more light on it.
inline hw_PhongShading hw_phong_add_light(hw_PhongShading shading, hw_Light light) {
    return hw_phong_add_incidence(shading, hw_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
template <typename LightPointer>
inline hw_PhongShading hw_phong_add_lights(hw_PhongShading shading, LightPointer lights, int light_count) {
    hw_PhongShading total = shading;
    for (int group_end = light_count; group_end > 0; group_end -= 64) {
        hw_PhongShading group = shading;
        group.diffuse_sum = float3(0.0f);
        group.specular_sum = float3(0.0f);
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
inline hw_Components hw_phong_finish_components(hw_PhongShading shading, float3 ambient) {
    float3 specular = shading.specular_sum * shading.specular_color;
    float3 diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components{ambient * shading.ambient, diffuse, specular, shading.emissive};
}

// The point's colour, under its lights and this ambient light.
inline float3 hw_phong_finish(hw_PhongShading shading, float3 ambient) {
    hw_Components parts = hw_phong_finish_components(shading, ambient);
    return float3(parts.emissive) + float3(parts.ambient) + float3(parts.diffuse) + float3(parts.specular);
}

// The four parts of a point's colour under the first light_count lights.
template <typename LightPointer>
inline hw_Components hw_phong_components(
        hw_Phong material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        LightPointer lights,
        int light_count) {
    hw_PhongShading shading = hw_phong_begin(material, surface, view);
    return hw_phong_finish_components(hw_phong_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
template <typename LightPointer>
inline float3 hw_phong_shade(
        hw_Phong material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        LightPointer lights,
        int light_count) {
    hw_PhongShading shading = hw_phong_begin(material, surface, view);
    return hw_phong_finish(hw_phong_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
inline float3 hw_phong_direct(hw_Phong material, hw_Surface surface, float3 view, hw_Light light) {
    hw_PhongShading shading = hw_phong_begin(material, surface, view);
    hw_Components parts = hw_phong_finish_components(hw_phong_add_light(shading, light), float3(0.0f));
    return float3(parts.diffuse) + float3(parts.specular);
}

// A point's colour with no light on it: emissive plus ambient.
inline float3 hw_phong_indirect(hw_Phong material, float3 ambient) {
    return float3(material.emissive) + ambient * float3(material.ambient);
}
#endif

#ifndef HALFWAY_9CB8BBD3BE58
#define HALFWAY_9CB8BBD3BE58
// Bounce: 32 bytes in a buffer.
struct hw_Bounce {
    alignas(16) packed_float3 direction;
    float density;
    alignas(16) packed_float3 weight;
};
#endif

#ifndef HALFWAY_8F1136D0BA2C
#define HALFWAY_8F1136D0BA2C
// What depends on a point and its view alone. Its members may change.
struct hw_PhongScattering {
    float3 diffuse_color;
    float3 n;
    float3 specular_color;
    float3 mirrored_view;
    float shininess;
    float held_shininess;
    float diffuse_share;
    float specular_share;
    float3 axis;
    float end;
};

// Prepares a hit. view points to the viewer; it and the normal may have any length.
inline hw_PhongScattering hw_phong_scattering(hw_Phong material, float3 normal, float3 view) {
    float3 n = hw_normalize(normal);
    float3 v = hw_normalize(view);
    float3 mirrored_view = hw_mirrored_view(n, v);
    float diffuse_albedo = hw_largest_component(abs(float3(material.diffuse) * 3.1415927f));
    float s = clamp(material.shininess, 0.0f, 1e+15f);
    float specular_albedo = hw_largest_component(abs(float3(material.specular) * (6.2831855f / (s + 1.0f))));
    float inverse_albedo = 1.0f / max(diffuse_albedo + specular_albedo, 1.1754944e-38f);
    float diffuse_share = diffuse_albedo * inverse_albedo;
    float specular_share = specular_albedo * inverse_albedo;
    float end = diffuse_share + specular_share;
    float3 axis = material.shininess > 0.0f ? mirrored_view : n;
    float held_shininess = max(material.shininess, 0.0f);
    return hw_PhongScattering{
        float3(material.diffuse), n, float3(material.specular), mirrored_view, material.shininess, held_shininess,
        diffuse_share, specular_share, axis, end};
}

// The BSDF times |n.l|, for the unit vector l.
inline float3 hw_phong_eval(hw_PhongScattering bsdf, float3 l) {
    float unit_pow = hw_unit_pow(dot(bsdf.mirrored_view, l), bsdf.held_shininess);
    return bsdf.diffuse_color * hw_lambert(bsdf.n, l) + bsdf.specular_color * (dot(bsdf.n, l) > 0.0f ? unit_pow : 0.0f);
}

// The density of sampling l, per unit solid angle.
inline float hw_phong_density(hw_PhongScattering bsdf, float3 l) {
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l)
        + bsdf.specular_share * hw_power_density(bsdf.axis, l, bsdf.shininess);
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
inline hw_Bounce hw_phong_sample(hw_PhongScattering bsdf, float3 u) {
    bool specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0f)
        && (u.z < bsdf.end || bsdf.end > 0.999999f);
    bool diffuse_is_chosen = (u.z >= 0.0f && bsdf.diffuse_share > 0.0f)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999f);
    float3 l = float3(0.0f);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        l = hw_sample_power(bsdf.axis, bsdf.shininess, u.x, u.y);
    }
    float density = hw_phong_density(bsdf, l);
    float3 value = hw_phong_eval(bsdf, l);
    bool exists = (dot(l, l) > 0.5f && density > 1e-12f) && hw_largest_component(abs(value)) > 0.0f;
    float3 weight = exists ? value / max(density, 1e-12f) : float3(0.0f);
    return hw_Bounce{exists ? l : float3(0.0f), exists ? density : 0.0f, weight};
}
#endif

#ifndef HALFWAY_D7CA671E4F5A
#define HALFWAY_D7CA671E4F5A
// BlinnPhong: 64 bytes in a buffer.
struct hw_BlinnPhong {
    alignas(16) packed_float3 ambient;
    alignas(16) packed_float3 diffuse;
    alignas(16) packed_float3 specular;
    float shininess;
    alignas(16) packed_float3 emissive;
};
#endif

#ifndef HALFWAY_30F54444D7F0
#define HALFWAY_30F54444D7F0
// A point while lights are added to it. Its members may change.
struct hw_BlinnPhongShading {
    float3 position;
    float3 n;
    float3 v;
    float held_shininess;
    float3 ambient;
    float3 diffuse_color;
    float3 specular_color;
    float3 emissive;
    float3 diffuse_sum;
    float3 specular_sum;
};

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
inline hw_BlinnPhongShading hw_blinn_phong_begin(hw_BlinnPhong material, hw_Surface surface, float3 view) {
    float3 n = hw_normalize(float3(surface.normal));
    float3 v = hw_normalize(view);
    float held_shininess = max(material.shininess * 0.5f, 0.0f);
    return hw_BlinnPhongShading{
        float3(surface.position), n, v, held_shininess, float3(material.ambient), float3(material.diffuse),
        float3(material.specular), float3(material.emissive), float3(0.0f), float3(0.0f)};
}

// The point with one more light on it, whose incidence is known.
inline hw_BlinnPhongShading hw_blinn_phong_add_incidence(
        hw_BlinnPhongShading shading,
        hw_Incidence incidence,
        hw_Light light) {
    float strength = incidence.strength * light.visibility;
    float unit_pow = hw_unit_pow(
        hw_half_cosine_squared(shading.n, float3(incidence.direction), shading.v), shading.held_shininess);
    float strength_product = strength * (dot(shading.n, float3(incidence.direction)) > 0.0f ? unit_pow : 0.0f);
    hw_BlinnPhongShading total = shading;
    total.diffuse_sum += float3(light.color) * (strength * hw_lambert(shading.n, float3(incidence.direction)));
    total.specular_sum += float3(light.color) * strength_product;
    return total;
}

// The point with one more light on it.
inline hw_BlinnPhongShading hw_blinn_phong_add_light(hw_BlinnPhongShading shading, hw_Light light) {
    return hw_blinn_phong_add_incidence(shading, hw_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
template <typename LightPointer>
inline hw_BlinnPhongShading hw_blinn_phong_add_lights(
        hw_BlinnPhongShading shading,
        LightPointer lights,
        int light_count) {
    hw_BlinnPhongShading total = shading;
    for (int group_end = light_count; group_end > 0; group_end -= 64) {
        hw_BlinnPhongShading group = shading;
        group.diffuse_sum = float3(0.0f);
        group.specular_sum = float3(0.0f);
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
inline hw_Components hw_blinn_phong_finish_components(hw_BlinnPhongShading shading, float3 ambient) {
    float3 specular = shading.specular_sum * shading.specular_color;
    float3 diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components{ambient * shading.ambient, diffuse, specular, shading.emissive};
}

// The point's colour, under its lights and this ambient light.
inline float3 hw_blinn_phong_finish(hw_BlinnPhongShading shading, float3 ambient) {
    hw_Components parts = hw_blinn_phong_finish_components(shading, ambient);
    return float3(parts.emissive) + float3(parts.ambient) + float3(parts.diffuse) + float3(parts.specular);
}

// The four parts of a point's colour under the first light_count lights.
template <typename LightPointer>
inline hw_Components hw_blinn_phong_components(
        hw_BlinnPhong material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        LightPointer lights,
        int light_count) {
    hw_BlinnPhongShading shading = hw_blinn_phong_begin(material, surface, view);
    return hw_blinn_phong_finish_components(hw_blinn_phong_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
template <typename LightPointer>
inline float3 hw_blinn_phong_shade(
        hw_BlinnPhong material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        LightPointer lights,
        int light_count) {
    hw_BlinnPhongShading shading = hw_blinn_phong_begin(material, surface, view);
    return hw_blinn_phong_finish(hw_blinn_phong_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
inline float3 hw_blinn_phong_direct(hw_BlinnPhong material, hw_Surface surface, float3 view, hw_Light light) {
    hw_BlinnPhongShading shading = hw_blinn_phong_begin(material, surface, view);
    hw_Components parts = hw_blinn_phong_finish_components(hw_blinn_phong_add_light(shading, light), float3(0.0f));
    return float3(parts.diffuse) + float3(parts.specular);
}

// A point's colour with no light on it: emissive plus ambient.
inline float3 hw_blinn_phong_indirect(hw_BlinnPhong material, float3 ambient) {
    return float3(material.emissive) + ambient * float3(material.ambient);
}
#endif

#ifndef HALFWAY_3C5C14703B12
#define HALFWAY_3C5C14703B12
// 1 / (4 v.h).
inline float hw_mirroring_density(float3 l, float3 v) {
    float3 l_plus_v = l + v;
    return rsqrt(max(dot(l_plus_v, l_plus_v), 1e-14f)) / 2.0f;
}
#endif

#ifndef HALFWAY_CBEBCB4E952B
#define HALFWAY_CBEBCB4E952B
// What depends on a point and its view alone. Its members may change.
struct hw_BlinnPhongScattering {
    float3 diffuse_color;
    float3 n;
    float3 specular_color;
    float3 v;
    float shininess;
    float held_shininess;
    float diffuse_share;
    float specular_share;
    float end;
};

// Prepares a hit. view points to the viewer; it and the normal may have any length.
inline hw_BlinnPhongScattering hw_blinn_phong_scattering(hw_BlinnPhong material, float3 normal, float3 view) {
    float3 n = hw_normalize(normal);
    float3 v = hw_normalize(view);
    float diffuse_albedo = hw_largest_component(abs(float3(material.diffuse) * 3.1415927f));
    float s = clamp(material.shininess, 0.0f, 1e+15f);
    float specular_albedo = hw_largest_component(abs(float3(material.specular) * (25.132742f / (s + 4.0f))));
    float inverse_albedo = 1.0f / max(diffuse_albedo + specular_albedo, 1.1754944e-38f);
    float diffuse_share = diffuse_albedo * inverse_albedo;
    float specular_share = specular_albedo * inverse_albedo;
    float end = diffuse_share + specular_share;
    float held_shininess = max(material.shininess * 0.5f, 0.0f);
    return hw_BlinnPhongScattering{
        float3(material.diffuse), n, float3(material.specular), v, material.shininess, held_shininess, diffuse_share,
        specular_share, end};
}

// The BSDF times |n.l|, for the unit vector l.
inline float3 hw_blinn_phong_eval(hw_BlinnPhongScattering bsdf, float3 l) {
    float unit_pow = hw_unit_pow(hw_half_cosine_squared(bsdf.n, l, bsdf.v), bsdf.held_shininess);
    return bsdf.diffuse_color * hw_lambert(bsdf.n, l) + bsdf.specular_color * (dot(bsdf.n, l) > 0.0f ? unit_pow : 0.0f);
}

// The density of sampling l, per unit solid angle.
inline float hw_blinn_phong_density(hw_BlinnPhongScattering bsdf, float3 l) {
    bool is_level = !(bsdf.shininess > 0.0f);
    float3 drawn = is_level ? l : hw_half_vector(l, bsdf.v);
    float gated_mirroring_density = is_level ? 1.0f : hw_mirroring_density(l, bsdf.v);
    float power_density_product = hw_power_density(bsdf.n, drawn, bsdf.shininess) * gated_mirroring_density;
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l) + bsdf.specular_share * power_density_product;
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
inline hw_Bounce hw_blinn_phong_sample(hw_BlinnPhongScattering bsdf, float3 u) {
    bool specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0f)
        && (u.z < bsdf.end || bsdf.end > 0.999999f);
    bool diffuse_is_chosen = (u.z >= 0.0f && bsdf.diffuse_share > 0.0f)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999f);
    float3 l = float3(0.0f);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        float3 drawn = hw_sample_power(bsdf.n, bsdf.shininess, u.x, u.y);
        float3 gated_v = dot(drawn, bsdf.v) > 0.0f ? reflect(-bsdf.v, drawn) : float3(0.0f);
        l = bsdf.shininess > 0.0f ? gated_v : drawn;
    }
    float density = hw_blinn_phong_density(bsdf, l);
    float3 value = hw_blinn_phong_eval(bsdf, l);
    bool exists = (dot(l, l) > 0.5f && density > 1e-12f) && hw_largest_component(abs(value)) > 0.0f;
    float3 weight = exists ? value / max(density, 1e-12f) : float3(0.0f);
    return hw_Bounce{exists ? l : float3(0.0f), exists ? density : 0.0f, weight};
}
#endif

#ifndef HALFWAY_84935E557AEA
#define HALFWAY_84935E557AEA
// NormalizedPhong: 64 bytes in a buffer.
struct hw_NormalizedPhong {
    alignas(16) packed_float3 ambient;
    alignas(16) packed_float3 diffuse;
    alignas(16) packed_float3 specular;
    float shininess;
    alignas(16) packed_float3 emissive;
};
#endif

#ifndef HALFWAY_CFA89B8FEB06
#define HALFWAY_CFA89B8FEB06
// A point while lights are added to it. Its members may change.
struct hw_NormalizedPhongShading {
    float3 position;
    float3 n;
    float3 mirrored_view;
    float held_shininess;
    float3 ambient;
    float3 diffuse_color;
    float3 specular_color;
    float3 emissive;
    float3 diffuse_sum;
    float3 specular_sum;
};

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
inline hw_NormalizedPhongShading hw_normalized_phong_begin(
        hw_NormalizedPhong material,
        hw_Surface surface,
        float3 view) {
    float3 n = hw_normalize(float3(surface.normal));
    float3 v = hw_normalize(view);
    float3 specular_color = float3(material.specular) * hw_phong_normalization(material.shininess);
    float3 diffuse_color = float3(material.diffuse) * 0.31830987f;
    float held_shininess = max(material.shininess, 0.0f);
    float3 mirrored_view = hw_mirrored_view(n, v);
    return hw_NormalizedPhongShading{
        float3(surface.position), n, mirrored_view, held_shininess, float3(material.ambient), diffuse_color,
        specular_color, float3(material.emissive), float3(0.0f), float3(0.0f)};
}

// The point with one more light on it, whose incidence is known.
inline hw_NormalizedPhongShading hw_normalized_phong_add_incidence(
        hw_NormalizedPhongShading shading,
        hw_Incidence incidence,
        hw_Light light) {
    float strength = incidence.strength * light.visibility;
    float lambert = hw_lambert(shading.n, float3(incidence.direction));
    float gate = dot(shading.n, float3(incidence.direction)) > 0.0f ? 1.0f : 0.0f;
    float unit_pow = hw_unit_pow(dot(shading.mirrored_view, float3(incidence.direction)), shading.held_shininess);
    hw_NormalizedPhongShading total = shading;
    total.diffuse_sum += float3(light.color) * (strength * lambert);
    total.specular_sum += float3(light.color) * (strength * (gate * lambert * unit_pow));
    return total;
}

// The point with one more light on it.
inline hw_NormalizedPhongShading hw_normalized_phong_add_light(hw_NormalizedPhongShading shading, hw_Light light) {
    return hw_normalized_phong_add_incidence(shading, hw_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
template <typename LightPointer>
inline hw_NormalizedPhongShading hw_normalized_phong_add_lights(
        hw_NormalizedPhongShading shading,
        LightPointer lights,
        int light_count) {
    hw_NormalizedPhongShading total = shading;
    for (int group_end = light_count; group_end > 0; group_end -= 64) {
        hw_NormalizedPhongShading group = shading;
        group.diffuse_sum = float3(0.0f);
        group.specular_sum = float3(0.0f);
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
inline hw_Components hw_normalized_phong_finish_components(hw_NormalizedPhongShading shading, float3 ambient) {
    float3 specular = shading.specular_sum * shading.specular_color;
    float3 diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components{ambient * shading.ambient, diffuse, specular, shading.emissive};
}

// The point's colour, under its lights and this ambient light.
inline float3 hw_normalized_phong_finish(hw_NormalizedPhongShading shading, float3 ambient) {
    hw_Components parts = hw_normalized_phong_finish_components(shading, ambient);
    return float3(parts.emissive) + float3(parts.ambient) + float3(parts.diffuse) + float3(parts.specular);
}

// The four parts of a point's colour under the first light_count lights.
template <typename LightPointer>
inline hw_Components hw_normalized_phong_components(
        hw_NormalizedPhong material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        LightPointer lights,
        int light_count) {
    hw_NormalizedPhongShading shading = hw_normalized_phong_begin(material, surface, view);
    return hw_normalized_phong_finish_components(
        hw_normalized_phong_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
template <typename LightPointer>
inline float3 hw_normalized_phong_shade(
        hw_NormalizedPhong material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        LightPointer lights,
        int light_count) {
    hw_NormalizedPhongShading shading = hw_normalized_phong_begin(material, surface, view);
    return hw_normalized_phong_finish(hw_normalized_phong_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
inline float3 hw_normalized_phong_direct(
    hw_NormalizedPhong material, hw_Surface surface, float3 view, hw_Light light) {
    hw_NormalizedPhongShading shading = hw_normalized_phong_begin(material, surface, view);
    hw_Components parts = hw_normalized_phong_finish_components(
        hw_normalized_phong_add_light(shading, light), float3(0.0f));
    return float3(parts.diffuse) + float3(parts.specular);
}

// A point's colour with no light on it: emissive plus ambient.
inline float3 hw_normalized_phong_indirect(hw_NormalizedPhong material, float3 ambient) {
    return float3(material.emissive) + ambient * float3(material.ambient);
}
#endif

#ifndef HALFWAY_ABAC96D0F6BB
#define HALFWAY_ABAC96D0F6BB
// What depends on a point and its view alone. Its members may change.
struct hw_NormalizedPhongScattering {
    float3 diffuse_color;
    float3 n;
    float shininess;
    float3 specular_color;
    float3 mirrored_view;
    float held_shininess;
    float diffuse_share;
    float specular_share;
    float3 axis;
    float end;
};

// Prepares a hit. view points to the viewer; it and the normal may have any length.
inline hw_NormalizedPhongScattering hw_normalized_phong_scattering(
        hw_NormalizedPhong material,
        float3 normal,
        float3 view) {
    float3 diffuse_color = float3(material.diffuse) * 0.31830987f;
    float3 n = hw_normalize(normal);
    float3 specular_color = float3(material.specular) * hw_phong_normalization(material.shininess);
    float3 v = hw_normalize(view);
    float3 mirrored_view = hw_mirrored_view(n, v);
    float diffuse_albedo = hw_largest_component(abs(diffuse_color * 3.1415927f));
    float s = clamp(material.shininess, 0.0f, 1e+15f);
    float specular_albedo = hw_largest_component(abs(specular_color * (6.2831855f / (s + 1.0f))));
    float inverse_albedo = 1.0f / max(diffuse_albedo + specular_albedo, 1.1754944e-38f);
    float diffuse_share = diffuse_albedo * inverse_albedo;
    float specular_share = specular_albedo * inverse_albedo;
    float end = diffuse_share + specular_share;
    float3 axis = material.shininess > 0.0f ? mirrored_view : n;
    float held_shininess = max(material.shininess, 0.0f);
    return hw_NormalizedPhongScattering{
        diffuse_color, n, material.shininess, specular_color, mirrored_view, held_shininess, diffuse_share,
        specular_share, axis, end};
}

// The BSDF times |n.l|, for the unit vector l.
inline float3 hw_normalized_phong_eval(hw_NormalizedPhongScattering bsdf, float3 l) {
    float lambert = hw_lambert(bsdf.n, l);
    float gate = dot(bsdf.n, l) > 0.0f ? 1.0f : 0.0f;
    float gate_product = gate * lambert * hw_unit_pow(dot(bsdf.mirrored_view, l), bsdf.held_shininess);
    return bsdf.diffuse_color * lambert + bsdf.specular_color * gate_product;
}

// The density of sampling l, per unit solid angle.
inline float hw_normalized_phong_density(hw_NormalizedPhongScattering bsdf, float3 l) {
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l)
        + bsdf.specular_share * hw_power_density(bsdf.axis, l, bsdf.shininess);
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
inline hw_Bounce hw_normalized_phong_sample(hw_NormalizedPhongScattering bsdf, float3 u) {
    bool specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0f)
        && (u.z < bsdf.end || bsdf.end > 0.999999f);
    bool diffuse_is_chosen = (u.z >= 0.0f && bsdf.diffuse_share > 0.0f)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999f);
    float3 l = float3(0.0f);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        l = hw_sample_power(bsdf.axis, bsdf.shininess, u.x, u.y);
    }
    float density = hw_normalized_phong_density(bsdf, l);
    float3 value = hw_normalized_phong_eval(bsdf, l);
    bool exists = (dot(l, l) > 0.5f && density > 1e-12f) && hw_largest_component(abs(value)) > 0.0f;
    float3 weight = exists ? value / max(density, 1e-12f) : float3(0.0f);
    return hw_Bounce{exists ? l : float3(0.0f), exists ? density : 0.0f, weight};
}
#endif

#ifndef HALFWAY_A50F4889BDCF
#define HALFWAY_A50F4889BDCF
// NormalizedBlinnPhong: 64 bytes in a buffer.
struct hw_NormalizedBlinnPhong {
    alignas(16) packed_float3 ambient;
    alignas(16) packed_float3 diffuse;
    alignas(16) packed_float3 specular;
    float shininess;
    alignas(16) packed_float3 emissive;
};
#endif

#ifndef HALFWAY_56363C7F213E
#define HALFWAY_56363C7F213E
// A point while lights are added to it. Its members may change.
struct hw_NormalizedBlinnPhongShading {
    float3 position;
    float3 n;
    float3 v;
    float held_shininess;
    float3 ambient;
    float3 diffuse_color;
    float3 specular_color;
    float3 emissive;
    float3 diffuse_sum;
    float3 specular_sum;
};

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
inline hw_NormalizedBlinnPhongShading hw_normalized_blinn_phong_begin(
        hw_NormalizedBlinnPhong material,
        hw_Surface surface,
        float3 view) {
    float3 n = hw_normalize(float3(surface.normal));
    float3 v = hw_normalize(view);
    float3 specular_color = float3(material.specular) * hw_blinn_phong_normalization(material.shininess);
    float3 diffuse_color = float3(material.diffuse) * 0.31830987f;
    float held_shininess = max(material.shininess * 0.5f, 0.0f);
    return hw_NormalizedBlinnPhongShading{
        float3(surface.position), n, v, held_shininess, float3(material.ambient), diffuse_color, specular_color,
        float3(material.emissive), float3(0.0f), float3(0.0f)};
}

// The point with one more light on it, whose incidence is known.
inline hw_NormalizedBlinnPhongShading hw_normalized_blinn_phong_add_incidence(
        hw_NormalizedBlinnPhongShading shading,
        hw_Incidence incidence,
        hw_Light light) {
    float strength = incidence.strength * light.visibility;
    float lambert = hw_lambert(shading.n, float3(incidence.direction));
    float gate = dot(shading.n, float3(incidence.direction)) > 0.0f ? 1.0f : 0.0f;
    float unit_pow = hw_unit_pow(
        hw_half_cosine_squared(shading.n, float3(incidence.direction), shading.v), shading.held_shininess);
    hw_NormalizedBlinnPhongShading total = shading;
    total.diffuse_sum += float3(light.color) * (strength * lambert);
    total.specular_sum += float3(light.color) * (strength * (gate * lambert * unit_pow));
    return total;
}

// The point with one more light on it.
inline hw_NormalizedBlinnPhongShading hw_normalized_blinn_phong_add_light(
        hw_NormalizedBlinnPhongShading shading,
        hw_Light light) {
    return hw_normalized_blinn_phong_add_incidence(shading, hw_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
template <typename LightPointer>
inline hw_NormalizedBlinnPhongShading hw_normalized_blinn_phong_add_lights(
        hw_NormalizedBlinnPhongShading shading,
        LightPointer lights,
        int light_count) {
    hw_NormalizedBlinnPhongShading total = shading;
    for (int group_end = light_count; group_end > 0; group_end -= 64) {
        hw_NormalizedBlinnPhongShading group = shading;
        group.diffuse_sum = float3(0.0f);
        group.specular_sum = float3(0.0f);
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
inline hw_Components hw_normalized_blinn_phong_finish_components(
        hw_NormalizedBlinnPhongShading shading,
        float3 ambient) {
    float3 specular = shading.specular_sum * shading.specular_color;
    float3 diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components{ambient * shading.ambient, diffuse, specular, shading.emissive};
}

// The point's colour, under its lights and this ambient light.
inline float3 hw_normalized_blinn_phong_finish(hw_NormalizedBlinnPhongShading shading, float3 ambient) {
    hw_Components parts = hw_normalized_blinn_phong_finish_components(shading, ambient);
    return float3(parts.emissive) + float3(parts.ambient) + float3(parts.diffuse) + float3(parts.specular);
}

// The four parts of a point's colour under the first light_count lights.
template <typename LightPointer>
inline hw_Components hw_normalized_blinn_phong_components(
        hw_NormalizedBlinnPhong material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        LightPointer lights,
        int light_count) {
    hw_NormalizedBlinnPhongShading shading = hw_normalized_blinn_phong_begin(material, surface, view);
    return hw_normalized_blinn_phong_finish_components(
        hw_normalized_blinn_phong_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
template <typename LightPointer>
inline float3 hw_normalized_blinn_phong_shade(
        hw_NormalizedBlinnPhong material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        LightPointer lights,
        int light_count) {
    hw_NormalizedBlinnPhongShading shading = hw_normalized_blinn_phong_begin(material, surface, view);
    return hw_normalized_blinn_phong_finish(
        hw_normalized_blinn_phong_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
inline float3 hw_normalized_blinn_phong_direct(
        hw_NormalizedBlinnPhong material,
        hw_Surface surface,
        float3 view,
        hw_Light light) {
    hw_NormalizedBlinnPhongShading shading = hw_normalized_blinn_phong_begin(material, surface, view);
    hw_Components parts = hw_normalized_blinn_phong_finish_components(
        hw_normalized_blinn_phong_add_light(shading, light), float3(0.0f));
    return float3(parts.diffuse) + float3(parts.specular);
}

// A point's colour with no light on it: emissive plus ambient.
inline float3 hw_normalized_blinn_phong_indirect(hw_NormalizedBlinnPhong material, float3 ambient) {
    return float3(material.emissive) + ambient * float3(material.ambient);
}
#endif

#ifndef HALFWAY_D3FACBCC0DC1
#define HALFWAY_D3FACBCC0DC1
// What depends on a point and its view alone. Its members may change.
struct hw_NormalizedBlinnPhongScattering {
    float3 diffuse_color;
    float3 n;
    float shininess;
    float3 specular_color;
    float3 v;
    float held_shininess;
    float diffuse_share;
    float specular_share;
    float end;
};

// Prepares a hit. view points to the viewer; it and the normal may have any length.
inline hw_NormalizedBlinnPhongScattering hw_normalized_blinn_phong_scattering(
        hw_NormalizedBlinnPhong material,
        float3 normal,
        float3 view) {
    float3 diffuse_color = float3(material.diffuse) * 0.31830987f;
    float3 n = hw_normalize(normal);
    float3 specular_color = float3(material.specular) * hw_blinn_phong_normalization(material.shininess);
    float3 v = hw_normalize(view);
    float diffuse_albedo = hw_largest_component(abs(diffuse_color * 3.1415927f));
    float s = clamp(material.shininess, 0.0f, 1e+15f);
    float specular_albedo = hw_largest_component(abs(specular_color * (25.132742f / (s + 4.0f))));
    float inverse_albedo = 1.0f / max(diffuse_albedo + specular_albedo, 1.1754944e-38f);
    float diffuse_share = diffuse_albedo * inverse_albedo;
    float specular_share = specular_albedo * inverse_albedo;
    float end = diffuse_share + specular_share;
    float held_shininess = max(material.shininess * 0.5f, 0.0f);
    return hw_NormalizedBlinnPhongScattering{
        diffuse_color, n, material.shininess, specular_color, v, held_shininess, diffuse_share, specular_share, end};
}

// The BSDF times |n.l|, for the unit vector l.
inline float3 hw_normalized_blinn_phong_eval(hw_NormalizedBlinnPhongScattering bsdf, float3 l) {
    float lambert = hw_lambert(bsdf.n, l);
    float gate = dot(bsdf.n, l) > 0.0f ? 1.0f : 0.0f;
    float unit_pow = hw_unit_pow(hw_half_cosine_squared(bsdf.n, l, bsdf.v), bsdf.held_shininess);
    return bsdf.diffuse_color * lambert + bsdf.specular_color * (gate * lambert * unit_pow);
}

// The density of sampling l, per unit solid angle.
inline float hw_normalized_blinn_phong_density(hw_NormalizedBlinnPhongScattering bsdf, float3 l) {
    bool is_level = !(bsdf.shininess > 0.0f);
    float3 drawn = is_level ? l : hw_half_vector(l, bsdf.v);
    float gated_mirroring_density = is_level ? 1.0f : hw_mirroring_density(l, bsdf.v);
    float power_density_product = hw_power_density(bsdf.n, drawn, bsdf.shininess) * gated_mirroring_density;
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l) + bsdf.specular_share * power_density_product;
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
inline hw_Bounce hw_normalized_blinn_phong_sample(hw_NormalizedBlinnPhongScattering bsdf, float3 u) {
    bool specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0f)
        && (u.z < bsdf.end || bsdf.end > 0.999999f);
    bool diffuse_is_chosen = (u.z >= 0.0f && bsdf.diffuse_share > 0.0f)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999f);
    float3 l = float3(0.0f);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        float3 drawn = hw_sample_power(bsdf.n, bsdf.shininess, u.x, u.y);
        float3 gated_v = dot(drawn, bsdf.v) > 0.0f ? reflect(-bsdf.v, drawn) : float3(0.0f);
        l = bsdf.shininess > 0.0f ? gated_v : drawn;
    }
    float density = hw_normalized_blinn_phong_density(bsdf, l);
    float3 value = hw_normalized_blinn_phong_eval(bsdf, l);
    bool exists = (dot(l, l) > 0.5f && density > 1e-12f) && hw_largest_component(abs(value)) > 0.0f;
    float3 weight = exists ? value / max(density, 1e-12f) : float3(0.0f);
    return hw_Bounce{exists ? l : float3(0.0f), exists ? density : 0.0f, weight};
}
#endif

#ifndef HALFWAY_5E5E95D0749B
#define HALFWAY_5E5E95D0749B
// FixedFunctionLight: 96 bytes in a buffer.
struct hw_FixedFunctionLight {
    alignas(16) packed_float3 position;
    float w;
    alignas(16) packed_float3 ambient;
    alignas(16) packed_float3 diffuse;
    alignas(16) packed_float3 specular;
    float visibility;
    alignas(16) packed_float3 spot_direction;
    float spot_exponent;
    alignas(16) packed_float3 attenuation;
    float spot_cos_cutoff;
};
#endif

#ifndef HALFWAY_3FCD99A220C2
#define HALFWAY_3FCD99A220C2
// The direction to a light, and its falloff times its cone.
inline hw_Incidence hw_fixed_function_light_incidence(hw_FixedFunctionLight light, float3 position) {
    float3 to_light = float3(light.position);
    if (light.w != 0.0f) {
        float3 offset = float3(light.position) - position * light.w;
        float scale = 1.0f / (light.w != 0.0f ? light.w : 1.0f);
        to_light = offset * scale;
    }
    float d_squared = dot(to_light, to_light);
    bool is_apart = d_squared > 1e-26f;
    float inverse_distance = is_apart ? rsqrt(d_squared) : 0.0f;
    float3 l = to_light * inverse_distance;
    float d = d_squared * inverse_distance;
    float falloff = light.w != 0.0f ? hw_distance_attenuation(float3(light.attenuation), d) : 1.0f;
    float gated_inside = falloff;
    if (light.spot_cos_cutoff > -1.0f) {
        float cosine = -dot(hw_normalize(float3(light.spot_direction)), l);
        float inside = cosine >= light.spot_cos_cutoff ? falloff : 0.0f;
        gated_inside = inside * hw_unit_pow(cosine, max(light.spot_exponent, 0.0f));
    }
    return hw_Incidence{l, is_apart ? gated_inside : 0.0f};
}
#endif

#ifndef HALFWAY_41F72F606665
#define HALFWAY_41F72F606665
// A point while lights are added to it. Its members may change.
struct hw_FixedFunctionShading {
    float3 position;
    hw_FixedFunction material;
    float3 n;
    float reflect_lobe;
    float3 v;
    float3 mirrored_view;
    float held_shininess;
    float3 ambient;
    float3 diffuse_color;
    float3 specular_color;
    float3 emissive;
    float3 diffuse_sum;
    float3 specular_sum;
    float3 ambient_sum;
};

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
inline hw_FixedFunctionShading hw_fixed_function_begin(hw_FixedFunction material, hw_Surface surface, float3 view) {
    float3 n = hw_normalize(float3(surface.normal));
    float3 v = hw_normalize(view);
    float held_shininess = max(material.reflect_lobe > 0.0f ? material.shininess : material.shininess * 0.5f, 0.0f);
    float3 mirrored_view = hw_mirrored_view(n, v);
    return hw_FixedFunctionShading{
        float3(surface.position), material, n, material.reflect_lobe, v, mirrored_view, held_shininess,
        float3(material.ambient), float3(material.diffuse), float3(material.specular), float3(material.emissive),
        float3(0.0f), float3(0.0f), float3(0.0f)};
}

// The point with one more light on it, whose incidence is known.
inline hw_FixedFunctionShading hw_fixed_function_add_incidence(
        hw_FixedFunctionShading shading,
        hw_Incidence incidence,
        hw_FixedFunctionLight light) {
    float strength = incidence.strength * light.visibility;
    float gated_mirrored_view_dot_direction = hw_half_cosine_squared(shading.n, float3(incidence.direction), shading.v);
    float mirrored_view_dot_direction = dot(shading.mirrored_view, float3(incidence.direction));
    float unit_pow = hw_unit_pow(
        shading.reflect_lobe > 0.0f ? mirrored_view_dot_direction : gated_mirrored_view_dot_direction,
        shading.held_shininess);
    float strength_product = strength * (dot(shading.n, float3(incidence.direction)) > 0.0f ? unit_pow : 0.0f);
    hw_FixedFunctionShading total = shading;
    total.diffuse_sum += float3(light.diffuse) * (strength * hw_lambert(shading.n, float3(incidence.direction)));
    total.specular_sum += float3(light.specular) * strength_product;
    total.ambient_sum += float3(light.ambient) * incidence.strength;
    return total;
}

// The point with one more light on it.
inline hw_FixedFunctionShading hw_fixed_function_add_light(
        hw_FixedFunctionShading shading,
        hw_FixedFunctionLight light) {
    return hw_fixed_function_add_incidence(shading, hw_fixed_function_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
template <typename LightPointer>
inline hw_FixedFunctionShading hw_fixed_function_add_lights(
        hw_FixedFunctionShading shading,
        LightPointer lights,
        int light_count) {
    hw_FixedFunctionShading total = shading;
    for (int group_end = light_count; group_end > 0; group_end -= 64) {
        hw_FixedFunctionShading group = shading;
        group.diffuse_sum = float3(0.0f);
        group.specular_sum = float3(0.0f);
        group.ambient_sum = float3(0.0f);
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
inline hw_Components hw_fixed_function_finish_components(hw_FixedFunctionShading shading, float3 ambient) {
    float3 ambient_product = (ambient + shading.ambient_sum) * shading.ambient;
    float3 specular = shading.specular_sum * shading.specular_color;
    float3 diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components{ambient_product, diffuse, specular, shading.emissive};
}

// The point's colour, under its lights and this ambient light.
inline float3 hw_fixed_function_finish(hw_FixedFunctionShading shading, float3 ambient) {
    hw_Components parts = hw_fixed_function_finish_components(shading, ambient);
    hw_FixedFunctionColors fixed_function_colors = hw_fixed_function_colors(shading.material, parts);
    return min(float3(fixed_function_colors.primary) + float3(fixed_function_colors.secondary), float3(1.0f));
}

// The four parts of a point's colour under the first light_count lights.
template <typename LightPointer>
inline hw_Components hw_fixed_function_components(
        hw_FixedFunction material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        LightPointer lights,
        int light_count) {
    hw_FixedFunctionShading shading = hw_fixed_function_begin(material, surface, view);
    return hw_fixed_function_finish_components(
        hw_fixed_function_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
template <typename LightPointer>
inline float3 hw_fixed_function_shade(
        hw_FixedFunction material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        LightPointer lights,
        int light_count) {
    hw_FixedFunctionShading shading = hw_fixed_function_begin(material, surface, view);
    return hw_fixed_function_finish(hw_fixed_function_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
inline float3 hw_fixed_function_direct(
        hw_FixedFunction material,
        hw_Surface surface,
        float3 view,
        hw_FixedFunctionLight light) {
    hw_FixedFunctionShading shading = hw_fixed_function_begin(material, surface, view);
    hw_Components parts = hw_fixed_function_finish_components(
        hw_fixed_function_add_light(shading, light), float3(0.0f));
    return float3(parts.ambient) + float3(parts.diffuse) + float3(parts.specular);
}

// A point's colour with no light on it: emissive plus ambient.
inline float3 hw_fixed_function_indirect(hw_FixedFunction material, float3 ambient) {
    return float3(material.emissive) + ambient * float3(material.ambient);
}
#endif

#ifndef HALFWAY_3F52FD98C232
#define HALFWAY_3F52FD98C232
// What depends on a point and its view alone. Its members may change.
struct hw_FixedFunctionScattering {
    float3 diffuse_color;
    float3 n;
    float3 specular_color;
    float reflect_lobe;
    float3 v;
    float3 mirrored_view;
    float shininess;
    float held_shininess;
    float diffuse_share;
    float specular_share;
    float3 axis;
    float end;
};

// Prepares a hit. view points to the viewer; it and the normal may have any length.
inline hw_FixedFunctionScattering hw_fixed_function_scattering(
    hw_FixedFunction material, float3 normal, float3 view) {
    float3 n = hw_normalize(normal);
    float3 v = hw_normalize(view);
    float3 mirrored_view = hw_mirrored_view(n, v);
    float diffuse_albedo = hw_largest_component(abs(float3(material.diffuse) * 3.1415927f));
    float s = clamp(material.shininess, 0.0f, 1e+15f);
    float gated_s = material.reflect_lobe > 0.0f ? 6.2831855f / (s + 1.0f) : 25.132742f / (s + 4.0f);
    float specular_albedo = hw_largest_component(abs(float3(material.specular) * gated_s));
    float inverse_albedo = 1.0f / max(diffuse_albedo + specular_albedo, 1.1754944e-38f);
    float diffuse_share = diffuse_albedo * inverse_albedo;
    float specular_share = specular_albedo * inverse_albedo;
    float end = diffuse_share + specular_share;
    float held_shininess = max(material.reflect_lobe > 0.0f ? material.shininess : material.shininess * 0.5f, 0.0f);
    float3 axis = material.shininess > 0.0f ? mirrored_view : n;
    return hw_FixedFunctionScattering{
        float3(material.diffuse), n, float3(material.specular), material.reflect_lobe, v, mirrored_view,
        material.shininess, held_shininess, diffuse_share, specular_share, axis, end};
}

// The BSDF times |n.l|, for the unit vector l.
inline float3 hw_fixed_function_eval(hw_FixedFunctionScattering bsdf, float3 l) {
    float gated_mirrored_view_dot_l = hw_half_cosine_squared(bsdf.n, l, bsdf.v);
    float unit_pow = hw_unit_pow(
        bsdf.reflect_lobe > 0.0f ? dot(bsdf.mirrored_view, l) : gated_mirrored_view_dot_l, bsdf.held_shininess);
    return bsdf.diffuse_color * hw_lambert(bsdf.n, l) + bsdf.specular_color * (dot(bsdf.n, l) > 0.0f ? unit_pow : 0.0f);
}

// The density of sampling l, per unit solid angle.
inline float hw_fixed_function_density(hw_FixedFunctionScattering bsdf, float3 l) {
    bool is_level = !(bsdf.shininess > 0.0f);
    float3 drawn = is_level ? l : hw_half_vector(l, bsdf.v);
    float gated_mirroring_density = is_level ? 1.0f : hw_mirroring_density(l, bsdf.v);
    float gated_power_density = hw_power_density(bsdf.n, drawn, bsdf.shininess) * gated_mirroring_density;
    float power_density = hw_power_density(bsdf.axis, l, bsdf.shininess);
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l)
        + bsdf.specular_share * (bsdf.reflect_lobe > 0.0f ? power_density : gated_power_density);
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
inline hw_Bounce hw_fixed_function_sample(hw_FixedFunctionScattering bsdf, float3 u) {
    bool specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0f)
        && (u.z < bsdf.end || bsdf.end > 0.999999f);
    bool diffuse_is_chosen = (u.z >= 0.0f && bsdf.diffuse_share > 0.0f)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999f);
    float3 l = float3(0.0f);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        float3 drawn = hw_sample_power(bsdf.n, bsdf.shininess, u.x, u.y);
        float3 gated_v = dot(drawn, bsdf.v) > 0.0f ? reflect(-bsdf.v, drawn) : float3(0.0f);
        float3 sample_power = hw_sample_power(bsdf.axis, bsdf.shininess, u.x, u.y);
        l = bsdf.reflect_lobe > 0.0f ? sample_power : (bsdf.shininess > 0.0f ? gated_v : drawn);
    }
    float density = hw_fixed_function_density(bsdf, l);
    float3 value = hw_fixed_function_eval(bsdf, l);
    bool exists = (dot(l, l) > 0.5f && density > 1e-12f) && hw_largest_component(abs(value)) > 0.0f;
    float3 weight = exists ? value / max(density, 1e-12f) : float3(0.0f);
    return hw_Bounce{exists ? l : float3(0.0f), exists ? density : 0.0f, weight};
}
#endif

#ifndef HALFWAY_C8D35308F5AD
#define HALFWAY_C8D35308F5AD
// A point while lights are added to it. Its members may change.
struct hw_MetallicRoughnessShading {
    float3 position;
    float3 n;
    float3 v;
    float n_dot_v;
    float alpha_squared;
    float inverse_alpha_squared;
    float masked_view;
    float scaled_view;
    float3 base_color;
    float3 diffuse_color;
    float3 f0;
    float3 emissive;
    float3 diffuse_sum;
    float3 specular_sum;
    float3 second_specular_sum;
};

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
inline hw_MetallicRoughnessShading hw_metallic_roughness_begin(
        hw_MetallicRoughness material,
        hw_Surface surface,
        float3 view) {
    float3 n = hw_normalize(float3(surface.normal));
    float3 v = hw_normalize(view);
    float n_dot_v = dot(n, v);
    float held_roughness = clamp(material.roughness, 0.03f, 1.0f);
    float alpha = held_roughness * held_roughness;
    float alpha_squared = alpha * alpha;
    float inverse_alpha_squared = 1.0f / alpha_squared;
    float scale = alpha_squared * 6.2831855f;
    float masked_view = hw_masked_cosine(n_dot_v, alpha_squared) * scale;
    float scaled_view = max(abs(n_dot_v), 1e-24f) * scale;
    float metalness = clamp(material.metallic, 0.0f, 1.0f);
    float one_minus_metalness = 1.0f - metalness;
    float3 f0 = float3(material.base_color) * metalness + 0.04f * one_minus_metalness;
    float3 diffuse_color = float3(material.base_color) * (one_minus_metalness * 0.96f) * 0.31830987f;
    return hw_MetallicRoughnessShading{
        float3(surface.position), n, v, n_dot_v, alpha_squared, inverse_alpha_squared, masked_view, scaled_view,
        float3(material.base_color), diffuse_color, f0, float3(material.emissive), float3(0.0f), float3(0.0f),
        float3(0.0f)};
}

// The point with one more light on it, whose incidence is known.
inline hw_MetallicRoughnessShading hw_metallic_roughness_add_incidence(
        hw_MetallicRoughnessShading shading,
        hw_Incidence incidence,
        hw_Light light) {
    float3 h = float3(incidence.direction) + shading.v;
    float n_dot_h = dot(shading.n, h);
    float n_dot_l = max(n_dot_h - shading.n_dot_v, 0.0f);
    float strength = incidence.strength * light.visibility;
    float h_squared = dot(h, h);
    float2 shares = hw_facet_shares(sqrt(h_squared) * 0.5f);
    float2 parted = n_dot_l * strength * shares;
    float numerator = n_dot_h > 0.0f ? h_squared * h_squared : 0.0f;
    float2 squares = hw_half_squares(shading.n, h, n_dot_h);
    float spread = squares.x * shading.inverse_alpha_squared + squares.y;
    float spread_squared = spread * spread;
    float masking = n_dot_l * shading.masked_view
        + shading.scaled_view * hw_masked_cosine(n_dot_l, shading.alpha_squared);
    float reflection = numerator / max(spread_squared * masking, 1.1754944e-38f);
    float2 reflected = reflection * parted;
    hw_MetallicRoughnessShading total = shading;
    total.diffuse_sum += float3(light.color) * parted.x;
    total.specular_sum += float3(light.color) * reflected.x;
    total.second_specular_sum += float3(light.color) * reflected.y;
    return total;
}

// The point with one more light on it.
inline hw_MetallicRoughnessShading hw_metallic_roughness_add_light(
        hw_MetallicRoughnessShading shading,
        hw_Light light) {
    return hw_metallic_roughness_add_incidence(shading, hw_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
template <typename LightPointer>
inline hw_MetallicRoughnessShading hw_metallic_roughness_add_lights(
        hw_MetallicRoughnessShading shading,
        LightPointer lights,
        int light_count) {
    hw_MetallicRoughnessShading total = shading;
    for (int group_end = light_count; group_end > 0; group_end -= 64) {
        hw_MetallicRoughnessShading group = shading;
        group.diffuse_sum = float3(0.0f);
        group.specular_sum = float3(0.0f);
        group.second_specular_sum = float3(0.0f);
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
inline hw_Components hw_metallic_roughness_finish_components(hw_MetallicRoughnessShading shading, float3 ambient) {
    float3 specular = shading.specular_sum * shading.f0 + shading.second_specular_sum;
    float3 diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components{ambient * shading.base_color, diffuse, specular, shading.emissive};
}

// The point's colour, under its lights and this ambient light.
inline float3 hw_metallic_roughness_finish(hw_MetallicRoughnessShading shading, float3 ambient) {
    hw_Components parts = hw_metallic_roughness_finish_components(shading, ambient);
    return float3(parts.emissive) + float3(parts.ambient) + float3(parts.diffuse) + float3(parts.specular);
}

// The four parts of a point's colour under the first light_count lights.
template <typename LightPointer>
inline hw_Components hw_metallic_roughness_components(
        hw_MetallicRoughness material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        LightPointer lights,
        int light_count) {
    hw_MetallicRoughnessShading shading = hw_metallic_roughness_begin(material, surface, view);
    return hw_metallic_roughness_finish_components(
        hw_metallic_roughness_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
template <typename LightPointer>
inline float3 hw_metallic_roughness_shade(
        hw_MetallicRoughness material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        LightPointer lights,
        int light_count) {
    hw_MetallicRoughnessShading shading = hw_metallic_roughness_begin(material, surface, view);
    return hw_metallic_roughness_finish(hw_metallic_roughness_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
inline float3 hw_metallic_roughness_direct(
        hw_MetallicRoughness material,
        hw_Surface surface,
        float3 view,
        hw_Light light) {
    hw_MetallicRoughnessShading shading = hw_metallic_roughness_begin(material, surface, view);
    hw_Components parts = hw_metallic_roughness_finish_components(
        hw_metallic_roughness_add_light(shading, light), float3(0.0f));
    return float3(parts.diffuse) + float3(parts.specular);
}

// A point's colour with no light on it: emissive plus ambient.
inline float3 hw_metallic_roughness_indirect(hw_MetallicRoughness material, float3 ambient) {
    return float3(material.emissive) + ambient * float3(material.base_color);
}
#endif

#ifndef HALFWAY_6A801998B756
#define HALFWAY_6A801998B756
// What depends on a point and its view alone. Its members may change.
struct hw_MetallicRoughnessScattering {
    float3 diffuse_color;
    float3 n;
    float3 v;
    float n_dot_v;
    float3 f0;
    float alpha;
    float alpha_squared;
    float inverse_alpha_squared;
    float masked_view;
    float scaled_view;
    float diffuse_share;
    float specular_share;
    float lift;
    float3 view_from_above;
    float3 face_view;
    float width;
    float projected_area;
    float end;
};

// Prepares a hit. view points to the viewer; it and the normal may have any length.
inline hw_MetallicRoughnessScattering hw_metallic_roughness_scattering(
        hw_MetallicRoughness material,
        float3 normal,
        float3 view) {
    float metalness = clamp(material.metallic, 0.0f, 1.0f);
    float one_minus_metalness = 1.0f - metalness;
    float3 diffuse_color = float3(material.base_color) * (one_minus_metalness * 0.96f) * 0.31830987f;
    float3 n = hw_normalize(normal);
    float3 v = hw_normalize(view);
    float n_dot_v = dot(n, v);
    float3 f0 = float3(material.base_color) * metalness + 0.04f * one_minus_metalness;
    float held_roughness = clamp(material.roughness, 0.03f, 1.0f);
    float alpha = held_roughness * held_roughness;
    float alpha_squared = alpha * alpha;
    float inverse_alpha_squared = 1.0f / alpha_squared;
    float scale = alpha_squared * 6.2831855f;
    float masked_view = hw_masked_cosine(n_dot_v, alpha_squared) * scale;
    float cosine = abs(n_dot_v);
    float scaled_view = max(cosine, 1e-24f) * scale;
    float diffuse_albedo = hw_largest_component(abs(diffuse_color * 3.1415927f));
    float2 ggx_albedo = hw_ggx_albedo(cosine, alpha);
    float specular_albedo = hw_largest_component(abs(f0 * ggx_albedo.x + ggx_albedo.y));
    float inverse_albedo = 1.0f / max(diffuse_albedo + specular_albedo, 1.1754944e-38f);
    float diffuse_share = diffuse_albedo * inverse_albedo;
    float specular_share = specular_albedo * inverse_albedo;
    float lift = max(cosine, 1e-05f) - n_dot_v;
    float3 view_from_above = v + n * lift;
    float width = max(alpha, 1e-06f);
    float next_n_dot_v = abs(dot(n, view_from_above));
    float projected_area = (next_n_dot_v + hw_masked_cosine(next_n_dot_v, width * width)) / 2.0f;
    float end = diffuse_share + specular_share;
    float3 face_view = hw_face_view(n, view_from_above);
    return hw_MetallicRoughnessScattering{
        diffuse_color, n, v, n_dot_v, f0, alpha, alpha_squared, inverse_alpha_squared, masked_view, scaled_view,
        diffuse_share, specular_share, lift, view_from_above, face_view, width, projected_area, end};
}

// The BSDF times |n.l|, for the unit vector l.
inline float3 hw_metallic_roughness_eval(hw_MetallicRoughnessScattering bsdf, float3 l) {
    float3 h = l + bsdf.v;
    float n_dot_h = dot(bsdf.n, h);
    float n_dot_l = max(n_dot_h - bsdf.n_dot_v, 0.0f);
    float h_squared = dot(h, h);
    float2 shares = hw_facet_shares(sqrt(h_squared) * 0.5f);
    float2 parted = n_dot_l * shares;
    float numerator = n_dot_h > 0.0f ? h_squared * h_squared : 0.0f;
    float2 squares = hw_half_squares(bsdf.n, h, n_dot_h);
    float spread = squares.x * bsdf.inverse_alpha_squared + squares.y;
    float spread_squared = spread * spread;
    float masking = n_dot_l * bsdf.masked_view + bsdf.scaled_view * hw_masked_cosine(n_dot_l, bsdf.alpha_squared);
    float reflection = numerator / max(spread_squared * masking, 1.1754944e-38f);
    float2 reflected = reflection * parted;
    return bsdf.diffuse_color * parted.x + bsdf.f0 * reflected.x + reflected.y;
}

// The density of sampling l, per unit solid angle.
inline float hw_metallic_roughness_density(hw_MetallicRoughnessScattering bsdf, float3 l) {
    float3 h = hw_half_vector(l, bsdf.v);
    float seen = 0.25f + max(bsdf.lift * dot(bsdf.n, h), 0.0f) * hw_mirroring_density(l, bsdf.v);
    float ggx_distribution_product = hw_ggx_distribution(bsdf.face_view, h, bsdf.width) / bsdf.projected_area * seen;
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l) + bsdf.specular_share * ggx_distribution_product;
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
inline hw_Bounce hw_metallic_roughness_sample(hw_MetallicRoughnessScattering bsdf, float3 u) {
    bool specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0f)
        && (u.z < bsdf.end || bsdf.end > 0.999999f);
    bool diffuse_is_chosen = (u.z >= 0.0f && bsdf.diffuse_share > 0.0f)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999f);
    float3 l = float3(0.0f);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        float3 h = hw_sample_visible_normal(bsdf.n, bsdf.view_from_above, bsdf.alpha, u.x, u.y);
        l = dot(h, bsdf.v) > 0.0f ? reflect(-bsdf.v, h) : float3(0.0f);
    }
    float density = hw_metallic_roughness_density(bsdf, l);
    float3 value = hw_metallic_roughness_eval(bsdf, l);
    bool exists = (dot(l, l) > 0.5f && density > 1e-12f) && hw_largest_component(abs(value)) > 0.0f;
    float3 weight = exists ? value / max(density, 1e-12f) : float3(0.0f);
    return hw_Bounce{exists ? l : float3(0.0f), exists ? density : 0.0f, weight};
}
#endif
