# @6b37a7e6
manifest-repeated-id = { $file }：{ $id } 列出了两次
# @ec4d692f
manifest-bad-id = ID '{ $id }' 必须形如 { $chapter }.some_name
# @733555d2
manifest-file-outside = `files` 必须位于练习的文件夹之内
# @2ec0b142
manifest-no-build-file = { $build } 构建要求 `files` 中包含 { $file }
# @307889d9
manifest-bad-entry = 入口函数 '{ $entry }' 不是形如 'void f(int n)' 的声明
# @498ebf65
manifest-empty-budget = 预算必须限制以下计数之一：{ $counts }
# @24265542
manifest-challenge-needs-entry = `challenge` 需要 `entry`，并且不能有自己的 `build`
# @b0fb65b3
manifest-challenge-needs-gpu = `challenge` 要在 GPU 上计时，所以不能是 `simulator_only`
# @de498af7
manifest-optional-on-short-path = 不能既是 `optional` 又属于 `short_path`。请把其中一个设为 false
# @aade2e7e
manifest-plain-build-only = `{ $key }` 不能与自己的 `build` 同用，也不能与 `challenge` 同用
# @cd022d06
manifest-failing-alternative = 另一种写法必须通过，所以不能有 `status`
# @a7c491e1
manifest-foreign-file = { $file } 不是这道练习的文件
# @50f5adfc
manifest-no-failure = 初始代码和每个常见错误都需要 `status`，取值为以下之一：{ $statuses }
# @ad34e77d
manifest-message-needs-id = 每个 `message` 都需要 `id`
# @f0c24115
manifest-bad-pattern = `{ $key }` 不是正则表达式：{ $error }
# @a6e53cc4
manifest-bad-marks = `marks` 必须给出 bronze、silver 和 gold，且比值依次递增
# @887d1ed0
manifest-bad-step = 台阶 '{ $label }' 需要 `exercise`，或者用 `file` 给出 challenges/ 中的文件名，二者取其一
# @7dcc4b91
manifest-whole-points = `points` 必须是整数
# @8a17de1b
manifest-bad-part = `uses` 指定了 { $part }，它必须是本章中排在前面的练习，而且两道练习都不能有 `files`
