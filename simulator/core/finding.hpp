#pragma once

#include <optional>

#include "core/source_line.hpp"
#include "warpbook_enums.hpp"
#include "warpbook_message.hpp"

namespace warpbook::sim {

struct Finding {
  FindingKind kind;
  Severity severity;
  SourceLine where;
  Message message;  // Who did what to which buffer.
  Message advice;   // One sentence: what usually fixes it.
  std::optional<SourceLine> related =
      {};  // A race's other access, or the line that freed a buffer.
};

// A race is shown at the other access if its own is in library code.
inline Finding race_at(const SourceLine& where, const SourceLine& other, const Message& message,
                       const Message& advice) {
  Finding race{FindingKind::race, Severity::error, where.line != 0 ? where : other, message,
               advice};
  if (where.line != 0 && other.line != 0) race.related = other;
  return race;
}

// Keeps the first finding of each kind at each line, so a thousand threads make one finding.
class FindingSink {
 public:
  virtual ~FindingSink() = default;
  virtual void add(Finding finding) = 0;
};

}  // namespace warpbook::sim
