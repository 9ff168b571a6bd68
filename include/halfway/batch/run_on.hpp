// Each kind of checked call has a `run_on`. Dispatch runs the same calls in another library.
#pragma once

namespace halfway::detail {

template <class Arch>
struct RunOn {
    template <class Call>
    void operator()(const Call& call) const {
        run_on<Arch>(call);
    }
};

}  // namespace halfway::detail
