# @c5c16ca3
ch09-every-part = 每个线程块的部分和都加进总和了吗？
# @80c208e5
ch09-score-with-column = 每个分数都和它的列号一起传递了吗？
# @a7d49f6a
ch09-starting-value = 通道的初始值会不会胜过真实的分数？
# @6866b19f
ch09-lowest-column = 分数相同时，列号最小的胜出，不论它在哪个通道手里。
# @24d962cf
ch09-wide-column = 列号可能需要完整的 int 才能表示。
# @9fc4b541
ch09-case-rows-negative = { $case }，分数为负
# @2028cbc5
ch09-case-rows-ties = { $case }，有并列
# @e91f1926
ch09-case-rows-zeros = { $case }，-0 与 0 并列
# @586a0d36
ch09-case-rows-infinity = { $case }，部分分数为 INFINITY
# @66d5a45e
ch09-case-rows-lowest = { $case }，最小的那些 float
# @f28cf0d4
ch09-case-rows-minus-infinity = { $case }，全为 -INFINITY
# @d3199a72
ch09-follow-a-value = 逐轮跟踪一个值。它是否加进了 sums[0]，而且恰好一次？
# @b5735c37
ch09-own-list = 每个分块是否加上了自己列表的全部值，而没有加上相邻列表的值？
# @c86bdb86
ch09-one-last-block = 是否恰好有一个线程块发现自己是最后一个？
# @1686f289
ch09-one-launch = 结果正确，但用了 { $launches } 次启动，而任务只允许一次
# @41e2901a
ch09-case-float-atomics = 查找对浮点数的原子操作
# @639e5a37
ch09-float-atomic =
    程序中有这样的操作，所以结果取决于哪个线程先到
    原子操作只能用来统计已完成的线程块。
# @df4a0c8d
ch09-every-lane = 每个通道的值是否都到达了线程 0，而且恰好一次？
# @d6cf33fd
ch09-keep-floats = 加法的顺序不限，但每个值与每个和都要用 float 或 double 保存。
# @d6f1e677
ch09-case-after = n = { $n }，此前以 n = { $earlier } 调用过一次
# @64d50649
ch09-left-over = 上一次调用留在内存中的内容，是否混进了这次的结果？
# @7ca6588e
ch09-thread-for-each =
    结果正确，但任务要求保持每个值一个线程
    让一个线程处理多个值是个好主意，请留到速度挑战再用。
# @69f6678c
ch09-copied-to-host =
    结果正确，但有一部分工作被复制到了主机上
    让设备把各线程块的部分和加起来。
# @5752fb20
ch09-one-block =
    结果正确，但全部工作都是一个线程块做的
    一个线程块只在一个 SM 上运行，GPU 的其余部分都闲着。
# @682a4c67
ch09-every-value = 线程块的每个值是否都加进了 sums[0]，而且恰好一次？
# @f14a9919
ch09-vote-bits = 阈值是 { $limit }。一个字的第 k 位是通道 k 的回答。
# @25291701
ch09-count-bits = 每个字中 1 的个数是否恰好加了一次？
# @67a0dd7b
ch09-case-all-above = n = { $n }，全部高于阈值
# @01d03ac0
ch09-case-none-above = n = { $n }，全都不高于阈值
# @c9666cee
ch09-case-vote = 查找表决
# @7d6da4d3
ch09-no-ballot =
    程序中没有 __ballot_sync
    任务要求每个线程束用一次表决得到自己的字。
# @3a4c35ec
ch09-best-of-group = 每个通道都得知本组的最高分了吗？
# @d3ab45cd
ch09-case-negative = n = { $n }，分数为负
# @6975ccb1
ch09-lane-past-end = 超出末尾的通道所持的值，会不会胜过真实的分数？
# @2d0f7ae5
ch09-case-near-int-min = n = { $n }，分数接近 INT_MIN
# @a2b4db00
ch09-case-both-signs = n = { $n }，分数有正有负
# @368eeca5
ch09-case-near-int-max = n = { $n }，分数接近 INT_MAX
# @116766c0
ch09-case-extremes = n = { $n }，值和阈值位于 int 范围的两端
# @25ab5caf
ch09-case-two-orders = n = { $n }，运行两次，线程块的顺序不同
# @93e378f9
ch09-not-repeatable =
    同样的值，第一次加得 { $first }，第二次却加得 { $second }
    加法的顺序不能取决于各线程块何时完成。
