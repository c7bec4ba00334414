ch03-wrong-peek =
    add_and_peek returned { $actual }, but c[{ $index }] is { $expected }
    Which bytes reach the host, and where do they land?
ch03-error-number = error { $number }
ch03-wrong-status =
    add_on_gpu returned { $actual }, not { $expected }
    { $advice }
ch03-nothing-failed = The sums are right, and no call was made to fail.
ch03-unchecked-allocation = What becomes of the result of that cudaMalloc?
ch03-unchecked-copy = What becomes of the result of that cudaMemcpy?
ch03-unchecked-launch = A launch returns nothing, and waiting for it does not tell you that it was refused.
ch03-case-failing =
    { $call ->
        [allocation] n = { $n }, when allocation { $which } of { $count } fails
        [copy] n = { $n }, when copy { $which } of { $count } fails
       *[launch] n = { $n }, when launch { $which } of { $count } fails
    }
