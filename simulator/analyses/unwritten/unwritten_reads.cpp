#include "analyses/unwritten/unwritten_reads.hpp"

#include <algorithm>

namespace warpbook::sim {
namespace {

Piece piece_of(const MemoryAccess& access, std::size_t index) {
  const auto size = static_cast<std::uint32_t>(access.size / access.data.size());
  return {access, static_cast<std::uint32_t>(index * size), size};
}

bool is_traced(const WarpView& warp) { return (warp.traced & kTracedForUnwritten) != 0; }

// Whether the result may be sound although an operand is not. With some bits cleared a value is
// partly written. CUB's scans, which are inlined even under -G, add in the unused items of a
// partial tile and subtract them again.
bool may_cancel(const Step& step) {
  return step.kind == Step::Kind::clear ||
         (step.kind == Step::Kind::compute && step.site.in_library && step.site.source.line != 0);
}

}  // namespace

BufferShadow& UnwrittenReads::shadow_of(const Allocation& allocation) {
  return grown_at(buffers_, allocation.id);
}

// A fork leaves unwritten bytes in global memory to the exact schedule. Its stores reach the
// original's shadows when the launch has held.
BufferShadow& UnwrittenReads::shadow_for(const MemoryAccess& access) {
  if (access.space == Space::shared) return blocks_[access.owner_slot()].shared;
  if (!original_) return shadow_of(*access.allocation);
  if (access.kind != AccessKind::store && access.allocation->id < original_->buffers_.size()) {
    const BufferShadow& before = original_->buffers_[access.allocation->id];
    if (!before.is_written(access) &&
        !launch_->block_has_written(access, before.partly_unwritten(access))) {
      throw Reschedule{};
    }
  }
  return all_written_;
}

std::unique_ptr<Observer> UnwrittenReads::fork() {
  auto forked = std::make_unique<UnwrittenReads>(findings_);
  forked->original_ = this;
  return forked;
}

// Variables start as zero, and the host writes pinned and managed memory unseen.
void UnwrittenReads::on_allocate(const Allocation& allocation) {
  if (allocation.kind == MemoryKind::device || allocation.kind == MemoryKind::heap) {
    shadow_of(allocation) = BufferShadow(allocation.size, false);
  }
}

void UnwrittenReads::on_discard(const Allocation& allocation) { on_allocate(allocation); }

void UnwrittenReads::on_free(const Allocation& allocation) { shadow_of(allocation) = {}; }

void UnwrittenReads::on_host_write(const Allocation& allocation, std::size_t offset,
                                   std::size_t size) {
  if (size != 0) shadow_of(allocation).write(offset, size);
}

void UnwrittenReads::on_host_read(const Allocation& allocation, std::size_t /*offset*/,
                                  std::size_t size, const HostSite& site) {
  if (size == 0 || !shadow_of(allocation).untouched()) return;
  findings_.add({FindingKind::uninitialized,
                 Severity::error,
                 site.resolve(),
                 {"unwritten-copy-to-host", {{"buffer", name_buffer(allocation)}}},
                 {"unwritten-advice-copy"}});
}

void UnwrittenReads::on_device_copy(const Allocation& to, std::size_t to_offset,
                                    const Allocation& from, std::size_t from_offset,
                                    std::size_t size) {
  grown_at(buffers_, std::max(to.id, from.id));
  if (size != 0) buffers_[to.id].copy(to_offset, buffers_[from.id], from_offset, size);
}

void UnwrittenReads::on_launch_begin(const LaunchView& launch) { launch_ = &launch; }

void UnwrittenReads::on_launch_end(const LaunchView& /*launch*/) {
  for (std::uint32_t slot = 0; slot < blocks_.size(); ++slot) on_block_end(0, slot);
  for (Finding& finding : pending_) findings_.add(std::move(finding));
  pending_.clear();
  reported_sites_.clear();
}

void UnwrittenReads::on_block_begin(std::uint64_t block, std::uint32_t slot) {
  Block& state = grown_at(blocks_, slot);
  state.shared =
      launch_->shared_bytes == 0 ? BufferShadow() : BufferShadow(launch_->shared_bytes, true);
  for (const SharedVariable& variable : launch_->shared_variables) {
    if (variable.reserved) state.shared.write(variable.offset, variable.size);
  }
  state.origins.begin_block(block);
  state.warps.resize((launch_->block.volume() + kWarpSize - 1) / kWarpSize);
  for (Warp& warp : state.warps) {
    warp.registers.clear();
    warp.stack.clear();
  }
}

void UnwrittenReads::on_block_end(std::uint64_t /*block*/, std::uint32_t slot) {
  for (Warp& warp : blocks_[slot].warps) finish_assignment(blocks_[slot], warp.assignment);
}

void UnwrittenReads::on_frame(WarpView& warp, LaneMask lanes, std::uint32_t offset,
                              std::uint32_t size) {
  state_of(warp).stack.open_frame(lanes, offset, size);
}

void UnwrittenReads::on_unassigned(WarpView& warp, LaneMask lanes,
                                   std::span<const RegisterId> ids) {
  Marked value;
  value.lanes = lanes;
  value.marks.fill({Origins::kUnassigned, 0, false});
  for (const RegisterId id : ids) state_of(warp).registers.assign(id, lanes, value);
  update_tracing(warp);
}

void UnwrittenReads::on_undefined_shuffle(WarpView& warp, const Site& site, LaneMask lanes,
                                          RegisterId id, const std::uint8_t* source_lanes) {
  Origins& origins = blocks_[warp.slot].origins;
  state_of(warp).registers.assign(id, lanes,
                                  origins.read_from_lanes(warp, site, lanes, source_lanes));
  update_tracing(warp);
}

void UnwrittenReads::update_tracing(WarpView& warp) {
  warp.traced &= ~kTracedForUnwritten;
  if (state_of(warp).registers.any()) warp.traced |= kTracedForUnwritten;
}

void UnwrittenReads::on_access(const MemoryAccess& access) {
  Warp& warp = state_of(access.warp);
  if (is_traced(access.warp)) {
    use(access.warp, access.site, warp.registers.get(access.address, access.lanes), Use::address);
  }
  if (access.space == Space::local) {
    access.kind == AccessKind::store ? store(access, warp.stack) : load(access, warp.stack);
    return;
  }
  BufferShadow& shadow = shadow_for(access);
  if (access.kind == AccessKind::load) {
    load(access, shadow);
  } else if (access.kind == AccessKind::atomic) {
    update(access, shadow);
  } else {
    if (access.space == Space::global) continue_assignment(access);
    store(access, shadow);
  }
}

bool UnwrittenReads::on_stack_variable(const WarpView& warp, LaneMask lanes, AccessKind kind,
                                       std::uint32_t offset, std::uint32_t size) {
  StackShadow& stack = state_of(warp).stack;
  if (kind == AccessKind::store) stack.write(lanes, offset, size);
  return kind == AccessKind::store || (stack.unwritten(offset, size) & lanes) == 0;
}

template <class Shadow>
void UnwrittenReads::load(const MemoryAccess& access, const Shadow& shadow) {
  RegisterMarks& registers = state_of(access.warp).registers;
  if (shadow.is_written(access)) {
    if (!is_traced(access.warp)) return;
    for (const RegisterId id : access.data) registers.unmark(id, access.lanes);
  } else {
    const auto read = [&](const Piece& piece) {
      Marked value = shadow.load(piece);
      blocks_[access.warp.slot].origins.read_from_memory(piece, value);
      return value;
    };
    if (access.data.empty() && access.kind == AccessKind::load) {
      use(access.warp, access.site, read({access, 0, access.size}), Use::printed);
    }
    for (std::size_t index = 0; index < access.data.size(); ++index) {
      registers.assign(access.data[index], access.lanes, read(piece_of(access, index)));
    }
  }
  update_tracing(access.warp);
}

template <class Shadow>
void UnwrittenReads::store(const MemoryAccess& access, Shadow& shadow) {
  shadow.write(access);
  Warp& warp = state_of(access.warp);
  if (!is_traced(access.warp)) {
    if (access.space == Space::global) warp.assignment.partly_written |= access.lanes;
    return;
  }
  for (std::size_t index = 0; index < access.data.size(); ++index) {
    Marked value = warp.registers.get(access.data[index], access.lanes);
    blocks_[access.warp.slot].origins.read_from_register(access.warp, access.site, value);
    if (access.space == Space::global) store_globally(access, value);
    shadow.spoil(piece_of(access, index), value);
  }
}

void UnwrittenReads::update(const MemoryAccess& access, BufferShadow& shadow) {
  for (const RegisterId id : access.operands) {
    use(access.warp, access.site, state_of(access.warp).registers.get(id, access.lanes),
        Use::atomic_operand);
  }
  if (access.operation != AtomicOperation::exchange && !shadow.is_written(access)) {
    const Piece piece{access, 0, access.size};
    Marked value = shadow.load(piece);
    // The other operations may work on one written byte of a word.
    if (access.operation == AtomicOperation::arithmetic ||
        access.operation == AtomicOperation::min_max) {
      for (const unsigned lane : EachLane{shadow.partly_unwritten(access) & ~value.lanes}) {
        value.set(lane, {});
      }
    }
    blocks_[access.warp.slot].origins.read_from_memory(piece, value);
    use(access.warp, access.site, value, Use::atomic_target);
    shadow.write(access);
  }
  load(access, shadow);
  shadow.write(access);
}

// Reports computed values at once, and leaves the mere copies in `value`.
void UnwrittenReads::store_globally(const MemoryAccess& access, Marked& value) {
  Assignment& assignment = state_of(access.warp).assignment;
  Marked computed;
  for (const unsigned lane : EachLane{value.lanes}) {
    if (value.marks[lane].computed) computed.set(lane, value.marks[lane]);
  }
  use(access.warp, access.site, computed, Use::computed_store);
  value.lanes &= ~computed.lanes;
  assignment.partly_written |= access.lanes & ~value.lanes;
  if (value.lanes == 0) return;
  if (original_) throw Reschedule{};
  assignment.unwritten.take(value, ~assignment.unwritten.lanes);
  assignment.user_site = &user_site(access);
  assignment.buffer = access.allocation;
}

void UnwrittenReads::continue_assignment(const MemoryAccess& access) {
  Assignment& assignment = state_of(access.warp).assignment;
  const Site* last = assignment.last_store;
  const Site& site = access.site;
  const std::uint64_t offset = access.offsets[first_lane(access.lanes)];
  const bool same_place =
      last != nullptr && last->source.line == site.source.line && last->column == site.column;
  // memcpy, and nvcc's copy of a large struct, are loops that the user did not write.
  const bool in_copy_loop = site.column == 0 && offset == assignment.next_offset;
  if (!same_place || (site.id <= last->id && !in_copy_loop)) {
    finish_assignment(blocks_[access.warp.slot], assignment);
  }
  assignment.last_store = &site;
  assignment.next_offset = offset + access.size;
}

void UnwrittenReads::finish_assignment(Block& block, Assignment& assignment) {
  const LaneMask lanes = assignment.unwritten.lanes & ~assignment.partly_written;
  for (const unsigned lane : EachLane{lanes}) {
    report(block, assignment.unwritten.marks[lane], Use::copy, *assignment.user_site);
  }
  if (lanes != 0) shadow_of(*assignment.buffer) = {};  // One mistake makes one finding.
  assignment.last_store = nullptr;
  assignment.unwritten.lanes = assignment.partly_written = 0;
}

void UnwrittenReads::on_step(const Step& step) {
  if (!is_traced(step.warp)) return;
  RegisterMarks& registers = state_of(step.warp).registers;
  LaneMask marked = 0;
  for (const RegisterId id : step.reads) marked |= registers.lanes(id);
  if ((marked & step.lanes) == 0 || may_cancel(step)) {
    for (const RegisterId id : step.writes) registers.unmark(id, step.lanes);
  } else if (step.kind != Step::Kind::control) {
    const Marked result = result_of(step);
    for (const RegisterId id : step.writes) registers.assign(id, step.lanes, result);
  } else if (!step.site.in_library) {  // CUB compares the unused items of a partial tile.
    for (const RegisterId id : step.reads) {
      use(step.warp, step.site, registers.get(id, step.lanes), Use::branch);
    }
  }
  update_tracing(step.warp);
}

Marked UnwrittenReads::result_of(const Step& step) {
  const RegisterMarks& registers = state_of(step.warp).registers;
  Marked result;
  const auto take = [&](RegisterId id, LaneMask among) {
    result.take(registers.get(id, step.lanes), among & ~result.lanes);
  };
  const auto compute_from = [&](std::span<const RegisterId> ids) {
    for (const RegisterId id : ids) take(id, kAllLanes);
    blocks_[step.warp.slot].origins.read_from_register(step.warp, step.site, result);
    for (const unsigned lane : EachLane{result.lanes}) result.marks[lane].computed = true;
  };

  if (step.kind == Step::Kind::copy) {
    // Pieces that are packed together are unwritten only if all are.
    take(step.reads.front(), kAllLanes);
    for (const RegisterId id : step.reads) result.lanes &= registers.lanes(id);
  } else if (step.kind == Step::Kind::select) {
    compute_from(step.reads.subspan(2));
    take(step.reads[0], step.selected);
    take(step.reads[1], ~step.selected);
  } else if (step.kind == Step::Kind::shuffle) {
    const Marked source = registers.get(step.reads.front(), step.lanes);
    for (const unsigned lane : EachLane{step.lanes}) {
      const unsigned from = step.source_lanes[lane];
      if ((source.lanes & lane_bit(from)) != 0) result.set(lane, source.marks[from]);
    }
  } else {
    compute_from(step.reads);
  }
  return result;
}

void UnwrittenReads::use(const WarpView& warp, const Site& site, Marked value, Use use) {
  if (value.lanes == 0) return;
  Block& block = blocks_[warp.slot];
  block.origins.read_from_register(warp, site, value);
  const Site& used_at = warp.user_site(site, first_lane(value.lanes));
  for (const unsigned lane : EachLane{value.lanes}) report(block, value.marks[lane], use, used_at);
}

void UnwrittenReads::report(const Block& block, Mark mark, Use use, const Site& used_at) {
  const Site& read_at = block.origins.site(mark);
  if (read_at.source.line == 0 || !reported_sites_.insert(read_at.id).second) return;
  if (original_) throw Reschedule{};
  pending_.push_back(block.origins.finding(*launch_, mark, use, used_at.source));
}

}  // namespace warpbook::sim
