// Emitted by halfway from C++ definitions: edit those, not this.

// Ambient light times the surface's ambient colour.
fn hw_ambient(light: vec3f, color: vec3f) -> vec3f {
    return light * color;
}

// Ambient light from two hemispheres: ground facing down, sky facing up.
fn hw_hemisphere_ambient(n: vec3f, up: vec3f, sky: vec3f, ground: vec3f) -> vec3f {
    let held_n_dot_up = clamp((1.0 + dot(n, up)) / 2.0, 0.0, 1.0);
    return ground * (1.0 - held_n_dot_up) + sky * held_n_dot_up;
}

// Lambert's cosine: max(n.l, 0).
fn hw_lambert(n: vec3f, l: vec3f) -> f32 {
    return max(dot(n, l), 0.0);
}

// Diffuse light that reaches past the terminator: max(n.l + wrap, 0) / (1 + wrap).
fn hw_wrap_diffuse(n: vec3f, l: vec3f, wrap: f32) -> f32 {
    let reach = clamp(wrap, 0.0, 1.0);
    return max(dot(n, l) + reach, 0.0) / (1.0 + reach);
}

// The normal of the side that the viewer sees, for two-sided surfaces.
fn hw_face_view(n: vec3f, v: vec3f) -> vec3f {
    return select(n, -n, dot(n, v) < 0.0);
}

// The largest of three.
fn hw_largest_component(v: vec3f) -> f32 {
    return max(max(v.x, v.y), v.z);
}

// v at unit length. The zero vector stays zero.
fn hw_normalize(v: vec3f) -> vec3f {
    let size = hw_largest_component(abs(v));
    let factor = select(select(1.0, 8.4703295e-22, size > 1.0995116e+12), 1.1805916e+21, size < 9.094947e-13);
    let scaled = v * factor;
    return scaled * inverseSqrt(max(dot(scaled, scaled), 4.814825e-35));
}

// The shading normal n, bent until it mirrors v to above the geometric surface.
fn hw_bend_normal(n: vec3f, geometric: vec3f, v: vec3f) -> vec3f {
    let n_dot_geometric = dot(n, geometric);
    let n_dot_v = dot(n, v);
    let view_height = dot(geometric, v);
    let least = clamp(view_height / 2.0, 0.0, 0.01);
    let c = 2.0 * n_dot_v * n_dot_geometric - (view_height + least);
    let b = n_dot_v - n_dot_geometric * least;
    let a = max(view_height - least, 1e-12);
    let root = sqrt(max(b * b - a * c, 0.0));
    let t = select(root - b, -c, b > 0.0) / select(a, max(root + b, 1e-12), b > 0.0);
    return select(geometric, select(hw_normalize(n + geometric * t), n, c >= 0.0), n_dot_geometric > 0.0);
}

// The unit vector halfway between l and v.
fn hw_half_vector(l: vec3f, v: vec3f) -> vec3f {
    let l_plus_v = l + v;
    return l_plus_v * inverseSqrt(max(dot(l_plus_v, l_plus_v), 1e-26));
}

// v mirrored in n.
fn hw_mirrored_view(n: vec3f, v: vec3f) -> vec3f {
    return dot(n, v) * (4.0 - 2.0 * dot(n, n)) * n - v;
}

// x^y for y >= 0, with x held to [0, 1]. It never exceeds 1, and 0^0 is 1.
fn hw_unit_pow(x: f32, y: f32) -> f32 {
    return select(0.0, exp2(y * min(log2(max(x, 1.1754944e-38)), 0.0)), x > 0.0 || y == 0.0);
}

// Phong's lobe: max(r.v, 0)^shininess for l mirrored to r, and 0 where n.l <= 0.
fn hw_phong(n: vec3f, l: vec3f, v: vec3f, shininess: f32) -> f32 {
    let gate = select(0.0, 1.0, dot(n, l) > 0.0);
    return gate * hw_unit_pow(dot(hw_mirrored_view(n, v), l), max(shininess, 0.0));
}

// max(n.h, 0)^2 for the half vector h.
fn hw_half_cosine_squared(n: vec3f, l: vec3f, v: vec3f) -> f32 {
    let h = l + v;
    let n_dot_h = max(dot(n, h), 0.0);
    return n_dot_h * n_dot_h / max(dot(h, h), 1.1754944e-38);
}

// Blinn's lobe: max(n.h, 0)^shininess for the half vector h, and 0 where n.l <= 0.
fn hw_blinn_phong(n: vec3f, l: vec3f, v: vec3f, shininess: f32) -> f32 {
    let gate = select(0.0, 1.0, dot(n, l) > 0.0);
    return gate * hw_unit_pow(hw_half_cosine_squared(n, l, v), max(shininess * 0.5, 0.0));
}

// Makes Phong's lobe reflect all light at normal incidence: (s + 2) / (2 pi).
fn hw_phong_normalization(shininess: f32) -> f32 {
    let s = clamp(shininess, 0.0, 1e+15);
    return (s + 2.0) / 6.2831855;
}

// Makes Blinn's lobe reflect all light at normal incidence: (s + 2) (s + 4) / (8 pi (2^(-s/2) + s)).
fn hw_blinn_phong_normalization(shininess: f32) -> f32 {
    let s = clamp(shininess, 0.0, 1e+15);
    return (s + 2.0) / (exp2(max(-s / 2.0, -60.0)) + s) * ((s + 4.0) / 25.132742);
}

// Phong's lobe as a BRDF that conserves energy.
fn hw_normalized_phong(n: vec3f, l: vec3f, v: vec3f, shininess: f32) -> f32 {
    return hw_phong(n, l, v, shininess) * hw_phong_normalization(shininess);
}

// Blinn's lobe as a BRDF that conserves energy.
fn hw_normalized_blinn_phong(n: vec3f, l: vec3f, v: vec3f, shininess: f32) -> f32 {
    return hw_blinn_phong(n, l, v, shininess) * hw_blinn_phong_normalization(shininess);
}

// The Blinn-Phong exponent whose highlight is as wide as Phong's: 4 s.
fn hw_blinn_exponent_from_phong(shininess: f32) -> f32 {
    return shininess * 4.0;
}

// The Phong exponent whose highlight is as wide as Blinn-Phong's: s / 4.
fn hw_phong_exponent_from_blinn(shininess: f32) -> f32 {
    return shininess / 4.0;
}

// The perceptual roughness of a Blinn-Phong exponent: (2 / (s + 2))^(1/4).
fn hw_roughness_from_shininess(shininess: f32) -> f32 {
    let s = clamp(shininess, 0.0, 1e+15);
    return sqrt(max(sqrt(max(2.0 / (s + 2.0), 0.0)), 0.0));
}

// The Blinn-Phong exponent of a perceptual roughness: 2 / roughness^4 - 2.
fn hw_shininess_from_roughness(roughness: f32) -> f32 {
    let held = clamp(roughness, 0.001, 1.0);
    let held_squared = held * held;
    return 2.0 / (held_squared * held_squared) - 2.0;
}

// Fixed-function attenuation at distance d: 1 / (c + l d + q d^2).
fn hw_distance_attenuation(factors: vec3f, d: f32) -> f32 {
    return 1.0 / clamp(factors.x + (factors.y + factors.z * d) * d, 1e-26, 8.5070587e+37);
}

// Fades a light to nothing at its range: clamp(1 - (d / range)^4, 0, 1).
fn hw_range_window(d_squared: f32, inverse_range: f32) -> f32 {
    let squared = min(d_squared * (inverse_range * inverse_range), 1.0);
    return 1.0 - squared * squared;
}

// A spot light's cone: saturate((cosine - cos_outer) cone_scale)^2.
fn hw_spot_cone(cosine: f32, cos_outer: f32, cone_scale: f32) -> f32 {
    let ramp = clamp((cosine - cos_outer) * cone_scale, 0.0, 1.0);
    return ramp * ramp;
}

// Schlick's weight: (1 - cosine)^5.
fn hw_schlick_weight(cosine: f32) -> f32 {
    let rest = 1.0 - clamp(cosine, 0.0, 1.0);
    let rest_squared = rest * rest;
    return rest_squared * rest_squared * rest;
}

// Schlick's Fresnel: f0 + (1 - f0) (1 - cosine)^5.
fn hw_fresnel_schlick(f0: vec3f, cosine: f32) -> vec3f {
    let held_cosine = clamp(cosine, 0.0, 1.0);
    let rest = 1.0 - held_cosine;
    let of_two = held_cosine + held_cosine * rest;
    let rest_squared = rest * rest;
    return f0 * (of_two + of_two * rest_squared + held_cosine * (rest_squared * rest_squared))
        + hw_schlick_weight(cosine);
}

// The exact Fresnel reflectance of a dielectric, for unpolarised light.
fn hw_fresnel_dielectric(cosine: f32, eta: f32) -> f32 {
    let c = clamp(cosine, 1e-18, 1.0);
    let g_squared = (eta - 1.0) * (eta + 1.0) + c * c;
    let g = sqrt(max(g_squared, 0.0));
    let across = (c - g) / (c + g);
    let scaled = eta * eta * c;
    let along = (scaled - g) / max(scaled + g, 1.1754944e-38);
    return select((across * across + along * along) / 2.0, 1.0, g_squared < 0.0);
}

// The GGX density of microfacet normals: alpha^2 / (pi (sin^2 + alpha^2 cos^2)^2), and 0 where n.h <= 0.
fn hw_ggx_distribution(n: vec3f, h: vec3f, alpha: f32) -> f32 {
    let n_dot_h = dot(n, h);
    let tangential = h - n_dot_h * n;
    let alpha_squared = alpha * alpha;
    let least = max(alpha_squared / 2.0, 1e-18);
    let ratio = alpha / max(dot(tangential, tangential) + alpha_squared * (n_dot_h * n_dot_h), least);
    return select(0.0, ratio * ratio * 0.31830987, n_dot_h > 0.0);
}

// sqrt(alpha^2 + (1 - alpha^2) cosine^2).
fn hw_masked_cosine(cosine: f32, alpha_squared: f32) -> f32 {
    return sqrt(alpha_squared + (1.0 - alpha_squared) * (cosine * cosine));
}

// Height-correlated Smith masking for GGX over 4 n.l n.v, and 0 where n.l <= 0.
fn hw_smith_visibility(n: vec3f, l: vec3f, v: vec3f, alpha: f32) -> f32 {
    let n_dot_l = dot(n, l);
    let n_dot_v = abs(dot(n, v));
    let alpha_squared = alpha * alpha;
    let masked_view = hw_masked_cosine(n_dot_v, alpha_squared);
    let masking = n_dot_l * masked_view + n_dot_v * hw_masked_cosine(n_dot_l, alpha_squared);
    return select(0.0, 0.5 / max(masking, 1e-24), n_dot_l > 0.0);
}

// The Oren-Nayar BRDF: (A + B max(cos phi, 0) sin(steeper) tan(flatter)) / pi.
fn hw_oren_nayar(n: vec3f, l: vec3f, v: vec3f, sigma: f32) -> f32 {
    let n_dot_l = dot(n, l);
    let sigma_squared = sigma * sigma;
    let a = 1.0 - 0.5 * sigma_squared / (sigma_squared + 0.33);
    let b = 0.45 * sigma_squared / (sigma_squared + 0.09);
    let n_dot_v = dot(n, v);
    let tangential = max(dot(l, v) - n_dot_l * n_dot_v, 0.0);
    let a_product = (a + b * tangential / max(max(n_dot_l, n_dot_v), 1e-24)) * 0.31830987;
    return select(0.0, a_product, n_dot_l > 0.0);
}

