// Emitted by halfway from C++ definitions: edit those, not this.
#ifdef GL_ES
precision highp float;
#endif

#ifndef HALFWAY_6ACA2FAF5F88
#define HALFWAY_6ACA2FAF5F88
// Ambient light times the surface's ambient colour.
vec3 hw_ambient(vec3 light, vec3 color) {
    return light * color;
}
#endif

#ifndef HALFWAY_67B23A9CDE75
#define HALFWAY_67B23A9CDE75
// Ambient light from two hemispheres: ground facing down, sky facing up.
vec3 hw_hemisphere_ambient(vec3 n, vec3 up, vec3 sky, vec3 ground) {
    float held_n_dot_up = clamp((1.0 + dot(n, up)) / 2.0, 0.0, 1.0);
    return ground * (1.0 - held_n_dot_up) + sky * held_n_dot_up;
}
#endif

#ifndef HALFWAY_2D75FAADF49F
#define HALFWAY_2D75FAADF49F
// Lambert's cosine: max(n.l, 0).
float hw_lambert(vec3 n, vec3 l) {
    return max(dot(n, l), 0.0);
}
#endif

#ifndef HALFWAY_CC78C5CC1B80
#define HALFWAY_CC78C5CC1B80
// Diffuse light that reaches past the terminator: max(n.l + wrap, 0) / (1 + wrap).
float hw_wrap_diffuse(vec3 n, vec3 l, float wrap) {
    float reach = clamp(wrap, 0.0, 1.0);
    return max(dot(n, l) + reach, 0.0) / (1.0 + reach);
}
#endif

#ifndef HALFWAY_E7BD9D6953A7
#define HALFWAY_E7BD9D6953A7
// The normal of the side that the viewer sees, for two-sided surfaces.
vec3 hw_face_view(vec3 n, vec3 v) {
    return dot(n, v) < 0.0 ? -n : n;
}
#endif

#ifndef HALFWAY_FA0EA87A7CF3
#define HALFWAY_FA0EA87A7CF3
// The largest of three.
float hw_largest_component(vec3 v) {
    return max(max(v.x, v.y), v.z);
}
#endif

#ifndef HALFWAY_D0179671567F
#define HALFWAY_D0179671567F
// v at unit length. The zero vector stays zero.
vec3 hw_normalize(vec3 v) {
    float size = hw_largest_component(abs(v));
    float factor = size < 9.094947e-13 ? 1.1805916e+21 : (size > 1.0995116e+12 ? 8.4703295e-22 : 1.0);
    vec3 scaled = v * factor;
    return scaled * inversesqrt(max(dot(scaled, scaled), 4.814825e-35));
}
#endif

#ifndef HALFWAY_3D2CBD6BA14A
#define HALFWAY_3D2CBD6BA14A
// The shading normal n, bent until it mirrors v to above the geometric surface.
vec3 hw_bend_normal(vec3 n, vec3 geometric, vec3 v) {
    float n_dot_geometric = dot(n, geometric);
    float n_dot_v = dot(n, v);
    float view_height = dot(geometric, v);
    float least = clamp(view_height / 2.0, 0.0, 0.01);
    float c = 2.0 * n_dot_v * n_dot_geometric - (view_height + least);
    float b = n_dot_v - n_dot_geometric * least;
    float a = max(view_height - least, 1e-12);
    float root = sqrt(max(b * b - a * c, 0.0));
    float t = (b > 0.0 ? -c : root - b) / (b > 0.0 ? max(root + b, 1e-12) : a);
    return n_dot_geometric > 0.0 ? (c >= 0.0 ? n : hw_normalize(n + geometric * t)) : geometric;
}
#endif

#ifndef HALFWAY_6E55C28AAB13
#define HALFWAY_6E55C28AAB13
// The unit vector halfway between l and v.
vec3 hw_half_vector(vec3 l, vec3 v) {
    vec3 l_plus_v = l + v;
    return l_plus_v * inversesqrt(max(dot(l_plus_v, l_plus_v), 1e-26));
}
#endif

#ifndef HALFWAY_579EEF525D80
#define HALFWAY_579EEF525D80
// v mirrored in n.
vec3 hw_mirrored_view(vec3 n, vec3 v) {
    return dot(n, v) * (4.0 - 2.0 * dot(n, n)) * n - v;
}
#endif

#ifndef HALFWAY_9D45DC6B7C0B
#define HALFWAY_9D45DC6B7C0B
// x^y for y >= 0, with x held to [0, 1]. It never exceeds 1, and 0^0 is 1.
float hw_unit_pow(float x, float y) {
    return x > 0.0 || y == 0.0 ? exp2(y * min(log2(max(x, 1.1754944e-38)), 0.0)) : 0.0;
}
#endif

#ifndef HALFWAY_D169C3216054
#define HALFWAY_D169C3216054
// Phong's lobe: max(r.v, 0)^shininess for l mirrored to r, and 0 where n.l <= 0.
float hw_phong(vec3 n, vec3 l, vec3 v, float shininess) {
    float gate = dot(n, l) > 0.0 ? 1.0 : 0.0;
    return gate * hw_unit_pow(dot(hw_mirrored_view(n, v), l), max(shininess, 0.0));
}
#endif

#ifndef HALFWAY_83497EEBB743
#define HALFWAY_83497EEBB743
// max(n.h, 0)^2 for the half vector h.
float hw_half_cosine_squared(vec3 n, vec3 l, vec3 v) {
    vec3 h = l + v;
    float n_dot_h = max(dot(n, h), 0.0);
    return n_dot_h * n_dot_h / max(dot(h, h), 1.1754944e-38);
}
#endif

#ifndef HALFWAY_84AB3EEE2F8A
#define HALFWAY_84AB3EEE2F8A
// Blinn's lobe: max(n.h, 0)^shininess for the half vector h, and 0 where n.l <= 0.
float hw_blinn_phong(vec3 n, vec3 l, vec3 v, float shininess) {
    float gate = dot(n, l) > 0.0 ? 1.0 : 0.0;
    return gate * hw_unit_pow(hw_half_cosine_squared(n, l, v), max(shininess * 0.5, 0.0));
}
#endif

#ifndef HALFWAY_F04AD0079042
#define HALFWAY_F04AD0079042
// Makes Phong's lobe reflect all light at normal incidence: (s + 2) / (2 pi).
float hw_phong_normalization(float shininess) {
    float s = clamp(shininess, 0.0, 1e+15);
    return (s + 2.0) / 6.2831855;
}
#endif

#ifndef HALFWAY_EC134720FB3F
#define HALFWAY_EC134720FB3F
// Makes Blinn's lobe reflect all light at normal incidence: (s + 2) (s + 4) / (8 pi (2^(-s/2) + s)).
float hw_blinn_phong_normalization(float shininess) {
    float s = clamp(shininess, 0.0, 1e+15);
    return (s + 2.0) / (exp2(max(-s / 2.0, -60.0)) + s) * ((s + 4.0) / 25.132742);
}
#endif

#ifndef HALFWAY_AF892E1BE4CA
#define HALFWAY_AF892E1BE4CA
// Phong's lobe as a BRDF that conserves energy.
float hw_normalized_phong(vec3 n, vec3 l, vec3 v, float shininess) {
    return hw_phong(n, l, v, shininess) * hw_phong_normalization(shininess);
}
#endif

#ifndef HALFWAY_45DB3262BA78
#define HALFWAY_45DB3262BA78
// Blinn's lobe as a BRDF that conserves energy.
float hw_normalized_blinn_phong(vec3 n, vec3 l, vec3 v, float shininess) {
    return hw_blinn_phong(n, l, v, shininess) * hw_blinn_phong_normalization(shininess);
}
#endif

#ifndef HALFWAY_183F2955DE29
#define HALFWAY_183F2955DE29
// The Blinn-Phong exponent whose highlight is as wide as Phong's: 4 s.
float hw_blinn_exponent_from_phong(float shininess) {
    return shininess * 4.0;
}
#endif

#ifndef HALFWAY_2E6CCC42861C
#define HALFWAY_2E6CCC42861C
// The Phong exponent whose highlight is as wide as Blinn-Phong's: s / 4.
float hw_phong_exponent_from_blinn(float shininess) {
    return shininess / 4.0;
}
#endif

#ifndef HALFWAY_98938DD7D329
#define HALFWAY_98938DD7D329
// The perceptual roughness of a Blinn-Phong exponent: (2 / (s + 2))^(1/4).
float hw_roughness_from_shininess(float shininess) {
    float s = clamp(shininess, 0.0, 1e+15);
    return sqrt(max(sqrt(max(2.0 / (s + 2.0), 0.0)), 0.0));
}
#endif

#ifndef HALFWAY_3CF0A4DC45BB
#define HALFWAY_3CF0A4DC45BB
// The Blinn-Phong exponent of a perceptual roughness: 2 / roughness^4 - 2.
float hw_shininess_from_roughness(float roughness) {
    float held = clamp(roughness, 0.001, 1.0);
    float held_squared = held * held;
    return 2.0 / (held_squared * held_squared) - 2.0;
}
#endif

#ifndef HALFWAY_8CE7837CB7FB
#define HALFWAY_8CE7837CB7FB
// Fixed-function attenuation at distance d: 1 / (c + l d + q d^2).
float hw_distance_attenuation(vec3 factors, float d) {
    return 1.0 / clamp(factors.x + (factors.y + factors.z * d) * d, 1e-26, 8.5070587e+37);
}
#endif

#ifndef HALFWAY_CD8D773B273E
#define HALFWAY_CD8D773B273E
// Fades a light to nothing at its range: clamp(1 - (d / range)^4, 0, 1).
float hw_range_window(float d_squared, float inverse_range) {
    float squared = min(d_squared * (inverse_range * inverse_range), 1.0);
    return 1.0 - squared * squared;
}
#endif

#ifndef HALFWAY_F771B77929FA
#define HALFWAY_F771B77929FA
// A spot light's cone: saturate((cosine - cos_outer) cone_scale)^2.
float hw_spot_cone(float cosine, float cos_outer, float cone_scale) {
    float ramp = clamp((cosine - cos_outer) * cone_scale, 0.0, 1.0);
    return ramp * ramp;
}
#endif

#ifndef HALFWAY_F671A960E96D
#define HALFWAY_F671A960E96D
// Schlick's weight: (1 - cosine)^5.
float hw_schlick_weight(float cosine) {
    float rest = 1.0 - clamp(cosine, 0.0, 1.0);
    float rest_squared = rest * rest;
    return rest_squared * rest_squared * rest;
}
#endif

#ifndef HALFWAY_DE2E8D918B77
#define HALFWAY_DE2E8D918B77
// Schlick's Fresnel: f0 + (1 - f0) (1 - cosine)^5.
vec3 hw_fresnel_schlick(vec3 f0, float cosine) {
    float held_cosine = clamp(cosine, 0.0, 1.0);
    float rest = 1.0 - held_cosine;
    float of_two = held_cosine + held_cosine * rest;
    float rest_squared = rest * rest;
    return f0 * (of_two + of_two * rest_squared + held_cosine * (rest_squared * rest_squared))
        + hw_schlick_weight(cosine);
}
#endif

#ifndef HALFWAY_8BFB95303C63
#define HALFWAY_8BFB95303C63
// The exact Fresnel reflectance of a dielectric, for unpolarised light.
float hw_fresnel_dielectric(float cosine, float eta) {
    float c = clamp(cosine, 1e-18, 1.0);
    float g_squared = (eta - 1.0) * (eta + 1.0) + c * c;
    float g = sqrt(max(g_squared, 0.0));
    float across = (c - g) / (c + g);
    float scaled = eta * eta * c;
    float along = (scaled - g) / max(scaled + g, 1.1754944e-38);
    return g_squared < 0.0 ? 1.0 : (across * across + along * along) / 2.0;
}
#endif

#ifndef HALFWAY_E61418E3F209
#define HALFWAY_E61418E3F209
// The GGX density of microfacet normals: alpha^2 / (pi (sin^2 + alpha^2 cos^2)^2), and 0 where n.h <= 0.
float hw_ggx_distribution(vec3 n, vec3 h, float alpha) {
    float n_dot_h = dot(n, h);
    vec3 tangential = h - n_dot_h * n;
    float alpha_squared = alpha * alpha;
    float least = max(alpha_squared / 2.0, 1e-18);
    float ratio = alpha / max(dot(tangential, tangential) + alpha_squared * (n_dot_h * n_dot_h), least);
    return n_dot_h > 0.0 ? ratio * ratio * 0.31830987 : 0.0;
}
#endif

#ifndef HALFWAY_59D32140AF46
#define HALFWAY_59D32140AF46
// sqrt(alpha^2 + (1 - alpha^2) cosine^2).
float hw_masked_cosine(float cosine, float alpha_squared) {
    return sqrt(alpha_squared + (1.0 - alpha_squared) * (cosine * cosine));
}
#endif

#ifndef HALFWAY_C53F4FCD65CC
#define HALFWAY_C53F4FCD65CC
// Height-correlated Smith masking for GGX over 4 n.l n.v, and 0 where n.l <= 0.
float hw_smith_visibility(vec3 n, vec3 l, vec3 v, float alpha) {
    float n_dot_l = dot(n, l);
    float n_dot_v = abs(dot(n, v));
    float alpha_squared = alpha * alpha;
    float masked_view = hw_masked_cosine(n_dot_v, alpha_squared);
    float masking = n_dot_l * masked_view + n_dot_v * hw_masked_cosine(n_dot_l, alpha_squared);
    return n_dot_l > 0.0 ? 0.5 / max(masking, 1e-24) : 0.0;
}
#endif

#ifndef HALFWAY_CCE72C3A3DB5
#define HALFWAY_CCE72C3A3DB5
// The Oren-Nayar BRDF: (A + B max(cos phi, 0) sin(steeper) tan(flatter)) / pi.
float hw_oren_nayar(vec3 n, vec3 l, vec3 v, float sigma) {
    float n_dot_l = dot(n, l);
    float sigma_squared = sigma * sigma;
    float a = 1.0 - 0.5 * sigma_squared / (sigma_squared + 0.33);
    float b = 0.45 * sigma_squared / (sigma_squared + 0.09);
    float n_dot_v = dot(n, v);
    float tangential = max(dot(l, v) - n_dot_l * n_dot_v, 0.0);
    float a_product = (a + b * tangential / max(max(n_dot_l, n_dot_v), 1e-24)) * 0.31830987;
    return n_dot_l > 0.0 ? a_product : 0.0;
}
#endif

