# @fd8359c0
barrier-split = { $thread } 在这道屏障处等待，而{ $other } 却{ $place }等待另一道屏障。在 GPU 上，线程块可能卡死，也可能过早地继续执行。
# @2093df5c
barrier-advice-same-barrier = 线程块的每个线程都必须到达同一个 __syncthreads()：请把它移到 if 之外，或者移到只有部分线程执行的循环之外。

# @63835e5b
barrier-threads-exited = 线程块 { $block } 的 { $threads } 个线程中，有 { $exited } 个没有到达这道屏障就退出了核函数。目前的 GPU 允许这样做，但其他线程所等待的工作，这些线程一点也不会做。
# @ca5b63dc
barrier-advice-no-return = 请用 if 保护加载和存储，把 __syncthreads() 留在 if 之外，并且不要在它之前 return。

# @c6b5bf29
barrier-later-block = `{ $kernel }` 的一个线程块在这里等待排在后面的线程块。只有 GPU 能同时容纳这 { $blocks } 个线程块时，这才行得通；否则后面的线程块可能永远不会开始。
# @8d0f9db0
barrier-advice-started-blocks = 请用原子计数器给线程块编号，只等待已经开始的线程块；或者把工作拆成两次启动；或者使用协作启动。

# @26dcb738
barrier-masks-differ = { $thread } 用掩码 { HEX($mask) } 调用线程束函数，但该掩码包含的通道 { $lane } 传入的却是 { HEX($other_mask) }。
# @98ac07fc
barrier-advice-same-mask = 掩码包含的所有通道都必须传入同一个掩码。

# @e69a445f
barrier-mask-lacks-caller = { $thread } 用掩码 { HEX($mask) } 调用线程束函数，但该掩码不包含它自己所在的通道 { $lane }。
# @b8efc245
barrier-advice-name-callers = 掩码要包含参与调用的每个通道，并且只让这些通道调用。

# @e5bc334d
barrier-shuffle-width = { $thread } 调用洗牌函数时，宽度不是 2 的幂。
# @d789cab1
barrier-advice-shuffle-width = 宽度必须是 1、2、4、8、16 或 32。如果只想处理更少的通道，请给其余通道一个不影响结果的值，比如 0。
