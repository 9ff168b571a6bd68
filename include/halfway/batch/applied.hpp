// A field that is a term applied to other fields. It is worked out a block at a time, and never stored.
#pragma once

#include "../core/term.hpp"
#include "../fields/bounded_planes.hpp"
#include "../fields/check.hpp"

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

namespace halfway {
namespace detail {

/// How an argument is kept: a value as it is, so that the compiler knows it for a constant, and the rest as fields.
template <class Parameter, class Argument>
using Kept = std::conditional_t<Value<Argument> && std::same_as<Rebound<Argument, vec3f>, Parameter>, Parameter,
                                Rebound<Parameter, Field3>>;

template <class Parameter, class Argument>
Kept<Parameter, std::remove_cvref_t<Argument>> kept(Argument&& argument) {
    if constexpr (Value<Kept<Parameter, std::remove_cvref_t<Argument>>>) {
        return convert<vec3f>(argument);
    } else {
        return std::forward<Argument>(argument);
    }
}

}  // namespace detail

/// Made by `applied`. Fields refer to it, so a temporary one gives none.
template <class Arch, AnyTerm T, class... Args>
class Applied final : detail::Derivation {
public:
    using Result = detail::Rebound<std::invoke_result_t<const T&, detail::Rebound<Args, vec3f>...>, Field3>;

    explicit Applied(const T& formula, const Args&... args) : formula_(formula), args_(args...) {
        std::size_t parameter = 0;
        (add(args, T::parameter_names[parameter++]), ...);
    }

    /// For a result that is a struct, or to take a vector apart.
    [[nodiscard]] Result fields() const& {
        return detail::assemble<Result>([&, next = 0]() mutable {
            Field field;
            field.count = count_;
            field.stride = 1;
            field.coding = {.encoding = detail::Encoding::derived, .shift = static_cast<unsigned char>(next++)};
            field.derivation = this;
            return field;
        });
    }
    operator Result() const& { return fields(); }

    [[nodiscard]] Result fields() const&& = delete;
    operator Result() const&& = delete;

private:
    static constexpr std::size_t inputs = ((Value<Args> ? 0 : detail::numbers_in<Args>()) + ...);
    static constexpr std::size_t outputs = detail::numbers_in<Result>();
    static_assert(outputs <= 256, "halfway: an applied term gives at most 256 numbers");

    template <Value Argument>
    void add(const Argument& /*argument*/, std::string_view /*name*/) {}

    template <class Argument>
    void add(const Argument& argument, std::string_view name) {
        detail::for_each_number(argument, [&](const Field& field) {
            if (!field.is_constant()) {
                if (count_ != detail::any_count && field.count != detail::any_count && field.count != count_) {
                    detail::fail(std::string(T::name) + "'s " + std::string(name) + " has " +
                                 std::to_string(field.count) + " points, but its other fields have " +
                                 std::to_string(count_));
                }
                count_ = std::min(count_, field.count);
                varying_.push_back({field, sources_.size()});
                if (!field.is_plane()) not_planes_.push_back(varying_.back());
            }
            sources_.push_back(field);
        });
    }

    /// Calls the term on numbers of the type S, and `keep(k, number)` with those of its result. `constant` brings a
    /// value over, and `next()` gives each number of a field.
    template <class S, class Constant, class Next, class Keep>
    HALFWAY_INLINE void run(Constant constant, Next next, Keep keep) const {
        const auto argument = [&]<class A>([[maybe_unused]] const A& given) HALFWAY_INLINE_LAMBDA {
            if constexpr (Value<A>) {
                return constant(given);
            } else {
                return detail::assemble<detail::Rebound<A, basic_vec3<S>>>(next);
            }
        };
        const auto call = [&](const auto&... given) HALFWAY_INLINE_LAMBDA {
            return std::apply(formula_, std::tuple{argument(given)...});  // braces keep the order
        };
        std::size_t k = 0;
        detail::for_each_number(std::apply(call, args_), [&]<class N>(const N& number) HALFWAY_INLINE_LAMBDA {
            if constexpr (Condition<N>) {
                keep(k++, math::select(number, S(1), 0));
            } else {
                keep(k++, number);
            }
        });
    }

