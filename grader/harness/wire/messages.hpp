// What a check and its driver say to each other. The driver only ever sees inputs.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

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
  std::string our_error;      // The check or the machine is at fault, not the student.
  std::string failed_with;    // The CUDA error that ended the work.
  std::string pending_error;  // A CUDA error that nobody asked for.
  std::string returned;
  std::vector<ReturnedBuffer> buffers;
  WarpbookSimSummary summary{};
  std::vector<WarpbookSimLaunch> launches;
  std::vector<WarpbookSimStep> steps;
  std::vector<WarpbookSimEdge> edges;
};

// A frame is a 64-bit length and that many bytes. Decoding throws std::runtime_error on damage.
std::string encode(const Request& request);
std::string encode(const Reply& reply);
Request decode_request(std::string_view frame);
Reply decode_reply(std::string_view frame);
bool is_whole_frame(std::string_view bytes);

}  // namespace warpbook::wire
