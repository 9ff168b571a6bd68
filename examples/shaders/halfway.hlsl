// Emitted by halfway from C++ definitions: edit those, not this.

#ifndef HALFWAY_6540A27CBDD9
#define HALFWAY_6540A27CBDD9
// Ambient light times the surface's ambient colour.
float3 hw_ambient(float3 light, float3 color) {
    return light * color;
}
#endif

#ifndef HALFWAY_69A7F38284BC
#define HALFWAY_69A7F38284BC
// Ambient light from two hemispheres: ground facing down, sky facing up.
float3 hw_hemisphere_ambient(float3 n, float3 up, float3 sky, float3 ground) {
    return lerp(ground, sky, ((float3)(clamp((1.0 + dot(n, up)) / 2.0, 0.0, 1.0))));
}
#endif

#ifndef HALFWAY_70A0CBBF0B66
#define HALFWAY_70A0CBBF0B66
// Lambert's cosine: max(n.l, 0).
float hw_lambert(float3 n, float3 l) {
    return max(dot(n, l), 0.0);
}
#endif

#ifndef HALFWAY_BED9725A0F50
#define HALFWAY_BED9725A0F50
// Diffuse light that reaches past the terminator: max(n.l + wrap, 0) / (1 + wrap).
float hw_wrap_diffuse(float3 n, float3 l, float wrap) {
    float reach = clamp(wrap, 0.0, 1.0);
    return max(dot(n, l) + reach, 0.0) / (1.0 + reach);
}
#endif

#ifndef HALFWAY_F30175782FAC
#define HALFWAY_F30175782FAC
// The normal of the side that the viewer sees, for two-sided surfaces.
float3 hw_face_view(float3 n, float3 v) {
    return dot(n, v) < 0.0 ? -n : n;
}
#endif

#ifndef HALFWAY_59CC4E616AFF
#define HALFWAY_59CC4E616AFF
// v at unit length. The zero vector stays zero.
float3 hw_normalize(float3 v) {
    return v * rsqrt(max(dot(v, v), 1e-26));
}
#endif

#ifndef HALFWAY_FC732D9692BE
#define HALFWAY_FC732D9692BE
// The unit vector halfway between l and v.
float3 hw_half_vector(float3 l, float3 v) {
    return hw_normalize(l + v);
}
#endif

#ifndef HALFWAY_0438B7A83960
#define HALFWAY_0438B7A83960
// x^y, defined on every driver: x <= 0 gives 0, except that 0^0 is 1.
float hw_pow(float x, float y) {
    return x > 0.0 ? exp2(y * log2(max(x, 1.1754944e-38))) : (y == 0.0 ? 1.0 : 0.0);
}
#endif

#ifndef HALFWAY_0A783252728D
#define HALFWAY_0A783252728D
// Phong's lobe: max(r.v, 0)^shininess for l mirrored to r, and 0 where n.l <= 0.
float hw_phong(float3 n, float3 l, float3 v, float shininess) {
    float gate = dot(n, l) > 0.0 ? 1.0 : 0.0;
    float3 mirrored = reflect(-v, n);
    float3 mirrored_view = mirrored * (1.5 - 0.5 * dot(mirrored, mirrored));
    float power = max(shininess, 0.0);
    return gate * hw_pow(min(dot(mirrored_view, l), 1.0), power);
}
#endif

