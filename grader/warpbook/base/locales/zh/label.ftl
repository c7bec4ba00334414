# @31fe3c7d
label-n-bands = { $a } 条色带
# @886d5481
label-n-channels = { $a } 个通道
# @a73f4c4a
label-n-coefficients = { $a } 个系数
# @3408b1a2
label-n-equal-bytes = { $a } 个相同的字节
# @00262e1f
label-n-uniform-bytes = { $a } 个均匀分布的字节
# @46ccf0e5
label-n-filters-of-n-x-n = { $a } 个 { $b } x { $c } 的滤波器
# @42e16148
label-n-floats = { $a } 个 float
# @edcb5a59
label-n-ints = { $a } 个 int
# @d68c9069
label-n-x-n-floats = { $a } x { $b } 个 float
# @7b2d86b7
label-n-frames-of-n-steps = { $a } 帧，每帧 { $b } 步
# @5b5e600c
label-n-generations = { $a } 代
# @66e39820
label-n-heads-of-n = { $a } 个头，每个长 { $b }
# @400226cd
label-n-heads-of-n-tokens = { $a } 个头，每个 { $b } 个词元
# @80093fc7
label-n-images-of-n-x-n = { $a } 张 { $b } x { $c } 的图像
# @83a3bbe9
label-n-keys = { $a } 个键
# @fdbd5d6c
label-n-layers-of-width-n = { $a } 层，宽度为 { $b }
# @f9041259
label-n-layers-write-n-tokens = 用 { $a } 层生成 { $b } 个词元
# @68f53771
label-n-lists-of-n-to-n-values = { $a } 个列表，各有 { $b } 到 { $c } 个值
# @995cfb18
label-n-lists-of-n-values-in-all = { $a } 个列表，共 { $b } 个值
# @2b0664b2
label-n-offers = { $a } 个报价
# @00dd6035
label-n-parcels = { $a } 个包裹
# @bff06723
label-n-products = { $a } 种商品
# @24c842c6
label-n-rings = { $a } 个环
# @1d8a67a6
label-n-rows = { $a } 行
# @72772206
label-n-rows-of-n = { $a } 行 { $b } 列
# @0a50cd50
label-n-samples-to-n = { $a } 个样本变为 { $b } 个
# @5ebf5b92
label-n-schools-of-n-pupils = { $a } 所学校，每所 { $b } 名学生
# @47d07054
label-n-steps = { $a } 步
# @7a12950c
label-n-tokens-from-position-n = { $a } 个词元，从位置 { $b } 开始
# @50e03a78
label-n-x-n-times-n-x-n = { $a } x { $b } 乘 { $c } x { $d }
# @69791a8a
label-n-x-n-to-n-x-n = { $a } x { $b } 变为 { $c } x { $d }
# @2038c367
label-a-first-value-far-from-the-rest = 第一个值与其余的相差很远
# @0d353778
label-a-grid-of-n-x-n = { $a } x { $b } 的格点
# @894896ce
label-a-random-graph-of-n-vertex = 只有 { $a } 个顶点的随机图
# @4d652d9d
label-a-random-graph-of-n-vertices = 有 { $a } 个顶点的随机图
# @ae5844b3
label-a-table-of-n = 表长 { $a }
# @3480254f
label-a-vocabulary-of-n = 词表大小为 { $a }
# @4d7c1f90
label-all-equal = 全部相等
# @e30e4412
label-all-of-a-first = a 全部在前
# @8be37918
label-all-of-b-first = b 全部在前
# @59f07b1c
label-all-zeros = 全为零
# @7490a773
label-already-sorted = 已经有序
# @eb0492b9
label-at-position-n = 位置为 { $a }
# @acec9b61
label-attention-alone = 只测注意力
# @76eeae68
label-equal-bytes = 相同的字节
# @251ed547
label-equal-logits = logit 全部相等
# @ce8843d8
label-equal-values = 相等的值
# @c741d5ee
label-fall-alone = 只测 fall
# @9ffac16e
label-feed-forward-alone = 只测前馈网络
# @d0e30a27
label-gates-up-to-n-from-zero = 门控值的绝对值最大为 { $a }
# @aae41d70
label-huge-values-that-need-a-floats-precision = 需要 float 精度的极大值
# @6d9bc0cd
label-tiny-values-that-need-a-floats-precision = 需要 float 精度的极小值
# @090db9d2
label-values-that-need-a-floats-precision = 需要 float 精度的值
# @ee195991
label-in-blocks-of-n-x-n = 线程块为 { $a } x { $b }
# @63c6d1d2
label-in-blocks-of-n-x-n-x-n = 线程块为 { $a } x { $b } x { $c }
# @3f0f8c42
label-in-reverse-order = 逆序
# @eb7d6b40
label-large-mean-and-small-spread = 均值大而离散程度小
# @e98d35c8
label-logits-near-n = logit 接近 { $a }
# @7a3c3bc3
label-logits-of-n = logit 全为 { $a }
# @9c407b51
label-many-equal-values = 有许多相等的值
# @ca4357bb
label-marks-of-any-size = 成绩的大小不限
# @5382ccd9
label-mostly-equal-bytes = 大多相同的字节
# @a3573149
label-of-n-kinds = 共 { $a } 种
# @474dbc44
label-one-score-far-above-the-rest = 有一个分数远高于其余的
# @fc2f45fb
label-ordinary-scores = 普通的分数
# @2039f5db
label-ordinary-values = 普通的值
# @b698a34c
label-padding-n = 填充 { $a }
# @57bc1493
label-pitch-n = 行距 { $a }
# @a537f108
label-random-bytes = 随机字节
# @6b7c6016
label-repeating-patterns = 重复的模式
# @dde80c38
label-scale-n = 缩放 { $a }
# @b88f12a4
label-scores-far-apart = 分数相差悬殊
# @eb69092e
label-scores-far-from-zero = 分数远离零
# @faaa4701
label-scores-near-n = 分数接近 { $a }
# @b4999ee5
label-scores-near-the-ends-of-floats-range = 分数接近 float 范围的边界
# @8f23684c
label-starting-n-floats-past-a-multiple-of-n-bytes = 起点偏移 { $a } 个 float（从 { $b } 字节的整数倍算起）
# @a3b3d28e
label-stride-n = 步长 { $a }
# @3ee63787
label-text = 文本
# @c0e8aa37
label-the-fullest-with-n-entries = 最满的一行有 { $a } 个非零元
# @1ceb468b
label-the-fullest-with-n-entry = 最满的一行只有 { $a } 个非零元
# @51cfe1ea
label-the-likeliest-n-apart = 概率最大的几个相隔 { $a }
# @274f3fe6
label-the-longest-of-n = 最长的一行有 { $a } 个
# @35c1a9e6
label-tiny-values = 极小的值
# @9e41a418
label-values-in-the-thousands = 数值达到数千
# @af797b7b
label-values-near-n = 数值接近 { $a }
# @59e74bd5
label-with-a-near-n-and-b-near-n = a 接近 { $a }，b 接近 { $b }
# @8ad3b601
label-with-blocks-interleaved = 线程块交错执行
# @f585b5c2
label-with-many-of-n-and-0xffffffff = 含大量 { $a } 和 0xFFFFFFFF
