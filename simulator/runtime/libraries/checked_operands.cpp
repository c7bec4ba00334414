#include "runtime/libraries/checked_operands.hpp"

#include <utility>

#include "machine/names.hpp"

namespace warpbook::sim::cudart {

std::byte* CheckedOperands::reach(const Operand& operand, OperandUse use) {
  const Layout& layout = operand.layout;
  if (layout.rows == 0 || layout.columns == 0) return nullptr;
  const Allocation& buffer = buffer_of(operand);
  const std::int64_t size = operand.element_bytes;
  const std::int64_t alignment = std::max(size, operand.alignment);
  const auto start = static_cast<std::int64_t>(address_of(operand.start) - buffer.address);
  const auto fault_at_start = [&](FindingKind kind, const char* id, const char* advice) {
    const Message message{id,
                          {{"byte", start},
                           {"buffer", name_buffer(buffer)},
                           {"elements", operand.skipped + layout.span()},
                           {"size", size},
                           {"alignment", alignment}}};
    fault(finding(kind, operand, message, advice),
          kind == FindingKind::misaligned ? cudaErrorMisalignedAddress : cudaErrorIllegalAddress);
  };
  if (address_of(operand.start) % alignment != 0) {
    fault_at_start(FindingKind::misaligned, "library-misaligned", "library-advice-align");
  }
  // Counted in elements, since a wild size would overflow in bytes.
  const std::int64_t room = (static_cast<std::int64_t>(buffer.size) - start) / size;
  if (operand.skipped < -start / size || layout.span() > room - operand.skipped) {
    fault_at_start(FindingKind::out_of_bounds, "library-overrun",
                   layout.rows == 1 ? "library-advice-count" : "library-advice-column-major");
  }

  const std::size_t offset = start + operand.skipped * size;
  if (use != OperandUse::write) check_written(operand, buffer, offset);
  layout.for_each_run([&](std::int64_t first, std::int64_t count) {
    parts_.races.note({&buffer, offset + first * size}, count * size, use != OperandUse::read);
    if (use == OperandUse::read) return;
    for (Observer* observer : parts_.observers) {
      observer->on_host_write(buffer, offset + first * size, count * size);
    }
  });
  return buffer.data + offset;
}

const Allocation& CheckedOperands::buffer_of(const Operand& operand) {
  if (operand.start == nullptr) {
    fault(finding(FindingKind::out_of_bounds, operand, {"library-null-pointer"},
                  "copy-advice-allocate"));
  }
  const Allocation* buffer = parts_.buffers.near(operand.start);
  if (buffer == nullptr) {
    fault(finding(FindingKind::host_pointer, operand, {"library-host-pointer"},
                  operand.advice_if_on_host));
  }
  if (buffer->freed) {
    const SourceLine freed_at = buffer->freed_at.resolve();
    Finding freed = finding(FindingKind::use_after_free, operand,
                            {"library-freed", {{"buffer", name_freed(*buffer, freed_at)}}},
                            "free-advice-after-last-use");
    freed.related = freed_at;
    fault(std::move(freed));
  }
  return *buffer;
}

void CheckedOperands::check_written(const Operand& operand, const Allocation& buffer,
                                    std::size_t offset) {
  const std::size_t size = operand.element_bytes;
  bool found = false;
  operand.layout.for_each_run([&](std::int64_t first, std::int64_t count) {
    const std::size_t begin = offset + first * size, end = begin + count * size;
    const std::size_t unwritten = found ? end : parts_.analyses.first_unwritten(buffer, begin, end);
    if (unwritten == end) return;
    found = true;
    const Message target{"name-element",
                         {{"element", unwritten / size},
                          {"byte", unwritten / size * size},
                          {"buffer", name_buffer(buffer)}}};
    parts_.races.add(finding(FindingKind::uninitialized, operand,
                             {"library-unwritten", {{"target", target}}},
                             operand.advice_if_unwritten));
  });
}

Finding CheckedOperands::finding(FindingKind kind, const Operand& operand, const Message& message,
                                 const char* advice) const {
  return {kind,
          Severity::error,
          site_.resolve(),
          with(message, {{"call", call_}, {"name", operand.name}}),
          {advice}};
}

void CheckedOperands::fault(Finding finding, cudaError_t error) {
  parts_.races.add(std::move(finding));
  throw Failure{error};
}

}  // namespace warpbook::sim::cudart