#ifndef HALFWAY_44F8E9349405
#define HALFWAY_44F8E9349405
// Blinn's lobe: max(n.h, 0)^shininess for the half vector h, and 0 where n.l <= 0.
float hw_blinn_phong(float3 n, float3 l, float3 v, float shininess) {
    float gate = dot(n, l) > 0.0 ? 1.0 : 0.0;
    float3 h = l + v;
    float n_dot_h = max(dot(n, h), 0.0);
    float cos_squared = n_dot_h * n_dot_h / max(dot(h, h), 1e-26);
    float power = max(shininess * 0.5, 0.0);
    return gate * hw_pow(min(cos_squared, 1.0), power);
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

#ifndef HALFWAY_ED987CED6ACB
#define HALFWAY_ED987CED6ACB
// Phong's lobe as a BRDF that conserves energy.
float hw_normalized_phong(float3 n, float3 l, float3 v, float shininess) {
    return hw_phong(n, l, v, shininess) * hw_phong_normalization(shininess);
}
#endif

#ifndef HALFWAY_317D60A65A78
#define HALFWAY_317D60A65A78
// Blinn's lobe as a BRDF that conserves energy.
float hw_normalized_blinn_phong(float3 n, float3 l, float3 v, float shininess) {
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

#ifndef HALFWAY_FC4C206A5B3B
#define HALFWAY_FC4C206A5B3B
// The Blinn-Phong exponent of a perceptual roughness: 2 / roughness^4 - 2.
float hw_shininess_from_roughness(float roughness) {
    float held = clamp(roughness, 0.001, 1.0);
    float alpha = held * held;
    return 2.0 / (alpha * alpha) - 2.0;
}
#endif

#ifndef HALFWAY_D01DBB17247F
#define HALFWAY_D01DBB17247F
// Fixed-function attenuation at distance d: 1 / (c + l d + q d^2).
float hw_distance_attenuation(float3 factors, float d) {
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

#ifndef HALFWAY_101E97D7BA85
#define HALFWAY_101E97D7BA85
// Schlick's weight: (1 - cosine)^5.
float hw_schlick_weight(float cosine) {
    float rest = 1.0 - clamp(cosine, 0.0, 1.0);
    float squared = rest * rest;
    return squared * squared * rest;
}
#endif

#ifndef HALFWAY_BFE6708B55DE
#define HALFWAY_BFE6708B55DE
// Schlick's Fresnel: f0 + (1 - f0) (1 - cosine)^5.
float3 hw_fresnel_schlick(float3 f0, float cosine) {
    float c = clamp(cosine, 0.0, 1.0);
    float rest = 1.0 - c;
    float product = rest * rest;
    float complement = c * (1.0 + (rest + product) * (1.0 + product));
    return f0 * complement + hw_schlick_weight(cosine);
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

#ifndef HALFWAY_FBB1CCFD7816
#define HALFWAY_FBB1CCFD7816
// The GGX density of microfacet normals: alpha^2 / (pi (sin^2 + alpha^2 cos^2)^2), and 0 where n.h <= 0.
float hw_ggx_distribution(float3 n, float3 h, float alpha) {
    float cosine = dot(n, h);
    float3 tangential = h - cosine * n;
    float product = alpha * alpha;
    float least = max(product / 2.0, 1e-18);
    float ratio = alpha / max(dot(tangential, tangential) + product * (cosine * cosine), least);
    return cosine > 0.0 ? ratio * ratio * 0.31830987 : 0.0;
}
#endif

#ifndef HALFWAY_DD5A34D26C0F
#define HALFWAY_DD5A34D26C0F
// Height-correlated Smith masking for GGX over 4 n.l n.v, and 0 where n.l <= 0.
float hw_smith_visibility(float3 n, float3 l, float3 v, float alpha) {
    float n_dot_l = dot(n, l);
    float alpha_squared = alpha * alpha;
    float difference = 1.0 - alpha_squared;
    float n_dot_v = abs(dot(n, v));
    float product = n_dot_l * sqrt(max(alpha_squared + difference * (n_dot_v * n_dot_v), 0.0));
    float sum = product + n_dot_v * sqrt(max(alpha_squared + difference * (n_dot_l * n_dot_l), 0.0));
    return n_dot_l > 0.0 ? 0.5 / max(sum, 1e-24) : 0.0;
}
#endif

#ifndef HALFWAY_EC2ED3F516F4
#define HALFWAY_EC2ED3F516F4
// The Oren-Nayar BRDF: (A + B max(cos phi, 0) sin(steeper) tan(flatter)) / pi.
float hw_oren_nayar(float3 n, float3 l, float3 v, float sigma) {
    float n_dot_l = dot(n, l);
    float variance = sigma * sigma;
    float a = 1.0 - 0.5 * variance / (variance + 0.33);
    float b = 0.45 * variance / (variance + 0.09);
    float n_dot_v = dot(n, v);
    float tangential = max(dot(l, v) - n_dot_l * n_dot_v, 0.0);
    float larger_cosine = max(max(n_dot_l, n_dot_v), 1e-24);
    return n_dot_l > 0.0 ? (a + b * tangential / larger_cosine) * 0.31830987 : 0.0;
}
#endif

#ifndef HALFWAY_10BB19490D6B
#define HALFWAY_10BB19490D6B
// Burley's diffuse BRDF: 1/pi times a Schlick factor each for l and v, which reaches 0.5 + 2 roughness (l.h)^2.
float hw_burley_diffuse(float3 n, float3 l, float3 v, float roughness) {
    float n_dot_l = dot(n, l);
    float grazing = 0.5 + roughness * (1.0 + dot(l, v));
    float entering = lerp(1.0, grazing, hw_schlick_weight(n_dot_l));
    float leaving = lerp(1.0, grazing, hw_schlick_weight(dot(n, v)));
    return n_dot_l > 0.0 ? entering * leaving * 0.31830987 : 0.0;
}
#endif

#ifndef HALFWAY_7478A46B7AF2
#define HALFWAY_7478A46B7AF2
// MetallicRoughness: 48 bytes in a buffer.
struct hw_MetallicRoughness {
    float3 base_color;
    float metallic;
    float roughness;
    float padding;
    float padding_2;
    float padding_3;
    float3 emissive;
    float padding_4;
};
#endif

#ifndef HALFWAY_746A24CA66C7
#define HALFWAY_746A24CA66C7
// glTF's BRDF: with 1/pi, without n.l, and 0 where n.l <= 0.
float3 hw_metallic_roughness_brdf(hw_MetallicRoughness material, float3 n, float3 l, float3 v) {
    float clamp_metallic = clamp(material.metallic, 0.0, 1.0);
    float3 body = material.base_color * (1.0 - clamp_metallic);
    float3 h = hw_half_vector(l, v);
    float v_dot_h = dot(l + v, h) / 2.0;
    float transmitted = 0.3055775 * (1.0 - hw_schlick_weight(v_dot_h));
    float3 f0 = lerp(((float3)(0.04)), material.base_color, ((float3)(clamp_metallic)));
    float roughness = clamp(material.roughness, 0.03, 1.0);
    float alpha = roughness * roughness;
    float microfacet = hw_ggx_distribution(n, h, alpha) * hw_smith_visibility(n, l, v, alpha);
    float3 sum = body * transmitted + hw_fresnel_schlick(f0, v_dot_h) * microfacet;
    return dot(n, l) > 0.0 ? sum : ((float3)(0.0));
}
#endif

#ifndef HALFWAY_5FA76317D2B9
#define HALFWAY_5FA76317D2B9
// A direction whose z axis is n, in the space of n.
float3 hw_around_normal(float3 n, float3 local) {
    float side = n.z > -0.5 ? 1.0 : -1.0;
    float3 planar = float3(local.x, local.y, 0.0);
    float3 axis = n + float3(0.0, 0.0, side);
    return side * planar - axis * (dot(n, planar) / axis.z) + n * local.z;
}
#endif

#ifndef HALFWAY_50C73E5460C7
#define HALFWAY_50C73E5460C7
// A direction above the surface, drawn in proportion to n.l.
float3 hw_sample_cosine(float3 n, float u1, float u2) {
    float radius = sqrt(max(u2, 0.0));
    float azimuth = 3.1415927 * (2.0 * u1 - 1.0);
    return hw_around_normal(n, float3(radius * cos(azimuth), radius * sin(azimuth), sqrt(max(1.0 - u2, 0.0))));
}
#endif

#ifndef HALFWAY_C47F46F6EB1F
#define HALFWAY_C47F46F6EB1F
// The density of sample_cosine: max(n.l, 0) / pi.
float hw_cosine_density(float3 n, float3 l) {
    return hw_lambert(n, l) * 0.31830987;
}
#endif

#ifndef HALFWAY_BFE235F09D24
#define HALFWAY_BFE235F09D24
// A GGX microfacet normal, drawn in proportion to the area that v sees of it.
float3 hw_sample_visible_normal(float3 n, float3 v, float alpha, float u1, float u2) {
    float width = max(alpha, 1e-06);
    float3 up = hw_face_view(n, v);
    float u = min(u2, 0.99999994);
    float up_dot_v = dot(up, v);
    float3 along = width * (v - up_dot_v * up);
    float scale = rsqrt(max(dot(along, along) + up_dot_v * up_dot_v, 1e-26));
    float cap_height = 1.0 + up_dot_v * scale;
    float height = (1.0 - u) * cap_height;
    float3 view_along = along * scale;
    float radius = sqrt(max(u * (height * cap_height + dot(view_along, view_along)), 0.0));
    float azimuth = 3.1415927 * (2.0 * u1 - 1.0);
    float3 on_cap = hw_around_normal(up, float3(radius * cos(azimuth), radius * sin(azimuth), 0.0));
    return hw_normalize(width * (on_cap + view_along) + height * up);
}
#endif

#ifndef HALFWAY_6CD4F8A9F21F
#define HALFWAY_6CD4F8A9F21F
// The density of sample_visible_normal: G1(v) max(v.h, 0) D(h) / n.v.
float hw_visible_normal_density(float3 n, float3 h, float3 v, float alpha) {
    float width = max(alpha, 1e-06);
    float n_dot_v = abs(dot(n, v));
    float alpha_squared = width * width;
    float sum = n_dot_v + sqrt(max(alpha_squared + (1.0 - alpha_squared) * (n_dot_v * n_dot_v), 0.0));
    float projected_area = sum / 2.0;
    return hw_lambert(h, v) * (hw_ggx_distribution(hw_face_view(n, v), h, width) / projected_area);
}
#endif

#ifndef HALFWAY_9D77F8D0D557
#define HALFWAY_9D77F8D0D557
// A light direction: v mirrored in a visible GGX normal.
float3 hw_sample_ggx(float3 n, float3 v, float alpha, float u1, float u2) {
    return reflect(-v, hw_sample_visible_normal(n, v, alpha, u1, u2));
}
#endif

#ifndef HALFWAY_7FA45164C5E0
#define HALFWAY_7FA45164C5E0
// The density of sample_ggx: G1(v) D(h) / (4 n.v).
float hw_ggx_density(float3 n, float3 l, float3 v, float alpha) {
    float width = max(alpha, 1e-06);
    float n_dot_v = abs(dot(n, v));
    float alpha_squared = width * width;
    float sum = n_dot_v + sqrt(max(alpha_squared + (1.0 - alpha_squared) * (n_dot_v * n_dot_v), 0.0));
    float projected_area = sum / 2.0;
    float ratio = hw_ggx_distribution(hw_face_view(n, v), hw_half_vector(l, v), width) / projected_area;
    return ratio / 4.0;
}
#endif

#ifndef HALFWAY_272AB318D2E1
#define HALFWAY_272AB318D2E1
// One channel of srgb_encode.
float hw_srgb_encode_channel(float x) {
    return x <= 0.0031308 ? 12.92 * x : 1.055 * hw_pow(x, 0.41666666) - 0.055;
}
#endif

#ifndef HALFWAY_E828F9E70C49
#define HALFWAY_E828F9E70C49
// Linear colour to sRGB.
float3 hw_srgb_encode(float3 color) {
    float srgb_encode_channel = hw_srgb_encode_channel(color.x);
    return float3(srgb_encode_channel, hw_srgb_encode_channel(color.y), hw_srgb_encode_channel(color.z));
}
#endif

#ifndef HALFWAY_893C64E858D0
#define HALFWAY_893C64E858D0
// One channel of srgb_decode.
float hw_srgb_decode_channel(float x) {
    return x <= 0.04045 ? x / 12.92 : hw_pow((x + 0.055) / 1.055, 2.4);
}
#endif

#ifndef HALFWAY_87E2F5110DDE
#define HALFWAY_87E2F5110DDE
// sRGB to linear colour.
float3 hw_srgb_decode(float3 color) {
    float srgb_decode_channel = hw_srgb_decode_channel(color.x);
    return float3(srgb_decode_channel, hw_srgb_decode_channel(color.y), hw_srgb_decode_channel(color.z));
}
#endif

#ifndef HALFWAY_F446E1E3D8A0
#define HALFWAY_F446E1E3D8A0
// Khronos PBR Neutral tone mapping: linear colour to linear colour in [0, 1].
float3 hw_pbr_neutral(float3 color) {
    float3 held = clamp(color, ((float3)(0.0)), ((float3)(1e+30)));
    float least = min(min(held.x, held.y), min(held.z, 0.08));
    float3 lowered = held - (least - least * least / 0.16);
    float peak = max(max(lowered.x, lowered.y), max(lowered.z, 0.76));
    float compressed = 1.0 - 0.0576 / (peak - 0.52);
    float saturation = 1.0 / (0.15 * (peak - compressed) + 1.0);
    float3 product = compressed * lerp(((float3)(1.0)), lowered / peak, ((float3)(saturation)));
    return clamp(product, ((float3)(0.0)), ((float3)(1.0)));
}
#endif

#ifndef HALFWAY_5E47424AB026
#define HALFWAY_5E47424AB026
// FixedFunction: 80 bytes in a buffer.
struct hw_FixedFunction {
    float3 ambient;
    float padding;
    float3 diffuse;
    float alpha;
    float3 specular;
    float shininess;
    float3 emissive;
    float separate_specular;
    float reflect_lobe;
    float padding_2;
    float padding_3;
    float padding_4;
};
#endif

#ifndef HALFWAY_041953F18B94
#define HALFWAY_041953F18B94
// Components: 64 bytes in a buffer.
struct hw_Components {
    float3 ambient;
    float padding;
    float3 diffuse;
    float padding_2;
    float3 specular;
    float padding_3;
    float3 emissive;
    float padding_4;
};
#endif

#ifndef HALFWAY_312FB85E11FE
#define HALFWAY_312FB85E11FE
// FixedFunctionColors: 32 bytes in a buffer.
struct hw_FixedFunctionColors {
    float3 primary;
    float alpha;
    float3 secondary;
    float padding;
};
#endif

#ifndef HALFWAY_74625BF2D6AE
#define HALFWAY_74625BF2D6AE
// OpenGL's clamped primary and secondary colours, and alpha.
hw_FixedFunctionColors hw_fixed_function_colors(hw_FixedFunction material, hw_Components parts) {
    bool by_separate_specular = material.separate_specular > 0.0;
    float3 body = parts.emissive + parts.ambient + parts.diffuse;
    float3 chosen = by_separate_specular ? parts.specular : ((float3)(0.0));
    float3 primary = clamp(by_separate_specular ? body : body + parts.specular, ((float3)(0.0)), ((float3)(1.0)));
    float3 secondary = clamp(chosen, ((float3)(0.0)), ((float3)(1.0)));
    hw_FixedFunctionColors result = {primary, clamp(material.alpha, 0.0, 1.0), secondary, 0.0};
    return result;
}
#endif

#ifndef HALFWAY_B47DF97F6914
#define HALFWAY_B47DF97F6914
// FixedFunctionSide: 96 bytes in a buffer.
struct hw_FixedFunctionSide {
    hw_FixedFunction material;
    float3 normal;
    float padding;
};
#endif

#ifndef HALFWAY_69A4EB41BDEB
#define HALFWAY_69A4EB41BDEB
// The material and normal to light a polygon with: a back face takes the back material and the reversed normal.
hw_FixedFunctionSide hw_fixed_function_side(
        hw_FixedFunction front,
        hw_FixedFunction back,
        float3 normal,
        float front_facing) {
    bool by_front_facing = front_facing > 0.0;
    float separate_specular = by_front_facing ? front.separate_specular : back.separate_specular;
    float reflect_lobe = by_front_facing ? front.reflect_lobe : back.reflect_lobe;
    float shininess = by_front_facing ? front.shininess : back.shininess;
    float3 specular = by_front_facing ? front.specular : back.specular;
    float3 emissive = by_front_facing ? front.emissive : back.emissive;
    float3 ambient = by_front_facing ? front.ambient : back.ambient;
    float3 diffuse = by_front_facing ? front.diffuse : back.diffuse;
    float alpha = by_front_facing ? front.alpha : back.alpha;
    hw_FixedFunction result = {ambient, 0.0, diffuse, alpha, specular, shininess, emissive, separate_specular, reflect_lobe, 0.0, 0.0, 0.0};
    hw_FixedFunctionSide result_2 = {result, by_front_facing ? normal : -normal, 0.0};
    return result_2;
}
#endif

#ifndef HALFWAY_29E7E349E5F6
#define HALFWAY_29E7E349E5F6
// Phong: 64 bytes in a buffer.
struct hw_Phong {
    float3 ambient;
    float padding;
    float3 diffuse;
    float padding_2;
    float3 specular;
    float shininess;
    float3 emissive;
    float padding_3;
};
#endif

#ifndef HALFWAY_AE83A2C39703
#define HALFWAY_AE83A2C39703
// Light: 80 bytes in a buffer.
struct hw_Light {
    float3 position;
    float kind;
    float3 color;
    float visibility;
    float3 attenuation;
    float inverse_range;
    float3 aim;
    float cos_outer;
    float cone_scale;
    float padding;
    float padding_2;
    float padding_3;
};
#endif

#ifndef HALFWAY_7A0BA8200F7A
#define HALFWAY_7A0BA8200F7A
// Incidence: 16 bytes in a buffer.
struct hw_Incidence {
    float3 direction;
    float strength;
};
#endif

#ifndef HALFWAY_6D95F2D94183
#define HALFWAY_6D95F2D94183
// The direction to a light, and its falloff times its cone.
hw_Incidence hw_light_incidence(hw_Light light, float3 position) {
    bool by_kind = light.kind > 0.0;
    float3 to_light = by_kind ? light.position - position : light.position;
    float d_squared = dot(to_light, to_light);
    float inverse_distance = rsqrt(max(d_squared, 1e-26));
    float3 l = to_light * inverse_distance;
    float d = d_squared * inverse_distance;
    float physical = by_kind ? inverse_distance * inverse_distance : 1.0;
    float falloff = light.kind > 1.0 ? hw_distance_attenuation(light.attenuation, d) : physical;
    float windowed = falloff * hw_range_window(d_squared, light.inverse_range);
    float cone = hw_spot_cone(-dot(light.aim, l), light.cos_outer, light.cone_scale);
    float strength = light.cone_scale > 0.0 ? windowed * cone : windowed;
    hw_Incidence result = {l, d_squared > 1e-26 ? strength : 0.0};
    return result;
}
#endif

#ifndef HALFWAY_97763951E0EA
#define HALFWAY_97763951E0EA
// Surface: 32 bytes in a buffer.
struct hw_Surface {
    float3 position;
    float padding;
    float3 normal;
    float padding_2;
};
#endif

#ifndef HALFWAY_3DD81414ED74
#define HALFWAY_3DD81414ED74
// UnitFrame: 48 bytes in a buffer.
struct hw_UnitFrame {
    float3 position;
    float padding;
    float3 n;
    float padding_2;
    float3 v;
    float padding_3;
};
#endif

#ifndef HALFWAY_8552512A21ED
#define HALFWAY_8552512A21ED
// A point with its unit normal and unit view direction.
hw_UnitFrame hw_make_unit_frame(hw_Surface surface, float3 view) {
    hw_UnitFrame result = {surface.position, 0.0, hw_normalize(surface.normal), 0.0, hw_normalize(view), 0.0};
    return result;
}
#endif

#ifndef HALFWAY_DBA2EC5E5EF8
#define HALFWAY_DBA2EC5E5EF8
// What a point receives before any light is added.
hw_Components hw_before_any_light(float3 ambient) {
    hw_Components result = {ambient, 0.0, ((float3)(0.0)), 0.0, ((float3)(0.0)), 0.0, ((float3)(0.0)), 0.0};
    return result;
}
#endif

#ifndef HALFWAY_D21E4C040383
#define HALFWAY_D21E4C040383
// The light that a point receives, times the material's colours.
hw_Components hw_phong_reflect(hw_Phong material, hw_Components received) {
    float3 ambient = hw_ambient(received.ambient, material.ambient);
    float3 specular = received.specular * material.specular;
    hw_Components result = {ambient, 0.0, received.diffuse * material.diffuse, 0.0, specular, 0.0, material.emissive, 0.0};
    return result;
}
#endif

#ifndef HALFWAY_C2994601EECD
#define HALFWAY_C2994601EECD
// The final colour from its components.
float3 hw_phong_finish(hw_Phong material, hw_Components parts) {
    return parts.emissive + parts.ambient + parts.diffuse + parts.specular;
}
#endif

#ifndef HALFWAY_AADE72AF481B
#define HALFWAY_AADE72AF481B
// Adds one light, through the material's lobes, to what a point receives.
hw_Components hw_phong_add_light(hw_Components received, hw_Phong material, hw_UnitFrame frame, hw_Light light) {
    hw_Incidence incidence = hw_light_incidence(light, frame.position);
    float shadowed = incidence.strength * light.visibility;
    float weight = shadowed * hw_lambert(frame.n, incidence.direction);
    float weight_2 = shadowed * hw_phong(frame.n, incidence.direction, frame.v, material.shininess);
    float3 specular = received.specular + light.color * weight_2;
    hw_Components result = {received.ambient, 0.0, received.diffuse + light.color * weight, 0.0, specular, 0.0, received.emissive, 0.0};
    return result;
}
#endif

#ifndef HALFWAY_839C741E7D03
#define HALFWAY_839C741E7D03
// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
float3 hw_phong_direct(hw_Phong material, hw_Surface surface, float3 view, hw_Light light) {
    hw_Components received = hw_before_any_light(((float3)(0.0)));
    hw_Components received_2 = hw_phong_add_light(received, material, hw_make_unit_frame(surface, view), light);
    hw_Components parts = hw_phong_reflect(material, received_2);
    return parts.ambient + parts.diffuse + parts.specular;
}
#endif

#ifndef HALFWAY_6705B02801DE
#define HALFWAY_6705B02801DE
// A point's colour with no light on it: emissive plus ambient.
float3 hw_phong_indirect(hw_Phong material, float3 ambient) {
    hw_Components parts = hw_phong_reflect(material, hw_before_any_light(ambient));
    return parts.emissive + parts.ambient;
}
#endif

#ifndef HALFWAY_8A1BF3494C29
#define HALFWAY_8A1BF3494C29
// The four parts of a point's colour under the first light_count lights.
hw_Components hw_phong_components(
        hw_Phong material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        hw_Light lights[8],
        int light_count) {
    hw_UnitFrame unit_frame = hw_make_unit_frame(surface, view);
    hw_Components received = hw_before_any_light(ambient_light);
    float3 mirrored = reflect(-unit_frame.v, unit_frame.n);
    float3 mirrored_view = mirrored * (1.5 - 0.5 * dot(mirrored, mirrored));
    float power = max(material.shininess, 0.0);
    float chosen = power == 0.0 ? 1.0 : 0.0;
    for (int i = min(light_count, 8) - 1; i >= 0; --i) {
        bool by_kind = lights[i].kind > 0.0;
        float3 to_light = by_kind ? lights[i].position - unit_frame.position : lights[i].position;
        float d_squared = dot(to_light, to_light);
        float inverse_distance = rsqrt(max(d_squared, 1e-26));
        float3 l = to_light * inverse_distance;
        float d = d_squared * inverse_distance;
        float physical = by_kind ? inverse_distance * inverse_distance : 1.0;
        float falloff = lights[i].kind > 1.0 ? hw_distance_attenuation(lights[i].attenuation, d) : physical;
        float windowed = falloff * hw_range_window(d_squared, lights[i].inverse_range);
        float cone = hw_spot_cone(-dot(lights[i].aim, l), lights[i].cos_outer, lights[i].cone_scale);
        float strength = lights[i].cone_scale > 0.0 ? windowed * cone : windowed;
        float shadowed = (d_squared > 1e-26 ? strength : 0.0) * lights[i].visibility;
        float weight = shadowed * hw_lambert(unit_frame.n, l);
        float gate = dot(unit_frame.n, l) > 0.0 ? 1.0 : 0.0;
        float min_value = min(dot(mirrored_view, l), 1.0);
        float product = gate * (min_value > 0.0 ? exp2(power * log2(max(min_value, 1.1754944e-38))) : chosen);
        float weight_2 = shadowed * product;
        float3 specular = received.specular + lights[i].color * weight_2;
        float3 diffuse = received.diffuse + lights[i].color * weight;
        hw_Components result = {received.ambient, 0.0, diffuse, 0.0, specular, 0.0, received.emissive, 0.0};
        received = result;
    }
    return hw_phong_reflect(material, received);
}
#endif

#ifndef HALFWAY_5C97829B43F6
#define HALFWAY_5C97829B43F6
// A point's colour. view points to the viewer; it and the normal may have any length.
float3 hw_phong_shade(
        hw_Phong material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        hw_Light lights[8],
        int light_count) {
    hw_Components parts = hw_phong_components(material, surface, view, ambient_light, lights, light_count);
    return hw_phong_finish(material, parts);
}
#endif

#ifndef HALFWAY_1EF10902508C
#define HALFWAY_1EF10902508C
// BlinnPhong: 64 bytes in a buffer.
struct hw_BlinnPhong {
    float3 ambient;
    float padding;
    float3 diffuse;
    float padding_2;
    float3 specular;
    float shininess;
    float3 emissive;
    float padding_3;
};
#endif

#ifndef HALFWAY_AA9C5538DA43
#define HALFWAY_AA9C5538DA43
// The light that a point receives, times the material's colours.
hw_Components hw_blinn_phong_reflect(hw_BlinnPhong material, hw_Components received) {
    float3 ambient = hw_ambient(received.ambient, material.ambient);
    float3 specular = received.specular * material.specular;
    hw_Components result = {ambient, 0.0, received.diffuse * material.diffuse, 0.0, specular, 0.0, material.emissive, 0.0};
    return result;
}
#endif

#ifndef HALFWAY_A1F86E92E4F5
#define HALFWAY_A1F86E92E4F5
// The final colour from its components.
float3 hw_blinn_phong_finish(hw_BlinnPhong material, hw_Components parts) {
    return parts.emissive + parts.ambient + parts.diffuse + parts.specular;
}
#endif

#ifndef HALFWAY_2E8FBACADDDD
#define HALFWAY_2E8FBACADDDD
// Adds one light, through the material's lobes, to what a point receives.
hw_Components hw_blinn_phong_add_light(
        hw_Components received,
        hw_BlinnPhong material,
        hw_UnitFrame frame,
        hw_Light light) {
    hw_Incidence incidence = hw_light_incidence(light, frame.position);
    float shadowed = incidence.strength * light.visibility;
    float weight = shadowed * hw_lambert(frame.n, incidence.direction);
    float weight_2 = shadowed * hw_blinn_phong(frame.n, incidence.direction, frame.v, material.shininess);
    float3 specular = received.specular + light.color * weight_2;
    hw_Components result = {received.ambient, 0.0, received.diffuse + light.color * weight, 0.0, specular, 0.0, received.emissive, 0.0};
    return result;
}
#endif

#ifndef HALFWAY_A334DA41E0AA
#define HALFWAY_A334DA41E0AA
// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
float3 hw_blinn_phong_direct(hw_BlinnPhong material, hw_Surface surface, float3 view, hw_Light light) {
    hw_Components received = hw_before_any_light(((float3)(0.0)));
    hw_Components received_2 = hw_blinn_phong_add_light(received, material, hw_make_unit_frame(surface, view), light);
    hw_Components parts = hw_blinn_phong_reflect(material, received_2);
    return parts.ambient + parts.diffuse + parts.specular;
}
#endif

#ifndef HALFWAY_F999621590C8
#define HALFWAY_F999621590C8
// A point's colour with no light on it: emissive plus ambient.
float3 hw_blinn_phong_indirect(hw_BlinnPhong material, float3 ambient) {
    hw_Components parts = hw_blinn_phong_reflect(material, hw_before_any_light(ambient));
    return parts.emissive + parts.ambient;
}
#endif

#ifndef HALFWAY_66258D4E6A83
#define HALFWAY_66258D4E6A83
// The four parts of a point's colour under the first light_count lights.
hw_Components hw_blinn_phong_components(
        hw_BlinnPhong material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        hw_Light lights[8],
        int light_count) {
    hw_UnitFrame unit_frame = hw_make_unit_frame(surface, view);
    hw_Components received = hw_before_any_light(ambient_light);
    float power = max(material.shininess * 0.5, 0.0);
    float chosen = power == 0.0 ? 1.0 : 0.0;
    for (int i = min(light_count, 8) - 1; i >= 0; --i) {
        bool by_kind = lights[i].kind > 0.0;
        float3 to_light = by_kind ? lights[i].position - unit_frame.position : lights[i].position;
        float d_squared = dot(to_light, to_light);
        float inverse_distance = rsqrt(max(d_squared, 1e-26));
        float3 l = to_light * inverse_distance;
        float d = d_squared * inverse_distance;
        float physical = by_kind ? inverse_distance * inverse_distance : 1.0;
        float falloff = lights[i].kind > 1.0 ? hw_distance_attenuation(lights[i].attenuation, d) : physical;
        float windowed = falloff * hw_range_window(d_squared, lights[i].inverse_range);
        float cone = hw_spot_cone(-dot(lights[i].aim, l), lights[i].cos_outer, lights[i].cone_scale);
        float strength = lights[i].cone_scale > 0.0 ? windowed * cone : windowed;
        float shadowed = (d_squared > 1e-26 ? strength : 0.0) * lights[i].visibility;
        float weight = shadowed * hw_lambert(unit_frame.n, l);
        float gate = dot(unit_frame.n, l) > 0.0 ? 1.0 : 0.0;
        float3 h = l + unit_frame.v;
        float n_dot_h = max(dot(unit_frame.n, h), 0.0);
        float cos_squared = n_dot_h * n_dot_h / max(dot(h, h), 1e-26);
        float min_cos_squared = min(cos_squared, 1.0);
        float chosen_2 = min_cos_squared > 0.0 ? exp2(power * log2(max(min_cos_squared, 1.1754944e-38))) : chosen;
        float weight_2 = shadowed * (gate * chosen_2);
        float3 specular = received.specular + lights[i].color * weight_2;
        float3 diffuse = received.diffuse + lights[i].color * weight;
        hw_Components result = {received.ambient, 0.0, diffuse, 0.0, specular, 0.0, received.emissive, 0.0};
        received = result;
    }
    return hw_blinn_phong_reflect(material, received);
}
#endif

#ifndef HALFWAY_A69618ED6FBF
#define HALFWAY_A69618ED6FBF
// A point's colour. view points to the viewer; it and the normal may have any length.
float3 hw_blinn_phong_shade(
        hw_BlinnPhong material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        hw_Light lights[8],
        int light_count) {
    hw_Components parts = hw_blinn_phong_components(material, surface, view, ambient_light, lights, light_count);
    return hw_blinn_phong_finish(material, parts);
}
#endif

#ifndef HALFWAY_2EB313E55C90
#define HALFWAY_2EB313E55C90
// NormalizedPhong: 64 bytes in a buffer.
struct hw_NormalizedPhong {
    float3 ambient;
    float padding;
    float3 diffuse;
    float padding_2;
    float3 specular;
    float shininess;
    float3 emissive;
    float padding_3;
};
#endif

#ifndef HALFWAY_93A210B50FC3
#define HALFWAY_93A210B50FC3
// The light that a point receives, times the material's colours.
hw_Components hw_normalized_phong_reflect(hw_NormalizedPhong material, hw_Components received) {
    float3 specular = received.specular * (material.specular * hw_phong_normalization(material.shininess));
    float3 diffuse = received.diffuse * (material.diffuse * 0.31830987);
    hw_Components result = {hw_ambient(received.ambient, material.ambient), 0.0, diffuse, 0.0, specular, 0.0, material.emissive, 0.0};
    return result;
}
#endif

#ifndef HALFWAY_4774FEB1CDD4
#define HALFWAY_4774FEB1CDD4
// The final colour from its components.
float3 hw_normalized_phong_finish(hw_NormalizedPhong material, hw_Components parts) {
    return parts.emissive + parts.ambient + parts.diffuse + parts.specular;
}
#endif

#ifndef HALFWAY_BB1ABE6C94F8
#define HALFWAY_BB1ABE6C94F8
// Adds one light, through the material's lobes, to what a point receives.
hw_Components hw_normalized_phong_add_light(
        hw_Components received,
        hw_NormalizedPhong material,
        hw_UnitFrame frame,
        hw_Light light) {
    hw_Incidence incidence = hw_light_incidence(light, frame.position);
    float shadowed = incidence.strength * light.visibility;
    float lambert = hw_lambert(frame.n, incidence.direction);
    float weight = shadowed * lambert;
    float product = hw_phong(frame.n, incidence.direction, frame.v, material.shininess) * lambert;
    float weight_2 = shadowed * product;
    float3 specular = received.specular + light.color * weight_2;
    hw_Components result = {received.ambient, 0.0, received.diffuse + light.color * weight, 0.0, specular, 0.0, received.emissive, 0.0};
    return result;
}
#endif

#ifndef HALFWAY_1C09BC3E19F5
#define HALFWAY_1C09BC3E19F5
// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
float3 hw_normalized_phong_direct(hw_NormalizedPhong material, hw_Surface surface, float3 view, hw_Light light) {
    hw_Components received = hw_before_any_light(((float3)(0.0)));
    hw_Components received_2 = hw_normalized_phong_add_light(received, material, hw_make_unit_frame(surface, view), light);
    hw_Components parts = hw_normalized_phong_reflect(material, received_2);
    return parts.ambient + parts.diffuse + parts.specular;
}
#endif

#ifndef HALFWAY_F1C870B0E2D3
#define HALFWAY_F1C870B0E2D3
// A point's colour with no light on it: emissive plus ambient.
float3 hw_normalized_phong_indirect(hw_NormalizedPhong material, float3 ambient) {
    hw_Components parts = hw_normalized_phong_reflect(material, hw_before_any_light(ambient));
    return parts.emissive + parts.ambient;
}
#endif

#ifndef HALFWAY_B02DFA50D56A
#define HALFWAY_B02DFA50D56A
// The four parts of a point's colour under the first light_count lights.
hw_Components hw_normalized_phong_components(
        hw_NormalizedPhong material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        hw_Light lights[8],
        int light_count) {
    hw_UnitFrame unit_frame = hw_make_unit_frame(surface, view);
    hw_Components received = hw_before_any_light(ambient_light);
    float3 mirrored = reflect(-unit_frame.v, unit_frame.n);
    float3 mirrored_view = mirrored * (1.5 - 0.5 * dot(mirrored, mirrored));
    float power = max(material.shininess, 0.0);
    float chosen = power == 0.0 ? 1.0 : 0.0;
    for (int i = min(light_count, 8) - 1; i >= 0; --i) {
        bool by_kind = lights[i].kind > 0.0;
        float3 to_light = by_kind ? lights[i].position - unit_frame.position : lights[i].position;
        float d_squared = dot(to_light, to_light);
        float inverse_distance = rsqrt(max(d_squared, 1e-26));
        float3 l = to_light * inverse_distance;
        float d = d_squared * inverse_distance;
        float physical = by_kind ? inverse_distance * inverse_distance : 1.0;
        float falloff = lights[i].kind > 1.0 ? hw_distance_attenuation(lights[i].attenuation, d) : physical;
        float windowed = falloff * hw_range_window(d_squared, lights[i].inverse_range);
        float cone = hw_spot_cone(-dot(lights[i].aim, l), lights[i].cos_outer, lights[i].cone_scale);
        float strength = lights[i].cone_scale > 0.0 ? windowed * cone : windowed;
        float shadowed = (d_squared > 1e-26 ? strength : 0.0) * lights[i].visibility;
        float lambert = hw_lambert(unit_frame.n, l);
        float weight = shadowed * lambert;
        float gate = dot(unit_frame.n, l) > 0.0 ? 1.0 : 0.0;
        float min_value = min(dot(mirrored_view, l), 1.0);
        float product = gate * (min_value > 0.0 ? exp2(power * log2(max(min_value, 1.1754944e-38))) : chosen);
        float weight_2 = shadowed * (product * lambert);
        float3 specular = received.specular + lights[i].color * weight_2;
        float3 diffuse = received.diffuse + lights[i].color * weight;
        hw_Components result = {received.ambient, 0.0, diffuse, 0.0, specular, 0.0, received.emissive, 0.0};
        received = result;
    }
    return hw_normalized_phong_reflect(material, received);
}
#endif

#ifndef HALFWAY_47D28D2CFE5C
#define HALFWAY_47D28D2CFE5C
// A point's colour. view points to the viewer; it and the normal may have any length.
float3 hw_normalized_phong_shade(
        hw_NormalizedPhong material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        hw_Light lights[8],
        int light_count) {
    hw_Components parts = hw_normalized_phong_components(material, surface, view, ambient_light, lights, light_count);
    return hw_normalized_phong_finish(material, parts);
}
#endif

#ifndef HALFWAY_5E4B2686A6F3
#define HALFWAY_5E4B2686A6F3
// NormalizedBlinnPhong: 64 bytes in a buffer.
struct hw_NormalizedBlinnPhong {
    float3 ambient;
    float padding;
    float3 diffuse;
    float padding_2;
    float3 specular;
    float shininess;
    float3 emissive;
    float padding_3;
};
#endif

#ifndef HALFWAY_95418040303D
#define HALFWAY_95418040303D
// The light that a point receives, times the material's colours.
hw_Components hw_normalized_blinn_phong_reflect(hw_NormalizedBlinnPhong material, hw_Components received) {
    float3 product = material.specular * hw_blinn_phong_normalization(material.shininess);
    float3 diffuse = received.diffuse * (material.diffuse * 0.31830987);
    float3 ambient = hw_ambient(received.ambient, material.ambient);
    hw_Components result = {ambient, 0.0, diffuse, 0.0, received.specular * product, 0.0, material.emissive, 0.0};
    return result;
}
#endif

#ifndef HALFWAY_AAE413F7C69D
#define HALFWAY_AAE413F7C69D
// The final colour from its components.
float3 hw_normalized_blinn_phong_finish(hw_NormalizedBlinnPhong material, hw_Components parts) {
    return parts.emissive + parts.ambient + parts.diffuse + parts.specular;
}
#endif

#ifndef HALFWAY_20EE2ED703EB
#define HALFWAY_20EE2ED703EB
// Adds one light, through the material's lobes, to what a point receives.
hw_Components hw_normalized_blinn_phong_add_light(
        hw_Components received,
        hw_NormalizedBlinnPhong material,
        hw_UnitFrame frame,
        hw_Light light) {
    hw_Incidence incidence = hw_light_incidence(light, frame.position);
    float shadowed = incidence.strength * light.visibility;
    float lambert = hw_lambert(frame.n, incidence.direction);
    float weight = shadowed * lambert;
    float product = hw_blinn_phong(frame.n, incidence.direction, frame.v, material.shininess) * lambert;
    float weight_2 = shadowed * product;
    float3 specular = received.specular + light.color * weight_2;
    hw_Components result = {received.ambient, 0.0, received.diffuse + light.color * weight, 0.0, specular, 0.0, received.emissive, 0.0};
    return result;
}
#endif

#ifndef HALFWAY_9B22F4A7B09B
#define HALFWAY_9B22F4A7B09B
// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
float3 hw_normalized_blinn_phong_direct(
        hw_NormalizedBlinnPhong material,
        hw_Surface surface,
        float3 view,
        hw_Light light) {
    hw_Components received = hw_before_any_light(((float3)(0.0)));
    hw_Components received_2 = hw_normalized_blinn_phong_add_light(received, material, hw_make_unit_frame(surface, view), light);
    hw_Components parts = hw_normalized_blinn_phong_reflect(material, received_2);
    return parts.ambient + parts.diffuse + parts.specular;
}
#endif

#ifndef HALFWAY_E022C8F656A4
#define HALFWAY_E022C8F656A4
// A point's colour with no light on it: emissive plus ambient.
float3 hw_normalized_blinn_phong_indirect(hw_NormalizedBlinnPhong material, float3 ambient) {
    hw_Components parts = hw_normalized_blinn_phong_reflect(material, hw_before_any_light(ambient));
    return parts.emissive + parts.ambient;
}
#endif

#ifndef HALFWAY_5233CEA05B2E
#define HALFWAY_5233CEA05B2E
// The four parts of a point's colour under the first light_count lights.
hw_Components hw_normalized_blinn_phong_components(
        hw_NormalizedBlinnPhong material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        hw_Light lights[8],
        int light_count) {
    hw_UnitFrame unit_frame = hw_make_unit_frame(surface, view);
    hw_Components received = hw_before_any_light(ambient_light);
    float power = max(material.shininess * 0.5, 0.0);
    float chosen = power == 0.0 ? 1.0 : 0.0;
    for (int i = min(light_count, 8) - 1; i >= 0; --i) {
        bool by_kind = lights[i].kind > 0.0;
        float3 to_light = by_kind ? lights[i].position - unit_frame.position : lights[i].position;
        float d_squared = dot(to_light, to_light);
        float inverse_distance = rsqrt(max(d_squared, 1e-26));
        float3 l = to_light * inverse_distance;
        float d = d_squared * inverse_distance;
        float physical = by_kind ? inverse_distance * inverse_distance : 1.0;
        float falloff = lights[i].kind > 1.0 ? hw_distance_attenuation(lights[i].attenuation, d) : physical;
        float windowed = falloff * hw_range_window(d_squared, lights[i].inverse_range);
        float cone = hw_spot_cone(-dot(lights[i].aim, l), lights[i].cos_outer, lights[i].cone_scale);
        float strength = lights[i].cone_scale > 0.0 ? windowed * cone : windowed;
        float shadowed = (d_squared > 1e-26 ? strength : 0.0) * lights[i].visibility;
        float lambert = hw_lambert(unit_frame.n, l);
        float weight = shadowed * lambert;
        float gate = dot(unit_frame.n, l) > 0.0 ? 1.0 : 0.0;
        float3 h = l + unit_frame.v;
        float n_dot_h = max(dot(unit_frame.n, h), 0.0);
        float cos_squared = n_dot_h * n_dot_h / max(dot(h, h), 1e-26);
        float min_cos_squared = min(cos_squared, 1.0);
        float chosen_2 = min_cos_squared > 0.0 ? exp2(power * log2(max(min_cos_squared, 1.1754944e-38))) : chosen;
        float weight_2 = shadowed * (gate * chosen_2 * lambert);
        float3 specular = received.specular + lights[i].color * weight_2;
        float3 diffuse = received.diffuse + lights[i].color * weight;
        hw_Components result = {received.ambient, 0.0, diffuse, 0.0, specular, 0.0, received.emissive, 0.0};
        received = result;
    }
    return hw_normalized_blinn_phong_reflect(material, received);
}
#endif

#ifndef HALFWAY_A46DE3AAE602
#define HALFWAY_A46DE3AAE602
// A point's colour. view points to the viewer; it and the normal may have any length.
float3 hw_normalized_blinn_phong_shade(
        hw_NormalizedBlinnPhong material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        hw_Light lights[8],
        int light_count) {
    hw_Components parts = hw_normalized_blinn_phong_components(material, surface, view, ambient_light, lights, light_count);
    return hw_normalized_blinn_phong_finish(material, parts);
}
#endif

#ifndef HALFWAY_73BEC40D9A09
#define HALFWAY_73BEC40D9A09
// FixedFunctionLight: 96 bytes in a buffer.
struct hw_FixedFunctionLight {
    float3 position;
    float w;
    float3 ambient;
    float padding;
    float3 diffuse;
    float padding_2;
    float3 specular;
    float visibility;
    float3 spot_direction;
    float spot_exponent;
    float3 attenuation;
    float spot_cos_cutoff;
};
#endif

#ifndef HALFWAY_13ED540BEF5B
#define HALFWAY_13ED540BEF5B
// The direction to a light, and its falloff times its cone.
hw_Incidence hw_fixed_function_light_incidence(hw_FixedFunctionLight light, float3 position) {
    bool by_w = light.w != 0.0;
    float3 source = light.position / (by_w ? light.w : 1.0);
    float3 to_light = by_w ? source - position : source;
    float d_squared = dot(to_light, to_light);
    float inverse_distance = rsqrt(max(d_squared, 1e-26));
    float3 l = to_light * inverse_distance;
    float cosine = -dot(hw_normalize(light.spot_direction), l);
    float d = d_squared * inverse_distance;
    float falloff = by_w ? hw_distance_attenuation(light.attenuation, d) : 1.0;
    float inside = cosine >= light.spot_cos_cutoff ? falloff : 0.0;
    float power = max(light.spot_exponent, 0.0);
    float strength = light.spot_cos_cutoff > -1.0 ? inside * hw_pow(min(cosine, 1.0), power) : falloff;
    hw_Incidence result = {l, d_squared > 1e-26 ? strength : 0.0};
    return result;
}
#endif

#ifndef HALFWAY_8AEAC412617E
#define HALFWAY_8AEAC412617E
// The light that a point receives, times the material's colours.
hw_Components hw_fixed_function_reflect(hw_FixedFunction material, hw_Components received) {
    float3 ambient = hw_ambient(received.ambient, material.ambient);
    float3 specular = received.specular * material.specular;
    hw_Components result = {ambient, 0.0, received.diffuse * material.diffuse, 0.0, specular, 0.0, material.emissive, 0.0};
    return result;
}
#endif

#ifndef HALFWAY_83A8A2B62C4D
#define HALFWAY_83A8A2B62C4D
// The final colour from its components.
float3 hw_fixed_function_finish(hw_FixedFunction material, hw_Components parts) {
    hw_FixedFunctionColors fixed_function_colors = hw_fixed_function_colors(material, parts);
    return min(fixed_function_colors.primary + fixed_function_colors.secondary, ((float3)(1.0)));
}
#endif

#ifndef HALFWAY_321FC9008B3B
#define HALFWAY_321FC9008B3B
// Adds one light, through the material's lobes, to what a point receives.
hw_Components hw_fixed_function_add_light(
        hw_Components received,
        hw_FixedFunction material,
        hw_UnitFrame frame,
        hw_FixedFunctionLight light) {
    hw_Incidence incidence = hw_fixed_function_light_incidence(light, frame.position);
    float shadowed = incidence.strength * light.visibility;
    float weight = shadowed * hw_lambert(frame.n, incidence.direction);
    float blinn_phong = hw_blinn_phong(frame.n, incidence.direction, frame.v, material.shininess);
    float phong = hw_phong(frame.n, incidence.direction, frame.v, material.shininess);
    float weight_2 = shadowed * (material.reflect_lobe > 0.0 ? phong : blinn_phong);
    float3 ambient = received.ambient + light.ambient * incidence.strength;
    float3 specular = received.specular + light.specular * weight_2;
    hw_Components result = {ambient, 0.0, received.diffuse + light.diffuse * weight, 0.0, specular, 0.0, received.emissive, 0.0};
    return result;
}
#endif

#ifndef HALFWAY_6CA7ED0BBCBC
#define HALFWAY_6CA7ED0BBCBC
// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
float3 hw_fixed_function_direct(
        hw_FixedFunction material,
        hw_Surface surface,
        float3 view,
        hw_FixedFunctionLight light) {
    hw_Components received = hw_before_any_light(((float3)(0.0)));
    hw_Components received_2 = hw_fixed_function_add_light(received, material, hw_make_unit_frame(surface, view), light);
    hw_Components parts = hw_fixed_function_reflect(material, received_2);
    return parts.ambient + parts.diffuse + parts.specular;
}
#endif

#ifndef HALFWAY_54FCA83F0A69
#define HALFWAY_54FCA83F0A69
// A point's colour with no light on it: emissive plus ambient.
float3 hw_fixed_function_indirect(hw_FixedFunction material, float3 ambient) {
    hw_Components parts = hw_fixed_function_reflect(material, hw_before_any_light(ambient));
    return parts.emissive + parts.ambient;
}
#endif

#ifndef HALFWAY_1DB86A416759
#define HALFWAY_1DB86A416759
// The four parts of a point's colour under the first light_count lights.
hw_Components hw_fixed_function_components(
        hw_FixedFunction material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        hw_FixedFunctionLight lights[8],
        int light_count) {
    hw_UnitFrame unit_frame = hw_make_unit_frame(surface, view);
    hw_Components received = hw_before_any_light(ambient_light);
    bool by_reflect_lobe = material.reflect_lobe > 0.0;
    float3 mirrored = reflect(-unit_frame.v, unit_frame.n);
    float3 mirrored_view = mirrored * (1.5 - 0.5 * dot(mirrored, mirrored));
    float power_2 = max(material.shininess, 0.0);
    float chosen_2 = power_2 == 0.0 ? 1.0 : 0.0;
    float power_3 = max(material.shininess * 0.5, 0.0);
    float chosen_3 = power_3 == 0.0 ? 1.0 : 0.0;
    for (int i = min(light_count, 8) - 1; i >= 0; --i) {
        bool by_w = lights[i].w != 0.0;
        float3 source = lights[i].position / (by_w ? lights[i].w : 1.0);
        float3 to_light = by_w ? source - unit_frame.position : source;
        float d_squared = dot(to_light, to_light);
        float inverse_distance = rsqrt(max(d_squared, 1e-26));
        float3 l = to_light * inverse_distance;
        float cosine = -dot(hw_normalize(lights[i].spot_direction), l);
        float d = d_squared * inverse_distance;
        float falloff = by_w ? hw_distance_attenuation(lights[i].attenuation, d) : 1.0;
        float inside = cosine >= lights[i].spot_cos_cutoff ? falloff : 0.0;
        float power = max(lights[i].spot_exponent, 0.0);
        float strength = lights[i].spot_cos_cutoff > -1.0 ? inside * hw_pow(min(cosine, 1.0), power) : falloff;
        float chosen = d_squared > 1e-26 ? strength : 0.0;
        float shadowed = chosen * lights[i].visibility;
        float weight = shadowed * hw_lambert(unit_frame.n, l);
        float gate = dot(unit_frame.n, l) > 0.0 ? 1.0 : 0.0;
        float min_value = min(dot(mirrored_view, l), 1.0);
        float3 h = l + unit_frame.v;
        float n_dot_h = max(dot(unit_frame.n, h), 0.0);
        float cos_squared = n_dot_h * n_dot_h / max(dot(h, h), 1e-26);
        float min_cos_squared = min(cos_squared, 1.0);
        float exp2_value = exp2(power_3 * log2(max(min_cos_squared, 1.1754944e-38)));
        float product = gate * (min_value > 0.0 ? exp2(power_2 * log2(max(min_value, 1.1754944e-38))) : chosen_2);
        float chosen_4 = by_reflect_lobe ? product : gate * (min_cos_squared > 0.0 ? exp2_value : chosen_3);
        float weight_2 = shadowed * chosen_4;
        float3 specular = received.specular + lights[i].specular * weight_2;
        float3 ambient = received.ambient + lights[i].ambient * chosen;
        hw_Components result = {ambient, 0.0, received.diffuse + lights[i].diffuse * weight, 0.0, specular, 0.0, received.emissive, 0.0};
        received = result;
    }
    return hw_fixed_function_reflect(material, received);
}
#endif

#ifndef HALFWAY_855143026D45
#define HALFWAY_855143026D45
// A point's colour. view points to the viewer; it and the normal may have any length.
float3 hw_fixed_function_shade(
        hw_FixedFunction material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        hw_FixedFunctionLight lights[8],
        int light_count) {
    hw_Components parts = hw_fixed_function_components(material, surface, view, ambient_light, lights, light_count);
    return hw_fixed_function_finish(material, parts);
}
#endif

#ifndef HALFWAY_C76B4EE54331
#define HALFWAY_C76B4EE54331
// The light that a point receives, times the material's colours.
hw_Components hw_metallic_roughness_reflect(hw_MetallicRoughness material, hw_Components received) {
    float3 body = material.base_color * (1.0 - clamp(material.metallic, 0.0, 1.0));
    float3 ambient = hw_ambient(received.ambient, body);
    hw_Components result = {ambient, 0.0, received.diffuse * body, 0.0, received.specular * 1.0, 0.0, material.emissive, 0.0};
    return result;
}
#endif

#ifndef HALFWAY_2FF40889AFDC
#define HALFWAY_2FF40889AFDC
// The final colour from its components.
float3 hw_metallic_roughness_finish(hw_MetallicRoughness material, hw_Components parts) {
    return parts.emissive + parts.ambient + parts.diffuse + parts.specular;
}
#endif

#ifndef HALFWAY_330212C291BA
#define HALFWAY_330212C291BA
// Adds one light, through the material's lobes, to what a point receives.
hw_Components hw_metallic_roughness_add_light(
        hw_Components received,
        hw_MetallicRoughness material,
        hw_UnitFrame frame,
        hw_Light light) {
    hw_Incidence incidence = hw_light_incidence(light, frame.position);
    float shadowed = incidence.strength * light.visibility;
    float3 h = hw_half_vector(incidence.direction, frame.v);
    float v_dot_h = dot(incidence.direction + frame.v, h) / 2.0;
    float transmitted = 0.3055775 * (1.0 - hw_schlick_weight(v_dot_h));
    float lambert = hw_lambert(frame.n, incidence.direction);
    float weight = shadowed * (transmitted * lambert);
    float3 f0 = lerp(((float3)(0.04)), material.base_color, ((float3)(clamp(material.metallic, 0.0, 1.0))));
    float roughness = clamp(material.roughness, 0.03, 1.0);
    float alpha = roughness * roughness;
    float smith_visibility = hw_smith_visibility(frame.n, incidence.direction, frame.v, alpha);
    float microfacet = hw_ggx_distribution(frame.n, h, alpha) * smith_visibility;
    float3 product = light.color * shadowed * (hw_fresnel_schlick(f0, v_dot_h) * microfacet * lambert);
    float3 diffuse = received.diffuse + light.color * weight;
    hw_Components result = {received.ambient, 0.0, diffuse, 0.0, received.specular + product, 0.0, received.emissive, 0.0};
    return result;
}
#endif

#ifndef HALFWAY_F42C4868E1D1
#define HALFWAY_F42C4868E1D1
// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
float3 hw_metallic_roughness_direct(hw_MetallicRoughness material, hw_Surface surface, float3 view, hw_Light light) {
    hw_Components received = hw_before_any_light(((float3)(0.0)));
    hw_Components received_2 = hw_metallic_roughness_add_light(received, material, hw_make_unit_frame(surface, view), light);
    hw_Components parts = hw_metallic_roughness_reflect(material, received_2);
    return parts.ambient + parts.diffuse + parts.specular;
}
#endif

#ifndef HALFWAY_CAF84FB45503
#define HALFWAY_CAF84FB45503
// A point's colour with no light on it: emissive plus ambient.
float3 hw_metallic_roughness_indirect(hw_MetallicRoughness material, float3 ambient) {
    hw_Components parts = hw_metallic_roughness_reflect(material, hw_before_any_light(ambient));
    return parts.emissive + parts.ambient;
}
#endif

#ifndef HALFWAY_FCD6799CD09E
#define HALFWAY_FCD6799CD09E
// The four parts of a point's colour under the first light_count lights.
hw_Components hw_metallic_roughness_components(
        hw_MetallicRoughness material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        hw_Light lights[8],
        int light_count) {
    hw_UnitFrame unit_frame = hw_make_unit_frame(surface, view);
    hw_Components received = hw_before_any_light(ambient_light);
    float3 f0 = lerp(((float3)(0.04)), material.base_color, ((float3)(clamp(material.metallic, 0.0, 1.0))));
    float roughness = clamp(material.roughness, 0.03, 1.0);
    float alpha = roughness * roughness;
    float alpha_squared = alpha * alpha;
    float least = max(alpha_squared / 2.0, 1e-18);
    float difference = 1.0 - alpha_squared;
    float n_dot_v = abs(dot(unit_frame.n, unit_frame.v));
    float sqrt_value = sqrt(max(alpha_squared + difference * (n_dot_v * n_dot_v), 0.0));
    for (int i = min(light_count, 8) - 1; i >= 0; --i) {
        bool by_kind = lights[i].kind > 0.0;
        float3 to_light = by_kind ? lights[i].position - unit_frame.position : lights[i].position;
        float d_squared = dot(to_light, to_light);
        float inverse_distance = rsqrt(max(d_squared, 1e-26));
        float3 l = to_light * inverse_distance;
        float d = d_squared * inverse_distance;
        float physical = by_kind ? inverse_distance * inverse_distance : 1.0;
        float falloff = lights[i].kind > 1.0 ? hw_distance_attenuation(lights[i].attenuation, d) : physical;
        float windowed = falloff * hw_range_window(d_squared, lights[i].inverse_range);
        float cone = hw_spot_cone(-dot(lights[i].aim, l), lights[i].cos_outer, lights[i].cone_scale);
        float strength = lights[i].cone_scale > 0.0 ? windowed * cone : windowed;
        float shadowed = (d_squared > 1e-26 ? strength : 0.0) * lights[i].visibility;
        float3 h = hw_half_vector(l, unit_frame.v);
        float v_dot_h = dot(l + unit_frame.v, h) / 2.0;
        float transmitted = 0.3055775 * (1.0 - hw_schlick_weight(v_dot_h));
        float lambert = hw_lambert(unit_frame.n, l);
        float weight = shadowed * (transmitted * lambert);
        float cosine = dot(unit_frame.n, h);
        float3 tangential = h - cosine * unit_frame.n;
        float ratio = alpha / max(dot(tangential, tangential) + alpha_squared * (cosine * cosine), least);
        float n_dot_l = dot(unit_frame.n, l);
        float product = n_dot_v * sqrt(max(alpha_squared + difference * (n_dot_l * n_dot_l), 0.0));
        float sum = n_dot_l * sqrt_value + product;
        float chosen = cosine > 0.0 ? ratio * ratio * 0.31830987 : 0.0;
        float microfacet = chosen * (n_dot_l > 0.0 ? 0.5 / max(sum, 1e-24) : 0.0);
        float3 product_2 = lights[i].color * shadowed * (hw_fresnel_schlick(f0, v_dot_h) * microfacet * lambert);
        float3 diffuse = received.diffuse + lights[i].color * weight;
        hw_Components result = {received.ambient, 0.0, diffuse, 0.0, received.specular + product_2, 0.0, received.emissive, 0.0};
        received = result;
    }
    return hw_metallic_roughness_reflect(material, received);
}
#endif

#ifndef HALFWAY_6B646EB03FD5
#define HALFWAY_6B646EB03FD5
// A point's colour. view points to the viewer; it and the normal may have any length.
float3 hw_metallic_roughness_shade(
        hw_MetallicRoughness material,
        hw_Surface surface,
        float3 view,
        float3 ambient_light,
        hw_Light lights[8],
        int light_count) {
    hw_Components parts = hw_metallic_roughness_components(material, surface, view, ambient_light, lights, light_count);
    return hw_metallic_roughness_finish(material, parts);
}
#endif
