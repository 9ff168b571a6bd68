// The wide lights of the benchmarks, and their baseline.
#pragma once

#include "report.hpp"
#include "workload.hpp"

#include <halfway/environment.hpp>

using AreaLights = std::vector<halfway::AreaLight<glm::vec3>>;

/// Rectangles, discs or spheres, for a `shape` of 0, 1 or 2, where the 8 lamps overhead are and tilted a little.
AreaLights overhead_areas(std::size_t shape);

const halfway::Environment& speckled_sky();

/// MetallicRoughness by the same method, written out by hand, for one-sided lights with no range. Only its two tables
/// are halfway's.
Work glm_area_loop(Points& points, const AreaLights& lights);
