// The fast Fourier transform, of two complex signals at once: x + i z and y + i w.
#pragma once

#include "panorama.hpp"

#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

namespace halfway::detail {

class Fourier {
public:
    /// `size` is a power of 2.
    explicit Fourier(std::size_t size) : reversed_(size), turns_(size / 2) {
        for (std::size_t i = 1; i < size; ++i) reversed_[i] = reversed_[i / 2] / 2 + i % 2 * (size / 2);
        for (std::size_t i = 0; i < size / 2; ++i) {
            const double angle = 2 * math::pi * as_double(i) / as_double(size);
            turns_[i] = {std::cos(angle), std::sin(angle)};
        }
    }

    /// In place. Done twice, it gives the signal backwards from its first element, times its size.
    HALFWAY_FLATTEN void transform(vec4d* signal) const {
        const std::size_t size = reversed_.size();
        for (std::size_t i = 0; i < size; ++i) {
            if (i < reversed_[i]) std::swap(signal[i], signal[reversed_[i]]);
        }
        for (std::size_t half = 1, stride = size / 2; half < size; half *= 2, stride /= 2) {
            for (std::size_t k = 0; k < half; ++k) {
                const auto [cosine, sine] = turns_[k * stride];
                for (std::size_t i = k; i < size; i += 2 * half) {
                    const vec4d a = signal[i], b = signal[i + half];
                    const vec4d turned = b * cosine + vec4d{b.z, b.w, b.x, b.y} * vec4d{-sine, -sine, sine, sine};
                    signal[i] = a + turned;
                    signal[i + half] = a - turned;
                }
            }
        }
    }

private:
    std::vector<std::size_t> reversed_;
    std::vector<vec2d> turns_;
};

}  // namespace halfway::detail
