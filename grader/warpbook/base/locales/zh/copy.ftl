# @d0c10fce
copy-side = { $side ->
        [source] 源
       *[destination] 目标
    }
# @78e5a604
copy-size = { $bytes } 字节

# @b39915e1
copy-null-pointer = { $call } 的{ copy-side }是空指针。
# @2aeddace
copy-advice-allocate = 请先分配内存，并确认分配成功，而且设置的正是这个指针，而不是它的副本。

# @a8000de1
copy-freed = { $call } 的{ copy-side }是{ $buffer }。

# @8987ed87
copy-overruns-buffer = { $call } 需要访问{ copy-side }的 { copy-size }，但{ copy-side }是{ $byte ->
        [0] { $buffer }
       *[other] { $buffer }中从字节 { $byte } 开始的部分
    }。
# @a763093f
copy-advice-bytes = 大小以字节为单位：分配时和这次调用中，都要用元素个数乘以单个元素的 sizeof。

# @5ab0c744
copy-overruns-host = { $call } 需要访问{ copy-side }的 { copy-size }，但那里的主机数组或变量没有这么大。
# @ea521f94
copy-advice-bytes-or-address = { copy-advice-bytes }请传入指针本身，而不是指针的地址。

# @ba835fb8
copy-bad-host-memory = 复制时遇到了不存在或不可写的主机内存。
# @cc699946
copy-advice-host-array = 请确认主机指针已经赋值，并且它指向的数组不小于复制的大小。

# @21c9aa16
copy-memset-on-host = { $call } 的目标是主机内存。
# @78489360
copy-advice-memset = 请传入 cudaMalloc 设置的指针，而不是指针的地址。主机内存要用 memset 清零。

# @f0e1ffd4
copy-memset-value = { $call } 是逐字节设置的，所以对于值 { $value }，它只会用到最低字节 { $byte }。
# @36b70306
copy-advice-fill-kernel = 要给每个元素赋值，请用一个小核函数填写缓冲区，或者从主机数组复制。
# @20cd484a
copy-advice-memset-order = 大小为 0，所以什么也没有设置。参数的顺序是值在前，大小在后。

# @0292d910
copy-overlap = { $call } 的源与目标重叠，所以 GPU 可能在读取某些字节之前就把它们覆盖了。
# @b65d46b7
copy-advice-overlap = 请复制到另一个缓冲区，或者分段复制，每段的长度不超过源与目标之间的距离。

# @01578e39
copy-short-pitch = 传给 { $call } 的每行有 { copy-size }，行距却只有 { $pitch }。
# @3ba47a03
copy-advice-pitch = 宽度和行距都以字节为单位。行距是从一行开头到下一行开头的距离。

# @d7071a22
copy-wrong-direction = 传给 { $call } 的方向是 { $direction }，但它的源是{ $source }，目标是{ $destination }。
# @16e5e07a
copy-advice-symbol-call = __device__ 或 __constant__ 变量要用 cudaMemcpyToSymbol 或 cudaMemcpyFromSymbol 复制。
# @d424ed73
copy-advice-device-side = 其中一方必须是 cudaMalloc 设置过的指针：要传指针本身，而不是指针的地址。
# @02f06373
copy-advice-direction = 目标在前，源在后。按现在的顺序，应当使用 { $direction }。

# @c5c62a52
copy-not-a-symbol = 传给 { $call } 的不是 __device__ 或 __constant__ 变量。
# @5621c195
copy-advice-pass-variable = 请传入变量本身，不加 &，也不加引号。cudaMalloc 分配的内存要用 cudaMemcpy 复制。

# @d7d559b7
copy-past-symbol = { $call } 从{ $buffer }的字节 { $byte } 开始复制。
# @a7e93a47
copy-advice-argument-order = 指针之后的参数依次是大小、偏移量和方向。

# @cc37083e
copy-symbol-direction = { $call } 无法按传入的方向复制。
# @c44cf241
copy-advice-no-direction = 请省略方向：函数名已经表明了方向。

# @842eec55
copy-private-pointer = 核函数中的 { $call } 收到了指向{ $memory ->
        [shared] 共享
       *[local] 局部
    }内存的指针。它的运行方式与子核函数一样，只能访问全局内存。
# @5da9afa6
copy-advice-plain-memcpy = 对局部内存和共享内存，请使用 memcpy、memset 或循环。

# @838398a5
copy-device-heap = { $call } 无法访问{ $buffer }，因为它是核函数用 malloc 或 new 从设备堆中分配的。
# @c2d50102
copy-advice-device-heap = 只有设备代码才能使用设备堆。请让核函数把数据复制到 cudaMalloc 分配的缓冲区中，或者一开始就用 cudaMalloc 分配。
