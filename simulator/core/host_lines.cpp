#include <dlfcn.h>
#include <link.h>

#include <array>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "core/host_site.hpp"

namespace warpbook::sim {
namespace {

using LineCache = std::map<void*, SourceLine>;

const link_map* object_at(const void* address) {
  Dl_info info;
  void* object = nullptr;
  return dladdr1(address, &info, &object, RTLD_DL_LINKMAP) != 0 ? static_cast<link_map*>(object)
                                                                : nullptr;
}

bool is_executable(const link_map& object) { return *object.l_name == '\0'; }

bool may_hold_user_code(const link_map* object) {
  if (object == nullptr) return false;
  if (is_executable(*object)) return true;
  return object != object_at(reinterpret_cast<void*>(&object_at)) && is_user_file(object->l_name);
}

std::string path_of(const link_map& object) {
  std::array<char, PATH_MAX> path{};
  const char* name = is_executable(object) ? "/proc/self/exe" : object.l_name;
  return realpath(name, path.data()) != nullptr ? path.data() : name;
}

std::string shell_quoted(std::string_view text) {
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

// Parses "/path/a.cu:12 (discriminator 3)". An unknown place is "??:0" or "a.cu:?".
SourceLine parse_place(const std::string& text) {
  const std::size_t colon = text.rfind(':');
  if (colon == std::string::npos) return {};
  return {text.substr(0, colon), std::atoi(text.c_str() + colon + 1)};
}

void look_up(const link_map& object, const std::vector<void*>& frames, LineCache& cache) {
  std::string command = "addr2line --addresses --inlines --exe " + shell_quoted(path_of(object));
  for (void* frame : frames) {
    cache[frame] = {};
    // One byte before a return address lies the call.
    std::array<char, 24> address{};
    std::snprintf(address.data(), address.size(), " %lx",
                  reinterpret_cast<ElfW(Addr)>(frame) - object.l_addr - 1);
    command += address.data();
  }
  // NOLINTNEXTLINE(bugprone-command-processor): the one path in the command is quoted.
  FILE* output = popen((command + " </dev/null 2>/dev/null").c_str(), "re");
  if (output == nullptr) return;
  // Each address is echoed, then followed by its places, innermost first.
  std::size_t echoed = 0;
  std::array<char, PATH_MAX + 64> text{};
  while (std::fgets(text.data(), text.size(), output) != nullptr) {
    if (std::string_view(text.data()).starts_with("0x")) {
      ++echoed;
    } else if (echoed > 0 && echoed <= frames.size()) {
      SourceLine& known = cache[frames[echoed - 1]];
      const SourceLine place = parse_place(text.data());
      if (known.line == 0 && place.line > 0 && is_user_file(place.file)) known = place;
    }
  }
  pclose(output);
}

}  // namespace

SourceLine innermost_user_line(std::span<void* const> frames) {
  static auto& cache = *new LineCache;
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  for (void* frame : frames) {
    const link_map* object = object_at(frame);
    if (!may_hold_user_code(object)) continue;
    if (!cache.contains(frame)) {
      // Starting addr2line is what costs, so it gets all of this file's frames at once.
      std::vector<void*> batch;
      for (void* other : frames) {
        if (!cache.contains(other) && object_at(other) == object) batch.push_back(other);
      }
      look_up(*object, batch, cache);
    }
    if (cache[frame].line != 0) return cache[frame];
  }
  return {};
}

}  // namespace warpbook::sim
