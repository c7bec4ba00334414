#include "harness/wire/messages.hpp"

#include <cstring>
#include <stdexcept>
#include <type_traits>

namespace warpbook::wire {
namespace {

template <class T, class Message>
concept Is = std::is_same_v<std::remove_const_t<T>, Message>;

// Each message lists its fields once, for both directions.
void fields(auto& io, Is<Argument> auto& m) {
  io(m.passing, m.place, m.role, m.misalignment, m.bytes);
}
void fields(auto& io, Is<ReturnedBuffer> auto& m) {
  io(m.name, m.bytes, m.wrote_before, m.wrote_after);
}
void fields(auto& io, Is<Request> auto& m) {
  io(m.mode, m.entry, m.grid, m.block, m.shared_bytes, m.simulator, m.arguments, m.command_line);
}
void fields(auto& io, Is<Reply> auto& m) {
  io(m.our_error, m.failed_with, m.pending_error, m.returned, m.buffers, m.summary, m.launches,
     m.steps, m.edges);
}

class Writer {
 public:
  void operator()(const auto&... values) { (put(values), ...); }

  std::string frame() && {
    const std::uint64_t size = bytes_.size() - sizeof size;
    std::memcpy(bytes_.data(), &size, sizeof size);
    return std::move(bytes_);
  }

 private:
  template <class T>
  void put(const T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else {
      fields(*this, value);
    }
  }
  void put(const std::string& text) {
    put(std::uint64_t{text.size()});
    bytes_ += text;
  }
  template <class T>
  void put(const std::vector<T>& values) {
    put(std::uint64_t{values.size()});
    for (const T& value : values) put(value);
  }

  std::string bytes_ = std::string(sizeof(std::uint64_t), '\0');
};

class Reader {
 public:
  explicit Reader(std::string_view frame) : rest_(frame) {
    if (length() != frame.size() - sizeof(std::uint64_t)) throw std::runtime_error("a cut message");
  }
  void operator()(auto&... values) { (get(values), ...); }

 private:
  std::string_view take(std::uint64_t size) {
    if (size > rest_.size()) throw std::runtime_error("a damaged message");
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }
  std::uint64_t length() {
    std::uint64_t size = 0;
    get(size);
    return size;
  }
  template <class T>
  void get(T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      std::memcpy(&value, take(sizeof value).data(), sizeof value);
    } else {
      fields(*this, value);
    }
  }
  void get(bool& flag) { flag = take(1)[0] != 0; }
  void get(std::string& text) { text = take(length()); }
  template <class T>
  void get(std::vector<T>& values) {
    for (std::uint64_t left = length(); left > 0; --left) get(values.emplace_back());
  }

  std::string_view rest_;
};

std::string encode_message(const auto& message) {
  Writer writer;
  writer(message);
  return std::move(writer).frame();
}

template <class Message>
Message decode_message(std::string_view frame) {
  Message message;
  Reader{frame}(message);
  return message;
}

}  // namespace

std::string encode(const Request& request) { return encode_message(request); }
std::string encode(const Reply& reply) { return encode_message(reply); }
Request decode_request(std::string_view frame) { return decode_message<Request>(frame); }
Reply decode_reply(std::string_view frame) { return decode_message<Reply>(frame); }

bool is_whole_frame(std::string_view bytes) {
  std::uint64_t size = 0;
  if (bytes.size() < sizeof size) return false;
  std::memcpy(&size, bytes.data(), sizeof size);
  return bytes.size() - sizeof size >= size;
}

}  // namespace warpbook::wire
