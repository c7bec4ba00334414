#include "machine/instructions/control/control_flow.hpp"

#include <atomic>

#include "machine/decode/decoder.hpp"
#include "machine/decode/function_scope.hpp"
#include "machine/execute/launch.hpp"
#include "machine/execute/warp.hpp"
#include "machine/instructions/families.hpp"
#include "machine/program.hpp"

namespace warpbook::sim {
namespace {

using End = LaunchOutcome::End;

struct Callee {
  const ptx::Symbol* symbol;
  const Routine* routine = nullptr;  // Once it has been called.
};

[[noreturn]] void stop_running(Execution& execution, const Instruction& instruction, End end,
                               const Message& message) {
  execution.warp.stop(end, *instruction.site, first_lane(execution.lanes), message);
}

// The first lane's value of the last operand. Lanes that hold another come back for it later.
std::uint64_t uniform_choice(Execution& execution, const Instruction& instruction) {
  Warp& warp = execution.warp;
  const Operand& choice = instruction.operands.back();
  const std::uint64_t value = execution.get(choice, first_lane(execution.lanes));
  const LaneMask same = execution.lanes & lanes_where([&](unsigned lane) {
                          return execution.get(choice, lane) == value;
                        });
  warp.announce_step(warp.frame(), instruction, same, Step::Kind::control, {&choice, 1}, {});
  warp.defer_all_but(same, instruction);
  return value;
}

void jump_by_table(Execution& execution, const Instruction& instruction) {
  const std::uint64_t index = uniform_choice(execution, instruction);
  if (index >= instruction.targets.size()) {
    stop_running(execution, instruction, End::trap, {"stop-past-branch-table"});
  }
  execution.warp.jump(instruction.targets[index]);
}

void call_directly(Execution& execution, const Instruction& instruction) {
  auto& callee = instruction.details_as<Callee>();
  const std::atomic_ref routine(callee.routine);
  if (!routine.load()) routine = &execution.warp.launch.program.routine(*callee.symbol);
  execution.warp.call(*routine.load(), instruction, instruction.sources());
}

void call_indirectly(Execution& execution, const Instruction& instruction) {
  Launch& launch = execution.warp.launch;
  const std::uint64_t address = uniform_choice(execution, instruction);
  const ptx::Symbol* callee = launch.program.function_at(address);
  if (!callee) {
    const Message message{"memory-not-a-function", {{"address", address}}};
    execution.warp.report(FindingKind::host_pointer, *instruction.site, first_lane(execution.lanes),
                          message, {"memory-advice-device-function"});
    stop_running(execution, instruction, End::illegal_address, message);
  }
  const std::span<const Operand> sources = instruction.sources();
  execution.warp.call(launch.program.routine(*callee), instruction,
                      sources.first(sources.size() - 1));
}

void set_transfer(Decoder& decoder, Transfer transfer) {
  decoder.take("uni");
  decoder.instruction.transfer = transfer;
  decoder.instruction.flow = Flow::announced_by_handler;
}

// The builder turns the statement's index into an instruction's.
void add_target(Decoder& decoder, std::string_view label, std::uint32_t scope) {
  decoder.instruction.targets.push_back(
      static_cast<std::uint32_t>(decoder.scope.label(label, scope).statement));
}

Handler decode_bra(Decoder& decoder) {
  set_transfer(decoder, Transfer::jumps);
  add_target(decoder, decoder.operand(0).name, decoder.statement.scope);
  return jump;
}

Handler decode_brx(Decoder& decoder) {
  set_transfer(decoder, Transfer::jumps);
  decoder.take("idx");
  decoder.add_source(decoder.operand(0), ptx::Type::u32);
  const ptx::Label& table = decoder.scope.label(decoder.operand(1).name, decoder.statement.scope);
  for (const std::string_view label : table.branch_targets) add_target(decoder, label, table.scope);
  return jump_by_table;
}

Handler decode_call(Decoder& decoder) {
  const Binding target = decoder.binding(add_call_operands(decoder));
  set_transfer(decoder, Transfer::resumes);
  if (target.kind == Binding::Kind::value && target.operand.width == Width::doubleword) {
    decoder.add_source(target.operand);
    return call_indirectly;
  }
  const ptx::Symbol* callee = decoder.scope.program.function_at(target.address);
  if (!callee) return nullptr;
  decoder.set_details(Callee{callee});
  decoder.instruction.idiom = Idiom::call;
  return call_directly;
}

Handler decode_ret(Decoder& decoder) {
  set_transfer(decoder, Transfer::jumps);
  for (const Operand& output : decoder.scope.routine.outputs) decoder.add_source(output);
  return [](Execution& execution, const Instruction& instruction) {
    execution.warp.return_from_call(instruction);
  };
}

Handler decode_exit(Decoder& decoder) {
  set_transfer(decoder, Transfer::jumps);
  return [](Execution& execution, const Instruction&) { execution.warp.exit(); };
}

Handler decode_trap(Decoder& decoder) {
  set_transfer(decoder, Transfer::jumps);
  return [](Execution& execution, const Instruction& instruction) {
    const Launch& launch = execution.warp.launch;
    const bool in_grid_sync = launch.seeks_grid_workspace && !launch.config.cooperative;
    stop_running(execution, instruction, End::trap,
                 {in_grid_sync ? "stop-grid-sync" : "stop-trap"});
  };
}

Handler decode_nanosleep(Decoder& decoder) {
  decoder.take("u32");
  decoder.add_source(decoder.operand(0), ptx::Type::u32);
  return [](Execution& execution, const Instruction& instruction) {
    execution.warp.launch.cycles +=
        execution.get(instruction.operands[0], first_lane(execution.lanes));
    execution.warp.yield();
  };
}

}  // namespace

void jump(Execution& execution, const Instruction& instruction) {
  execution.warp.jump(instruction.targets[0]);
}

void stop_as_unsupported(Execution& execution, const Instruction& instruction) {
  stop_running(execution, instruction, End::unsupported, instruction.details_as<Message>());
}

// call (results), target, (arguments), prototype: all but the target may be missing.
std::string_view add_call_operands(Decoder& decoder) {
  const std::size_t target = decoder.operand(0).kind == ptx::Operand::Kind::list ? 1 : 0;
  for (std::size_t i = 0; i < decoder.operand_count(); ++i) {
    for (const ptx::Operand& item : decoder.operand(i).items) {
      const Binding named = decoder.binding(item.name);
      if (named.kind != Binding::Kind::value) {
        decoder.add_source(item, ptx::Type::u64);
      } else if (i < target) {
        decoder.add_result(named.operand);
      } else {
        decoder.add_source(named.operand);
      }
    }
  }
  return decoder.operand(target).name;
}

void add_control_flow(InstructionSet& set) {
  set.add("bra", decode_bra);
  set.add("brx", decode_brx);
  set.add("call", decode_call);
  set.add("ret", decode_ret);
  set.add("exit", decode_exit);
  set.add("trap", decode_trap);
  set.add("brkpt", decode_trap);
  set.add("nanosleep", decode_nanosleep);
}

}  // namespace warpbook::sim
