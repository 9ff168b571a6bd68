// The bound that a definition is held to. It comes from the textbook formula alone, so no definition widens its own.
#pragma once

#include "subject.hpp"

#include <glm/glm.hpp>

struct Limits {
    double share;          ///< of the peak
    double per_shininess;  ///< of the value, as x^s multiplies an error in x by s
    double step;           ///< how far rounding may turn a direction, or scale a number
};

inline constexpr Limits float_limits{1e-5, 5e-7, 5e-7}, shader_limits{2e-5, 1e-6, 1e-6},
    double_limits{1e-12, 1e-12, 2e-15};

/// Of one number of a result.
struct Allowance {
    double peak;  ///< for a term its size, or 1 if that is more; for a material, the colour facing its lights
    double bound;
    bool is_well_conditioned;  ///< rounding the inputs moves it by less than the share of the peak
};

class Conditioning {
public:
    explicit Conditioning(const Subject& subject);

    [[nodiscard]] std::vector<Allowance> at(const double* numbers, const Limits& limits) const;

private:
    /// A vector of the input, and where it is seen from.
    struct Direction {
        std::size_t index;
        glm::dvec3 origin{0};

        [[nodiscard]] glm::dvec3 offset(const Numbers& input) const;
        [[nodiscard]] glm::dvec3 unit(const Numbers& input) const;
        void place(Numbers& input, const glm::dvec3& to) const;
        void aim(Numbers& input, const glm::dvec3& along) const;
    };

    struct Roles {
        std::vector<Direction> all, normal, view, lights;
        std::vector<Direction> glossy;  ///< the normals that have a highlight
    };

    [[nodiscard]] bool is_highlight(const Roles& roles) const { return !exponents_.empty() && !roles.lights.empty(); }
    [[nodiscard]] Numbers exact(const Numbers& input) const;
    [[nodiscard]] Numbers with_view_shifted(Numbers input, const Roles& roles, const glm::dvec3& shift) const;
    [[nodiscard]] Numbers with_edges_moved(Numbers input, const Roles& roles, double by) const;
    [[nodiscard]] Numbers as_matt_white(Numbers input) const;
    [[nodiscard]] double largest_exponent(const Numbers& input, const Roles& roles) const;
    [[nodiscard]] Roles roles(const Numbers& input) const;
    [[nodiscard]] Numbers peak(const Numbers& input, const Roles& roles) const;
    [[nodiscard]] Numbers swing(const Numbers& input, const Roles& roles, double step) const;
    static Numbers levelled(Numbers input, const Roles& roles, const glm::dvec3& n, double step, double height);
    void visit_peaks(Numbers& total, const Numbers& input, const Roles& roles, const glm::dvec3& n, double step) const;

    const Subject& subject_;
    std::function<void(const double*, Numbers&)> textbook_;
    std::vector<std::string> names_;
    std::vector<std::size_t> scaled_, exponents_;
};