var<private> hw_ggx_albedo_table = array<vec2f, 256>(
        vec2f(0.0, 6.7358), vec2f(0.0009, 6.7165), vec2f(0.0038, 6.6566), vec2f(0.009, 6.5546),
        vec2f(0.0169, 6.4058), vec2f(0.0283, 6.2044), vec2f(0.0443, 5.9415), vec2f(0.0664, 5.606),
        vec2f(0.0965, 5.1832), vec2f(0.1361, 4.6572), vec2f(0.1847, 4.0143), vec2f(0.2343, 3.2517),
        vec2f(0.261, 2.3985), vec2f(0.2205, 1.529), vec2f(0.1012, 0.7372), vec2f(0.0, 0.0), vec2f(0.0, 4.1627),
        vec2f(0.0009, 4.1519), vec2f(0.0038, 4.1186), vec2f(0.009, 4.0616), vec2f(0.0168, 3.9784),
        vec2f(0.0282, 3.8655), vec2f(0.044, 3.7174), vec2f(0.066, 3.5275), vec2f(0.0959, 3.2864),
        vec2f(0.1352, 2.9834), vec2f(0.1836, 2.6079), vec2f(0.2334, 2.1532), vec2f(0.261, 1.6285),
        vec2f(0.2229, 1.0695), vec2f(0.1051, 0.5299), vec2f(0.0, 0.0), vec2f(0.0, 2.9723), vec2f(0.0009, 2.9653),
        vec2f(0.0038, 2.9436), vec2f(0.0089, 2.9066), vec2f(0.0166, 2.8525), vec2f(0.0278, 2.779),
        vec2f(0.0435, 2.6823), vec2f(0.0651, 2.5583), vec2f(0.0944, 2.4), vec2f(0.133, 2.1994),
        vec2f(0.1807, 1.9479), vec2f(0.2307, 1.6374), vec2f(0.2614, 1.2683), vec2f(0.2307, 0.8558),
        vec2f(0.1188, 0.4271), vec2f(0.0185, 0.0), vec2f(0.0, 2.3399), vec2f(0.0009, 2.3348), vec2f(0.0038, 2.3189),
        vec2f(0.0089, 2.292), vec2f(0.0166, 2.2529), vec2f(0.0277, 2.1997), vec2f(0.043, 2.1299),
        vec2f(0.0642, 2.0399), vec2f(0.0927, 1.9247), vec2f(0.1303, 1.7782), vec2f(0.1771, 1.5926),
        vec2f(0.2275, 1.3599), vec2f(0.263, 1.0749), vec2f(0.2446, 0.7388), vec2f(0.1441, 0.3478),
        vec2f(0.0445, 0.0), vec2f(0.0, 1.9244), vec2f(0.001, 1.9204), vec2f(0.004, 1.9082), vec2f(0.0092, 1.8877),
        vec2f(0.017, 1.858), vec2f(0.028, 1.8177), vec2f(0.0433, 1.7648), vec2f(0.064, 1.6967),
        vec2f(0.0919, 1.6092), vec2f(0.1286, 1.4975), vec2f(0.1746, 1.3548), vec2f(0.2258, 1.1728),
        vec2f(0.2672, 0.9426), vec2f(0.2645, 0.6532), vec2f(0.1838, 0.2579), vec2f(0.0852, 0.0), vec2f(0.0, 1.6222),
        vec2f(0.0012, 1.6189), vec2f(0.0044, 1.6093), vec2f(0.01, 1.5933), vec2f(0.0182, 1.5701),
        vec2f(0.0296, 1.5387), vec2f(0.045, 1.4976), vec2f(0.0658, 1.4447), vec2f(0.0933, 1.3766),
        vec2f(0.1295, 1.2894), vec2f(0.175, 1.1768), vec2f(0.2275, 1.0307), vec2f(0.2757, 0.8392),
        vec2f(0.2918, 0.5797), vec2f(0.238, 0.1549), vec2f(0.1467, 0.0), vec2f(0.0, 1.389), vec2f(0.0014, 1.3863),
        vec2f(0.0053, 1.3786), vec2f(0.0116, 1.3658), vec2f(0.0205, 1.3474), vec2f(0.0327, 1.3225),
        vec2f(0.0489, 1.29), vec2f(0.0703, 1.2481), vec2f(0.0983, 1.1943), vec2f(0.1346, 1.1248),
        vec2f(0.1805, 1.0344), vec2f(0.2351, 0.9147), vec2f(0.2909, 0.7515), vec2f(0.3269, 0.5125),
        vec2f(0.3071, 0.0509), vec2f(0.2342, 0.0), vec2f(0.0, 1.2021), vec2f(0.0019, 1.1999), vec2f(0.0066, 1.1936),
        vec2f(0.0141, 1.1833), vec2f(0.0244, 1.1685), vec2f(0.0381, 1.1486), vec2f(0.0558, 1.1225),
        vec2f(0.0785, 1.0889), vec2f(0.1079, 1.0456), vec2f(0.1454, 0.9895), vec2f(0.1928, 0.9157),
        vec2f(0.2504, 0.8157), vec2f(0.3144, 0.6741), vec2f(0.3707, 0.4508), vec2f(0.3896, -0.0402),
        vec2f(0.3514, 0.0), vec2f(0.0001, 1.0485), vec2f(0.0025, 1.0466), vec2f(0.0086, 1.0415),
        vec2f(0.0178, 1.0332), vec2f(0.0302, 1.0213), vec2f(0.046, 1.0051), vec2f(0.066, 0.984),
        vec2f(0.0912, 0.9567), vec2f(0.1229, 0.9215), vec2f(0.1629, 0.8755), vec2f(0.2131, 0.8142),
        vec2f(0.275, 0.7294), vec2f(0.3477, 0.6047), vec2f(0.424, 0.3952), vec2f(0.4832, -0.1099),
        vec2f(0.4969, 0.0), vec2f(0.0001, 0.9199), vec2f(0.0034, 0.9184), vec2f(0.0113, 0.9143),
        vec2f(0.0228, 0.9076), vec2f(0.0379, 0.8979), vec2f(0.0568, 0.8848), vec2f(0.0801, 0.8675),
        vec2f(0.1087, 0.8452), vec2f(0.144, 0.8162), vec2f(0.1878, 0.778), vec2f(0.2422, 0.7263),
        vec2f(0.3096, 0.6534), vec2f(0.3916, 0.5423), vec2f(0.4868, 0.3464), vec2f(0.5849, -0.1566),
        vec2f(0.6629, 0.0), vec2f(0.0001, 0.811), vec2f(0.0044, 0.8098), vec2f(0.0146, 0.8066),
        vec2f(0.0292, 0.8013), vec2f(0.0478, 0.7934), vec2f(0.0706, 0.7827), vec2f(0.0981, 0.7686),
        vec2f(0.1312, 0.7502), vec2f(0.1712, 0.726), vec2f(0.22, 0.6938), vec2f(0.2798, 0.6497),
        vec2f(0.3539, 0.5861), vec2f(0.4457, 0.4866), vec2f(0.5581, 0.3041), vec2f(0.691, -0.1843),
        vec2f(0.8354, 0.0), vec2f(0.0002, 0.7178), vec2f(0.0058, 0.717), vec2f(0.0188, 0.7147),
        vec2f(0.0371, 0.7106), vec2f(0.0599, 0.7043), vec2f(0.0874, 0.6956), vec2f(0.12, 0.684),
        vec2f(0.1584, 0.6687), vec2f(0.2042, 0.6484), vec2f(0.2589, 0.6209), vec2f(0.3253, 0.5828),
        vec2f(0.4069, 0.5268), vec2f(0.5084, 0.437), vec2f(0.636, 0.2678), vec2f(0.7972, -0.1981),
        vec2f(0.9987, 0.0), vec2f(0.0003, 0.6377), vec2f(0.0074, 0.6373), vec2f(0.0237, 0.6357),
        vec2f(0.0463, 0.6326), vec2f(0.0741, 0.6277), vec2f(0.107, 0.6207), vec2f(0.1454, 0.6112),
        vec2f(0.19, 0.5984), vec2f(0.2422, 0.5812), vec2f(0.3037, 0.5575), vec2f(0.3772, 0.5242),
        vec2f(0.4666, 0.4744), vec2f(0.5772, 0.3931), vec2f(0.7172, 0.2365), vec2f(0.8987, -0.2028),
        vec2f(1.1399, 0.0), vec2f(0.0003, 0.5684), vec2f(0.0092, 0.5683), vec2f(0.0294, 0.5675),
        vec2f(0.0568, 0.5654), vec2f(0.0902, 0.5617), vec2f(0.1292, 0.5562), vec2f(0.174, 0.5484),
        vec2f(0.2254, 0.5376), vec2f(0.2844, 0.5229), vec2f(0.353, 0.5023), vec2f(0.4337, 0.4728),
        vec2f(0.5305, 0.4282), vec2f(0.649, 0.3541), vec2f(0.7979, 0.2093), vec2f(0.991, -0.2021),
        vec2f(1.2518, 0.0), vec2f(0.0004, 0.5084), vec2f(0.0113, 0.5086), vec2f(0.0357, 0.5084),
        vec2f(0.0686, 0.5072), vec2f(0.1081, 0.5045), vec2f(0.1537, 0.5003), vec2f(0.2053, 0.4939),
        vec2f(0.2637, 0.4849), vec2f(0.3297, 0.4722), vec2f(0.4053, 0.4541), vec2f(0.4928, 0.4278),
        vec2f(0.5961, 0.3874), vec2f(0.7204, 0.3196), vec2f(0.8742, 0.1856), vec2f(1.0709, -0.1983),
        vec2f(1.333, 0.0), vec2f(0.0005, 0.4561), vec2f(0.0136, 0.4567), vec2f(0.0427, 0.4571),
        vec2f(0.0815, 0.4566), vec2f(0.1275, 0.4549), vec2f(0.18, 0.4517), vec2f(0.2387, 0.4466),
        vec2f(0.3041, 0.439), vec2f(0.377, 0.428), vec2f(0.459, 0.412), vec2f(0.5525, 0.3883), vec2f(0.6607, 0.3515),
        vec2f(0.7885, 0.2891), vec2f(0.9432, 0.1649), vec2f(1.1362, -0.1929), vec2f(1.3863, 0.0));

// The albedo of GGX reflection at n.v = cosine, under Schlick's Fresnel: f0 x + f90 y.
fn hw_ggx_albedo(cosine: f32, alpha: f32) -> vec2f {
    let held_alpha = clamp(alpha, 0.0, 1.0);
    let held_alpha_product = clamp(sqrt(held_alpha), 0.0, 1.0) * 15.0;
    let row = min(floor(held_alpha_product), 14.0);
    let held_cosine = clamp(cosine, 0.0, 1.0);
    let both = max(held_cosine + held_alpha, 1.1754944e-38);
    let elevation = held_cosine * (1.0 + held_alpha) / both;
    let elevation_product = clamp(sqrt(elevation), 0.0, 1.0) * 15.0;
    let column = min(floor(elevation_product), 14.0);
    let corner = row * 16.0 + column;
    let across = elevation_product - column;
    let one_minus_across = 1.0 - across;
    let upper = hw_ggx_albedo_table[i32(clamp(corner, 0.0, 255.0))] * one_minus_across
        + hw_ggx_albedo_table[i32(clamp(corner + 1.0, 0.0, 255.0))] * across;
    let down = held_alpha_product - row;
    let offset_corner = corner + 16.0;
    let lower = hw_ggx_albedo_table[i32(clamp(offset_corner, 0.0, 255.0))] * one_minus_across
        + hw_ggx_albedo_table[i32(clamp(offset_corner + 1.0, 0.0, 255.0))] * across;
    let entry = upper * (1.0 - down) + lower * down;
    let whole = 1.0 - entry.x * (held_alpha / both);
    let rest = (1.0 - held_cosine) * (1.0 - held_alpha * entry.y);
    let rest_squared = rest * rest;
    let grazing = whole * (rest_squared * rest_squared * rest);
    return vec2f(whole - grazing, grazing);
}

// Burley's diffuse BRDF: 1/pi times a Schlick factor each for l and v, which reaches 0.5 + 2 roughness (l.h)^2.
fn hw_burley_diffuse(n: vec3f, l: vec3f, v: vec3f, roughness: f32) -> f32 {
    let n_dot_l = dot(n, l);
    let schlick_weight = hw_schlick_weight(n_dot_l);
    let grazing = 0.5 + roughness * (1.0 + dot(l, v));
    let entering = 1.0 - schlick_weight + grazing * schlick_weight;
    let schlick_weight_n_dot_v = hw_schlick_weight(dot(n, v));
    let leaving = 1.0 - schlick_weight_n_dot_v + grazing * schlick_weight_n_dot_v;
    return select(0.0, entering * leaving * 0.31830987, n_dot_l > 0.0);
}

// MetallicRoughness: 48 bytes in a buffer.
struct hw_MetallicRoughness {
    @align(16) base_color: vec3f,
    metallic: f32,
    roughness: f32,
    @align(16) emissive: vec3f,
}

// 1 - Schlick's weight, and the weight.
fn hw_facet_shares(v_dot_h: f32) -> vec2f {
    let rest = 1.0 - v_dot_h;
    let of_two = v_dot_h + v_dot_h * rest;
    let rest_squared = rest * rest;
    let rest_product = rest_squared * rest_squared;
    return vec2f(of_two + of_two * rest_squared + v_dot_h * rest_product, rest_product * rest);
}

// The squares of the parts of h across n and along it.
fn hw_half_squares(n: vec3f, h: vec3f, n_dot_h: f32) -> vec2f {
    let tangential = h - n_dot_h * n;
    return vec2f(dot(tangential, tangential), n_dot_h * n_dot_h);
}

// glTF's BRDF: with 1/pi, without n.l, and 0 where n.l <= 0.
fn hw_metallic_roughness_brdf(material: hw_MetallicRoughness, n: vec3f, l: vec3f, v: vec3f) -> vec3f {
    let metalness = clamp(material.metallic, 0.0, 1.0);
    let one_minus_metalness = 1.0 - metalness;
    let h = l + v;
    let h_squared = dot(h, h);
    let shares = hw_facet_shares(sqrt(h_squared) * 0.5);
    let f0 = material.base_color * metalness + 0.04 * one_minus_metalness;
    let n_dot_h = dot(n, h);
    let numerator = select(0.0, h_squared * h_squared, n_dot_h > 0.0);
    let squares = hw_half_squares(n, h, n_dot_h);
    let held_roughness = clamp(material.roughness, 0.03, 1.0);
    let alpha = held_roughness * held_roughness;
    let alpha_squared = alpha * alpha;
    let inverse_alpha_squared = 1.0 / alpha_squared;
    let spread = squares.x * inverse_alpha_squared + squares.y;
    let spread_squared = spread * spread;
    let n_dot_v = dot(n, v);
    let n_dot_l = max(n_dot_h - n_dot_v, 0.0);
    let scale = alpha_squared * 6.2831855;
    let masked_view = hw_masked_cosine(n_dot_v, alpha_squared) * scale;
    let scaled_view = max(abs(n_dot_v), 1e-24) * scale;
    let masking = n_dot_l * masked_view + scaled_view * hw_masked_cosine(n_dot_l, alpha_squared);
    let reflection = numerator / max(spread_squared * masking, 1.1754944e-38);
    let reflected = reflection * shares;
    let base_color_sum = material.base_color * (one_minus_metalness * 0.96) * 0.31830987 * shares.x
        + f0 * reflected.x + reflected.y;
    return select(vec3f(0.0), base_color_sum, dot(n, l) > 0.0);
}

