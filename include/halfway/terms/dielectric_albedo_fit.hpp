// Made by tools/tables.cpp; ./dev tables makes it again.
#pragma once

#include "../math/table.hpp"

namespace halfway::detail {

// clang-format off
inline constexpr auto dielectric_albedo_fit = std::array<float, 21>{{
    0.3295F, 0.2700F, -0.8490F, 0.7550F, -0.2800F, -0.6030F, -1.6720F, 3.0920F,
    1.7900F, 0.9660F, 0.6880F, -0.8670F, -0.2820F, 1.4730F, -2.4630F, -0.7250F,
    0.8260F, 0.4120F, 1.0730F, -0.2750F, -0.6710F,
}};
// clang-format on

}  // namespace halfway::detail
