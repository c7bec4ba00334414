#pragma once

namespace warpbook::sim::cudart {

struct ErrorText {
  int code;
  const char* name;
  const char* description;
};

// In the toolkit's own words.
ErrorText text_of(int error);

}  // namespace warpbook::sim::cudart
