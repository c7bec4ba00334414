# @500477c1
ch14-second-goes-on = 到达同一个结点的两个线程中，只有后到的那个可以继续往上走。
# @c4885182
ch14-no-atomic-ref =
    结果正确，但没有使用 cuda::atomic_ref
    请用它来统计访问次数，并写明计数所需的作用域和内存序。
# @e7876f77
ch14-whole-row = 这一行的每个值都算进去了吗？有没有混入别的值？得到结果的是哪个线程？
# @a52f2ea6
ch14-no-cub =
    结果正确，但核函数没有使用 CUB
    请让 cub::BlockReduce 来合并各线程的值。
# @c58e8ddc
ch14-no-launch =
    结果正确，但没有启动任何核函数
    { $advice }
# @bd699916
ch14-own-kernel =
    结果正确，但启动了自己写的核函数 `{ $kernel }`
    { $advice }
# @037e2c5b
ch14-case-ties = n = { $n }，有很多相同的分数
# @a65d0b8f
ch14-ties = 分数相同时，编号小的排在前面。
# @d78e31e3
ch14-order = order 存放玩家的编号，按分数从高到低排列。
# @dcc33541
ch14-int-min = 这里有一个分数是 INT_MIN，它的相反数超出了 int 的范围。
# @36a4766b
ch14-let-thrust-sort = 请让 Thrust 在 GPU 上给玩家编号并排序。
# @b8f0b0c3
ch14-case-readings = n = { $n }，读数最大为 { $limit }，目标值为 { $target }
# @96cf4d3b
ch14-wrong-error = squared_error 返回了 { $actual }，应当返回 { $expected }
# @0c9c1e1f
ch14-int-overflow = 这个数超出了 int 的范围。每个平方值是什么类型？初始值又是什么类型？
# @90cd2380
ch14-let-thrust-launch = 请把设备指针交给 Thrust，让它来启动核函数。
# @a0318332
ch14-scratch = 只有得到暂存区，而且大小足够，CUB 才会真正计算。
# @b69eb827
ch14-guessed-scratch =
    结果正确，但分配了 { GROUPED($bytes) } 字节，这不是 CUB 要求的大小
    请先用空指针调用一次，再按它给出的大小分配。
# @22e21dd4
ch14-let-cub-select = 请让 cub::DeviceSelect::Unique 来完成这项工作。
