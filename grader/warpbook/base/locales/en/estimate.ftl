estimate-unknown-gpu = there is no model of a GPU called { $typed }. There are { $known }.
estimate-option-unfit = { $exercise ->
        [1] { $option } is for a program of your own. To use it, give the file's path in place of the exercise.
       *[0] { $option } is for an exercise. To use it, give the exercise's name in place of the file.
    }
estimate-newer-architecture = --arch { $architecture } is too new for the { $gpu }, which is sm_{ $own }. Leave --arch out.
estimate-other-gpu = { $why } Name another with --gpu, or leave --gpu out.
estimate-left-out = { $why } It is left out.
estimate-meant-source = { $word } is no exercise and no source file. Did you mean { $file }?
estimate-stray-word = { $word } is no source file. A GPU's name goes after --gpu, and the program's own arguments after --.
estimate-not-built =
    it does not build for sm_{ $architecture }:
    { $log }
estimate-full-size-failed = there is no estimate, because a sample of its blocks failed at the full size. { CAPITALIZE($why) }
estimate-not-sampled = { $exercise } has no chart without a GPU: at its full size, a sample of its blocks cannot stand for the rest. For an estimate at a smaller size, run `warpbook profile { $exercise }`.
estimate-working = Estimating { $exercise } ...
estimate-must-be-right = An answer must be right before its time is estimated.
estimate-case = { $status ->
        [over-budget] right, but over budget
       *[passed] passed
    }{ $case ->
        [none] {""}
       *[other] . Estimated for { $case }
    }
estimate-caveat = These are estimates, not measurements. { $basis ->
        [published] The model of the { $gpu } is made from published figures, and is unchecked: no such GPU has run it.
        [provisional] The model of the { $gpu } is provisional: few kernels have been checked against the GPU.
       *[measured] The model was calibrated on an { $gpu }.
    }
estimate-only-a-sample = Only a sample of each launch's blocks runs, so what the program computes is wrong.

## A launch

estimate-heading = About { $time } on an { $gpu }, bound by { $bound ->
        [memory-bandwidth] memory bandwidth
        [l2-bandwidth] the L2 cache's bandwidth
        [l1-bandwidth] the L1 cache's bandwidth
        [shared-memory] shared memory
        [atomics] atomics that take turns
        [arithmetic] arithmetic
        [block-starts] the rate at which blocks start
        [launch-overhead] the cost of a launch
       *[latency] latency
    }.
estimate-repeated = { GROUPED($count) } launches take about { $time } together. The longest:
estimate-extrapolated = A block was too long to finish here. It is taken to go on through the whole of its arrays.
estimate-resources = { $registers } registers a thread, { $spills ->
        [0] no spills
       *[other] { GROUPED($spills) } bytes of spills
    }. Theoretical occupancy { $occupancy } ({ $blocks ->
        [1] 1 block
       *[other] { $blocks } blocks
    } on a multiprocessor{ $limit ->
        [registers] , limited by registers
        [shared-memory] , limited by shared memory
        [blocks] , the most that it takes
        [threads] , limited by their size
       *[none] {""}
    }). The grid is { $waves } waves of those.
estimate-unit = { $unit ->
        [memory-bandwidth] memory
        [l2-bandwidth] L2 cache
        [l1-bandwidth] L1 and shared
       *[arithmetic] instructions
    }
estimate-more = { $count } shorter ones are left out. --report FILE has them all.
estimate-total = All kernels together: about { $time }.

## A line

estimate-line = { $share } of { $bound ->
        [memory-bandwidth] the traffic to memory
        [l2-bandwidth] the L2 cache's work
        [l1-bandwidth] the L1 cache's work
        [shared-memory] shared memory's work
        [atomics] the queue
        [arithmetic] the arithmetic
       *[latency] the waiting
    }. { $fact }
estimate-cost = A warp's { $kind } { $space ->
        [global] touches { $spent } { estimate-sectors }
        [shared] in shared memory takes { $spent } { estimate-wavefronts }
        [constant] in constant memory takes { $spent } { estimate-wavefronts }
       *[local] in local memory takes { $spent } { estimate-wavefronts }
    }, { $is_ideal ->
        [1] which is ideal
       *[0] and the ideal is { $ideal }
    }.
estimate-sectors = { $is_one ->
        [1] sector
       *[0] sectors
    }
estimate-wavefronts = { $is_one ->
        [1] wavefront
       *[0] wavefronts
    }
