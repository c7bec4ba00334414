#include "harness/wire/frames.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <stdexcept>

#include "warpbook_message_json.hpp"

namespace warpbook {

// A reply comes from the student's process, so its messages may hold only strings, and never nest.
void from_json(const nlohmann::json& json, Message& message) {
  if (json.is_string()) return;
  json.at("id").get_to(message.id);
  for (const auto& [name, text] : json.at("args").get<std::map<std::string, std::string>>()) {
    message.args.emplace_back(name, text);
  }
}

}  // namespace warpbook

namespace warpbook::wire {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Argument, passing, place, role, misalignment)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Request, mode, entry, grid, block, shared_bytes, arguments,
                                   command_line)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ReturnedBuffer, name, wrote_before, wrote_after)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reply, our_error, fault, pending_error, buffers)

namespace {

constexpr std::size_t kLongestLine = std::size_t{1} << 20;

// The members that travel as bulk, in order: arrays, and the simulator's plain structs.
void visit_bulk(auto& frame, auto visit) {
  if constexpr (requires { frame.arguments; }) {
    visit(std::span(&frame.simulator, 1));
    for (auto& argument : frame.arguments) visit(argument.bytes);
  } else {
    visit(std::span(&frame.summary, 1));
    visit(frame.returned);
    visit(frame.launches);
    visit(frame.steps);
    visit(frame.edges);
    for (auto& buffer : frame.buffers) visit(buffer.bytes);
  }
}

std::string_view bytes_of(const auto& array) {
  return {reinterpret_cast<const char*>(array.data()), array.size() * sizeof array[0]};
}

std::string assemble(nlohmann::json line, const std::vector<std::string_view>& bulk) {
  nlohmann::json& sizes = line["bulk"] = nlohmann::json::array();
  for (const std::string_view part : bulk) sizes.push_back(part.size());
  std::string bytes = json_line(line);
  for (const std::string_view part : bulk) bytes += part;
  return bytes;
}

std::string encode_frame(const auto& frame) {
  std::vector<std::string_view> bulk;
  visit_bulk(frame, [&](const auto& array) { bulk.push_back(bytes_of(array)); });
  return assemble(frame, bulk);
}

template <class Frame>
std::optional<Frame> decode_frame(std::string_view bytes) {
  const std::size_t end = bytes.substr(0, kLongestLine).find('\n');
  if (end == std::string_view::npos) {
    if (bytes.size() >= kLongestLine) throw std::runtime_error("an endless line");
    return std::nullopt;
  }
  const nlohmann::json line = nlohmann::json::parse(bytes.substr(0, end));
  bytes.remove_prefix(end + 1);
  std::vector<std::string_view> bulk;
  for (const std::size_t size : line.at("bulk").get<std::vector<std::size_t>>()) {
    if (size > bytes.size()) return std::nullopt;
    bulk.push_back(bytes.substr(0, size));
    bytes.remove_prefix(size);
  }

  auto frame = line.get<Frame>();
  std::size_t used = 0;
  visit_bulk(frame, [&](auto&& array) {
    const std::string_view part = bulk.at(used++);
    if constexpr (requires { array.resize(0); }) array.resize(part.size() / sizeof array[0]);
    if (bytes_of(array).size() != part.size()) throw std::runtime_error("a cut struct");
    std::ranges::copy(part, reinterpret_cast<char*>(array.data()));
  });
  if (used != bulk.size() || !bytes.empty()) throw std::runtime_error("bytes left over");
  return frame;
}

}  // namespace

std::string encode(const Request& request) { return encode_frame(request); }
std::string encode(const Reply& reply) { return encode_frame(reply); }

std::string encode(const Message& event, const std::vector<std::string_view>& bulk) {
  nlohmann::json line = nlohmann::json(event).at("args");
  line["event"] = event.id;
  return assemble(std::move(line), bulk);
}

std::optional<Request> decode_request(std::string_view bytes) {
  return decode_frame<Request>(bytes);
}
std::optional<Reply> decode_reply(std::string_view bytes) { return decode_frame<Reply>(bytes); }

}  // namespace warpbook::wire
