// Stages picked points of any fields with the error that decoding them may have.
#pragma once

#include "../check/bounded.hpp"
#include "../lanes/wide_lanes.hpp"
#include "coded.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

namespace halfway::detail {

template <class Arch>
struct BoundedPlanes {
    using Wide = WideLanes<Arch>;
    using Number = Bounded<Wide>;

    /// Constants are left out: `load` takes those from the field.
    HALFWAY_NOINLINE static void read(std::span<const Routed<const float>> list, const Picks& picks,
                                      const Accuracy& level, BoundedPlane* planes) {
        const Block block{picks.points[0], picks.points[picks.count - 1] + 1 - picks.points[0]};
        std::array<float, Block::usual> floats;
        for (std::size_t i = 0; i < list.size(); ++i) {
            const Field& field = list[i].field;
            if (field.is_constant()) continue;
            if (field.coding.encoding == Encoding::derived) {
                const auto together = Derivation::leading(list.subspan(i));
                field.derivation->bound(picks, level, together, planes);
                i += together.size() - 1;
                continue;
            }
            Coded<Arch>::read(std::array{Routed<const float>{field, 0}}, block, floats.data(), 0);
            BoundedPlane& plane = planes[list[i].plane];
            for (std::size_t k = 0; k < picks.count + Wide::size - 1 && k < Picks::most; ++k)
                plane.value[k] = static_cast<double>(floats[picks.points[std::min(k, picks.count - 1)] - block.first]);
            for (std::size_t k = 0; k < picks.count; k += Wide::size)
                store(decoded(Wide::load(&plane.value[k]), field.coding.encoding, level), plane, k);
        }
    }

    HALFWAY_INLINE static Number load(const Field& field, const BoundedPlane& plane, std::size_t first,
                                      const Accuracy& level) {
        if (field.is_constant()) return {field.constant, 0, 0, &level};
        return {Wide::load(&plane.value[first]), Wide::load(&plane.slip[first]), Wide::load(&plane.noise[first]),
                &level};
    }

    HALFWAY_INLINE static void store(const Number& number, BoundedPlane& plane, std::size_t first) {
        number.value.store(&plane.value[first]);
        number.slip.store(&plane.slip[first]);
        number.noise.store(&plane.noise[first]);
    }

private:
    /// A code times a rounded step is rounded, here and in the shader. The ends of the range are exact in both.
    HALFWAY_INLINE static Number decoded(const Wide& value, Encoding encoding, const Accuracy& level) {
        const Number exact = Number::input(value, 0, level);
        const Wide inner = Wide::select(value == 1, 0, value);
        switch (encoding) {
            case Encoding::plain:
            case Encoding::small_float: return exact;
            case Encoding::expanded: return exact.roughly();
            case Encoding::srgb: return {value, srgb_step(value) * level.srgb_decode, inner * inner, &level};
            default: return {value, 0, 2 * inner * inner, &level};
        }
    }
};

}  // namespace halfway::detail
