// Area lights on MetallicRoughness, point by point.
#pragma once

#include "report.hpp"
#include "workload.hpp"

#include <halfway/environment.hpp>

using AreaLights = std::vector<halfway::AreaLight<glm::vec3>>;

/// The same method written out by hand, for one-sided lights with no range. Only its two tables are halfway's.
Work glm_area_loop(Points& points, const AreaLights& lights);
