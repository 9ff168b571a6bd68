// Runs a term or a scene on every back end that this build has.
#pragma once

#include "../agreement/describe.hpp"
#include "checks.hpp"
#include "skip.hpp"

/// That `tolerance` compiles for the term is shown once, and not by each build that varies only the C++.
template <halfway::AnyTerm T>
Subject subject_of(const T& formula) {
    if constexpr (HALFWAY_TEST_SHADERS) {
        return describe(formula);
    } else {
        return back_ends_of(formula);
    }
}

template <class Function>
void on_each_runner(Function function) {
    for (const Runner& runner : runners()) {
        INFO(runner.name);
        if (!skipped(runner.missing())) function(runner);
    }
}

/// With one runner for each, for shaders that take long to compile.
template <class Function>
void on_each_language(Function function) {
    on_each_runner([&](const Runner& runner) {
        if (!has(runner.name, "GLSL 330") && !has(runner.name, "GLSL 450") && !has(runner.name, "naga"))
            function(runner);
    });
}

inline Numbers widened(const std::vector<float>& results) { return {results.begin(), results.end()}; }

/// Calls `check(back_end, results)` with the results of a subject for all its inputs.
template <class Check>
void on_the_cpu(const Subject& subject, std::span<const float> inputs, Check check) {
    const Numbers wide(inputs.begin(), inputs.end());
    Numbers in_float, in_double;
    for (std::size_t i = 0; i < inputs.size(); i += subject.paths.size()) {
        subject.in_float(&inputs[i], in_float);
        subject.in_double(&wide[i], in_double);
    }
    check("float", in_float);
    check("double", in_double);
    check("a batch", widened(subject.in_batch(inputs)));
}

/// The same, and in every shader language.
template <class Check>
void on_each_back_end(const Subject& subject, std::span<const float> inputs, Check check) {
    on_the_cpu(subject, inputs, check);
    for (const Runner& runner : runners()) {
        if (!skipped(runner.missing()))
            check(runner.name, widened(runner.run(subject.kernel(runner.language), inputs)));
    }
}

/// Each number of `formula(args...)` must be within `bound` of `expected`.
template <class T, class... Args>
void expect(double expected, double bound, const T& formula, const Args&... args) {
    const Subject subject = subject_of(formula);
    std::vector<float> input;
    (flatten(args, input), ...);
    on_each_back_end(subject, input, [&](const std::string& back_end, const Numbers& results) {
        REQUIRE(results.size() == subject.outputs);
        for (const double result : results)
            CHECK_MESSAGE(gap(result, expected) <= bound, subject.name, " gives ", result, " on ", back_end);
    });
}

/// One light on a point at the origin, with ambient light of 0.25.
template <template <class> class M>
inline constexpr auto lit_by = halfway::term<"lit_by", "material", "normal", "eye", "light">(
    []<halfway::Vec3 V>(M<V> material, V normal, V eye, halfway::Light<V> light) {
        return direct(material, halfway::Surface<V>{.normal = normal}, eye, light) +
               indirect(material, halfway::splat<V>(0.25));
    });

/// `shade` and `shade_batch`, which take lights in their own ways, must give `expected` within `bound`.
template <template <class> class M, template <class> class L>
void expect_color(double expected, double bound, const M<halfway::vec3f>& material,
                  const halfway::Surface<halfway::vec3f>& surface, const halfway::Scene<halfway::vec3f, L>& scene) {
    const halfway::vec3f scalar = shade(material, surface, scene);
    CHECK_MESSAGE(gap(scalar, expected) <= bound, "shade gives ", scalar.x, ", not ", expected);
    std::vector<halfway::vec3f> colors(70);
    shade_batch(constant_fields(material), constant_fields(surface), scene, colors);
    for (const halfway::vec3f& color : {colors.front(), colors.back()})
        CHECK_MESSAGE(gap(color, expected) <= bound, "shade_batch gives ", color.x, ", not ", expected);
}
