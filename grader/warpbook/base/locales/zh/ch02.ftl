# @9ee3a9c3
ch02-ticket = 线程取到的号，就是排在它前面的线程数。
# @7ad9a292
ch02-too-many-threads =
    图画得对，但用了 { $threads } 个线程来画 { $pixels } 个像素
    这次启动有 { $launch }。网格的大小以线程块为单位，而不是线程。
# @663ae1ce
ch02-grid-size = 网格有 { $threads } 个线程，要处理 { $elements } 个元素。
# @e68f6adf
ch02-warps-by-block = 每个线程块都从线程束 0 的通道 0 重新开始。
