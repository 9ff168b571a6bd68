// Checks a frame in two passes. A batch in float clears most pixels, and only the rest get their tolerance.
#pragma once

#include "diagnosis.hpp"
#include "options.hpp"
#include "preview.hpp"
#include "stored.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <vector>

namespace halfway::detail {

template <class Arch, template <class> class M, template <class> class L, class Tone, class SceneType>
class Checker {
public:
    Checker(const Request<M, L, Output3, SceneType>& request, const Field3& frame, const Tone& tone,
            const CheckOptions& options)
        : request_(request),
          options_(options),
          tone_(tone),
          stored_(frame, options.accuracy),
          background_(options.background.field),
          errors_(options.errors),
          reference_(request, tone, options.accuracy),
          preview_(request, options.accuracy) {
        report_.width = frame.components[0].width;
    }

    FrameReport run() {
        for_each_stretch(options_.begin, request_.end, [&](std::size_t first, std::size_t last) {
            preview_.shade(first, last);
            for_each_block<Arch>(first, last, [&](Block block) { check(block); });
        });
        if (report_.wrong > report_.nans) diagnose();
        return report_;
    }

private:
    using Lane = Lanes<Arch>;
    using W = basic_vec3<Lane>;
    using Stored = StoredBlock<Arch>;

    /// Keeps 32 to 64 of the indices that it is offered, evenly spread.
    struct Spread {
        std::vector<std::size_t> kept;
        std::size_t offered = 0, step = 1;

        void offer(std::size_t index) {
            if ((offered++ & (step - 1)) != 0) return;
            kept.push_back(index);
            if (kept.size() < 64) return;
            for (std::size_t i = 0; i < 32; ++i) kept[i] = kept[2 * i];
            kept.resize(32);
            step *= 2;
        }
    };

    void check(Block block) {
        stored_.read(block);
        background_.seek(block);
        Picks picks;
        if (wants_errors()) shares_.fill(0);
        for (std::size_t offset = 0; offset < block.count; offset += Lane::size) {
            const auto [covered, cleared] = screen(block, offset);
            report_.checked += static_cast<std::size_t>(std::popcount(covered));
            if (cleared != 0) right_.offer(block.first + offset + static_cast<std::size_t>(std::countr_zero(cleared)));
            for (std::uint64_t left = covered & ~cleared; left != 0; left &= left - 1) {
                picks.points[picks.count++] = block.first + offset + static_cast<std::size_t>(std::countr_zero(left));
                if (picks.count == Picks::most) judge(picks, block);
            }
        }
        if (picks.count > 0) judge(picks, block);
        if (!wants_errors()) return;
        errors_.seek(block);
        for (std::size_t offset = 0; offset < block.count; offset += Lane::size)
            errors_.write(Lane::load(&shares_[offset]), offset);
        errors_.flush();
    }

    [[nodiscard]] bool wants_errors() const { return !options_.errors.is_constant(); }

    /// The lanes that are not background, and those of them that are as close to the batch as any tolerance asks.
    [[nodiscard]] HALFWAY_FLATTEN std::array<std::uint64_t, 2> screen(Block block, std::size_t offset) const {
        const std::uint64_t lanes = UINT64_MAX >> (64 - std::min(block.count, Lane::size));
        const auto is_background =
            math::all(math::equal(background_.template read<W>(0, offset), convert<W>(options_.background.value)));
        const std::uint64_t covered = lanes & ~is_background.bits();
        if (wants_errors()) return {covered, 0};

        const auto of = [&](const auto& planes) HALFWAY_INLINE_LAMBDA {
            return W{Lane::load(&planes[0][offset]), Lane::load(&planes[1][offset]), Lane::load(&planes[2][offset])};
        };
        const W linear = preview_.colors(0).run(block.first + offset), one = tone_(linear);
        const W other = preview_.is_double() ? tone_(preview_.colors(1).run(block.first + offset)) : one;
        const W leeway = math::abs(one) * options_.accuracy.share;
        const auto is_close = math::all(math::max(one, other) + leeway >= of(stored_.low) &&
                                        math::min(one, other) - leeway <= of(stored_.high));
        return {covered, covered & is_close.bits() & finite(of(stored_.got)) & finite(linear)};
    }

