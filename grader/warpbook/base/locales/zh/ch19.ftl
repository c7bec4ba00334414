# @5c0ba0bf
ch19-epsilon-matters = 这些行的均方值不大于 epsilon。你的代码把 epsilon 加在了哪里？
# @8b06a840
ch19-rotary-axes = x 是元素，y 是头，z 是词元。与这个元素配对的是哪个元素？它所属词元的位置是多少？
# @e07eed3a
ch19-gate-overflow = 参数大于 88 时，expf 的结果是无穷大。除以无穷大得 0，但无穷大除以无穷大得 nan。
# @ed2c202f
ch19-cache-axes = x 是元素，y 是头。是否每个位置都算进去了，而且各自的权重都在统一的尺度上？
# @791952eb
ch19-which-kv-head = x 是元素，y 是头。这个头使用 kv_heads 个 kv 头中的哪一个？它的各个位置相隔多远？
# @7656d692
ch19-common-largest = 参数大于 88 时 expf 会溢出，小于 -104 时结果为 0。每个权重是否都以全部分数中的最大值为基准？
# @a78214ad
ch19-share = uniform 是 { $uniform }。词元 { $token } 排在第 { $rank } 名，它的份额是从 { $from } 到 { $to }。
# @b3e9c253
ch19-equal-logits = 相等的 logit 各占一个名次，id 最小的排在最前。
# @a0bb979b
ch19-one-thread-has-several = 前 k 名中，会不会有好几个在同一个线程手里？
# @52e1898d
ch19-shift-logits = 参数大于 88 时 expf 会溢出，小于 -104 时结果为 0。可以从每个 logit 中减去什么？
# @846a0f62
ch19-attention-axes = x 是元素，y 是词元，z 是头。
# @19e62ebb
ch19-running-largest = 这些分数的绝对值高达数百，并且逐键上升或下降。每个权重是否都以其查询可见的键中到目前为止的最大分数为基准？
# @7efe0f67
ch19-needs-tensor-cores =
    结果正确，但在 { GROUPED($needed) } 次乘加中，张量核心只完成了 { GROUPED($done) } 次
    分数是矩阵乘积，值的加权和也是。
# @ccce4cc6
ch19-wrong-sample = out 的某个元素是 { $actual }，应为 { $expected }
# @9ed19ab1
ch19-in-the-cache = 这是处理完位置 { $position } 的词元之后，缓存中属于第 { $layer } 层的部分。y 是位置。{ $advice }
# @8cc2e860
ch19-wrong-keys = 该位置的键应当是键矩阵乘以归一化后的 x，再按其位置旋转。其他位置保持不变。
# @a74ee888
ch19-wrong-values = 该位置的值应当是值矩阵乘以归一化后的 x，不做旋转。其他位置保持不变。
# @d965f980
ch19-first-attention = 缓存是正确的，而且这个模型的前馈模块不会改变 x。第一个词元只能关注它自己，所以得到的就是它自己的值。你的实现是这样吗？加到 x 上的又是什么？
# @5be849d4
ch19-later-attention = 缓存是正确的，位置 0 也正确，而在那里查询不起作用。查询是否也旋转了？它是否看到了它自己及之前的每个位置？
# @cd47c33b
ch19-feed-forward = 这个模型的注意力不会改变 x。请检查前馈模块的增益、哪个乘积是门控，以及加到 x 上的是什么。
# @ed27d7a2
ch19-wrong-logits = x 是正确的。各个 logit 应当是输出头乘以归一化后的 x。
# @415140a3
ch19-wrong-token = 各个 logit 是正确的。k、温度和随机数是否原样传给了 sample_top_k？
