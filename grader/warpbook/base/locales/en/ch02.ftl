ch02-ticket = A thread's ticket is the number of threads that come before it.
ch02-too-many-threads =
    the picture is right, but { $threads } threads painted { $pixels ->
        [one] { $pixels } pixel
       *[other] { $pixels } pixels
    }
    The launch had { $launch }. A grid is counted in blocks, not in threads.
ch02-grid-size =
    The grid has { $threads ->
        [one] { $threads } thread
       *[other] { $threads } threads
    } for { $elements ->
        [one] { $elements } element
       *[other] { $elements } elements
    }.
ch02-warps-by-block = Every block starts afresh, with lane 0 of warp 0.
