// Between linear light and a display.
#pragma once

#include "../math/geometry.hpp"

#include <array>
#include <cstddef>

namespace halfway {
namespace detail {

inline constexpr auto srgb_encode_channel =
    term<"srgb_encode_channel", "x">("One channel of srgb_encode.", []<Scalar S>(S x) {
        return math::select(x <= S(0.0031308), S(12.92) * x, S(1.055) * math::pow(x, S(1 / 2.4)) - S(0.055));
    });

inline constexpr auto srgb_decode_channel =
    term<"srgb_decode_channel", "x">("One channel of srgb_decode.", []<Scalar S>(S x) {
        return math::select(x <= S(0.04045), x / S(12.92), math::pow((x + S(0.055)) / S(1.055), S(2.4)));
    });

/// A matrix as papers print it, row by row, times a colour.
template <Vec3 V>
HALFWAY_INLINE constexpr V mix_channels(const std::array<double, 9>& rows, const V& color) {
    using S = scalar_t<V>;
    const auto column = [&](std::size_t i) { return V{S(rows[i]), S(rows[i + 3]), S(rows[i + 6])}; };
    return column(0) * color.x + column(1) * color.y + column(2) * color.z;
}

// clang-format off
inline constexpr std::array aces_from_srgb{0.59719, 0.35458, 0.04823,
                                           0.07600, 0.90834, 0.01566,
                                           0.02840, 0.13383, 0.83777};
inline constexpr std::array srgb_from_aces{ 1.60475, -0.53108, -0.07367,
                                           -0.10208,  1.10813, -0.00605,
                                           -0.00327, -0.07276,  1.07602};

inline constexpr std::array rec2020_from_srgb{0.6274, 0.3293, 0.0433,
                                              0.0691, 0.9195, 0.0113,
                                              0.0164, 0.0880, 0.8956};
inline constexpr std::array srgb_from_rec2020{ 1.6605, -0.5876, -0.0728,
                                              -0.1246,  1.1329, -0.0083,
                                              -0.0182, -0.1006,  1.1187};

inline constexpr std::array agx_inset{0.856627153315983, 0.0951212405381588, 0.0482516061458583,
                                      0.137318972929847, 0.761241990602591,  0.101439036467562,
                                      0.11189821299995,  0.0767994186031903, 0.811302368396859};
inline constexpr std::array agx_outset{ 1.1271005818144368, -0.110606643096603, -0.016493938717834,
                                       -0.1413297634984383,  1.157823702216272, -0.016493938717834,
                                       -0.1413297634984383, -0.110606643096603,  1.2519364065950405};
// clang-format on

/// The fit 15.5 x⁶ - 40.14 x⁵ + 31.96 x⁴ - 6.868 x³ + 0.4298 x² + 0.1191 x - 0.00232 to AgX's contrast curve, where x
/// runs over the 16.5 stops from 10 below middle grey. It is expanded about x = 1/2, where its terms do not cancel.
inline constexpr auto agx_contrast =
    term<"agx_contrast", "level">("One channel of AgX's curve.", []<Scalar S>(S level) {
        constexpr double darkest = -12.47393, brightest = 4.026069;
        const S stops = math::clamp(math::log2(level), S(darkest), S(brightest));
        const S t = math::named<"t">((stops + S(-(darkest + brightest) / 2)) / S(brightest - darkest));
        const S high = ((S(15.5) * t + S(6.36)) * t - S(10.265)) * t - S(4.548);
        return ((high * t + S(2.42405)) * t + S(1.7404)) * t + S(0.2914925);
    });

}  // namespace detail

/// Neither direction clamps: each piece of the curve goes on past 0 and 1.
inline constexpr auto srgb_encode = term<"srgb_encode", "color">(
    "Linear colour to sRGB.", []<Vec3 V>(V color) { return math::by_component(detail::srgb_encode_channel, color); });

inline constexpr auto srgb_decode = term<"srgb_decode", "color">(
    "sRGB to linear colour.", []<Vec3 V>(V color) { return math::by_component(detail::srgb_decode_channel, color); });

/// From the Khronos PBR Neutral specification. Channels are held to [0, 1e30], so that an overflow shows as white.
inline constexpr auto pbr_neutral = term<"pbr_neutral", "color">(
    "Khronos PBR Neutral tone mapping: linear colour to linear colour in [0, 1].", []<Vec3 V>(V color) {
        using S = scalar_t<V>;
        constexpr double fresnel = 0.04;
        constexpr double knee = 0.8 - fresnel;
        constexpr double desaturation = 0.15;

        const V held = math::named<"held">(math::clamp(color, 0, S(1e30)));
        const S least = math::named<"least">(math::min(math::least(held), S(2 * fresnel)));
        const V lowered = math::named<"lowered">(held - (least - least * least / S(4 * fresnel)));
        // At the knee the compression changes nothing, so a peak below it needs no case of its own.
        const S peak = math::named<"peak">(math::max(math::largest(lowered), S(knee)));
        const S compressed = math::named<"compressed">(1 - S((1 - knee) * (1 - knee)) / (peak - S(2 * knee - 1)));
        const S saturation = math::named<"saturation">(1 / (S(desaturation) * (peak - compressed) + 1));
        return math::saturate(compressed * math::mix(1, lowered / peak, saturation));
    });

/// c / (1 + c) in each channel, and not in luminance, so bright colours go to white. Channels are held to [0, 1e30].
inline constexpr auto reinhard_per_channel = term<"reinhard_per_channel", "color">(
    "Reinhard tone mapping of each channel: linear colour to linear colour in [0, 1].", []<Vec3 V>(V color) {
        const V held = math::named<"held">(math::clamp(color, 0, scalar_t<V>(1e30)));
        return math::min(held / (1 + held), 1);
    });

/// Stephen Hill's fit to ACES 1's rendering and sRGB output transforms, which is not ACES itself. three.js's ACESFilmic
/// is this of colour × exposure / 0.6. Channels are held to [0, 1e12], so that their squares are finite.
inline constexpr auto aces_hill = term<"aces_hill", "color">(
    "Stephen Hill's fit to ACES: linear colour to linear colour in [0, 1].", []<Vec3 V>(V color) {
        using S = scalar_t<V>;
        const V held = math::named<"held">(math::clamp(color, 0, S(1e12)));
        const V wide = math::named<"wide">(detail::mix_channels(detail::aces_from_srgb, held));
        const V toned = math::named<"toned">((wide * (wide + S(0.0245786)) - S(0.000090537)) /
                                             (wide * (S(0.983729) * wide + S(0.432951)) + S(0.238081)));
        return math::saturate(detail::mix_channels(detail::srgb_from_aces, toned));
    });

/// AgX as three.js has it: in Rec. 2020 primaries, with a polynomial for its curve, no look, and a display of gamma 2.2
/// undone. It is not Blender's table. Channels are held to [0, 1e30].
inline constexpr auto agx_rec2020_fit = term<"agx_rec2020_fit", "color">(
    "AgX in Rec. 2020, with a fitted curve: linear colour to linear colour in [0, 1].", []<Vec3 V>(V color) {
        using S = scalar_t<V>;
        using detail::mix_channels;
        const V held = math::named<"held">(math::clamp(color, 0, S(1e30)));
        const V wide = math::named<"wide">(mix_channels(detail::rec2020_from_srgb, held));
        const V inset = math::named<"inset">(mix_channels(detail::agx_inset, wide));
        const V toned = math::by_component(detail::agx_contrast, inset);
        const V shown = math::pow(mix_channels(detail::agx_outset, toned), S(2.2));
        return math::saturate(mix_channels(detail::srgb_from_rec2020, shown));
    });

}  // namespace halfway
