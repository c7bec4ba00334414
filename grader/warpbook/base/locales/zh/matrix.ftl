# @ef927386
matrix-tiles-differ = { $thread } 传给矩阵加载或存储的指针或步长，与所在线程束的通道 0 传入的不同。
# @f355a365
matrix-advice-one-tile = 整个线程束共同搬运一个分块：请根据线程束的索引（例如 threadIdx.x / 32）计算分块的位置，而不是根据线程的索引。

# @7acfdb4d
matrix-odd-stride = { $thread } 传给矩阵加载或存储的步长是 { $stride } 个元素，不是 { $unit } 的倍数。
# @35552e1c
matrix-advice-pad-rows = 各行的间距必须是 16 字节的倍数：请以 16 字节为单位填充，或者先把分块复制到共享内存。

# @82770e1b
matrix-misaligned = { $thread } 传给矩阵加载或存储的指针比 { $alignment } 的倍数多出 { $past } 字节。
# @fc96058e
matrix-advice-align-tile = 请让每个分块在两个轴上都从分块大小的倍数处开始，或者先把它复制到对齐的共享数组中。

# @733d9c1b
matrix-part-of-warp = { $thread } 执行到一个需要整个线程束参与的操作，但所在线程束只有 { $lanes } 个通道到场。全部 32 个通道必须一起执行同一个调用。
# @35db6092
matrix-part-of-warpgroup = { $thread } 执行到一条线程束组指令，但所在线程块有 { $threads } 个线程，凑不满这个线程束组。启动的线程数应当是 128 的倍数。

# @f8cd9cb4
matrix-descriptor-astray = { $thread } 发起了 wgmma，其描述符从共享内存地址 { HEX($address) } 开始，但核函数在那里没有变量。
# @28ccd4f2
matrix-advice-descriptor = 描述符保存的是 __cvta_generic_to_shared 给出的地址以及两个偏移量，都以 16 字节为单位。
