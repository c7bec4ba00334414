#include "timer/channel.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "warpbook_message_json.hpp"

namespace warpbook::timer {
namespace {

void send_packet(int descriptor, const char* event, nlohmann::json facts) {
  facts["event"] = event;
  const std::string line = json_line(facts);
  if (send(descriptor, line.data(), line.size(), MSG_NOSIGNAL) < 0) _exit(1);
}

// It spins, because a core that has slept is slow to make the first launch.
std::string receive_packet(int descriptor) {
  std::array<char, 256> packet{};
  for (;;) {
    const ssize_t size = recv(descriptor, packet.data(), packet.size(), MSG_DONTWAIT);
    if (size > 0) return {packet.data(), packet.data() + size};
    if (size == 0 || errno != EAGAIN) _exit(0);
  }
}

}  // namespace

void Channel::send(const char* event, const std::map<std::string, double>& numbers) const {
  send_packet(descriptor_, event, numbers);
}

void Channel::send_case(const char* label, double bytes, double operations) const {
  send_packet(descriptor_, "case",
              {{"label", label}, {"bytes", bytes}, {"operations", operations}});
}

void Channel::send_failure(const Failure& failure) const {
  send_packet(descriptor_, "failure",
              {{"status", name_of(failure.status)},
               {"id", failure.message.id},
               {"args", failure.message.args}});
}

Order Channel::next_order() const {
  const nlohmann::json order = nlohmann::json::parse(receive_packet(descriptor_));
  return {order.at("case_number"), order.at("seed")};
}

void Channel::wait_for_go() const { receive_packet(descriptor_); }

}  // namespace warpbook::timer