#ifndef HALFWAY_3E918BFD2C9A
#define HALFWAY_3E918BFD2C9A
const vec2 hw_ggx_albedo_table[256] = vec2[256](
        vec2(0.0, 6.7358), vec2(0.0009, 6.7165), vec2(0.0038, 6.6566), vec2(0.009, 6.5546), vec2(0.0169, 6.4058),
        vec2(0.0283, 6.2044), vec2(0.0443, 5.9415), vec2(0.0664, 5.606), vec2(0.0965, 5.1832), vec2(0.1361, 4.6572),
        vec2(0.1847, 4.0143), vec2(0.2343, 3.2517), vec2(0.261, 2.3985), vec2(0.2205, 1.529), vec2(0.1012, 0.7372),
        vec2(0.0, 0.0), vec2(0.0, 4.1627), vec2(0.0009, 4.1519), vec2(0.0038, 4.1186), vec2(0.009, 4.0616),
        vec2(0.0168, 3.9784), vec2(0.0282, 3.8655), vec2(0.044, 3.7174), vec2(0.066, 3.5275), vec2(0.0959, 3.2864),
        vec2(0.1352, 2.9834), vec2(0.1836, 2.6079), vec2(0.2334, 2.1532), vec2(0.261, 1.6285), vec2(0.2229, 1.0695),
        vec2(0.1051, 0.5299), vec2(0.0, 0.0), vec2(0.0, 2.9723), vec2(0.0009, 2.9653), vec2(0.0038, 2.9436),
        vec2(0.0089, 2.9066), vec2(0.0166, 2.8525), vec2(0.0278, 2.779), vec2(0.0435, 2.6823), vec2(0.0651, 2.5583),
        vec2(0.0944, 2.4), vec2(0.133, 2.1994), vec2(0.1807, 1.9479), vec2(0.2307, 1.6374), vec2(0.2614, 1.2683),
        vec2(0.2307, 0.8558), vec2(0.1188, 0.4271), vec2(0.0185, 0.0), vec2(0.0, 2.3399), vec2(0.0009, 2.3348),
        vec2(0.0038, 2.3189), vec2(0.0089, 2.292), vec2(0.0166, 2.2529), vec2(0.0277, 2.1997), vec2(0.043, 2.1299),
        vec2(0.0642, 2.0399), vec2(0.0927, 1.9247), vec2(0.1303, 1.7782), vec2(0.1771, 1.5926), vec2(0.2275, 1.3599),
        vec2(0.263, 1.0749), vec2(0.2446, 0.7388), vec2(0.1441, 0.3478), vec2(0.0445, 0.0), vec2(0.0, 1.9244),
        vec2(0.001, 1.9204), vec2(0.004, 1.9082), vec2(0.0092, 1.8877), vec2(0.017, 1.858), vec2(0.028, 1.8177),
        vec2(0.0433, 1.7648), vec2(0.064, 1.6967), vec2(0.0919, 1.6092), vec2(0.1286, 1.4975), vec2(0.1746, 1.3548),
        vec2(0.2258, 1.1728), vec2(0.2672, 0.9426), vec2(0.2645, 0.6532), vec2(0.1838, 0.2579), vec2(0.0852, 0.0),
        vec2(0.0, 1.6222), vec2(0.0012, 1.6189), vec2(0.0044, 1.6093), vec2(0.01, 1.5933), vec2(0.0182, 1.5701),
        vec2(0.0296, 1.5387), vec2(0.045, 1.4976), vec2(0.0658, 1.4447), vec2(0.0933, 1.3766), vec2(0.1295, 1.2894),
        vec2(0.175, 1.1768), vec2(0.2275, 1.0307), vec2(0.2757, 0.8392), vec2(0.2918, 0.5797), vec2(0.238, 0.1549),
        vec2(0.1467, 0.0), vec2(0.0, 1.389), vec2(0.0014, 1.3863), vec2(0.0053, 1.3786), vec2(0.0116, 1.3658),
        vec2(0.0205, 1.3474), vec2(0.0327, 1.3225), vec2(0.0489, 1.29), vec2(0.0703, 1.2481), vec2(0.0983, 1.1943),
        vec2(0.1346, 1.1248), vec2(0.1805, 1.0344), vec2(0.2351, 0.9147), vec2(0.2909, 0.7515), vec2(0.3269, 0.5125),
        vec2(0.3071, 0.0509), vec2(0.2342, 0.0), vec2(0.0, 1.2021), vec2(0.0019, 1.1999), vec2(0.0066, 1.1936),
        vec2(0.0141, 1.1833), vec2(0.0244, 1.1685), vec2(0.0381, 1.1486), vec2(0.0558, 1.1225), vec2(0.0785, 1.0889),
        vec2(0.1079, 1.0456), vec2(0.1454, 0.9895), vec2(0.1928, 0.9157), vec2(0.2504, 0.8157), vec2(0.3144, 0.6741),
        vec2(0.3707, 0.4508), vec2(0.3896, -0.0402), vec2(0.3514, 0.0), vec2(0.0001, 1.0485), vec2(0.0025, 1.0466),
        vec2(0.0086, 1.0415), vec2(0.0178, 1.0332), vec2(0.0302, 1.0213), vec2(0.046, 1.0051), vec2(0.066, 0.984),
        vec2(0.0912, 0.9567), vec2(0.1229, 0.9215), vec2(0.1629, 0.8755), vec2(0.2131, 0.8142), vec2(0.275, 0.7294),
        vec2(0.3477, 0.6047), vec2(0.424, 0.3952), vec2(0.4832, -0.1099), vec2(0.4969, 0.0), vec2(0.0001, 0.9199),
        vec2(0.0034, 0.9184), vec2(0.0113, 0.9143), vec2(0.0228, 0.9076), vec2(0.0379, 0.8979), vec2(0.0568, 0.8848),
        vec2(0.0801, 0.8675), vec2(0.1087, 0.8452), vec2(0.144, 0.8162), vec2(0.1878, 0.778), vec2(0.2422, 0.7263),
        vec2(0.3096, 0.6534), vec2(0.3916, 0.5423), vec2(0.4868, 0.3464), vec2(0.5849, -0.1566), vec2(0.6629, 0.0),
        vec2(0.0001, 0.811), vec2(0.0044, 0.8098), vec2(0.0146, 0.8066), vec2(0.0292, 0.8013), vec2(0.0478, 0.7934),
        vec2(0.0706, 0.7827), vec2(0.0981, 0.7686), vec2(0.1312, 0.7502), vec2(0.1712, 0.726), vec2(0.22, 0.6938),
        vec2(0.2798, 0.6497), vec2(0.3539, 0.5861), vec2(0.4457, 0.4866), vec2(0.5581, 0.3041), vec2(0.691, -0.1843),
        vec2(0.8354, 0.0), vec2(0.0002, 0.7178), vec2(0.0058, 0.717), vec2(0.0188, 0.7147), vec2(0.0371, 0.7106),
        vec2(0.0599, 0.7043), vec2(0.0874, 0.6956), vec2(0.12, 0.684), vec2(0.1584, 0.6687), vec2(0.2042, 0.6484),
        vec2(0.2589, 0.6209), vec2(0.3253, 0.5828), vec2(0.4069, 0.5268), vec2(0.5084, 0.437), vec2(0.636, 0.2678),
        vec2(0.7972, -0.1981), vec2(0.9987, 0.0), vec2(0.0003, 0.6377), vec2(0.0074, 0.6373), vec2(0.0237, 0.6357),
        vec2(0.0463, 0.6326), vec2(0.0741, 0.6277), vec2(0.107, 0.6207), vec2(0.1454, 0.6112), vec2(0.19, 0.5984),
        vec2(0.2422, 0.5812), vec2(0.3037, 0.5575), vec2(0.3772, 0.5242), vec2(0.4666, 0.4744), vec2(0.5772, 0.3931),
        vec2(0.7172, 0.2365), vec2(0.8987, -0.2028), vec2(1.1399, 0.0), vec2(0.0003, 0.5684), vec2(0.0092, 0.5683),
        vec2(0.0294, 0.5675), vec2(0.0568, 0.5654), vec2(0.0902, 0.5617), vec2(0.1292, 0.5562), vec2(0.174, 0.5484),
        vec2(0.2254, 0.5376), vec2(0.2844, 0.5229), vec2(0.353, 0.5023), vec2(0.4337, 0.4728), vec2(0.5305, 0.4282),
        vec2(0.649, 0.3541), vec2(0.7979, 0.2093), vec2(0.991, -0.2021), vec2(1.2518, 0.0), vec2(0.0004, 0.5084),
        vec2(0.0113, 0.5086), vec2(0.0357, 0.5084), vec2(0.0686, 0.5072), vec2(0.1081, 0.5045), vec2(0.1537, 0.5003),
        vec2(0.2053, 0.4939), vec2(0.2637, 0.4849), vec2(0.3297, 0.4722), vec2(0.4053, 0.4541), vec2(0.4928, 0.4278),
        vec2(0.5961, 0.3874), vec2(0.7204, 0.3196), vec2(0.8742, 0.1856), vec2(1.0709, -0.1983), vec2(1.333, 0.0),
        vec2(0.0005, 0.4561), vec2(0.0136, 0.4567), vec2(0.0427, 0.4571), vec2(0.0815, 0.4566), vec2(0.1275, 0.4549),
        vec2(0.18, 0.4517), vec2(0.2387, 0.4466), vec2(0.3041, 0.439), vec2(0.377, 0.428), vec2(0.459, 0.412),
        vec2(0.5525, 0.3883), vec2(0.6607, 0.3515), vec2(0.7885, 0.2891), vec2(0.9432, 0.1649),
        vec2(1.1362, -0.1929), vec2(1.3863, 0.0));
#endif

#ifndef HALFWAY_642701DD2EB4
#define HALFWAY_642701DD2EB4
// The albedo of GGX reflection at n.v = cosine, under Schlick's Fresnel: f0 x + f90 y.
vec2 hw_ggx_albedo(float cosine, float alpha) {
    float held_alpha = clamp(alpha, 0.0, 1.0);
    float held_alpha_product = clamp(sqrt(held_alpha), 0.0, 1.0) * 15.0;
    float row = min(floor(held_alpha_product), 14.0);
    float held_cosine = clamp(cosine, 0.0, 1.0);
    float both = max(held_cosine + held_alpha, 1.1754944e-38);
    float elevation = held_cosine * (1.0 + held_alpha) / both;
    float elevation_product = clamp(sqrt(elevation), 0.0, 1.0) * 15.0;
    float column = min(floor(elevation_product), 14.0);
    float corner = row * 16.0 + column;
    float across = elevation_product - column;
    float one_minus_across = 1.0 - across;
    vec2 upper = hw_ggx_albedo_table[int(clamp(corner, 0.0, 255.0))] * one_minus_across
        + hw_ggx_albedo_table[int(clamp(corner + 1.0, 0.0, 255.0))] * across;
    float down = held_alpha_product - row;
    float offset_corner = corner + 16.0;
    vec2 lower = hw_ggx_albedo_table[int(clamp(offset_corner, 0.0, 255.0))] * one_minus_across
        + hw_ggx_albedo_table[int(clamp(offset_corner + 1.0, 0.0, 255.0))] * across;
    vec2 entry = upper * (1.0 - down) + lower * down;
    float whole = 1.0 - entry.x * (held_alpha / both);
    float rest = (1.0 - held_cosine) * (1.0 - held_alpha * entry.y);
    float rest_squared = rest * rest;
    float grazing = whole * (rest_squared * rest_squared * rest);
    return vec2(whole - grazing, grazing);
}
#endif

#ifndef HALFWAY_126D12A2FF9A
#define HALFWAY_126D12A2FF9A
// Burley's diffuse BRDF: 1/pi times a Schlick factor each for l and v, which reaches 0.5 + 2 roughness (l.h)^2.
float hw_burley_diffuse(vec3 n, vec3 l, vec3 v, float roughness) {
    float n_dot_l = dot(n, l);
    float schlick_weight = hw_schlick_weight(n_dot_l);
    float grazing = 0.5 + roughness * (1.0 + dot(l, v));
    float entering = 1.0 - schlick_weight + grazing * schlick_weight;
    float schlick_weight_n_dot_v = hw_schlick_weight(dot(n, v));
    float leaving = 1.0 - schlick_weight_n_dot_v + grazing * schlick_weight_n_dot_v;
    return n_dot_l > 0.0 ? entering * leaving * 0.31830987 : 0.0;
}
#endif

#ifndef HALFWAY_3827942A4719
#define HALFWAY_3827942A4719
// MetallicRoughness: 48 bytes in a buffer.
struct hw_MetallicRoughness {
    vec3 base_color;
    float metallic;
    float roughness;
    vec3 emissive;
};
#endif

#ifndef HALFWAY_1117BD0C7826
#define HALFWAY_1117BD0C7826
// 1 - Schlick's weight, and the weight.
vec2 hw_facet_shares(float v_dot_h) {
    float rest = 1.0 - v_dot_h;
    float of_two = v_dot_h + v_dot_h * rest;
    float rest_squared = rest * rest;
    float rest_product = rest_squared * rest_squared;
    return vec2(of_two + of_two * rest_squared + v_dot_h * rest_product, rest_product * rest);
}
#endif

#ifndef HALFWAY_389FED87303F
#define HALFWAY_389FED87303F
// The squares of the parts of h across n and along it.
vec2 hw_half_squares(vec3 n, vec3 h, float n_dot_h) {
    vec3 tangential = h - n_dot_h * n;
    return vec2(dot(tangential, tangential), n_dot_h * n_dot_h);
}
#endif

#ifndef HALFWAY_CA686A4F6AA6
#define HALFWAY_CA686A4F6AA6
// glTF's BRDF: with 1/pi, without n.l, and 0 where n.l <= 0.
vec3 hw_metallic_roughness_brdf(hw_MetallicRoughness material, vec3 n, vec3 l, vec3 v) {
    float metalness = clamp(material.metallic, 0.0, 1.0);
    float one_minus_metalness = 1.0 - metalness;
    vec3 h = l + v;
    float h_squared = dot(h, h);
    vec2 shares = hw_facet_shares(sqrt(h_squared) * 0.5);
    vec3 f0 = material.base_color * metalness + 0.04 * one_minus_metalness;
    float n_dot_h = dot(n, h);
    float numerator = n_dot_h > 0.0 ? h_squared * h_squared : 0.0;
    vec2 squares = hw_half_squares(n, h, n_dot_h);
    float held_roughness = clamp(material.roughness, 0.03, 1.0);
    float alpha = held_roughness * held_roughness;
    float alpha_squared = alpha * alpha;
    float inverse_alpha_squared = 1.0 / alpha_squared;
    float spread = squares.x * inverse_alpha_squared + squares.y;
    float spread_squared = spread * spread;
    float n_dot_v = dot(n, v);
    float n_dot_l = max(n_dot_h - n_dot_v, 0.0);
    float scale = alpha_squared * 6.2831855;
    float masked_view = hw_masked_cosine(n_dot_v, alpha_squared) * scale;
    float scaled_view = max(abs(n_dot_v), 1e-24) * scale;
    float masking = n_dot_l * masked_view + scaled_view * hw_masked_cosine(n_dot_l, alpha_squared);
    float reflection = numerator / max(spread_squared * masking, 1.1754944e-38);
    vec2 reflected = reflection * shares;
    vec3 base_color_sum = material.base_color * (one_minus_metalness * 0.96) * 0.31830987 * shares.x
        + f0 * reflected.x + reflected.y;
    return dot(n, l) > 0.0 ? base_color_sum : vec3(0.0);
}
#endif

