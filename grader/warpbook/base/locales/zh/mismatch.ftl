# @09d80e73
mismatch-count = { $elements } 个元素中有 { $wrong } 个错误
# @cf204eb0
mismatch-element = { $name }[{ $index }]
# @57cf3cc1
mismatch-element-2d = { $name }[{ $index }] (x { $x }, y { $y })
# @65db9c78
mismatch-element-3d = { $name }[{ $index }] (x { $x }, y { $y }, z { $z })
# @2f527203
mismatch-channel = { $name }（第 { $item } 项，{ $channel }）
# @78e98fd7
mismatch-channel-2d = { $name } (x { $x }, y { $y }, { $channel })
# @8edd4477
mismatch-channel-3d = { $name } (x { $x }, y { $y }, z { $z }, { $channel })
# @30f99230
mismatch-expected = 应为 { $expected }
# @188b2449
mismatch-got = 实为 { $actual }
# @4dea4e59
mismatch-never-written = 从未写入
# @9942713f
mismatch-more = {"  "}还有 { $count } 个
# @4948e1fc
mismatch-map =
    { $name } 的对错分布（. 正确，X 错误，_ 从未写入）：
    { $marks }
# @5c8070cf
mismatch-map-of-runs =
    { $name } 的对错分布（. 正确，X 错误，_ 从未写入；每格 { $width } 个元素）：
    { $marks }
# @6bdb7302
mismatch-map-of-tiles =
    { $name } 的对错分布（. 正确，X 错误，_ 从未写入；每格 { $width } x { $height }）：
    { $marks }
# @3fd3a51e
mismatch-tiny = 所有差异都很小：请查找哪里损失了精度，而不是逻辑错误。
# @2d823780
mismatch-unnoticed-error = 有一个 CUDA 调用失败了，程序却没有察觉：{ $error }。
# @e1b1e7a5
mismatch-which-thread = 元素 { $index } 由哪个线程负责？
# @5a2b35c0
mismatch-copied-back = 结果复制回 { $name } 了吗？

# @d8791298
mismatch-nothing-printed = 没有任何输出
# @f32b03e1
mismatch-output = 输出与预期不符
# @b08620db
mismatch-line-count = 输出与预期不符：输出了 { $printed } 行，应为 { $expected } 行
# @b8f348e8
mismatch-missing-line = {"  "}缺少   "{ $line }"
# @cc2ee986
mismatch-unexpected-line = {"  "}多出   "{ $line }"
# @4cff4ffb
mismatch-more-lines = {"         "}还有 { $count } 行
# @d0672ee5
mismatch-line-order =
    各行的内容正确，但顺序不对
    {"  "}第 { $number } 行是 "{ $actual }"
    {"  "}这一行应为 "{ $expected }"
