#include "analyses/activity/activity.hpp"

namespace warpbook::sim {

void Traffic::add(const Traffic& part, double times) {
  using T = Traffic;
  for (const auto field : {&T::requests, &T::wavefronts, &T::ideal_wavefronts, &T::sectors,
                           &T::ideal_sectors, &T::useful_bytes, &T::l2_requests, &T::l2_lines,
                           &T::l2_sectors, &T::first_bytes, &T::forgotten_bytes, &T::waits}) {
    this->*field += times * part.*field;
  }
}

void CriticalPath::add(const CriticalPath& part, double times) {
  using P = CriticalPath;
  for (const auto field : {&P::cycles, &P::issues, &P::miss_cycles, &P::loops, &P::barriers}) {
    this->*field += times * part.*field;
  }
}

}  // namespace warpbook::sim
