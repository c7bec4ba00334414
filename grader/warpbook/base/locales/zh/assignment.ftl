# @e41d498f
assignment-none-picked = --only 没有选中作业中的任何练习。
# @fb3296f4
assignment-unknown-student = 作业文件提到了学生 { $student }，但班上没有这名学生。用 --dry-run 可以查看各人的 ID。
# @043df969
assignment-needs-zone =
    这个下载包中的时间没有时区。请在作业文件的 [late] 中添加：
      time_zone = "Asia/Shanghai"
# @b0e7d943
assignment-contradiction = 作业文件为学生 { $student } 设置了两次 { $what }，而且两次的值不同。
# @e1490fc2
assignment-late-idle = 作业文件中的 [late] 不会起作用：{ $gives ->
        [times] 这个下载包带有提交时间，但 [late] 中没有 `due`。
        [flags] Canvas 只标明文件是否迟交，不提供提交时间。请在 [late] 中设置 `flagged`，或者删去 [late]。
       *[nothing] 这个下载包没有提交时间，也没有标明谁迟交。请删去 [late]。
    }
# @bc761d3d
assignment-zero-for-teams = `zero_if_absent` 会给小组的其他成员记 0 分，而 Canvas 会把这个分数应用到整个小组。下载包中有以 { $team } 的名义提交的作业。
# @0d9aedde
assignment-unknown-test = [[tests]] 中写了 { $test }，但 { $exercise } 的测试只有：{ $tests }
# @989f04bb
assignment-weightless = { $exercise } 的每个测试的分值都是 0，任何答案都无法得分。
# @eeb30784
assignment-not-set = { $exercise } 不在作业的 `exercises` 中
# @2ecb4bde
assignment-no-challenge = 作业的 `exercises` 中没有速度挑战
# @1f3b5606
assignment-no-offset = `due` 需要带上相对于 UTC 的偏移，例如 { $due }+08:00
# @975ce08c
assignment-unknown-zone = `time_zone` 的值是 { $zone }，但它必须是 Asia/Shanghai 这样的时区名称
# @c98fa552
assignment-needs = 没有 `{ $needs }`，`{ $key }` 就不会起作用
# @c800f45f
assignment-unknown-encoding = `encoding` 的值是 { $encoding }，但它必须是代码页的名称，例如 gb18030、big5 或 cp1252
# @e3e3bb8c
assignment-twice = { $what } 给出了两次，而且两次的值不同
# @d25fecb7
assignment-above-most = `points` 超过了 { $exercise } 的满分 { $most } 分。如果要加分，请添加一个 [[rubric]] 评分项
# @f704479b
assignment-no-budget = `over-budget` 不会起作用：作业的 `exercises` 中没有带预算的练习
# @5e318a47
assignment-rubric-name = 名称 { $name } 为空，或者与其他评分项或人工评分表的某一列重名
# @599a3679
assignment-tests-of-lab = { $exercise } 是实验，各测试的分值由它的 lab.toml 规定
# @412fcb97
assignment-lacks-parts = { $exercise } 要包含其他练习的答案，所以请同时选上：{ $parts }
