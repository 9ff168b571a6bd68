// Made by tools/tables.cpp; ./dev tables makes it again.
#pragma once

#include "../math/table.hpp"

namespace halfway::detail {

// clang-format off
inline constexpr auto dielectric_albedo_fit = std::array<float, 21>{{
    0.3332F, 0.2650F, -0.8390F, 0.7606F, -0.2800F, -0.6380F, -1.6170F, 3.1420F,
    1.7900F, 0.9654F, 0.6830F, -0.8664F, -0.3020F, 1.4705F, -2.4480F, -0.7250F,
    0.8260F, 0.4108F, 1.0780F, -0.2750F, -0.6860F,
}};
// clang-format on

}  // namespace halfway::detail
