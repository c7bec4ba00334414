// What a check says to the grader, and what it and its driver say to each other. The driver only
// ever sees inputs.
//
// A frame is a line of JSON, and then as many runs of bytes as the line's "bulk" has sizes.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "warpbook_message.hpp"
#include "warpbook_sim.h"

namespace warpbook::wire {

// The descriptor on which the driver finds its check.
inline constexpr int kChannel = 3;
inline constexpr const char* kChannelVariable = "WARPBOOK_DRIVEN";

inline constexpr std::size_t kLargestFrame = std::size_t{1} << 31;
// Fills outputs and guard zones. As a float or an int it is far from any expected value.
inline constexpr char kPoison = '\xCB';
// Long random arrays repeat after this many elements: whole pages, times a prime that no slip in an
// index is likely to match.
inline constexpr std::size_t kPeriod = std::size_t{61} * 8192;
// A buffer travels in pieces of this size: its leading ones, and its last, which an edge often sets
// apart. Those between, if any, repeat the one before them.
inline constexpr std::size_t kPieceBytes = kPeriod * sizeof(double);

// Bulk bytes, which may be too many to copy.
struct Bytes : std::string_view {
  Bytes() = default;
  // Without an owner, they are only lent.
  explicit Bytes(std::string_view bytes, std::shared_ptr<const std::string> owner = {})
      : std::string_view(bytes), owner_(std::move(owner)) {}
  static Bytes owning(std::string bytes) {
    const auto owner = std::make_shared<const std::string>(std::move(bytes));
    return Bytes(*owner, owner);
  }

 private:
  std::shared_ptr<const std::string> owner_;
};

std::size_t last_piece_bytes(std::size_t size);
// As the buffer travels. Where nothing repeats, its bytes are only lent.
Bytes without_repeats(std::string_view bytes);
// Whether a buffer of `size` bytes can have travelled as `sent`.
bool stands_for(std::string_view sent, std::size_t size);
// What the buffer of `size` bytes that travelled as `sent` holds from `offset`, where a piece
// starts.
std::string_view piece_at(std::string_view sent, std::size_t size, std::size_t offset);
// Writes all `size` bytes of it.
void restore_repeats(std::string_view sent, std::size_t size, void* destination);
// Of two that each stand for `size` bytes.
bool stand_for_the_same(std::string_view one, std::string_view other, std::size_t size);

enum class Passing : std::uint8_t { by_value, floating, pointer };
enum class Place : std::uint8_t { device, host, pinned };
enum class Role : std::uint8_t { input, output, in_out };

struct Argument {
  Passing passing = Passing::pointer;
  Place place = Place::device;
  Role role = Role::input;
  std::uint32_t misalignment = 0;  // Bytes between an aligned address and the buffer's start.
  std::size_t size = 0;
  Bytes bytes = {};  // Empty for a buffer that is all poison.
};

enum class Mode : std::uint8_t { call, launch, run_main };

struct Request {
  Mode mode = Mode::call;
  std::string entry;
  std::array<std::uint32_t, 3> grid{}, block{};
  std::uint32_t shared_bytes = 0;
  WarpbookSimOptions simulator{};
  bool keeps_error = false;
  // The driver turns these into the simulator's `watched_element`, if that has any bytes.
  std::size_t watched_argument = 0, watched_offset = 0;
  std::vector<Argument> arguments;
  std::vector<std::string> command_line;
};

struct ReturnedBuffer {
  std::string name;
  Bytes bytes;  // Empty for an input.
  bool wrote_before = false, wrote_after = false;
  std::size_t unchanged_bytes = 0;  // Of an input, up to the first that was changed.
};

struct Reply {
  Message our_error;          // The check or the machine is at fault, not the student.
  Message fault;              // What ended the work.
  std::string pending_error;  // A CUDA error that nobody asked for.
  std::string returned;
  std::vector<ReturnedBuffer> buffers;
  WarpbookSimSummary summary{};
  std::vector<WarpbookSimLaunch> launches;
  std::vector<WarpbookSimStep> steps;
  std::vector<WarpbookSimEdge> edges;
};

// A frame on its way out. It borrows its bulk from what was encoded.
class Outgoing {
 public:
  explicit Outgoing(const Request& request);
  explicit Outgoing(const Reply& reply);
  Outgoing(const Message& event, const std::vector<std::string_view>& bulk);

  // The next bytes to send. Empty once all have gone.
  [[nodiscard]] std::string_view next() const {
    return parts_.empty() ? std::string_view{} : std::string_view(parts_.front());
  }
  void mark_sent(std::size_t bytes);

 private:
  std::deque<Bytes> parts_;
};

// A frame on its way in.
class Incoming {
 public:
  void append(std::string_view bytes) { bytes_->append(bytes); }
  [[nodiscard]] std::size_t size() const { return bytes_->size(); }
  // Nothing until the frame is whole. They throw if it is damaged.
  std::optional<Request> as_request();
  std::optional<Reply> as_reply();

 private:
  std::shared_ptr<std::string> bytes_ = std::make_shared<std::string>();
};

}  // namespace warpbook::wire
