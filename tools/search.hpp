// The least of a function of a few numbers.
#pragma once

#include <array>
#include <cstddef>

/// By a search along each number in turn, in ever shorter steps, each times its `scales`.
template <std::size_t Size, class Cost>
std::array<double, Size> least_of(Cost cost, std::array<double, Size> best, const std::array<double, Size>& scales) {
    double least = cost(best);
    for (double step = 0.5; step > 1e-4;) {
        const double before = least;
        for (std::size_t i = 0; i < Size; ++i) {
            auto tried = best;
            const double from = best[i];
            for (const double sign : {1, -1}) {
                tried[i] = from + sign * step * scales[i];
                const double found = cost(tried);
                if (found < least - 1e-10) best = tried, least = found;
            }
        }
        if (least == before) step /= 2;
    }
    return best;
}
