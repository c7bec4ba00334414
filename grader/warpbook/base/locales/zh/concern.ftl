# @696caa02
concern-choose = { $exercise }：请从 { $uploads } 中选择一个
# @76250797
concern-error = { $exercise }：评分程序出错。请重新评分，或自行给定分数
# @fbf4a44e
concern-no-answer = 上传的文件都不是这次作业的答案