#ifndef HALFWAY_31AF1BE62743
#define HALFWAY_31AF1BE62743
// A direction whose z axis is n, in the space of n.
vec3 hw_around_normal(vec3 n, vec3 local) {
    float side = n.z > -0.5 ? 1.0 : -1.0;
    vec3 planar = vec3(local.x, local.y, 0.0);
    vec3 axis = n + vec3(0.0, 0.0, side);
    return side * planar - axis * (dot(n, planar) / axis.z) + n * local.z;
}
#endif

#ifndef HALFWAY_6DD6DDC3B44F
#define HALFWAY_6DD6DDC3B44F
// sin(x + quarter_turns pi / 2), to a float's precision on every driver.
float hw_sinusoid(float x, float quarter_turns) {
    float nearest = floor(x * 0.63661975 + 0.5);
    float turns = (nearest + quarter_turns) * 0.25;
    float quadrant = 4.0 * (turns - floor(turns));
    float rest = clamp(x - nearest * 1.5703125, -10000.0, 10000.0);
    float r = clamp(rest - nearest * 0.0004838268, -1.0, 1.0);
    float r2 = r * r;
    float cosine = 1.0 - r2 * (0.5 - r2 * (0.041666668 - r2 * (0.0013888889 - r2 * 2.4801588e-05)));
    float r2_difference = 1.0 - r2 * (0.16666667 - r2 * (0.008333334 - r2 * (0.0001984127 - r2 * 2.7557319e-06)));
    float sine = r * r2_difference;
    float size = quadrant == 1.0 || quadrant == 3.0 ? cosine : sine;
    return quadrant < 2.0 ? size : -size;
}
#endif

#ifndef HALFWAY_2C3412CF3C63
#define HALFWAY_2C3412CF3C63
// A direction above the surface, drawn in proportion to n.l.
vec3 hw_sample_cosine(vec3 n, float u1, float u2) {
    float radius = sqrt(max(u2, 0.0));
    float azimuth = 3.1415927 * (2.0 * u1 - 1.0);
    return hw_around_normal(
        n, vec3(radius * hw_sinusoid(azimuth, 1.0), radius * hw_sinusoid(azimuth, 0.0), sqrt(max(1.0 - u2, 0.0))));
}
#endif

#ifndef HALFWAY_B5CAEC6F85AB
#define HALFWAY_B5CAEC6F85AB
// The density of sample_cosine: max(n.l, 0) / pi.
float hw_cosine_density(vec3 n, vec3 l) {
    return hw_lambert(n, l) * 0.31830987;
}
#endif

#ifndef HALFWAY_16DD5EA1B882
#define HALFWAY_16DD5EA1B882
// A direction within a right angle of the unit axis, drawn in proportion to (axis.l)^exponent.
vec3 hw_sample_power(vec3 axis, float exponent, float u1, float u2) {
    float u = min(u2, 0.99999994);
    float ratio = u / (2.0 - u);
    float r2 = ratio * ratio;
    float r2_sum = 0.6666667 + r2 * (0.4 + r2 * (0.2857143 + r2 * (0.22222222 + r2 * (0.18181819 + r2 * 0.15384616))));
    float series = 2.0 + r2 * r2_sum;
    float s = clamp(exponent, 0.0, 1e+15);
    float x = (u < 0.25 ? ratio * series : -(log2(max(1.0 - u, 1.1754944e-38)) * 0.6931472)) / (s + 1.0);
    float x_difference = 1.0 - x * 0.2 * (1.0 - x * 0.16666667 * (1.0 - x * 0.14285715 * (1.0 - x * 0.125)));
    float drop_series = 1.0 - x * 0.5 * (1.0 - x * 0.33333334 * (1.0 - x * 0.25 * x_difference));
    float cosine = exp2(-x * 1.442695);
    float drop = x < 0.5 ? x * drop_series : 1.0 - cosine;
    float radius = sqrt(max(drop * (2.0 - drop), 0.0));
    float azimuth = 3.1415927 * (2.0 * u1 - 1.0);
    return hw_around_normal(axis, vec3(radius * hw_sinusoid(azimuth, 1.0), radius * hw_sinusoid(azimuth, 0.0), cosine));
}
#endif

#ifndef HALFWAY_C6C5B815ECA2
#define HALFWAY_C6C5B815ECA2
// The density of sample_power: (exponent + 1) (axis.l)^exponent / (2 pi), and 0 where axis.l <= 0.
float hw_power_density(vec3 axis, vec3 l, float exponent) {
    float axis_dot_l = dot(axis, l);
    float gate = axis_dot_l > 0.0 ? 1.0 : 0.0;
    float s = clamp(exponent, 0.0, 1e+15);
    return gate * ((s + 1.0) / 6.2831855) * hw_unit_pow(axis_dot_l, max(s, 0.0));
}
#endif

#ifndef HALFWAY_6A3226FA36B7
#define HALFWAY_6A3226FA36B7
// A GGX microfacet normal, drawn in proportion to the area that v sees of it.
vec3 hw_sample_visible_normal(vec3 n, vec3 v, float alpha, float u1, float u2) {
    float width = max(alpha, 1e-06);
    vec3 up = hw_face_view(n, v);
    float u = min(u2, 0.99999994);
    float up_dot_v = dot(up, v);
    vec3 along = width * (v - up_dot_v * up);
    float scale = inversesqrt(max(dot(along, along) + up_dot_v * up_dot_v, 1e-26));
    float cap_height = 1.0 + up_dot_v * scale;
    float height = (1.0 - u) * cap_height;
    vec3 view_along = along * scale;
    float radius = sqrt(max(u * (height * cap_height + dot(view_along, view_along)), 0.0));
    float azimuth = 3.1415927 * (2.0 * u1 - 1.0);
    vec3 on_cap = hw_around_normal(
        up, vec3(radius * hw_sinusoid(azimuth, 1.0), radius * hw_sinusoid(azimuth, 0.0), 0.0));
    return hw_normalize(width * (on_cap + view_along) + height * up);
}
#endif

#ifndef HALFWAY_E9BA6BA9BBB3
#define HALFWAY_E9BA6BA9BBB3
// The density of sample_visible_normal: G1(v) max(v.h, 0) D(h) / n.v.
float hw_visible_normal_density(vec3 n, vec3 h, vec3 v, float alpha) {
    float width = max(alpha, 1e-06);
    float n_dot_v = abs(dot(n, v));
    float projected_area = (n_dot_v + hw_masked_cosine(n_dot_v, width * width)) / 2.0;
    return hw_lambert(h, v) * (hw_ggx_distribution(hw_face_view(n, v), h, width) / projected_area);
}
#endif

#ifndef HALFWAY_F58EC408E2C6
#define HALFWAY_F58EC408E2C6
// A light direction: v mirrored in a visible GGX normal.
vec3 hw_sample_ggx(vec3 n, vec3 v, float alpha, float u1, float u2) {
    return reflect(-v, hw_sample_visible_normal(n, v, alpha, u1, u2));
}
#endif

#ifndef HALFWAY_B581512189B6
#define HALFWAY_B581512189B6
// The density of sample_ggx: G1(v) D(h) / (4 n.v).
float hw_ggx_density(vec3 n, vec3 l, vec3 v, float alpha) {
    float width = max(alpha, 1e-06);
    float n_dot_v = abs(dot(n, v));
    float projected_area = (n_dot_v + hw_masked_cosine(n_dot_v, width * width)) / 2.0;
    float ggx_distribution_ratio = hw_ggx_distribution(hw_face_view(n, v), hw_half_vector(l, v), width)
        / projected_area;
    return ggx_distribution_ratio / 4.0;
}
#endif

#ifndef HALFWAY_BD08970D69C0
#define HALFWAY_BD08970D69C0
// A direction as a point of the square from -1 to 1, with +z at its centre and -z at its corners.
vec2 hw_octahedral_encode(vec3 n) {
    vec3 size = abs(n);
    vec3 on_faces = size / max(size.x + size.y + size.z, 1.1754944e-38);
    float fold = n.z < 0.0 ? on_faces.z : 0.0;
    float x = on_faces.x + fold;
    float y = on_faces.y + fold;
    return vec2(n.x < 0.0 ? -x : x, n.y < 0.0 ? -y : y);
}
#endif

#ifndef HALFWAY_E2BC4F658908
#define HALFWAY_E2BC4F658908
// The unit vector that octahedral_encode gave this point for.
vec3 hw_octahedral_decode(vec2 encoded) {
    float z = 1.0 - abs(encoded.x) - abs(encoded.y);
    float fold = min(z, 0.0);
    vec2 unfolded = encoded - min(max(encoded, vec2(fold)), vec2(-fold));
    vec3 on_faces = vec3(unfolded.x, unfolded.y, z);
    return on_faces * inversesqrt(dot(on_faces, on_faces));
}
#endif

#ifndef HALFWAY_61C94CF342F6
#define HALFWAY_61C94CF342F6
// Unprojection: 64 bytes in a buffer.
struct hw_Unprojection {
    vec4 across;
    vec4 upward;
    vec4 inward;
    vec4 origin;
};
#endif

#ifndef HALFWAY_7F5EECA6B842
#define HALFWAY_7F5EECA6B842
// The point that a pixel shows, where clip space has depths from 0 to 1, or reversed from 1 to 0.
vec3 hw_position_from_depth(hw_Unprojection camera, vec2 uv, float depth) {
    vec2 ndc = 2.0 * uv - 1.0;
    vec4 seen = camera.inward * depth + camera.origin + camera.upward * ndc.y + camera.across * ndc.x;
    return vec3(seen.x, seen.y, seen.z) * (1.0 / max(seen.w, 1e-12));
}
#endif

#ifndef HALFWAY_1582DB92C496
#define HALFWAY_1582DB92C496
// The point that a pixel shows, where clip space has depths from -1 to 1, as in OpenGL.
vec3 hw_position_from_gl_depth(hw_Unprojection camera, vec2 uv, float depth) {
    return hw_position_from_depth(camera, uv, max(2.0 * depth - 1.0, -1.0));
}
#endif

#ifndef HALFWAY_F6024DBB4DDC
#define HALFWAY_F6024DBB4DDC
// The unit normal that a tangent-space normal map gives. scale multiplies its slopes.
vec3 hw_mapped_normal(vec3 texel, vec3 normal, vec4 tangent, float scale) {
    vec3 tangent_parts = vec3(tangent.x, tangent.y, tangent.z);
    vec3 local = 2.0 * texel - 1.0;
    vec3 bitangent = cross(normal, tangent_parts) * tangent.w;
    return hw_normalize((tangent_parts * local.x + bitangent * local.y) * scale + normal * local.z);
}
#endif

#ifndef HALFWAY_D533EB2F8E4F
#define HALFWAY_D533EB2F8E4F
// x^y, defined on every driver: x <= 0 gives 0, except that 0^0 is 1.
float hw_pow(float x, float y) {
    float size = abs(log2(max(x, 1.1754944e-38)));
    return x > 0.0 ? exp2(y * (x > 1.0 ? size : (x < 1.0 ? -size : 0.0))) : (y == 0.0 ? 1.0 : 0.0);
}
#endif

#ifndef HALFWAY_272AB318D2E1
#define HALFWAY_272AB318D2E1
// One channel of srgb_encode.
float hw_srgb_encode_channel(float x) {
    return x <= 0.0031308 ? 12.92 * x : 1.055 * hw_pow(x, 0.41666666) - 0.055;
}
#endif

#ifndef HALFWAY_04FE8A825C86
#define HALFWAY_04FE8A825C86
// Linear colour to sRGB.
vec3 hw_srgb_encode(vec3 color) {
    return vec3(hw_srgb_encode_channel(color.x), hw_srgb_encode_channel(color.y), hw_srgb_encode_channel(color.z));
}
#endif

#ifndef HALFWAY_893C64E858D0
#define HALFWAY_893C64E858D0
// One channel of srgb_decode.
float hw_srgb_decode_channel(float x) {
    return x <= 0.04045 ? x / 12.92 : hw_pow((x + 0.055) / 1.055, 2.4);
}
#endif

#ifndef HALFWAY_956112BF8FC1
#define HALFWAY_956112BF8FC1
// sRGB to linear colour.
vec3 hw_srgb_decode(vec3 color) {
    return vec3(hw_srgb_decode_channel(color.x), hw_srgb_decode_channel(color.y), hw_srgb_decode_channel(color.z));
}
#endif

#ifndef HALFWAY_EE14084FBCE2
#define HALFWAY_EE14084FBCE2
// The least of three.
float hw_least_component(vec3 v) {
    return min(min(v.x, v.y), v.z);
}
#endif

#ifndef HALFWAY_F62519B08FFD
#define HALFWAY_F62519B08FFD
// Khronos PBR Neutral tone mapping: linear colour to linear colour in [0, 1].
vec3 hw_pbr_neutral(vec3 color) {
    vec3 held = clamp(color, vec3(0.0), vec3(1e+30));
    float least = min(hw_least_component(held), 0.08);
    vec3 lowered = held - (least - least * least / 0.16);
    float peak = max(hw_largest_component(lowered), 0.76);
    float compressed = 1.0 - 0.0576 / (peak - 0.52);
    float saturation = 1.0 / (0.15 * (peak - compressed) + 1.0);
    return clamp(compressed * (1.0 - saturation + lowered / peak * saturation), vec3(0.0), vec3(1.0));
}
#endif

#ifndef HALFWAY_83B0F54001FE
#define HALFWAY_83B0F54001FE
// Reinhard tone mapping of each channel: linear colour to linear colour in [0, 1].
vec3 hw_reinhard_per_channel(vec3 color) {
    vec3 held = clamp(color, vec3(0.0), vec3(1e+30));
    return min(held / (1.0 + held), vec3(1.0));
}
#endif

