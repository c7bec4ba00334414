show-not-html = the page's name must end in .html, and { $file } does not.
show-too-large = { $case } is too large to draw. `./warpbook trace` can follow a thread in it.
show-recording = Recording { $exercise } on the simulator ...
show-open = Open this in a browser: { $file }
show-row-yours = yours
show-row-expected = expected
show-row-difference = difference

## The page

show-status = { $status ->
        [passed] passed
        [build-failed] build failed
        [wrong-answer] wrong answer
        [fault] fault
        [over-budget] over budget
        [timeout] timeout
       *[error] error
    }
show-picture = Your picture
show-case = The results, the path and the maps are of the case { $case }.
show-result = { $wrong ->
        [0] The result { $name }: none of { $size } elements wrong
       *[other] The result { $name }: { $wrong } of { $size } elements wrong
    }
show-yours = Yours
show-expected = Expected
show-difference = Difference
# Each argument is a patch of colour.
show-legend = Difference: { $right } accepted { $wrong } wrong { $unwritten } never written
show-launch = Who touched what in { $launch }
show-map-guide = Each block has its own colour, and its warps alternate light and dark. A number is the thread's index in its block, a dot means several threads, and an empty cell none. Point at a cell to see who touched it, and what else that thread touched. Click it to follow that thread.
show-trace-guide = Step with the buttons or the arrow keys. Click any element of a result or a map to follow its thread.
show-back = Back
show-forward = Forward
show-step = Step
show-partial = The launch was too long to record whole, so the maps stop early.
show-untouched = This launch touched no global or shared memory.
show-buffer = buffer { $id }
show-map = { $kind ->
        [load] { $name }, read
        [store] { $name }, written
       *[atomic] { $name }, updated atomically
    }
show-shared-map = { $kind ->
        [load] { $name } (shared memory of the first block), read
        [store] { $name } (shared memory of the first block), written
       *[atomic] { $name } (shared memory of the first block), updated atomically
    }
show-counts = The counts are from an optimised build. A sector is 32 bytes of global memory.

## Pictures of speed

show-section = { $name ->
        [sectors] Lanes and sectors
        [banks] Lanes and banks
        [divergence] Divergence by line
        [roofline] The roofline
       *[timeline] The streams in time
    }
show-section-guide = { $name ->
        [sectors] One warp at one access to global memory. Each sector is 32 bytes, and is moved whole: blue bytes are used, and red ones wasted.
        [banks] One warp at one access to shared memory. A bank serves one word in each wavefront, so each red box is a lane that has to wait.
        [divergence] A warp issues each instruction for all 32 lanes, and those that took another branch stand idle.
        [roofline] No kernel can be above the roof. Under the slope, only more arithmetic for each byte can make one faster. The speeds are estimates.
       *[timeline] Steps that nothing orders can overlap, as far as the GPU has engines for them. The times are estimates. Point at a bar for its line.
    }
show-section-case = The case is { $case }.
show-sectors-of = { show-map }: { $sectors ->
        [1] 1 sector
       *[other] { $sectors } sectors
    }, and the ideal is { $ideal }.
show-banks-of = { show-map }: { $wavefronts ->
        [1] 1 wavefront
       *[other] { $wavefronts } wavefronts
    }{ $lanes ->
        [32] {""}
       *[other] {" "}for each { $lanes } lanes
    }, and the ideal is 1.
show-lane = lane
show-sector = sector
show-bank = bank
show-turn = wavefront { $count }
show-lanes-active = On average, { $lanes } of 32 lanes are active.
show-active-lanes = active lanes
show-instructions = instructions
show-roofline-of = On an { $gpu }.
show-intensity = arithmetic intensity: float operations for each byte of memory traffic
show-memory-roof = memory: { $rate } TB/s
show-arithmetic-roof = { $pipe ->
        [fp64] double
        [tensor] tensor cores
       *[fp32] float
    }: { $rate } TFLOP/s
show-kernel-point = { $kernel }: { $intensity } operations a byte, { $rate } TFLOP/s
show-timeline-of = About { $time } on an { $gpu }. One after another, its steps would take { $serial }.
show-stream = { $number ->
        [0] default stream
       *[other] stream { $number }
    }
show-step-kind = { $kind ->
        [copy-to-device] copy to the device
        [kernel] kernel
        [copy-to-host] copy to the host
        [host-wait] the host waits
       *[other-work] memset or other
    }
show-step-tip = { $name }, line { $line }: about { $time }
show-estimates = Estimated time
show-no-estimate = { CAPITALIZE($why) }

## The page's script fills in these arguments, so no selector can see them.

show-first-cells = { $title } (the first { $count } cells)
show-cell = { $name } at x { $x }, y { $y }
show-visitor = block { $block }, thread { $thread }, line { $line }
show-more-threads = and { $count } more threads
show-no-thread = no thread touched it
show-your-bars = Yours (grey: never written)
show-range = { $title }, from { $low } to { $high }
show-never-written = never written
show-element =
    element { $index }
    yours    { $yours }
    expected { $expected }
show-thread = The path of thread { $thread } of block { $block }, in { $kernel } (launch { $launch })
show-step-of = Step { $index } of { $count }, line { $line }
show-reads = reads { $name }
show-writes = writes { $name }
show-updates = atomically updates { $name }
show-written-by = written at line { $line } by thread { $thread } of block { $block }
show-written-by-host = from the { $kind } at line { $line }
show-gap = The steps before this one were too many to record.
show-not-recorded = This page has no steps of that thread. Give warpbook trace these options: --launch { $launch } --block { $block } --thread { $thread }
show-no-writer = None of the threads that this page has recorded wrote that element.
# A column of counts. $count is its id, and $words the same with spaces.
show-count-name = { $count ->
       *[other] { $words }
    }
