// Benchmarks are the cells of tables, which the program prints when all have run.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

/// Runs the work once, and returns how many points it shaded.
using Work = std::function<std::size_t()>;

struct Table {
    std::string name;  ///< for --benchmark_filter
    std::string caption;

    /// `prepare` is not timed.
    void add(const std::string& row, const std::string& column, const std::function<Work()>& prepare) const;

    /// Adds a column with the time in one column over the time in another.
    void compare(const std::string& heading, const std::string& over, const std::string& under) const;
};

void add_classic_benchmarks();
void add_material_benchmarks();
void add_batch_benchmarks();
void add_frame_benchmarks();
void add_emission_benchmarks();
void add_gltf_benchmarks();
void add_scattering_benchmarks();
void add_open_pbr_benchmarks();
void add_wide_light_benchmarks();
void add_pair_benchmarks();
void add_pair_shader_benchmarks(const std::string& renderer);
void add_shader_benchmarks();
void add_gltf_shader_benchmarks(const std::string& renderer);
void add_verdict_benchmarks();