    template <class Plane>
    static std::array<Plane*, outputs> targets(Wanted wanted, Plane* planes, std::size_t pitch, Plane* unwanted) {
        std::array<Plane*, outputs> to;
        to.fill(unwanted);
        for (const auto& [field, plane] : wanted) to[field.coding.shift] = planes + plane * pitch;
        return to;
    }

    [[nodiscard]] std::span<const Field> sources() const override { return sources_; }

    HALFWAY_FLATTEN void evaluate(const detail::Block& block, Wanted wanted, float* planes,
                                  std::size_t pitch) const override {
        using L = detail::Lanes<Arch>;
        constexpr std::size_t length = detail::Block::longest;
        alignas(L) std::array<float, (inputs + 1) * length> staged;
        const bool reads_in_place = block.count % L::size == 0;
        detail::Coded<Arch>::read(reads_in_place ? not_planes_ : varying_, block, staged.data(), length);
        std::array<const float*, inputs> from{};
        for (std::size_t k = 0; k < from.size(); ++k) {
            const Field& source = sources_[k];
            if (source.is_constant()) std::fill_n(&staged[k * length], length, source.constant);
            from[k] = reads_in_place && source.is_plane() ? reinterpret_cast<const float*>(source.data) + block.first
                                                          : &staged[k * length];
        }
        const auto to = targets(wanted, planes, pitch, &staged[inputs * length]);
        for (std::size_t i = 0, count = block.count; i < count; i += L::size) {
            std::size_t used = 0;
            run<L>([](const auto& value) HALFWAY_INLINE_LAMBDA { return convert<basic_vec3<L>>(value); },
                   [&]() HALFWAY_INLINE_LAMBDA { return L::load(from[used++] + i); },
                   [&](std::size_t k, const L& number) HALFWAY_INLINE_LAMBDA { number.store(to[k] + i); });
        }
    }

    void bound(const detail::Picks& picks, const Accuracy& level, Wanted wanted,
               detail::BoundedPlane* planes) const override {
        using Planes = detail::BoundedPlanes<Arch>;
        using S = Planes::Number;
        std::array<detail::BoundedPlane, inputs + 1> staged;
        Planes::read(varying_, picks, level, staged.data());
        const auto to = targets(wanted, planes, 1, &staged[inputs]);
        for (std::size_t i = 0; i < picks.count; i += Planes::Wide::size) {
            std::size_t used = 0;
            const auto next = [&] {
                const std::size_t k = used++;
                return Planes::load(sources_[k], staged[k], i, level);
            };
            run<S>([&](const auto& value) { return detail::as_input<typename Planes::Wide>(value, level); }, next,
                   [&](std::size_t k, const S& number) { Planes::store(number, *to[k], i); });
        }
    }

    T formula_;
    std::tuple<Args...> args_;
    std::vector<Field> sources_;
    std::vector<detail::Routed<const float>> varying_, not_planes_;
    std::size_t count_ = detail::any_count;
};

/// `formula(args[i]...)` as an input of any batch. Each argument is a field or a value. Give the result a name that
/// outlives the batch: `const auto normals = applied(octahedral_decode, packed);`.
template <class Arch = xsimd::default_arch, AnyTerm T, class... Args>
    requires(sizeof...(Args) == T::parameter_names.size())
auto applied(const T& formula, Args&&... args) {
    return [&]<class... Parameters>(detail::TypeList<Parameters...>) {
        return Applied<Arch, T, detail::Kept<Parameters, std::remove_cvref_t<Args>>...>(
            formula, detail::kept<Parameters>(std::forward<Args>(args))...);
    }(typename T::template Parameters<vec3f>{});
}

}  // namespace halfway
