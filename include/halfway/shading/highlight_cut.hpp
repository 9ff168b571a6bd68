// Which highlights are too faint to be worth their power. `shade` and `shade_batch` skip those, in float.
#pragma once

#include "../lobes/sum.hpp"

#include <array>
#include <limits>
#include <numbers>

namespace halfway::detail {

/// A highlight is skipped where, times the specular colour, it is under e^-12 = 6.1e-6 of the diffuse colour in every
/// channel. With no diffuse light to hide behind, it is kept until its power vanishes.
template <Scalar S>
class HighlightCut {
public:
    /// Only powers that vanish are skipped.
    constexpr HighlightCut() = default;

    HALFWAY_INLINE constexpr HighlightCut(const basic_vec3<S>& color, const basic_vec3<S>& diffuse) {
        // The bits of a positive float count 2^23 for each octave, within 0.09 of an octave.
        constexpr double ln2 = std::numbers::ln2;
        const S dimmest = math::max(math::least(diffuse), 0);
        const S excess = Primitives<S>::bits_apart(math::max(math::largest(color), dimmest), dimmest);
        quarter_depth_ =
            math::min(excess * S(0x1p-23 * ln2 / 4) + S((least_depth + 0.09 * ln2) / 4), S(full_depth / 4));
    }

    /// A scale over 1, or a light that is brighter in its highlights, could lift a power back into view.
    template <class H, class L>
    [[nodiscard]] HALFWAY_INLINE constexpr auto keeps(const H& highlight, const L& light) const {
        const vec3f diffuse = light.diffuse_color(), specular = light.specular_color();
        const bool favours_highlights = specular.x > diffuse.x || specular.y > diffuse.y || specular.z > diffuse.z;
        return highlight.may_exceed(
            cosine_at(favours_highlights ? S(full_depth / 4) : quarter_depth_, highlight.exponent));
    }

private:
    static constexpr double least_depth = 12;
    static constexpr double full_depth = -vanishing_log2 * std::numbers::ln2;

    /// The power is e^-depth at a cosine of e^(-depth / exponent), and (1 - depth / (4 exponent))^4 is a little less.
    /// Past an exponent of 1e7 that would round to 1, and cut the peak itself.
    HALFWAY_INLINE static constexpr S cosine_at(const S& quarter, const S& exponent) {
        const S root = 1 - quarter / math::max(math::min(exponent, S(1e7)), quarter);
        return (root * root) * (root * root) - math::select(exponent > 0, 0, S(std::numeric_limits<float>::max()));
    }

    S quarter_depth_ = S(full_depth / 4);
};

/// One for each channel. Unless `ByColor`, they skip only powers that vanish.
template <bool ByColor, LobeSum Sum>
HALFWAY_INLINE constexpr auto highlight_cuts([[maybe_unused]] const Sum& lobes) {
    using W = Sum::Vector;
    std::array<HighlightCut<scalar_t<W>>, Sum::channels> cuts;
    if constexpr (ByColor) {
        W diffuse = splat<W>(0);
        for_each_color(lobes, [&]<class C>(C, const W& color) HALFWAY_INLINE_LAMBDA {
            if constexpr (C::part == Part::diffuse) diffuse = color;
        });
        for_each_color(lobes, [&]<class C>(C, const W& color) HALFWAY_INLINE_LAMBDA {
            if constexpr (C::part == Part::specular) cuts[C::index] = {color, diffuse};
        });
    }
    return cuts;
}

}  // namespace halfway::detail
