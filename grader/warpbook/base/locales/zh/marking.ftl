# @082e43f3
marking-no-headings = { $file } 中没有含 `id` 的表头行，所以它不是人工评分表。
# @b0b91c76
marking-two-sheets = { $sheet } 旁边还有 { $copy }，而后者不会被读取。请用 --marking 指定以哪一份为准。
# @2f26cbfb
marking-bad-mark = { $item } 填的是 { $cell }，但它必须留空，或者是 0 到 { $most } 之间的数。
# @6abf46cd
marking-twice = { $id } 还有另一行，而且分数不同。
# @ae20ccb6
marking-waiting = { $file } 中还缺 { $count } 名学生的分数。填好并重新运行本命令之后，他们才会有总分。
# @d1f02e61
marking-unused = { $file } 中的以下内容不计入成绩：
# @f3bda7ec
marking-stranger = 第 { $line } 行：班上没有 ID 为“{ $id }”的学生
# @410b0af4
marking-other-column = “{ $heading }”列：作业中没有这个 [[rubric]] 评分项
