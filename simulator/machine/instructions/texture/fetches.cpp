// tex and tld4.
#include <algorithm>
#include <bit>
#include <optional>

#include "machine/decode/function_scope.hpp"
#include "machine/execute/memory_access.hpp"
#include "machine/execute/warp.hpp"
#include "machine/instructions/families.hpp"
#include "machine/instructions/texture/image_operand.hpp"
#include "machine/textures/sampling.hpp"
#include "machine/textures/texel_values.hpp"

namespace warpbook::sim {
namespace {

constexpr unsigned kChannels = 4;
// Minus infinity: a fetch that names no level takes the lowest allowed, whatever the bias.
constexpr std::uint32_t kFinestLevel = 0xFF80'0000;

struct FetchForm {
  ImageOperand image;
  Operand level;
  bool wants_floats = false;
  std::optional<unsigned> gathered_channel;
  // For the observers: the texel just read, and all that has gone into the result so far.
  Operand texel, mixture;
};

// One fetch by the lanes that name the same texture.
class Fetch {
 public:
  Fetch(Execution& execution, const Instruction& instruction, const ObjectUse& use)
      : execution_(execution),
        instruction_(instruction),
        form_(instruction.details_as<FetchForm>()),
        texture_(use.object),
        lanes_(use.lanes) {}

  void run() {
    trace(instruction_.sources(), {&form_.mixture, 1});
    if (texture_ != nullptr) {
      check_type();
      for_each_lane(lanes_, [&](unsigned lane) { taps_[lane] = taps_of(lane); });
      for (unsigned tap = 0; tap < Taps::kMost && read(tap); ++tap) {
      }
    }
    trace({&form_.mixture, 1}, instruction_.results());
    for_each_lane(lanes_, [&](unsigned lane) {
      for (unsigned i = 0; i < kChannels; ++i) {
        execution_.set(instruction_.operands[i], lane, result(lane, i));
      }
    });
  }

 private:
  [[nodiscard]] const TexelFormat& format() const { return texture_->levels[0].format; }

  void check_type() const {
    const bool gives_floats =
        format().kind == TexelFormat::Kind::floating || texture_->sampler.normalized_values;
    if (gives_floats == form_.wants_floats) return;
    execution_.warp.report(FindingKind::bad_texture, *instruction_.site, first_lane(lanes_),
                           {gives_floats ? "texture-gives-floats" : "texture-gives-integers",
                            {{"object", name_object(*texture_)}}},
                           {"texture-advice-type"});
  }

  [[nodiscard]] Taps taps_of(unsigned lane) const {
    const auto& [x, y, z] = form_.image.coordinates;
    const auto word = [&](const Operand& from) {
      return execution_.row<std::uint32_t>(from)[lane];
    };
    const auto real = [&](const Operand& from) { return std::bit_cast<float>(word(from)); };
    if (form_.image.geometry == Geometry::buffer)
      return sample_at_index(texture_->levels[0], word(x));
    const SamplePoint point{
        {real(x), real(y), real(z)}, word(form_.image.layer), real(form_.level)};
    return form_.gathered_channel ? gather(*texture_, point) : sample(*texture_, point);
  }

  // False if no lane has that many taps.
  bool read(unsigned tap) {
    PerLane<std::uint64_t> addresses{};
    LaneMask having = 0, reading = 0;
    for_each_lane(lanes_, [&](unsigned lane) {
      if (tap >= taps_[lane].count) return;
      having |= lane_bit(lane);
      addresses[lane] = taps_[lane].all[tap].address;
      if (is_read(taps_[lane].all[tap])) reading |= lane_bit(lane);
    });
    if (reading == 0) return having != 0;
    const AccessForm load{.space = ptx::StateSpace::global, .size = format().bytes()};
    places_[tap] = reach(execution_.warp,
                         {load, *instruction_.site, reading, addresses, {}, {&form_.texel, 1}});
    trace(std::array{form_.mixture, form_.texel}, {&form_.mixture, 1}, reading);
    return true;
  }

  static bool is_read(const Tap& tap) { return tap.used && tap.address != Tap::kBorder; }

