# Threads that do not meet as they must: in a block, in a grid, or in a warp's operation.
barrier-split = { CAPITALIZE($thread) } waits at this barrier, but { $other } waits at a different one, { $place }. On a GPU the block may hang or go on too early.
barrier-advice-same-barrier = Every thread of a block must reach the same __syncthreads(): move it out of the if, or out of the loop that only some threads run.

barrier-threads-exited = Of the { $threads } threads of block { $block }, { $exited } left the kernel without reaching this barrier. Current GPUs allow that, but those threads do none of the work that the others wait for.
barrier-advice-no-return = Guard the loads and stores with the if, and leave __syncthreads() outside it with no return before it.

barrier-later-block = A block of `{ $kernel }` waits here for a later block. That works only while the { $blocks } blocks fit on the GPU at once: otherwise the later one may never start.
barrier-advice-started-blocks = Wait only for blocks that have started, by numbering them with an atomic counter, or split the work into two launches, or use a cooperative launch.

barrier-masks-differ = { CAPITALIZE($thread) } calls a warp function with the mask { HEX($mask) }, but lane { $lane }, which that names, passes { HEX($other_mask) }.
barrier-advice-same-mask = All the lanes that a mask names must pass that same mask.

barrier-mask-lacks-caller = { CAPITALIZE($thread) } calls a warp function with the mask { HEX($mask) }, which leaves out its own lane, { $lane }.
barrier-advice-name-callers = Name every lane that makes the call in the mask, and let only those lanes make it.

barrier-shuffle-width = { CAPITALIZE($thread) } calls a shuffle with a width that is no power of two.
barrier-advice-shuffle-width = The width must be 1, 2, 4, 8, 16 or 32. To work on fewer lanes, give the others a neutral value such as 0.
