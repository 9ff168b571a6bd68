// An ellipse's vector form factor, as form_factor.hpp defines it.
//
// The directions that meet it make a cone, whose principal axes are the eigenvectors of c c' - a a' - b b'. In that
// frame its rim is (A cos t, B sin t, H), where H^2, -A^2 and -B^2 are the eigenvalues.
#pragma once

#include "form_factor.hpp"

namespace halfway {
namespace detail {

/// The trigonometric solution. Where the root is the smallest, as it is close to a large disc, that cancels: there it
/// only serves to leave a quadratic.
inline constexpr auto positive_root = term<"positive_root", "c2", "c1", "c0">(
    "The positive root of x^3 + c2 x^2 + c1 x - c0, whose other two are real and at most 0.",
    []<Scalar S>(S c2, S c1, S c0) {
        const S mean = math::named<"mean">(c2 * S(-1.0 / 3));
        const S p = math::named<"p">(math::max(mean * mean - c1 * S(1.0 / 3), S(1e-12)));
        const S inverse = math::named<"inverse_root">(math::rsqrt(p));
        const S k = math::named<"k">((mean * mean * mean + (c0 - c1 * mean) / 2) * (inverse * inverse * inverse));
        // cos(acos(k) / 3) is smooth in t, and this fit is within 1e-7 of it.
        const S t = math::named<"t">(math::sqrt(math::saturate((1 + k) / 2)));
        S fit = 0;
        for (const double coefficient :
             {0.001234498, -0.006477383, 0.016605521, -0.030638383, 0.052993382, -0.111066566, 0.577348954})
            fit = (fit + S(coefficient)) * t;
        const S rough = math::named<"rough">(mean + p * inverse * (1 + 2 * math::named<"fit">(fit)));

        const auto by_quadratic = [&] {
            const S lead = math::named<"lead">(math::max(c2 + rough, S(1e-12)));
            const S larger =
                math::named<"larger">(math::max(math::abs(c1) + math::sqrt(c1 * c1 + 4 * lead * c0), S(1e-18)) / 2);
            return math::select(c1 > 0, c0 / larger, larger / lead);
        };
        return math::max(math::when(4 * rough < c2, by_quadratic, rough), S(1e-16));
    });

inline constexpr auto integral_of_reciprocal = term<"integral_of_reciprocal", "start", "end", "k">(
    "The integral of 1 / (1 + k t^2) from start to end, where that has no pole.", []<Scalar S>(S start, S end, S k) {
        // The sum of two tangents makes it one integral from 0, to x.
        const S width = math::named<"width">(end - start), divisor = math::named<"divisor">(1 + k * start * end);
        const S x = math::named<"x">(width / math::max(divisor, S(1e-7))),
                y = math::named<"y">(math::clamp(k * x * x, -1, 1));
        const S series = 1 - y * (S(1.0 / 3) - y * (S(1.0 / 5) - y * (S(1.0 / 7) - y * S(1.0 / 9))));
        const S inverse = math::named<"inverse_root">(math::rsqrt(math::max(math::abs(k), S(1e-4))));
        const auto circular = [&] { return math::atan2(width, divisor * inverse) * inverse; };
        const auto hyperbolic = [&] {
            const S least = inverse * S(1e-7);
            return math::log(math::max(inverse + x, least) / math::max(inverse - x, least)) * (inverse / 2);
        };
        return math::when(y > S(0.04), circular, math::when(y < S(-0.04), hyperbolic, x * series));
    });

/// Lambert's integral along the arc that is above the horizon, and back along the chord.
inline constexpr auto cut_cone = term<"cut_cone", "major", "minor", "axis", "squares">(
    "The vector form factor of a cone that the horizon cuts. squares holds A^2, B^2 and H^2, along its three axes.",
    []<Vec3 V>(V major, V minor, V axis, V squares) {
        using S = scalar_t<V>;
        const V sizes = math::named<"sizes">(math::sqrt(squares));
        const V rises = math::named<"rises">(sizes * V{major.z, minor.z, axis.z});
        const S inverse =
            math::named<"inverse_rise">(math::rsqrt(math::max(rises.x * rises.x + rises.y * rises.y, S(1e-30))));
        // Of half the arc, and then of t at its ends.
        const S cosine = math::named<"cosine">(math::clamp(-rises.z * inverse, S(-0.9999), S(0.9999)));
        const S sine = math::named<"sine">(other_side(cosine));
        const auto middle = math::named<"middle">(vec2_t<V>{rises.x, rises.y} * inverse);
        const auto aside = math::named<"aside">(vec2_t<V>{-middle.y, middle.x} * sine);
        const auto start = math::named<"start">(middle * cosine - aside),
                   end = math::named<"end">(middle * cosine + aside);

        const S p = math::named<"p">(squares.x + squares.z), q = math::named<"q">(squares.y + squares.z);
        const S flatness = math::named<"flatness">((squares.y - squares.x) / p);
        const S stretch = math::named<"stretch">((squares.x - squares.y) / q);
        const S mean = math::named<"mean">(math::sqrt(p * q));
        const S along_major =
            math::named<"along_major">(integral_of_reciprocal(end.y, start.y, flatness) * sizes.y * sizes.z / p);
        const S along_minor =
            math::named<"along_minor">(integral_of_reciprocal(start.x, end.x, stretch) * sizes.x * sizes.z / q);
        const S turn = math::named<"turn">(
            S(math::pi) - math::atan2(2 * mean * sine * cosine, -p * start.x * end.x - q * start.y * end.y));

        const auto on_rim = [&](const vec2_t<V>& t) {
            return major * (sizes.x * t.x) + minor * (sizes.y * t.y) + axis * sizes.z;
        };
        const S chord = chord_angle(math::named<"rising">(on_rim(start)), math::named<"setting">(on_rim(end)));
        return (major * along_major + minor * along_minor + axis * (turn * sizes.x * sizes.y / mean) + V{0, 0, chord}) *
               S(0.5 / math::pi);
    });

/// `cut_cone`, once its other two axes are found. `product` is A^2 B^2.
template <Vec3 V>
HALFWAY_INLINE constexpr V cut_ellipse(const V& c, const V& a, const V& b, const V& axis,
                                       const scalar_t<V>& height_squared, const scalar_t<V>& product,
                                       const condition_t<V>& is_cut) {
    using S = scalar_t<V>;
    const V u = math::named<"u">(around_normal(axis, V{1, 0, 0})), w = math::named<"w">(math::cross(axis, u));
    const V of_u = V{math::dot(a, u), math::dot(b, u), math::dot(c, u)};
    const V of_w = V{math::dot(a, w), math::dot(b, w), math::dot(c, w)};
    const auto form = [](const V& x, const V& y) HALFWAY_INLINE_LAMBDA { return x.x * y.x + x.y * y.y - x.z * y.z; };
    const S uu = math::named<"uu">(form(of_u, of_u)), uw = math::named<"uw">(form(of_u, of_w));
    const S ww = math::named<"ww">(form(of_w, of_w)), lean = math::named<"lean">((uu - ww) / 2);
    const S excess = math::named<"excess">(math::sqrt(lean * lean + uw * uw));
    const S widest = math::named<"widest">(math::max((uu + ww) / 2 + excess, S(1e-16)));
    const V longest =
        math::named<"longest">(math::select(lean > 0, u * (excess + lean) + w * uw, u * uw + w * (excess - lean)));
    // A round cone has no axes but those of its rounding.
    const V major = math::select(excess > S(3e-4) * widest, math::unit(longest, 1e-36), u);
    const S narrowest = math::named<"narrowest">(math::min(product / widest, widest));
    // Lanes that are not cut are made round, so that they ask for no arctangent or logarithm.
    return cut_cone(major, math::cross(axis, major), axis,
                    V{math::select(is_cut, widest, narrowest), narrowest, height_squared});
}

}  // namespace detail

inline constexpr auto ellipse_form_factor = term<"ellipse_form_factor", "center", "half_a", "half_b">(
    "The vector form factor of the ellipse center + half_a cos t + half_b sin t, above the plane z = 0.",
    []<Vec3 V>(V center, V half_a, V half_b) {
        using S = scalar_t<V>;
        const S breadth = math::named<"breadth">(math::dot(half_a, half_a) + math::dot(half_b, half_b));
        const S distance_squared = math::dot(center, center);
        const S scale = math::named<"scale">(math::rsqrt(math::max(breadth + distance_squared, S(1e-12))));
        const V c = math::named<"c">(center * scale), a = math::named<"a">(half_a * scale),
                b = math::named<"b">(half_b * scale);
        const V ab = math::named<"ab">(math::cross(a, b)), ca = math::named<"ca">(math::cross(c, a));
        const V cb = math::named<"cb">(math::cross(c, b));
        const S volume = math::named<"volume">(math::dot(c, ab));
        const S c2 = (breadth - distance_squared) * (scale * scale);
        const S c1 = math::dot(ab, ab) - math::dot(ca, ca) - math::dot(cb, cb);

        const S root = math::named<"height_squared">(detail::positive_root(c2, c1, volume * volume));
        const V axis = math::unit(c * root + math::cross(a, ca) + math::cross(b, cb) + ab * (volume / root), 1e-36);
        const S product = math::named<"product">(volume * volume / root);
        const S slope = math::named<"slope">(product + root * math::max(c2 + 2 * root, root));
        const V whole = math::named<"whole">(
            axis * math::min(math::abs(volume) * math::rsqrt(math::max(root * slope, S(1e-36))), 1));

        // A ball on the floor touches every horizon there. A sliver that is thin beside its height and distance adds
        // nothing.
        const S rise = math::named<"rise">(math::sqrt(a.z * a.z + b.z * b.z));
        const auto is_cut = math::named<"is_cut">(rise - math::abs(c.z) > S(1e-3) * math::min(rise, root) &&
                                                  breadth > S(detail::speck_squared) * distance_squared);
        return math::when(
            is_cut, [&] { return detail::cut_ellipse(c, a, b, axis, root, product, is_cut); },
            math::select(c.z > 0, whole, 0));
    });

}  // namespace halfway
