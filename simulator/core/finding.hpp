#pragma once

#include <optional>
#include <string>

#include "core/source_line.hpp"

namespace warpbook::sim {

enum class FindingKind {
  out_of_bounds,
  misaligned,
  use_after_free,
  uninitialized,
  race,
  barrier_divergence,
  host_pointer,
  device_pointer_on_host,
  bad_copy,
  invalid_launch,
  leak,
};

enum class Severity { error, warning };

struct Finding {
  FindingKind kind;
  Severity severity;
  SourceLine where;
  std::string message;                // Who did what to which buffer.
  std::string advice;                 // One sentence: what usually fixes it.
  std::optional<SourceLine> related;  // A race's other access, or the line that freed a buffer.
};

// Keeps the first finding of each kind at each line, so a thousand threads make one finding.
class FindingSink {
 public:
  virtual ~FindingSink() = default;
  virtual void add(Finding finding) = 0;
};

}  // namespace warpbook::sim