// A direction whose z axis is n, in the space of n.
fn hw_around_normal(n: vec3f, local: vec3f) -> vec3f {
    let side = select(-1.0, 1.0, n.z > -0.5);
    let planar = vec3f(local.x, local.y, 0.0);
    let axis = n + vec3f(0.0, 0.0, side);
    return side * planar - axis * (dot(n, planar) / axis.z) + n * local.z;
}

// sin(x + quarter_turns pi / 2), to a float's precision on every driver.
fn hw_sinusoid(x: f32, quarter_turns: f32) -> f32 {
    let nearest = floor(x * 0.63661975 + 0.5);
    let turns = (nearest + quarter_turns) * 0.25;
    let quadrant = 4.0 * (turns - floor(turns));
    let rest = clamp(x - nearest * 1.5703125, -10000.0, 10000.0);
    let r = clamp(rest - nearest * 0.0004838268, -1.0, 1.0);
    let r2 = r * r;
    let cosine = 1.0 - r2 * (0.5 - r2 * (0.041666668 - r2 * (0.0013888889 - r2 * 2.4801588e-05)));
    let r2_difference = 1.0 - r2 * (0.16666667 - r2 * (0.008333334 - r2 * (0.0001984127 - r2 * 2.7557319e-06)));
    let sine = r * r2_difference;
    let size = select(sine, cosine, quadrant == 1.0 || quadrant == 3.0);
    return select(-size, size, quadrant < 2.0);
}

// A direction above the surface, drawn in proportion to n.l.
fn hw_sample_cosine(n: vec3f, u1: f32, u2: f32) -> vec3f {
    let radius = sqrt(max(u2, 0.0));
    let azimuth = 3.1415927 * (2.0 * u1 - 1.0);
    return hw_around_normal(
        n, vec3f(radius * hw_sinusoid(azimuth, 1.0), radius * hw_sinusoid(azimuth, 0.0), sqrt(max(1.0 - u2, 0.0))));
}

// The density of sample_cosine: max(n.l, 0) / pi.
fn hw_cosine_density(n: vec3f, l: vec3f) -> f32 {
    return hw_lambert(n, l) * 0.31830987;
}

// A direction within a right angle of the unit axis, drawn in proportion to (axis.l)^exponent.
fn hw_sample_power(axis: vec3f, exponent: f32, u1: f32, u2: f32) -> vec3f {
    let u = min(u2, 0.99999994);
    let ratio = u / (2.0 - u);
    let r2 = ratio * ratio;
    let r2_sum = 0.6666667 + r2 * (0.4 + r2 * (0.2857143 + r2 * (0.22222222 + r2 * (0.18181819 + r2 * 0.15384616))));
    let series = 2.0 + r2 * r2_sum;
    let s = clamp(exponent, 0.0, 1e+15);
    let gated_ratio = select(-(log2(max(1.0 - u, 1.1754944e-38)) * 0.6931472), ratio * series, u < 0.25);
    let x = gated_ratio / (s + 1.0);
    let x_difference = 1.0 - x * 0.2 * (1.0 - x * 0.16666667 * (1.0 - x * 0.14285715 * (1.0 - x * 0.125)));
    let drop_series = 1.0 - x * 0.5 * (1.0 - x * 0.33333334 * (1.0 - x * 0.25 * x_difference));
    let cosine = exp2(-x * 1.442695);
    let drop = select(1.0 - cosine, x * drop_series, x < 0.5);
    let radius = sqrt(max(drop * (2.0 - drop), 0.0));
    let azimuth = 3.1415927 * (2.0 * u1 - 1.0);
    return hw_around_normal(
        axis, vec3f(radius * hw_sinusoid(azimuth, 1.0), radius * hw_sinusoid(azimuth, 0.0), cosine));
}

// The density of sample_power: (exponent + 1) (axis.l)^exponent / (2 pi), and 0 where axis.l <= 0.
fn hw_power_density(axis: vec3f, l: vec3f, exponent: f32) -> f32 {
    let axis_dot_l = dot(axis, l);
    let gate = select(0.0, 1.0, axis_dot_l > 0.0);
    let s = clamp(exponent, 0.0, 1e+15);
    return gate * ((s + 1.0) / 6.2831855) * hw_unit_pow(axis_dot_l, max(s, 0.0));
}

// A GGX microfacet normal, drawn in proportion to the area that v sees of it.
fn hw_sample_visible_normal(n: vec3f, v: vec3f, alpha: f32, u1: f32, u2: f32) -> vec3f {
    let width = max(alpha, 1e-06);
    let up = hw_face_view(n, v);
    let u = min(u2, 0.99999994);
    let up_dot_v = dot(up, v);
    let along = width * (v - up_dot_v * up);
    let scale = inverseSqrt(max(dot(along, along) + up_dot_v * up_dot_v, 1e-26));
    let cap_height = 1.0 + up_dot_v * scale;
    let height = (1.0 - u) * cap_height;
    let view_along = along * scale;
    let radius = sqrt(max(u * (height * cap_height + dot(view_along, view_along)), 0.0));
    let azimuth = 3.1415927 * (2.0 * u1 - 1.0);
    let on_cap = hw_around_normal(
        up, vec3f(radius * hw_sinusoid(azimuth, 1.0), radius * hw_sinusoid(azimuth, 0.0), 0.0));
    return hw_normalize(width * (on_cap + view_along) + height * up);
}

// The density of sample_visible_normal: G1(v) max(v.h, 0) D(h) / n.v.
fn hw_visible_normal_density(n: vec3f, h: vec3f, v: vec3f, alpha: f32) -> f32 {
    let width = max(alpha, 1e-06);
    let n_dot_v = abs(dot(n, v));
    let projected_area = (n_dot_v + hw_masked_cosine(n_dot_v, width * width)) / 2.0;
    return hw_lambert(h, v) * (hw_ggx_distribution(hw_face_view(n, v), h, width) / projected_area);
}

// A light direction: v mirrored in a visible GGX normal.
fn hw_sample_ggx(n: vec3f, v: vec3f, alpha: f32, u1: f32, u2: f32) -> vec3f {
    return reflect(-v, hw_sample_visible_normal(n, v, alpha, u1, u2));
}

// The density of sample_ggx: G1(v) D(h) / (4 n.v).
fn hw_ggx_density(n: vec3f, l: vec3f, v: vec3f, alpha: f32) -> f32 {
    let width = max(alpha, 1e-06);
    let n_dot_v = abs(dot(n, v));
    let projected_area = (n_dot_v + hw_masked_cosine(n_dot_v, width * width)) / 2.0;
    let ggx_distribution_ratio = hw_ggx_distribution(hw_face_view(n, v), hw_half_vector(l, v), width) / projected_area;
    return ggx_distribution_ratio / 4.0;
}

// A direction as a point of the square from -1 to 1, with +z at its centre and -z at its corners.
fn hw_octahedral_encode(n: vec3f) -> vec2f {
    let size = abs(n);
    let on_faces = size / max(size.x + size.y + size.z, 1.1754944e-38);
    let fold = select(0.0, on_faces.z, n.z < 0.0);
    let x = on_faces.x + fold;
    let y = on_faces.y + fold;
    return vec2f(select(x, -x, n.x < 0.0), select(y, -y, n.y < 0.0));
}

// The unit vector that octahedral_encode gave this point for.
fn hw_octahedral_decode(encoded: vec2f) -> vec3f {
    let z = 1.0 - abs(encoded.x) - abs(encoded.y);
    let fold = min(z, 0.0);
    let unfolded = encoded - min(max(encoded, vec2f(fold)), vec2f(-fold));
    let on_faces = vec3f(unfolded.x, unfolded.y, z);
    return on_faces * inverseSqrt(dot(on_faces, on_faces));
}

// Unprojection: 64 bytes in a buffer.
struct hw_Unprojection {
    @align(16) across: vec4f,
    @align(16) upward: vec4f,
    @align(16) inward: vec4f,
    @align(16) origin: vec4f,
}

// The point that a pixel shows, where clip space has depths from 0 to 1, or reversed from 1 to 0.
fn hw_position_from_depth(camera: hw_Unprojection, uv: vec2f, depth: f32) -> vec3f {
    let ndc = 2.0 * uv - 1.0;
    let seen = camera.inward * depth + camera.origin + camera.upward * ndc.y + camera.across * ndc.x;
    return vec3f(seen.x, seen.y, seen.z) * (1.0 / max(seen.w, 1e-12));
}

// The point that a pixel shows, where clip space has depths from -1 to 1, as in OpenGL.
fn hw_position_from_gl_depth(camera: hw_Unprojection, uv: vec2f, depth: f32) -> vec3f {
    return hw_position_from_depth(camera, uv, max(2.0 * depth - 1.0, -1.0));
}

// The unit normal that a tangent-space normal map gives. scale multiplies its slopes.
fn hw_mapped_normal(texel: vec3f, normal: vec3f, tangent: vec4f, scale: f32) -> vec3f {
    let tangent_parts = vec3f(tangent.x, tangent.y, tangent.z);
    let local = 2.0 * texel - 1.0;
    let bitangent = cross(normal, tangent_parts) * tangent.w;
    return hw_normalize((tangent_parts * local.x + bitangent * local.y) * scale + normal * local.z);
}

// x^y, defined on every driver: x <= 0 gives 0, except that 0^0 is 1.
fn hw_pow(x: f32, y: f32) -> f32 {
    let size = abs(log2(max(x, 1.1754944e-38)));
    let y_exp2 = exp2(y * select(select(0.0, -size, x < 1.0), size, x > 1.0));
    return select(select(0.0, 1.0, y == 0.0), y_exp2, x > 0.0);
}

// One channel of srgb_encode.
fn hw_srgb_encode_channel(x: f32) -> f32 {
    return select(1.055 * hw_pow(x, 0.41666666) - 0.055, 12.92 * x, x <= 0.0031308);
}

// Linear colour to sRGB.
fn hw_srgb_encode(color: vec3f) -> vec3f {
    return vec3f(hw_srgb_encode_channel(color.x), hw_srgb_encode_channel(color.y), hw_srgb_encode_channel(color.z));
}

// One channel of srgb_decode.
fn hw_srgb_decode_channel(x: f32) -> f32 {
    return select(hw_pow((x + 0.055) / 1.055, 2.4), x / 12.92, x <= 0.04045);
}

// sRGB to linear colour.
fn hw_srgb_decode(color: vec3f) -> vec3f {
    return vec3f(hw_srgb_decode_channel(color.x), hw_srgb_decode_channel(color.y), hw_srgb_decode_channel(color.z));
}

// The least of three.
fn hw_least_component(v: vec3f) -> f32 {
    return min(min(v.x, v.y), v.z);
}

// Khronos PBR Neutral tone mapping: linear colour to linear colour in [0, 1].
fn hw_pbr_neutral(color: vec3f) -> vec3f {
    let held = clamp(color, vec3f(0.0), vec3f(1e+30));
    let least = min(hw_least_component(held), 0.08);
    let lowered = held - (least - least * least / 0.16);
    let peak = max(hw_largest_component(lowered), 0.76);
    let compressed = 1.0 - 0.0576 / (peak - 0.52);
    let saturation = 1.0 / (0.15 * (peak - compressed) + 1.0);
    return clamp(compressed * (1.0 - saturation + lowered / peak * saturation), vec3f(0.0), vec3f(1.0));
}

// Reinhard tone mapping of each channel: linear colour to linear colour in [0, 1].
fn hw_reinhard_per_channel(color: vec3f) -> vec3f {
    let held = clamp(color, vec3f(0.0), vec3f(1e+30));
    return min(held / (1.0 + held), vec3f(1.0));
}

// Stephen Hill's fit to ACES: linear colour to linear colour in [0, 1].
fn hw_aces_hill(color: vec3f) -> vec3f {
    let held = clamp(color, vec3f(0.0), vec3f(1e+12));
    let wide = vec3f(0.59719, 0.076, 0.0284) * held.x + vec3f(0.35458, 0.90834, 0.13383) * held.y
        + vec3f(0.04823, 0.01566, 0.83777) * held.z;
    let toned = (wide * (wide + 0.0245786) - 9.0537e-05) / (wide * (0.983729 * wide + 0.432951) + 0.238081);
    return clamp(
        vec3f(1.60475, -0.10208, -0.00327) * toned.x + vec3f(-0.53108, 1.10813, -0.07276) * toned.y
            + vec3f(-0.07367, -0.00605, 1.07602) * toned.z,
        vec3f(0.0), vec3f(1.0));
}

// One channel of AgX's curve.
fn hw_agx_contrast(level: f32) -> f32 {
    let t = (clamp(log2(max(level, 1.1754944e-38)), -12.47393, 4.026069) + 4.2239304) / 16.499998;
    return (((((15.5 * t + 6.36) * t - 10.265) * t - 4.548) * t + 2.42405) * t + 1.7404) * t + 0.2914925;
}

// AgX in Rec. 2020, with a fitted curve: linear colour to linear colour in [0, 1].
fn hw_agx_rec2020_fit(color: vec3f) -> vec3f {
    let held = clamp(color, vec3f(0.0), vec3f(1e+30));
    let wide = vec3f(0.6274, 0.0691, 0.0164) * held.x + vec3f(0.3293, 0.9195, 0.088) * held.y
        + vec3f(0.0433, 0.0113, 0.8956) * held.z;
    let inset = vec3f(0.85662717, 0.13731897, 0.11189821) * wide.x
        + vec3f(0.09512124, 0.761242, 0.076799415) * wide.y + vec3f(0.048251607, 0.10143904, 0.81130236) * wide.z;
    var agx_contrast_sum = vec3f(1.1271006, -0.14132977, -0.14132977) * hw_agx_contrast(inset.x)
        + vec3f(-0.11060664, 1.1578237, -0.11060664) * hw_agx_contrast(inset.y);
    agx_contrast_sum = agx_contrast_sum + vec3f(-0.016493939, -0.016493939, 1.2519364) * hw_agx_contrast(inset.z);
    let pow_sum = vec3f(1.6605, -0.1246, -0.0182) * hw_pow(agx_contrast_sum.x, 2.2)
        + vec3f(-0.5876, 1.1329, -0.1006) * hw_pow(agx_contrast_sum.y, 2.2);
    return clamp(pow_sum + vec3f(-0.0728, -0.0083, 1.1187) * hw_pow(agx_contrast_sum.z, 2.2), vec3f(0.0), vec3f(1.0));
}

