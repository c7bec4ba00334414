ch18-which-block = Which block of the cluster keeps this token's bin, and at which index? Does that block add it to the same place in counts?
ch18-no-distributed-memory =
    the answer is right, but no block reaches into another's shared memory
    Count each token in the block of the cluster that keeps its bin.
ch18-which-box = Where is the corner of this block's box, halo included? And where does the map say that a row ends, and that the next begins?
ch18-no-tensor-load =
    the answer is right, but no tensor copy loads its tiles
    Fetch them with tma_load.
ch18-which-stage = Follow one tile: which stage is it copied to, and in which round is that stage read?
ch18-no-tensor-store =
    the answer is right, but no tensor copy stores its tiles
    Keep tma_store, and make it safe.
ch18-which-sums = Does each of a tile's steps along k get descriptors of its own? And which row and column does each of a thread's sums belong to?
ch18-no-wgmma =
    the answer is right, but it multiplies with mma.sync or WMMA
    Do the whole product with wgmma.
ch18-no-wgmma-fence =
    the answer is right here, but it has no wgmma.fence
    On a GPU, a wgmma may then start from stale sums. Begin each batch of products with wgmma_fence.
ch18-which-consumer = Each consumer has 64 rows of a's tile and all of b's. Does it count its warps from 0 when it stores its sums?
ch18-no-setmaxnreg =
    the answer is right, but its producer keeps as many registers as its consumers
    With setmaxnreg, let the producer give some up and the consumers take them.
ch18-which-share = Are add_products and store_sums as in your answer to ch18.wgmma? If so, which rows of b does each block fetch, and where in the tile do they land?
ch18-no-multicast =
    the answer is right, but each block fetches its own tile of b
    Let one copy deliver to the whole cluster, with tma_multicast.
