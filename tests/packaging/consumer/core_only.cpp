#include <halfway/emit.hpp>
#include <halfway/halfway.hpp>

static_assert(halfway::schlick_weight(0.5) == 1.0 / 32);
