# @c8a645cb
texture-kind = { $kind ->
        [surface] 表面
       *[texture] 纹理
    }
# @26ab92f5
texture-object = { $line ->
        [0] 某个{ texture-kind }对象
       *[other] 在 { $file }:{ $line } 创建的{ texture-kind }对象
    }
# @b22188fb
texture-bytes = { $bytes } 字节
# @53d72a19
texture-size = { $size } 字节
# @376888fa
texture-side = { $side ->
        [source] 源
       *[destination] 目标
    }
# @060d37e2
texture-access = { $thread } { $access ->
       *[read] 读取
        [write] 写入
    }
# @6f81aae5
texture-shape = { $depth ->
        [1] { $width } x { $height }
       *[other] { $width } x { $height } x { $depth }
    } 个元素，每行 { texture-bytes }
# @31a40a2c
texture-geometry = { $geometry ->
        [buffer] 线性内存
        [line] 一维数组
        [volume] 三维数组
        [layered-line] 分层的一维数组
        [layered-plane] 分层的二维数组
        [cube] 立方体贴图
        [layered-cube] 分层的立方体贴图
       *[plane] 二维数组或带行距的内存
    }

# @4a81f2c5
texture-no-object = { $thread } 把 { HEX($handle) } 当作{ texture-kind }对象使用，但没有哪个{ texture-kind }对象是这个值。
# @6c0cd0f4
texture-advice-create = 请在启动之前调用 { $kind ->
        [surface] cudaCreateSurfaceObject
       *[texture] cudaCreateTextureObject
    }，检查调用是否成功，再把它设置的对象传给核函数。

# @8f177003
texture-destroyed = { $thread } 使用了{ $object }，但该对象已{ $line ->
        [0] 在启动之前销毁
       *[other] 在 { $file }:{ $line } 销毁
    }。
# @5272248b
texture-advice-destroy-later = 请等最后一个使用该对象的核函数结束之后再销毁它。

# @66a2b738
texture-wrong-geometry = { $thread } 把{ $object }当作{ $used }使用，但它的资源是{ $actual }。
# @a63c41a9
texture-advice-geometry = 请使用与资源相符的函数：tex1Dfetch 只用于线性内存，tex1D 用于数组。数组没有的轴，在尺寸中记为 0。

# @af87ef43
texture-gives-integers = { $thread } 读取{ $object }时取的是浮点数，但该对象返回的是整数。这些二进制位不会经过转换。
# @bc229d2a
texture-gives-floats = { $thread } 读取{ $object }时取的是整数，但该对象返回的是浮点数。这些二进制位不会经过转换。
# @46549233
texture-advice-type = 请按通道描述符的类型读取。半精度数，以及用 cudaReadModeNormalizedFloat 读取的整数，都要按 float 读取。

# @18b34e24
texture-surface-misaligned = { texture-access }{ $object }中 x = { $x } 处的 { texture-size }，但 x 必须是 { $size } 的倍数。
# @9bb02f93
texture-advice-x-in-bytes = 表面的 x 以字节计：请把列号乘以一个元素的 sizeof。

# @75ad01e2
texture-outside-surface = { texture-access }{ $object }中 x = { $x }、y = { $y }、z = { $z } 处的 { texture-size }，但该对象只有 { $shape }。
# @82c14309
texture-advice-guard-surface = 请只让位于表面之内的线程继续执行，或者传入 cudaBoundaryModeClamp 或 cudaBoundaryModeZero。只有 x 以字节计。

# @e0d86a0d
texture-bad-format = 传给 { $call } 的通道描述符的位数是 { $x }、{ $y }、{ $z } 和 { $w }，对这种数值类型来说不是有效的格式。
# @7a17ef39
texture-advice-format = 一个元素有 1、2 或 4 个相同的通道，可以是 8、16 或 32 位整数，也可以是 16 或 32 位浮点数。请把 float3 存成 float4，把 double 存成 int2。

# @d0aac8dc
texture-bad-extent = 传给 { $call } 的尺寸是 { $width } x { $height } x { $depth }，带有这些标志的数组不能是这个尺寸。
# @1dc876ae
texture-array-too-large = 传给 { $call } 的尺寸是 { $width } x { $height } x { $depth }，超出了 GPU 的限制。
# @30f38393
texture-advice-extent = 尺寸以元素计，数组没有的轴记为 0。各层以及立方体贴图的 6 个正方形面都计入深度。

# @95f8455c
texture-no-array = 传给 { $call } 的不是它所接受的那种 CUDA 数组。
# @b0fa7f81
texture-advice-allocate-array = 请先分配数组，并检查是否成功。cudaMalloc 分配的内存不是 CUDA 数组：它的资源类型是 cudaResourceTypeLinear 或 cudaResourceTypePitch2D。

# @38040d3c
texture-freed-array = 传给 { $call } 的是 { $buffer }。

# @56bed5c9
texture-free-level = 传给 { $call } 的是 mipmap 数组中的一级。
# @42f5081f
texture-advice-free-mipmap = cudaFreeMipmappedArray 会一并释放所有各级。

