// The sum over a run-time number of lights: a loop around traced steps, with no formula of its own.
#pragma once

#include "module.hpp"

#include <array>
#include <cstddef>
#include <string>
#include <vector>

namespace halfway::detail {

/// The printed names of what the loop uses.
struct LoopParts {
    std::string material, light, surface, frame, components;
    std::string make_frame, unlit, reflect, finish;
    std::string components_function, shade_function;
};

class LightLoopPrinter {
public:
    LightLoopPrinter(const LoopParts& parts, Module& module, std::size_t capacity)
        : parts_(parts), module_(module), spelling_(*module.style().spelling), capacity_(std::to_string(capacity)) {}

    /// `add_light` takes what is received so far, the material, the frame and a light.
    [[nodiscard]] std::string components(const Definition& add_light) const {
        constexpr std::array<std::string_view, 2> varying{"received", "light"};
        const Schedule schedule(add_light, varying);
        const PrintedStructs structs = module_.add_uses(schedule);
        const Body body =
            BodyPrinter(schedule, module_.style(), structs)
                .print({"received", "material", "unit_frame", "lights[i]"},
                       {"surface", "view", "ambient_light", "lights", "light_count", "i", parts_.reflect});
        const std::string count = fill(spelling_.light_count, {"light_count", capacity_});
        return comment("The four parts of a point's colour under the first light_count lights.") +
               head(parts_.components, parts_.components_function) +
               line(fill(spelling_.local, {parts_.frame, "unit_frame", parts_.make_frame + "(surface, view)"})) +
               line(fill(spelling_.variable, {parts_.components, "received", parts_.unlit + "(ambient_light)"})) +
               body.steady + line(fill(spelling_.loop, {"i", count}) + " {") + body.varying +
               line("    received = " + body.result + ';') + line("}") +
               line("return " + parts_.reflect + "(material, received);") + "}\n";
    }

    [[nodiscard]] std::string shade() const {
        const std::string all =
            parts_.components_function + "(material, surface, view, ambient_light, lights, light_count)";
        return comment("A point's colour. view points to the viewer; it and the normal may have any length.") +
               head(spelling_.vector, parts_.shade_function) +
               line(fill(spelling_.local, {parts_.components, "parts", all})) +
               line("return " + parts_.finish + "(material, parts);") + "}\n";
    }

private:
    [[nodiscard]] std::string head(std::string_view result, const std::string& name) const {
        const auto typed = [&](std::string_view type, const char* parameter) {
            return fill(spelling_.typed_name, {type, parameter});
        };
        return std::string(spelling_.loop_template) +
               signature(module_.style(), result, name,
                         {typed(parts_.material, "material"), typed(parts_.surface, "surface"),
                          typed(spelling_.vector, "view"), typed(spelling_.vector, "ambient_light"),
                          fill(spelling_.light_array, {parts_.light, "lights", capacity_}),
                          typed(spelling_.integer, "light_count")});
    }

    const LoopParts& parts_;
    Module& module_;
    const Spelling& spelling_;
    std::string capacity_;
};

}  // namespace halfway::detail
