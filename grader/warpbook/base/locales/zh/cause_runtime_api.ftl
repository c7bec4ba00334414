# @ddc88fcd
cause_runtime_api-removed-clockrate = CUDA 13 从 cudaDeviceProp 中移除了 { $name } 和另外几个旧字段。
# @9be43f6e
cause_runtime_api-removed-clockrate-fix = { $symbol ->
        [deviceOverlap] 改为检查 asyncEngineCount。
        [maxTexture1DLinear] 改用 cudaDeviceGetTexture1DLinearMaxWidth 查询。
        [cooperativeMultiDeviceLaunch] 删除这段代码：这种启动方式也已经移除了。
       *[other] 改用 `cudaDeviceGetAttribute(&value, { $symbol ->
            [memoryClockRate] cudaDevAttrMemoryClockRate
            [computeMode] cudaDevAttrComputeMode
            [kernelExecTimeoutEnabled] cudaDevAttrKernelExecTimeout
            [singleToDoublePrecisionPerfRatio] cudaDevAttrSingleToDoublePrecisionPerfRatio
           *[clockRate] cudaDevAttrClockRate
        }, device)` 查询，较旧的工具包也支持这种写法。
    }
# @e2df0b7f
cause_runtime_api-removed-runtime-function = { $name } 已弃用多年，CUDA 13 移除了它。
# @21d7dfd7
cause_runtime_api-removed-runtime-function-fix = 改为调用 { $symbol ->
        [cudaThreadExit] cudaDeviceReset
        [cudaThreadGetLimit] cudaDeviceGetLimit
        [cudaThreadSetLimit] cudaDeviceSetLimit
        [cudaThreadGetCacheConfig] cudaDeviceGetCacheConfig
        [cudaThreadSetCacheConfig] cudaDeviceSetCacheConfig
       *[cudaThreadSynchronize] cudaDeviceSynchronize
    }，参数不变。
# @2dd7ab50
cause_runtime_api-texture-reference-removed = 代码使用了纹理引用，而 CUDA 12 已将其移除。
# @1c99f6dd
cause_runtime_api-texture-reference-removed-fix = 使用纹理对象（cudaCreateTextureObject）；普通数组可以用 `const __restrict__` 指针。旧代码可以用 CUDA 11 构建。
# @bed3c3ed
cause_runtime_api-runtime-header-not-included = 主机编译器不认识 { $name }。nvcc 只会为 .cu 文件自动包含 CUDA 运行时的头文件。
# @47bad7d2
cause_runtime_api-runtime-header-not-included-fix = 加上 #include <cuda_runtime.h>，并用 -I 把工具包的 include 目录告诉主机编译器。<cuda.h> 是另一套 API。
# @2bfb5ead
cause_runtime_api-cudamalloc-needs-address = 传给 cudaMalloc 的参数类型不对。它不返回新的指针，而是把指针存入你提供的变量。
# @81d5008f
cause_runtime_api-cudamalloc-needs-address-fix = 传入指针的地址和字节数：cudaMalloc(&d_a, n * sizeof(float))。
# @147be0b1
cause_runtime_api-cudamemcpy-arguments = 参数不符合 cudaMemcpy 的要求。
# @332d4e54
cause_runtime_api-cudamemcpy-arguments-fix = 它有四个参数：目的指针、源指针、字节数、方向。单个变量要传地址，std::vector 要传 data()。
# @83b12f8a
cause_runtime_api-helper-macro-undefined = { $name } 不是 CUDA 的一部分，而是某本书或某个示例在自己的头文件中定义的错误检查工具。
# @4f63d88e
cause_runtime_api-helper-macro-undefined-fix = 包含那个头文件，或者自己写一个宏：把调用的返回值与 cudaSuccess 比较，并输出 cudaGetErrorString 的结果。
