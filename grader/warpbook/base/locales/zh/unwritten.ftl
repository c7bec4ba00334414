# @b43ae514
unwritten-use = { $use ->
        [branch] 决定了分支的走向
        [address] 用作了下标或指针
        [atomic-operand] 参与了原子操作
        [atomic-target] 成了原子操作的初始值
        [printed] 被输出了
        [computed-store] 参与了计算，其结果存入了全局内存
       *[copy] 被复制到了全局内存
    }
# @94353683
unwritten-consequence = { $line ->
        [0] 这个不确定的值{ unwritten-use }。
       *[other] 在 { $file }:{ $line } 处，这个不确定的值{ unwritten-use }。
    }

# @c7a11ed0
unwritten-memory = { $thread } 读取{ $target }，但那里从未写入过。{ unwritten-consequence }
# @3ef385dd
unwritten-advice-shared = 共享内存的初始内容是不确定的：请先写入每个将要读取的元素（数据不够的地方写零），再调用 __syncthreads()。
# @66c13512
unwritten-advice-heap = malloc 和 new 不会把内存清零：每个元素都要先写后读。
# @5896fd5f
unwritten-advice-array = CUDA 数组的初始内容是不确定的：请在启动前填好数据，并确认复制覆盖了整个数组。cudaMemcpy2DToArray 的宽度以字节为单位。
# @98f248c9
unwritten-advice-pitch = 这个字节位于行尾的填充中。在带行距的内存中，相邻两行的起点相隔 `pitch` 字节，大于行的宽度：第 y 行位于 (char*)base + y * pitch。
# @b05f1eca
unwritten-advice-global = cudaMalloc 不会把内存清零：请在启动前用 cudaMemcpy 或 cudaMemset 填好缓冲区，并确认大小以字节为单位，且覆盖了整个缓冲区。

# @ede2d1b3
unwritten-variable = { $thread } 读取了从未赋值的局部变量。{ unwritten-consequence }
# @76b2b466
unwritten-advice-local = 局部变量的初始内容是不确定的：请给它初值，例如 `float sum = 0;` 或 `int counts[4] = {"{}"};`。

# @51fca2c8
unwritten-lane = { $thread } 从所在线程束的通道 { $lane } 读取，但该通道没有参与这次洗牌。{ unwritten-consequence }
# @8f34ea91
unwritten-advice-lane = 请让每个被读取的通道都参与：给空闲的通道一个不影响结果的值（比如 0），而不是让它们跳过洗牌。

# @b3146f37
unwritten-copy-to-host = 这里把{ $buffer }复制到主机，但其中没有任何部分写入过。
# @335ea75b
unwritten-advice-copy = 请确认核函数启动时没有出错、它写入的是这个缓冲区，而且复制时指定的缓冲区没有弄错。

# @76374194
unwritten-used-by-host = 这次复制取回了{ $buffer }的元素 { $element }（字节 { $byte }），它从未写入过，主机代码却{ $place }读取了它。
# @4d5eecee
unwritten-advice-cover-all = 请确保主机用到的每个元素都有线程写入：把线程块的个数向上取整，例如 (n + threads - 1) / threads，并检查下标和边缘。
