# @bbd58770
ch05-old-counts = 调用之前，256 个桶里都留有旧的计数，数值在 1000 到 1999 之间。
# @1373f66b
ch05-fresh-bins = 这一次的桶是刚用 cudaMalloc 分配的。
# @3ebf5065
ch05-record = 纪录的初始值是 { $record }。
# @1636457b
ch05-case-rising = n = { $n }，值递增
# @09906f64
ch05-case-falling = n = { $n }，值递减
# @ee2338e0
ch05-case-negative = n = { $n }，值均为负
# @ca262850
ch05-case-both-signs = n = { $n }，值有正有负
# @7147c182
ch05-case-equal = n = { $n }，值都相等
# @6aab79f9
ch05-case-below-record = n = { $n }，值都低于纪录
# @51926548
ch05-case-last = n = { $n }，最后一个值 { $last } 最大
# @abbe9c7f
ch05-single-step = 读取桶、做加法和写回必须合成一步完成。
# @1167192e
ch05-every-match = 在这种 GPU 上，每个通道找到的匹配都计入总数了吗？
# @383662bb
ch05-case-intrinsic = 查找 __reduce_add_sync
# @2b2b404c
ch05-intrinsic-unused =
    这种 GPU 有这个函数，程序却没有使用
    请为 sm_80 及更新的架构保留快速的做法。在这些架构上，__CUDA_ARCH__ 不小于 800。
# @9bac461c
ch05-high-bytes = 字节 0x80 应计入桶 128，0xFF 应计入桶 255。
# @d9005ed9
ch05-any-order = 顺序不限：检查是先把你的列表排序再比较的。
# @748d2b12
ch05-wide-totals = 累计值的初始值略小于 2^32 或 2^60。加法用到全部 64 位了吗？