  [[nodiscard]] std::uint32_t bits_at(unsigned lane, unsigned tap, unsigned channel) const {
    if (!is_read(taps_[lane].all[tap])) return texture_->sampler.border[channel];
    return channel_bits(places_[tap][lane], format(), channel);
  }

  [[nodiscard]] std::uint32_t result(unsigned lane, unsigned index) const {
    // A gather goes round its square from the lower left.
    static constexpr std::array<unsigned, kChannels> kGatherOrder{2, 3, 1, 0};
    const Taps& taps = taps_[lane];
    const unsigned channel = form_.gathered_channel.value_or(index);
    if (taps.count == 0 || channel >= format().channels) return 0;
    if (form_.gathered_channel || taps.count == 1) {
      const unsigned tap = form_.gathered_channel ? kGatherOrder[index] : 0;
      return unfiltered_value(bits_at(lane, tap, channel), format(),
                              texture_->sampler.normalized_values);
    }
    std::array<WeightedChannel, Taps::kMost> channels;
    for (unsigned tap = 0; tap < taps.count; ++tap) {
      channels[tap] = {bits_at(lane, tap, channel), taps.all[tap].weight, taps.all[tap].used};
    }
    return filtered_value(std::span(channels).first(taps.count), format());
  }

  void trace(std::span<const Operand> reads, std::span<const Operand> writes,
             LaneMask among = kAllLanes) const {
    Warp& warp = execution_.warp;
    if (warp.traced == 0) return;
    warp.announce_step(warp.frame(), instruction_, lanes_ & among, Step::Kind::compute, reads,
                       writes);
  }

  Execution& execution_;
  const Instruction& instruction_;
  const FetchForm& form_;
  const TextureObject* texture_;
  LaneMask lanes_;
  PerLane<Taps> taps_;
  std::array<Places, Taps::kMost> places_;
};

void fetch_texels(Execution& execution, const Instruction& instruction) {
  for (LaneMask left = execution.lanes; left != 0;) {
    const ObjectUse use =
        first_object(execution, instruction, instruction.details_as<FetchForm>().image, left);
    Fetch(execution, instruction, use).run();
    left &= ~use.lanes;
  }
}

Handler decode_fetch(Decoder& decoder, std::optional<unsigned> gathered_channel) {
  const bool has_level = decoder.take("level");
  Geometry geometry = take_geometry(decoder);
  const ptx::Type type = decoder.take_type(), coordinate_type = decoder.take_type();
  if (coordinate_type == ptx::Type::s32 && geometry == Geometry::line && !gathered_channel) {
    geometry = Geometry::buffer;
  } else if (coordinate_type != ptx::Type::f32) {
    return nullptr;
  }
  const std::span<const ptx::Operand> results = decoder.elements(0);
  if (!decoder.take("v4") || results.size() != kChannels || ptx::size_of(type) != 4) return nullptr;
  for (const ptx::Operand& result : results) decoder.add_result(result, type);

  const ImageOperand image =
      add_image_operand(decoder, 1, TextureObject::Kind::texture, geometry, coordinate_type);
  if (has_level) {
    decoder.add_source(decoder.operand(2), ptx::Type::f32);
  } else {
    decoder.add_constant(kFinestLevel, ptx::Type::f32);
  }
  decoder.set_details(FetchForm{image, decoder.instruction.operands.back(), type == ptx::Type::f32,
                                gathered_channel, decoder.scope.temporary(Width::word),
                                decoder.scope.temporary(Width::word)});
  decoder.instruction.flow = Flow::announced_by_handler;
  return fetch_texels;
}

}  // namespace

void add_texture_fetches(InstructionSet& set) {
  set.add("tex", [](Decoder& decoder) { return decode_fetch(decoder, std::nullopt); });
  set.add("tld4", [](Decoder& decoder) {
    const std::optional<unsigned> channel = decoder.take_one_of({"r", "g", "b", "a"});
    return channel ? decode_fetch(decoder, channel) : nullptr;
  });
}

}  // namespace warpbook::sim
