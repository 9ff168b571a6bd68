// Moves plain floats that lie at even steps to planes, and back.
#pragma once

#include "../lanes/transpose.hpp"
#include "block.hpp"
#include "field.hpp"

#include <algorithm>
#include <cstddef>
#include <cstring>

namespace halfway::detail {

/// `width` floats side by side at each step, for as many planes. Planes lie `Pitch` floats apart.
template <class Arch, class Float, std::size_t Pitch>
struct StridedFloats {
    BasicField<Float>::Byte* data;
    std::size_t stride, count, width;

    /// For whole runs.
    void gather(Block block, float* planes) const {
        std::size_t done = 0;
        for (const std::size_t allowed = transposable(block); done + Rows::size <= allowed; done += Rows::size) {
            const std::byte* const rows = data + (block.first + done) * stride;
            width == 3 ? Rows::template to_planes<3>(rows, stride, planes + done, Pitch)
                       : Rows::template to_planes<1>(rows, stride, planes + done, Pitch);
        }
        for (std::size_t k = 0; k < width; ++k) {
            for (std::size_t i = done; i < block.count; ++i) planes[k * Pitch + i] = at(block.first + i, k);
        }
    }

    /// For part of a run, and a width of 1. The lanes past it repeat its last point.
    void gather_part(Block block, float* plane) const {
        // In this order a single point is loaded straight from one store.
        Lanes<Arch>(at(block.first + block.count - 1, 0)).store(plane);
        for (std::size_t i = 0; i + 1 < block.count; ++i) plane[i] = at(block.first + i, 0);
    }

    void scatter(Block block, const float* planes) const {
        std::size_t done = 0;
        for (const std::size_t allowed = width == 3 ? transposable(block) : 0; done + Rows::size <= allowed;
             done += Rows::size)
            Rows::to_rows(planes + done, Pitch, data + (block.first + done) * stride, stride);
        for (std::size_t k = 0; k < width; ++k) {
            for (std::size_t i = done; i < block.count; ++i)
                std::memcpy(data + (block.first + i) * stride + k * sizeof(float), planes + k * Pitch + i,
                            sizeof(float));
        }
    }

private:
    using Rows = Transpose<Arch>;

    [[nodiscard]] float at(std::size_t point, std::size_t k) const {
        float number = 0;
        std::memcpy(&number, data + point * stride + k * sizeof(float), sizeof(float));
        return number;
    }

    /// Transposing needs the 16 bytes from each row to be mapped, so it stops short of the field's last row.
    [[nodiscard]] std::size_t transposable(Block block) const {
        return stride < 3 * sizeof(float) ? 0 : std::min(block.count, count - block.first - 1);
    }
};

}  // namespace halfway::detail
