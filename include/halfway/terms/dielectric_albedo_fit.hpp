// Made by tools/tables.cpp; ./dev tables makes it again.
#pragma once

#include "../math/table.hpp"

namespace halfway::detail {

// clang-format off
inline constexpr auto dielectric_albedo_fit = std::array<float, 12>{{
    0.0994F, 0.0204F, 0.2875F, 0.4956F, -0.8525F, 0.2287F, -0.0369F, 0.0875F,
    0.8431F, -0.8409F, 0.3122F, -0.4850F,
}};
// clang-format on

}  // namespace halfway::detail
