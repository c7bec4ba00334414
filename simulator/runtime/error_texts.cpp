#include "runtime/error_texts.hpp"

#include <algorithm>

namespace warpbook::sim::cudart {
namespace {

constexpr ErrorText kErrorTexts[] = {
#include "toolkit_errors.inc"
};

}  // namespace

ErrorText text_of(int error) {
  const auto* text = std::ranges::find(kErrorTexts, error, &ErrorText::code);
  constexpr const char* kUnknown = "unrecognized error code";
  return text != std::end(kErrorTexts) ? *text : ErrorText{error, kUnknown, kUnknown};
}

}  // namespace warpbook::sim::cudart
