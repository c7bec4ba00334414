# @78a39f8a
unsupported-name = 模拟器不支持 { $name }。
# @825453aa
unsupported-attribute = 模拟器不支持在核函数节点上使用编号为 { $number } 的 cudaLaunchAttributeID。
# @eb62792a
unsupported-base-offset = 模拟器不支持矩阵描述符中的基址偏移。
# @aecaef38
unsupported-cluster-attribute = 模拟器不支持把线程块簇的大小设为函数或图节点的属性。
# @41cee41f
unsupported-tensor-map = 模拟器不支持交错排列、跳过元素、舍入到 TF32 或用 NaN 填充的张量映射。
# @4734135b
unsupported-edge-data = 模拟器不支持在图的边上附带数据。
# @f9f54ac7
unsupported-extra-arguments = 模拟器不支持通过 `extra` 传递核函数参数。
# @7cce2bd6
unsupported-in-kernel = 模拟器不支持在设备代码中使用 { $name }。
# @1d0cb0d2
unsupported-pool-attribute = 模拟器不支持 cudaMemPoolAttrReleaseThreshold 以外的内存池属性。
# @d00d8c7f
unsupported-resource-views = 模拟器不支持纹理的资源视图。
# @db3a7dda
unsupported-seamless-cubemaps = 模拟器不支持无缝立方体贴图。
# @d15c504b
unsupported-sparse-arrays = 模拟器不支持稀疏的或延迟映射的 CUDA 数组。
# @4627add7
unsupported-srgb = 模拟器不支持 sRGB 纹理。
# @8b84e07d
unsupported-texel-format = 模拟器不支持有符号、无符号和浮点以外的通道格式。
# @eca87cb2
unsupported-without-ptx = 模拟器不支持缺少 { $symbol } 的 PTX 的设备代码。

# @13febe8f
unsupported-library = 模拟器不支持 { $library }，当前的工具包也没有它的头文件 { $header }。
# @0f7c5407
unsupported-library-call = 模拟器不支持 { $library } 的函数 { $name }。
# @7c973965
unsupported-element-type = 模拟器不支持在 cuBLAS 中使用复数、无符号数或 8 位浮点数元素。
# @044368ae
unsupported-generator = 模拟器不支持 { $type ->
        [121] CURAND_RNG_PSEUDO_MRG32K3A
        [141] CURAND_RNG_PSEUDO_MTGP32
        [142] CURAND_RNG_PSEUDO_MT19937
       *[other] cuRAND 的拟随机数生成器
    }。它支持 CURAND_RNG_PSEUDO_DEFAULT 和 CURAND_RNG_PSEUDO_PHILOX4_32_10。
# @fc9151ca
unsupported-ordering = 模拟器不支持 CURAND_ORDERING_PSEUDO_SEEDED 和 CURAND_ORDERING_PSEUDO_DYNAMIC。

# @f82c3822
unsupported-instruction = 模拟器不支持 PTX 指令 `{ $instruction }`。
# @3cf0123f
unsupported-instruction-here = 模拟器不支持此处的 PTX 指令 `{ $instruction }`：{ $reason }。

# @ffe72de3
unsupported-function = 它调用了模拟器没有的 `{ $function }`
# @50456db0
unsupported-variable = 它使用了变量 { $name }
# @c0e1c803
unsupported-undefined = `{ $name }` 没有定义
# @8f04c550
unsupported-label = 没有标号 { $name }
# @51c724e6
unsupported-operand-kind = 它的操作数 { $name } 种类不对
# @0a446114
unsupported-few-operands = 它的操作数太少
# @ae563f6b
unsupported-many-operands = 它的操作数太多
# @d3c44ecc
unsupported-wide-operand = 它有 128 位的操作数
# @c0a4a9b0
unsupported-narrow-address = 它使用 32 位地址
# @8d93a899
unsupported-guard = 它的执行条件不是谓词
# @1034be9d
unsupported-vector-length = 它的向量长度不符
# @32a2cb4f
unsupported-outside-parameter = 它的访问超出了参数的范围
