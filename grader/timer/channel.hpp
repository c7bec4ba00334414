// The line to the grader, which the student's printing does not share. A message is one packet
// of fields with tabs between them.
#pragma once

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <sstream>
#include <string>

namespace warpbook::timer {

class Channel {
 public:
  explicit Channel(int descriptor) : descriptor_(descriptor) {}

  template <class... Fields>
  void send(const char* kind, const Fields&... fields) const {
    std::ostringstream line;
    line.precision(17);
    line << kind;
    ((line << '\t' << fields), ...);
    if (::send(descriptor_, line.str().data(), line.str().size(), MSG_NOSIGNAL) < 0) _exit(1);
  }

  // It spins, because a core that has slept is slow to make the first launch. The program ends
  // when the grader hangs up.
  [[nodiscard]] std::istringstream receive() const {
    std::array<char, 64> packet{};
    for (;;) {
      const ssize_t size = recv(descriptor_, packet.data(), packet.size(), MSG_DONTWAIT);
      if (size > 0) return std::istringstream(std::string(packet.data(), size));
      if (size == 0 || errno != EAGAIN) _exit(0);
    }
  }

 private:
  int descriptor_;
};

}  // namespace warpbook::timer
