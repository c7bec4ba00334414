# Between two threads of a launch.
race-access = { $access ->
       *[read] reads
        [write] writes
        [atomic-read] atomically reads
        [atomic-write] atomically writes
        [update] atomically updates
        [copy-to] starts an asynchronous copy to
        [copy-from] starts a bulk copy from
        [multiply] starts a wgmma that reads
        [allocate] allocates
        [free] frees
    }
race-other-access = { $other_access ->
        [read] reads
       *[write] writes
        [atomic-read] atomically reads
        [atomic-write] atomically writes
        [update] atomically updates
        [copy-to] starts an asynchronous copy to
        [copy-from] starts a bulk copy from
        [multiply] starts a wgmma that reads
        [allocate] allocates
        [free] frees
    }
race-read-and-write = { CAPITALIZE($thread) } { race-access } { $target }, and { $other } { race-other-access } it { $place }. Nothing makes one wait for the other, so the result depends on which comes first.
race-two-writes = { CAPITALIZE($thread) } { race-access } { $target }, and { $other } { race-other-access } a different value to it { $place }. Nothing makes one wait for the other, so the result depends on which comes first.

race-advice-acquire = A thread has seen the lock or flag, but has not acquired what it guards: put __threadfence() after the atomic that takes it, or give that atomic memory_order_acquire or memory_order_acq_rel. Between blocks, __threadfence_block() and thread_scope_block are too narrow.
race-advice-device-scope = An atomic of block scope is atomic only within its block: use the form without _block, or thread_scope_device.
race-advice-volatile = volatile does not make threads wait for each other, even within a warp: put __syncwarp() or __syncthreads() between each read and the write, or use an atomic.
race-advice-volatile-store = volatile does not decide who goes first, so a store can wipe out another thread's write. Set the value before the launch, or let every thread use an atomic. If a lock is meant to guard it, every writer must take the lock, with __threadfence() after locking and before unlocking.
race-advice-barrier-after-atomics = Put __syncthreads() between the atomic updates and the plain access.
race-advice-only-atomics = While threads update a value atomically, nothing may read or write it plainly: set it before the launch, and read it afterwards or use what the atomic returns.
race-advice-one-writer = Give each thread an element of its own (check the index), or let only one thread write, or combine the values with an atomic such as atomicAdd or atomicMax.
race-advice-lost-updates = Threads that read, change and write one value overwrite each other's updates. If each should have an element of its own, check the index and the step. If they must share one, use an atomic such as atomicAdd, or a lock with __threadfence() on both sides.
race-advice-release = If an atomic hands this element over, it must release the write and acquire it: give it memory_order_acq_rel, or put __threadfence() on both sides of it. Otherwise read from one buffer and write to a second.
race-advice-barrier-each-round = Put __syncthreads() between each round of writes and the next round of reads; if one round reads what it also writes, read into a variable and synchronise first.
race-advice-syncwarp = Only lanes of one warp race here, and they do not move in step: put __syncwarp() between each round of writes and the next round of reads, and between a round's reads and its writes. __syncthreads() would do only where every thread of the block reaches it.
race-advice-second-buffer = A thread cannot know whether another has updated its element yet: read from one buffer and write to a second.
race-advice-barrier = Put __syncthreads() between the write and the read, where every thread of the block reaches it; in a loop, the next round's write needs one too.
race-advice-cluster = __syncthreads() orders only one block. Put cluster.sync() between one block's accesses to this shared memory and another's.
race-advice-copy-in = A stage may be filled again only when all its readers are done: have the copying thread wait for them first, at a barrier such as __syncthreads(), or at the stage's own mbarrier for being empty. And every reader must wait for the copy.
race-advice-wait-then-barrier = A thread's wait covers only its own copies. Put __syncthreads() after that wait, and before any thread reads what another has copied.
race-advice-copy-out = A bulk copy reads shared memory until the thread that started it has committed it and waited with cp.async.bulk.wait_group. Put a barrier between the writes and the copy, and another between that wait and the next writes.
race-advice-product = A wgmma reads shared memory from its start until the wgmma.wait_group that covers it. Put a barrier between the writes and its start, and release the stage only after that wait.
race-advice-across-blocks = __syncthreads() cannot make blocks wait for each other: write to a second buffer, split the work into two launches, or put __threadfence() between the write and the flag or lock that announces it.

# Between two launches, copies or other operations.
race-operations = { CAPITALIZE($operation) } { race-access } { $target }, and { $other } { race-other-access } it.
race-in-graph = { race-operations } No edge of their graph makes one wait for the other, so the result depends on which comes first.
race-advice-add-edge = Make one node depend on the other. In a capture, that takes one stream for both, or cudaEventRecord after the first and cudaStreamWaitEvent before the second.

race-with-default-stream = { race-operations } One is in the default stream, which does not take turns with a cudaStreamNonBlocking stream, so the result depends on which comes first.
race-advice-same-stream = Give both the same stream, or wait for the first with cudaStreamSynchronize or an event. A call that names no stream uses the default one.

race-between-streams = { race-operations } They are in different streams and nothing makes one wait for the other, so the result depends on which comes first.
race-advice-wait-for-event = Put both in one stream, or call cudaEventRecord after the first and then cudaStreamWaitEvent before the second. If they are meant to be independent, give each its own part of the buffer.

race-advice-wait-for-allocation = Memory from cudaMallocAsync exists only from that point of its stream on. Allocate in the stream that uses it, or call cudaEventRecord after the allocation and cudaStreamWaitEvent in the other stream.
race-with-child = { race-operations } The child has been launched by then, and a parent cannot wait for its children, so the result depends on which comes first.
race-advice-tail-launch = Move the code that needs the child's result into another kernel, and launch that into cudaStreamTailLaunch. __syncthreads does not wait for a child.
race-advice-write-before-launch = Finish writing before the launch. If other threads of the block write, call __syncthreads between their writes and the launch.

race-between-children = { race-operations } Both come from device code and no stream makes one wait for the other, so the result depends on which comes first.
race-advice-order-children = Launch both from one block into one stream, or the second into cudaStreamTailLaunch. Each block has a default stream of its own. If they are meant to be independent, give each its own part of the buffer.

race-with-host = Host code { race-access } { $target }, and { $other } { race-other-access } it. That call only queued the work, and the host has not waited for it to finish.
race-advice-wait-to-reuse = Before reusing pinned memory, wait for the work that uses it, with cudaStreamSynchronize or with cudaEventSynchronize on an event recorded after it.
race-advice-wait-to-read = Before reading the result, call cudaStreamSynchronize on that stream, or cudaEventSynchronize on an event recorded after that call.
race-advice-wait-for-managed = A launch returns at once, and managed memory does not wait for it: call cudaDeviceSynchronize before host code touches the data.
