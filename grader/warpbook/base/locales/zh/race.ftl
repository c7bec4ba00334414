# @93b1c2d3
race-access = { $access ->
       *[read] 读取
        [write] 写入
        [atomic-read] 以原子操作读取
        [atomic-write] 以原子操作写入
        [update] 以原子操作更新
        [copy-to] 发起异步复制来写入
        [copy-from] 发起批量复制来读取
        [multiply] 发起 wgmma 来读取
        [allocate] 分配
        [free] 释放
    }
# @61897d11
race-other-access = { $other_access ->
        [read] 读取
       *[write] 写入
        [atomic-read] 以原子操作读取
        [atomic-write] 以原子操作写入
        [update] 以原子操作更新
        [copy-to] 发起异步复制来写入
        [copy-from] 发起批量复制来读取
        [multiply] 发起 wgmma 来读取
        [allocate] 分配
        [free] 释放
    }
# @ea4dd7b6
race-read-and-write = { $thread } { race-access }{ $target }，而{ $other } { $place }{ race-other-access }同一位置。没有任何机制让一方等待另一方，所以结果取决于谁先执行。
# @9ebaa492
race-two-writes = { $thread } { race-access }{ $target }，而{ $other } { $place }{ race-other-access }同一位置，写的值却不同。没有任何机制让一方等待另一方，所以结果取决于谁先执行。

# @147b481c
race-advice-acquire = 线程看到了锁或标志，却没有获取它所保护的数据：请在取得锁或标志的原子操作之后加上 __threadfence()，或者给该原子操作指定 memory_order_acquire 或 memory_order_acq_rel。在线程块之间，__threadfence_block() 和 thread_scope_block 的作用域太小。
# @c2dddb7e
race-advice-device-scope = 作用域为线程块的原子操作只在本线程块内是原子的：请使用不带 _block 的版本，或者 thread_scope_device。
# @eef25e3e
race-advice-volatile = volatile 不会让线程互相等待，即使在同一个线程束内也不会：请在每次读取与写入之间加上 __syncwarp() 或 __syncthreads()，或者使用原子操作。
# @f411e3a0
race-advice-volatile-store = volatile 不决定谁先谁后，所以一次存储可能抹掉另一个线程写入的值。请在启动前设好这个值，或者让每个线程都使用原子操作。如果本意是用锁来保护它，那么每个写入者都必须加锁，并在加锁之后、解锁之前调用 __threadfence()。
# @5ef31de5
race-advice-barrier-after-atomics = 请在原子更新与普通访问之间加上 __syncthreads()。
# @66d0ec11
race-advice-only-atomics = 线程以原子操作更新某个值期间，不能对它做任何普通读写：请在启动前设好它，等结束后再读取，或者使用原子操作的返回值。
# @695ebb2a
race-advice-one-writer = 请让每个线程各有自己的元素（检查下标），或者只让一个线程写入，或者用 atomicAdd、atomicMax 等原子操作合并各个值。
# @12803e47
race-advice-lost-updates = 多个线程对同一个值先读、再改、后写，会覆盖彼此的更新。如果每个线程本应各有自己的元素，请检查下标和步长。如果必须共用一个元素，请使用 atomicAdd 等原子操作，或者使用两侧都带 __threadfence() 的锁。
# @99436d44
race-advice-release = 如果这个元素是通过原子操作交接的，该操作必须释放并获取这次写入：请给它指定 memory_order_acq_rel，或者在它前后都加上 __threadfence()。否则，请从一个缓冲区读取，向另一个缓冲区写入。
# @405cf106
race-advice-barrier-each-round = 请在每轮写入与下一轮读取之间加上 __syncthreads()；如果同一轮读取的位置在这一轮也会写入，就先读到变量里并同步，然后再写。
# @6632b56d
race-advice-syncwarp = 这里发生竞争的只是同一个线程束的通道，而它们的步调并不一致：请在每轮写入与下一轮读取之间，以及同一轮的读取与写入之间加上 __syncwarp()。只有在线程块的每个线程都会到达的地方，才能改用 __syncthreads()。
# @8bcd5403
race-advice-second-buffer = 线程无法知道别的线程是否已经更新了各自的元素：请从一个缓冲区读取，向另一个缓冲区写入。
# @32747f58
race-advice-barrier = 请在写入与读取之间加上 __syncthreads()，并放在线程块的每个线程都会到达的地方；如果是在循环中，下一轮写入之前也需要一个。
# @438eaa46
race-advice-cluster = __syncthreads() 只能保证一个线程块内部的顺序。请在不同线程块对这块共享内存的访问之间加上 cluster.sync()。
# @b4d81f4e
race-advice-copy-in = 某一级的所有读取者都读完之后，才能重新填入这一级：请让负责复制的线程先等待它们，可以用 __syncthreads() 这样的屏障，也可以用这一级专门表示“已空”的 mbarrier。此外，每个读取者都必须等待复制完成。
# @b7fec1ee
race-advice-wait-then-barrier = 线程的等待只涵盖它自己发起的复制。请在这次等待之后、任何线程读取别的线程复制的数据之前，加上 __syncthreads()。
# @375d9631
race-advice-copy-out = 批量复制会一直读取共享内存，直到发起它的线程将其提交，并用 cp.async.bulk.wait_group 等到它为止。请在写入与复制之间加一道屏障，在这次等待与下一轮写入之间再加一道。
# @9ab72826
race-advice-product = wgmma 从发起时开始读取共享内存，直到涵盖它的 wgmma.wait_group 为止。请在写入与发起 wgmma 之间加一道屏障，并且在这次等待之后才释放这一级。
# @8abe475c
race-advice-across-blocks = __syncthreads() 不能让线程块互相等待：请写入另一个缓冲区，或者把工作拆成两次启动，或者在写入与宣告写入完成的标志或锁之间加上 __threadfence()。

