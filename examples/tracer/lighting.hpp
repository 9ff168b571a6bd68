// A scene's lights, as a path meets them: by aiming at one, or by chance.
#pragma once

#include <glm/glm.hpp>
#include <halfway/environment.hpp>

#include <optional>
#include <vector>

inline constexpr float far_away = 1e30F;

struct Aim {
    glm::vec3 direction{};
    float distance = 0;
    glm::vec3 weight{};  ///< radiance over density
    float density = 0;   ///< with the chance of its light; `far_away` for a lamp, which no ray meets by chance
};

/// The share of some light that goes to the way of finding it whose density is `own`: the balance heuristic.
inline float share_of(float own, float other) { return own / (own + other); }

/// Area lights cast no shadows.
struct Lighting {
    std::vector<halfway::Light<glm::vec3>> lamps{};
    std::vector<halfway::AreaLight<glm::vec3>> panels{};
    std::optional<halfway::EnvironmentLight<glm::vec3>> sky{};

    /// u.z chooses a light, and x and y a place on it.
    [[nodiscard]] Aim aim(glm::vec3 from, glm::vec3 u) const;

    /// What a ray that was drawn with `density` gets before `distance`, less the share that is left to `aim`.
    [[nodiscard]] glm::vec3 met(glm::vec3 from, glm::vec3 way, float distance, float density) const;

private:
    [[nodiscard]] float count() const { return static_cast<float>(lamps.size() + panels.size() + (sky ? 1 : 0)); }
};
