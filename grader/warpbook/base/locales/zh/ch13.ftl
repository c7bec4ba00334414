# @8dbe2091
ch13-case-depots = n = { $n }，{ $depots } 个仓库，配送范围为 { $reach }
# @5ba98a79
ch13-print-the-index = 打印出某个错误采样点的来源下标，再手算一遍。
