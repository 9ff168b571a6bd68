// Made by tools/tables.cpp; ./dev tables makes it again.
#pragma once

#include "../math/table.hpp"

namespace halfway::detail {

// clang-format off
inline constexpr auto dielectric_albedo_fit = std::array<float, 21>{{
    0.3320F, 0.2712F, -0.8440F, 0.7550F, -0.2850F, -0.6230F, -1.6770F, 3.1270F,
    1.7850F, 0.9647F, 0.6830F, -0.8664F, -0.2820F, 1.4730F, -2.4680F, -0.7250F,
    0.8260F, 0.4120F, 1.0730F, -0.2750F, -0.6810F,
}};
// clang-format on

}  // namespace halfway::detail
