# @f2473342
cause_removed-device-side-synchronize-removed = 设备代码调用了 cudaDeviceSynchronize。CUDA 12 在设备代码中移除了它，所以核函数不能等待自己启动的核函数。
# @d7e97ed5
cause_removed-device-side-synchronize-removed-fix = 把需要子核函数结果的工作移到另一个核函数中，并在 cudaStreamTailLaunch 流中启动；或者在主机上等待。只删除这次调用会留下竞争。要等待同一线程块的线程，请用 __syncthreads()。
# @a8312713
cause_removed-thrust-moved-to-cccl = 主机编译器找不到 { $name }。CUDA 13 把 Thrust、CUB 和 libcu++ 的头文件移到了 include/cccl，只有 nvcc 会自动搜索那里。
# @edeec1f9
cause_removed-thrust-moved-to-cccl-fix = { $build ->
        [cmake] 使用新版 CMake 并链接 CUDA::cudart，或者在 find_package(CCCL) 之后链接 CCCL::CCCL，或者把 { $home }/include/cccl 加入头文件目录。
       *[other] { $system ->
            [windows] 把 $(CUDA_PATH)\include\cccl 加入“包含目录”，或者用 nvcc 编译这个文件。
           *[other] 加上 -I{ $home }/include/cccl，或者用 nvcc 编译这个文件。
        }
    }{ $toolkit ->
        [unknown] 在 CUDA 13 之前，要添加的目录就是 include 本身。
       *[other] {""}
    }
# @626ee3e6
cause_removed-cccl-name-removed = CUDA 13 从 CUB 和 Thrust 中移除了 { $name }，以及其他一些在别处已有替代的名称。
# @e136884f
cause_removed-cccl-name-removed-fix = { $case ->
        [operator] 使用 <cuda/functional> 或 <cuda/std/functional> 中的函数对象：Sum 换成 cuda::std::plus<>，Max 换成 cuda::maximum<>，Min 换成 cuda::minimum<>，Equality 换成 cuda::std::equal_to<>。
        [iterator] 使用 Thrust 的迭代器：thrust::transform_iterator、counting_iterator、constant_iterator 或 discard_iterator，它们都在 <thrust/iterator/...> 中。
        [functor] 不要再以 unary_function 和 binary_function 为基类。其余的改用 cuda::std::identity 和 cuda::std::not_fn。
       *[other] 在 CCCL 3.0 迁移指南中查找这个名称，或者用 CUDA 12 构建。
    }如果用的是较旧的工具包，这条消息表示没有包含相应的头文件。
# @8acee0b1
cause_removed-runtime-signature-changed = CUDA 13 修改了{ $case ->
        [context] {" "}cuCtxCreate{" "}
        [edges] 接受依赖关系的图函数
       *[other] {" "}cudaMemPrefetchAsync 和 cudaMemAdvise{" "}
    }的参数，而这次调用用的还是旧参数。
# @b5452410
cause_removed-runtime-signature-changed-fix = { $case ->
        [context] 给新增的第二个参数传入空指针：cuCtxCreate(&context, nullptr, flags, device)。
        [edges] 给新增的 cudaGraphEdgeData 参数传入 nullptr，它位于数量参数之前。
       *[other] 把设备编号换成 `cudaMemLocation{"{"}cudaMemLocationTypeDevice, device{"}"}`；原来是 cudaCpuDeviceId 的，则用 cudaMemLocationTypeHost。cudaMemPrefetchAsync 在流之前还多了 flags 参数，传 0 即可。
    }如果还要用 CUDA 12 构建，就把旧的调用保留在 `#if CUDART_VERSION < 13000` 之下。
# @74bf0bcb
cause_removed-library-name-removed = CUDA { $version } 移除了 { $name }，而这份代码是为更早的工具包编写的。
# @5df685a6
cause_removed-library-name-removed-fix = 换用这份代码的新版本，或者按照 CUDA { $version } 的发行说明替换这个名称。如果不做修改，就需要早于 CUDA { $version } 的工具包。
# @eff5c9a5
cause_removed-nvtx-library-removed = 构建需要旧的 NVTX 库 nvToolsExt，而新的工具包已不再提供。取代它的 NVTX 3 只有头文件。
# @c0d53d10
cause_removed-nvtx-library-removed-fix = 包含 <nvtx3/nvToolsExt.h> 并去掉 -lnvToolsExt；在 CMake 3.25 或更高版本中，链接 CUDA::nvtx3。如果是 PyTorch 的 CMake 文件要求这个库，就升级 PyTorch。
# @8061ab59
cause_removed-cuda-memcheck-removed = 找不到 cuda-memcheck。CUDA 12 移除了它。
# @d4f9951e
cause_removed-cuda-memcheck-removed-fix = 运行 `compute-sanitizer ./program`，它接受同样的 --tool 选项。
