#include "report.hpp"

#include <benchmark/benchmark.h>
#include <halfway/batch.hpp>

#include <algorithm>
#include <map>
#include <print>
#include <vector>

namespace {

struct Ratio {
    std::string heading, over, under;
};

struct Sheet {
    Table table;
    std::vector<std::string> rows{}, columns{};
    std::vector<Ratio> ratios{};
};

std::vector<Sheet> sheets;

Sheet& sheet_of(const Table& table) {
    const auto found = std::ranges::find(sheets, table.name, [](const Sheet& sheet) { return sheet.table.name; });
    return found != sheets.end() ? *found : sheets.emplace_back(Sheet{table});
}

void add_once(std::vector<std::string>& names, const std::string& name) {
    if (std::ranges::find(names, name) == names.end()) names.push_back(name);
}

std::string cell_name(const Table& table, const std::string& row, const std::string& column) {
    return table.name + '/' + row + '/' + column;
}

/// Keeps each benchmark's best repetition: on a shared machine, noise only adds time.
class TableReporter : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& context) override {
        std::println("{} cores at {:.1f} GHz; batches use {}", context.cpu_info.num_cpus,
                     context.cpu_info.cycles_per_second / 1e9, halfway::batch_instruction_set());
        return true;
    }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration) continue;
            const double time = run.GetAdjustedRealTime() / run.counters.at("points");
            double& best = best_.try_emplace(run.run_name.function_name, time).first->second;
            best = std::min(best, time);
        }
    }

    void Finalize() override {
        for (const Sheet& sheet : sheets) print(sheet);
    }

private:
    [[nodiscard]] double time(const Sheet& sheet, const std::string& row, const std::string& column) const {
        const auto found = best_.find(cell_name(sheet.table, row, column));
        return found == best_.end() ? 0 : found->second;
    }

    void print(const Sheet& sheet) const {
        const auto first = best_.lower_bound(sheet.table.name + '/');
        if (first == best_.end() || !first->first.starts_with(sheet.table.name + '/')) return;
        std::print("\n{}: {}\n\n| |", sheet.table.name, sheet.table.caption);
        for (const std::string& column : sheet.columns) std::print(" {} |", column);
        for (const Ratio& ratio : sheet.ratios) std::print(" {} |", ratio.heading);
        std::print("\n|---|");
        for (std::size_t i = 0; i < sheet.columns.size() + sheet.ratios.size(); ++i) std::print("--:|");
        const auto print_cell = [](double value) {
            const int decimals = value < 10 ? 2 : 1;
            value > 0 ? std::print(" {:.{}f} |", value, value < 0.5 ? 3 : decimals) : std::print(" |");
        };
        for (const std::string& row : sheet.rows) {
            std::print("\n| {} |", row);
            for (const std::string& column : sheet.columns) print_cell(time(sheet, row, column));
            for (const Ratio& ratio : sheet.ratios) {
                const double under = time(sheet, row, ratio.under);
                print_cell(under > 0 ? time(sheet, row, ratio.over) / under : 0);
            }
        }
        std::println();
    }

    std::map<std::string, double> best_;
};

}  // namespace

void Table::add(const std::string& row, const std::string& column, const std::function<Work()>& prepare) const {
    add_once(sheet_of(*this).rows, row);
    add_once(sheet_of(*this).columns, column);
    benchmark::RegisterBenchmark(cell_name(*this, row, column).c_str(),
                                 [prepare](benchmark::State& state) {
                                     const Work work = prepare();
                                     std::size_t points = 0;
                                     for ([[maybe_unused]] auto iteration : state) {
                                         points = work();
                                         benchmark::ClobberMemory();
                                     }
                                     state.counters["points"] = static_cast<double>(points);
                                 })
        ->UseRealTime()
        ->MinTime(0.03);
}

void Table::compare(const std::string& heading, const std::string& over, const std::string& under) const {
    sheet_of(*this).ratios.push_back({heading, over, under});
}

int main(int argc, char** argv) {
    // Repetitions in a random order give rivals the same share of the machine's noise. Later flags override these.
    std::string repetitions = "--benchmark_repetitions=7";
    std::string interleaving = "--benchmark_enable_random_interleaving=true";
    std::vector<char*> arguments{argv[0], repetitions.data(), interleaving.data()};
    arguments.insert(arguments.end(), argv + 1, argv + argc);
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 1;

    add_classic_benchmarks();
    add_material_benchmarks();
    add_gltf_benchmarks();
    add_scattering_benchmarks();
    add_open_pbr_benchmarks();
    add_wide_light_benchmarks();
    add_pair_benchmarks();
    add_batch_benchmarks();
    add_frame_benchmarks();
    add_emission_benchmarks();
#ifdef HALFWAY_HAS_GL
    add_shader_benchmarks();
#endif
    add_verdict_benchmarks();
    TableReporter reporter;
    return benchmark::RunSpecifiedBenchmarks(&reporter) > 0 ? 0 : 1;
}