estimate-queue = The atomics on a few neighbouring cache lines take { GROUPED($turns) } turns. The ideal is one for each block, or fewer.
estimate-lanes = { $lanes } of a warp's lanes are active here, and the ideal is 32.
estimate-instructions = Each warp spends { GROUPED($count) } instructions here.

## Advice

estimate-advice-launch = The kernel is over in less time than it takes to launch. Try a larger size, or join small kernels into one.
estimate-advice-few-blocks = The grid has { $blocks ->
        [1] one block
       *[other] { $blocks } blocks
    }, and the GPU has { $multiprocessors } multiprocessors. Split the work into several blocks for each.
estimate-advice-few-warps = The grid gives each multiprocessor only { $warps } warps, too few to hide their waits. Launch more threads, or let each have more loads under way.
estimate-advice-block-starts = Its { GROUPED($blocks) } blocks end faster than new ones can start. Give each block more work: several elements for each thread.
estimate-advice-spills = Its values do not fit in its registers, and each spill is a store and a load that no line shows. Keep fewer values alive at once, or leave it more registers: smaller blocks, or looser __launch_bounds__.
estimate-advice-occupancy = Too few warps are resident to hide each other's waits. { $limit ->
        [registers] Use fewer registers, or more independent loads in each thread.
        [shared-memory] Use less shared memory for each warp.
        [blocks] Use larger blocks, of 128 threads or more.
       *[threads] Use smaller blocks, such as 256 threads.
    }
estimate-advice-wasteful = { $space ->
        [shared] Lanes want different words of one bank, and take turns. Pad the array's rows, or let neighbouring lanes take neighbouring words.
        [constant] Constant memory serves one address at a time. Keep a table that lanes index differently in shared or global memory.
       *[global] The { $kind } is not coalesced. Let neighbouring lanes take neighbouring elements. If another array needs the opposite order, pass through a tile of shared memory.
    }
estimate-advice-atomics = Combine values within the warp or the block first, so that fewer atomics meet at one address.
estimate-advice-fewer-atomics = Each atomic is a trip to the L2 cache. Add values up in registers or in shared memory first.
estimate-advice-broadcast = The load that costs most here gives one value to the whole warp, and every warp repeats it. Keep that small array in constant memory, or let each thread use the value for several elements.
estimate-advice-wider = L1 serves one request at a time, whatever its width. Move a float4 in each.
estimate-advice-local = An array that is indexed at run time lives in local memory. Unroll the loops so that each index is a constant, or move it to shared memory.
estimate-advice-fewer-shared = There are no bank conflicts, only many accesses. Keep values in registers to use them again, or read a float4 at a time.
estimate-advice-reuse = Each byte that this line loads is read about { GROUPED($reads) } times. Keep it in shared memory or in registers, and use it several times from there.
estimate-advice-runs = It moves runs of only { $bytes } neighbouring bytes, and memory is quicker in long ones. Use wider tiles, or number the blocks so that neighbours continue each other's runs.
estimate-advice-at-the-limit = This line gets about all that memory can deliver. Only moving fewer bytes can make it faster.
estimate-advice-in-flight = Too few loads are under way to hide their latency. Let each thread ask for more bytes before it uses any: wider loads such as float4, or more of them, into a small array in an unrolled loop.
estimate-advice-divergence = The other lanes wait meanwhile. Give neighbouring threads the same branch, and similar amounts of work.
estimate-advice-chain = Each instruction waits for the one before. Give each thread several independent chains, or launch more threads.
estimate-advice-shuffles = Shuffles go through the same unit as shared memory. Let each thread combine several values by itself first.
estimate-advice-arithmetic = { $pipe ->
        [fp64] This line computes in double precision, which is slower. If float will do, use it for the variables and for the constants too, as in 0.5f.
        [special] Divisions, roots and functions such as sinf take many instructions each. Compute them once outside the loop, or use a shift, a reciprocal or a fast intrinsic.
        [tensor] The tensor cores are busy, so little is left to gain.
        [fp32] These are the float operations themselves. Only a method that needs fewer, or tensor cores, can make them faster.
       *[integer] This is mostly index arithmetic and tests. Give each thread more elements for each index that it computes, and unroll its loops.
    }

## A challenge's chart

estimate-roofline = the roofline
estimate-chart-heading = estimated, so no mark
estimate-chart-for = (a model of the { $gpu })
estimate-standing =
    It would run at about { $ratio } of the roofline, the most that the GPU's memory and arithmetic allow. A mark needs a real GPU. To see what holds it back:
      {"."}/warpbook profile { $exercise }