// The exposure value at ISO 100.
fn hw_ev100_from_camera(f_number: f32, shutter_time: f32, iso: f32) -> f32 {
    let stop = clamp(f_number, 1e-08, 1e+08);
    return log2(
        max(100.0 * stop * stop / (clamp(shutter_time, 1e-08, 1e+08) * clamp(iso, 1e-08, 1e+08)), 1.1754944e-38));
}

// The factor that takes the luminance which fills the sensor to 1.
fn hw_exposure_from_ev100(ev100: f32) -> f32 {
    return exp2(-clamp(ev100, -120.0, 120.0)) / 1.2;
}

// The share of a colour that linear fog leaves.
fn hw_linear_fog(eye_distance: f32, fog_start: f32, fog_end: f32) -> f32 {
    let farthest = clamp(fog_end, -1e+30, 1e+30);
    let span = max(farthest - clamp(fog_start, -1e+30, 1e+30), 1e-30);
    return min(min(max(farthest - clamp(eye_distance, -1e+30, 1e+30), 0.0), span) / span, 1.0);
}

// The share of a colour that exponential fog leaves.
fn hw_exponential_fog(eye_distance: f32, density: f32) -> f32 {
    let optical_depth = min(clamp(eye_distance, 0.0, 1e+18) * clamp(density, 0.0, 1e+18), 10000.0);
    return exp2(-optical_depth * 1.442695);
}

// The share of a colour that exponential squared fog leaves.
fn hw_exponential_squared_fog(eye_distance: f32, density: f32) -> f32 {
    let optical_depth = min(clamp(eye_distance, 0.0, 1e+18) * clamp(density, 0.0, 1e+18), 10000.0);
    return exp2(-optical_depth * optical_depth * 1.442695);
}

// FixedFunction: 80 bytes in a buffer.
struct hw_FixedFunction {
    @align(16) ambient: vec3f,
    @align(16) diffuse: vec3f,
    alpha: f32,
    @align(16) specular: vec3f,
    shininess: f32,
    @align(16) emissive: vec3f,
    separate_specular: f32,
    reflect_lobe: f32,
}

// Components: 64 bytes in a buffer.
struct hw_Components {
    @align(16) ambient: vec3f,
    @align(16) diffuse: vec3f,
    @align(16) specular: vec3f,
    @align(16) emissive: vec3f,
}

// FixedFunctionColors: 32 bytes in a buffer.
struct hw_FixedFunctionColors {
    @align(16) primary: vec3f,
    alpha: f32,
    @align(16) secondary: vec3f,
}

// OpenGL's clamped primary and secondary colours, and alpha.
fn hw_fixed_function_colors(material: hw_FixedFunction, parts: hw_Components) -> hw_FixedFunctionColors {
    let body = parts.emissive + parts.ambient + parts.diffuse;
    let primary = clamp(select(body + parts.specular, body, material.separate_specular > 0.0), vec3f(0.0), vec3f(1.0));
    let secondary = clamp(select(vec3f(0.0), parts.specular, material.separate_specular > 0.0), vec3f(0.0), vec3f(1.0));
    return hw_FixedFunctionColors(primary, clamp(material.alpha, 0.0, 1.0), secondary);
}

// FixedFunctionSide: 96 bytes in a buffer.
struct hw_FixedFunctionSide {
    @align(16) material: hw_FixedFunction,
    @align(16) normal: vec3f,
}

// The material and normal to light a polygon with: a back face takes the back material and the reversed normal.
fn hw_fixed_function_side(
        front: hw_FixedFunction,
        back: hw_FixedFunction,
        normal: vec3f,
        front_facing: f32) -> hw_FixedFunctionSide {
    let separate_specular = select(back.separate_specular, front.separate_specular, front_facing > 0.0);
    let reflect_lobe = select(back.reflect_lobe, front.reflect_lobe, front_facing > 0.0);
    let shininess = select(back.shininess, front.shininess, front_facing > 0.0);
    let specular = select(back.specular, front.specular, front_facing > 0.0);
    let emissive = select(back.emissive, front.emissive, front_facing > 0.0);
    let ambient = select(back.ambient, front.ambient, front_facing > 0.0);
    let diffuse = select(back.diffuse, front.diffuse, front_facing > 0.0);
    let alpha = select(back.alpha, front.alpha, front_facing > 0.0);
    let material = hw_FixedFunction(
        ambient, diffuse, alpha, specular, shininess, emissive, separate_specular, reflect_lobe);
    return hw_FixedFunctionSide(material, select(-normal, normal, front_facing > 0.0));
}

// Phong: 64 bytes in a buffer.
struct hw_Phong {
    @align(16) ambient: vec3f,
    @align(16) diffuse: vec3f,
    @align(16) specular: vec3f,
    shininess: f32,
    @align(16) emissive: vec3f,
}

// Light: 80 bytes in a buffer.
struct hw_Light {
    @align(16) position: vec3f,
    kind: f32,
    @align(16) color: vec3f,
    visibility: f32,
    @align(16) attenuation: vec3f,
    inverse_range: f32,
    @align(16) aim: vec3f,
    cos_outer: f32,
    cone_scale: f32,
}

// IncidencePath: 32 bytes in a buffer.
struct hw_IncidencePath {
    @align(16) direction: vec3f,
    d_squared: f32,
    inverse_distance: f32,
}

// Incidence: 16 bytes in a buffer.
struct hw_Incidence {
    @align(16) direction: vec3f,
    strength: f32,
}

// The way to a light. A helper, which may change.
fn hw_light_incidence_path(light: hw_Light, position: vec3f) -> hw_IncidencePath {
    let has_position = light.kind > 0.0;
    let to_light = select(light.position, light.position - position, has_position);
    let d_squared = dot(to_light, to_light);
    let is_apart = d_squared > 1e-26;
    let inverse_distance = select(0.0, inverseSqrt(d_squared), is_apart);
    let l = to_light * inverse_distance;
    return hw_IncidencePath(l, d_squared, inverse_distance);
}

// What its distance leaves of a light. A helper, which may change.
fn hw_light_incidence_falloff(light: hw_Light, path: hw_IncidencePath) -> hw_Incidence {
    let has_position = light.kind > 0.0;
    let is_attenuated = light.kind > 1.0;
    let is_square = has_position && !is_attenuated;
    var unlimited = path.inverse_distance * path.inverse_distance;
    if (!is_square) {
        let is_apart = path.d_squared > 1e-26;
        let d = path.d_squared * path.inverse_distance;
        let by_factors = hw_distance_attenuation(light.attenuation, d);
        unlimited = select(0.0, select(1.0, by_factors, is_attenuated), is_apart);
    }
    let falloff = unlimited * hw_range_window(path.d_squared, light.inverse_range);
    return hw_Incidence(path.direction, falloff);
}

// What its cone leaves of that. A helper, which may change.
fn hw_light_incidence_cone(light: hw_Light, unshaped: hw_Incidence) -> hw_Incidence {
    var strength = unshaped.strength;
    if (light.cone_scale > 0.0) {
        let chord = light.aim + unshaped.direction;
        let by_chord = 0.5 * dot(chord, chord);
        let along = dot(light.aim, unshaped.direction);
        let away = select(along, by_chord, light.cos_outer > 0.5);
        let edge = select(light.cos_outer, light.cos_outer - 1.0, light.cos_outer > 0.5);
        let cone = hw_spot_cone(-away, edge, light.cone_scale);
        strength = unshaped.strength * cone;
    }
    return hw_Incidence(unshaped.direction, strength);
}

// The direction to a light, and its falloff times its cone.
fn hw_light_incidence(light: hw_Light, position: vec3f) -> hw_Incidence {
    let path = hw_light_incidence_path(light, position);
    let unshaped = hw_light_incidence_falloff(light, path);
    return hw_light_incidence_cone(light, unshaped);
}

// A light from far away. The direction may have any length.
fn hw_directional_light(towards_light: vec3f, color: vec3f) -> hw_Light {
    let size = hw_largest_component(abs(towards_light));
    let direction = select(hw_normalize(towards_light), towards_light, size >= 1e-12 && size <= 1e+12);
    return hw_Light(direction, 0.0, color, 1.0, vec3f(0.0), 0.0, vec3f(0.0), -1.0, 0.0);
}

// A light that fades by the inverse square, and to nothing at its range. A range of 0 is unlimited.
fn hw_point_light(position: vec3f, color: vec3f, range: f32) -> hw_Light {
    let inverse_range = select(0.0, 1.0 / max(range, 1e-13), range > 0.0);
    return hw_Light(position, 1.0, color, 1.0, vec3f(0.0, 0.0, 1.0), inverse_range, vec3f(0.0), -1.0, 0.0);
}

// A point light that shines along aim: fully within the angle inner, and not beyond outer. Both are in radians.
fn hw_spot_light(position: vec3f, aim: vec3f, color: vec3f, inner: f32, outer: f32, range: f32) -> hw_Light {
    let lamp = hw_point_light(position, color, range);
    let half_outer = min(abs(outer), 3.1415927) / 2.0;
    let sine = hw_sinusoid(half_outer, 0.0);
    let half_inner = min(abs(inner), 3.1415927) / 2.0;
    let scaled_sinusoid = 2.0 * hw_sinusoid(half_outer + half_inner, 0.0);
    let ramp = scaled_sinusoid * hw_sinusoid(half_outer - half_inner, 0.0);
    let cos_outer = max(1.0 + floor(sine * sine * -33554432.0) * 5.9604645e-08, -1.0);
    let cone_scale = 1.0 / max(ramp, 1e-18);
    let normalize_ = hw_normalize(aim);
    return hw_Light(
        lamp.position, lamp.kind, lamp.color, lamp.visibility, lamp.attenuation, lamp.inverse_range, normalize_,
        cos_outer, cone_scale);
}

// A point or spot light that fades by 1 / (c + l d + q d^2), where factors holds c, l and q.
fn hw_with_attenuation(light: hw_Light, factors: vec3f) -> hw_Light {
    return hw_Light(
        light.position, 2.0, light.color, light.visibility, factors, light.inverse_range, light.aim, light.cos_outer,
        light.cone_scale);
}

// Surface: 32 bytes in a buffer.
struct hw_Surface {
    @align(16) position: vec3f,
    @align(16) normal: vec3f,
}

// A point while lights are added to it. Its members may change.
struct hw_PhongShading {
    position: vec3f,
    n: vec3f,
    mirrored_view: vec3f,
    held_shininess: f32,
    ambient: vec3f,
    diffuse_color: vec3f,
    specular_color: vec3f,
    emissive: vec3f,
    diffuse_sum: vec3f,
    specular_sum: vec3f,
}

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
fn hw_phong_begin(material: hw_Phong, surface: hw_Surface, view: vec3f) -> hw_PhongShading {
    let n = hw_normalize(surface.normal);
    let v = hw_normalize(view);
    let held_shininess = max(material.shininess, 0.0);
    let mirrored_view = hw_mirrored_view(n, v);
    return hw_PhongShading(
        surface.position, n, mirrored_view, held_shininess, material.ambient, material.diffuse, material.specular,
        material.emissive, vec3f(0.0), vec3f(0.0));
}

// The point with one more light on it, whose incidence is known.
fn hw_phong_add_incidence(shading: hw_PhongShading, incidence: hw_Incidence, light: hw_Light) -> hw_PhongShading {
    let strength = incidence.strength * light.visibility;
    let unit_pow = hw_unit_pow(dot(shading.mirrored_view, incidence.direction), shading.held_shininess);
    let strength_product = strength * select(0.0, unit_pow, dot(shading.n, incidence.direction) > 0.0);
    var total = shading;
    total.diffuse_sum += light.color * (strength * hw_lambert(shading.n, incidence.direction));
    total.specular_sum += light.color * strength_product;
    return total;
}

