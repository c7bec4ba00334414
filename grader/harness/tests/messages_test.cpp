#include "harness/wire/messages.hpp"

#include <gtest/gtest.h>

#include <random>
#include <stdexcept>

namespace warpbook::wire {
namespace {

std::string random_bytes(std::mt19937& random) {
  std::string bytes(random() % 40, '\0');
  for (char& byte : bytes) byte = static_cast<char>(random());
  return bytes;
}

Reply random_reply(std::mt19937& random) {
  Reply reply;
  reply.failed_with = random_bytes(random);
  reply.returned = random_bytes(random);
  reply.buffers.resize(random() % 4);
  for (ReturnedBuffer& buffer : reply.buffers) {
    buffer = {random_bytes(random), random_bytes(random), random() % 2 == 0, random() % 2 == 0};
  }
  reply.launches.resize(random() % 3);
  reply.steps.resize(random() % 2);
  reply.edges.resize(random() % 3);
  reply.summary.errors = random();
  return reply;
}

TEST(Messages, ARequestSurvivesTheTrip) {
  Request request;
  request.entry = "add";
  request.block = {16, 8, 1};
  request.arguments = {{Passing::pointer, Place::host, Role::output, 4, std::string("a\0b", 3)}};
  const Request received = decode_request(encode(request));
  EXPECT_EQ(received.entry, "add");
  EXPECT_EQ(received.block, request.block);
  ASSERT_EQ(received.arguments.size(), 1U);
  EXPECT_EQ(received.arguments[0].role, Role::output);
  EXPECT_EQ(received.arguments[0].bytes, request.arguments[0].bytes);
}

TEST(Messages, AnyReplySurvivesTheTripAndNoPrefixIsWhole) {
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    const std::string frame = encode(random_reply(random));
    EXPECT_TRUE(is_whole_frame(frame));
    EXPECT_EQ(encode(decode_reply(frame)), frame);
    const std::string prefix = frame.substr(0, random() % frame.size());
    EXPECT_FALSE(is_whole_frame(prefix));
    EXPECT_THROW(decode_reply(prefix), std::runtime_error);
  }
}

TEST(Messages, DamageIsRefusedOrStaysWithinTheFrame) {
  std::mt19937 random(2);
  int refused = 0;
  for (int round = 0; round < 2000; ++round) {
    std::string frame = encode(random_reply(random));
    frame[random() % frame.size()] = static_cast<char>(random());
    try {
      EXPECT_LE(encode(decode_reply(frame)).size(), frame.size());
    } catch (const std::runtime_error&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 0);
}

}  // namespace
}  // namespace warpbook::wire
