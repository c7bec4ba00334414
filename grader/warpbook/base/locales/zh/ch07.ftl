# @b01033bd
ch07-no-constant-memory =
    结果正确，但没有核函数读取常量内存
    请在所有函数之外把权重声明为 __constant__，并通过这个名字使用。同名的参数会把它遮蔽。
# @90c31899
ch07-all-weights = 本次调用的 16 个权重都传到设备上了吗？
# @13170a7b
ch07-too-much-shared-memory =
    结果正确，但表只有 { $needed } 字节，每个线程块却预留了 { $reserved } 字节的共享内存
    一个线程块预留的部分，其他线程块就用不了。请在启动时指定大小。
# @451237c7
ch07-halo = 光环区存放的是线程块所负责范围两侧紧邻的元素。只有超出整个数组两端的部分才是 0。
# @cb88077c
ch07-no-shared-memory =
    结果正确，但没有核函数从共享内存中取数据
    任务要求把值放进 __shared__ 数组，再从那里读取。
# @e3ec8822
ch07-little-constant-memory =
    结果正确，但程序的常量内存太小，放不下 16 个权重
    请把权重全部放在 __constant__ 内存中，并让核函数从那里读取。
# @2ad15f8b
ch07-weights-elsewhere =
    结果正确，但 16 个权重中有 { $count } 个不必复制到常量内存就能影响结果
    请用 cudaMemcpyToSymbol 传送全部权重，并让核函数只从常量内存读取它们。
# @7dcd753d
ch07-case-following-weights = 追踪权重的去向
# @3571c1ee
ch07-case-one-weight = 只有 weights[{ $index }] 改变了的一次调用
# @73d2b395
ch07-case-extremes = n = { $n }，含 INT_MIN 和 INT_MAX
# @bb1ebffa
ch07-case-levels = { $case }，条纹涵盖 0 到 255 的每一级
