run-unknown-arch = --arch must be one of { $known }.
run-report-over-code = --report would overwrite { $file }, which holds code.

run-building = building
run-build-failed = build failed: { $cause }
run-cause-and-fix =
    { $cause }
    Fix: { $fix }
run-library-not-linked = The program calls { $library }. To link it here, add --flag=-l{ $name } to this command.
run-not-relocatable = To launch kernels from device code here, add --flag=-rdc=true to this command.
run-progress = warpbook: after { $seconds } s, at block { GROUPED($started) } of { GROUPED($blocks) } in launch { $launch }, { $kernel }
run-printf-full = note: the printf buffer was full
run-printf-dropped = { GROUPED($bytes) } bytes that kernels printed were dropped. A GPU drops text too. Print from fewer threads, or copy the values to the host and print them there.
run-stopped = stopped: { $reason }
run-cut-short = The run was cut short, so there may be more to find.
run-killed = The program was killed: { $signal }.
run-killed-for-memory = The system does that when memory runs out. Try a smaller input.

run-repeats = { $count ->
        [one] warpbook: 1 launch repeated an earlier one on the same data, so its result was reused.
       *[other] warpbook: { GROUPED($count) } launches repeated an earlier one on the same data, so its result was reused.
    }
run-no-launch = No kernel was launched.
run-launch = Launch { $number }: { $launch }
run-more-launches = ... and { $count } more. --report FILE has them all.
run-units = A sector is 32 bytes of global memory. Shared accesses are in wavefronts.
run-line = line
run-library = library
run-total = total
# A column's heading, on two lines.
run-count = { $count ->
        [global_load_sectors] load{"\u000A"}sectors
        [global_store_sectors] store{"\u000A"}sectors
        [shared_load_wavefronts] shared{"\u000A"}loads
        [shared_store_wavefronts] shared{"\u000A"}stores
        [global_atomics] atomics
        [divergent_branches] split{"\u000A"}branches
        [warp_instructions] warp{"\u000A"}instrs
        [global_load_requests] load{"\u000A"}requests
        [global_store_requests] store{"\u000A"}requests
        [shared_atomics] shared{"\u000A"}atomics
        [matrix_multiply_adds] tensor{"\u000A"}mul-adds
       *[other] { $count }
    }
