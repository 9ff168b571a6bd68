// A term or material with its types erased: flat floats in, flat numbers out, on every back end.
#pragma once

#include "../runners/kernel.hpp"
#include "../support/random.hpp"

#include <halfway/halfway.hpp>

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

/// Inputs aimed at highlights, grazing angles and degenerate points, and at random.
inline constexpr std::size_t aimed_inputs = 101'000;
/// Further inputs at the stated limits, such as denormal lengths, for which the promise is only that there is no NaN.
inline constexpr std::size_t extreme_inputs = 20'200;

/// A material's inputs share their scene in runs of this many, as a batch needs. It divides by no number of lanes.
inline constexpr std::size_t points_per_scene = 101;
inline constexpr std::size_t lights_per_scene = 3;

// Under emulation long double is slow, and WebAssembly's is not always right: 1 / (1 - 2^-113) gives 2.
using Widest = std::conditional_t<HALFWAY_TEST_EMULATED, double, long double>;

using Numbers = std::vector<double>;

struct Subject {
    std::string name;
    /// A shader expression for each float of one input, such as "n.x" or "material.shininess".
    std::vector<std::string> paths;
    std::size_t outputs = 0;
    bool is_material = false;

    /// Each appends the results for one input.
    std::function<void(const float*, Numbers&)> in_float{};
    std::function<void(const double*, Numbers&)> in_double{};
    std::function<void(const double*, Numbers&)> in_widest{};
    std::function<void(const halfway::Accuracy&, const double*, Numbers&)> tolerance{};

    std::function<std::vector<float>(std::span<const float> inputs)> in_batch{};
    std::function<Kernel(halfway::Language)> kernel{};

    /// One input, and the results for it that the compiler computed.
    Numbers constant_input{}, constant_results{};
};

std::vector<Subject> library_terms();
std::vector<Subject> library_materials();
std::vector<Subject> user_subjects();
/// `ggx_distribution` as it is usually printed, which cancels at its peak.
Subject cancelling_ggx();

/// Checks each on every back end, and prints their table.
void check_all(const std::vector<Subject>& subjects);

/// "lights[0].aim.x" and "sigma" give "aim" and "sigma"; the path of a later component gives its letter.
std::string name_in(std::string path);
bool is_any(const std::string& name, std::initializer_list<const char*> options);

/// Appends one input, chosen by the names in `paths`. A name that it does not know is an error.
void add_term_input(const std::vector<std::string>& paths, Random& random, bool extreme, std::vector<float>& inputs);
/// Appends `points_per_scene` inputs.
void add_material_inputs(const std::vector<std::string>& paths, Random& random, bool extreme,
                         std::vector<float>& inputs);

/// The same inputs for doubles: each unit vector has unit length to a double's precision, as the papers' forms need.
Numbers exact_inputs(const std::vector<std::string>& paths, std::span<const float> inputs);

/// The textbook formula in long double, written apart from the library. It is an error if there is none of this name.
/// A material's adds `shift` to its unit view, as rounding would.
std::function<void(const double*, Numbers&)> textbook(const std::string& name, const glm::dvec3& shift = glm::dvec3(0));
