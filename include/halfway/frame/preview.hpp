// A frame's colours from a batch, a stretch at a time.
#pragma once

#include "../batch/shaders.hpp"
#include "../check/accuracy.hpp"

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

namespace halfway::detail {

/// A GPU's sRGB decoding is rough. So where a material has such texels it is shaded twice, with them read low and high:
/// any colour between the two is right.
template <class Arch, template <class> class M, template <class> class L, class SceneType>
class Preview {
public:
    Preview(const Request<M, L, Output3, SceneType>& request, const Accuracy& level) {
        bool is_rough = false;
        for_each_number(request.material, [&](const Field& field) {
            is_rough = is_rough || (field.coding.encoding == Encoding::srgb && level.srgb_decode > 0);
        });
        for (const double side : {-1, 1}) {
            const auto skewed = [&](Field field, const Field&) {
                if (field.coding.encoding == Encoding::srgb)
                    field.constant = static_cast<float>(side * level.srgb_decode);
                return field;
            };
            passes_.push_back(std::make_unique<Pass>(request, zip_numbers(request.material, request.material, skewed),
                                                     colors_[passes_.size()].output(request.end)));
            if (!is_rough) break;
        }
    }

    [[nodiscard]] bool is_double() const { return passes_.size() > 1; }

    /// Pixels within one stretch.
    void shade(std::size_t begin, std::size_t end) {
        for (const auto& pass : passes_) pass->shader.shade(begin, end);
    }

    [[nodiscard]] const Ring<Arch, Output3>& colors(std::size_t side) const { return colors_[side]; }

private:
    /// With the fields that it refers to.
    struct Pass {
        M<Field3> material;
        Output3 out;
        ShaderFor<Arch, M, L, Output3, SceneType> shader;

        Pass(const Request<M, L, Output3, SceneType>& request, const M<Field3>& fields, const Output3& to)
            : material(fields), out(to), shader(request, material, out) {}
    };

    std::array<Ring<Arch, Output3>, 2> colors_;
    std::vector<std::unique_ptr<Pass>> passes_;
};

}  // namespace halfway::detail
