# @e7590b58
score-set = { $of } 的得分已设为 { $points }：{ $why }
# @a8d9c887
score-late = 迟交 { $days } 天：扣 { $share }。
# @6b218b8f
score-flagged = 标记为迟交：扣 { $share }。
# @65e3b905
score-flagged-extension = 标记为迟交，但已获准延期。
# @72af8739
score-flagged-free = 标记为迟交，没有扣分。
# @0ae10d65
score-missing = 没有找到本题的文件：{ $files }
# @d8180771
score-ambiguous = { $count ->
        [1] 需要人工确认这是不是答案：{ $candidates }
       *[other] 有多个文件可能是答案：{ $candidates }
    }
# @5ad6b852
score-zero-beside-sources = { $exercises } 没有得分，但以下文件没有参与评分：{ $files }。如果其中有答案，教师可以选定它。
# @1eea17ef
score-misread = { $file } 不是 Unicode 编码，其中某一行可能读错了。作业文件的 `encoding` 必须指明它的代码页。
# @ab8179c9
score-hidden-test = 隐藏测试 { $number }
# @0cf31a22
score-hidden-failure = 这个测试的数据不公开。想一想其他测试没有涉及哪些规模和数值。
# @636d429d
score-not-graded = 尚未评分
# @509124c3
score-distrusted =
    参考答案在当前环境下没有通过（{ $status }）
    { $said }
# @91c3c9ff
score-cause = { $cause ->
        [not-handed-in] 未提交
        [upload-refused] 上传的文件被拒收
        [several-candidates] 有多个候选文件
        [starter-unchanged] 初始代码未修改
        [no-kernel] 工作不是由核函数完成的
        [unknown-encoding] 编码未知
        [build-failed] 构建失败
        [wrong-answer] 答案错误
        [fault] 运行故障
        [over-budget] 超出预算
        [timeout] 超时
        [error] 出错
       *[other] { $spelled }
    }
# @6eab0e7a
score-not-submitted = 未提交
# @a7342b39
score-no-total = 暂无总分
# @84262862
score-not-on-roster = 不在名单上
# @4c526160
score-excused = 成绩册中标为免交
# @0481fd84
score-perhaps-in-a-team = 可能属于某个已提交的小组
# @75829236
score-points = 得 { $points } 分，满分 { $most } 分
