// On real skies: races Filament's cmgen at prefiltering, and measures each lobe's error against its integral.
#include "../examples/common/program.hpp"
#include "../examples/common/sky.hpp"
#include "../tests/wide/subjects.hpp"

#include <stb_image_write.h>

#include <cstdlib>
#include <print>

using namespace wide;

namespace {

/// Every texel, weighed as a mirror of this roughness does when it is seen head on.
class BruteForce {
public:
    explicit BruteForce(const Sky& sky) {
        const auto share = [](std::size_t i, std::size_t of) {
            return (static_cast<double>(i) + 0.5) / static_cast<double>(of);
        };
        for (std::size_t i = 0; i < sky.width * sky.height; ++i) {
            const double v = share(i / sky.width, sky.height);
            texels_.push_back(
                {detail::direction_at(share(i % sky.width, sky.width), v), std::sin(v * math::pi), sky.rgb[3 * i + 1]});
        }
    }

    /// Of green.
    [[nodiscard]] double blurred(const vec3d& n, double roughness) const {
        const double a2 = std::pow(roughness, 4);
        double sum = 0, total = 0;
        for (const auto& [l, area, green] : texels_) {
            const double cosine = math::dot(n, l), spread = 1 + (a2 - 1) * (1 + cosine) / 2;
            const double weight = area * std::max(cosine, 0.0) / (spread * spread);
            sum += weight * green, total += weight;
        }
        return sum / total;
    }

private:
    struct Texel {
        vec3d direction;
        double area, green;
    };
    std::vector<Texel> texels_;
};

constexpr std::array face_names{"px", "nx", "py", "ny", "pz", "nz"};

/// At texels of cmgen's own levels 1 to 4, so that only halfway's result is interpolated.
void add_prefilter_errors(std::array<std::array<Errors, 2>, 4>& errors, const Sky& sky, const Environment& ours) {
    const BruteForce truth(sky);
    const double mean = double{ours.harmonics()[0].y} * spherical_harmonics(Trial::n)[0];
    Random random(1);
    for (std::size_t level = 1; level <= errors.size(); ++level) {
        const double roughness = 1 - std::sqrt(1 - static_cast<double>(level) / 4);
        for (std::size_t face = 0; face < face_names.size(); ++face) {
            const Sky theirs = load_sky(std::format("sky/m{}_{}.exr", level, face_names[face]), 1);
            for (int i = 0; i < 100; ++i) {
                const std::size_t column = random.below(theirs.width), row = random.below(theirs.width);
                const vec3d way = detail::cube_faces[face].direction(static_cast<double>(column),
                                                                     static_cast<double>(row), theirs.width);
                const vec3d n = math::normalize(vec3d{way.z, way.y, -way.x});  // its panoramas have +z in the middle
                const vec3d expected = white * truth.blurred(n, roughness);
                errors[level - 1][0].add(white * environment_light<vec3d>(ours).radiance(n, roughness).y, expected,
                                         mean);
                errors[level - 1][1].add(white * theirs.rgb[3 * (row * theirs.width + column) + 1], expected, mean);
            }
        }
    }
}

/// In a folder of its own.
std::vector<Environment> race(const std::vector<Sky>& skies) {
    std::vector<Environment> made;
    std::array<std::array<Errors, 2>, 4> errors;
    double ours = 0, theirs = 0;
    for (const Sky& original : skies) {
        // cmgen cannot read every OpenEXR file, so both take a Radiance copy.
        stbi_write_hdr("sky.hdr", static_cast<int>(original.width), static_cast<int>(original.height), 3,
                       original.rgb.data());
        Sky sky;
        ours += milliseconds([&] {
            sky = load_sky("sky.hdr");
            made.emplace_back(sky.rgb, sky.width, sky.height);
        });
        theirs += milliseconds([] {
            // NOLINTNEXTLINE(bugprone-command-processor): the command is a constant
            if (std::system("cmgen --quiet --format=exr --size=256 --ibl-ld=. sky.hdr") != 0)
                throw std::runtime_error("cmgen failed");
        });
        add_prefilter_errors(errors, sky, made.back());
    }
    const auto count = static_cast<double>(skies.size());
    std::println("Milliseconds for a sky: halfway {:.0f}, cmgen {:.0f}. Mean and worst errors in percent, by level:",
                 ours / count, theirs / count);
    for (std::size_t k = 0; k < 2; ++k) {
        std::print("| {} |", k == 0 ? "halfway" : "cmgen");
        for (const auto& level : errors) std::print(" {:.1f}, {:.0f} |", 100 * level[k].mean(), 100 * level[k].worst);
        std::println();
    }
    return made;
}

}  // namespace

int main(int argc, char** argv) {
    std::vector<std::string> paths;
    CLI::App app("Races cmgen at prefiltering, and prints each lobe's error under these skies.", "skies");
    app.add_option("skies", paths, "Equirectangular Radiance or OpenEXR files")->required()->check(CLI::ExistingFile);
    return run_program(app, argc, argv, [&] {
        std::vector<Sky> skies;
        skies.reserve(paths.size());
        for (const std::string& path : paths) skies.push_back(load_sky(path));
        const auto folder =
            std::filesystem::temp_directory_path() / std::format("halfway-skies-{}", std::random_device()());
        std::filesystem::create_directory(folder);
        std::filesystem::current_path(folder);
        const std::vector<Environment> environments = race(skies);
        std::filesystem::remove_all(folder);

        std::println("Lobes against their integrals, by roughness:");
        for (const Row& row : lobe_rows) {
            std::print("| {} |", row.name);
            for (const double roughness : roughnesses) {
                Errors errors;
                for (const Environment& sky : environments) add_sky_errors(errors, row.at(roughness), sky, 60, 4096);
                std::print(" {:.1f}, {:.0f} |", 100 * errors.mean(), 100 * errors.worst);
            }
            std::println();
        }
        return 0;
    });
}
