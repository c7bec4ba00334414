# @cac31a5b
command-failed = warpbook：{ $problem }
# @e2fa50f3
command-done = 已完成 { $done }/{ $total }
# @6f1886e5
command-two-trees = --solutions 和 --exercises 只能指定一个。
# @da175552
command-not-a-folder = { $folder } 不是文件夹。

# @812c9794
command-no-tests = 学生包不含测试。可以用 `warpbook doctor` 检查你的环境。
# @809779a1
command-tests-failed = 未通过：{ $suites }
# @1b3f982e
command-tests-pass = Warpbook 自身的测试全部通过。
