#include "harness/wire/frames.hpp"

#include <gtest/gtest.h>

#include <map>
#include <random>

namespace warpbook::wire {
namespace {

std::string encode(const auto& frame) {
  std::string bytes;
  for (Outgoing outgoing(frame); !outgoing.next().empty(); outgoing.mark_sent(1))
    bytes += outgoing.next()[0];
  return bytes;
}

Incoming arrived(std::string_view bytes) {
  Incoming incoming;
  incoming.append(bytes);
  return incoming;
}

std::optional<Reply> decode_reply(std::string_view bytes) { return arrived(bytes).as_reply(); }

std::string random_bytes(std::mt19937& random) {
  std::string bytes(random() % 40, '\0');
  for (char& byte : bytes) byte = static_cast<char>(random());
  return bytes;
}

Reply random_reply(std::mt19937& random) {
  Reply reply;
  reply.fault = {"some-id", {{"name", std::to_string(random())}}};
  reply.returned = random_bytes(random);
  reply.buffers.resize(random() % 4);
  for (ReturnedBuffer& buffer : reply.buffers) {
    buffer = {std::to_string(random()), Bytes::owning(random_bytes(random)), random() % 2 == 0,
              random() % 2 == 0};
  }
  reply.launches.resize(random() % 3);
  reply.steps.resize(random() % 2);
  reply.edges.resize(random() % 3);
  reply.summary.errors = random();
  return reply;
}

TEST(Frames, ARequestSurvivesTheTrip) {
  Request request;
  request.entry = "add";
  request.block = {16, 8, 1};
  request.arguments = {{Passing::pointer, Place::host, Role::output, 4, 3, Bytes({"a\0b", 3})}};
  const Request received = arrived(encode(request)).as_request().value_or(Request{});
  EXPECT_EQ(received.entry, "add");
  EXPECT_EQ(received.block, request.block);
  ASSERT_EQ(received.arguments.size(), 1U);
  EXPECT_EQ(received.arguments[0].role, Role::output);
  EXPECT_EQ(received.arguments[0].bytes, request.arguments[0].bytes);
}

TEST(Frames, ABufferTravelsWithoutItsRepeatsAndArrivesWhole) {
  const std::map<std::string, std::size_t> left_out{{"a", 0},    {"aa", 0},   {"aaaa", 2},
                                                    {"abbb", 1}, {"abab", 0}, {"aaab", 2},
                                                    {"abba", 1}, {"aabba", 1}};
  for (const auto& [pieces, repeats] : left_out) {
    for (const std::size_t short_by : {0, 5}) {
      std::string buffer;
      for (const char piece : pieces) buffer.append(kPieceBytes, piece);
      buffer.resize(buffer.size() - short_by);
      const Bytes sent = without_repeats(buffer);
      EXPECT_EQ(sent.size(), buffer.size() - repeats * kPieceBytes) << pieces;
      EXPECT_TRUE(stands_for(sent, buffer.size())) << pieces;
      std::string whole;
      while (whole.size() < buffer.size()) whole += piece_at(sent, buffer.size(), whole.size());
      EXPECT_TRUE(whole == buffer) << pieces;
    }
  }
}

TEST(Frames, TooFewOrTooManyBytesStandForNoBuffer) {
  const std::size_t size = 3 * kPieceBytes + 5;
  for (const std::size_t sent : {0UL, 5UL, kPieceBytes, kPieceBytes + 4, size + kPieceBytes}) {
    EXPECT_FALSE(stands_for(std::string(sent, 'a'), size)) << sent;
  }
}

TEST(Frames, AnyReplySurvivesTheTripAndNoPrefixIsWhole) {
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    const std::string frame = encode(random_reply(random));
    EXPECT_EQ(encode(decode_reply(frame).value_or(Reply{})), frame);
    EXPECT_FALSE(decode_reply(frame.substr(0, random() % frame.size())));
  }
}

TEST(Frames, DamageIsRefusedOrStaysWithinTheFrame) {
  std::mt19937 random(2);
  int refused = 0;
  for (int round = 0; round < 2000; ++round) {
    std::string frame = encode(random_reply(random));
    frame[random() % frame.size()] = static_cast<char>(random());
    try {
      if (const auto reply = decode_reply(frame)) {
        EXPECT_LE(encode(*reply).size(), frame.size());
      }
    } catch (const std::exception&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 0);
}

TEST(Frames, NestingAndEndlessLinesAreRefused) {
  Reply reply;
  reply.fault = {"some-id", {{"inner", Message{"other-id"}}}};
  EXPECT_ANY_THROW(decode_reply(encode(reply)));
  const std::string deep = std::string(200'000, '[') + std::string(200'000, ']');
  EXPECT_ANY_THROW(
      decode_reply(R"({"bulk":[],"our_error":{"id":"a","args":{"a":)" + deep + "}}}\n"));
  EXPECT_ANY_THROW(decode_reply(std::string(2 << 20, ' ')));
}

}  // namespace
}  // namespace warpbook::wire
