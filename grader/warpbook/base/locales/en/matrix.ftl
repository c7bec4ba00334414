# Misuses of a warp's matrix operations.
matrix-tiles-differ = { CAPITALIZE($thread) } gives a matrix load or store another pointer or stride than lane 0 of its warp does.
matrix-advice-one-tile = The whole warp moves one tile: compute its place from the warp's index, such as threadIdx.x / 32, and not from the thread's.

matrix-odd-stride = { CAPITALIZE($thread) } gives a matrix load or store a stride of { $stride } elements, which is not a multiple of { $unit }.
matrix-advice-pad-rows = Rows must be a multiple of 16 bytes apart: pad them by that much at a time, or copy the tile to shared memory first.

matrix-misaligned = { CAPITALIZE($thread) } gives a matrix load or store a pointer that is { $past ->
        [one] { $past } byte
       *[other] { $past } bytes
    } past a multiple of { $alignment }.
matrix-advice-align-tile = Start each tile at a multiple of its size along both axes, or copy it to an aligned shared array first.

matrix-part-of-warp = { CAPITALIZE($thread) } reaches an operation of a whole warp with only { $lanes } of its warp's lanes. All 32 must make the same call together.
matrix-part-of-warpgroup = { CAPITALIZE($thread) } reaches an instruction for a warpgroup, but its block of { $threads } threads does not fill that warpgroup. Launch a multiple of 128 threads.

matrix-descriptor-astray = { CAPITALIZE($thread) } starts a wgmma whose descriptor begins at the shared address { HEX($address) }, where the kernel has no variable.
matrix-advice-descriptor = A descriptor holds the address from __cvta_generic_to_shared, and both its offsets, in units of 16 bytes.
