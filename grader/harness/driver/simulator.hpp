#pragma once

#include <dlfcn.h>

#include "warpbook_sim.h"

namespace warpbook::driver {

// A function of the running process, as a pointer of whichever type is wanted.
struct LookUp {
  const char* name;

  template <class Function>
  operator Function*() const {
    return reinterpret_cast<Function*>(dlsym(RTLD_DEFAULT, name));
  }
};

// The simulator's extra functions. On a GPU they are all null.
struct Simulator {
  decltype(&warpbook_sim_name_buffer) name_buffer = LookUp{"warpbook_sim_name_buffer"};
  decltype(&warpbook_sim_bound_host_buffer) bound_host_buffer =
      LookUp{"warpbook_sim_bound_host_buffer"};
  decltype(&warpbook_sim_mark_unwritten) mark_unwritten = LookUp{"warpbook_sim_mark_unwritten"};
  decltype(&warpbook_sim_repeat_start) repeat_start = LookUp{"warpbook_sim_repeat_start"};
  decltype(&warpbook_sim_begin_call) begin_call = LookUp{"warpbook_sim_begin_call"};
  decltype(&warpbook_sim_end_call) end_call = LookUp{"warpbook_sim_end_call"};
  decltype(&warpbook_sim_get_launch) get_launch = LookUp{"warpbook_sim_get_launch"};
  decltype(&warpbook_sim_get_step) get_step = LookUp{"warpbook_sim_get_step"};
  decltype(&warpbook_sim_get_edge) get_edge = LookUp{"warpbook_sim_get_edge"};

  explicit operator bool() const { return begin_call != nullptr; }
};

inline const Simulator& simulator() {
  static const Simulator functions;
  return functions;
}

}  // namespace warpbook::driver
