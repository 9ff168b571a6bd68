// An image with levels, and its look-up as a GPU's linear filter does it.
#pragma once

#include "../core/error.hpp"
#include "../core/view.hpp"
#include "loop.hpp"

#include <cstddef>
#include <string>

namespace halfway {

/// Rows of texels, each of 1 to 4 floats, with no gaps. The first row is at v = 0.
class ImageLevel {
public:
    /// Sizes that disagree throw std::invalid_argument.
    constexpr ImageLevel(View<float> floats, std::size_t width, std::size_t height, std::size_t channels = 4)
        : floats_(floats), width_(width), height_(height), channels_(channels) {
        constexpr std::size_t largest = 65536;
        if (width < 1 || width > largest || height < 1 || height > largest || channels < 1 || channels > 4)
            detail::fail("an image level needs sides of 1 to 65536 texels, and 1 to 4 channels");
        if (floats.size() != 1ULL * width * height * channels) {
            detail::fail("an image level of " + std::to_string(width) + " by " + std::to_string(height) +
                         " texels and " + std::to_string(channels) + " channels was given " +
                         std::to_string(floats.size()) + " floats");
        }
    }

    [[nodiscard]] constexpr std::size_t width() const { return width_; }
    [[nodiscard]] constexpr std::size_t height() const { return height_; }
    [[nodiscard]] constexpr std::span<const float> floats() const { return floats_; }

    /// As on a GPU, a missing colour is 0 and a missing alpha is 1.
    [[nodiscard]] constexpr vec4f texel(std::size_t column, std::size_t row) const {
        const float* const first = &floats_[(row * width_ + column) * channels_];
        if (channels_ == 4) return {first[0], first[1], first[2], first[3]};
        return {first[0], channels_ > 1 ? first[1] : 0, channels_ > 2 ? first[2] : 0, 1};
    }

private:
    View<float> floats_;
    std::size_t width_, height_, channels_;
};

/// What lies past an image's edge.
enum class ImageWrap : unsigned char { clamp, repeat };

/// The levels, from the largest down, and their floats must outlive it.
class ImageView {
public:
    explicit constexpr ImageView(View<ImageLevel> levels, ImageWrap wrap_u = ImageWrap::clamp,
                                 ImageWrap wrap_v = ImageWrap::clamp)
        : levels_(levels), wrap_u_(wrap_u), wrap_v_(wrap_v) {
        if (levels.empty()) detail::fail("an image needs at least one level");
    }

    template <std::floating_point S>
    [[nodiscard]] constexpr basic_vec4<S> filtered(const basic_vec2<S>& uv, S level) const {
        using Texel = basic_vec4<S>;
        return gathered(uv, level, [](Texel a, Texel b, S share) { return math::mix(a, b, share); });
    }

    /// For `tolerance`: the same image on a GPU whose weights are multiples of `step`.
    [[nodiscard]] constexpr ImageView weighed_in_steps(double step) const {
        ImageView rough = *this;
        rough.step_ = step;
        return rough;
    }

    /// How far that GPU may be from `filtered`. Rounding moves up to three steps of weight between texels, and a result
    /// in 16 bits is an eighth of a step out.
    [[nodiscard]] constexpr vec4d roughness(const vec2d& uv, double level) const {
        const vec4d most = gathered(uv, level, [](vec4d a, vec4d b, double) { return math::max(a, b); });
        const vec4d least = gathered(uv, level, [](vec4d a, vec4d b, double) { return math::min(a, b); });
        return step_ * (3 * (most - least) + math::abs(filtered(uv, level)) / 8);
    }

private:
    template <class S>
    struct Neighbors {
        std::size_t before, after;
        S share;
    };

    /// Texel i has its centre at (i + 1/2) / size.
    template <class S>
    static constexpr Neighbors<S> neighbors(S coordinate, std::size_t size, ImageWrap wrap) {
        const bool repeats = wrap == ImageWrap::repeat;
        const S within = repeats ? coordinate - math::floor(coordinate) : math::saturate(coordinate);
        const S position = within * static_cast<S>(size) + static_cast<S>(0.5);
        const std::size_t after = detail::held_index(position, size + 1);
        const std::size_t before_first = repeats ? size - 1 : 0, after_last = repeats ? 0 : size - 1;
        return {after == 0 ? before_first : after - 1, after == size ? after_last : after,
                position - static_cast<S>(after)};
    }

    /// Joins the texels around a place in pairs: along rows, then columns, then levels.
    template <class S, class Join>
    [[nodiscard]] constexpr basic_vec4<S> gathered(const basic_vec2<S>& uv, S level, Join join) const {
        const auto within = [&](const ImageLevel& texels) {
            const auto columns = neighbors(uv.x, texels.width(), wrap_u_);
            const auto rows = neighbors(uv.y, texels.height(), wrap_v_);
            const auto along = [&](std::size_t row) {
                return join(basic_vec4<S>(texels.texel(columns.before, row)),
                            basic_vec4<S>(texels.texel(columns.after, row)), columns.share);
            };
            return join(along(rows.before), along(rows.after), rows.share);
        };
        const S held = math::clamp(level, 0, levels_.size() - 1);
        const std::size_t finer = detail::held_index(held, levels_.size());
        const S share = held - static_cast<S>(finer);
        if (!(share > 0) || finer + 1 == levels_.size()) return within(levels_[finer]);
        return join(within(levels_[finer]), within(levels_[finer + 1]), share);
    }

    View<ImageLevel> levels_;
    ImageWrap wrap_u_, wrap_v_;
    double step_ = 0;
};

namespace math {

/// The image's four channels at `uv`, linear between texels and between levels.
template <detail::AnyImage Image, detail::Vec2Like Uv, class Level = int>
    requires Scalar<Level> || PlainNumber<Level>
HALFWAY_INLINE constexpr auto look_up(const Image& image, const Uv& uv, const Level& level = 0) {
    using W = detail::WorkingVector<Uv, Level>;
    using S = scalar_t<W>;
    if constexpr (std::floating_point<S>) {
        return image.filtered(convert<W>(uv), convert<W>(level));
    } else if constexpr (detail::Symbolic<S>) {
        return S::record_look_up(image, convert<W>(uv), convert<W>(level));
    } else if constexpr (detail::Bounding<S>) {
        const auto both = [&](double u, double v, double blur) {
            return std::array{image.filtered(vec2d{u, v}, blur), image.roughness({u, v}, blur)};
        };
        const auto place = convert<W>(uv);
        const auto [exact, rough] = by_nudging(both, place.x.roughly(), place.y.roughly(), convert<W>(level).roughly());
        return detail::zip_numbers(exact, rough, [](S texel, const S& by) {
            texel.slip = texel.slip + by.value + by.slip;
            return texel;
        });
    } else {
        return S::by_lane([&](const vec2f& at, float blur) { return image.filtered(at, blur); }, convert<W>(uv),
                          convert<W>(level));
    }
}

}  // namespace math
}  // namespace halfway
