// The colours that a shader may have written, going by what its target holds.
#pragma once

#include "../fields/coded.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace halfway::detail {

/// On its bits, which fast maths cannot assume anything of.
inline bool is_nan(float x) { return (std::bit_cast<std::uint32_t>(x) << 1U) > 0xFF000000U; }
inline bool is_nan(double x) { return (std::bit_cast<std::uint64_t>(x) << 1U) > 0xFFE0000000000000U; }

/// One block of a frame. A format that clamps or overflows leaves an end open.
template <class Arch>
class StoredBlock {
public:
    using Plane = std::array<float, Block::usual>;
    static constexpr float open = std::numeric_limits<float>::max();

    std::array<Plane, 3> got, low, high;

    StoredBlock(const Field3& frame, const Accuracy& level) : codes_apart_(static_cast<float>(level.stored)) {
        for (std::size_t k = 0; k < 3; ++k) {
            codings_[k] = frame.components[k].coding;
            fields_[k] = {frame.components[k], k};
            if (codings_[k].encoding == Encoding::srgb) fields_[k].field.coding.encoding = Encoding::unorm;
        }
        if (std::ranges::count(codings_, Encoding::srgb, &Coding::encoding) == 0) return;
        for (std::size_t code = 0; code < srgb_ends_.size(); ++code) {
            const auto at = [&](double by) {
                return static_cast<float>(srgb_decode_channel((static_cast<double>(code) + by) / 255));
            };
            srgb_ends_[code] = {code == 0 ? -open : at(-level.stored), code == 255 ? open : at(level.stored)};
        }
    }

    void read(Block block) {
        std::array<float, 3 * Block::usual> planes;
        Coded<Arch>::read(fields_, block, planes.data(), Block::usual);
        for (std::size_t k = 0; k < 3; ++k) {
            for (std::size_t i = 0; i < block.count; i += L::size) {
                const L stored = L::load(&planes[k * Block::usual + i]);
                const auto [least, most] = range(stored, codings_[k]);
                stored.store(&got[k][i]), least.store(&low[k][i]), most.store(&high[k][i]);
            }
            if (codings_[k].encoding == Encoding::srgb) linearize(k, block.count);
        }
    }

private:
    using L = Lanes<Arch>;

    [[nodiscard]] HALFWAY_INLINE basic_vec2<L> range(const L& stored, Coding coding) const {
        const auto around = [&](const L& step, float bottom, float top) HALFWAY_INLINE_LAMBDA {
            return basic_vec2<L>{L::select(stored <= bottom, -open, L::min(stored, top) - step),
                                 L::select(stored >= top, open, L::max(stored, bottom) + step)};
        };
        // A float has no more than 24 bits to tell codes apart by.
        const float step = codes_apart_ / static_cast<float>(coding.largest_code()) + 0x1p-24F;
        switch (coding.encoding) {
            case Encoding::unorm: return around(step, 0, 1);
            case Encoding::expanded: return around(2 * step, -1, 1);
            case Encoding::snorm: return around(codes_apart_ / static_cast<float>(coding.largest_code() >> 1U), -1, 1);
            case Encoding::small_float: {
                // A GPU may round these towards zero, and flush their denormals.
                const float ulp = 1 / static_cast<float>(1 << coding.mantissa()), top = 0x1p15F * (2 - ulp);
                const auto octave = [](auto x) { return L::Math::floats(L::Math::bits(x) & (255 << mantissa_bits)); };
                const auto step_at = [&](const L& near_by) HALFWAY_INLINE_LAMBDA {
                    const L size = L::min(L::max(L::abs(near_by), 0x1p-14F), top);
                    return L::select(stored == 0, 0x1p-14F, L(octave(size.low), octave(size.high)) * ulp);
                };
                // Inwards from a power of two the step is half as long.
                const L nudge = L::min(L::abs(stored), top) * 0x1p-13F;
                const float bottom = coding.has_sign() ? -top : 0;
                return {around(step_at(stored - nudge), bottom, top).x, around(step_at(stored + nudge), bottom, top).y};
            }
            default: return around(0, -open, open);
        }
    }

    void linearize(std::size_t k, std::size_t count) {
        const auto& linear = linear_of_srgb_codes();
        for (std::size_t i = 0; i < count; ++i) {
            const auto code = static_cast<std::size_t>(static_cast<int>(got[k][i] * 255.001F));
            got[k][i] = linear[code], low[k][i] = srgb_ends_[code].x, high[k][i] = srgb_ends_[code].y;
        }
    }

    std::array<Routed<const float>, 3> fields_;
    std::array<Coding, 3> codings_;
    std::array<vec2f, 256> srgb_ends_;
    float codes_apart_;
};

}  // namespace halfway::detail
