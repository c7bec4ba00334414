# @2f62fb20
lab-bad-files = `{ $key }` 必须至少指定一个文件，且都不能位于该目录之外
# @e79e21eb
lab-no-starter = `hand_in` 中写了 { $file }，但 starter/ 中没有这个文件
# @11a90411
lab-no-tests = 实验需要一个学生可见的测试：在 tests/ 中建一个目录，放入测试数据
# @5a048fdc
lab-test-twice = tests/ 和 hidden/ 中都有名为 { $test } 的测试
# @4e5e74b6
lab-unknown-test = [points] 中写了 { $test }，但测试只有 { $tests }
# @8be99c0c
lab-bad-args = { $file }：无法解析参数：{ $error }
# @e3bc035a
lab-id-taken = { $folder } 中的实验使用了 ID { $id }，但这个 ID 已被占用。
# @dac487ef
lab-too-large = { $folder } 的内容超过了单个测试的上限 { $mib } MiB。
# @4b7c9818
lab-no-solution = { $folder } 中的实验没有 solution/，而预期输出要靠运行它得到。
# @b14d7068
lab-solution-not-built =
    { $exercise } 的参考答案构建失败：
    { $said }
# @0b54110a
lab-solution-fails =
    { $exercise } 的参考答案没有通过测试 { $test }：
    { $said }
# @461c742a
lab-fault-at = { $file }:{ $line }：{ $said }
# @22245def
lab-output = { $output ->
        [stdout] 输出
       *[file] 文件 { $output }{" "}
    }
# @425aac8f
lab-not-written = 程序没有写出 { $output }
# @af8ee59a
lab-over-limit = 程序超出了上限：{ $limit }
# @1fff6b08
lab-bytes-differ = { lab-output }在第 { GROUPED($byte) } 个字节处与预期不同。实际有 { GROUPED($size) } 字节，预期有 { GROUPED($expected) } 字节
# @c9ab7570
lab-too-short = { $count ->
        [0] { lab-output }是空的。开头应为 { $next }
       *[other] { lab-output }应有 { GROUPED($total) } 项，但在第 { GROUPED($count) } 项之后就结束了。下一项应为 { $next }
    }
# @ff834c7f
lab-too-long = { lab-output }直到第 { $line } 行都正确，本应到此结束，但后面还有 { $extra }
# @fedf040e
lab-one-thread =
    结果正确，但全部工作都是一个线程完成的，它访问了 { GROUPED($accesses) } 次内存
    请使用许多线程，让每个线程各做一小部分。
# @bd7f495f
lab-course-file = { $files }：使用的是课程自带的副本，所以你的修改不会生效。请把代码写在要提交的文件中。
# @d85aa50f
lab-place = 第 { $line } 行第 { $item } 项
# @f62cce90
lab-expected = 预期 { $value }
# @db60e28a
lab-got = 实际 { $value }
# @f2241516
lab-differs = { lab-output }的 { GROUPED($total) } 项中有 { GROUPED($wrong) } 项错误
# @5ecca3f0
lab-differs-in-length = { lab-output }有 { GROUPED($count) } 项，而应有 { GROUPED($total) } 项。第一处不同：
