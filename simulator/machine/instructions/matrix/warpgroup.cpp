// wgmma and setmaxnreg, which the four warps of a warpgroup execute together.
#include <bit>
#include <cstdio>
#include <cstring>

#include "machine/decode/function_scope.hpp"
#include "machine/execute/block.hpp"
#include "machine/execute/launch.hpp"
#include "machine/execute/memory_access.hpp"
#include "machine/instructions/families.hpp"
#include "machine/instructions/floating/float_format.hpp"
#include "machine/instructions/floating/float_modifiers.hpp"
#include "machine/instructions/matrix/descriptor.hpp"
#include "machine/instructions/matrix/fragment.hpp"
#include "machine/instructions/scalar.hpp"

namespace warpbook::sim {
namespace {

using ptx::Type;

constexpr unsigned kGroupWarps = 4, kWarpRows = 16, kMostColumns = 256, kLineBytes = 32;

// In the order of kFactorNames.
enum class Factor : std::uint8_t { f16, bf16, tf32, e4m3, e5m2, s8, u8 };
constexpr std::array<std::string_view, 7> kFactorNames{"f16",  "bf16", "tf32", "e4m3",
                                                       "e5m2", "s8",   "u8"};

unsigned bytes_of(Factor type) { return type == Factor::tf32 ? 4 : type <= Factor::bf16 ? 2 : 1; }

// A float holds each of them exactly.
float factor_at(Factor type, const std::byte* place) {
  std::uint32_t bits = 0;
  if (type == Factor::bf16) {
    std::memcpy(&bits, place, 2);
    return std::bit_cast<float>(bits << 16);
  }
  std::memcpy(&bits, place, bytes_of(type));
  if (type == Factor::tf32) return std::bit_cast<float>(bits & 0xFFFF'E000);
  if (type >= Factor::s8)
    return static_cast<float>(static_cast<int>(extended(bits, 8, type == Factor::s8)));
  const FloatFormat format = type == Factor::f16    ? format_of(Type::f16)
                             : type == Factor::e4m3 ? FloatFormat{4, 3, false}
                                                    : FloatFormat{5, 2};
  return static_cast<float>(format.value_of(bits));
}

struct GroupFactor {
  Factor type = Factor::f16;
  std::vector<Operand> operands;  // A descriptor, or four registers.
  bool is_negated = false, is_transposed = false;
};

struct GroupProduct {
  unsigned n = 0, k = 0;
  Type sum_type = Type::f32;
  GroupFactor a, b;
  Operand adds;  // Whether the old sums count.
  bool saturates = false;
};

// One warp's 16 rows of a product.
class WarpProduct {
 public:
  WarpProduct(Execution& execution, const Instruction& instruction)
      : execution_(execution),
        warp_(execution.warp),
        instruction_(instruction),
        product_(instruction.details_as<GroupProduct>()) {}

  void run() {
    const unsigned part = warp_.index % kGroupWarps;
    if (product_.a.operands.size() == 1) {
      read(product_.a, part * kWarpRows, kWarpRows,
           [&](unsigned row, unsigned k, float x) { a_[row][k] = x; });
    } else {
      read_registers();
    }
    const std::size_t of_a = addresses_.size();
    read(product_.b, 0, product_.n,
         [&](unsigned column, unsigned k, float x) { b_[k][column] = x; });
    const bool adds = execution_.get(product_.adds, 0) != 0;
    multiply(adds);
    announce(adds);

    // The wait is for the whole warpgroup, so each warp answers for a quarter of B.
    const std::size_t quarter = (addresses_.size() - of_a) / kGroupWarps;
    std::copy_n(addresses_.begin() + of_a + part * quarter, quarter, addresses_.begin() + of_a);
    addresses_.resize(of_a + quarter);
    warp_.pending_reads.add(
        {&site(), kAllLanes, Agent::product, warp_.launch.async_operations, std::move(addresses_)});
  }

 private:
  [[nodiscard]] const Site& site() const { return warp_.user_site(*instruction_.site, 0); }

  // A descriptor has lost the bits that tell its variable.
  [[nodiscard]] std::uint32_t slot_of(const MatrixDescriptor& descriptor) const {
    if (descriptor.has_base_offset()) {
      warp_.stop(LaunchOutcome::End::unsupported, site(), 0, {"unsupported-base-offset"});
    }
    for (const SharedVariable& variable : warp_.launch.shared_variables) {
      const std::uint32_t start = variable.address & SharedAddress::kGpuMask;
      if (descriptor.start() - start < variable.size) return variable.address - start;
    }
    const Message message{"matrix-descriptor-astray", {{"address", descriptor.start()}}};
    warp_.report(FindingKind::out_of_bounds, site(), 0, message, {"matrix-advice-descriptor"});
    warp_.stop(LaunchOutcome::End::illegal_address, site(), 0, message);
  }

  template <class Put>
  void read(const GroupFactor& factor, unsigned first_line, unsigned lines, Put put) {
    const MatrixDescriptor descriptor(execution_.get(factor.operands[0], 0));
    const std::uint32_t slot = slot_of(descriptor);
    const unsigned size = bytes_of(factor.type), in_a_chunk = AsyncOperation::kChunkBytes / size;
    const float sign = factor.is_negated ? -1 : 1;
    const AccessForm form{.space = ptx::StateSpace::shared, .size = AsyncOperation::kChunkBytes};
    // Eight lines are 16 chunks either way.
    for (unsigned line = 0; line < lines; line += 8) {
      PerLane<std::uint64_t> addresses{};
      for (unsigned i = 0; i < 16; ++i) {
        addresses[i] = slot + (factor.is_transposed
                                   ? descriptor.across_lines((first_line + line) / 8, i)
                                   : descriptor.half_of_line(first_line + line + i / 2, i % 2));
      }
      const Places places = reach(warp_, {.form = form,
                                          .site = *instruction_.site,
                                          .lanes = 0xFFFF,
                                          .addresses = addresses,
                                          .observed = false});
      for (unsigned i = 0; i < 16; ++i) {
        addresses_.push_back(static_cast<std::uint32_t>(addresses[i]));
        offsets_.push_back(static_cast<std::uint32_t>(places.offsets[i]));
        const std::byte* chunk = places[i];
        for (unsigned element = 0; element < in_a_chunk; ++element) {
          const float value = sign * factor_at(factor.type, chunk + element * size);
          factor.is_transposed ? put(line + element, i, value)
                               : put(line + i / 2, i % 2 * in_a_chunk + element, value);
        }
      }
    }
  }

  // As mma holds its A.
  void read_registers() {
    const GroupFactor& factor = product_.a;
    const unsigned size = bytes_of(factor.type);
    for (unsigned i = 0; i < factor.operands.size(); ++i) {
      const std::byte* words = execution_.row<std::byte>(factor.operands[i]);
      for (unsigned byte = 0; byte < 4 * kWarpSize; byte += size) {
        const float value = factor_at(factor.type, words + byte);
        a_[byte / 16 + i % 2 * 8][(i / 2 * 16 + byte % 16) / size] =
            factor.is_negated ? -value : value;
      }
    }
  }

  // PTX leaves the order and the rounding of the sums open. Here each is rounded once.
  void multiply(bool adds) {
    const unsigned n = product_.n;
    for (unsigned row = 0; row < kWarpRows; ++row) {
      std::array<double, kMostColumns> sums{};
      for (unsigned k = 0; k < product_.k; ++k) {
        const double factor = a_[row][k];
        for (unsigned column = 0; column < n; ++column) {
          sums[column] = __builtin_fma(factor, b_[k][column], sums[column]);
        }
      }
      for (unsigned column = 0; column < n; ++column) {
        add_to(column / 8 * 4 + row / 8 * 2 + column % 2, row % 8 * 4 + column % 8 / 2,
               sums[column], adds);
      }
    }
  }

  void add_to(unsigned element, unsigned lane, double value, bool adds) const {
    const std::span<const Operand> results = instruction_.results();
    if (product_.sum_type == Type::f32) {
      float& sum = execution_.row<float>(results[element])[lane];
      sum = canonical(static_cast<float>(adds ? sum + value : value));
    } else if (product_.sum_type == Type::s32) {
      std::int32_t& sum = execution_.row<std::int32_t>(results[element])[lane];
      const std::int64_t whole = static_cast<std::int64_t>(value) + (adds ? sum : 0);
      sum = static_cast<std::int32_t>(product_.saturates ? clamped(whole, 32, true) : whole);
    } else {
      const FloatFormat half = format_of(Type::f16);
      std::uint16_t& sum =
          execution_.row<std::uint16_t>(results[element / 2])[2 * lane + element % 2];
      sum = static_cast<std::uint16_t>(half.bits_of(adds ? half.value_of(sum) + value : value));
    }
  }

  void announce(bool adds) {
    Launch& launch = warp_.launch;
    const std::uint32_t multiply_adds = kWarpRows * product_.n * product_.k;
    launch.announce(&Observer::on_matrix_product, warp_, *instruction_.site, multiply_adds);
    warp_.spend(multiply_adds / kWarpSize);
    std::vector<RegisterId> sums;
    for (const Operand& sum : instruction_.results()) {
      sums.push_back(warp_.frame().id_of(sum));
      warp_.announce_step(warp_.frame(), instruction_, kAllLanes, Step::Kind::compute,
                          {&sum, adds ? 1U : 0U}, {&sum, 1});
    }
    launch.announce(&Observer::on_async_begin,
                    AsyncOperation{warp_, site(), 0, Agent::product, ++launch.async_operations,
                                   warp_.slot, offsets_, std::nullopt, sums});
  }

  Execution& execution_;
  Warp& warp_;
  const Instruction& instruction_;
  const GroupProduct& product_;
  std::array<std::array<float, kLineBytes>, kWarpRows> a_;
  std::array<std::array<float, kMostColumns>, kLineBytes> b_;
  std::vector<std::uint32_t> addresses_, offsets_;  // Of the chunks that it has read.
};

void require_whole_warpgroup(Execution& execution, const Instruction& instruction) {
  require_whole_warp(execution, instruction);
  const Warp& warp = execution.warp;
  const std::uint64_t threads = warp.launch.block.volume();
  if ((warp.index / kGroupWarps + 1) * kGroupWarps * kWarpSize <= threads) return;
  warp.stop(LaunchOutcome::End::trap, *instruction.site, 0,
            {"matrix-part-of-warpgroup", {{"threads", threads}}});
}

Factor take_factor(Decoder& decoder) {
  for (const std::string_view modifier : decoder.modifiers_left()) {
    const auto* found = std::ranges::find(kFactorNames, modifier);
    if (found == kFactorNames.end()) continue;
    decoder.take(modifier);
    return static_cast<Factor>(found - kFactorNames.begin());
  }
  throw Unsupported{};
}

void take_group_shape(Decoder& decoder, GroupProduct& product) {
  for (const std::string_view modifier : decoder.modifiers_left()) {
    // NOLINTNEXTLINE(cert-err34-c): three digits cannot overflow.
    if (std::sscanf(std::string(modifier).c_str(), "m64n%3uk%3u", &product.n, &product.k) != 2)
      continue;
    decoder.take(modifier);
    return;
  }
}

Handler decode_group_product(Decoder& decoder) {
  GroupProduct product;
  take_group_shape(decoder, product);
  product.saturates = decoder.take("satfinite");
  product.sum_type = decoder.take_type();
  product.a.type = take_factor(decoder);
  product.b.type = take_factor(decoder);
  const std::span<const ptx::Operand> sums = decoder.elements(0);
  if (product.n % 8 != 0 || product.n > kMostColumns ||
      product.k * bytes_of(product.a.type) != kLineBytes ||
      product.k * bytes_of(product.b.type) != kLineBytes ||
      sums.size() * 4 != product.n / 2 * ptx::size_of(product.sum_type)) {
    return nullptr;
  }
  for (const ptx::Operand& sum : sums) decoder.add_result(sum, Type::b32);
  for (const ptx::Operand& sum : sums) decoder.add_source(sum, Type::b32);
  std::size_t next = 1;
  for (GroupFactor* factor : {&product.a, &product.b}) {
    const std::span<const ptx::Operand> named = decoder.elements(next++);
    if (named.size() != 1 && (factor == &product.b || named.size() != 4)) return nullptr;
    for (const ptx::Operand& each : named) {
      decoder.add_source(each, named.size() == 1 ? Type::b64 : Type::b32);
      factor->operands.push_back(decoder.instruction.operands.back());
    }
  }
  decoder.add_source(decoder.operand(next++), Type::pred);
  product.adds = decoder.instruction.operands.back();
  const auto is_set = [&](std::uint64_t usual) {
    if (next >= decoder.operand_count()) return false;
    return decoder.operand(next++).value != usual;
  };
  product.a.is_negated = is_set(1);
  product.b.is_negated = is_set(1);
  product.a.is_transposed = product.a.operands.size() == 1 && is_set(0);
  product.b.is_transposed = is_set(0);
  if ((product.a.is_transposed || product.b.is_transposed) && product.k != 16) return nullptr;
  decoder.set_details(std::move(product));
  decoder.instruction.flow = Flow::announced_by_handler;
  return [](Execution& execution, const Instruction& instruction) {
    require_whole_warpgroup(execution, instruction);
    WarpProduct(execution, instruction).run();
  };
}

// When one warp's wait is over, so is the whole warpgroup's product: one thread may say so.
Handler decode_group_wait(Decoder& decoder) {
  Instruction wait;
  wait.helper = true;
  wait.flow = Flow::announced_by_handler;
  wait.operands = {decoder.scope.temporary(Width::word)};
  wait.result_count = 1;
  wait.immediate = decoder.operand(0).value;
  wait.run = [](Execution& execution, const Instruction& instruction) {
    require_whole_warpgroup(execution, instruction);
    execution.warp.pending_reads.wait(execution, Agent::product, instruction.immediate,
                                      instruction.operands[0]);
  };
  decoder.precede_with(std::move(wait));
  decoder.instruction.transfer = Transfer::resumes;
  return [](Execution& execution, const Instruction& instruction) {
    Warp& warp = execution.warp;
    const unsigned barrier = Block::kBarriers + warp.index / kGroupWarps;
    warp.parent_block.arrive(warp, instruction, kAllLanes, barrier, kGroupWarps * kWarpSize, 0);
    warp.wait(LaneGroup::State::at_barrier, barrier);
  };
}

Handler decode_wgmma(Decoder& decoder) {
  take_warp_wide(decoder);
  if (decoder.take("fence")) return require_whole_warpgroup;
  if (decoder.take("wait_group")) return decode_group_wait(decoder);
  if (decoder.take("mma_async")) return decode_group_product(decoder);
  if (!decoder.take("commit_group")) return nullptr;
  return [](Execution& execution, const Instruction&) {
    execution.warp.pending_reads.commit(Agent::product, execution.lanes);
  };
}

// Registers are no limit here. On a GPU, a warpgroup that asks for too many waits for ever.
void ask_for_registers(Execution& execution, const Instruction& instruction) {
  require_whole_warpgroup(execution, instruction);
  Warp& warp = execution.warp;
  warp.asked_registers = static_cast<std::uint32_t>(instruction.immediate);
  // The pool is what the block was launched with: the same multiple of 8 for every thread.
  const std::uint64_t threads = warp.launch.block.volume();
  const std::uint64_t pool = 65'536 / threads / 8 * 8 * threads;
  std::uint64_t asked = 0;
  for (const Warp& each : warp.parent_block.warps()) asked += each.asked_registers * kWarpSize;
  if (asked <= pool) return;
  warp.stop(LaunchOutcome::End::deadlock, *instruction.site, 0,
            {"stop-too-many-registers", {{"asked", asked}, {"limit", pool}}});
}

Handler decode_setmaxnreg(Decoder& decoder) {
  take_warp_wide(decoder);
  if (!decoder.take_one_of({"inc", "dec"}) || !decoder.take("u32")) return nullptr;
  decoder.instruction.immediate = decoder.operand(0).value;
  return ask_for_registers;
}

}  // namespace

void add_warpgroup_instructions(InstructionSet& set) {
  set.add("wgmma", decode_wgmma);
  set.add("setmaxnreg", decode_setmaxnreg);
}

}  // namespace warpbook::sim
