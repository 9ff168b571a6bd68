// Iridescence: Belcour and Barla (2017), in the form that KHR_materials_iridescence gives it.
#pragma once

#include "../math/angles.hpp"
#include "fresnel.hpp"

namespace halfway {
namespace detail {

/// The eye's response to a path difference, in X, Y and Z: the Fourier transform of four Gaussians, two for X.
inline constexpr auto film_fringes = term<"film_fringes", "path">(
    "The XYZ of the first and second fringes, for a path difference in nanometres.", []<Scalar S>(S path) {
        using Four = basic_vec4<S>;
        const Four centres{S(1.6810e-3), S(1.7953e-3), S(2.2084e-3), S(2.2399e-3)};  // waves per nanometre
        const Four variances{S(4.3278e-9), S(9.3046e-9), S(6.6121e-9), S(4.5282e-9)};
        constexpr auto area = [](double height, double variance) {
            return height * Real<double>::sqrt(2 * math::pi * variance) / 1.0685e-7;
        };
        constexpr std::array areas{area(5.4856e-13, 4.3278e9), area(4.4201e-13, 9.3046e9), area(5.2481e-13, 6.6121e9),
                                   area(9.7470e-14, 4.5282e9)};
        const auto xyz = [&](const Four& of) HALFWAY_INLINE_LAMBDA {
            return basic_vec3<S>{of.x * S(areas[0]) + of.w * S(areas[3]), of.y * S(areas[1]), of.z * S(areas[2])};
        };

        // By 20 micrometres the fringes have faded to 1e-30.
        const S held = math::named<"held">(math::clamp(path, 0, 20'000));
        const Four wave = math::named<"wave">(math::by_component(cos_of_turns, centres * held));
        const S exponent = held * held * S(-4 * math::pi * math::pi * std::numbers::log2e);
        const Four fading = math::named<"fading">(math::exp2(variances * exponent));
        const Four squared = fading * fading;
        return std::array{xyz(wave * fading), xyz((2 * wave * wave - 1) * (squared * squared))};
    });

template <Vec3 V>
HALFWAY_INLINE constexpr V rec709_from_xyz(const V& xyz) {
    using S = scalar_t<V>;
    return V{S(3.2404542), S(-0.9692660), S(0.0556434)} * xyz.x +
           V{S(-1.5371385), S(1.8760108), S(-0.2040259)} * xyz.y + V{S(-0.4985314), S(0.0415560), S(1.0572252)} * xyz.z;
}

// The next two take one channel, as all three at once would not fit the registers.

/// The base's index is (1 + root) / (1 - root).
inline constexpr auto film_bottom_amplitude = term<"film_bottom_amplitude", "f0", "film_ior">(
    "The amplitude that a film's bottom reflects, over a base that has f0 in air.", []<Scalar S>(S f0, S film_ior) {
        const S root = math::named<"root">(math::sqrt(math::min(f0, S(0.9999))));
        const S film = math::named<"film">(film_ior * (1 - root));
        return (1 + root - film) / (1 + root + film);
    });

inline constexpr auto film_series = term<"film_series", "top", "entering", "bottom", "first", "second">(
    "The sum of all the reflections in a film, with its first and second fringes.",
    []<Scalar S>(S top, S entering, S bottom, S first, S second) {
        const S round_trip = math::named<"round_trip">(math::clamp(top * bottom, S(1e-5), S(0.9999)));
        const S returned = math::named<"returned">(entering * entering * bottom / (1 - round_trip));
        const S fringes = math::named<"fringe">(root(round_trip) * first + round_trip * second);
        return math::max(top + returned + 2 * (returned - entering) * fringes, 0);
    });

/// A film in air, seen at one angle. This much is the same whatever lies under it.
template <Vec3 V>
struct ThinFilm {
    using S = scalar_t<V>;

    S ior;
    S top, entering;  ///< the shares that its top reflects and lets in, kept apart as either may be small
    S inner_weight;   ///< Schlick's, at its bottom
    V first_xyz, second_rgb;

    HALFWAY_INLINE static constexpr ThinFilm seen_at(const S& cosine, const S& film_ior, const S& thickness) {
        const S outer = math::saturate(cosine), index = held_ior(film_ior);
        const S inner = math::named<"inner_cosine">(math::sqrt((index - 1) * (index + 1) + outer * outer) / index);
        const auto fringes = math::named<"fringes">(film_fringes(2 * index * inner * math::min(thickness, S(1e15))));
        const S amplitude = math::named<"top_amplitude">((index - 1) / (index + 1));
        const S unreflected = math::named<"unreflected">(schlick_complement(outer));
        return {index,
                amplitude * amplitude * unreflected + schlick_weight(outer),
                (1 - amplitude * amplitude) * unreflected,
                schlick_weight(inner),
                fringes[0],
                rec709_from_xyz(fringes[1])};
    }

    /// The same film, under a smooth layer whose index is 1 or more. The ray in the film is as it was.
    [[nodiscard]] HALFWAY_INLINE constexpr ThinFilm under(const S& layer_ior, const S& cosine) const {
        const S outer = refracted_cosine(math::saturate(cosine), layer_ior);
        const S amplitude = math::named<"layer_amplitude">((ior - layer_ior) / (ior + layer_ior));
        const S passed = math::named<"layer_entering">((1 - amplitude * amplitude) * schlick_complement(outer));
        // A denser layer turns the first fringe over.
        return {ior, 1 - passed, passed, inner_weight, first_xyz * math::select(amplitude < 0, S(-1), 1), second_rgb};
    }

    /// The amplitude that a base reflects under a film, if it has `f0` in air.
    [[nodiscard]] HALFWAY_INLINE static constexpr V bottom_of(const V& f0, const S& film_ior) {
        return math::named<"amplitude">(math::by_component(film_bottom_amplitude, f0, held_ior(film_ior)));
    }
    [[nodiscard]] HALFWAY_INLINE static constexpr S held_ior(const S& film_ior) {
        return math::named<"film_ior">(math::clamp(film_ior, 1, 100));
    }

    /// The reflectance over such a base.
    [[nodiscard]] HALFWAY_INLINE constexpr V over(const V& f0) const { return over_bottom(bottom_of(f0, ior)); }
    [[nodiscard]] HALFWAY_INLINE constexpr V over_bottom(const V& amplitude) const {
        // A denser base turns the first fringe over. The margin keeps equal indices on one side, however they round.
        const V turned = math::named<"turned">(first_xyz * (1 - 2 * math::step(S(-1e-5), amplitude)));
        return math::by_component(film_series, top, entering,
                                  math::named<"bottom">(math::mix(amplitude * amplitude, 1, inner_weight)),
                                  math::named<"first">(rec709_from_xyz(turned)), second_rgb);
    }
};

}  // namespace detail

/// The film's index is held to [1, 100], and its thickness is in nanometres. A channel may pass 1 by a little, as the
/// colour may lie outside the gamut.
inline constexpr auto fresnel_thin_film = term<"fresnel_thin_film", "f0", "cosine", "film_ior", "film_thickness">(
    "The reflectance of a thin film in air, over a base that has f0 without it.",
    []<Vec3 V>(V f0, scalar_t<V> cosine, scalar_t<V> film_ior, scalar_t<V> film_thickness) {
        return detail::ThinFilm<V>::seen_at(cosine, film_ior, film_thickness).over(f0);
    });

}  // namespace halfway