#ifndef HALFWAY_C94AC3AA7A2E
#define HALFWAY_C94AC3AA7A2E
// Stephen Hill's fit to ACES: linear colour to linear colour in [0, 1].
vec3 hw_aces_hill(vec3 color) {
    vec3 held = clamp(color, vec3(0.0), vec3(1e+12));
    vec3 wide = vec3(0.59719, 0.076, 0.0284) * held.x + vec3(0.35458, 0.90834, 0.13383) * held.y
        + vec3(0.04823, 0.01566, 0.83777) * held.z;
    vec3 toned = (wide * (wide + 0.0245786) - 9.0537e-05) / (wide * (0.983729 * wide + 0.432951) + 0.238081);
    return clamp(
        vec3(1.60475, -0.10208, -0.00327) * toned.x + vec3(-0.53108, 1.10813, -0.07276) * toned.y
            + vec3(-0.07367, -0.00605, 1.07602) * toned.z,
        vec3(0.0), vec3(1.0));
}
#endif

#ifndef HALFWAY_929ECF4635A4
#define HALFWAY_929ECF4635A4
// One channel of AgX's curve.
float hw_agx_contrast(float level) {
    float t = (clamp(log2(max(level, 1.1754944e-38)), -12.47393, 4.026069) + 4.2239304) / 16.499998;
    return (((((15.5 * t + 6.36) * t - 10.265) * t - 4.548) * t + 2.42405) * t + 1.7404) * t + 0.2914925;
}
#endif

#ifndef HALFWAY_C56C01B94488
#define HALFWAY_C56C01B94488
// AgX in Rec. 2020, with a fitted curve: linear colour to linear colour in [0, 1].
vec3 hw_agx_rec2020_fit(vec3 color) {
    vec3 held = clamp(color, vec3(0.0), vec3(1e+30));
    vec3 wide = vec3(0.6274, 0.0691, 0.0164) * held.x + vec3(0.3293, 0.9195, 0.088) * held.y
        + vec3(0.0433, 0.0113, 0.8956) * held.z;
    vec3 inset = vec3(0.85662717, 0.13731897, 0.11189821) * wide.x + vec3(0.09512124, 0.761242, 0.076799415) * wide.y
        + vec3(0.048251607, 0.10143904, 0.81130236) * wide.z;
    vec3 agx_contrast_sum = vec3(1.1271006, -0.14132977, -0.14132977) * hw_agx_contrast(inset.x)
        + vec3(-0.11060664, 1.1578237, -0.11060664) * hw_agx_contrast(inset.y);
    agx_contrast_sum = agx_contrast_sum + vec3(-0.016493939, -0.016493939, 1.2519364) * hw_agx_contrast(inset.z);
    vec3 pow_sum = vec3(1.6605, -0.1246, -0.0182) * hw_pow(agx_contrast_sum.x, 2.2)
        + vec3(-0.5876, 1.1329, -0.1006) * hw_pow(agx_contrast_sum.y, 2.2)
        + vec3(-0.0728, -0.0083, 1.1187) * hw_pow(agx_contrast_sum.z, 2.2);
    return clamp(pow_sum, vec3(0.0), vec3(1.0));
}
#endif

#ifndef HALFWAY_C6CBC5923FB6
#define HALFWAY_C6CBC5923FB6
// The exposure value at ISO 100.
float hw_ev100_from_camera(float f_number, float shutter_time, float iso) {
    float stop = clamp(f_number, 1e-08, 1e+08);
    return log2(
        max(100.0 * stop * stop / (clamp(shutter_time, 1e-08, 1e+08) * clamp(iso, 1e-08, 1e+08)), 1.1754944e-38));
}
#endif

#ifndef HALFWAY_CFF8E9CA901E
#define HALFWAY_CFF8E9CA901E
// The factor that takes the luminance which fills the sensor to 1.
float hw_exposure_from_ev100(float ev100) {
    return exp2(-clamp(ev100, -120.0, 120.0)) / 1.2;
}
#endif

#ifndef HALFWAY_955C6C1E4E8D
#define HALFWAY_955C6C1E4E8D
// The share of a colour that linear fog leaves.
float hw_linear_fog(float eye_distance, float fog_start, float fog_end) {
    float farthest = clamp(fog_end, -1e+30, 1e+30);
    float span = max(farthest - clamp(fog_start, -1e+30, 1e+30), 1e-30);
    return min(min(max(farthest - clamp(eye_distance, -1e+30, 1e+30), 0.0), span) / span, 1.0);
}
#endif

#ifndef HALFWAY_353C64899EF0
#define HALFWAY_353C64899EF0
// The share of a colour that exponential fog leaves.
float hw_exponential_fog(float eye_distance, float density) {
    float optical_depth = min(clamp(eye_distance, 0.0, 1e+18) * clamp(density, 0.0, 1e+18), 10000.0);
    return exp2(-optical_depth * 1.442695);
}
#endif

#ifndef HALFWAY_F9F1D6A5FB21
#define HALFWAY_F9F1D6A5FB21
// The share of a colour that exponential squared fog leaves.
float hw_exponential_squared_fog(float eye_distance, float density) {
    float optical_depth = min(clamp(eye_distance, 0.0, 1e+18) * clamp(density, 0.0, 1e+18), 10000.0);
    return exp2(-optical_depth * optical_depth * 1.442695);
}
#endif

#ifndef HALFWAY_645AFCE2DEEB
#define HALFWAY_645AFCE2DEEB
// FixedFunction: 80 bytes in a buffer.
struct hw_FixedFunction {
    vec3 ambient;
    vec3 diffuse;
    float alpha;
    vec3 specular;
    float shininess;
    vec3 emissive;
    float separate_specular;
    float reflect_lobe;
};
#endif

#ifndef HALFWAY_61E6BDC6AD5C
#define HALFWAY_61E6BDC6AD5C
// Components: 64 bytes in a buffer.
struct hw_Components {
    vec3 ambient;
    vec3 diffuse;
    vec3 specular;
    vec3 emissive;
};
#endif

#ifndef HALFWAY_5BAED5FE85B9
#define HALFWAY_5BAED5FE85B9
// FixedFunctionColors: 32 bytes in a buffer.
struct hw_FixedFunctionColors {
    vec3 primary;
    float alpha;
    vec3 secondary;
};
#endif

#ifndef HALFWAY_82EBFE5D55C2
#define HALFWAY_82EBFE5D55C2
// OpenGL's clamped primary and secondary colours, and alpha.
hw_FixedFunctionColors hw_fixed_function_colors(hw_FixedFunction material, hw_Components parts) {
    vec3 body = parts.emissive + parts.ambient + parts.diffuse;
    vec3 primary = clamp(material.separate_specular > 0.0 ? body : body + parts.specular, vec3(0.0), vec3(1.0));
    vec3 secondary = clamp(material.separate_specular > 0.0 ? parts.specular : vec3(0.0), vec3(0.0), vec3(1.0));
    return hw_FixedFunctionColors(primary, clamp(material.alpha, 0.0, 1.0), secondary);
}
#endif

#ifndef HALFWAY_EDB9160BCE5D
#define HALFWAY_EDB9160BCE5D
// FixedFunctionSide: 96 bytes in a buffer.
struct hw_FixedFunctionSide {
    hw_FixedFunction material;
    vec3 normal;
};
#endif

#ifndef HALFWAY_A30676903C39
#define HALFWAY_A30676903C39
// The material and normal to light a polygon with: a back face takes the back material and the reversed normal.
hw_FixedFunctionSide hw_fixed_function_side(
        hw_FixedFunction front,
        hw_FixedFunction back,
        vec3 normal,
        float front_facing) {
    float separate_specular = front_facing > 0.0 ? front.separate_specular : back.separate_specular;
    float reflect_lobe = front_facing > 0.0 ? front.reflect_lobe : back.reflect_lobe;
    float shininess = front_facing > 0.0 ? front.shininess : back.shininess;
    vec3 specular = front_facing > 0.0 ? front.specular : back.specular;
    vec3 emissive = front_facing > 0.0 ? front.emissive : back.emissive;
    vec3 ambient = front_facing > 0.0 ? front.ambient : back.ambient;
    vec3 diffuse = front_facing > 0.0 ? front.diffuse : back.diffuse;
    float alpha = front_facing > 0.0 ? front.alpha : back.alpha;
    hw_FixedFunction material = hw_FixedFunction(
        ambient, diffuse, alpha, specular, shininess, emissive, separate_specular, reflect_lobe);
    return hw_FixedFunctionSide(material, front_facing > 0.0 ? normal : -normal);
}
#endif

#ifndef HALFWAY_762760619F01
#define HALFWAY_762760619F01
// Phong: 64 bytes in a buffer.
struct hw_Phong {
    vec3 ambient;
    vec3 diffuse;
    vec3 specular;
    float shininess;
    vec3 emissive;
};
#endif

#ifndef HALFWAY_2F6791AC188D
#define HALFWAY_2F6791AC188D
// Light: 80 bytes in a buffer.
struct hw_Light {
    vec3 position;
    float kind;
    vec3 color;
    float visibility;
    vec3 attenuation;
    float inverse_range;
    vec3 aim;
    float cos_outer;
    float cone_scale;
};
#endif

#ifndef HALFWAY_A0F5BBC8DC8D
#define HALFWAY_A0F5BBC8DC8D
// IncidencePath: 32 bytes in a buffer.
struct hw_IncidencePath {
    vec3 direction;
    float d_squared;
    float inverse_distance;
};
#endif

#ifndef HALFWAY_08BC8884899E
#define HALFWAY_08BC8884899E
// Incidence: 16 bytes in a buffer.
struct hw_Incidence {
    vec3 direction;
    float strength;
};
#endif

#ifndef HALFWAY_269363ABA806
#define HALFWAY_269363ABA806
// The way to a light. A helper, which may change.
hw_IncidencePath hw_light_incidence_path(hw_Light light, vec3 position) {
    bool has_position = light.kind > 0.0;
    vec3 to_light = has_position ? light.position - position : light.position;
    float d_squared = dot(to_light, to_light);
    bool is_apart = d_squared > 1e-26;
    float inverse_distance = is_apart ? inversesqrt(d_squared) : 0.0;
    vec3 l = to_light * inverse_distance;
    return hw_IncidencePath(l, d_squared, inverse_distance);
}
#endif

#ifndef HALFWAY_FE4D9F7846B8
#define HALFWAY_FE4D9F7846B8
// What its distance leaves of a light. A helper, which may change.
hw_Incidence hw_light_incidence_falloff(hw_Light light, hw_IncidencePath path) {
    bool has_position = light.kind > 0.0;
    bool is_attenuated = light.kind > 1.0;
    bool is_square = has_position && !is_attenuated;
    float unlimited = path.inverse_distance * path.inverse_distance;
    if (!is_square) {
        bool is_apart = path.d_squared > 1e-26;
        float d = path.d_squared * path.inverse_distance;
        float by_factors = hw_distance_attenuation(light.attenuation, d);
        unlimited = is_apart ? (is_attenuated ? by_factors : 1.0) : 0.0;
    }
    float falloff = unlimited * hw_range_window(path.d_squared, light.inverse_range);
    return hw_Incidence(path.direction, falloff);
}
#endif

#ifndef HALFWAY_E06BEF425C37
#define HALFWAY_E06BEF425C37
// What its cone leaves of that. A helper, which may change.
hw_Incidence hw_light_incidence_cone(hw_Light light, hw_Incidence unshaped) {
    float strength = unshaped.strength;
    if (light.cone_scale > 0.0) {
        vec3 chord = light.aim + unshaped.direction;
        float by_chord = 0.5 * dot(chord, chord);
        float along = dot(light.aim, unshaped.direction);
        float away = light.cos_outer > 0.5 ? by_chord : along;
        float edge = light.cos_outer > 0.5 ? light.cos_outer - 1.0 : light.cos_outer;
        float cone = hw_spot_cone(-away, edge, light.cone_scale);
        strength = unshaped.strength * cone;
    }
    return hw_Incidence(unshaped.direction, strength);
}
#endif

#ifndef HALFWAY_5D6997725C12
#define HALFWAY_5D6997725C12
// The direction to a light, and its falloff times its cone.
hw_Incidence hw_light_incidence(hw_Light light, vec3 position) {
    hw_IncidencePath path = hw_light_incidence_path(light, position);
    hw_Incidence unshaped = hw_light_incidence_falloff(light, path);
    return hw_light_incidence_cone(light, unshaped);
}
#endif

#ifndef HALFWAY_BC5F013399BD
#define HALFWAY_BC5F013399BD
// A light from far away. The direction may have any length.
hw_Light hw_directional_light(vec3 towards_light, vec3 color) {
    float size = hw_largest_component(abs(towards_light));
    vec3 direction = size >= 1e-12 && size <= 1e+12 ? towards_light : hw_normalize(towards_light);
    return hw_Light(direction, 0.0, color, 1.0, vec3(0.0), 0.0, vec3(0.0), -1.0, 0.0);
}
#endif

#ifndef HALFWAY_E4C7B8277C51
#define HALFWAY_E4C7B8277C51
// A light that fades by the inverse square, and to nothing at its range. A range of 0 is unlimited.
hw_Light hw_point_light(vec3 position, vec3 color, float range) {
    float inverse_range = range > 0.0 ? 1.0 / max(range, 1e-13) : 0.0;
    return hw_Light(position, 1.0, color, 1.0, vec3(0.0, 0.0, 1.0), inverse_range, vec3(0.0), -1.0, 0.0);
}
#endif

#ifndef HALFWAY_8F167627D2CA
#define HALFWAY_8F167627D2CA
// A point light that shines along aim: fully within the angle inner, and not beyond outer. Both are in radians.
hw_Light hw_spot_light(vec3 position, vec3 aim, vec3 color, float inner, float outer, float range) {
    hw_Light lamp = hw_point_light(position, color, range);
    float half_outer = min(abs(outer), 3.1415927) / 2.0;
    float sine = hw_sinusoid(half_outer, 0.0);
    float half_inner = min(abs(inner), 3.1415927) / 2.0;
    float scaled_sinusoid = 2.0 * hw_sinusoid(half_outer + half_inner, 0.0);
    float ramp = scaled_sinusoid * hw_sinusoid(half_outer - half_inner, 0.0);
    float cos_outer = max(1.0 + floor(sine * sine * -33554432.0) * 5.9604645e-08, -1.0);
    float cone_scale = 1.0 / max(ramp, 1e-18);
    vec3 normalize_ = hw_normalize(aim);
    return hw_Light(
        lamp.position, lamp.kind, lamp.color, lamp.visibility, lamp.attenuation, lamp.inverse_range, normalize_,
        cos_outer, cone_scale);
}
#endif

