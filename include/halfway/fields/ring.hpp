// Planes that hold one stretch of a batch's results at a time.
#pragma once

#include "../lanes/lanes.hpp"
#include "field.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace halfway::detail {

/// As many points as culling takes at its top level.
inline constexpr std::size_t stretch_length = 4096;

/// Calls `visit(first, last)` for the parts of a range that lie in one stretch.
template <class Visitor>
void for_each_stretch(std::size_t begin, std::size_t end, Visitor visit) {
    for (std::size_t last = begin; begin < end; begin = last) {
        last = std::min(end, (begin / stretch_length + 1) * stretch_length);
        visit(begin, last);
    }
}

/// `Out` is Output3, or a struct of them.
template <class Arch, class Out>
class Ring {
public:
    using Run = Rebound<Out, basic_vec3<Lanes<Arch>>>;

    /// For a batch of `count` points. Rows with a pitch of 0 all lie in the same memory.
    [[nodiscard]] Out output(std::size_t count) {
        return assemble<Out>([&, k = std::size_t{0}]() mutable {
            Output plane = strided(&floats_[stretch_length * k++], count, sizeof(float));
            plane.width = stretch_length;
            return plane;
        });
    }

    [[nodiscard]] const float& at(std::size_t plane, std::size_t point) const {
        return floats_[plane * stretch_length + point % stretch_length];
    }

    [[nodiscard]] HALFWAY_INLINE Run run(std::size_t first) const {
        return assemble<Run>([&, k = std::size_t{0}]() mutable { return Lanes<Arch>::load(&at(k++, first)); });
    }

private:
    std::vector<float> floats_ = std::vector<float>(numbers_in<Out>() * stretch_length + Lanes<Arch>::size);
};

}  // namespace halfway::detail
