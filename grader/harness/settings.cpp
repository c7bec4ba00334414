#include "harness/settings.hpp"

#include <cstdlib>

namespace warpbook {
namespace {

std::string variable(const char* name, const char* otherwise = "") {
  const char* value = std::getenv(name);
  return value != nullptr ? value : otherwise;
}

}  // namespace

const Settings& settings() {
  static const Settings read{
      .program = variable("WARPBOOK_PROGRAM"),
      .library_path = variable("WARPBOOK_LIBRARY_PATH"),
      .wrapper = variable("WARPBOOK_WRAPPER"),
      .on_gpu = variable("WARPBOOK_BACKEND") == "gpu",
      .seed = std::stoull(variable("WARPBOOK_SEED", "1")),
      .only_case = variable("WARPBOOK_ONLY_CASE"),
      .detailed = !variable("WARPBOOK_DETAILED").empty(),
      .sanitized = !variable("WARPBOOK_SANITIZED").empty(),
      .case_seconds = std::stod(variable("WARPBOOK_CASE_SECONDS", "10")),
  };
  return read;
}

}  // namespace warpbook
