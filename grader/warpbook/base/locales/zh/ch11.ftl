# @de404fbb
ch11-rounded = 中途是否有值被舍入成了半精度或 TF32？求和需要用 float。
# @1a88bd20
ch11-shape = c 有 { $m } 行，每行 { $n } 个元素，每个元素是 { $k } 个乘积之和。
# @308ad701
ch11-no-shared-memory =
    结果正确，但没有核函数使用共享内存
    让每个线程块把 a 和 b 的分块取到 __shared__ 数组中，再用这些数组做乘法。
# @19f4f8c3
ch11-tile-corners = 每次加载和存储传入的，是否都是对应分块的左上角和所在矩阵的行长？
# @25b49c8a
ch11-no-tensor-cores =
    结果正确，但在 { $needed } 次乘加中，张量核心只做了 { $done } 次
    用 wmma::mma_sync 对整个分块做乘法。
# @13d3adb0
ch11-wrong-checksum = c 的 row[{ $index }] 的校验和是 { $actual }，应为 { $expected }
# @8ed103d1
ch11-local-memory =
    结果正确，但 { $kernel } 的每个线程都在局部内存中存放了 { $bytes } 字节
    每个线程有 { $registers } 个寄存器，每个线程块有 { $threads } 个线程。要么是寄存器不够，有值溢出了，要么是某个数组的下标在编译时无法确定。
