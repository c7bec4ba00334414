# @702b5e58
speed-timing = 正在为 { $exercise } 计时……
# @87886959
speed-not-a-challenge = { $count ->
        [0] 这份练习册没有速度挑战。
       *[other] 只有速度挑战才计时，它们是 { $names }。
    }
# @ca57d8f7
speed-does-not-build =
    { $file } 无法构建：
    { $log }
# @eb7d13a0
speed-unbuildable =
    无法构建答案的计时版本：
    { $why }
# @b211fc23
speed-no-baseline = 无法为基准（{ $baseline }）计时：{ $why }
# @f590f89c
speed-other-cases = 它的用例与基准的不同

# @16721af3
speed-your-answer = 你的答案
# @c6b9e65d
speed-our-solution = 参考答案
# @ef32eb42
speed-your-step = { $step }（你的）
# @e3eeef49
speed-heading = { $outcome ->
        [bronze] 铜牌
        [silver] 银牌
        [gold] 金牌
        [build-failed] 构建失败
        [wrong-answer] 答案错误
        [fault] 运行故障
        [timeout] 超时
        [error] 出错
       *[none] 未获奖牌
    }
# @71bf60b5
speed-timed-on = （在 { $gpu } 上计时）
# @fe8df849
speed-suspects = 答案通过了检查，但检查所用的用例规模较小。{ $status ->
        [fault] 请看看是否有下标溢出，或者网格、数组过大。
       *[wrong-answer] 请看看是否有下标溢出、网格没有覆盖全部数据，或者上一次调用留下了残余。
    }
# @57acfa1a
speed-no-bar = 图中没有“{ $label }”的横条。{ $why }
# @3d381af0
speed-standing = { $cases ->
        [1] 速度是基准（{ $baseline }）的 { $ratio } 倍。
       *[other] 在表现最差的用例上，速度是基准（{ $baseline }）的 { $ratio } 倍。
    }奖牌的门槛：铜牌 { $bronze }，银牌 { $silver }，金牌 { $gold }。