#ifndef HALFWAY_1C885383E4BF
#define HALFWAY_1C885383E4BF
// A point or spot light that fades by 1 / (c + l d + q d^2), where factors holds c, l and q.
hw_Light hw_with_attenuation(hw_Light light, vec3 factors) {
    return hw_Light(
        light.position, 2.0, light.color, light.visibility, factors, light.inverse_range, light.aim, light.cos_outer,
        light.cone_scale);
}
#endif

#ifndef HALFWAY_6A56528539F8
#define HALFWAY_6A56528539F8
// Surface: 32 bytes in a buffer.
struct hw_Surface {
    vec3 position;
    vec3 normal;
};
#endif

#ifndef HALFWAY_1AC4F97852E3
#define HALFWAY_1AC4F97852E3
// A point while lights are added to it. Its members may change.
struct hw_PhongShading {
    vec3 position;
    vec3 n;
    vec3 mirrored_view;
    float held_shininess;
    vec3 ambient;
    vec3 diffuse_color;
    vec3 specular_color;
    vec3 emissive;
    vec3 diffuse_sum;
    vec3 specular_sum;
};

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
hw_PhongShading hw_phong_begin(hw_Phong material, hw_Surface surface, vec3 view) {
    vec3 n = hw_normalize(surface.normal);
    vec3 v = hw_normalize(view);
    float held_shininess = max(material.shininess, 0.0);
    vec3 mirrored_view = hw_mirrored_view(n, v);
    return hw_PhongShading(
        surface.position, n, mirrored_view, held_shininess, material.ambient, material.diffuse, material.specular,
        material.emissive, vec3(0.0), vec3(0.0));
}

// The point with one more light on it, whose incidence is known.
hw_PhongShading hw_phong_add_incidence(hw_PhongShading shading, hw_Incidence incidence, hw_Light light) {
    float strength = incidence.strength * light.visibility;
    float unit_pow = hw_unit_pow(dot(shading.mirrored_view, incidence.direction), shading.held_shininess);
    hw_PhongShading total = shading;
    total.diffuse_sum += light.color * (strength * hw_lambert(shading.n, incidence.direction));
    total.specular_sum += light.color * (strength * (dot(shading.n, incidence.direction) > 0.0 ? unit_pow : 0.0));
    return total;
}

