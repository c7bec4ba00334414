#include "machine/instructions/synchronisation/collectives.hpp"

#include <algorithm>
#include <functional>

#include "machine/address_space.hpp"
#include "machine/decode/decoder.hpp"
#include "machine/instructions/families.hpp"

namespace warpbook::sim {
namespace {

using ptx::Type;

enum class ShuffleMode : std::uint8_t { up, down, butterfly, index };

struct ShuffleSource {
  unsigned lane;
  unsigned in_range;  // All ones or none: with a bool, loops over lanes do not vectorise.
};

// `limits` holds the bits that name a lane's segment, and the last lane to read from.
template <ShuffleMode kMode>
ShuffleSource source_of(unsigned lane, std::uint32_t operand, std::uint32_t limits) {
  const int self = static_cast<int>(lane), b = static_cast<int>(operand & 31);
  const int clamp = static_cast<int>(limits & 31), segment = static_cast<int>(limits >> 8 & 31);
  const int bound = (self & segment) | (clamp & ~segment);
  const int wanted = kMode == ShuffleMode::up          ? self - b
                     : kMode == ShuffleMode::down      ? self + b
                     : kMode == ShuffleMode::butterfly ? self ^ b
                                                       : (self & segment) | (b & ~segment);
  const int margin = kMode == ShuffleMode::up ? wanted - bound : bound - wanted;
  const auto in_range = static_cast<unsigned>(~(margin >> 31));
  return {(wanted & in_range) | (lane & ~in_range), in_range};
}

template <ShuffleMode kMode>
void shuffle(Exchange& exchange, unsigned lane) {
  const auto [source, in_range] =
      source_of<kMode>(lane, static_cast<std::uint32_t>(exchange.sources[1][lane]),
                       static_cast<std::uint32_t>(exchange.sources[2][lane]));
  const bool defined = (exchange.partners[lane] & lane_bit(source)) != 0;
  exchange.shuffles = true;
  exchange.source_lanes[lane] = static_cast<std::uint8_t>(source);
  exchange.results[0][lane] = defined ? exchange.sources[0][source] : kGarbage;
  exchange.results[1][lane] = in_range & 1;
  if (!defined) exchange.undefined |= lane_bit(lane);
}

template <ShuffleMode kMode>
void run_shuffle(Execution& execution, const Instruction& instruction) {
  check_shuffle_width(execution, instruction);
  if (!meets_as_whole_warp(execution, instruction)) return meet(execution, instruction);
  const std::span<const Operand> sources = instruction.sources();
  const auto values = *execution.row<PerLane<std::uint32_t>>(sources[0]);
  const auto* operands = execution.row<std::uint32_t>(sources[1]);
  const auto* limits = execution.row<std::uint32_t>(sources[2]);
  PerLane<std::uint32_t> from;
  const LaneMask in_range = lanes_where([&](unsigned lane) {
    const ShuffleSource source = source_of<kMode>(lane, operands[lane], limits[lane]);
    from[lane] = source.lane;
    return source.in_range != 0;
  });
  execution.assign<std::uint32_t>(instruction.operands[0],
                                  [&](unsigned lane) { return values[from[lane]]; });
  if (instruction.result_count > 1) execution.assign_predicate(instruction.operands[1], in_range);
}

void run_ballot(Execution& execution, const Instruction& instruction) {
  if (!meets_as_whole_warp(execution, instruction)) return meet(execution, instruction);
  execution.broadcast(instruction.operands[0], execution.predicate(instruction.operands[1]));
}

LaneMask partners_holding(const Exchange& exchange, unsigned lane, std::uint64_t value) {
  return exchange.partners[lane] &
         lanes_where([&](unsigned other) { return exchange.sources[0][other] == value; });
}

bool partners_agree(const Exchange& exchange, unsigned lane) {
  return partners_holding(exchange, lane, exchange.sources[0][lane]) == exchange.partners[lane];
}

// Serves vote.any too: writing any other number than 0 to a predicate makes it true.
void ballot(Exchange& exchange, unsigned lane) {
  exchange.results[0][lane] = partners_holding(exchange, lane, 1);
}

void vote_all(Exchange& exchange, unsigned lane) {
  exchange.results[0][lane] = partners_holding(exchange, lane, 0) == 0 ? 1 : 0;
}

void vote_uniform(Exchange& exchange, unsigned lane) {
  exchange.results[0][lane] = partners_agree(exchange, lane) ? 1 : 0;
}

void match_any(Exchange& exchange, unsigned lane) {
  exchange.results[0][lane] = partners_holding(exchange, lane, exchange.sources[0][lane]);
}

void match_all(Exchange& exchange, unsigned lane) {
  exchange.results[0][lane] = exchange.results[1][lane] =
      partners_agree(exchange, lane) ? exchange.partners[lane] : 0;
}

void elect(Exchange& exchange, unsigned lane) {
  exchange.results[0][lane] = first_lane(exchange.partners[lane]);
  exchange.results[1][lane] = exchange.results[0][lane] == lane ? 1 : 0;
}

template <class T, class Combine>
void reduce(Exchange& exchange, unsigned lane) {
  auto total = static_cast<T>(exchange.sources[0][lane]);
  for_each_lane(exchange.partners[lane] & ~lane_bit(lane), [&](unsigned other) {
    total = Combine{}(total, static_cast<T>(exchange.sources[0][other]));
  });
  exchange.results[0][lane] = static_cast<std::uint32_t>(total);
}

// The sources are the operands from `first_source` on; the last is the mask.
Handler set_collective(Decoder& decoder, Collective collective, std::size_t first_source,
                       std::initializer_list<Type> types, Handler handler = meet) {
  if (!decoder.take("sync")) return nullptr;
  for (const Type type : types) decoder.add_source(decoder.operand(first_source++), type);
  decoder.add_source(decoder.operand(first_source), Type::b32);
  decoder.set_details(collective);
  decoder.instruction.transfer = Transfer::resumes;
  decoder.instruction.flow = Flow::announced_by_handler;
  return handler;
}

// d or d|p
void add_word_and_predicate(Decoder& decoder) {
  const std::span<const ptx::Operand> results = decoder.elements(0);
  decoder.add_result(results[0], Type::b32);
  if (results.size() > 1) decoder.add_result(results[1], Type::pred);
}

Handler decode_shfl(Decoder& decoder) {
  using enum ShuffleMode;
  constexpr Collective kModes[] = {shuffle<up>, shuffle<down>, shuffle<butterfly>, shuffle<index>};
  constexpr Handler kHandlers[] = {run_shuffle<up>, run_shuffle<down>, run_shuffle<butterfly>,
                                   run_shuffle<index>};
  const auto mode = decoder.take_one_of({"up", "down", "bfly", "idx"});
  if (!mode || !decoder.take("b32")) return nullptr;
  add_word_and_predicate(decoder);
  return set_collective(decoder, kModes[*mode], 1, {Type::b32, Type::b32, Type::b32},
                        kHandlers[*mode]);
}

Handler decode_vote(Decoder& decoder) {
  constexpr Collective kModes[] = {ballot, ballot, vote_all, vote_uniform};
  const auto mode = decoder.take_one_of({"ballot", "any", "all", "uni"});
  if (!mode) return nullptr;
  decoder.add_result(decoder.operand(0), decoder.take_type());
  return set_collective(decoder, kModes[*mode], 1, {Type::pred}, *mode < 2 ? run_ballot : meet);
}

Handler decode_match(Decoder& decoder) {
  const auto mode = decoder.take_one_of({"any", "all"});
  if (!mode) return nullptr;
  add_word_and_predicate(decoder);
  return set_collective(decoder, *mode == 0 ? match_any : match_all, 1, {decoder.take_type()});
}

Handler decode_redux(Decoder& decoder) {
  using Min = decltype([](auto a, auto b) { return std::min(a, b); });
  using Max = decltype([](auto a, auto b) { return std::max(a, b); });
  const Type type = decoder.take_type();
  const bool is_signed = ptx::is_signed(type);
  const Collective operations[] = {
      reduce<std::uint32_t, std::plus<>>,
      reduce<std::uint32_t, std::bit_and<>>,
      reduce<std::uint32_t, std::bit_or<>>,
      reduce<std::uint32_t, std::bit_xor<>>,
      is_signed ? reduce<std::int32_t, Min> : reduce<std::uint32_t, Min>,
      is_signed ? reduce<std::int32_t, Max> : reduce<std::uint32_t, Max>};
  const auto operation = decoder.take_one_of({"add", "and", "or", "xor", "min", "max"});
  if (!operation || ptx::is_float(type)) return nullptr;
  decoder.add_result(decoder.operand(0), Type::b32);
  return set_collective(decoder, operations[*operation], 1, {Type::b32});
}

Handler decode_elect(Decoder& decoder) {
  add_word_and_predicate(decoder);
  return set_collective(decoder, elect, 1, {});
}

Handler decode_warp_barrier(Decoder& decoder) {
  return decoder.take("warp") ? set_collective(decoder, nullptr, 0, {}, run_warp_barrier) : nullptr;
}

Handler decode_activemask(Decoder& decoder) {
  decoder.add_result(decoder.operand(0), decoder.take_type());
  return [](Execution& execution, const Instruction& instruction) {
    execution.broadcast(instruction.operands[0], execution.lanes);
  };
}

}  // namespace

void add_collectives(InstructionSet& set) {
  set.add("shfl", decode_shfl);
  set.add("vote", decode_vote);
  set.add("match", decode_match);
  set.add("redux", decode_redux);
  set.add("elect", decode_elect);
  set.add("bar", decode_warp_barrier);
  set.add("activemask", decode_activemask);
}

}  // namespace warpbook::sim
