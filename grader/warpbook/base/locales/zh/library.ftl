# @10902a53
library-argument = { $call } 的参数 `{ $name }`
# @dd325706
library-place = { $byte ->
        [0] { $buffer }
       *[other] { $buffer } 的第 { $byte } 字节
    }

# @3efdde99
library-null-pointer = { library-argument } 是空指针。
# @c7e1ccce
library-advice-address = 请传入变量的地址，例如 `&alpha` 或 `&handle`。

# @7b053027
library-host-pointer = { library-argument } 指向主机内存，GPU 无法访问。
# @678f8091
library-advice-device-buffer = 请用 cudaMalloc 分配设备缓冲区，并传入它的指针。数据用 cudaMemcpy 传入和传出。
# @f7fb3b8d
library-advice-device-mode = 在 CUBLAS_POINTER_MODE_DEVICE 模式下，标量和结果都位于设备内存中。要使用主机变量，请用 cublasSetPointerMode 设置 CUBLAS_POINTER_MODE_HOST。
# @68291fbe
library-advice-pointer-array = 指针数组本身也必须位于设备内存中：先在主机上填好，再复制到 cudaMalloc 分配的缓冲区。

# @ceab9c0f
library-device-pointer = { library-argument } 指向设备上的 { $buffer }，但要使用它的是主机。
# @de29fe8c
library-advice-host-mode = 请传入主机变量的地址，或者先以 CUBLAS_POINTER_MODE_DEVICE 调用 cublasSetPointerMode。
# @f0621601
library-advice-host-generator = curandCreateGeneratorHost 创建的生成器填充的是主机数组。要填充设备缓冲区，请用 curandCreateGenerator。

# @c445608f
library-freed = { library-argument } 指向 { $buffer }。
# @730e65bd
library-misaligned = { library-argument } 指向 { library-place }，这个地址不是 { $alignment } 的倍数。
# @5816768b
library-advice-align = 请从完整元素的边界开始。正态分布的随机数是成对存储的，所以要从下标为偶数的元素开始。

# @bd1da243
library-overrun = { library-argument } 必须覆盖 { $elements } 个元素，每个 { $size } 字节，但它指向的是{ library-place }。
# @5bc239b8
library-overruns-host = { $call } 需要 `{ $name }` 处有 { $bytes } 字节，但那里的主机数组或变量没有这么大。
# @e4fc3012
library-advice-count = 这个调用以元素计，而 cudaMalloc 以字节计：请检查这两个数、元素的类型，以及增量（如果有）。

# @79f5531b
library-short-leading = 传给 { $call } 的是 { $leading } = { $value }，但 `{ $name }` 的每一列存有 { $rows } 个元素。
# @bca8a44d
library-advice-column-major = cuBLAS 的矩阵是列优先的：主维是指按实际存放的样子（转置之前）相邻两列的间距，通常等于行数。请检查主维、各维大小和分配的内存。

# @2bbf3ba6
library-unwritten = { $call } 通过 `{ $name }` 读取了 { $target }，而该处从未写入过。
# @646d2d63
library-advice-beta = 只要 beta 不是 0，结果就会在原有内容的基础上计算：请传入 beta = 0，或者先填充缓冲区。

# @e6035132
library-output-is-input = 传给 { $call } 的 `{ $output }` 和 `{ $input }` 是同一块内存，所以有些线程会覆盖其他线程还没读的数据。
# @c1dd036a
library-geam-in-place = 只有 `{ $name }` 不转置，并且主维与 `C` 的相同时，{ $call } 才能覆盖它。
# @5c150bea
library-advice-second-buffer = 请把结果放在单独的缓冲区中。

# @ef726a74
library-bad-value = 传给 { $call } 的是 { $name } = { $value }，它不接受这个值。
# @d5711220
library-advice-size = 大小不能是负数：请检查是否给它赋了值，以及参数的顺序。
# @54fcc887
library-advice-constant = 这个参数要传入库定义的常量，例如用 CUBLAS_OP_N，而不是 'N'。
# @91dcce87
library-advice-increment = 增量是向量中相邻元素的间距：元素紧挨着存放时为 1。
# @944ca52b
library-advice-transfer = 元素的大小、各个增量和各个主维都必须是正数。

# @fc7317df
library-gemm-types = { $call } 不支持 A、B、C 的类型与计算类型的这种组合。
# @e55c2cc1
library-advice-gemm-types = A 和 B 的类型必须相同。使用 CUBLAS_COMPUTE_32F 时，C 也是该类型，或者是 float。使用 CUBLAS_COMPUTE_16F 时三者都是 half，使用 CUBLAS_COMPUTE_64F 时三者都是 double。
# @a40e6e82
library-gemm-bytes = 只有 lda 和 ldb 都是 4 的倍数时，{ $call } 才能做 8 位整数的乘法。
# @e38f70f5
library-advice-pad = 请把每一列的元素个数填充到 4 的倍数。

# @edf514ac
library-unknown-handle = 传给 { $call } 的句柄没有经过 { $creator } 设置。
# @df8e7072
library-advice-create = 请先调用 { $creator }，检查调用是否成功，并确认它设置的正是这个变量，而不是变量的副本。
# @e95054c4
library-destroyed-handle = 传给 { $call } 的句柄已经销毁。
# @0763f5d3
library-advice-destroy-last = 句柄只能销毁一次，而且要在最后一次使用之后。

# @e27c12a3
library-first-use-in-capture = { $call } 是这个生成器的首次使用，会分配内存，而流捕获期间不允许这样做。
# @b72a2772
library-advice-generate-first = 请在捕获开始之前调用 curandGenerateSeeds，或者先生成一些随机数。

# @4a455133
library-odd-count = 要求 { $call } 生成 { $count } 个数，但它只能成对生成，所以一个也没有生成。
# @61988b3b
library-advice-even-count = 请把个数向上取整到偶数，并按这个数分配内存。
