#pragma once

#include <dlfcn.h>

#include "warpbook_sim.h"

namespace warpbook::driver {

template <class Function>
Function* look_up(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_DEFAULT, name));
}

// The simulator's extra functions. On a GPU they are all null.
struct Simulator {
  using NameBuffer = decltype(warpbook_sim_name_buffer);
  using MarkUnwritten = decltype(warpbook_sim_mark_unwritten);
  using BeginCall = decltype(warpbook_sim_begin_call);
  using EndCall = decltype(warpbook_sim_end_call);
  using GetLaunch = decltype(warpbook_sim_get_launch);
  using GetStep = decltype(warpbook_sim_get_step);
  using GetEdge = decltype(warpbook_sim_get_edge);

  NameBuffer* name_buffer = look_up<NameBuffer>("warpbook_sim_name_buffer");
  MarkUnwritten* mark_unwritten = look_up<MarkUnwritten>("warpbook_sim_mark_unwritten");
  BeginCall* begin_call = look_up<BeginCall>("warpbook_sim_begin_call");
  EndCall* end_call = look_up<EndCall>("warpbook_sim_end_call");
  GetLaunch* get_launch = look_up<GetLaunch>("warpbook_sim_get_launch");
  GetStep* get_step = look_up<GetStep>("warpbook_sim_get_step");
  GetEdge* get_edge = look_up<GetEdge>("warpbook_sim_get_edge");

  explicit operator bool() const { return begin_call != nullptr; }
};

inline const Simulator& simulator() {
  static const Simulator functions;
  return functions;
}

}  // namespace warpbook::driver
