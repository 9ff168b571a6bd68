// How long emitting takes.
#include "report.hpp"

#include <benchmark/benchmark.h>
#include <halfway/emit.hpp>

#include <utility>

void add_emission_benchmarks() {
    using halfway::Language;
    const Table table{"emission", "milliseconds"};
    constexpr std::size_t nanoseconds_each = 1'000'000;
    for (const auto& [column, chosen] : {std::pair{"GLSL", Language::glsl},
                                         {"MSL", Language::msl},
                                         {"CUDA", Language::cuda},
                                         {"HLSL", Language::hlsl},
                                         {"WGSL", Language::wgsl}}) {
        const auto add = [&, heading = column](const std::string& row, auto emit) {
            table.add(row, heading, [=]() -> Work {
                return [=] {
                    benchmark::DoNotOptimize(emit().size());
                    return nanoseconds_each;
                };
            });
        };
        add("the whole library", [language = chosen] { return halfway::emit_library(language); });
        for (const int nodes : {10'000, 100'000}) {
            const auto chain = halfway::term<"chain", "x">([nodes]<halfway::Scalar S>(S x) {
                S value = x;
                for (int i = 0; i < nodes; i += 4) value = value * (value + i) - x;
                return value;
            });
            add(std::to_string(nodes) + " nodes",
                [chain, language = chosen] { return halfway::emit(language, chain); });
        }
    }
}