# @0cebb013
texture-copy-outside-array = { $call } 从{ texture-side }数组的第 { $z } 个切片、第 { $y } 行、第 { $x } 字节起复制 { $bytes } 字节 x { $height } x { $depth }，但该数组只有 { $shape }。
# @90cee63c
texture-copy-past-array = { $call } 从{ texture-side }数组的第 { $y } 行、第 { $x } 字节起复制 { texture-bytes }，但该数组只有 { $shape }。
# @7b4b83fe
texture-copy-width-in-texels = 数组每行有 { $bytes } 字节，{ $call } 却只复制了其中的 { $width } 字节。这个数正好是一行的元素个数：宽度是不是本该以字节计？
# @89758cb4
texture-advice-copy-2d = 在这个调用中，宽度和 x 偏移量以字节计，高度以行计。而分配数组时的宽度以元素计。
# @81293e99
texture-advice-copy-3d = 复制涉及 CUDA 数组时，尺寸和数组中的位置都以元素计，而不是以字节计。数组没有的轴，尺寸为 1。
# @43874a02
texture-advice-pitch = 行距是从一行的起点到下一行起点的字节数：至少等于一行的元素个数乘以一个元素的 sizeof。

# @4b6a6bc6
texture-copy-short-slices = { $call } 需要每个切片有 { $rows } 行，但它的带行距指针的 ysize 是 { $height }。
# @33d8111b
texture-advice-pitched-pointer = make_cudaPitchedPtr 的参数依次是指针、以字节计的行距、宽度和高度。

# @84940d47
texture-copy-array-and-pointer = 调用 { $call } 时，给复制的同一端既指定了数组，又指定了指针。
# @177bcd23
texture-advice-clear-parameters = 请先写 `cudaMemcpy3DParms copy = {"{}"};`，然后每一端只设置数组和指针中的一个。

# @a824b4aa
texture-copy-unlike-arrays = 传给 { $call } 的两个数组的元素大小不同。
# @a3604aec
texture-advice-same-format = 请用相同的通道描述符分配这两个数组。

# @880e0024
texture-copy-direction = 传给 { $call } 的复制方向把 CUDA 数组当成了位于主机上。
# @bcae02ad
texture-advice-direction = 数组位于设备上：填充它用 cudaMemcpyHostToDevice，读取它用 cudaMemcpyDeviceToHost，也可以用 cudaMemcpyDeviceToDevice。

# @b5bab45f
texture-bad-descriptor = 传给 { $call } 的资源类型、寻址模式或滤波模式不存在。
# @0fa8dab2
texture-advice-clear-descriptors = 填写每个描述符之前，请先把它清零，例如 `cudaTextureDesc how = {"{}"};`。

# @c737d1ee
texture-null-pointer = 传给 { $call } 的资源的 devPtr 是空指针。

# @f56600af
texture-misaligned-start = 传给 { $call } 的 devPtr 不是 { $alignment } 的倍数。
# @d5b12c88
texture-advice-start = 请传入 cudaMalloc 或 cudaMallocPitch 设置的指针；如有偏移量，改为加在坐标上。

# @65340363
texture-misaligned-pitch = 传给 { $call } 的行距是 { $pitch }，不是 { $alignment } 字节的倍数。
# @9c7f8937
texture-advice-malloc-pitch = 请用 cudaMallocPitch 分配各行，并传入它设置的行距。

# @85e36710
texture-bad-rows = 传给 { $call } 的是 { $width } x { $height } 个元素，每个 { texture-size }，无法排成行距为 { $pitch } 的行。
# @15e46c58
texture-advice-pitched-resource = 宽度和高度请以元素计。只有行距以字节计。

# @3f4cfd45
texture-too-large = 传给 { $call } 的 { $width } x { $height } 个元素或者行距，超出了 GPU 的限制。
# @6b43120d
texture-advice-limits = 请检查各维大小，或者把数据分到多个纹理中。

# @3ce6090a
texture-cannot-normalize = 调用 { $call } 时指定了 cudaReadModeNormalizedFloat，而它只适用于 8 位或 16 位整数。
# @7ebb5bae
texture-advice-element-type = 请使用 cudaReadModeElementType。从 0 到 1 的坐标由另一项设置 normalizedCoords 控制。

# @cb747089
texture-cannot-filter = 调用 { $call } 时，给返回整数的纹理指定了 cudaFilterModeLinear。
# @56470ed2
texture-advice-filter-floats = 请使用 cudaFilterModePoint，或者存储浮点数，或者用 cudaReadModeNormalizedFloat 读取 8 位或 16 位整数。

# @d3e912da
texture-surface-needs-array = 传给 { $call } 的资源不是 CUDA 数组。
# @037d2aa8
texture-surface-needs-flag = 传给 { $call } 的数组缺少 cudaArraySurfaceLoadStore 标志，而 CUDA 的规则要求有这个标志。
# @36c00ac7
texture-advice-surface-array = 请分配带有 cudaArraySurfaceLoadStore 标志的数组，并使用 cudaResourceTypeArray。
