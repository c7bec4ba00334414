# @f7513064
report-status = { $status ->
        [passed] 通过
        [build-failed] 构建失败
        [wrong-answer] 答案错误
        [fault] 运行故障
        [over-budget] 超出预算
        [timeout] 超时
        [missing] 缺交
        [ambiguous] 有待选定
       *[error] 未评分
    }
# @c81c42df
report-pending = 待定
# @3407a726
report-score = { $points }/{ $most }
# @1cb19f58
report-left-out = （省略了 { $count } 行）
# @bf597ee6
report-title = { $title }：全班情况
# @0f96d996
report-submitted = { $students } 名学生中有 <b>{ $count }</b> 人提交。
# @126d1423
report-averages = 满分 { $most } 分，中位数为 <b>{ $median }</b> 分，平均分为 { $mean } 分。
# @8019a293
report-staff-only = 仅供教学人员查看：本页含有学生姓名。
# @32263595
report-attention = 需要你处理
# @0ee58775
report-no-owner = 无人认领
# @0cc299fd
report-scores = 得分
# @ab9e1784
report-scores-caption = 已提交且有得分的学生，已计入迟交扣分。
# @28365c07
report-pass-rates = 通过率
# @011fe7ca
report-exercise = 练习
# @2cd387ce
report-passed = 提交者中的通过情况
# @c9576d3c
report-others = 其余
# @fa6a8808
report-teach-again = 需要重讲的内容
# @5dc96616
report-students = 学生
# @ceafcbec
report-cause = 未通过的原因
# @a8014288
report-lesson = 讲义
# @9514ea0d
report-similar = 相似的答案
# @63df8240
report-no-leads = 没有发现明显相似的答案。
# @6e1713cc
report-name = 姓名
# @25e1f260
report-id = ID
# @25121792
report-total = 总分
# @bea509ce
report-notes = 备注
# @608f083d
report-no-score = 暂无得分
# @c580eceb
report-not-submitted = 未提交
# @2a268967
report-absent = { $count } 人未提交
# @54dcdec4
report-status-count = { $count } 份{ report-status }
# @e4b90828
report-count-in = { $exercise } 有 { $count } 人
# @138337fe
report-similar-caveat = 这些只是供人工判断的线索，不能证明什么，也不影响得分。比较时不考虑命名、注释和排版，也不考虑来自初始代码、参考答案或班上常见的代码。
# @fd2f8133
report-lead = { $exercise }：<bdi>{ $first }</bdi> 与 <bdi>{ $second }</bdi> 的非常见代码有 { $percent }% 相同
# @b283c391
report-strongest = 共有 { $found } 条线索，这里是最明显的 { $count } 条。
# @f58b1f01
report-no-submission = 没有找到你的提交。
# @672b2fa0
report-held = 有些情况需要老师查看，之后才能确定你的总分。
# @5ba5039d
report-verdict = 评测结果
# @0d7305e7
report-points = 得分
# @695a188b
report-late-penalty = 迟交扣分
# @f24c0343
report-our-fault = 评分程序在这里出了故障。这不是你的问题，也不会因此扣你的分。
# @9a652c7e
report-code = 参与评分的代码
# @05d28676
report-override = 这项得分由老师设定：{ $reason }
# @28b886e7
report-by-hand = 人工评分
# @d75f56db
report-no-kernel = 工作不是由核函数完成的，所以本题各部分都不得分。
