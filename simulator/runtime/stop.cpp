#include "runtime/stop.hpp"

#include <unistd.h>

#include <cstdio>

#include "runtime/runtime.hpp"

namespace warpbook::sim::cudart {

void report_last_words(const char* reason, const SourceLine& where, const std::string& message) {
  runtime().flush_printed();
  std::fflush(nullptr);
  runtime().report.flush_launches();
  runtime().report.stopped(reason, where, message);
}

void stop_process(const char* reason, const SourceLine& where, const std::string& message,
                  int status) {
  report_last_words(reason, where, message);
  _exit(status);
}

void stop_unsupported(const std::string& feature) {
  stop_process("unsupported", HostSite::capture().resolve(),
               "The simulator does not support " + feature + ".", kUnsupportedStatus);
}

}  // namespace warpbook::sim::cudart
