# @ade2364d
cluster-no-such-block = { $thread } 试图访问序号{ $rank ->
        [16] 不小于 16
       *[other] 为 { $rank }
    } 的线程块的共享内存，但它所在的簇只有 { $blocks } 个线程块。
# @ae89a55d
cluster-other-size = `{ $kernel }` 根本没有运行：根据它的 __cluster_dims__ 和这次启动，无法确定唯一的簇大小。
# @45d38f29
cluster-advice-size = 簇的大小只需指定一次，用 __cluster_dims__ 或 cudaLaunchAttributeClusterDimension 均可。与 blockIdx 不同，序号在每个簇中都从 0 开始。

# @63ea0aee
cluster-too-large = `{ $kernel }` 根本没有运行：它的每个簇有 { $cluster } 个线程块，而上限是 { $limit }。
# @b4262322
cluster-advice-portable = 线程块簇需要 sm_90，最多包含 8 个线程块；设置 cudaFuncAttributeNonPortableClusterSizeAllowed 后最多 16 个。

# @aeafa4ad
cluster-does-not-divide = `{ $kernel }` 根本没有运行：它的网格有 { $grid } 个线程块，不能恰好分成大小为 { $cluster } 的簇。
# @116febbb
cluster-advice-round-up = 网格的大小以线程块计。请沿每个轴把它向上取整到簇大小的倍数。

# @48d7ad89
cluster-may-have-exited = { $thread } 访问了线程块 { $owner } 中的{ $target }。没有任何同步能阻止那个线程块先退出，而它一退出，共享内存也就不存在了。
# @ae04a39d
cluster-advice-sync-at-end = 请在最后一次访问其他线程块的共享内存之后加上 cluster.sync()，并保证每个线程块退出之前都会执行到它。

# @6cc3c970
cluster-may-not-have-started = { $thread } 访问了线程块 { $owner } 中的{ $target }，而那个线程块可能还没有开始运行。
# @e4216ec3
cluster-advice-sync-at-start = 请在第一次访问其他线程块的共享内存之前加上 cluster.sync()。
