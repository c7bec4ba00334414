#include "ptx/type.hpp"

#include <iterator>

namespace warpbook::sim::ptx {
namespace {

struct TypeInfo {
  std::string_view name;
  unsigned size;
};

// In the order of Type.
constexpr TypeInfo kTypes[] = {
    {"pred", 1},   {"b8", 1},     {"b16", 2},  {"b32", 4},   {"b64", 8},  {"b128", 16},
    {"u8", 1},     {"u16", 2},    {"u32", 4},  {"u64", 8},   {"s8", 1},   {"s16", 2},
    {"s32", 4},    {"s64", 8},    {"f16", 2},  {"f16x2", 4}, {"bf16", 2}, {"bf16x2", 4},
    {"e4m3x2", 2}, {"e5m2x2", 2}, {"tf32", 4}, {"f32", 4},   {"f64", 8},
};

}  // namespace

std::optional<Type> parse_type(std::string_view name) {
  for (std::size_t i = 0; i < std::size(kTypes); ++i) {
    if (kTypes[i].name == name) return static_cast<Type>(i);
  }
  return std::nullopt;
}

unsigned size_of(Type type) { return kTypes[static_cast<std::size_t>(type)].size; }

std::optional<StateSpace> parse_state_space(std::string_view name) {
  if (name == "reg") return StateSpace::reg;
  if (name == "param" || name == "param::func" || name == "param::entry") return StateSpace::param;
  if (name == "local") return StateSpace::local;
  if (name == "shared" || name == "shared::cta") return StateSpace::shared;
  if (name == "shared::cluster") return StateSpace::shared;  // The address says which block.
  if (name == "global") return StateSpace::global;
  if (name == "const") return StateSpace::constant;
  return std::nullopt;
}

}  // namespace warpbook::sim::ptx
