# @75202643
ch15-shift-scores = 每个分数都要减去最大分数，先前的累加和也要随最大分数同步调整。
# @89c42a7f
ch15-local-memory =
    结果正确，但每个线程的变量占了 { $bytes } 字节，而上限是 { $limit } 字节
    这么大的数组存放在局部内存中，而局部内存在芯片之外。每算出一个分数就立即用掉。
# @e10899a5
ch15-z-is-frame = z 是帧的编号。
# @a2030ead
ch15-cancellation = 这些值的平方高达数百万，这么大的 float 在小数点后几乎没有有效数字，而它们的方差却小于 1。你的方差是不是由两个很大的数相减得到的？
# @96647b27
ch15-outlier = 以第一个值为基准来量，其余的值都很大，而且彼此接近。你的方差是不是由两个很大的数相减得到的？
# @d5cf59ef
ch15-tiny-variance = 这些行的方差和 kEpsilon 差不多小。
# @4307f8a7
ch15-no-variance = 这些行的方差为 0，所以每行的结果都应该等于偏置。
# @922fa044
ch15-through-host =
    结果正确，但天体的数据经过了主机
    请把数据留在设备上，让核函数的线程来计算。
# @555bf88b
ch15-positions = 速度是对的。每个天体的位移是不是它的新速度乘以 dt？
# @d38d7a54
ch15-overflow = 参数超过 88 时，expf 会上溢。你传入的参数最大可能是多少？
# @5935d2bc
ch15-underflow = 参数低于 -104 时，expf 为 0，而 0 / 0 是 nan。能保证每一行都有一项是 1 吗？
# @df4424be
ch15-own-maximum = 只有减去本行自己的最大分数，才对整行都安全。
# @00069589
ch15-lowest-start = 这里有些分数低于 -1e36。求最大值时，你用的初始值是什么？
# @385f08f3
ch15-masks = expf(-INFINITY) 是 0，但 -INFINITY 减去自身是 nan。
# @bf416033
ch15-case-outlier = { $case }，另有一个分数为 200
# @58346bac
ch15-whole-maximum = 求最大值时是否包含了每一列？结果是否传给了每个线程？
# @aafd1405
ch15-case-one-unmasked = { $case }，除一个之外全部屏蔽
# @e6e5fc0d
ch15-case-some-masked = { $case }，部分屏蔽
# @ad952f55
ch15-empty-rows = 每一行都要有结果，空行的结果是 0。
