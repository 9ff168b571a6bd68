// Between linear light and a display.
#pragma once

#include "../math/geometry.hpp"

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

}  // namespace halfway
