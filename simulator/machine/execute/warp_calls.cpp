// The part of Warp that enters and leaves functions.
#include <algorithm>
#include <cstring>

#include "machine/address_space.hpp"
#include "machine/execute/launch.hpp"
#include "machine/execute/warp.hpp"
#include "machine/names.hpp"

namespace warpbook::sim {
namespace {

constexpr std::uint32_t kMaxCallDepth = 1024;

bool same_widths(std::span<const Operand> a, std::span<const Operand> b) {
  return std::ranges::equal(a, b, {}, &Operand::width, &Operand::width);
}

Argument function_argument(const Routine& routine) {
  return {"function", function_name(routine.symbol.function->name)};
}

}  // namespace

Frame& Warp::push_frame(const Routine& routine, Frame* caller, const Instruction* call) {
  Frame& frame = launch.frames.take(routine);
  frame.caller = caller;
  frame.call = call;
  frame.lanes = running_.lanes;
  frame.depth = caller ? caller->depth + 1 : 0;
  frame.first_register = caller ? caller->first_register + caller->routine->register_count : 0;
  frame.stack_begin = caller ? caller->stack_end : 0;
  if (routine.stack_bytes != 0) {
    frame.stack_begin = align_up(frame.stack_begin, routine.stack_alignment);
  }
  frame.stack_end = frame.stack_begin + routine.stack_bytes;
  if (frame.depth > kMaxCallDepth || frame.stack_end >= StackObject::kStackBytes) {
    stop(LaunchOutcome::End::stack_overflow, *(call ? call : routine.code.data())->site,
         first_lane(frame.lanes),
         {frame.depth > kMaxCallDepth ? "stop-recursion" : "stop-large-frame",
          {function_argument(routine), {"depth", frame.depth}}});
  }
  if (routine.stack_bytes != 0) open_stack(frame.lanes, frame.stack_begin, frame.stack_end);
  if (!routine.unassigned.empty()) {
    ids_ = routine.unassigned;
    for (RegisterId& id : ids_) id += frame.first_register;
    launch.machine.announce(&Observer::on_unassigned, *this, frame.lanes, ids_);
  }
  return frame;
}

std::uint32_t Warp::grow_frame(const Instruction& instruction, LaneMask active, std::uint64_t size,
                               std::uint32_t alignment) {
  const auto begin = static_cast<std::uint32_t>(align_up(frame().stack_end, alignment));
  if (size >= StackObject::kStackBytes - begin) {
    stop(LaunchOutcome::End::stack_overflow, *instruction.site, first_lane(active),
         {"stop-large-alloca"});
  }
  frame().stack_end = begin + static_cast<std::uint32_t>(size);
  if (size != 0) open_stack(active, begin, frame().stack_end);
  return begin;
}

void Warp::open_stack(LaneMask active, std::uint32_t begin, std::uint32_t end) {
  if (end > stack_stride) {
    const std::uint32_t stride = std::bit_ceil(end);
    std::vector<std::byte> larger(std::size_t{stride} * kWarpSize);
    for (std::size_t lane = 0; lane < kWarpSize; ++lane) {
      std::copy_n(stacks.data() + lane * stack_stride, stack_stride, &larger[lane * stride]);
    }
    stacks = std::move(larger);
    stack_stride = stride;
  }
  const std::uint32_t size = end - begin;
  for_each_lane(active, [&](std::size_t lane) {
    std::memset(&stacks[lane * stack_stride + begin], kGarbageByte, size);
  });
  launch.machine.announce(&Observer::on_frame, *this, active, begin, size);
}

void Warp::pass(const Instruction& instruction, const Frame& from, const Operand& source,
                const Frame& to, const Operand& target) {
  if (traced) {
    const RegisterId read = from.id_of(source), written = to.id_of(target);
    launch.machine.announce(
        &Observer::on_step,
        Step{
            *this, *instruction.site, running_.lanes, Step::Kind::copy, {&read, 1}, {&written, 1}});
  }
  to.registers.blend(target, from.registers.row<std::byte>(source), running_.lanes);
}

void Warp::call(const Routine& callee, const Instruction& instruction,
                std::span<const Operand> inputs) {
  if (callee.symbol.function->is_kernel || !same_widths(inputs, callee.inputs) ||
      !same_widths(instruction.results(), callee.outputs)) {
    stop(LaunchOutcome::End::trap, *instruction.site, first_lane(running_.lanes),
         {"stop-wrong-function-type", {function_argument(callee)}});
  }
  Frame& entered = push_frame(callee, running_.frame, &instruction);
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    pass(instruction, frame(), inputs[i], entered, callee.inputs[i]);
  }
  running_.frame = &entered;
  running_.next = callee.code.data();
  limit_ = running_.next + callee.code.size();
  focus(running_.lanes);
}

void Warp::leave(Frame& frame) {
  frame.lanes &= ~running_.lanes;
  if (frame.lanes == 0) launch.frames.give_back(frame);
}

void Warp::return_from_call(const Instruction& instruction) {
  Frame& callee = frame();
  if (!callee.caller) return exit();
  for (std::size_t i = 0; i < instruction.operands.size(); ++i) {
    pass(instruction, callee, instruction.operands[i], *callee.caller, callee.call->operands[i]);
  }
  running_.frame = callee.caller;
  running_.next = callee.call + 1;
  leave(callee);
  if (!lane_groups.empty()) return pause();
  const std::vector<Instruction>& code = frame().routine->code;
  limit_ = code.data() + code.size();
  focus(running_.lanes);
}

void Warp::exit() {
  for (Frame* frame = running_.frame; frame; frame = frame->caller) leave(*frame);
  alive_ &= ~running_.lanes;
  running_.lanes = 0;
  ++launch.progress;
  pause();
}

}  // namespace warpbook::sim
