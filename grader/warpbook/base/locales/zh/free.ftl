# @16b56737
free-foreign-pointer = 传给 { $call } 的指针不是 CUDA 分配的。
# @0fcce50e
free-advice-own-allocator = malloc 分配的内存用 free 释放，new 分配的用 delete，CUDA 数组用 cudaFreeArray。对于可能始终不会分配的指针，请将其设为 nullptr。

# @1ed4f947
free-wrong-call = 传给 { $call } 的是{ $buffer }，它不该由这个函数释放。
# @d16a4d87
free-advice-matching-call = cudaFree 与 cudaMalloc、cudaMallocManaged 配对，cudaFreeHost 与 cudaMallocHost、cudaHostAlloc 配对。变量从不需要释放。

# @4df40b8d
free-interior-pointer = 传给 { $call } 的指针指向{ $buffer }的字节 { $byte }，而不是它的开头。
# @127a07b9
free-advice-keep-pointer = 请保留分配时返回的指针，释放时用这个指针。

# @4583135f
free-twice = 传给 { $call } 的是{ $buffer }。
# @0f22112d
free-advice-once = 每个缓冲区只能释放一次。如果它归某个对象所有，请看看这个对象是否有副本。
# @3c845e86
free-advice-reset-last = cudaDeviceReset 会释放所有缓冲区，所以要最后调用。
# @1d70d2e4
free-advice-after-last-use = 请在最后一次使用缓冲区之后再释放它。

# @99ed46ab
free-foreign-in-graph = 传给 { $call } 的指针不是由任何图分配的，而图只能释放由图分配的内存。
# @10cf2b8c
free-advice-outside-graph = 请在图之外释放这个缓冲区，或者改在图内分配：在捕获期间调用 cudaMallocAsync，或使用分配节点。

# @9f5de922
free-second-node = 传给 { $call } 的是{ $buffer }，但已经有一个节点负责释放它。
# @0080306c
free-advice-one-node = 每个缓冲区只能释放一次：要么在分配它的图中释放，要么在这个图之后释放。

# @84c33d21
free-unallocated-in-graph = 图没有运行：它要释放{ $buffer }，但这块内存届时尚未分配。
# @42d6bb09
free-advice-allocate-first = 每次释放之前都必须先有分配。请让释放节点依赖分配节点，或者先启动负责分配的图。

# @ff5eaefb
free-twice-in-kernel = { $thread } 释放{ $buffer }，但它先前已在 { $place } 处释放过。
# @4290ca5a
free-foreign-in-kernel = { $thread } 释放地址 { HEX($address) }，但这个地址不是核函数中的 malloc 返回的。
# @9d8cce3e
free-advice-once-in-kernel = 核函数中 malloc 或 new 返回的每个指针，都只应由一个线程释放一次。

# @87a19a58
free-size = { $bytes } 字节
# @66b4d353
free-never-freed = 这里分配的 { $buffers } 个缓冲区（共 { free-size }）始终没有释放。
# @15fadb68
free-never-unregistered = 这里注册的 { $buffers } 个缓冲区（共 { free-size }）始终没有注销。
# @8ebf324c
free-advice-every-path = 在离开函数的每条路径上，都要对每个缓冲区调用一次 { $call }。
# @760b915b
free-advice-in-kernel = 核函数用 malloc 或 new 从设备堆分配的内存，只能由核函数用 free 或 delete 释放。
