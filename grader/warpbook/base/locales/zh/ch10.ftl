# @923f48af
ch10-place = 一个值的位置等于它前面正数的个数。零不是正数。
# @9071fe1d
ch10-count = 不论最后一个值是否保留，个数都正确吗？
# @6cb7c5f5
ch10-case-all-positive = n = { $n }，全是正数
# @f24d14ce
ch10-case-none-positive = n = { $n }，没有正数
# @93401cfb
ch10-case-interleaved = n = { $n }，靠后的线程块赶超靠前的线程块
# @6df5abdc
ch10-earlier-warps = 每个和都要包含本线程块中所有靠前的线程束，但不包含自己的元素。
# @ba560c54
ch10-lower-lanes = 每个通道是否加上了所有编号更小的通道的值，而且各加一次？
# @e4332eee
ch10-zeros-first = 该位为 0 的键在前，为 1 的键在后，两边各自保持原来的顺序。
# @1f30686a
ch10-case-bit = n = { $n }，第 { $bit } 位
# @06db6be8
ch10-case-bit-zeros = n = { $n }，第 { $bit } 位，全为 0
# @9bf4ecd9
ch10-case-bit-ones = n = { $n }，第 { $bit } 位，全为 1
# @ceefc385
ch10-tile-start = 第一个出错的元素是不是某个分块的开头？如果是，看看这个分块从前面的分块得到了什么。
# @d2b7df02
ch10-copied-to-host =
    结果正确，但有一部分工作被复制到了主机上
    各分块的和也要让设备来扫描。
# @1a2cdc38
ch10-case-negative-sums = n = { $n }，和为负数且需要全部 32 位
# @755c448c
ch10-case-mostly-zeros = n = { $n }，大多是零
# @c739fa23
ch10-order-of-moves = 靠前的区段是否总是 `then` 的第一个参数？每个元素是否都并入了它前面的全部内容？
# @91d0ee52
ch10-case-extremes = n = { $n }，含有 INT_MIN 和 INT_MAX
# @73e90bc8
ch10-case-one-total = n = { $n }，每个和都等于 { $total }
# @91b35287
ch10-case-back-to-zero = n = { $n }，两个值相互抵消，其余为零