# @824b7a93
race-operations = { $operation } { race-access }{ $target }，而{ $other }{ race-other-access }同一位置。
# @2f1a42f5
race-in-graph = { race-operations }图中没有任何边让一方等待另一方，所以结果取决于谁先执行。
# @02f4136a
race-advice-add-edge = 请让一个节点依赖另一个。在捕获时，这需要两者使用同一个流，或者在前者之后调用 cudaEventRecord，在后者之前调用 cudaStreamWaitEvent。

# @8068a5e5
race-with-default-stream = { race-operations }其中一个在默认流中，而默认流不会与 cudaStreamNonBlocking 流轮流执行，所以结果取决于谁先执行。
# @7d6a5c5c
race-advice-same-stream = 请让两者使用同一个流，或者用 cudaStreamSynchronize 或事件等待前者完成。没有指定流的调用使用默认流。

# @d0ed389a
race-between-streams = { race-operations }两者在不同的流中，又没有任何机制让一方等待另一方，所以结果取决于谁先执行。
# @d23b781a
race-advice-wait-for-event = 请把两者放进同一个流，或者先在前者之后调用 cudaEventRecord，再在后者之前调用 cudaStreamWaitEvent。如果两者本应互不相干，请让它们各用缓冲区的一部分。

# @78dfe311
race-advice-wait-for-allocation = cudaMallocAsync 分配的内存，要等所在的流执行到这一步才存在。请在使用它的流中分配，或者在分配之后调用 cudaEventRecord，并在另一个流中调用 cudaStreamWaitEvent。
# @664db009
race-with-child = { race-operations }此时子核函数已经启动，而父核函数无法等待子核函数，所以结果取决于谁先执行。
# @bc26f6ec
race-advice-tail-launch = 请把需要子核函数结果的代码移到另一个核函数中，并把它启动到 cudaStreamTailLaunch 里。__syncthreads 不会等待子核函数。
# @806ac64c
race-advice-write-before-launch = 请在启动之前完成写入。如果线程块中的其他线程也要写入，请在它们的写入与启动之间调用 __syncthreads。

# @5ca7a6d6
race-between-children = { race-operations }两者都由设备代码发起，又没有哪个流让一方等待另一方，所以结果取决于谁先执行。
# @66e7d4d1
race-advice-order-children = 请从同一个线程块把两者启动到同一个流中，或者把后者启动到 cudaStreamTailLaunch 里。每个线程块都有自己的默认流。如果两者本应互不相干，请让它们各用缓冲区的一部分。

# @25729519
race-with-host = 主机代码{ race-access }{ $target }，而{ $other }{ race-other-access }同一位置。那次调用只是把工作排入队列，主机并没有等待它完成。
# @8d718936
race-advice-wait-to-reuse = 重用锁页内存之前，要等待正在使用它的工作完成：调用 cudaStreamSynchronize，或者对在这项工作之后记录的事件调用 cudaEventSynchronize。
# @80da5751
race-advice-wait-to-read = 读取结果之前，请对那个流调用 cudaStreamSynchronize，或者对在那次调用之后记录的事件调用 cudaEventSynchronize。
# @7dd904e0
race-advice-wait-for-managed = 启动会立即返回，托管内存也不会等待核函数完成：请在主机代码访问数据之前调用 cudaDeviceSynchronize。
