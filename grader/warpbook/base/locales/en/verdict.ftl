verdict-heading = { $status ->
        [passed] passed
        [build-failed] build failed
        [wrong-answer] wrong answer
        [fault] fault
        [over-budget] over budget
        [timeout] timeout
       *[error] error in Warpbook, not in your code
    }
verdict-backends = { $count ->
        [1] (simulator)
       *[2] (simulator and GPU)
    }
verdict-in-case = { $case }: { $said }
verdict-finding = { $severity ->
       *[error] error
        [warning] warning
    }: { $kind }
verdict-only-case = , only { $case }
verdict-tests = { $passed } of { $total } tests passed. Failed: { $failed }
verdict-trace = To follow the thread: ./warpbook trace { $exercise }
verdict-trace-any = To follow any thread: ./warpbook trace { $exercise } --block 0 --thread 0
verdict-more-findings = ... and { $count } more
verdict-more-lines = ... and more
verdict-printed = Your program printed:
verdict-compiler-said = The compiler said:
verdict-picture = Your picture:
verdict-seed = Seed { $seed }.
verdict-built-with = Built with: { $command }
verdict-within = { $case }: { $count } is { GROUPED($spent) }, within { GROUPED($limit) }
verdict-now-time-it =
    Now time it, for a mark:
      {"."}/warpbook bench { $exercise }
verdict-mark-needs-gpu =
    The speed mark needs a GPU. With none, this estimates your speed:
      {"."}/warpbook bench { $exercise }
verdict-mark-needs-gpu-or-profile =
    The speed mark needs a GPU. With none, this estimates your speed at a smaller size:
      {"."}/warpbook profile { $exercise }
verdict-mark-needs-other-gpu =
    The speed mark needs { $gpu }. Without one, this estimates your speed:
      {"."}/warpbook bench { $exercise }
verdict-hopper = a Hopper GPU, such as an H100
verdict-from = a GPU of sm_{ $sm } or later
verdict-label = { $case }
