#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <map>
#include <mutex>
#include <string>

#include "core/host_site.hpp"

namespace warpbook::sim {
namespace {

constexpr std::array kSystemRoots{"/usr/include/",       "/usr/lib/", "/usr/lib64/",
                                  "/usr/local/include/", "/lib/",     "/lib64/"};

// Folders of compilers, toolkits and the test driver, wherever those are installed.
constexpr std::array kForeignFolders{"/include/c++/",
                                     "/lib/gcc/",
                                     "/sysroot/usr/include/",
                                     "/targets/x86_64-linux/include/",
                                     "/targets/sbsa-linux/include/",
                                     "/targets/aarch64-linux/include/",
                                     "/grader/harness/"};

// A folder's name proves nothing, but its contents do. Python wheels split the toolkit up.
constexpr std::array kToolkitMarkers{"cuda_runtime_api.h", "crt/host_defines.h", "nv/target",
                                     "cublas_api.h", "curand_precalc.h"};

bool is_generated(std::string_view path) {
  const std::string_view name = path.substr(path.rfind('/') + 1);
  return name.empty() || name == "??" || name.starts_with('<') || name.starts_with("tmpxft_") ||
         name == "link.stub" || name.find(".cudafe1.") != std::string_view::npos;
}

// The course's wrappers of PTX. A finding in one belongs to the line that calls it.
bool is_course_header(std::string_view path) {
  return path.substr(path.rfind('/') + 1).starts_with("warpbook_") && path.ends_with(".cuh");
}

std::string real_path(const std::string& path) {
  std::array<char, PATH_MAX> resolved{};
  return realpath(path.c_str(), resolved.data()) != nullptr ? resolved.data() : path;
}

bool is_in_listed_folder(const std::string& path) {
  const char* variable = std::getenv("WARPBOOK_SIM_SYSTEM_DIRS");
  const std::string list = variable != nullptr ? variable : "";
  for (std::size_t begin = 0, end = 0; begin < list.size(); begin = end + 1) {
    end = std::min(list.find(':', begin), list.size());
    if (end == begin) continue;
    std::string folder = real_path(list.substr(begin, end - begin));
    if (!folder.ends_with('/')) folder += '/';
    if (path.starts_with(folder)) return true;
  }
  return false;
}

bool is_in_toolkit(const std::string& path) {
  for (auto slash = path.find('/', 1); slash != std::string::npos;
       slash = path.find('/', slash + 1)) {
    for (const char* marker : kToolkitMarkers) {
      if (access((path.substr(0, slash + 1) + marker).c_str(), F_OK) == 0) return true;
    }
  }
  return false;
}

bool belongs_to_user(const std::string& path) {
  const std::string rooted = "/" + path;
  return std::ranges::none_of(kSystemRoots,
                              [&](const char* root) { return path.starts_with(root); }) &&
         std::ranges::none_of(
             kForeignFolders,
             [&](const char* folder) { return rooted.find(folder) != std::string::npos; }) &&
         !is_in_listed_folder(path) && !is_in_toolkit(path);
}

}  // namespace

bool is_user_file(std::string_view path) {
  static auto& known = *new std::map<std::string, bool, std::less<>>;
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  if (const auto entry = known.find(path); entry != known.end()) return entry->second;
  const std::string name(path);
  return known[name] =
             !is_generated(path) && !is_course_header(path) && belongs_to_user(real_path(name));
}

}  // namespace warpbook::sim
