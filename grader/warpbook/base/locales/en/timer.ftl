## From the timed program

timer-wrong-element =
    { $written ->
        [no] { $name }[{ $index }] was never written, and should be { $expected }
       *[yes] { $name }[{ $index }] is { $actual }, and should be { $expected }
    }
timer-input-changed = the call changed its input: { timer-wrong-element }
timer-still-changing = { $name } was still changing after the call had returned
timer-cuda-error = { $error }: { $description }
timer-no-room = the GPU has no room for the { $mebibytes } MiB of { $name }. Close what else is using it.
timer-no-cublas = cuBLAS did not start

## From the grader

timer-in-case = { $case }: { $problem }
timer-faster-than-memory = it claims to be faster than the GPU's memory
timer-clocks-disagree = the program's clock and the grader's disagree
timer-call-too-long = a call took more than { $seconds } s
timer-its-time = its time
timer-passed-limit = the program passed the limit of { $limit }
timer-signalled = the program was ended by a signal ({ $signal })
timer-ended-early = the program ended early, with status { $status }
