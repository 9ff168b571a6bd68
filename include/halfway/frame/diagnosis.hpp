// Whether one factor, on one part of the colour or on one light, explains a wrong frame.
#pragma once

#include "../math/compare.hpp"
#include "../shading/shade.hpp"
#include "reference.hpp"
#include "report.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace halfway::detail {

/// It is given a sample of wrong pixels and of right ones: the factor must suit both.
template <template <class> class M, template <class> class L, class Tone, class SceneType>
class Diagnosis {
public:
    Diagnosis(const SceneType& scene, const Tone& tone) : scene_(scene), tone_(tone) {}

    /// The shader wrote between `low` and `high`.
    template <class Shadow>
    void add(const PixelInputs<M, vec3d>& pixel, Shadow shadow, const vec3d& low, const vec3d& high,
             const vec3d& tolerated) {
        Scene<vec3d, L> scene{.view = pixel.view, .ambient = pixel.ambient, .two_sided = scene_.two_sided};
        Sample sample{pixel.material, shade_components(pixel.material, pixel.surface, scene), {}, low, high, tolerated};
        std::vector<Parts> of_lights;
        names_ = {"diffuse", "specular", "ambient", "emissive", "the whole colour"};
        const auto add_suspect = [&](std::string name, const Parts& part) {
            sample.parts = plus(sample.parts, part, 1);
            if (of_lights.size() >= most_lights) return;
            of_lights.push_back(part);
            names_.push_back(std::move(name));
        };
        scene.ambient = {};
        for (std::size_t i = 0; i < scene_.lights.size(); ++i) {
            const std::array one{convert<vec3d>(scene_.lights[i])};
            scene.lights = one;
            Parts part = shade_components(pixel.material, pixel.surface, scene, [&](std::size_t) { return shadow(i); });
            part.emissive = {};
            add_suspect("light " + std::to_string(i), part);
        }
        if constexpr (HasWideLights<SceneType>) suspect_wide_lights(pixel, shadow, add_suspect);
        const Parts& all = sample.parts;
        sample.suspects = {{.diffuse = all.diffuse},
                           {.specular = all.specular},
                           {.ambient = all.ambient},
                           {.emissive = all.emissive},
                           all};
        sample.suspects.insert(sample.suspects.end(), of_lights.begin(), of_lights.end());
        samples_.push_back(std::move(sample));
    }

    /// The report's `cause` and `factor`; an empty one if none does.
    [[nodiscard]] std::pair<std::string, double> cause() const {
        if (explains(whole_colour, 0)) return {"the frame is black", 0};
        for (std::size_t suspect = 0; suspect < samples_.front().suspects.size(); ++suspect) {
            const std::string& name = names_[suspect];
            if (explains(suspect, 0)) return {name + " is missing", 0};
            const double factor = fit(suspect);
            if (explains(suspect, factor)) return {name + " is " + phrase(factor), factor};
        }
        return {"", 1};
    }

private:
    using Parts = Components<vec3d>;
    static constexpr std::size_t whole_colour = 4, most_lights = 64;

    struct Sample {
        M<vec3d> material;
        Parts parts;
        std::vector<Parts> suspects;  ///< in the order of `names_`
        vec3d low, high, tolerated;
    };

    template <class Shadow, class AddSuspect>
    void suspect_wide_lights(const PixelInputs<M, vec3d>& pixel, Shadow shadow, AddSuspect add_suspect) const {
        const Frame<vec3d> frame = make_frame(pixel.surface, pixel.view, scene_.two_sided);
        const auto lit = [&](const decltype(scene_.environment)& sky, const decltype(pixel.probe)& probe,
                             std::size_t area) {
            return lit_widely(pixel.material, frame, sky, probe, [&](auto add_area) {
                if (area < scene_.area_lights.size())
                    add_area(convert<vec3d>(scene_.area_lights[area]), shadow(scene_.lights.size() + area));
            });
        };
        if (scene_.environment) add_suspect("the environment", lit(scene_.environment, {}, SIZE_MAX));
        if (pixel.probe) add_suspect("the probe", lit({}, pixel.probe, SIZE_MAX));
        for (std::size_t i = 0; i < scene_.area_lights.size(); ++i)
            add_suspect("area light " + std::to_string(i), lit({}, {}, i));
    }

    static Parts plus(const Parts& a, const Parts& b, double times) {
        return zip_numbers(a, b, [&](double x, double y) { return x + times * y; });
    }

    [[nodiscard]] vec3d shown(const Sample& sample, std::size_t suspect, double factor) const {
        return tone_(final_color(sample.material, plus(sample.parts, sample.suspects[suspect], factor - 1)));
    }

    /// How far below what was written a factor leaves each channel; negative above it.
    [[nodiscard]] vec3d shortfall(const Sample& sample, std::size_t suspect, double factor) const {
        const vec3d color = shown(sample, suspect, factor);
        return math::clamp(color, sample.low, sample.high) - color;
    }

    [[nodiscard]] bool explains(std::size_t suspect, double factor) const {
        std::size_t misfits = 0, mended = 0;
        for (const Sample& sample : samples_) {
            const auto fits = [&](double by) {
                // The tolerance grows with the colour, and a factor that was fitted is a little out.
                const vec3d growth =
                    math::abs(shown(sample, suspect, by)) / math::positive(math::abs(shown(sample, suspect, 1)));
                const vec3d leeway = sample.tolerated * math::clamp(growth, 1, math::max(by, 1)) +
                                     math::abs(shown(sample, suspect, by) - shown(sample, suspect, 1)) * 1e-3;
                return math::all(math::abs(shortfall(sample, suspect, by)) <= leeway);
            };
            misfits += fits(factor) ? 0U : 1U;
            mended += fits(factor) && !fits(1) ? 1U : 0U;
        }
        return mended >= 4 && misfits * 16 <= mended;
    }

    /// By bisection: the factor that as many channels find too low as too high.
    [[nodiscard]] double fit(std::size_t suspect) const {
        const auto crossing = [&](double threshold) {
            double low = -20, high = 20;
            for (int i = 0; i < 24; ++i) {
                const double middle = (low + high) / 2;
                double votes = 0;
                for (const Sample& sample : samples_) {
                    const vec3d missing = shortfall(sample, suspect, std::exp2(middle));
                    const vec3d vote = math::select(math::abs(missing) > sample.tolerated, math::sign(missing), 0);
                    votes += vote.x + vote.y + vote.z;
                }
                (votes > threshold ? low : high) = middle;
            }
            return low;
        };
        // Coarse codes leave a stretch of factors with no vote either way.
        return std::exp2((crossing(0.5) + crossing(-0.5)) / 2);
    }

    static std::string phrase(double factor) {
        const std::string way = factor > 1 ? "too bright" : "too dim";
        if (std::abs(factor - 1) < 0.25) return rounded_text(100 * std::abs(factor - 1), 2) + "% " + way;
        return rounded_text(factor > 1 ? factor : 1 / factor, 3) + " times " + way;
    }

    SceneType scene_;
    std::vector<std::string> names_;  ///< of the suspects
    const Tone& tone_;
    std::vector<Sample> samples_;
};

}  // namespace halfway::detail
