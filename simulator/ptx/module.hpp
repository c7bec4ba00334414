#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry.hpp"
#include "ptx/type.hpp"

// A PTX module as it is written. Every string_view points into Module::text.
namespace warpbook::sim::ptx {

struct Operand {
  enum class Kind : std::uint8_t {
    name,     // `name`, plus `value` in `table+8`
    integer,  // `value`
    float32,  // `value` holds the bits
    float64,
    address,  // [name+value], where either may be missing
    indexed,  // [name, {items}]: a texture or a surface, and coordinates
    vector,   // {items}
    list,     // (items)
    pair,     // items[0]|items[1]
  };
  Kind kind = Kind::name;
  bool negated = false;  // !name
  std::string_view name;
  std::uint64_t value = 0;
  std::vector<Operand> items;

  [[nodiscard]] bool is_literal() const { return kind >= Kind::integer && kind <= Kind::float64; }
  // A literal's bits where a value of `type` is wanted.
  [[nodiscard]] std::uint64_t bits_as(Type type) const;
};

// An index into Function::locations or Function::scopes.
inline constexpr std::uint32_t kNone = ~std::uint32_t{0};

struct Location {
  std::uint64_t file = 0;
  int line = 0, column = 0;
  std::uint32_t inlined_at = kNone;  // Always an earlier location.
};

struct Statement {
  std::string_view opcode;  // With its modifiers. An unknown directive stands here too.
  std::string_view guard;
  bool guard_negated = false;
  bool understood = true;  // False if the operands fit no syntax that the parser knows.
  std::uint32_t scope = 0;
  std::uint32_t location = kNone;
  std::vector<Operand> operands;
};

// A special register that is linked like a shared variable.
inline constexpr std::string_view kReservedShared = "%reserved_smem_offset_1";

enum class Linkage : std::uint8_t { internal, external, weak, common, visible };

// A place in an initialiser that holds an address, or one byte of it.
struct Relocation {
  std::size_t offset = 0;
  unsigned size = 0;
  unsigned shift = 0;
  std::string_view symbol;
  std::uint64_t addend = 0;
};

struct Variable {
  [[nodiscard]] bool is_dynamic_shared() const {
    return space == StateSpace::shared && linkage == Linkage::external;
  }

  std::string_view name;
  StateSpace space = StateSpace::reg;
  Linkage linkage = Linkage::internal;
  Type type = Type::b8;
  bool is_array = false;
  bool managed = false;
  std::uint32_t alignment = 1;
  std::uint32_t scope = 0;
  std::uint64_t size = 0;
  std::uint64_t numbered = 0;      // %r<8> declares %r0 to %r7.
  std::vector<std::byte> initial;  // Zeros follow.
  std::vector<Relocation> relocations;
};

struct Label {
  std::string_view name;
  std::uint32_t scope = 0;
  std::size_t statement = 0;
  std::vector<std::string_view> branch_targets;  // For the table of a `brx.idx`.
};

struct Function {
  std::string_view name;
  Linkage linkage = Linkage::internal;
  bool is_kernel = false;
  bool defined = false;
  std::uint32_t max_threads = 0;  // 0 if it names no limit.
  std::optional<Dim3> cluster;    // From __cluster_dims__.
  bool needs_cluster = false;
  std::vector<Variable> results, parameters, variables;
  std::vector<Statement> body;
  std::vector<Label> labels;
  std::vector<Location> locations;
  std::vector<std::uint32_t> scopes{kNone};  // The parent of each pair of braces.
};

struct Alias {
  std::string_view name, target;
};

struct Module {
  std::unique_ptr<const std::string> text;
  int major_version = 0;  // Of PTX: 8 for CUDA 12.
  int target = 0;
  bool debug = false;
  std::map<std::uint64_t, std::string> files;
  std::vector<Variable> variables;
  std::vector<Function> functions;
  std::vector<Alias> aliases;
};

}  // namespace warpbook::sim::ptx
