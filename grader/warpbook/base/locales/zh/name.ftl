# @20c1030a
name-line = { $line ->
        [0] 未知行
       *[other] { $file }:{ $line }
    }
# @ac7f4f42
name-place = { $line ->
        [0] 在库代码中
       *[other] 在 { $file }:{ $line } 处
    }
# @47a1902a
name-thread = 线程块 { $block } 的线程 { $thread }

# @9ee87588
name-size = { $bytes } 字节
# @d6aee7ac
name-buffer = 缓冲区 `{ $name }`（{ name-size }）
# @a347302f
name-unnamed-buffer = { $line ->
        [0] 缓冲区（{ $bytes } 字节）
       *[other] 缓冲区（{ $bytes } 字节，分配于 { $file }:{ $line }）
    }
# @b6cd8902
name-cuda-array = { $line ->
        [0] 某个 CUDA 数组（{ $bytes } 字节）
       *[other] 某个 CUDA 数组（{ $bytes } 字节，分配于 { $file }:{ $line }）
    }
# @914c9da9
name-freed-buffer = { $line ->
        [0] 已释放的{ $buffer }
       *[other] 已在 { $file }:{ $line } 处释放的{ $buffer }
    }
# @3e6b9aba
name-unallocated-buffer = 分配节点尚未运行的{ $buffer }
# @92a3330e
name-buffer-on-device = 设备上的{ $buffer }
# @acbd5b30
name-grid-barrier = 网格的屏障（{ name-size }）
# @6f096071
name-host-memory = 主机内存
# @f14b48c5
name-parameters = 核函数的参数（{ name-size }）
# @d0f83dd3
name-local-array = 局部数组或变量（{ name-size }）
# @45b5d039
name-local-element = 局部变量或局部数组的元素
# @f967de90
name-shared-memory = 线程块的共享内存
# @6a4e1a61
name-shared-variable = 共享变量 `{ $name }`
# @c28316ef
name-shared-array = 共享数组 `{ $name }`{" "}
# @11356e2f
name-static-shared-array = 共享数组 `{ $name }`（{ name-size }）
# @f066bcec
name-dynamic-shared-array = 动态共享数组 `{ $name }`（{ name-size }）
# @d7d3a73e
name-byte = { $buffer }的字节 { $byte }
# @2d7213e0
name-element = { $buffer }的元素 { $element }（字节 { $byte }）

# @2e29afe0
name-kernel = 核函数 `{ $name }`
# @9f31d3f8
name-call = 操作 { $name }
# @71783915
name-graph-node = 图节点 { $name }
# @5d5ca580
name-operation-at = { $operation }（{ $place }）
# @8814ceb4
name-child = { name-place }发起的{ $operation }
# @986dda0e
name-earlier-call = 这一行先前的一次调用
