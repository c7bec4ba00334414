# A thread ends its launch.
stop-assertion = { CAPITALIZE($thread) }: Assertion `{ $condition }` failed.
stop-trap = { CAPITALIZE($thread) } executes a trap, which aborts the kernel.
stop-grid-sync = { stop-trap } A grid's sync() does that unless the kernel was started with cudaLaunchCooperativeKernel, which keeps all its blocks resident.
stop-past-branch-table = { CAPITALIZE($thread) } jumps past the end of a table of branches.
stop-wrong-function-type = { CAPITALIZE($thread) } calls `{ $function }` as a function of another type.
stop-recursion = { CAPITALIZE($thread) } runs out of stack on entering `{ $function }`, { $depth } calls deep. Does the recursion end?
stop-stack-limit = { CAPITALIZE($thread) } runs out of stack on entering `{ $function }`, { $depth } calls deep. In an optimised build each call takes { $frame } bytes, and a thread has { GROUPED($limit) }. Check that the recursion ends. If it must go this deep, write it as a loop, or call cudaDeviceSetLimit(cudaLimitStackSize, bytes) before the launch.
stop-large-frame = { CAPITALIZE($thread) } runs out of stack on entering `{ $function }`. A thread's local variables must fit in 512 KiB.
stop-too-many-registers = { CAPITALIZE($thread) } waits for ever at setmaxnreg: its block's warpgroups have asked for { GROUPED($asked) } registers in all, and it was launched with at most { GROUPED($limit) }.
stop-large-alloca = { CAPITALIZE($thread) } runs out of stack in alloca. A thread's stack holds 512 KiB.

# A launch does not end. $standing says where the threads of one block are.
stop-mutual-wait = The kernel `{ $kernel }` can never finish, because its threads wait for each other. { $standing }
stop-endless-wait = The kernel `{ $kernel }` can never finish, because it waits for a value that no running thread writes. { $standing }
stop-too-many-blocks = The kernel `{ $kernel }` can never finish, because it waits for a value that no running thread writes (only { $resident } of its { $blocks } blocks fit on the GPU at once). { $standing }
stop-runaway = The kernel `{ $kernel }` had not ended after { $instructions } instructions, so it probably loops for ever. { $standing }
stop-no-progress = The kernel `{ $kernel }` has run for long, and none of its loops is getting closer to its end, so it probably loops for ever. { $standing } If it does end, set WARPBOOK_SIM_STEP_LIMIT=1000000000000 and run it again.
stop-endless-launches = The kernel `{ $kernel }` is launched from device code { $depth } generations below the host's launch. Does the recursion end?
stop-kernel-interrupted = The kernel `{ $kernel }` was still running when it was stopped. { $standing }

stop-standing = In block { $block }, { $groups }.
stop-standing-at-mask = { stop-standing } Every lane that a mask names must make the call, and all 32 for a matrix operation: move the call out of the branch or loop that some of them skip.
stop-standing-at-phase = { stop-standing } An mbarrier's count must be the number of arrivals in each phase. A wait names the parity of the phase that must be over, which flips each time that barrier is used again.
stop-standing-at-bytes = { stop-standing } The bytes that a phase expects must be the sum over all the copies that name its barrier. A tensor copy counts its whole box, even outside the tensor.
stop-standing-at-arrivals = { stop-standing } Only as many threads may arrive as the mbarrier's count says, and none may arrive again before the phase has ended: a producer first waits until the stage is empty.
stop-group-at-mbarrier = { $others ->
        [0] thread { $thread } waits
        [one] thread { $thread } and { $others } other wait
       *[other] thread { $thread } and { $others } others wait
    } at { $place } for a phase of parity { $parity }, which { $lack }
stop-phase-lacks-bytes = expects { GROUPED($bytes) } more bytes than the copies have brought
stop-phase-has-spare-bytes = has been sent { GROUPED($bytes) } more bytes than it expects
stop-phase-has-spare-arrivals = has had { $pending } too many arrivals for its count of { $expected }
stop-phase-lacks-arrivals = { $pending ->
        [one] lacks { $pending } arrival of { $expected }
       *[other] lacks { $pending } arrivals of { $expected }
    }
stop-group-running = { $others ->
        [0] thread { $thread } is still running at { $place }
        [one] thread { $thread } and { $others } other are still running at { $place }
       *[other] thread { $thread } and { $others } others are still running at { $place }
    }
stop-group-at-barrier = { $others ->
        [0] thread { $thread } waits at the barrier at { $place }
        [one] thread { $thread } and { $others } other wait at the barrier at { $place }
       *[other] thread { $thread } and { $others } others wait at the barrier at { $place }
    }
stop-group-at-mask = { $others ->
        [0] thread { $thread } waits for the other lanes in the mask of the warp operation at { $place }
        [one] thread { $thread } and { $others } other wait for the other lanes in the mask of the warp operation at { $place }
       *[other] thread { $thread } and { $others } others wait for the other lanes in the mask of the warp operation at { $place }
    }
stop-group-elsewhere = more stand elsewhere
stop-group-exited = { $threads ->
        [one] { $threads } thread has exited
       *[other] { $threads } threads have exited
    }

# Host code ends the program.
stop-host-interrupted = The program was still running host code here when it was stopped.
stop-host-never-waited = { stop-host-interrupted } Device work was queued, and it runs only when the host waits for it.
stop-host-stack = Host code ran out of stack. Look for endless recursion, or for a large local array that belongs in a std::vector.
stop-host-abort = Host code aborted: an assert failed, an exception was not caught, or the C library found its heap damaged. Standard error says which.
stop-host-division = Host code divided an integer by zero.
stop-host-illegal-instruction = Host code reached an illegal instruction. Does a function end without its return?
stop-host-trap = Host code reached a trap or a breakpoint.
stop-host-crash = Host code crashed on { $pointer ->
        [null] a null or invalid pointer
       *[invalid] an invalid pointer
    } ({ $signal }).
stop-call-crash = { $call } crashed on { $pointer ->
        [null] a null or invalid pointer
       *[invalid] an invalid pointer
    }. A result is passed by its address, as in cudaMalloc(&pointer, bytes).

# The program's device code cannot be run.
stop-no-ptx = The program holds machine code but no PTX, and PTX is what the simulator runs as an sm_{ $architecture } GPU. -arch keeps PTX, and -gencode keeps it only if its code= names a compute_ architecture.
stop-ptx-too-new = The program was compiled for compute_{ $target }, which is newer than this sm_{ $architecture } GPU. Which architecture does the nvcc command ask for?
stop-ptx-compressed = The program's PTX is compressed, and the simulator reads plain text only. Compile it with nvcc's --no-compress option.
stop-code-damaged = The program's device code is damaged: { $detail }.

# The simulator's own trouble.
stop-bad-setting = { $name } must be a positive whole number, not "{ $value }"
stop-out-of-memory = This machine ran out of memory in { $call }. The simulator needs several bytes for each byte of device memory. Use smaller arrays, close other programs, or raise `ulimit -v`.
stop-simulator-failed = The simulator failed in { $call }: { $error }
stop-simulator-crashed = The simulator itself crashed while it ran a kernel ({ $signal }).
