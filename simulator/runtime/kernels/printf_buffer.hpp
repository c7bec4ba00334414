#pragma once

#include <cstddef>
#include <cstdio>
#include <string>

namespace warpbook::sim::cudart {

// What kernels have printed, until the host next waits for them.
class PrintfBuffer {
 public:
  // A GPU's buffer is finite too. It keeps the newest text.
  static constexpr std::size_t kCapacity = std::size_t{16} << 20;

  explicit PrintfBuffer(std::FILE* output) : output_(output) {}

  // Returns how many older bytes were dropped to make room.
  std::size_t append(const std::string& text) {
    const std::size_t dropped = text_.size() > kCapacity ? text_.size() : 0;
    text_.erase(0, dropped).append(text);
    return dropped;
  }

  void flush() {
    if (!muted_ && !text_.empty()) std::fwrite(text_.data(), 1, text_.size(), output_);
    text_.clear();
  }

  // While it is muted, a flush discards the text.
  void set_muted(bool muted) { muted_ = muted; }

 private:
  std::FILE* output_;
  std::string text_;
  bool muted_ = false;
};

}  // namespace warpbook::sim::cudart
