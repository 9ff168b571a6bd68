// A frame's colours from a batch, a stretch at a time.
#pragma once

#include "../batch/kernel.hpp"
#include "../batch/request.hpp"
#include "../batch/traversal.hpp"

#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace halfway::detail {

/// A GPU's sRGB decoding is rough. So where a material has such texels it is shaded twice, with them read low and high:
/// any colour between the two is right.
template <class Arch, template <class> class M, template <class> class L>
class Preview {
public:
    /// As many pixels as culling takes at its top level.
    static constexpr std::size_t stretch = 4096;

    Preview(const Request<M, L, Output3>& request, const Accuracy& level) : request_(request) {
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
            kernels_.push_back(std::make_unique<Shader>(zip_numbers(request.material, request.material, skewed),
                                                        request.surface, request.scene, ring(kernels_.size()),
                                                        request.options));
            if (!is_rough) break;
        }
    }

    [[nodiscard]] bool is_double() const { return kernels_.size() > 1; }

    /// Pixels within one stretch.
    void shade(std::size_t begin, std::size_t end) {
        for (const auto& kernel : kernels_)
            traverse<Arch>(*kernel, request_.surface, std::span<const L<vec3f>>(request_.scene.lights), begin, end);
    }

    [[nodiscard]] const float* at(std::size_t side, std::size_t channel, std::size_t pixel) const {
        return &colors_[(3 * side + channel) * stretch + pixel % stretch];
    }

    [[nodiscard]] HALFWAY_INLINE basic_vec3<Lanes<Arch>> run(std::size_t side, std::size_t first) const {
        using Lane = Lanes<Arch>;
        return {Lane::load(at(side, 0, first)), Lane::load(at(side, 1, first)), Lane::load(at(side, 2, first))};
    }

private:
    using Shader = Kernel<Arch, M, L, Output3>;

    /// Rows with a pitch of 0 all lie in the same memory.
    Output3 ring(std::size_t side) {
        std::array<Output, 3> planes;
        for (std::size_t k = 0; k < 3; ++k) {
            planes[k] = strided(&colors_[(3 * side + k) * stretch], request_.end, sizeof(float));
            planes[k].width = stretch;
        }
        return Output3(planes);
    }

    const Request<M, L, Output3>& request_;
    std::vector<float> colors_ = std::vector<float>(6 * stretch + Lanes<Arch>::size);
    std::vector<std::unique_ptr<Shader>> kernels_;
};

}  // namespace halfway::detail
