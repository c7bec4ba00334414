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

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Argument, passing, place, role, misalignment, size)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Request, mode, entry, grid, block, shared_bytes, keeps_error,
                                   watched_argument, watched_offset, arguments, command_line)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ReturnedBuffer, name, wrote_before, wrote_after, unchanged_bytes)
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

std::deque<Bytes> assemble(nlohmann::json line, const std::vector<std::string_view>& bulk) {
  nlohmann::json& sizes = line["bulk"] = nlohmann::json::array();
  std::deque<Bytes> parts;
  for (const std::string_view part : bulk) {
    sizes.push_back(part.size());
    if (!part.empty()) parts.emplace_back(part);
  }
  parts.push_front(Bytes::owning(json_line(line)));
  return parts;
}

std::deque<Bytes> encode(const auto& frame) {
  std::vector<std::string_view> bulk;
  visit_bulk(frame, [&](const auto& array) { bulk.push_back(bytes_of(array)); });
  return assemble(frame, bulk);
}

void take(Bytes& member, const Bytes& part) { member = part; }

void take(auto&& array, const Bytes& part) {
  if constexpr (requires { array.resize(0); }) array.resize(part.size() / sizeof array[0]);
  if (bytes_of(array).size() != part.size()) throw std::runtime_error("a cut struct");
  std::ranges::copy(part, reinterpret_cast<char*>(array.data()));
}

template <class Frame>
std::optional<Frame> decode(const std::shared_ptr<std::string>& bytes) {
  const std::size_t end = std::string_view(*bytes).substr(0, kLongestLine).find('\n');
  if (end == std::string_view::npos) {
    if (bytes->size() >= kLongestLine) throw std::runtime_error("an endless line");
    return std::nullopt;
  }
  const nlohmann::json line = nlohmann::json::parse(bytes->substr(0, end));
  const auto sizes = line.at("bulk").get<std::vector<std::size_t>>();
  std::size_t total = end + 1;
  for (const std::size_t size : sizes) total += std::min(size, kLargestFrame);
  if (total > kLargestFrame) throw std::runtime_error("too many bytes");
  if (total < bytes->size()) throw std::runtime_error("bytes left over");
  if (total > bytes->size()) {
    bytes->reserve(total);
    return std::nullopt;
  }
  auto frame = line.get<Frame>();
  std::size_t used = 0, start = end + 1;
  visit_bulk(frame, [&](auto&& member) {
    const std::size_t size = sizes.at(used++);
    take(member, Bytes(std::string_view(*bytes).substr(start, size), bytes));
    start += size;
  });
  if (used != sizes.size()) throw std::runtime_error("bytes left over");
  return frame;
}

}  // namespace

std::size_t last_piece_bytes(std::size_t size) {
  return size == 0 ? 0 : (size - 1) % kPieceBytes + 1;
}

Bytes without_repeats(std::string_view bytes) {
  const std::size_t last = bytes.size() - last_piece_bytes(bytes.size());
  const auto piece_before = [&](std::size_t end) {
    return bytes.substr(end - kPieceBytes, kPieceBytes);
  };
  std::size_t end = last;
  while (end > kPieceBytes && piece_before(end) == piece_before(end - kPieceBytes)) {
    end -= kPieceBytes;
  }
  if (end == last) return Bytes(bytes);
  std::string sent;
  sent.reserve(end + kPieceBytes);
  sent.append(bytes.substr(0, end)).append(bytes.substr(last));
  return Bytes::owning(std::move(sent));
}

bool stands_for(std::string_view sent, std::size_t size) {
  return sent.size() == size || (sent.size() < size && sent.size() > kPieceBytes &&
                                 (size - sent.size()) % kPieceBytes == 0);
}

std::string_view piece_at(std::string_view sent, std::size_t size, std::size_t offset) {
  const std::size_t leading = sent.size() - last_piece_bytes(size);
  if (size - offset <= kPieceBytes) return sent.substr(leading);
  return sent.substr(std::min(offset, leading - kPieceBytes), kPieceBytes);
}

void restore_repeats(std::string_view sent, std::size_t size, void* destination) {
  for (std::size_t at = 0; at < size; at += kPieceBytes) {
    const std::string_view piece = piece_at(sent, size, at);
    piece.copy(static_cast<char*>(destination) + at, piece.size());
  }
}

bool stand_for_the_same(std::string_view one, std::string_view other, std::size_t size) {
  // Beyond the leading pieces of the longer, both only repeat themselves.
  const std::size_t longer = std::max(one.size(), other.size());
  if (!stands_for(one, size) || !stands_for(other, size)) return false;
  for (std::size_t at = 0; at < longer; at += kPieceBytes) {
    if (piece_at(one, longer, at) != piece_at(other, longer, at)) return false;
  }
  return true;
}

Outgoing::Outgoing(const Request& request) : parts_(encode(request)) {}
Outgoing::Outgoing(const Reply& reply) : parts_(encode(reply)) {}

Outgoing::Outgoing(const Message& event, const std::vector<std::string_view>& bulk) {
  nlohmann::json line = nlohmann::json(event).at("args");
  line["event"] = event.id;
  parts_ = assemble(std::move(line), bulk);
}

void Outgoing::mark_sent(std::size_t bytes) {
  parts_.front().remove_prefix(bytes);
  if (parts_.front().empty()) parts_.pop_front();
}

std::optional<Request> Incoming::as_request() { return decode<Request>(bytes_); }
std::optional<Reply> Incoming::as_reply() { return decode<Reply>(bytes_); }

}  // namespace warpbook::wire
