# Bulk copies and warpgroup products, which go on beside the thread that starts them.
async-access = { $access ->
       *[read] reads
        [write] writes
        [copy-to] starts a bulk copy to
        [copy-from] starts a bulk copy from
        [multiply] starts a wgmma that reads
    }

async-still-arriving = { CAPITALIZE($thread) } { async-access } { $target }, but has not waited for the bulk copy { $place }, which may still be writing it.
async-advice-wait-for-copy = Each thread that reads a copy's bytes must first wait for the phase of the copy's mbarrier. __syncthreads() does not wait for a copy.
async-advice-count-and-phase = A wait for that mbarrier has succeeded, but not for the phase that counts this copy. Check that the expected bytes cover every copy of the phase, and that the parity flips each time the barrier is used again.
async-advice-one-thread = Several threads start this same copy. One is enough, as in `if (threadIdx.x == 0)`.
async-advice-whole-cluster = That copy comes from another block. Each block must expect the bytes that all of them send, and a stage may be filled again only when every block is done with it: __syncthreads() orders only one.
async-advice-release-stage = A stage may be filled again only when its last copy has arrived and been used: wait until the stage is empty first, with that round's parity.

async-still-read = { CAPITALIZE($thread) } { async-access } { $target }, which the { $reader ->
        [copy] bulk copy
       *[product] wgmma
    } { $place } may still be reading.

async-no-fence = { CAPITALIZE($thread) } { async-access } { $target }, which { $other } wrote { $place } with no proxy fence after it. Bulk copies and wgmma take another way to shared memory, and may find the old bytes.
async-advice-fence = Have each thread that writes run fence.proxy.async after its writes, and before the barrier.

async-sum-unfinished = { CAPITALIZE($thread) } uses a sum that the wgmma { $place } may not have finished.
async-advice-wait-for-sums = Run wgmma.commit_group and then wgmma.wait_group before anything but another wgmma touches the accumulators. wait_group N leaves the latest N groups running.

async-exit = { CAPITALIZE($thread) } { async-access } { $target }, and that memory's block exits without waiting for it. The GPU may give the memory to another block while the copy goes on.
async-advice-wait-for-all = Some thread must wait for the phase that counts this copy's bytes. Start no copy that nobody needs, such as one past the last tile.
async-advice-wait-for-store = The thread that started the copy must run cp.async.bulk.commit_group and cp.async.bulk.wait_group before its block exits.

async-odd-size = { CAPITALIZE($thread) } starts a bulk copy of { $bytes } bytes, which is not a multiple of 16.
async-advice-whole-chunks = A bulk copy's size and both its addresses must be multiples of 16. Copy any rest with ordinary loads and stores.

async-tile-misaligned = { CAPITALIZE($thread) } starts a tensor copy whose tile in shared memory is { $past } bytes past a multiple of 128.
async-advice-align-tile = Declare the tile with __align__(128), or with __align__(1024) if you index a swizzled tile yourself.

async-corner-misaligned = { CAPITALIZE($thread) } starts a tensor copy whose first coordinate is { $x }. It must be a multiple of { $unit } elements, which are 16 bytes.
async-negative-corner = { CAPITALIZE($thread) } starts a tensor copy to global memory with a negative coordinate. Only a copy from there may have one.
async-advice-innermost-first = Coordinates count elements, not tiles or bytes, and the first runs along a row.

async-other-rank = { CAPITALIZE($thread) } gives a tensor copy { $coordinates } coordinates, but its tensor map has a rank of { $dimensions }.
async-advice-same-rank = Use the form of the instruction that matches the map, such as .2d for a rank of 2.

async-map-out-of-reach = { CAPITALIZE($thread) } gives a tensor copy a map that lies in local or shared memory, where the copy engine cannot read it.
async-advice-grid-constant = Declare the kernel's parameter as const __grid_constant__ CUtensorMap, and pass it on by reference. Otherwise taking its address makes a copy.

async-no-map = { CAPITALIZE($thread) } gives a tensor copy bytes that are not a tensor map.
async-advice-encode = Fill the map with cuTensorMapEncodeTiled before the launch, and check what that returns.

# Tensor maps that are refused.
async-map-address = { $call } refuses a tensor that starts { $value } bytes past a multiple of 16.
async-map-size = { $call } refuses a size of { $value } in dimension { $axis }.
async-map-stride = { $call } refuses a stride of { $value } bytes in dimension { $axis }. It must be a multiple of 16.
async-map-box = { $call } refuses a box of { $value } elements in dimension { $axis }. It may have from 1 to 256.
async-map-row = { $call } refuses a box whose rows are { $value } bytes long. That must be a multiple of 16.
async-map-swizzle = { $call } refuses a box whose rows are { $value } bytes long, since its swizzle spans only { $swizzle }.
async-advice-map-rules = Dimension 0 is the contiguous one. Sizes and the box count elements. Strides count bytes, and start with dimension 1.