    HALFWAY_INLINE static std::uint64_t finite(const W& color) {
        const auto below_infinity = [](const Lane& x) HALFWAY_INLINE_LAMBDA {
            return Lane::bits_apart(std::bit_cast<float>(0x7F7FFFFF), Lane::abs(x)) >= 0;
        };
        return (below_infinity(color.x) && below_infinity(color.y) && below_infinity(color.z)).bits();
    }

    [[nodiscard]] bool is_nan_at(std::size_t point, std::size_t offset, std::size_t pick) const {
        bool found = false;
        for (std::size_t k = 0; k < 3; ++k) {
            found = found || is_nan(stored_.got[k][offset]) || is_nan(preview_.colors(0).at(k, point)) ||
                    is_nan(reference_.expected[k][pick]);
        }
        return found;
    }

    template <class Planes>
    static vec3d at(const Planes& planes, std::size_t i) {
        return {double{planes[0][i]}, double{planes[1][i]}, double{planes[2][i]}};
    }

    void judge(Picks& picks, Block block) {
        reference_.evaluate(picks);
        for (std::size_t i = 0; i < picks.count; ++i) {
            const std::size_t point = picks.points[i], offset = point - block.first;
            if (is_nan_at(point, offset, i)) {
                if (report_.nans++ == 0) report_.first_nan = point;
                ++report_.wrong;
                shares_[offset] = Stored::open;
                continue;
            }
            const vec3d stored = at(stored_.got, offset), exact = at(reference_.expected, i);
            const vec3d low = at(stored_.low, offset), high = at(stored_.high, offset);
            // The format's rounding, on the side where the expected value lies. Past an open end there is no error,
            // and an infinity counts from where it begins.
            constexpr auto open = static_cast<double>(Stored::open);
            const vec3d expected = math::clamp(exact, -open, open);
            // An infinite input leaves its channel no meaningful error.
            const vec3d tolerated = math::by_component(
                [](double by, double of) { return is_nan(by) || math::abs(of) >= open ? 1e-30 : by; },
                at(reference_.tolerated, i), expected);
            const vec3d got = math::select(stored > high, low, math::select(stored < low, high, stored));
            const vec3d end = math::select(expected > got, high, low);
            const auto is_open = (expected > got && high >= open) || (expected <= got && low <= -open);
            const vec3d allowed = tolerated + math::select(is_open, 0, math::abs(end - got));
            const double share = math::largest(math::select(is_open, 0, math::abs(expected - got) / allowed));
            shares_[offset] = static_cast<float>(math::min(share, double{Stored::open}));
            (share > 1 ? wrong_ : right_).offer(point);
            if (!(share > 1)) continue;
            ++report_.wrong;
            if (share <= report_.worst_share) continue;
            report_.worst_index = point, report_.worst_share = share;
            report_.got = stored, report_.expected = expected, report_.allowed = allowed;
        }
        picks.count = 0;
    }

    HALFWAY_NOINLINE void diagnose() {
        Diagnosis<M, L, Tone, SceneType> diagnosis(request_.scene, tone_);
        for (const Spread* spread : {&wrong_, &right_}) {
            for (const std::size_t point : spread->kept) {
                stored_.read({point, 1});
                reference_.evaluate({{point}, 1});
                diagnosis.add(
                    reference_.inputs(), [&](std::size_t light) { return reference_.shadow(light); },
                    at(stored_.low, 0), at(stored_.high, 0), at(reference_.tolerated, 0));
            }
        }
        std::tie(report_.cause, report_.factor) = diagnosis.cause();
    }

    const Request<M, L, Output3, SceneType>& request_;
    const CheckOptions& options_;
    const Tone& tone_;
    Stored stored_;
    Channels<Arch, const float, 3> background_;
    Channels<Arch, float, 1> errors_;
    Reference<Arch, M, L, Tone, SceneType> reference_;
    Preview<Arch, M, L, SceneType> preview_;
    std::array<float, Block::usual> shares_{};
    Spread wrong_, right_;
    FrameReport report_;
};

}  // namespace halfway::detail
