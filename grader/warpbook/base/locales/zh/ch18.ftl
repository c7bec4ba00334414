# @9f29fbba
ch18-which-block = 这个词元的桶由簇中哪个线程块保管，下标是多少？那个线程块是否把它加到了 counts 中对应的位置？
# @3032d6ad
ch18-no-distributed-memory =
    结果正确，但没有线程块访问其他线程块的共享内存
    每个词元的桶归簇中哪个线程块保管，就请在哪个线程块中计数。
# @26b17d98
ch18-which-box = 算上光环区，这个线程块的框的起始角在哪里？按照映射，一行在哪里结束，下一行又从哪里开始？
# @b2755274
ch18-no-tensor-load =
    结果正确，但分块不是用张量复制加载的
    请用 tma_load 取分块。
# @2b36b8d8
ch18-which-stage = 追踪一个分块：它复制到了哪一级？又是在哪一轮读取那一级的？
# @dc570eae
ch18-no-tensor-store =
    结果正确，但分块不是用张量复制存储的
    请保留 tma_store，并保证它是安全的。
# @aabd89ac
ch18-which-sums = 分块沿 k 的每一步是否都有各自的描述符？一个线程的各个累加和又分别属于哪一行、哪一列？
# @19cdc604
ch18-no-wgmma =
    结果正确，但乘法是用 mma.sync 或 WMMA 做的
    请用 wgmma 完成整个乘法。
# @0e6fcb75
ch18-no-wgmma-fence =
    答案在这里是正确的，但缺少 wgmma.fence
    在 GPU 上，wgmma 因此可能从过时的累加和开始计算。请在每批乘法的开头调用 wgmma_fence。
# @d5e961a6
ch18-which-consumer = 每个消费者负责 a 的分块中的 64 行和 b 的整个分块。它存储累加和时，是否从 0 开始给自己的线程束编号？
# @ecf5b0eb
ch18-no-setmaxnreg =
    结果正确，但生产者占用的寄存器和消费者一样多
    请用 setmaxnreg 让生产者让出一些寄存器，再由消费者取得。
# @62fcf799
ch18-which-share = add_products 和 store_sums 是否与你在 ch18.wgmma 中的答案一样？如果一样，每个线程块取的是 b 的哪些行，它们又落在分块的什么位置？
# @bae33d0e
ch18-no-multicast =
    结果正确，但每个线程块都各自去取 b 的分块
    请用 tma_multicast，让一次复制把数据送到整个簇。
