# @0adf6fce
grade-no-out = 请指定结果的存放位置：--out DIR
# @a8b0a617
grade-out-inside = --out 必须位于下载包之外，否则会被当成一名学生的目录。
# @2a1c9eda
grade-roster-in-out = { $file } 会被覆盖。请把它移到 --out 目录之外。
# @5a013507
grade-busy = 另一次评分正在向 { $out } 写入结果。
# @1347f8f2
grade-needs-gpu = 作业文件中的 [marks] 需要用 GPU 为 { $exercise } 计时。请在有 GPU 的机器上用 --backend gpu 评分，或者删去 [marks]。
# @6ba5315a
grade-needs-other-gpu = 在这里无法为作业文件中的 [marks] 计时：{ $why }请在能运行它的 GPU 上评分，或者删去 [marks]。
# @104f47d5
grade-only-drops = { $out } 中已有 { $exercise } 的成绩，--only 会把这些成绩从其中的成绩册里去掉。要重评一部分，请用 --redo 代替 --only，或者另选一个 --out。
# @d02fbecf
grade-which-column = { $count ->
        [0] Canvas 导出文件中没有名为 { $title } 的列。
       *[other] Canvas 导出文件中有多个名为 { $title } 的列。
    }请把作业文件 [columns] 中的 `grade` 设为以下之一：{ $has }
# @1f4c3142
grade-bad-sbatch = --sbatch 的格式是 KEY=VALUE，例如 partition=gpu。
# @0b11d9a7
grade-no-sbatch = --slurm 需要 sbatch。请在集群的登录节点上运行本命令。
# @771f64a2
grade-slurm-refused = Slurm 拒绝了这些任务：{ $error }
# @18e96c67
grade-slurm-fruitless = Slurm 任务一再结束，却没有完成任何评分。日志在 { $logs }
# @6db20158
grade-starting = 共 { $students } 名学生，{ $answers } 份答案待评（相同的只算一份，含参考答案）……
# @2bb7c62e
grade-progress = { $bar } { $done }/{ $answers }
# @382114dd
grade-tally = 共 { $students } 名学生。答案：{ $statuses }。
# @8dabf58b
grade-held = 以下学生还没有总分，因此不在成绩册的导入文件中（{ $count } 人）：
# @35d4af75
grade-held-advice = 详情见 class.html。请在作业文件中添加 [[choice]] 或 [[override]]，然后重新运行本命令。
# @c52aad6e
grade-flagged = 发布成绩之前，请先查看以下各项：
# @b80911e2
grade-no-owner = 以下条目不属于任何学生，没有评分：
# @8040eced
grade-guests = 以下学生已评分，但不在名单上：
# @10b76fad
grade-import = 把 { $file } 导入 { $column } 列的结果将是：{ $counts }。
# @ccd92e47
grade-action = { $count } 人{ $action ->
       *[new] 新增成绩
        [changed] 成绩有变
        [same] 成绩不变
        [kept] 保留平台上的成绩
        [excused] 免交
        [absent] 因未提交而留空
        [open] 还没有总分
    }
# @97c64d48
grade-change = { $action ->
       *[changed] { $before } 改为 { $mark }
        [kept] 保留 { $before }。本次评分为 { $mark }
    }
# @829bc812
grade-import-kept = 如果某个成绩不是输出到此目录的历次评分写入的，就视为人工给出的成绩。对于已提交的学生，--replace-marks 会替换这类成绩。
# @07c4cc04
grade-import-scaled = 总分已从满分 { $ours } 分折算为成绩册的满分 { $most } 分。
# @d2a26378
grade-import-new-column = 导出文件中没有这一列，所以 Canvas 会询问是否添加。要填入已有的列，请设置作业文件 [columns] 中的 `grade`。
# @92ef20b1
grade-import-teams = 有些作业的署名不是任何学生的名字，例如 { $team }。Canvas 会把小组的成绩记给所有组员，并覆盖他们已有的成绩。
# @aa6d059c
grade-import-blind = canvas.csv 会替换 Canvas 中已有的成绩和满分（Points Possible）。要保留它们，请用 --roster 传入导出的成绩册。
# @147490a5
grade-wrote = 已写入