// The point with one more light on it.
fn hw_phong_add_light(shading: hw_PhongShading, light: hw_Light) -> hw_PhongShading {
    return hw_phong_add_incidence(shading, hw_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
fn hw_phong_add_lights(shading: hw_PhongShading, lights: array<hw_Light, 8>, light_count: i32) -> hw_PhongShading {
    var total = shading;
    for (var i = min(light_count, 8) - 1; i >= 0; i--) {
        let path = hw_light_incidence_path(lights[i], shading.position);
        let unshaped = hw_light_incidence_falloff(lights[i], path);
        let incidence = hw_light_incidence_cone(lights[i], unshaped);
        total = hw_phong_add_incidence(total, incidence, lights[i]);
    }
    return total;
}

// The four parts of the point's colour, under its lights and this ambient light.
fn hw_phong_finish_components(shading: hw_PhongShading, ambient: vec3f) -> hw_Components {
    let specular = shading.specular_sum * shading.specular_color;
    let diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components(ambient * shading.ambient, diffuse, specular, shading.emissive);
}

// The point's colour, under its lights and this ambient light.
fn hw_phong_finish(shading: hw_PhongShading, ambient: vec3f) -> vec3f {
    let parts = hw_phong_finish_components(shading, ambient);
    return parts.emissive + parts.ambient + parts.diffuse + parts.specular;
}

// The four parts of a point's colour under the first light_count lights.
fn hw_phong_components(
        material: hw_Phong,
        surface: hw_Surface,
        view: vec3f,
        ambient_light: vec3f,
        lights: array<hw_Light, 8>,
        light_count: i32) -> hw_Components {
    let shading = hw_phong_begin(material, surface, view);
    return hw_phong_finish_components(hw_phong_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
fn hw_phong_shade(
        material: hw_Phong,
        surface: hw_Surface,
        view: vec3f,
        ambient_light: vec3f,
        lights: array<hw_Light, 8>,
        light_count: i32) -> vec3f {
    let shading = hw_phong_begin(material, surface, view);
    return hw_phong_finish(hw_phong_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
fn hw_phong_direct(material: hw_Phong, surface: hw_Surface, view: vec3f, light: hw_Light) -> vec3f {
    let shading = hw_phong_begin(material, surface, view);
    let parts = hw_phong_finish_components(hw_phong_add_light(shading, light), vec3f(0.0));
    return parts.diffuse + parts.specular;
}

// A point's colour with no light on it: emissive plus ambient.
fn hw_phong_indirect(material: hw_Phong, ambient: vec3f) -> vec3f {
    return material.emissive + ambient * material.ambient;
}

// Bounce: 32 bytes in a buffer.
struct hw_Bounce {
    @align(16) direction: vec3f,
    density: f32,
    @align(16) weight: vec3f,
}

// What depends on a point and its view alone. Its members may change.
struct hw_PhongScattering {
    diffuse_color: vec3f,
    n: vec3f,
    specular_color: vec3f,
    mirrored_view: vec3f,
    shininess: f32,
    held_shininess: f32,
    diffuse_share: f32,
    specular_share: f32,
    axis: vec3f,
    end: f32,
}

// Prepares a hit. view points to the viewer; it and the normal may have any length.
fn hw_phong_scattering(material: hw_Phong, normal: vec3f, view: vec3f) -> hw_PhongScattering {
    let n = hw_normalize(normal);
    let v = hw_normalize(view);
    let mirrored_view = hw_mirrored_view(n, v);
    let diffuse_albedo = hw_largest_component(abs(material.diffuse * 3.1415927));
    let s = clamp(material.shininess, 0.0, 1e+15);
    let specular_albedo = hw_largest_component(abs(material.specular * (6.2831855 / (s + 1.0))));
    let inverse_albedo = 1.0 / max(diffuse_albedo + specular_albedo, 1.1754944e-38);
    let diffuse_share = diffuse_albedo * inverse_albedo;
    let specular_share = specular_albedo * inverse_albedo;
    let end = diffuse_share + specular_share;
    let axis = select(n, mirrored_view, material.shininess > 0.0);
    let held_shininess = max(material.shininess, 0.0);
    return hw_PhongScattering(
        material.diffuse, n, material.specular, mirrored_view, material.shininess, held_shininess, diffuse_share,
        specular_share, axis, end);
}

// The BSDF times |n.l|, for the unit vector l.
fn hw_phong_eval(bsdf: hw_PhongScattering, l: vec3f) -> vec3f {
    let unit_pow = hw_unit_pow(dot(bsdf.mirrored_view, l), bsdf.held_shininess);
    return bsdf.diffuse_color * hw_lambert(bsdf.n, l)
        + bsdf.specular_color * select(0.0, unit_pow, dot(bsdf.n, l) > 0.0);
}

// The density of sampling l, per unit solid angle.
fn hw_phong_density(bsdf: hw_PhongScattering, l: vec3f) -> f32 {
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l)
        + bsdf.specular_share * hw_power_density(bsdf.axis, l, bsdf.shininess);
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
fn hw_phong_sample(bsdf: hw_PhongScattering, u: vec3f) -> hw_Bounce {
    let specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0)
        && (u.z < bsdf.end || bsdf.end > 0.999999);
    let diffuse_is_chosen = (u.z >= 0.0 && bsdf.diffuse_share > 0.0)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999);
    var l = vec3f(0.0);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        l = hw_sample_power(bsdf.axis, bsdf.shininess, u.x, u.y);
    }
    let density = hw_phong_density(bsdf, l);
    let value = hw_phong_eval(bsdf, l);
    let exists = (dot(l, l) > 0.5 && density > 1e-12) && hw_largest_component(abs(value)) > 0.0;
    let weight = select(vec3f(0.0), value / max(density, 1e-12), exists);
    return hw_Bounce(select(vec3f(0.0), l, exists), select(0.0, density, exists), weight);
}

// BlinnPhong: 64 bytes in a buffer.
struct hw_BlinnPhong {
    @align(16) ambient: vec3f,
    @align(16) diffuse: vec3f,
    @align(16) specular: vec3f,
    shininess: f32,
    @align(16) emissive: vec3f,
}

// A point while lights are added to it. Its members may change.
struct hw_BlinnPhongShading {
    position: vec3f,
    n: vec3f,
    v: vec3f,
    held_shininess: f32,
    ambient: vec3f,
    diffuse_color: vec3f,
    specular_color: vec3f,
    emissive: vec3f,
    diffuse_sum: vec3f,
    specular_sum: vec3f,
}

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
fn hw_blinn_phong_begin(material: hw_BlinnPhong, surface: hw_Surface, view: vec3f) -> hw_BlinnPhongShading {
    let n = hw_normalize(surface.normal);
    let v = hw_normalize(view);
    let held_shininess = max(material.shininess * 0.5, 0.0);
    return hw_BlinnPhongShading(
        surface.position, n, v, held_shininess, material.ambient, material.diffuse, material.specular,
        material.emissive, vec3f(0.0), vec3f(0.0));
}

// The point with one more light on it, whose incidence is known.
fn hw_blinn_phong_add_incidence(
        shading: hw_BlinnPhongShading,
        incidence: hw_Incidence,
        light: hw_Light) -> hw_BlinnPhongShading {
    let strength = incidence.strength * light.visibility;
    let unit_pow = hw_unit_pow(
        hw_half_cosine_squared(shading.n, incidence.direction, shading.v), shading.held_shininess);
    let strength_product = strength * select(0.0, unit_pow, dot(shading.n, incidence.direction) > 0.0);
    var total = shading;
    total.diffuse_sum += light.color * (strength * hw_lambert(shading.n, incidence.direction));
    total.specular_sum += light.color * strength_product;
    return total;
}

// The point with one more light on it.
fn hw_blinn_phong_add_light(shading: hw_BlinnPhongShading, light: hw_Light) -> hw_BlinnPhongShading {
    return hw_blinn_phong_add_incidence(shading, hw_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
fn hw_blinn_phong_add_lights(
        shading: hw_BlinnPhongShading,
        lights: array<hw_Light, 8>,
        light_count: i32) -> hw_BlinnPhongShading {
    var total = shading;
    for (var i = min(light_count, 8) - 1; i >= 0; i--) {
        let path = hw_light_incidence_path(lights[i], shading.position);
        let unshaped = hw_light_incidence_falloff(lights[i], path);
        let incidence = hw_light_incidence_cone(lights[i], unshaped);
        total = hw_blinn_phong_add_incidence(total, incidence, lights[i]);
    }
    return total;
}

// The four parts of the point's colour, under its lights and this ambient light.
fn hw_blinn_phong_finish_components(shading: hw_BlinnPhongShading, ambient: vec3f) -> hw_Components {
    let specular = shading.specular_sum * shading.specular_color;
    let diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components(ambient * shading.ambient, diffuse, specular, shading.emissive);
}

// The point's colour, under its lights and this ambient light.
fn hw_blinn_phong_finish(shading: hw_BlinnPhongShading, ambient: vec3f) -> vec3f {
    let parts = hw_blinn_phong_finish_components(shading, ambient);
    return parts.emissive + parts.ambient + parts.diffuse + parts.specular;
}

// The four parts of a point's colour under the first light_count lights.
fn hw_blinn_phong_components(
        material: hw_BlinnPhong,
        surface: hw_Surface,
        view: vec3f,
        ambient_light: vec3f,
        lights: array<hw_Light, 8>,
        light_count: i32) -> hw_Components {
    let shading = hw_blinn_phong_begin(material, surface, view);
    return hw_blinn_phong_finish_components(hw_blinn_phong_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
fn hw_blinn_phong_shade(
        material: hw_BlinnPhong,
        surface: hw_Surface,
        view: vec3f,
        ambient_light: vec3f,
        lights: array<hw_Light, 8>,
        light_count: i32) -> vec3f {
    let shading = hw_blinn_phong_begin(material, surface, view);
    return hw_blinn_phong_finish(hw_blinn_phong_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
fn hw_blinn_phong_direct(material: hw_BlinnPhong, surface: hw_Surface, view: vec3f, light: hw_Light) -> vec3f {
    let shading = hw_blinn_phong_begin(material, surface, view);
    let parts = hw_blinn_phong_finish_components(hw_blinn_phong_add_light(shading, light), vec3f(0.0));
    return parts.diffuse + parts.specular;
}

// A point's colour with no light on it: emissive plus ambient.
fn hw_blinn_phong_indirect(material: hw_BlinnPhong, ambient: vec3f) -> vec3f {
    return material.emissive + ambient * material.ambient;
}

// 1 / (4 v.h).
fn hw_mirroring_density(l: vec3f, v: vec3f) -> f32 {
    let l_plus_v = l + v;
    return inverseSqrt(max(dot(l_plus_v, l_plus_v), 1e-14)) / 2.0;
}

// What depends on a point and its view alone. Its members may change.
struct hw_BlinnPhongScattering {
    diffuse_color: vec3f,
    n: vec3f,
    specular_color: vec3f,
    v: vec3f,
    shininess: f32,
    held_shininess: f32,
    diffuse_share: f32,
    specular_share: f32,
    end: f32,
}

// Prepares a hit. view points to the viewer; it and the normal may have any length.
fn hw_blinn_phong_scattering(material: hw_BlinnPhong, normal: vec3f, view: vec3f) -> hw_BlinnPhongScattering {
    let n = hw_normalize(normal);
    let v = hw_normalize(view);
    let diffuse_albedo = hw_largest_component(abs(material.diffuse * 3.1415927));
    let s = clamp(material.shininess, 0.0, 1e+15);
    let specular_albedo = hw_largest_component(abs(material.specular * (25.132742 / (s + 4.0))));
    let inverse_albedo = 1.0 / max(diffuse_albedo + specular_albedo, 1.1754944e-38);
    let diffuse_share = diffuse_albedo * inverse_albedo;
    let specular_share = specular_albedo * inverse_albedo;
    let end = diffuse_share + specular_share;
    let held_shininess = max(material.shininess * 0.5, 0.0);
    return hw_BlinnPhongScattering(
        material.diffuse, n, material.specular, v, material.shininess, held_shininess, diffuse_share, specular_share,
        end);
}

// The BSDF times |n.l|, for the unit vector l.
fn hw_blinn_phong_eval(bsdf: hw_BlinnPhongScattering, l: vec3f) -> vec3f {
    let unit_pow = hw_unit_pow(hw_half_cosine_squared(bsdf.n, l, bsdf.v), bsdf.held_shininess);
    return bsdf.diffuse_color * hw_lambert(bsdf.n, l)
        + bsdf.specular_color * select(0.0, unit_pow, dot(bsdf.n, l) > 0.0);
}

// The density of sampling l, per unit solid angle.
fn hw_blinn_phong_density(bsdf: hw_BlinnPhongScattering, l: vec3f) -> f32 {
    let is_level = !(bsdf.shininess > 0.0);
    let drawn = select(hw_half_vector(l, bsdf.v), l, is_level);
    let gated_mirroring_density = select(hw_mirroring_density(l, bsdf.v), 1.0, is_level);
    let power_density_product = hw_power_density(bsdf.n, drawn, bsdf.shininess) * gated_mirroring_density;
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l) + bsdf.specular_share * power_density_product;
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
fn hw_blinn_phong_sample(bsdf: hw_BlinnPhongScattering, u: vec3f) -> hw_Bounce {
    let specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0)
        && (u.z < bsdf.end || bsdf.end > 0.999999);
    let diffuse_is_chosen = (u.z >= 0.0 && bsdf.diffuse_share > 0.0)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999);
    var l = vec3f(0.0);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        let drawn = hw_sample_power(bsdf.n, bsdf.shininess, u.x, u.y);
        let gated_v = select(vec3f(0.0), reflect(-bsdf.v, drawn), dot(drawn, bsdf.v) > 0.0);
        l = select(drawn, gated_v, bsdf.shininess > 0.0);
    }
    let density = hw_blinn_phong_density(bsdf, l);
    let value = hw_blinn_phong_eval(bsdf, l);
    let exists = (dot(l, l) > 0.5 && density > 1e-12) && hw_largest_component(abs(value)) > 0.0;
    let weight = select(vec3f(0.0), value / max(density, 1e-12), exists);
    return hw_Bounce(select(vec3f(0.0), l, exists), select(0.0, density, exists), weight);
}

// NormalizedPhong: 64 bytes in a buffer.
struct hw_NormalizedPhong {
    @align(16) ambient: vec3f,
    @align(16) diffuse: vec3f,
    @align(16) specular: vec3f,
    shininess: f32,
    @align(16) emissive: vec3f,
}

// A point while lights are added to it. Its members may change.
struct hw_NormalizedPhongShading {
    position: vec3f,
    n: vec3f,
    mirrored_view: vec3f,
    held_shininess: f32,
    ambient: vec3f,
    diffuse_color: vec3f,
    specular_color: vec3f,
    emissive: vec3f,
    diffuse_sum: vec3f,
    specular_sum: vec3f,
}

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
fn hw_normalized_phong_begin(
        material: hw_NormalizedPhong,
        surface: hw_Surface,
        view: vec3f) -> hw_NormalizedPhongShading {
    let n = hw_normalize(surface.normal);
    let v = hw_normalize(view);
    let specular_color = material.specular * hw_phong_normalization(material.shininess);
    let diffuse_color = material.diffuse * 0.31830987;
    let held_shininess = max(material.shininess, 0.0);
    let mirrored_view = hw_mirrored_view(n, v);
    return hw_NormalizedPhongShading(
        surface.position, n, mirrored_view, held_shininess, material.ambient, diffuse_color, specular_color,
        material.emissive, vec3f(0.0), vec3f(0.0));
}

// The point with one more light on it, whose incidence is known.
fn hw_normalized_phong_add_incidence(
        shading: hw_NormalizedPhongShading,
        incidence: hw_Incidence,
        light: hw_Light) -> hw_NormalizedPhongShading {
    let strength = incidence.strength * light.visibility;
    let lambert = hw_lambert(shading.n, incidence.direction);
    let gate = select(0.0, 1.0, dot(shading.n, incidence.direction) > 0.0);
    let unit_pow = hw_unit_pow(dot(shading.mirrored_view, incidence.direction), shading.held_shininess);
    var total = shading;
    total.diffuse_sum += light.color * (strength * lambert);
    total.specular_sum += light.color * (strength * (gate * lambert * unit_pow));
    return total;
}

// The point with one more light on it.
fn hw_normalized_phong_add_light(shading: hw_NormalizedPhongShading, light: hw_Light) -> hw_NormalizedPhongShading {
    return hw_normalized_phong_add_incidence(shading, hw_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
fn hw_normalized_phong_add_lights(
        shading: hw_NormalizedPhongShading,
        lights: array<hw_Light, 8>,
        light_count: i32) -> hw_NormalizedPhongShading {
    var total = shading;
    for (var i = min(light_count, 8) - 1; i >= 0; i--) {
        let path = hw_light_incidence_path(lights[i], shading.position);
        let unshaped = hw_light_incidence_falloff(lights[i], path);
        let incidence = hw_light_incidence_cone(lights[i], unshaped);
        total = hw_normalized_phong_add_incidence(total, incidence, lights[i]);
    }
    return total;
}

// The four parts of the point's colour, under its lights and this ambient light.
fn hw_normalized_phong_finish_components(shading: hw_NormalizedPhongShading, ambient: vec3f) -> hw_Components {
    let specular = shading.specular_sum * shading.specular_color;
    let diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components(ambient * shading.ambient, diffuse, specular, shading.emissive);
}

// The point's colour, under its lights and this ambient light.
fn hw_normalized_phong_finish(shading: hw_NormalizedPhongShading, ambient: vec3f) -> vec3f {
    let parts = hw_normalized_phong_finish_components(shading, ambient);
    return parts.emissive + parts.ambient + parts.diffuse + parts.specular;
}

// The four parts of a point's colour under the first light_count lights.
fn hw_normalized_phong_components(
        material: hw_NormalizedPhong,
        surface: hw_Surface,
        view: vec3f,
        ambient_light: vec3f,
        lights: array<hw_Light, 8>,
        light_count: i32) -> hw_Components {
    let shading = hw_normalized_phong_begin(material, surface, view);
    return hw_normalized_phong_finish_components(
        hw_normalized_phong_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
fn hw_normalized_phong_shade(
        material: hw_NormalizedPhong,
        surface: hw_Surface,
        view: vec3f,
        ambient_light: vec3f,
        lights: array<hw_Light, 8>,
        light_count: i32) -> vec3f {
    let shading = hw_normalized_phong_begin(material, surface, view);
    return hw_normalized_phong_finish(hw_normalized_phong_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
fn hw_normalized_phong_direct(
        material: hw_NormalizedPhong,
        surface: hw_Surface,
        view: vec3f,
        light: hw_Light) -> vec3f {
    let shading = hw_normalized_phong_begin(material, surface, view);
    let parts = hw_normalized_phong_finish_components(hw_normalized_phong_add_light(shading, light), vec3f(0.0));
    return parts.diffuse + parts.specular;
}

// A point's colour with no light on it: emissive plus ambient.
fn hw_normalized_phong_indirect(material: hw_NormalizedPhong, ambient: vec3f) -> vec3f {
    return material.emissive + ambient * material.ambient;
}

// What depends on a point and its view alone. Its members may change.
struct hw_NormalizedPhongScattering {
    diffuse_color: vec3f,
    n: vec3f,
    shininess: f32,
    specular_color: vec3f,
    mirrored_view: vec3f,
    held_shininess: f32,
    diffuse_share: f32,
    specular_share: f32,
    axis: vec3f,
    end: f32,
}

// Prepares a hit. view points to the viewer; it and the normal may have any length.
fn hw_normalized_phong_scattering(
        material: hw_NormalizedPhong,
        normal: vec3f,
        view: vec3f) -> hw_NormalizedPhongScattering {
    let diffuse_color = material.diffuse * 0.31830987;
    let n = hw_normalize(normal);
    let specular_color = material.specular * hw_phong_normalization(material.shininess);
    let v = hw_normalize(view);
    let mirrored_view = hw_mirrored_view(n, v);
    let diffuse_albedo = hw_largest_component(abs(diffuse_color * 3.1415927));
    let s = clamp(material.shininess, 0.0, 1e+15);
    let specular_albedo = hw_largest_component(abs(specular_color * (6.2831855 / (s + 1.0))));
    let inverse_albedo = 1.0 / max(diffuse_albedo + specular_albedo, 1.1754944e-38);
    let diffuse_share = diffuse_albedo * inverse_albedo;
    let specular_share = specular_albedo * inverse_albedo;
    let end = diffuse_share + specular_share;
    let axis = select(n, mirrored_view, material.shininess > 0.0);
    let held_shininess = max(material.shininess, 0.0);
    return hw_NormalizedPhongScattering(
        diffuse_color, n, material.shininess, specular_color, mirrored_view, held_shininess, diffuse_share,
        specular_share, axis, end);
}

// The BSDF times |n.l|, for the unit vector l.
fn hw_normalized_phong_eval(bsdf: hw_NormalizedPhongScattering, l: vec3f) -> vec3f {
    let lambert = hw_lambert(bsdf.n, l);
    let gate = select(0.0, 1.0, dot(bsdf.n, l) > 0.0);
    let gate_product = gate * lambert * hw_unit_pow(dot(bsdf.mirrored_view, l), bsdf.held_shininess);
    return bsdf.diffuse_color * lambert + bsdf.specular_color * gate_product;
}

// The density of sampling l, per unit solid angle.
fn hw_normalized_phong_density(bsdf: hw_NormalizedPhongScattering, l: vec3f) -> f32 {
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l)
        + bsdf.specular_share * hw_power_density(bsdf.axis, l, bsdf.shininess);
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
fn hw_normalized_phong_sample(bsdf: hw_NormalizedPhongScattering, u: vec3f) -> hw_Bounce {
    let specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0)
        && (u.z < bsdf.end || bsdf.end > 0.999999);
    let diffuse_is_chosen = (u.z >= 0.0 && bsdf.diffuse_share > 0.0)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999);
    var l = vec3f(0.0);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        l = hw_sample_power(bsdf.axis, bsdf.shininess, u.x, u.y);
    }
    let density = hw_normalized_phong_density(bsdf, l);
    let value = hw_normalized_phong_eval(bsdf, l);
    let exists = (dot(l, l) > 0.5 && density > 1e-12) && hw_largest_component(abs(value)) > 0.0;
    let weight = select(vec3f(0.0), value / max(density, 1e-12), exists);
    return hw_Bounce(select(vec3f(0.0), l, exists), select(0.0, density, exists), weight);
}

// NormalizedBlinnPhong: 64 bytes in a buffer.
struct hw_NormalizedBlinnPhong {
    @align(16) ambient: vec3f,
    @align(16) diffuse: vec3f,
    @align(16) specular: vec3f,
    shininess: f32,
    @align(16) emissive: vec3f,
}

// A point while lights are added to it. Its members may change.
struct hw_NormalizedBlinnPhongShading {
    position: vec3f,
    n: vec3f,
    v: vec3f,
    held_shininess: f32,
    ambient: vec3f,
    diffuse_color: vec3f,
    specular_color: vec3f,
    emissive: vec3f,
    diffuse_sum: vec3f,
    specular_sum: vec3f,
}

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
fn hw_normalized_blinn_phong_begin(
        material: hw_NormalizedBlinnPhong,
        surface: hw_Surface,
        view: vec3f) -> hw_NormalizedBlinnPhongShading {
    let n = hw_normalize(surface.normal);
    let v = hw_normalize(view);
    let specular_color = material.specular * hw_blinn_phong_normalization(material.shininess);
    let held_shininess = max(material.shininess * 0.5, 0.0);
    let diffuse_color = material.diffuse * 0.31830987;
    return hw_NormalizedBlinnPhongShading(
        surface.position, n, v, held_shininess, material.ambient, diffuse_color, specular_color, material.emissive,
        vec3f(0.0), vec3f(0.0));
}

// The point with one more light on it, whose incidence is known.
fn hw_normalized_blinn_phong_add_incidence(
        shading: hw_NormalizedBlinnPhongShading,
        incidence: hw_Incidence,
        light: hw_Light) -> hw_NormalizedBlinnPhongShading {
    let strength = incidence.strength * light.visibility;
    let lambert = hw_lambert(shading.n, incidence.direction);
    let gate = select(0.0, 1.0, dot(shading.n, incidence.direction) > 0.0);
    let unit_pow = hw_unit_pow(
        hw_half_cosine_squared(shading.n, incidence.direction, shading.v), shading.held_shininess);
    var total = shading;
    total.diffuse_sum += light.color * (strength * lambert);
    total.specular_sum += light.color * (strength * (gate * lambert * unit_pow));
    return total;
}

// The point with one more light on it.
fn hw_normalized_blinn_phong_add_light(
        shading: hw_NormalizedBlinnPhongShading,
        light: hw_Light) -> hw_NormalizedBlinnPhongShading {
    return hw_normalized_blinn_phong_add_incidence(shading, hw_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
fn hw_normalized_blinn_phong_add_lights(
        shading: hw_NormalizedBlinnPhongShading,
        lights: array<hw_Light, 8>,
        light_count: i32) -> hw_NormalizedBlinnPhongShading {
    var total = shading;
    for (var i = min(light_count, 8) - 1; i >= 0; i--) {
        let path = hw_light_incidence_path(lights[i], shading.position);
        let unshaped = hw_light_incidence_falloff(lights[i], path);
        let incidence = hw_light_incidence_cone(lights[i], unshaped);
        total = hw_normalized_blinn_phong_add_incidence(total, incidence, lights[i]);
    }
    return total;
}

// The four parts of the point's colour, under its lights and this ambient light.
fn hw_normalized_blinn_phong_finish_components(
        shading: hw_NormalizedBlinnPhongShading,
        ambient: vec3f) -> hw_Components {
    let specular = shading.specular_sum * shading.specular_color;
    let diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components(ambient * shading.ambient, diffuse, specular, shading.emissive);
}

// The point's colour, under its lights and this ambient light.
fn hw_normalized_blinn_phong_finish(shading: hw_NormalizedBlinnPhongShading, ambient: vec3f) -> vec3f {
    let parts = hw_normalized_blinn_phong_finish_components(shading, ambient);
    return parts.emissive + parts.ambient + parts.diffuse + parts.specular;
}

// The four parts of a point's colour under the first light_count lights.
fn hw_normalized_blinn_phong_components(
        material: hw_NormalizedBlinnPhong,
        surface: hw_Surface,
        view: vec3f,
        ambient_light: vec3f,
        lights: array<hw_Light, 8>,
        light_count: i32) -> hw_Components {
    let shading = hw_normalized_blinn_phong_begin(material, surface, view);
    return hw_normalized_blinn_phong_finish_components(
        hw_normalized_blinn_phong_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
fn hw_normalized_blinn_phong_shade(
        material: hw_NormalizedBlinnPhong,
        surface: hw_Surface,
        view: vec3f,
        ambient_light: vec3f,
        lights: array<hw_Light, 8>,
        light_count: i32) -> vec3f {
    let shading = hw_normalized_blinn_phong_begin(material, surface, view);
    return hw_normalized_blinn_phong_finish(
        hw_normalized_blinn_phong_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
fn hw_normalized_blinn_phong_direct(
        material: hw_NormalizedBlinnPhong,
        surface: hw_Surface,
        view: vec3f,
        light: hw_Light) -> vec3f {
    let shading = hw_normalized_blinn_phong_begin(material, surface, view);
    let parts = hw_normalized_blinn_phong_finish_components(
        hw_normalized_blinn_phong_add_light(shading, light), vec3f(0.0));
    return parts.diffuse + parts.specular;
}

// A point's colour with no light on it: emissive plus ambient.
fn hw_normalized_blinn_phong_indirect(material: hw_NormalizedBlinnPhong, ambient: vec3f) -> vec3f {
    return material.emissive + ambient * material.ambient;
}

// What depends on a point and its view alone. Its members may change.
struct hw_NormalizedBlinnPhongScattering {
    diffuse_color: vec3f,
    n: vec3f,
    shininess: f32,
    specular_color: vec3f,
    v: vec3f,
    held_shininess: f32,
    diffuse_share: f32,
    specular_share: f32,
    end: f32,
}

// Prepares a hit. view points to the viewer; it and the normal may have any length.
fn hw_normalized_blinn_phong_scattering(
        material: hw_NormalizedBlinnPhong,
        normal: vec3f,
        view: vec3f) -> hw_NormalizedBlinnPhongScattering {
    let diffuse_color = material.diffuse * 0.31830987;
    let n = hw_normalize(normal);
    let specular_color = material.specular * hw_blinn_phong_normalization(material.shininess);
    let v = hw_normalize(view);
    let diffuse_albedo = hw_largest_component(abs(diffuse_color * 3.1415927));
    let s = clamp(material.shininess, 0.0, 1e+15);
    let specular_albedo = hw_largest_component(abs(specular_color * (25.132742 / (s + 4.0))));
    let inverse_albedo = 1.0 / max(diffuse_albedo + specular_albedo, 1.1754944e-38);
    let diffuse_share = diffuse_albedo * inverse_albedo;
    let specular_share = specular_albedo * inverse_albedo;
    let end = diffuse_share + specular_share;
    let held_shininess = max(material.shininess * 0.5, 0.0);
    return hw_NormalizedBlinnPhongScattering(
        diffuse_color, n, material.shininess, specular_color, v, held_shininess, diffuse_share, specular_share, end);
}

// The BSDF times |n.l|, for the unit vector l.
fn hw_normalized_blinn_phong_eval(bsdf: hw_NormalizedBlinnPhongScattering, l: vec3f) -> vec3f {
    let lambert = hw_lambert(bsdf.n, l);
    let gate = select(0.0, 1.0, dot(bsdf.n, l) > 0.0);
    let unit_pow = hw_unit_pow(hw_half_cosine_squared(bsdf.n, l, bsdf.v), bsdf.held_shininess);
    return bsdf.diffuse_color * lambert + bsdf.specular_color * (gate * lambert * unit_pow);
}

// The density of sampling l, per unit solid angle.
fn hw_normalized_blinn_phong_density(bsdf: hw_NormalizedBlinnPhongScattering, l: vec3f) -> f32 {
    let is_level = !(bsdf.shininess > 0.0);
    let drawn = select(hw_half_vector(l, bsdf.v), l, is_level);
    let gated_mirroring_density = select(hw_mirroring_density(l, bsdf.v), 1.0, is_level);
    let power_density_product = hw_power_density(bsdf.n, drawn, bsdf.shininess) * gated_mirroring_density;
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l) + bsdf.specular_share * power_density_product;
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
fn hw_normalized_blinn_phong_sample(bsdf: hw_NormalizedBlinnPhongScattering, u: vec3f) -> hw_Bounce {
    let specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0)
        && (u.z < bsdf.end || bsdf.end > 0.999999);
    let diffuse_is_chosen = (u.z >= 0.0 && bsdf.diffuse_share > 0.0)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999);
    var l = vec3f(0.0);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        let drawn = hw_sample_power(bsdf.n, bsdf.shininess, u.x, u.y);
        let gated_v = select(vec3f(0.0), reflect(-bsdf.v, drawn), dot(drawn, bsdf.v) > 0.0);
        l = select(drawn, gated_v, bsdf.shininess > 0.0);
    }
    let density = hw_normalized_blinn_phong_density(bsdf, l);
    let value = hw_normalized_blinn_phong_eval(bsdf, l);
    let exists = (dot(l, l) > 0.5 && density > 1e-12) && hw_largest_component(abs(value)) > 0.0;
    let weight = select(vec3f(0.0), value / max(density, 1e-12), exists);
    return hw_Bounce(select(vec3f(0.0), l, exists), select(0.0, density, exists), weight);
}

// FixedFunctionLight: 96 bytes in a buffer.
struct hw_FixedFunctionLight {
    @align(16) position: vec3f,
    w: f32,
    @align(16) ambient: vec3f,
    @align(16) diffuse: vec3f,
    @align(16) specular: vec3f,
    visibility: f32,
    @align(16) spot_direction: vec3f,
    spot_exponent: f32,
    @align(16) attenuation: vec3f,
    spot_cos_cutoff: f32,
}

// The direction to a light, and its falloff times its cone.
fn hw_fixed_function_light_incidence(light: hw_FixedFunctionLight, position: vec3f) -> hw_Incidence {
    var to_light = light.position;
    if (light.w != 0.0) {
        let offset = light.position - position * light.w;
        let scale = 1.0 / select(1.0, light.w, light.w != 0.0);
        to_light = offset * scale;
    }
    let d_squared = dot(to_light, to_light);
    let is_apart = d_squared > 1e-26;
    let inverse_distance = select(0.0, inverseSqrt(d_squared), is_apart);
    let l = to_light * inverse_distance;
    let d = d_squared * inverse_distance;
    let falloff = select(1.0, hw_distance_attenuation(light.attenuation, d), light.w != 0.0);
    var gated_inside = falloff;
    if (light.spot_cos_cutoff > -1.0) {
        let cosine = -dot(hw_normalize(light.spot_direction), l);
        let inside = select(0.0, falloff, cosine >= light.spot_cos_cutoff);
        gated_inside = inside * hw_unit_pow(cosine, max(light.spot_exponent, 0.0));
    }
    return hw_Incidence(l, select(0.0, gated_inside, is_apart));
}

// A point while lights are added to it. Its members may change.
struct hw_FixedFunctionShading {
    position: vec3f,
    material: hw_FixedFunction,
    n: vec3f,
    reflect_lobe: f32,
    v: vec3f,
    mirrored_view: vec3f,
    held_shininess: f32,
    ambient: vec3f,
    diffuse_color: vec3f,
    specular_color: vec3f,
    emissive: vec3f,
    diffuse_sum: vec3f,
    specular_sum: vec3f,
    ambient_sum: vec3f,
}

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
fn hw_fixed_function_begin(material: hw_FixedFunction, surface: hw_Surface, view: vec3f) -> hw_FixedFunctionShading {
    let n = hw_normalize(surface.normal);
    let v = hw_normalize(view);
    let held_shininess = max(select(material.shininess * 0.5, material.shininess, material.reflect_lobe > 0.0), 0.0);
    let mirrored_view = hw_mirrored_view(n, v);
    return hw_FixedFunctionShading(
        surface.position, material, n, material.reflect_lobe, v, mirrored_view, held_shininess, material.ambient,
        material.diffuse, material.specular, material.emissive, vec3f(0.0), vec3f(0.0), vec3f(0.0));
}

// The point with one more light on it, whose incidence is known.
fn hw_fixed_function_add_incidence(
        shading: hw_FixedFunctionShading,
        incidence: hw_Incidence,
        light: hw_FixedFunctionLight) -> hw_FixedFunctionShading {
    let strength = incidence.strength * light.visibility;
    let gated_mirrored_view_dot_direction = hw_half_cosine_squared(shading.n, incidence.direction, shading.v);
    let mirrored_view_dot_direction = dot(shading.mirrored_view, incidence.direction);
    let unit_pow = hw_unit_pow(
        select(gated_mirrored_view_dot_direction, mirrored_view_dot_direction, shading.reflect_lobe > 0.0),
        shading.held_shininess);
    let strength_product = strength * select(0.0, unit_pow, dot(shading.n, incidence.direction) > 0.0);
    var total = shading;
    total.diffuse_sum += light.diffuse * (strength * hw_lambert(shading.n, incidence.direction));
    total.specular_sum += light.specular * strength_product;
    total.ambient_sum += light.ambient * incidence.strength;
    return total;
}

// The point with one more light on it.
fn hw_fixed_function_add_light(
        shading: hw_FixedFunctionShading,
        light: hw_FixedFunctionLight) -> hw_FixedFunctionShading {
    return hw_fixed_function_add_incidence(shading, hw_fixed_function_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
fn hw_fixed_function_add_lights(
        shading: hw_FixedFunctionShading,
        lights: array<hw_FixedFunctionLight, 8>,
        light_count: i32) -> hw_FixedFunctionShading {
    var total = shading;
    for (var i = min(light_count, 8) - 1; i >= 0; i--) {
        let incidence = hw_fixed_function_light_incidence(lights[i], shading.position);
        total = hw_fixed_function_add_incidence(total, incidence, lights[i]);
    }
    return total;
}

// The four parts of the point's colour, under its lights and this ambient light.
fn hw_fixed_function_finish_components(shading: hw_FixedFunctionShading, ambient: vec3f) -> hw_Components {
    let ambient_product = (ambient + shading.ambient_sum) * shading.ambient;
    let specular = shading.specular_sum * shading.specular_color;
    let diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components(ambient_product, diffuse, specular, shading.emissive);
}

// The point's colour, under its lights and this ambient light.
fn hw_fixed_function_finish(shading: hw_FixedFunctionShading, ambient: vec3f) -> vec3f {
    let parts = hw_fixed_function_finish_components(shading, ambient);
    let fixed_function_colors = hw_fixed_function_colors(shading.material, parts);
    return min(fixed_function_colors.primary + fixed_function_colors.secondary, vec3f(1.0));
}

// The four parts of a point's colour under the first light_count lights.
fn hw_fixed_function_components(
        material: hw_FixedFunction,
        surface: hw_Surface,
        view: vec3f,
        ambient_light: vec3f,
        lights: array<hw_FixedFunctionLight, 8>,
        light_count: i32) -> hw_Components {
    let shading = hw_fixed_function_begin(material, surface, view);
    return hw_fixed_function_finish_components(
        hw_fixed_function_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
fn hw_fixed_function_shade(
        material: hw_FixedFunction,
        surface: hw_Surface,
        view: vec3f,
        ambient_light: vec3f,
        lights: array<hw_FixedFunctionLight, 8>,
        light_count: i32) -> vec3f {
    let shading = hw_fixed_function_begin(material, surface, view);
    return hw_fixed_function_finish(hw_fixed_function_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
fn hw_fixed_function_direct(
        material: hw_FixedFunction,
        surface: hw_Surface,
        view: vec3f,
        light: hw_FixedFunctionLight) -> vec3f {
    let shading = hw_fixed_function_begin(material, surface, view);
    let parts = hw_fixed_function_finish_components(hw_fixed_function_add_light(shading, light), vec3f(0.0));
    return parts.ambient + parts.diffuse + parts.specular;
}

// A point's colour with no light on it: emissive plus ambient.
fn hw_fixed_function_indirect(material: hw_FixedFunction, ambient: vec3f) -> vec3f {
    return material.emissive + ambient * material.ambient;
}

// What depends on a point and its view alone. Its members may change.
struct hw_FixedFunctionScattering {
    diffuse_color: vec3f,
    n: vec3f,
    specular_color: vec3f,
    reflect_lobe: f32,
    v: vec3f,
    mirrored_view: vec3f,
    shininess: f32,
    held_shininess: f32,
    diffuse_share: f32,
    specular_share: f32,
    axis: vec3f,
    end: f32,
}

// Prepares a hit. view points to the viewer; it and the normal may have any length.
fn hw_fixed_function_scattering(
    material: hw_FixedFunction, normal: vec3f, view: vec3f) -> hw_FixedFunctionScattering {
    let n = hw_normalize(normal);
    let v = hw_normalize(view);
    let mirrored_view = hw_mirrored_view(n, v);
    let diffuse_albedo = hw_largest_component(abs(material.diffuse * 3.1415927));
    let s = clamp(material.shininess, 0.0, 1e+15);
    let gated_s = select(25.132742 / (s + 4.0), 6.2831855 / (s + 1.0), material.reflect_lobe > 0.0);
    let specular_albedo = hw_largest_component(abs(material.specular * gated_s));
    let inverse_albedo = 1.0 / max(diffuse_albedo + specular_albedo, 1.1754944e-38);
    let diffuse_share = diffuse_albedo * inverse_albedo;
    let specular_share = specular_albedo * inverse_albedo;
    let end = diffuse_share + specular_share;
    let held_shininess = max(select(material.shininess * 0.5, material.shininess, material.reflect_lobe > 0.0), 0.0);
    let axis = select(n, mirrored_view, material.shininess > 0.0);
    return hw_FixedFunctionScattering(
        material.diffuse, n, material.specular, material.reflect_lobe, v, mirrored_view, material.shininess,
        held_shininess, diffuse_share, specular_share, axis, end);
}

// The BSDF times |n.l|, for the unit vector l.
fn hw_fixed_function_eval(bsdf: hw_FixedFunctionScattering, l: vec3f) -> vec3f {
    let gated_mirrored_view_dot_l = hw_half_cosine_squared(bsdf.n, l, bsdf.v);
    let unit_pow = hw_unit_pow(
        select(gated_mirrored_view_dot_l, dot(bsdf.mirrored_view, l), bsdf.reflect_lobe > 0.0), bsdf.held_shininess);
    return bsdf.diffuse_color * hw_lambert(bsdf.n, l)
        + bsdf.specular_color * select(0.0, unit_pow, dot(bsdf.n, l) > 0.0);
}

// The density of sampling l, per unit solid angle.
fn hw_fixed_function_density(bsdf: hw_FixedFunctionScattering, l: vec3f) -> f32 {
    let is_level = !(bsdf.shininess > 0.0);
    let drawn = select(hw_half_vector(l, bsdf.v), l, is_level);
    let gated_mirroring_density = select(hw_mirroring_density(l, bsdf.v), 1.0, is_level);
    var gated_power_density = hw_power_density(bsdf.n, drawn, bsdf.shininess) * gated_mirroring_density;
    let power_density = hw_power_density(bsdf.axis, l, bsdf.shininess);
    gated_power_density = select(gated_power_density, power_density, bsdf.reflect_lobe > 0.0);
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l) + bsdf.specular_share * gated_power_density;
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
fn hw_fixed_function_sample(bsdf: hw_FixedFunctionScattering, u: vec3f) -> hw_Bounce {
    let specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0)
        && (u.z < bsdf.end || bsdf.end > 0.999999);
    let diffuse_is_chosen = (u.z >= 0.0 && bsdf.diffuse_share > 0.0)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999);
    var l = vec3f(0.0);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        let drawn = hw_sample_power(bsdf.n, bsdf.shininess, u.x, u.y);
        let gated_v = select(vec3f(0.0), reflect(-bsdf.v, drawn), dot(drawn, bsdf.v) > 0.0);
        let sample_power = hw_sample_power(bsdf.axis, bsdf.shininess, u.x, u.y);
        l = select(select(drawn, gated_v, bsdf.shininess > 0.0), sample_power, bsdf.reflect_lobe > 0.0);
    }
    let density = hw_fixed_function_density(bsdf, l);
    let value = hw_fixed_function_eval(bsdf, l);
    let exists = (dot(l, l) > 0.5 && density > 1e-12) && hw_largest_component(abs(value)) > 0.0;
    let weight = select(vec3f(0.0), value / max(density, 1e-12), exists);
    return hw_Bounce(select(vec3f(0.0), l, exists), select(0.0, density, exists), weight);
}

// A point while lights are added to it. Its members may change.
struct hw_MetallicRoughnessShading {
    position: vec3f,
    n: vec3f,
    v: vec3f,
    n_dot_v: f32,
    alpha_squared: f32,
    inverse_alpha_squared: f32,
    masked_view: f32,
    scaled_view: f32,
    base_color: vec3f,
    diffuse_color: vec3f,
    f0: vec3f,
    emissive: vec3f,
    diffuse_sum: vec3f,
    specular_sum: vec3f,
    second_specular_sum: vec3f,
}

// Prepares a point for its lights. view points to the viewer; it and the normal may have any length.
fn hw_metallic_roughness_begin(
        material: hw_MetallicRoughness,
        surface: hw_Surface,
        view: vec3f) -> hw_MetallicRoughnessShading {
    let n = hw_normalize(surface.normal);
    let v = hw_normalize(view);
    let n_dot_v = dot(n, v);
    let held_roughness = clamp(material.roughness, 0.03, 1.0);
    let alpha = held_roughness * held_roughness;
    let alpha_squared = alpha * alpha;
    let inverse_alpha_squared = 1.0 / alpha_squared;
    let scale = alpha_squared * 6.2831855;
    let masked_view = hw_masked_cosine(n_dot_v, alpha_squared) * scale;
    let scaled_view = max(abs(n_dot_v), 1e-24) * scale;
    let metalness = clamp(material.metallic, 0.0, 1.0);
    let one_minus_metalness = 1.0 - metalness;
    let f0 = material.base_color * metalness + 0.04 * one_minus_metalness;
    let diffuse_color = material.base_color * (one_minus_metalness * 0.96) * 0.31830987;
    return hw_MetallicRoughnessShading(
        surface.position, n, v, n_dot_v, alpha_squared, inverse_alpha_squared, masked_view, scaled_view,
        material.base_color, diffuse_color, f0, material.emissive, vec3f(0.0), vec3f(0.0), vec3f(0.0));
}

// The point with one more light on it, whose incidence is known.
fn hw_metallic_roughness_add_incidence(
        shading: hw_MetallicRoughnessShading,
        incidence: hw_Incidence,
        light: hw_Light) -> hw_MetallicRoughnessShading {
    let h = incidence.direction + shading.v;
    let n_dot_h = dot(shading.n, h);
    let n_dot_l = max(n_dot_h - shading.n_dot_v, 0.0);
    let strength = incidence.strength * light.visibility;
    let h_squared = dot(h, h);
    let shares = hw_facet_shares(sqrt(h_squared) * 0.5);
    let parted = n_dot_l * strength * shares;
    let numerator = select(0.0, h_squared * h_squared, n_dot_h > 0.0);
    let squares = hw_half_squares(shading.n, h, n_dot_h);
    let spread = squares.x * shading.inverse_alpha_squared + squares.y;
    let spread_squared = spread * spread;
    let masking = n_dot_l * shading.masked_view
        + shading.scaled_view * hw_masked_cosine(n_dot_l, shading.alpha_squared);
    let reflection = numerator / max(spread_squared * masking, 1.1754944e-38);
    let reflected = reflection * parted;
    var total = shading;
    total.diffuse_sum += light.color * parted.x;
    total.specular_sum += light.color * reflected.x;
    total.second_specular_sum += light.color * reflected.y;
    return total;
}

// The point with one more light on it.
fn hw_metallic_roughness_add_light(
        shading: hw_MetallicRoughnessShading,
        light: hw_Light) -> hw_MetallicRoughnessShading {
    return hw_metallic_roughness_add_incidence(shading, hw_light_incidence(light, shading.position), light);
}

// The point with the first light_count lights on it too.
fn hw_metallic_roughness_add_lights(
        shading: hw_MetallicRoughnessShading,
        lights: array<hw_Light, 8>,
        light_count: i32) -> hw_MetallicRoughnessShading {
    var total = shading;
    for (var i = min(light_count, 8) - 1; i >= 0; i--) {
        let path = hw_light_incidence_path(lights[i], shading.position);
        let unshaped = hw_light_incidence_falloff(lights[i], path);
        let incidence = hw_light_incidence_cone(lights[i], unshaped);
        total = hw_metallic_roughness_add_incidence(total, incidence, lights[i]);
    }
    return total;
}

// The four parts of the point's colour, under its lights and this ambient light.
fn hw_metallic_roughness_finish_components(shading: hw_MetallicRoughnessShading, ambient: vec3f) -> hw_Components {
    let specular = shading.specular_sum * shading.f0 + shading.second_specular_sum;
    let diffuse = shading.diffuse_sum * shading.diffuse_color;
    return hw_Components(ambient * shading.base_color, diffuse, specular, shading.emissive);
}

// The point's colour, under its lights and this ambient light.
fn hw_metallic_roughness_finish(shading: hw_MetallicRoughnessShading, ambient: vec3f) -> vec3f {
    let parts = hw_metallic_roughness_finish_components(shading, ambient);
    return parts.emissive + parts.ambient + parts.diffuse + parts.specular;
}

// The four parts of a point's colour under the first light_count lights.
fn hw_metallic_roughness_components(
        material: hw_MetallicRoughness,
        surface: hw_Surface,
        view: vec3f,
        ambient_light: vec3f,
        lights: array<hw_Light, 8>,
        light_count: i32) -> hw_Components {
    let shading = hw_metallic_roughness_begin(material, surface, view);
    return hw_metallic_roughness_finish_components(
        hw_metallic_roughness_add_lights(shading, lights, light_count), ambient_light);
}

// A point's colour. view points to the viewer; it and the normal may have any length.
fn hw_metallic_roughness_shade(
        material: hw_MetallicRoughness,
        surface: hw_Surface,
        view: vec3f,
        ambient_light: vec3f,
        lights: array<hw_Light, 8>,
        light_count: i32) -> vec3f {
    let shading = hw_metallic_roughness_begin(material, surface, view);
    return hw_metallic_roughness_finish(hw_metallic_roughness_add_lights(shading, lights, light_count), ambient_light);
}

// What one light adds to a point's colour. view points to the viewer; it and the normal may have any length.
fn hw_metallic_roughness_direct(
        material: hw_MetallicRoughness,
        surface: hw_Surface,
        view: vec3f,
        light: hw_Light) -> vec3f {
    let shading = hw_metallic_roughness_begin(material, surface, view);
    let parts = hw_metallic_roughness_finish_components(hw_metallic_roughness_add_light(shading, light), vec3f(0.0));
    return parts.diffuse + parts.specular;
}

// A point's colour with no light on it: emissive plus ambient.
fn hw_metallic_roughness_indirect(material: hw_MetallicRoughness, ambient: vec3f) -> vec3f {
    return material.emissive + ambient * material.base_color;
}

// What depends on a point and its view alone. Its members may change.
struct hw_MetallicRoughnessScattering {
    diffuse_color: vec3f,
    n: vec3f,
    v: vec3f,
    n_dot_v: f32,
    f0: vec3f,
    alpha: f32,
    alpha_squared: f32,
    inverse_alpha_squared: f32,
    masked_view: f32,
    scaled_view: f32,
    diffuse_share: f32,
    specular_share: f32,
    lift: f32,
    view_from_above: vec3f,
    face_view: vec3f,
    width: f32,
    projected_area: f32,
    end: f32,
}

// Prepares a hit. view points to the viewer; it and the normal may have any length.
fn hw_metallic_roughness_scattering(
        material: hw_MetallicRoughness,
        normal: vec3f,
        view: vec3f) -> hw_MetallicRoughnessScattering {
    let metalness = clamp(material.metallic, 0.0, 1.0);
    let one_minus_metalness = 1.0 - metalness;
    let diffuse_color = material.base_color * (one_minus_metalness * 0.96) * 0.31830987;
    let n = hw_normalize(normal);
    let v = hw_normalize(view);
    let n_dot_v = dot(n, v);
    let f0 = material.base_color * metalness + 0.04 * one_minus_metalness;
    let held_roughness = clamp(material.roughness, 0.03, 1.0);
    let alpha = held_roughness * held_roughness;
    let alpha_squared = alpha * alpha;
    let inverse_alpha_squared = 1.0 / alpha_squared;
    let scale = alpha_squared * 6.2831855;
    let masked_view = hw_masked_cosine(n_dot_v, alpha_squared) * scale;
    let cosine = abs(n_dot_v);
    let scaled_view = max(cosine, 1e-24) * scale;
    let diffuse_albedo = hw_largest_component(abs(diffuse_color * 3.1415927));
    let ggx_albedo = hw_ggx_albedo(cosine, alpha);
    let specular_albedo = hw_largest_component(abs(f0 * ggx_albedo.x + ggx_albedo.y));
    let inverse_albedo = 1.0 / max(diffuse_albedo + specular_albedo, 1.1754944e-38);
    let diffuse_share = diffuse_albedo * inverse_albedo;
    let specular_share = specular_albedo * inverse_albedo;
    let lift = max(cosine, 1e-05) - n_dot_v;
    let view_from_above = v + n * lift;
    let width = max(alpha, 1e-06);
    let next_n_dot_v = abs(dot(n, view_from_above));
    let projected_area = (next_n_dot_v + hw_masked_cosine(next_n_dot_v, width * width)) / 2.0;
    let end = diffuse_share + specular_share;
    let face_view = hw_face_view(n, view_from_above);
    return hw_MetallicRoughnessScattering(
        diffuse_color, n, v, n_dot_v, f0, alpha, alpha_squared, inverse_alpha_squared, masked_view, scaled_view,
        diffuse_share, specular_share, lift, view_from_above, face_view, width, projected_area, end);
}

// The BSDF times |n.l|, for the unit vector l.
fn hw_metallic_roughness_eval(bsdf: hw_MetallicRoughnessScattering, l: vec3f) -> vec3f {
    let h = l + bsdf.v;
    let n_dot_h = dot(bsdf.n, h);
    let n_dot_l = max(n_dot_h - bsdf.n_dot_v, 0.0);
    let h_squared = dot(h, h);
    let shares = hw_facet_shares(sqrt(h_squared) * 0.5);
    let parted = n_dot_l * shares;
    let numerator = select(0.0, h_squared * h_squared, n_dot_h > 0.0);
    let squares = hw_half_squares(bsdf.n, h, n_dot_h);
    let spread = squares.x * bsdf.inverse_alpha_squared + squares.y;
    let spread_squared = spread * spread;
    let masking = n_dot_l * bsdf.masked_view + bsdf.scaled_view * hw_masked_cosine(n_dot_l, bsdf.alpha_squared);
    let reflection = numerator / max(spread_squared * masking, 1.1754944e-38);
    let reflected = reflection * parted;
    return bsdf.diffuse_color * parted.x + bsdf.f0 * reflected.x + reflected.y;
}

// The density of sampling l, per unit solid angle.
fn hw_metallic_roughness_density(bsdf: hw_MetallicRoughnessScattering, l: vec3f) -> f32 {
    let h = hw_half_vector(l, bsdf.v);
    let seen = 0.25 + max(bsdf.lift * dot(bsdf.n, h), 0.0) * hw_mirroring_density(l, bsdf.v);
    let ggx_distribution_product = hw_ggx_distribution(bsdf.face_view, h, bsdf.width) / bsdf.projected_area * seen;
    return bsdf.diffuse_share * hw_cosine_density(bsdf.n, l) + bsdf.specular_share * ggx_distribution_product;
}

// A direction, from three uniform numbers. A weight of 0 means that there is none.
fn hw_metallic_roughness_sample(bsdf: hw_MetallicRoughnessScattering, u: vec3f) -> hw_Bounce {
    let specular_is_chosen = (u.z >= bsdf.diffuse_share && bsdf.specular_share > 0.0)
        && (u.z < bsdf.end || bsdf.end > 0.999999);
    let diffuse_is_chosen = (u.z >= 0.0 && bsdf.diffuse_share > 0.0)
        && (u.z < bsdf.diffuse_share || bsdf.diffuse_share > 0.999999);
    var l = vec3f(0.0);
    if (diffuse_is_chosen) {
        l = hw_sample_cosine(bsdf.n, u.x, u.y);
    }
    if (specular_is_chosen) {
        let h = hw_sample_visible_normal(bsdf.n, bsdf.view_from_above, bsdf.alpha, u.x, u.y);
        l = select(vec3f(0.0), reflect(-bsdf.v, h), dot(h, bsdf.v) > 0.0);
    }
    let density = hw_metallic_roughness_density(bsdf, l);
    let value = hw_metallic_roughness_eval(bsdf, l);
    let exists = (dot(l, l) > 0.5 && density > 1e-12) && hw_largest_component(abs(value)) > 0.0;
    let weight = select(vec3f(0.0), value / max(density, 1e-12), exists);
    return hw_Bounce(select(vec3f(0.0), l, exists), select(0.0, density, exists), weight);
}
