// The line to the grader, which the student's printing does not share. Each packet is a line of
// JSON. grader/warpbook/speed/packets.py has a struct for each.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>

#include "warpbook_enums.hpp"

namespace warpbook::timer {

// An entry of the catalogue and its arguments, in the C++17 that nvcc is given here.
struct Message {
  std::string id;
  std::map<std::string, std::string> args = {};
};

// Thrown to end the timing.
struct Failure {
  Status status;
  Message message;
};

struct Order {
  std::size_t case_number;
  std::uint64_t seed;
};

class Channel {
 public:
  explicit Channel(int descriptor) : descriptor_(descriptor) {}

  void send(const char* event, const std::map<std::string, double>& numbers = {}) const;
  void send_case(const char* label, double bytes, double operations) const;
  void send_failure(const Failure& failure) const;

  // The program ends in these when the grader hangs up.
  [[nodiscard]] Order next_order() const;
  void wait_for_go() const;

 private:
  int descriptor_;
};

}  // namespace warpbook::timer
