# @9e94a72f
ch06-reported-failure = { $entry } 报告有 CUDA 调用失败
# @e8a92f8e
ch06-wrong-centroid = { $vectors } 个向量的质心偏差了 { $error }
# @3d494a9f
ch06-wrong-length = { $vectors } 个向量的 total_length 是 { $actual }，应为 { $expected }