// The point with one more light on it.
hw_PhongShading hw_phong_add_light(hw_PhongShading shading, hw_Light light) {
    return hw_phong_add_incidence(shading, hw_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
hw_PhongShading hw_phong_add_lights(hw_PhongShading shading, hw_Light lights[8], int light_count) {
    hw_PhongShading total = shading;
    for (int i = min(light_count, 8) - 1; i >= 0; i--) {
        hw_IncidencePath path = hw_light_incidence_path(lights[i], shading.position);
        hw_Incidence unshaped = hw_light_incidence_falloff(lights[i], path);
        hw_Incidence incidence = hw_light_incidence_cone(lights[i], unshaped);
        total = hw_phong_add_incidence(total, incidence, lights[i]);
    }
    return total;
}

// The four parts of the point's colour, under its lights and this ambient light.
hw_Components hw_phong_finish_components(hw_PhongShading shading, vec3 ambient) {
    vec3 specular = shading.specular_sum * shading.specular_color;
    vec3 diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components(ambient * shading.ambient, diffuse, specular, shading.emissive);
}

// The point's colour, under its lights and this ambient light.
vec3 hw_phong_finish(hw_PhongShading shading, vec3 ambient) {
    hw_Components parts = hw_phong_finish_components(shading, ambient);
    return parts.emissive + parts.ambient + parts.diffuse + parts.specular;
}

// The four parts of a point's colour under the first light_count lights.
hw_Components hw_phong_components(
        hw_Phong material,
        hw_Surface surface,
        vec3 view,
        vec3 ambient_light,
        hw_Light lights[8],
        int light_count) {
    hw_PhongShading shading = hw_phong_begin(material, surface, view);
    return hw_phong_finish_components(hw_phong_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
vec3 hw_phong_shade(
        hw_Phong material,
        hw_Surface surface,
        vec3 view,
        vec3 ambient_light,
        hw_Light lights[8],
        int light_count) {
    hw_PhongShading shading = hw_phong_begin(material, surface, view);
    return hw_phong_finish(hw_phong_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
vec3 hw_phong_direct(hw_Phong material, hw_Surface surface, vec3 view, hw_Light light) {
    hw_PhongShading shading = hw_phong_begin(material, surface, view);
    hw_Components parts = hw_phong_finish_components(hw_phong_add_light(shading, light), vec3(0.0));
    return parts.diffuse + parts.specular;
}

// A point's colour with no light on it: emissive plus ambient.
vec3 hw_phong_indirect(hw_Phong material, vec3 ambient) {
    return material.emissive + ambient * material.ambient;
}
#endif

#ifndef HALFWAY_30E7377030B1
#define HALFWAY_30E7377030B1
// Bounce: 32 bytes in a buffer.
struct hw_Bounce {
    vec3 direction;
    float density;
    vec3 weight;
};
#endif

#ifndef HALFWAY_1D8051628A5B
#define HALFWAY_1D8051628A5B
// What depends on a point and its view alone. Its members may change.
struct hw_PhongScattering {
    vec3 diffuse_color;
    vec3 n;
    vec3 specular_color;
    vec3 mirrored_view;
    float shininess;
    float held_shininess;
    float diffuse_share;
    float specular_share;
    vec3 axis;
    float end;
};

// Prepares a hit. view points to the viewer; it and the normal may have any length.
hw_PhongScattering hw_phong_scattering(hw_Phong material, vec3 normal, vec3 view) {
    vec3 n = hw_normalize(normal);
    vec3 v = hw_normalize(view);
    vec3 mirrored_view = hw_mirrored_view(n, v);
    float diffuse_albedo = hw_largest_component(abs(material.diffuse * 3.1415927));
    float s = clamp(material.shininess, 0.0, 1e+15);
    float specular_albedo = hw_largest_component(abs(material.specular * (6.2831855 / (s + 1.0))));
    float inverse_albedo = 1.0 / max(diffuse_albedo + specular_albedo, 1.1754944e-38);
    float diffuse_share = diffuse_albedo * inverse_albedo;
    float specular_share = specular_albedo * inverse_albedo;
    float end = diffuse_share + specular_share;
    vec3 axis = material.shininess > 0.0 ? mirrored_view : n;
    float held_shininess = max(material.shininess, 0.0);
    return hw_PhongScattering(
        material.diffuse, n, material.specular, mirrored_view, material.shininess, held_shininess, diffuse_share,
        specular_share, axis, end);
}

// The BSDF times |n.l|, for the unit vector l.
vec3 hw_phong_eval(hw_PhongScattering bsdf, vec3 l) {
    float unit_pow = hw_unit_pow(dot(bsdf.mirrored_view, l), bsdf.held_shininess);
    return bsdf.diffuse_color * hw_lambert(bsdf.n, l) + bsdf.specular_color * (dot(bsdf.n, l) > 0.0 ? unit_pow : 0.0);
}

// The density of sampling l, per unit solid angle.
float hw_phong_density(hw_PhongScattering bsdf, vec3 l) {
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l)
        + bsdf.specular_share * hw_power_density(bsdf.axis, l, bsdf.shininess);
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
hw_Bounce hw_phong_sample(hw_PhongScattering bsdf, vec3 u) {
    bool specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0)
        && (u.z < bsdf.end || bsdf.end > 0.999999);
    bool diffuse_is_chosen = (u.z >= 0.0 && bsdf.diffuse_share > 0.0)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999);
    vec3 l = vec3(0.0);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        l = hw_sample_power(bsdf.axis, bsdf.shininess, u.x, u.y);
    }
    float density = hw_phong_density(bsdf, l);
    vec3 value = hw_phong_eval(bsdf, l);
    bool exists = (dot(l, l) > 0.5 && density > 1e-12) && hw_largest_component(abs(value)) > 0.0;
    vec3 weight = exists ? value / max(density, 1e-12) : vec3(0.0);
    return hw_Bounce(exists ? l : vec3(0.0), exists ? density : 0.0, weight);
}
#endif

#ifndef HALFWAY_279FA94FE860
#define HALFWAY_279FA94FE860
// BlinnPhong: 64 bytes in a buffer.
struct hw_BlinnPhong {
    vec3 ambient;
    vec3 diffuse;
    vec3 specular;
    float shininess;
    vec3 emissive;
};
#endif

#ifndef HALFWAY_9EE60E0FF45F
#define HALFWAY_9EE60E0FF45F
// A point while lights are added to it. Its members may change.
struct hw_BlinnPhongShading {
    vec3 position;
    vec3 n;
    vec3 v;
    float held_shininess;
    vec3 ambient;
    vec3 diffuse_color;
    vec3 specular_color;
    vec3 emissive;
    vec3 diffuse_sum;
    vec3 specular_sum;
};

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
hw_BlinnPhongShading hw_blinn_phong_begin(hw_BlinnPhong material, hw_Surface surface, vec3 view) {
    vec3 n = hw_normalize(surface.normal);
    vec3 v = hw_normalize(view);
    float held_shininess = max(material.shininess * 0.5, 0.0);
    return hw_BlinnPhongShading(
        surface.position, n, v, held_shininess, material.ambient, material.diffuse, material.specular,
        material.emissive, vec3(0.0), vec3(0.0));
}

// The point with one more light on it, whose incidence is known.
hw_BlinnPhongShading hw_blinn_phong_add_incidence(
        hw_BlinnPhongShading shading,
        hw_Incidence incidence,
        hw_Light light) {
    float strength = incidence.strength * light.visibility;
    float unit_pow = hw_unit_pow(
        hw_half_cosine_squared(shading.n, incidence.direction, shading.v), shading.held_shininess);
    hw_BlinnPhongShading total = shading;
    total.diffuse_sum += light.color * (strength * hw_lambert(shading.n, incidence.direction));
    total.specular_sum += light.color * (strength * (dot(shading.n, incidence.direction) > 0.0 ? unit_pow : 0.0));
    return total;
}

// The point with one more light on it.
hw_BlinnPhongShading hw_blinn_phong_add_light(hw_BlinnPhongShading shading, hw_Light light) {
    return hw_blinn_phong_add_incidence(shading, hw_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
hw_BlinnPhongShading hw_blinn_phong_add_lights(hw_BlinnPhongShading shading, hw_Light lights[8], int light_count) {
    hw_BlinnPhongShading total = shading;
    for (int i = min(light_count, 8) - 1; i >= 0; i--) {
        hw_IncidencePath path = hw_light_incidence_path(lights[i], shading.position);
        hw_Incidence unshaped = hw_light_incidence_falloff(lights[i], path);
        hw_Incidence incidence = hw_light_incidence_cone(lights[i], unshaped);
        total = hw_blinn_phong_add_incidence(total, incidence, lights[i]);
    }
    return total;
}

// The four parts of the point's colour, under its lights and this ambient light.
hw_Components hw_blinn_phong_finish_components(hw_BlinnPhongShading shading, vec3 ambient) {
    vec3 specular = shading.specular_sum * shading.specular_color;
    vec3 diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components(ambient * shading.ambient, diffuse, specular, shading.emissive);
}

// The point's colour, under its lights and this ambient light.
vec3 hw_blinn_phong_finish(hw_BlinnPhongShading shading, vec3 ambient) {
    hw_Components parts = hw_blinn_phong_finish_components(shading, ambient);
    return parts.emissive + parts.ambient + parts.diffuse + parts.specular;
}

// The four parts of a point's colour under the first light_count lights.
hw_Components hw_blinn_phong_components(
        hw_BlinnPhong material,
        hw_Surface surface,
        vec3 view,
        vec3 ambient_light,
        hw_Light lights[8],
        int light_count) {
    hw_BlinnPhongShading shading = hw_blinn_phong_begin(material, surface, view);
    return hw_blinn_phong_finish_components(hw_blinn_phong_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
vec3 hw_blinn_phong_shade(
        hw_BlinnPhong material,
        hw_Surface surface,
        vec3 view,
        vec3 ambient_light,
        hw_Light lights[8],
        int light_count) {
    hw_BlinnPhongShading shading = hw_blinn_phong_begin(material, surface, view);
    return hw_blinn_phong_finish(hw_blinn_phong_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
vec3 hw_blinn_phong_direct(hw_BlinnPhong material, hw_Surface surface, vec3 view, hw_Light light) {
    hw_BlinnPhongShading shading = hw_blinn_phong_begin(material, surface, view);
    hw_Components parts = hw_blinn_phong_finish_components(hw_blinn_phong_add_light(shading, light), vec3(0.0));
    return parts.diffuse + parts.specular;
}

// A point's colour with no light on it: emissive plus ambient.
vec3 hw_blinn_phong_indirect(hw_BlinnPhong material, vec3 ambient) {
    return material.emissive + ambient * material.ambient;
}
#endif

#ifndef HALFWAY_8869448856C7
#define HALFWAY_8869448856C7
// 1 / (4 v.h).
float hw_mirroring_density(vec3 l, vec3 v) {
    vec3 l_plus_v = l + v;
    return inversesqrt(max(dot(l_plus_v, l_plus_v), 1e-14)) / 2.0;
}
#endif

#ifndef HALFWAY_5B776D780CAA
#define HALFWAY_5B776D780CAA
// What depends on a point and its view alone. Its members may change.
struct hw_BlinnPhongScattering {
    vec3 diffuse_color;
    vec3 n;
    vec3 specular_color;
    vec3 v;
    float shininess;
    float held_shininess;
    float diffuse_share;
    float specular_share;
    float end;
};

// Prepares a hit. view points to the viewer; it and the normal may have any length.
hw_BlinnPhongScattering hw_blinn_phong_scattering(hw_BlinnPhong material, vec3 normal, vec3 view) {
    vec3 n = hw_normalize(normal);
    vec3 v = hw_normalize(view);
    float diffuse_albedo = hw_largest_component(abs(material.diffuse * 3.1415927));
    float s = clamp(material.shininess, 0.0, 1e+15);
    float specular_albedo = hw_largest_component(abs(material.specular * (25.132742 / (s + 4.0))));
    float inverse_albedo = 1.0 / max(diffuse_albedo + specular_albedo, 1.1754944e-38);
    float diffuse_share = diffuse_albedo * inverse_albedo;
    float specular_share = specular_albedo * inverse_albedo;
    float end = diffuse_share + specular_share;
    float held_shininess = max(material.shininess * 0.5, 0.0);
    return hw_BlinnPhongScattering(
        material.diffuse, n, material.specular, v, material.shininess, held_shininess, diffuse_share, specular_share,
        end);
}

// The BSDF times |n.l|, for the unit vector l.
vec3 hw_blinn_phong_eval(hw_BlinnPhongScattering bsdf, vec3 l) {
    float unit_pow = hw_unit_pow(hw_half_cosine_squared(bsdf.n, l, bsdf.v), bsdf.held_shininess);
    return bsdf.diffuse_color * hw_lambert(bsdf.n, l) + bsdf.specular_color * (dot(bsdf.n, l) > 0.0 ? unit_pow : 0.0);
}

// The density of sampling l, per unit solid angle.
float hw_blinn_phong_density(hw_BlinnPhongScattering bsdf, vec3 l) {
    bool is_level = !(bsdf.shininess > 0.0);
    vec3 drawn = is_level ? l : hw_half_vector(l, bsdf.v);
    float gated_mirroring_density = is_level ? 1.0 : hw_mirroring_density(l, bsdf.v);
    float power_density_product = hw_power_density(bsdf.n, drawn, bsdf.shininess) * gated_mirroring_density;
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l) + bsdf.specular_share * power_density_product;
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
hw_Bounce hw_blinn_phong_sample(hw_BlinnPhongScattering bsdf, vec3 u) {
    bool specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0)
        && (u.z < bsdf.end || bsdf.end > 0.999999);
    bool diffuse_is_chosen = (u.z >= 0.0 && bsdf.diffuse_share > 0.0)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999);
    vec3 l = vec3(0.0);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        vec3 drawn = hw_sample_power(bsdf.n, bsdf.shininess, u.x, u.y);
        vec3 gated_v = dot(drawn, bsdf.v) > 0.0 ? reflect(-bsdf.v, drawn) : vec3(0.0);
        l = bsdf.shininess > 0.0 ? gated_v : drawn;
    }
    float density = hw_blinn_phong_density(bsdf, l);
    vec3 value = hw_blinn_phong_eval(bsdf, l);
    bool exists = (dot(l, l) > 0.5 && density > 1e-12) && hw_largest_component(abs(value)) > 0.0;
    vec3 weight = exists ? value / max(density, 1e-12) : vec3(0.0);
    return hw_Bounce(exists ? l : vec3(0.0), exists ? density : 0.0, weight);
}
#endif

#ifndef HALFWAY_DFDF5EC1C595
#define HALFWAY_DFDF5EC1C595
// NormalizedPhong: 64 bytes in a buffer.
struct hw_NormalizedPhong {
    vec3 ambient;
    vec3 diffuse;
    vec3 specular;
    float shininess;
    vec3 emissive;
};
#endif

#ifndef HALFWAY_9AA8EBDC5177
#define HALFWAY_9AA8EBDC5177
// A point while lights are added to it. Its members may change.
struct hw_NormalizedPhongShading {
    vec3 position;
    vec3 n;
    vec3 mirrored_view;
    float held_shininess;
    vec3 ambient;
    vec3 diffuse_color;
    vec3 specular_color;
    vec3 emissive;
    vec3 diffuse_sum;
    vec3 specular_sum;
};

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
hw_NormalizedPhongShading hw_normalized_phong_begin(hw_NormalizedPhong material, hw_Surface surface, vec3 view) {
    vec3 n = hw_normalize(surface.normal);
    vec3 v = hw_normalize(view);
    vec3 specular_color = material.specular * hw_phong_normalization(material.shininess);
    vec3 diffuse_color = material.diffuse * 0.31830987;
    float held_shininess = max(material.shininess, 0.0);
    vec3 mirrored_view = hw_mirrored_view(n, v);
    return hw_NormalizedPhongShading(
        surface.position, n, mirrored_view, held_shininess, material.ambient, diffuse_color, specular_color,
        material.emissive, vec3(0.0), vec3(0.0));
}

// The point with one more light on it, whose incidence is known.
hw_NormalizedPhongShading hw_normalized_phong_add_incidence(
        hw_NormalizedPhongShading shading,
        hw_Incidence incidence,
        hw_Light light) {
    float strength = incidence.strength * light.visibility;
    float lambert = hw_lambert(shading.n, incidence.direction);
    float gate = dot(shading.n, incidence.direction) > 0.0 ? 1.0 : 0.0;
    float unit_pow = hw_unit_pow(dot(shading.mirrored_view, incidence.direction), shading.held_shininess);
    hw_NormalizedPhongShading total = shading;
    total.diffuse_sum += light.color * (strength * lambert);
    total.specular_sum += light.color * (strength * (gate * lambert * unit_pow));
    return total;
}

// The point with one more light on it.
hw_NormalizedPhongShading hw_normalized_phong_add_light(hw_NormalizedPhongShading shading, hw_Light light) {
    return hw_normalized_phong_add_incidence(shading, hw_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
hw_NormalizedPhongShading hw_normalized_phong_add_lights(
        hw_NormalizedPhongShading shading,
        hw_Light lights[8],
        int light_count) {
    hw_NormalizedPhongShading total = shading;
    for (int i = min(light_count, 8) - 1; i >= 0; i--) {
        hw_IncidencePath path = hw_light_incidence_path(lights[i], shading.position);
        hw_Incidence unshaped = hw_light_incidence_falloff(lights[i], path);
        hw_Incidence incidence = hw_light_incidence_cone(lights[i], unshaped);
        total = hw_normalized_phong_add_incidence(total, incidence, lights[i]);
    }
    return total;
}

// The four parts of the point's colour, under its lights and this ambient light.
hw_Components hw_normalized_phong_finish_components(hw_NormalizedPhongShading shading, vec3 ambient) {
    vec3 specular = shading.specular_sum * shading.specular_color;
    vec3 diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components(ambient * shading.ambient, diffuse, specular, shading.emissive);
}

// The point's colour, under its lights and this ambient light.
vec3 hw_normalized_phong_finish(hw_NormalizedPhongShading shading, vec3 ambient) {
    hw_Components parts = hw_normalized_phong_finish_components(shading, ambient);
    return parts.emissive + parts.ambient + parts.diffuse + parts.specular;
}

// The four parts of a point's colour under the first light_count lights.
hw_Components hw_normalized_phong_components(
        hw_NormalizedPhong material,
        hw_Surface surface,
        vec3 view,
        vec3 ambient_light,
        hw_Light lights[8],
        int light_count) {
    hw_NormalizedPhongShading shading = hw_normalized_phong_begin(material, surface, view);
    return hw_normalized_phong_finish_components(
        hw_normalized_phong_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
vec3 hw_normalized_phong_shade(
        hw_NormalizedPhong material,
        hw_Surface surface,
        vec3 view,
        vec3 ambient_light,
        hw_Light lights[8],
        int light_count) {
    hw_NormalizedPhongShading shading = hw_normalized_phong_begin(material, surface, view);
    return hw_normalized_phong_finish(hw_normalized_phong_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
vec3 hw_normalized_phong_direct(hw_NormalizedPhong material, hw_Surface surface, vec3 view, hw_Light light) {
    hw_NormalizedPhongShading shading = hw_normalized_phong_begin(material, surface, view);
    hw_Components parts = hw_normalized_phong_finish_components(
        hw_normalized_phong_add_light(shading, light), vec3(0.0));
    return parts.diffuse + parts.specular;
}

// A point's colour with no light on it: emissive plus ambient.
vec3 hw_normalized_phong_indirect(hw_NormalizedPhong material, vec3 ambient) {
    return material.emissive + ambient * material.ambient;
}
#endif

#ifndef HALFWAY_9B3E697654A6
#define HALFWAY_9B3E697654A6
// What depends on a point and its view alone. Its members may change.
struct hw_NormalizedPhongScattering {
    vec3 diffuse_color;
    vec3 n;
    float shininess;
    vec3 specular_color;
    vec3 mirrored_view;
    float held_shininess;
    float diffuse_share;
    float specular_share;
    vec3 axis;
    float end;
};

// Prepares a hit. view points to the viewer; it and the normal may have any length.
hw_NormalizedPhongScattering hw_normalized_phong_scattering(hw_NormalizedPhong material, vec3 normal, vec3 view) {
    vec3 diffuse_color = material.diffuse * 0.31830987;
    vec3 n = hw_normalize(normal);
    vec3 specular_color = material.specular * hw_phong_normalization(material.shininess);
    vec3 v = hw_normalize(view);
    vec3 mirrored_view = hw_mirrored_view(n, v);
    float diffuse_albedo = hw_largest_component(abs(diffuse_color * 3.1415927));
    float s = clamp(material.shininess, 0.0, 1e+15);
    float specular_albedo = hw_largest_component(abs(specular_color * (6.2831855 / (s + 1.0))));
    float inverse_albedo = 1.0 / max(diffuse_albedo + specular_albedo, 1.1754944e-38);
    float diffuse_share = diffuse_albedo * inverse_albedo;
    float specular_share = specular_albedo * inverse_albedo;
    float end = diffuse_share + specular_share;
    vec3 axis = material.shininess > 0.0 ? mirrored_view : n;
    float held_shininess = max(material.shininess, 0.0);
    return hw_NormalizedPhongScattering(
        diffuse_color, n, material.shininess, specular_color, mirrored_view, held_shininess, diffuse_share,
        specular_share, axis, end);
}

// The BSDF times |n.l|, for the unit vector l.
vec3 hw_normalized_phong_eval(hw_NormalizedPhongScattering bsdf, vec3 l) {
    float lambert = hw_lambert(bsdf.n, l);
    float gate = dot(bsdf.n, l) > 0.0 ? 1.0 : 0.0;
    float gate_product = gate * lambert * hw_unit_pow(dot(bsdf.mirrored_view, l), bsdf.held_shininess);
    return bsdf.diffuse_color * lambert + bsdf.specular_color * gate_product;
}

// The density of sampling l, per unit solid angle.
float hw_normalized_phong_density(hw_NormalizedPhongScattering bsdf, vec3 l) {
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l)
        + bsdf.specular_share * hw_power_density(bsdf.axis, l, bsdf.shininess);
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
hw_Bounce hw_normalized_phong_sample(hw_NormalizedPhongScattering bsdf, vec3 u) {
    bool specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0)
        && (u.z < bsdf.end || bsdf.end > 0.999999);
    bool diffuse_is_chosen = (u.z >= 0.0 && bsdf.diffuse_share > 0.0)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999);
    vec3 l = vec3(0.0);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        l = hw_sample_power(bsdf.axis, bsdf.shininess, u.x, u.y);
    }
    float density = hw_normalized_phong_density(bsdf, l);
    vec3 value = hw_normalized_phong_eval(bsdf, l);
    bool exists = (dot(l, l) > 0.5 && density > 1e-12) && hw_largest_component(abs(value)) > 0.0;
    vec3 weight = exists ? value / max(density, 1e-12) : vec3(0.0);
    return hw_Bounce(exists ? l : vec3(0.0), exists ? density : 0.0, weight);
}
#endif

#ifndef HALFWAY_D39E999D00A5
#define HALFWAY_D39E999D00A5
// NormalizedBlinnPhong: 64 bytes in a buffer.
struct hw_NormalizedBlinnPhong {
    vec3 ambient;
    vec3 diffuse;
    vec3 specular;
    float shininess;
    vec3 emissive;
};
#endif

#ifndef HALFWAY_1F6FFA8D29B3
#define HALFWAY_1F6FFA8D29B3
// A point while lights are added to it. Its members may change.
struct hw_NormalizedBlinnPhongShading {
    vec3 position;
    vec3 n;
    vec3 v;
    float held_shininess;
    vec3 ambient;
    vec3 diffuse_color;
    vec3 specular_color;
    vec3 emissive;
    vec3 diffuse_sum;
    vec3 specular_sum;
};

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
hw_NormalizedBlinnPhongShading hw_normalized_blinn_phong_begin(
        hw_NormalizedBlinnPhong material,
        hw_Surface surface,
        vec3 view) {
    vec3 n = hw_normalize(surface.normal);
    vec3 v = hw_normalize(view);
    vec3 specular_color = material.specular * hw_blinn_phong_normalization(material.shininess);
    float held_shininess = max(material.shininess * 0.5, 0.0);
    vec3 diffuse_color = material.diffuse * 0.31830987;
    return hw_NormalizedBlinnPhongShading(
        surface.position, n, v, held_shininess, material.ambient, diffuse_color, specular_color, material.emissive,
        vec3(0.0), vec3(0.0));
}

// The point with one more light on it, whose incidence is known.
hw_NormalizedBlinnPhongShading hw_normalized_blinn_phong_add_incidence(
        hw_NormalizedBlinnPhongShading shading,
        hw_Incidence incidence,
        hw_Light light) {
    float strength = incidence.strength * light.visibility;
    float lambert = hw_lambert(shading.n, incidence.direction);
    float gate = dot(shading.n, incidence.direction) > 0.0 ? 1.0 : 0.0;
    float unit_pow = hw_unit_pow(
        hw_half_cosine_squared(shading.n, incidence.direction, shading.v), shading.held_shininess);
    hw_NormalizedBlinnPhongShading total = shading;
    total.diffuse_sum += light.color * (strength * lambert);
    total.specular_sum += light.color * (strength * (gate * lambert * unit_pow));
    return total;
}

// The point with one more light on it.
hw_NormalizedBlinnPhongShading hw_normalized_blinn_phong_add_light(
        hw_NormalizedBlinnPhongShading shading,
        hw_Light light) {
    return hw_normalized_blinn_phong_add_incidence(shading, hw_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
hw_NormalizedBlinnPhongShading hw_normalized_blinn_phong_add_lights(
        hw_NormalizedBlinnPhongShading shading,
        hw_Light lights[8],
        int light_count) {
    hw_NormalizedBlinnPhongShading total = shading;
    for (int i = min(light_count, 8) - 1; i >= 0; i--) {
        hw_IncidencePath path = hw_light_incidence_path(lights[i], shading.position);
        hw_Incidence unshaped = hw_light_incidence_falloff(lights[i], path);
        hw_Incidence incidence = hw_light_incidence_cone(lights[i], unshaped);
        total = hw_normalized_blinn_phong_add_incidence(total, incidence, lights[i]);
    }
    return total;
}

// The four parts of the point's colour, under its lights and this ambient light.
hw_Components hw_normalized_blinn_phong_finish_components(hw_NormalizedBlinnPhongShading shading, vec3 ambient) {
    vec3 specular = shading.specular_sum * shading.specular_color;
    vec3 diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components(ambient * shading.ambient, diffuse, specular, shading.emissive);
}

// The point's colour, under its lights and this ambient light.
vec3 hw_normalized_blinn_phong_finish(hw_NormalizedBlinnPhongShading shading, vec3 ambient) {
    hw_Components parts = hw_normalized_blinn_phong_finish_components(shading, ambient);
    return parts.emissive + parts.ambient + parts.diffuse + parts.specular;
}

// The four parts of a point's colour under the first light_count lights.
hw_Components hw_normalized_blinn_phong_components(
        hw_NormalizedBlinnPhong material,
        hw_Surface surface,
        vec3 view,
        vec3 ambient_light,
        hw_Light lights[8],
        int light_count) {
    hw_NormalizedBlinnPhongShading shading = hw_normalized_blinn_phong_begin(material, surface, view);
    return hw_normalized_blinn_phong_finish_components(
        hw_normalized_blinn_phong_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
vec3 hw_normalized_blinn_phong_shade(
        hw_NormalizedBlinnPhong material,
        hw_Surface surface,
        vec3 view,
        vec3 ambient_light,
        hw_Light lights[8],
        int light_count) {
    hw_NormalizedBlinnPhongShading shading = hw_normalized_blinn_phong_begin(material, surface, view);
    return hw_normalized_blinn_phong_finish(
        hw_normalized_blinn_phong_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
vec3 hw_normalized_blinn_phong_direct(
    hw_NormalizedBlinnPhong material, hw_Surface surface, vec3 view, hw_Light light) {
    hw_NormalizedBlinnPhongShading shading = hw_normalized_blinn_phong_begin(material, surface, view);
    hw_Components parts = hw_normalized_blinn_phong_finish_components(
        hw_normalized_blinn_phong_add_light(shading, light), vec3(0.0));
    return parts.diffuse + parts.specular;
}

// A point's colour with no light on it: emissive plus ambient.
vec3 hw_normalized_blinn_phong_indirect(hw_NormalizedBlinnPhong material, vec3 ambient) {
    return material.emissive + ambient * material.ambient;
}
#endif

#ifndef HALFWAY_0CF1C8803AF6
#define HALFWAY_0CF1C8803AF6
// What depends on a point and its view alone. Its members may change.
struct hw_NormalizedBlinnPhongScattering {
    vec3 diffuse_color;
    vec3 n;
    float shininess;
    vec3 specular_color;
    vec3 v;
    float held_shininess;
    float diffuse_share;
    float specular_share;
    float end;
};

// Prepares a hit. view points to the viewer; it and the normal may have any length.
hw_NormalizedBlinnPhongScattering hw_normalized_blinn_phong_scattering(
        hw_NormalizedBlinnPhong material,
        vec3 normal,
        vec3 view) {
    vec3 diffuse_color = material.diffuse * 0.31830987;
    vec3 n = hw_normalize(normal);
    vec3 specular_color = material.specular * hw_blinn_phong_normalization(material.shininess);
    vec3 v = hw_normalize(view);
    float diffuse_albedo = hw_largest_component(abs(diffuse_color * 3.1415927));
    float s = clamp(material.shininess, 0.0, 1e+15);
    float specular_albedo = hw_largest_component(abs(specular_color * (25.132742 / (s + 4.0))));
    float inverse_albedo = 1.0 / max(diffuse_albedo + specular_albedo, 1.1754944e-38);
    float diffuse_share = diffuse_albedo * inverse_albedo;
    float specular_share = specular_albedo * inverse_albedo;
    float end = diffuse_share + specular_share;
    float held_shininess = max(material.shininess * 0.5, 0.0);
    return hw_NormalizedBlinnPhongScattering(
        diffuse_color, n, material.shininess, specular_color, v, held_shininess, diffuse_share, specular_share, end);
}

// The BSDF times |n.l|, for the unit vector l.
vec3 hw_normalized_blinn_phong_eval(hw_NormalizedBlinnPhongScattering bsdf, vec3 l) {
    float lambert = hw_lambert(bsdf.n, l);
    float gate = dot(bsdf.n, l) > 0.0 ? 1.0 : 0.0;
    float unit_pow = hw_unit_pow(hw_half_cosine_squared(bsdf.n, l, bsdf.v), bsdf.held_shininess);
    return bsdf.diffuse_color * lambert + bsdf.specular_color * (gate * lambert * unit_pow);
}

// The density of sampling l, per unit solid angle.
float hw_normalized_blinn_phong_density(hw_NormalizedBlinnPhongScattering bsdf, vec3 l) {
    bool is_level = !(bsdf.shininess > 0.0);
    vec3 drawn = is_level ? l : hw_half_vector(l, bsdf.v);
    float gated_mirroring_density = is_level ? 1.0 : hw_mirroring_density(l, bsdf.v);
    float power_density_product = hw_power_density(bsdf.n, drawn, bsdf.shininess) * gated_mirroring_density;
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l) + bsdf.specular_share * power_density_product;
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
hw_Bounce hw_normalized_blinn_phong_sample(hw_NormalizedBlinnPhongScattering bsdf, vec3 u) {
    bool specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0)
        && (u.z < bsdf.end || bsdf.end > 0.999999);
    bool diffuse_is_chosen = (u.z >= 0.0 && bsdf.diffuse_share > 0.0)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999);
    vec3 l = vec3(0.0);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        vec3 drawn = hw_sample_power(bsdf.n, bsdf.shininess, u.x, u.y);
        vec3 gated_v = dot(drawn, bsdf.v) > 0.0 ? reflect(-bsdf.v, drawn) : vec3(0.0);
        l = bsdf.shininess > 0.0 ? gated_v : drawn;
    }
    float density = hw_normalized_blinn_phong_density(bsdf, l);
    vec3 value = hw_normalized_blinn_phong_eval(bsdf, l);
    bool exists = (dot(l, l) > 0.5 && density > 1e-12) && hw_largest_component(abs(value)) > 0.0;
    vec3 weight = exists ? value / max(density, 1e-12) : vec3(0.0);
    return hw_Bounce(exists ? l : vec3(0.0), exists ? density : 0.0, weight);
}
#endif

#ifndef HALFWAY_C50198510898
#define HALFWAY_C50198510898
// FixedFunctionLight: 96 bytes in a buffer.
struct hw_FixedFunctionLight {
    vec3 position;
    float w;
    vec3 ambient;
    vec3 diffuse;
    vec3 specular;
    float visibility;
    vec3 spot_direction;
    float spot_exponent;
    vec3 attenuation;
    float spot_cos_cutoff;
};
#endif

#ifndef HALFWAY_347D9D0F2D4B
#define HALFWAY_347D9D0F2D4B
// The direction to a light, and its falloff times its cone.
hw_Incidence hw_fixed_function_light_incidence(hw_FixedFunctionLight light, vec3 position) {
    vec3 to_light = light.position;
    if (light.w != 0.0) {
        vec3 offset = light.position - position * light.w;
        float scale = 1.0 / (light.w != 0.0 ? light.w : 1.0);
        to_light = offset * scale;
    }
    float d_squared = dot(to_light, to_light);
    bool is_apart = d_squared > 1e-26;
    float inverse_distance = is_apart ? inversesqrt(d_squared) : 0.0;
    vec3 l = to_light * inverse_distance;
    float d = d_squared * inverse_distance;
    float falloff = light.w != 0.0 ? hw_distance_attenuation(light.attenuation, d) : 1.0;
    float gated_inside = falloff;
    if (light.spot_cos_cutoff > -1.0) {
        float cosine = -dot(hw_normalize(light.spot_direction), l);
        float inside = cosine >= light.spot_cos_cutoff ? falloff : 0.0;
        gated_inside = inside * hw_unit_pow(cosine, max(light.spot_exponent, 0.0));
    }
    return hw_Incidence(l, is_apart ? gated_inside : 0.0);
}
#endif

#ifndef HALFWAY_8F85A5CED4C8
#define HALFWAY_8F85A5CED4C8
// A point while lights are added to it. Its members may change.
struct hw_FixedFunctionShading {
    vec3 position;
    hw_FixedFunction material;
    vec3 n;
    float reflect_lobe;
    vec3 v;
    vec3 mirrored_view;
    float held_shininess;
    vec3 ambient;
    vec3 diffuse_color;
    vec3 specular_color;
    vec3 emissive;
    vec3 diffuse_sum;
    vec3 specular_sum;
    vec3 ambient_sum;
};

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
hw_FixedFunctionShading hw_fixed_function_begin(hw_FixedFunction material, hw_Surface surface, vec3 view) {
    vec3 n = hw_normalize(surface.normal);
    vec3 v = hw_normalize(view);
    float held_shininess = max(material.reflect_lobe > 0.0 ? material.shininess : material.shininess * 0.5, 0.0);
    vec3 mirrored_view = hw_mirrored_view(n, v);
    return hw_FixedFunctionShading(
        surface.position, material, n, material.reflect_lobe, v, mirrored_view, held_shininess, material.ambient,
        material.diffuse, material.specular, material.emissive, vec3(0.0), vec3(0.0), vec3(0.0));
}

// The point with one more light on it, whose incidence is known.
hw_FixedFunctionShading hw_fixed_function_add_incidence(
        hw_FixedFunctionShading shading,
        hw_Incidence incidence,
        hw_FixedFunctionLight light) {
    float strength = incidence.strength * light.visibility;
    float gated_mirrored_view_dot_direction = hw_half_cosine_squared(shading.n, incidence.direction, shading.v);
    float mirrored_view_dot_direction = dot(shading.mirrored_view, incidence.direction);
    float unit_pow = hw_unit_pow(
        shading.reflect_lobe > 0.0 ? mirrored_view_dot_direction : gated_mirrored_view_dot_direction,
        shading.held_shininess);
    float strength_product = strength * (dot(shading.n, incidence.direction) > 0.0 ? unit_pow : 0.0);
    hw_FixedFunctionShading total = shading;
    total.diffuse_sum += light.diffuse * (strength * hw_lambert(shading.n, incidence.direction));
    total.specular_sum += light.specular * strength_product;
    total.ambient_sum += light.ambient * incidence.strength;
    return total;
}

// The point with one more light on it.
hw_FixedFunctionShading hw_fixed_function_add_light(hw_FixedFunctionShading shading, hw_FixedFunctionLight light) {
    return hw_fixed_function_add_incidence(shading, hw_fixed_function_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
hw_FixedFunctionShading hw_fixed_function_add_lights(
        hw_FixedFunctionShading shading,
        hw_FixedFunctionLight lights[8],
        int light_count) {
    hw_FixedFunctionShading total = shading;
    for (int i = min(light_count, 8) - 1; i >= 0; i--) {
        hw_Incidence incidence = hw_fixed_function_light_incidence(lights[i], shading.position);
        total = hw_fixed_function_add_incidence(total, incidence, lights[i]);
    }
    return total;
}

// The four parts of the point's colour, under its lights and this ambient light.
hw_Components hw_fixed_function_finish_components(hw_FixedFunctionShading shading, vec3 ambient) {
    vec3 ambient_product = (ambient + shading.ambient_sum) * shading.ambient;
    vec3 specular = shading.specular_sum * shading.specular_color;
    vec3 diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components(ambient_product, diffuse, specular, shading.emissive);
}

// The point's colour, under its lights and this ambient light.
vec3 hw_fixed_function_finish(hw_FixedFunctionShading shading, vec3 ambient) {
    hw_Components parts = hw_fixed_function_finish_components(shading, ambient);
    hw_FixedFunctionColors fixed_function_colors = hw_fixed_function_colors(shading.material, parts);
    return min(fixed_function_colors.primary + fixed_function_colors.secondary, vec3(1.0));
}

// The four parts of a point's colour under the first light_count lights.
hw_Components hw_fixed_function_components(
        hw_FixedFunction material,
        hw_Surface surface,
        vec3 view,
        vec3 ambient_light,
        hw_FixedFunctionLight lights[8],
        int light_count) {
    hw_FixedFunctionShading shading = hw_fixed_function_begin(material, surface, view);
    return hw_fixed_function_finish_components(
        hw_fixed_function_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
vec3 hw_fixed_function_shade(
        hw_FixedFunction material,
        hw_Surface surface,
        vec3 view,
        vec3 ambient_light,
        hw_FixedFunctionLight lights[8],
        int light_count) {
    hw_FixedFunctionShading shading = hw_fixed_function_begin(material, surface, view);
    return hw_fixed_function_finish(hw_fixed_function_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
vec3 hw_fixed_function_direct(
    hw_FixedFunction material, hw_Surface surface, vec3 view, hw_FixedFunctionLight light) {
    hw_FixedFunctionShading shading = hw_fixed_function_begin(material, surface, view);
    hw_Components parts = hw_fixed_function_finish_components(hw_fixed_function_add_light(shading, light), vec3(0.0));
    return parts.ambient + parts.diffuse + parts.specular;
}

// A point's colour with no light on it: emissive plus ambient.
vec3 hw_fixed_function_indirect(hw_FixedFunction material, vec3 ambient) {
    return material.emissive + ambient * material.ambient;
}
#endif

#ifndef HALFWAY_2EBA075A9DF5
#define HALFWAY_2EBA075A9DF5
// What depends on a point and its view alone. Its members may change.
struct hw_FixedFunctionScattering {
    vec3 diffuse_color;
    vec3 n;
    vec3 specular_color;
    float reflect_lobe;
    vec3 v;
    vec3 mirrored_view;
    float shininess;
    float held_shininess;
    float diffuse_share;
    float specular_share;
    vec3 axis;
    float end;
};

// Prepares a hit. view points to the viewer; it and the normal may have any length.
hw_FixedFunctionScattering hw_fixed_function_scattering(hw_FixedFunction material, vec3 normal, vec3 view) {
    vec3 n = hw_normalize(normal);
    vec3 v = hw_normalize(view);
    vec3 mirrored_view = hw_mirrored_view(n, v);
    float diffuse_albedo = hw_largest_component(abs(material.diffuse * 3.1415927));
    float s = clamp(material.shininess, 0.0, 1e+15);
    float gated_s = material.reflect_lobe > 0.0 ? 6.2831855 / (s + 1.0) : 25.132742 / (s + 4.0);
    float specular_albedo = hw_largest_component(abs(material.specular * gated_s));
    float inverse_albedo = 1.0 / max(diffuse_albedo + specular_albedo, 1.1754944e-38);
    float diffuse_share = diffuse_albedo * inverse_albedo;
    float specular_share = specular_albedo * inverse_albedo;
    float end = diffuse_share + specular_share;
    float held_shininess = max(material.reflect_lobe > 0.0 ? material.shininess : material.shininess * 0.5, 0.0);
    vec3 axis = material.shininess > 0.0 ? mirrored_view : n;
    return hw_FixedFunctionScattering(
        material.diffuse, n, material.specular, material.reflect_lobe, v, mirrored_view, material.shininess,
        held_shininess, diffuse_share, specular_share, axis, end);
}

// The BSDF times |n.l|, for the unit vector l.
vec3 hw_fixed_function_eval(hw_FixedFunctionScattering bsdf, vec3 l) {
    float gated_mirrored_view_dot_l = hw_half_cosine_squared(bsdf.n, l, bsdf.v);
    float unit_pow = hw_unit_pow(
        bsdf.reflect_lobe > 0.0 ? dot(bsdf.mirrored_view, l) : gated_mirrored_view_dot_l, bsdf.held_shininess);
    return bsdf.diffuse_color * hw_lambert(bsdf.n, l) + bsdf.specular_color * (dot(bsdf.n, l) > 0.0 ? unit_pow : 0.0);
}

// The density of sampling l, per unit solid angle.
float hw_fixed_function_density(hw_FixedFunctionScattering bsdf, vec3 l) {
    bool is_level = !(bsdf.shininess > 0.0);
    vec3 drawn = is_level ? l : hw_half_vector(l, bsdf.v);
    float gated_mirroring_density = is_level ? 1.0 : hw_mirroring_density(l, bsdf.v);
    float gated_power_density = hw_power_density(bsdf.n, drawn, bsdf.shininess) * gated_mirroring_density;
    float power_density = hw_power_density(bsdf.axis, l, bsdf.shininess);
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l)
        + bsdf.specular_share * (bsdf.reflect_lobe > 0.0 ? power_density : gated_power_density);
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
hw_Bounce hw_fixed_function_sample(hw_FixedFunctionScattering bsdf, vec3 u) {
    bool specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0)
        && (u.z < bsdf.end || bsdf.end > 0.999999);
    bool diffuse_is_chosen = (u.z >= 0.0 && bsdf.diffuse_share > 0.0)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999);
    vec3 l = vec3(0.0);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        vec3 drawn = hw_sample_power(bsdf.n, bsdf.shininess, u.x, u.y);
        vec3 gated_v = dot(drawn, bsdf.v) > 0.0 ? reflect(-bsdf.v, drawn) : vec3(0.0);
        vec3 sample_power = hw_sample_power(bsdf.axis, bsdf.shininess, u.x, u.y);
        l = bsdf.reflect_lobe > 0.0 ? sample_power : (bsdf.shininess > 0.0 ? gated_v : drawn);
    }
    float density = hw_fixed_function_density(bsdf, l);
    vec3 value = hw_fixed_function_eval(bsdf, l);
    bool exists = (dot(l, l) > 0.5 && density > 1e-12) && hw_largest_component(abs(value)) > 0.0;
    vec3 weight = exists ? value / max(density, 1e-12) : vec3(0.0);
    return hw_Bounce(exists ? l : vec3(0.0), exists ? density : 0.0, weight);
}
#endif

#ifndef HALFWAY_450B6A34DE29
#define HALFWAY_450B6A34DE29
// A point while lights are added to it. Its members may change.
struct hw_MetallicRoughnessShading {
    vec3 position;
    vec3 n;
    vec3 v;
    float n_dot_v;
    float alpha_squared;
    float inverse_alpha_squared;
    float masked_view;
    float scaled_view;
    vec3 base_color;
    vec3 diffuse_color;
    vec3 f0;
    vec3 emissive;
    vec3 diffuse_sum;
    vec3 specular_sum;
    vec3 second_specular_sum;
};

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
hw_MetallicRoughnessShading hw_metallic_roughness_begin(
    hw_MetallicRoughness material, hw_Surface surface, vec3 view) {
    vec3 n = hw_normalize(surface.normal);
    vec3 v = hw_normalize(view);
    float n_dot_v = dot(n, v);
    float held_roughness = clamp(material.roughness, 0.03, 1.0);
    float alpha = held_roughness * held_roughness;
    float alpha_squared = alpha * alpha;
    float inverse_alpha_squared = 1.0 / alpha_squared;
    float scale = alpha_squared * 6.2831855;
    float masked_view = hw_masked_cosine(n_dot_v, alpha_squared) * scale;
    float scaled_view = max(abs(n_dot_v), 1e-24) * scale;
    float metalness = clamp(material.metallic, 0.0, 1.0);
    float one_minus_metalness = 1.0 - metalness;
    vec3 f0 = material.base_color * metalness + 0.04 * one_minus_metalness;
    vec3 diffuse_color = material.base_color * (one_minus_metalness * 0.96) * 0.31830987;
    return hw_MetallicRoughnessShading(
        surface.position, n, v, n_dot_v, alpha_squared, inverse_alpha_squared, masked_view, scaled_view,
        material.base_color, diffuse_color, f0, material.emissive, vec3(0.0), vec3(0.0), vec3(0.0));
}

// The point with one more light on it, whose incidence is known.
hw_MetallicRoughnessShading hw_metallic_roughness_add_incidence(
        hw_MetallicRoughnessShading shading,
        hw_Incidence incidence,
        hw_Light light) {
    vec3 h = incidence.direction + shading.v;
    float n_dot_h = dot(shading.n, h);
    float n_dot_l = max(n_dot_h - shading.n_dot_v, 0.0);
    float strength = incidence.strength * light.visibility;
    float h_squared = dot(h, h);
    vec2 shares = hw_facet_shares(sqrt(h_squared) * 0.5);
    vec2 parted = n_dot_l * strength * shares;
    float numerator = n_dot_h > 0.0 ? h_squared * h_squared : 0.0;
    vec2 squares = hw_half_squares(shading.n, h, n_dot_h);
    float spread = squares.x * shading.inverse_alpha_squared + squares.y;
    float spread_squared = spread * spread;
    float masking = n_dot_l * shading.masked_view
        + shading.scaled_view * hw_masked_cosine(n_dot_l, shading.alpha_squared);
    float reflection = numerator / max(spread_squared * masking, 1.1754944e-38);
    vec2 reflected = reflection * parted;
    hw_MetallicRoughnessShading total = shading;
    total.diffuse_sum += light.color * parted.x;
    total.specular_sum += light.color * reflected.x;
    total.second_specular_sum += light.color * reflected.y;
    return total;
}

// The point with one more light on it.
hw_MetallicRoughnessShading hw_metallic_roughness_add_light(hw_MetallicRoughnessShading shading, hw_Light light) {
    return hw_metallic_roughness_add_incidence(shading, hw_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
hw_MetallicRoughnessShading hw_metallic_roughness_add_lights(
        hw_MetallicRoughnessShading shading,
        hw_Light lights[8],
        int light_count) {
    hw_MetallicRoughnessShading total = shading;
    for (int i = min(light_count, 8) - 1; i >= 0; i--) {
        hw_IncidencePath path = hw_light_incidence_path(lights[i], shading.position);
        hw_Incidence unshaped = hw_light_incidence_falloff(lights[i], path);
        hw_Incidence incidence = hw_light_incidence_cone(lights[i], unshaped);
        total = hw_metallic_roughness_add_incidence(total, incidence, lights[i]);
    }
    return total;
}

// The four parts of the point's colour, under its lights and this ambient light.
hw_Components hw_metallic_roughness_finish_components(hw_MetallicRoughnessShading shading, vec3 ambient) {
    vec3 specular = shading.specular_sum * shading.f0 + shading.second_specular_sum;
    vec3 diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components(ambient * shading.base_color, diffuse, specular, shading.emissive);
}

// The point's colour, under its lights and this ambient light.
vec3 hw_metallic_roughness_finish(hw_MetallicRoughnessShading shading, vec3 ambient) {
    hw_Components parts = hw_metallic_roughness_finish_components(shading, ambient);
    return parts.emissive + parts.ambient + parts.diffuse + parts.specular;
}

// The four parts of a point's colour under the first light_count lights.
hw_Components hw_metallic_roughness_components(
        hw_MetallicRoughness material,
        hw_Surface surface,
        vec3 view,
        vec3 ambient_light,
        hw_Light lights[8],
        int light_count) {
    hw_MetallicRoughnessShading shading = hw_metallic_roughness_begin(material, surface, view);
    return hw_metallic_roughness_finish_components(
        hw_metallic_roughness_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
vec3 hw_metallic_roughness_shade(
        hw_MetallicRoughness material,
        hw_Surface surface,
        vec3 view,
        vec3 ambient_light,
        hw_Light lights[8],
        int light_count) {
    hw_MetallicRoughnessShading shading = hw_metallic_roughness_begin(material, surface, view);
    return hw_metallic_roughness_finish(hw_metallic_roughness_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
vec3 hw_metallic_roughness_direct(hw_MetallicRoughness material, hw_Surface surface, vec3 view, hw_Light light) {
    hw_MetallicRoughnessShading shading = hw_metallic_roughness_begin(material, surface, view);
    hw_Components parts = hw_metallic_roughness_finish_components(
        hw_metallic_roughness_add_light(shading, light), vec3(0.0));
    return parts.diffuse + parts.specular;
}

// A point's colour with no light on it: emissive plus ambient.
vec3 hw_metallic_roughness_indirect(hw_MetallicRoughness material, vec3 ambient) {
    return material.emissive + ambient * material.base_color;
}
#endif

#ifndef HALFWAY_16B0AAC1A9BD
#define HALFWAY_16B0AAC1A9BD
// What depends on a point and its view alone. Its members may change.
struct hw_MetallicRoughnessScattering {
    vec3 diffuse_color;
    vec3 n;
    vec3 v;
    float n_dot_v;
    vec3 f0;
    float alpha;
    float alpha_squared;
    float inverse_alpha_squared;
    float masked_view;
    float scaled_view;
    float diffuse_share;
    float specular_share;
    float lift;
    vec3 view_from_above;
    vec3 face_view;
    float width;
    float projected_area;
    float end;
};

// Prepares a hit. view points to the viewer; it and the normal may have any length.
hw_MetallicRoughnessScattering hw_metallic_roughness_scattering(
    hw_MetallicRoughness material, vec3 normal, vec3 view) {
    float metalness = clamp(material.metallic, 0.0, 1.0);
    float one_minus_metalness = 1.0 - metalness;
    vec3 diffuse_color = material.base_color * (one_minus_metalness * 0.96) * 0.31830987;
    vec3 n = hw_normalize(normal);
    vec3 v = hw_normalize(view);
    float n_dot_v = dot(n, v);
    vec3 f0 = material.base_color * metalness + 0.04 * one_minus_metalness;
    float held_roughness = clamp(material.roughness, 0.03, 1.0);
    float alpha = held_roughness * held_roughness;
    float alpha_squared = alpha * alpha;
    float inverse_alpha_squared = 1.0 / alpha_squared;
    float scale = alpha_squared * 6.2831855;
    float masked_view = hw_masked_cosine(n_dot_v, alpha_squared) * scale;
    float cosine = abs(n_dot_v);
    float scaled_view = max(cosine, 1e-24) * scale;
    float diffuse_albedo = hw_largest_component(abs(diffuse_color * 3.1415927));
    vec2 ggx_albedo = hw_ggx_albedo(cosine, alpha);
    float specular_albedo = hw_largest_component(abs(f0 * ggx_albedo.x + ggx_albedo.y));
    float inverse_albedo = 1.0 / max(diffuse_albedo + specular_albedo, 1.1754944e-38);
    float diffuse_share = diffuse_albedo * inverse_albedo;
    float specular_share = specular_albedo * inverse_albedo;
    float lift = max(cosine, 1e-05) - n_dot_v;
    vec3 view_from_above = v + n * lift;
    float width = max(alpha, 1e-06);
    float next_n_dot_v = abs(dot(n, view_from_above));
    float projected_area = (next_n_dot_v + hw_masked_cosine(next_n_dot_v, width * width)) / 2.0;
    float end = diffuse_share + specular_share;
    vec3 face_view = hw_face_view(n, view_from_above);
    return hw_MetallicRoughnessScattering(
        diffuse_color, n, v, n_dot_v, f0, alpha, alpha_squared, inverse_alpha_squared, masked_view, scaled_view,
        diffuse_share, specular_share, lift, view_from_above, face_view, width, projected_area, end);
}

// The BSDF times |n.l|, for the unit vector l.
vec3 hw_metallic_roughness_eval(hw_MetallicRoughnessScattering bsdf, vec3 l) {
    vec3 h = l + bsdf.v;
    float n_dot_h = dot(bsdf.n, h);
    float n_dot_l = max(n_dot_h - bsdf.n_dot_v, 0.0);
    float h_squared = dot(h, h);
    vec2 shares = hw_facet_shares(sqrt(h_squared) * 0.5);
    vec2 parted = n_dot_l * shares;
    float numerator = n_dot_h > 0.0 ? h_squared * h_squared : 0.0;
    vec2 squares = hw_half_squares(bsdf.n, h, n_dot_h);
    float spread = squares.x * bsdf.inverse_alpha_squared + squares.y;
    float spread_squared = spread * spread;
    float masking = n_dot_l * bsdf.masked_view + bsdf.scaled_view * hw_masked_cosine(n_dot_l, bsdf.alpha_squared);
    float reflection = numerator / max(spread_squared * masking, 1.1754944e-38);
    vec2 reflected = reflection * parted;
    return bsdf.diffuse_color * parted.x + bsdf.f0 * reflected.x + reflected.y;
}

// The density of sampling l, per unit solid angle.
float hw_metallic_roughness_density(hw_MetallicRoughnessScattering bsdf, vec3 l) {
    vec3 h = hw_half_vector(l, bsdf.v);
    float seen = 0.25 + max(bsdf.lift * dot(bsdf.n, h), 0.0) * hw_mirroring_density(l, bsdf.v);
    float ggx_distribution_product = hw_ggx_distribution(bsdf.face_view, h, bsdf.width) / bsdf.projected_area * seen;
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l) + bsdf.specular_share * ggx_distribution_product;
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
hw_Bounce hw_metallic_roughness_sample(hw_MetallicRoughnessScattering bsdf, vec3 u) {
    bool specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0)
        && (u.z < bsdf.end || bsdf.end > 0.999999);
    bool diffuse_is_chosen = (u.z >= 0.0 && bsdf.diffuse_share > 0.0)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999);
    vec3 l = vec3(0.0);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        vec3 h = hw_sample_visible_normal(bsdf.n, bsdf.view_from_above, bsdf.alpha, u.x, u.y);
        l = dot(h, bsdf.v) > 0.0 ? reflect(-bsdf.v, h) : vec3(0.0);
    }
    float density = hw_metallic_roughness_density(bsdf, l);
    vec3 value = hw_metallic_roughness_eval(bsdf, l);
    bool exists = (dot(l, l) > 0.5 && density > 1e-12) && hw_largest_component(abs(value)) > 0.0;
    vec3 weight = exists ? value / max(density, 1e-12) : vec3(0.0);
    return hw_Bounce(exists ? l : vec3(0.0), exists ? density : 0.0, weight);
}
#endif
