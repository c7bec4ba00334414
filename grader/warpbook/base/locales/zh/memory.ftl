# @9c34f86f
memory-access = { $thread } { $access ->
       *[read] 读取
        [write] 写入
        [update] 以原子操作更新
    }
# @b84eaf68
memory-size = { $size } 字节

# @26e81e06
memory-out-of-bounds = { memory-access }{ $buffer }{ $misalignment ->
        [0] 的元素 { $element }
       *[other] 中从字节 { $byte } 开始的 { memory-size }
    }，但其中只有 { $elements } 个元素，每个 { $line ->
        [0] { memory-size }
       *[other] { memory-size }（分配于 { $file }:{ $line }）
    }。
# @8266e3af
memory-advice-negative-index = 请检查第一个元素或边缘处的下标：它在那里是负数。
# @e7489eb8
memory-advice-dynamic-size = 请把数组的字节数作为执行配置的第三个值：<<<blocks, threads, bytes>>>。
# @b980c9b2
memory-advice-shared-size = 请检查下标，并确认数组的大小够整个线程块使用。
# @c8641483
memory-advice-array-length = 请对照数组的长度检查下标。
# @532b685d
memory-advice-guard-index = 只有下标小于长度时，才让线程访问元素；还要确认缓冲区的大小是按字节给出的。

# @e8b17862
memory-misaligned = { memory-access }{ $buffer }中从字节 { $byte } 开始的 { memory-size }，但这个地址不是 { $past ->
        [0] { $size } 的倍数
       *[other] { $size } 的倍数（缓冲区的起始地址比这样的倍数多 { $past } 字节）
    }。
# @d07614d9
memory-advice-align-cast = 要把指针转换为更宽的类型，其地址必须是该类型大小的倍数。

# @5d5b66b0
memory-wild-pointer = { memory-access }野指针指向的位置（地址 { HEX($address) }），那里远离所有缓冲区。
# @03bb7675
memory-advice-set-pointer = 请确认指针和下标都已赋值，并且下标没有溢出。

# @3b33bb97
memory-outside-shared = { memory-access }共享内存，但位置远在所有共享数组之外。
# @83521b53
memory-advice-shared-index = 请检查下标：共享数组要用 threadIdx 作下标，而不是全局线程 ID。

# @83cbf552
memory-null-pointer = { memory-access }空指针指向的位置（地址 { HEX($address) }）。
# @37b362c5
memory-advice-allocate = 请先分配缓冲区再使用，并检查分配是否成功。

# @4e4c9232
memory-advice-heap-full = 设备堆已耗尽，所以 { $file }:{ $line } 处的 malloc 或 new 返回了空指针。请检查这种情况，释放线程不再需要的内存，并在第一次启动之前用 cudaDeviceSetLimit(cudaLimitMallocHeapSize, bytes) 调大 8 MiB 的堆。
# @9271426e
memory-advice-large-tile = 超过 32 个线程的分块（如 tiled_partition<256>）需要 sm_80 或更新的架构，而这个程序是为 sm_{ $architecture } 构建的。在任何 GPU 上，你都可以声明 `__shared__ cg::block_tile_memory<THREADS> memory;`，再划分 `cg::this_thread_block(memory)`。
# @f282ab15
memory-host-pointer = { memory-access }地址 { HEX($address) }，但那是 GPU 访问不到的主机内存。
# @f5b29938
memory-advice-device-buffer = 请用 cudaMalloc 分配设备缓冲区，用 cudaMemcpy 把数据复制进去，再把这个指针传给核函数。
# @0c454810
memory-advice-host-stack = 那是主机的局部变量或局部数组。单个值要按值传给核函数，不能传引用或地址。对于数组或结果，请用 cudaMalloc 分配设备缓冲区，用 cudaMemcpy 复制，再把这个指针传给核函数。
# @134f3d05
memory-advice-symbol = 在主机代码中，__device__ 或 __constant__ 变量的名字指的就是这样的地址。请在核函数内直接按名字使用该变量，或者传入 cudaGetSymbolAddress 给出的地址。
# @166b03aa
memory-advice-virtual = 那是主机上的一张函数表。带虚函数的对象如果在主机上构造，就会指向这样的表，复制之后也不例外：请在核函数中用 placement new 构造对象。

# @98b2ed3d
memory-returned-local = { memory-access }某个函数的局部变量，但该函数已经返回。
# @63318fd6
memory-advice-return-value = 请返回值本身，不要返回局部变量的指针或引用。

# @376dc9e7
memory-read-only = { memory-access }{ $buffer }，但它对核函数是只读的。
# @4942a744
memory-advice-use-global = 核函数要修改的数据应当放在全局内存中。

# @96ac7f1f
memory-freed = { memory-access }{ $buffer }。
# @54d229d8
memory-advice-free-later = 请在最后一个使用缓冲区的核函数之后再释放它。

# @2820a8fb
memory-not-a-function = { $address ->
        [0] { $thread } 调用了空的函数指针或纯虚函数。
       *[other] { $thread } 调用了地址 { HEX($address) }，但那不是设备函数。
    }
# @e27b87f2
memory-advice-device-function = 取函数的地址或构造带虚函数的对象，都要在设备代码中完成：主机的地址在 GPU 上没有意义。

# @d5b037b9
memory-arrays-overlap = 所有 extern __shared__ 数组都从同一个地址开始，所以 `{ $other }` 与 `{ $array }` 重叠。{ $thread } { $place }读取 `{ $array }`，得到的却是存入 `{ $other }` 的值。
# @90d60ffa
memory-advice-carve-arrays = 请只声明一个 extern __shared__ 数组，把另一个改为指向其内部的指针，位置在第一个数组的末尾之后。执行配置的第三个值是两者的字节数之和。

# @1d9f9b53
memory-host-touched-device = 主机代码访问了{ $buffer }的字节 { $byte }，但它位于设备内存中。
# @935b9fbb
memory-advice-cuda-free = 设备内存要用 cudaFree 释放，不能用 free 或 delete。
# @791db07f
memory-advice-copy-to-host = 只有核函数才能使用设备内存：请用 cudaMemcpy 传输数据，在这里操作主机数组。

# @62916a99
memory-host-touched-freed = 主机代码访问了{ $buffer }的字节 { $byte }。

# @5fdffd49
memory-host-out-of-bounds = 主机代码访问了{ $buffer }的字节 { $byte }，已经越界。
# @d1c3b5eb
memory-advice-host-index = 请检查下标，并确认大小是按字节给出的。CUDA 的内存要用 cudaFree 或 cudaFreeHost 释放，不能用 free 或 delete。
