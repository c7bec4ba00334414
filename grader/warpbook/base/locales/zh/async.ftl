# @3bba8edc
async-access = { $access ->
       *[read] 读取
        [write] 写入
        [copy-to] 发起批量复制以写入
        [copy-from] 发起批量复制以读取
        [multiply] 发起 wgmma 以读取
    }

# @986d686e
async-still-arriving = { $thread } { async-access }{ $target }，但没有等待批量复制（{ $place }），那次复制可能还在写入该处。
# @bd461f8b
async-advice-wait-for-copy = 每个要读取所复制字节的线程，都必须先等待这次复制的 mbarrier 的相应阶段。__syncthreads() 不会等待复制。
# @ef54b5d9
async-advice-count-and-phase = 对那个 mbarrier 的等待已经成功，但等到的不是统计这次复制的阶段。请检查预告的字节数是否涵盖了该阶段的每次复制，以及每次重用屏障时奇偶性是否翻转。
# @04c8d1e8
async-advice-one-thread = 有多个线程发起了同样的复制。一个线程就够了，例如写成 `if (threadIdx.x == 0)`。
# @1a0e31bc
async-advice-whole-cluster = 那次复制来自另一个线程块。每个线程块都必须预告所有线程块发来的字节，而且只有所有线程块都用完某一级，才能重新填充它：__syncthreads() 只能同步一个线程块。
# @c0b69d64
async-advice-release-stage = 只有上一次复制的数据已经到达并且用完，才能重新填充这一级：请先用那一轮的奇偶性等待这一级变空。

# @9db40b79
async-still-read = { $thread } { async-access }{ $target }，而{ $reader ->
        [copy] 批量复制
       *[product] {" "}wgmma
    }（{ $place }）可能还在读取该处。

# @19345b81
async-no-fence = { $thread } { async-access }{ $target }，而{ $other } 写入该处（{ $place }）之后没有执行代理栅栏。批量复制和 wgmma 经由另一条路径访问共享内存，可能读到旧的字节。
# @87b6132e
async-advice-fence = 让每个写入的线程在写入之后、屏障之前执行 fence.proxy.async。

# @05fa5bd6
async-sum-unfinished = { $thread } 使用了一个累加和，而 wgmma（{ $place }）可能还没有算完它。
# @b330e1d5
async-advice-wait-for-sums = 除另一条 wgmma 之外，任何操作访问累加器之前，都要先执行 wgmma.commit_group，再执行 wgmma.wait_group。wait_group N 会让最近的 N 组继续运行。

# @89386cbc
async-exit = { $thread } { async-access }{ $target }，而这块内存所属的线程块没有等待就退出了。复制还在进行时，GPU 就可能把这块内存分给其他线程块。
# @66d8ecf5
async-advice-wait-for-all = 必须有线程等待统计这次复制的字节数的那个阶段。不要发起没有线程需要的复制，例如越过最后一个分块的复制。
# @eb785ca3
async-advice-wait-for-store = 发起复制的线程必须在线程块退出之前执行 cp.async.bulk.commit_group 和 cp.async.bulk.wait_group。

# @8e56278d
async-odd-size = { $thread } 发起了 { $bytes } 字节的批量复制，这个大小不是 16 的倍数。
# @40896fd5
async-advice-whole-chunks = 批量复制的大小和两个地址都必须是 16 的倍数。如有剩余，请用普通的加载和存储来复制。

# @6f53d5ce
async-tile-misaligned = { $thread } 发起了张量复制，但其分块在共享内存中的地址比 128 的倍数多出 { $past } 字节。
# @9b858339
async-advice-align-tile = 声明分块时请加上 __align__(128)；如果你要自己用下标访问经过地址重排的分块，则用 __align__(1024)。

# @d4135ec3
async-corner-misaligned = { $thread } 发起的张量复制的第一个坐标是 { $x }。它必须是 { $unit } 个元素（即 16 字节）的倍数。
# @a7cb1ab6
async-negative-corner = { $thread } 用负的坐标发起了写入全局内存的张量复制。只有从全局内存读取的复制才可以用负的坐标。
# @92b34920
async-advice-innermost-first = 坐标以元素计，而不是以分块或字节计，并且第一个坐标沿着行的方向。

# @05552744
async-other-rank = { $thread } 给张量复制传入了 { $coordinates } 个坐标，但它的张量映射的维数是 { $dimensions }。
# @f74e926a
async-advice-same-rank = 请使用与映射相符的指令形式，例如维数为 2 时用 .2d。

# @505f6543
async-map-out-of-reach = { $thread } 传给张量复制的映射位于局部内存或共享内存中，复制引擎无法读取。
# @4ce2adf6
async-advice-grid-constant = 请把核函数的参数声明为 const __grid_constant__ CUtensorMap，并按引用继续传递。否则，对它取地址会产生一份副本。

# @77476bf2
async-no-map = { $thread } 传给张量复制的那些字节不是张量映射。
# @31693bc7
async-advice-encode = 请在启动之前用 cuTensorMapEncodeTiled 填写映射，并检查它的返回值。

# @9eb19bb1
async-map-address = { $call } 不接受起始地址比 16 的倍数多出 { $value } 字节的张量。
# @59b73b62
async-map-size = { $call } 不接受第 { $axis } 维的大小 { $value }。
# @1a13e5ce
async-map-stride = { $call } 不接受第 { $axis } 维的步长 { $value } 字节。步长必须是 16 的倍数。
# @d285e8a6
async-map-box = { $call } 不接受第 { $axis } 维有 { $value } 个元素的框。元素个数只能是 1 到 256。
# @977980e5
async-map-row = { $call } 不接受行长为 { $value } 字节的框。行长必须是 16 的倍数。
# @19fe67b4
async-map-swizzle = { $call } 不接受行长为 { $value } 字节的框，因为它的地址重排只覆盖 { $swizzle } 字节。
# @dc9325c7
async-advice-map-rules = 第 0 维是内存连续的那一维。各维大小和框以元素计。步长以字节计，并且从第 1 维开始给出。
