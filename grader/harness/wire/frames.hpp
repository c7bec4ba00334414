// What a check says to the grader, and what it and its driver say to each other. The driver only
// ever sees inputs.
//
// A frame is a line of JSON, and then as many runs of bytes as the line's "bulk" has sizes.
#pragma once

#include <array>
#include <cstdint>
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

// Fills outputs and guard zones. As a float or an int it is far from any expected value.
inline constexpr char kPoison = '\xCB';

enum class Passing : std::uint8_t { by_value, floating, pointer };
enum class Place : std::uint8_t { device, host, pinned };
enum class Role : std::uint8_t { input, output, in_out };

struct Argument {
  Passing passing = Passing::pointer;
  Place place = Place::device;
  Role role = Role::input;
  std::uint32_t misalignment = 0;  // Bytes between an aligned address and the buffer's start.
  std::string bytes;
};

enum class Mode : std::uint8_t { call, launch, run_main };

struct Request {
  Mode mode = Mode::call;
  std::string entry;
  std::array<std::uint32_t, 3> grid{}, block{};
  std::uint32_t shared_bytes = 0;
  WarpbookSimOptions simulator{};
  std::vector<Argument> arguments;
  std::vector<std::string> command_line;
};

struct ReturnedBuffer {
  std::string name;
  std::string bytes;
  bool wrote_before = false, wrote_after = false;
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

std::string encode(const Request& request);
std::string encode(const Reply& reply);
std::string encode(const Message& event, const std::vector<std::string_view>& bulk);

// Nothing until the frame is whole. They throw if it is damaged.
std::optional<Request> decode_request(std::string_view bytes);
std::optional<Reply> decode_reply(std::string_view bytes);

}  // namespace warpbook::wire
