# @cf33d0c6
cause_pytorch-torch-gpu-unsupported = 已安装的 PyTorch 中没有适用于这块 GPU{ $gpu ->
        [unknown] {" "}的代码。
       *[other] （sm_{ $gpu }）的代码。
    }PyTorch 是预先编译好的，任何 nvcc 选项都改变不了这一点。
# @fe9f6974
cause_pytorch-torch-gpu-unsupported-fix = { $dropped ->
        [unknown] { $since ->
            [unknown] 安装支持这块 GPU 的 PyTorch：GPU 较新就选为较新的 CUDA 构建的版本，GPU 较旧就选为较旧的 CUDA 构建的版本。
           *[other] 用 PyTorch 安装页面上的命令，安装为 CUDA { $since } 或更高版本构建的 PyTorch。
        }
       *[other] 较新的版本已不再支持这块 GPU。请安装为较旧的 CUDA 构建的 PyTorch：为 12.6 构建的版本最低支持 sm_50，更早的 GPU 还需要更旧的 PyTorch。
    }`torch.cuda.get_arch_list()` 会列出所装版本支持的架构。
# @76110bae
cause_pytorch-torch-cuda-version-mismatch = 找到的 nvcc{ $toolkit ->
        [unknown] {" "}
       *[other] （CUDA { $toolkit }）
    }与已安装的 PyTorch{ $version ->
        [unknown] {" "}
       *[other] （用 CUDA { $version } 构建）
    }不匹配。扩展所用 CUDA 的主版本号必须与 PyTorch 的相同。
# @de3bf667
cause_pytorch-torch-cuda-version-mismatch-fix = { $version ->
        [unknown] 让 CUDA_HOME 指向与 `torch.version.cuda` 版本相同的工具包
       *[other] 让 CUDA_HOME 指向 CUDA { $version } 工具包
    }，或者安装为{ $toolkit ->
        [unknown] 你的工具包
       *[other] {" "}CUDA { $toolkit }{" "}
    }构建的 PyTorch。然后删除构建目录。去掉这项检查只会把失败推迟到运行时。
# @955833d0
cause_pytorch-torch-without-cuda = 已安装的 PyTorch 是仅支持 CPU 的版本。安装工具包或驱动程序也改变不了这一点。
# @12aa97ba
cause_pytorch-torch-without-cuda-fix = 卸载它，再用 PyTorch 安装页面上的命令安装 CUDA 版。装好后，`torch.version.cuda` 就不再是 None。
# @faba92f1
cause_pytorch-cuda-home-not-set = PyTorch 找不到用来编译扩展的 CUDA 工具包。它自己的软件包带有库，但没有 nvcc。
# @74d8ac59
cause_pytorch-cuda-home-not-set-fix = 安装与 `torch.version.cuda` 版本相同的工具包，并把 CUDA_HOME 设为含有 bin/nvcc 的目录{ $packages ->
        [conda] ：使用 conda 的 cuda-toolkit 软件包时，就是 $CONDA_PREFIX。
       *[other] 。
    }如果 `torch.version.cuda` 是 None，要先安装 CUDA 版的 PyTorch：CPU 版会忽略 CUDA_HOME。
# @e2b98117
cause_pytorch-cuda-home-wrong = 构建时在 { $name } 查找 nvcc，但那里没有。这个路径多半来自 CUDA_HOME。
# @b8f39c60
cause_pytorch-cuda-home-wrong-fix = 把 CUDA_HOME 设为含有 bin/nvcc 的那一个目录。它不像 PATH 那样是列表，所以不含冒号。如果哪个目录中都没有 nvcc，就安装工具包。
# @72caa703
cause_pytorch-torch-arch-list-empty = PyTorch 根据它看到的 GPU 来选择目标架构，而它一块 GPU 也没有看到。这在构建 Docker 镜像时或在登录节点上很常见。
# @fa00fa73
cause_pytorch-torch-arch-list-empty-fix = 把 TORCH_CUDA_ARCH_LIST 设为将要运行代码的 GPU 的计算能力，例如 "8.6"。如果这台机器有 GPU，先查明 `torch.cuda.is_available()` 为什么是 False。
# @86392e24
cause_pytorch-torch-arch-unknown = 当前的 PyTorch 不认识架构 { $name }。它是 GPU 自身的架构，或者来自 TORCH_CUDA_ARCH_LIST。
# @5ea0be0c
cause_pytorch-torch-arch-unknown-fix = 如果 GPU 比当前的 PyTorch 新，就升级 PyTorch，或者把 TORCH_CUDA_ARCH_LIST 设为 `torch.cuda.get_arch_list()` 列出的最新架构并加上 +PTX。否则请改正这个变量，它的格式形如 "7.5;8.6+PTX"。
# @f4055765
cause_pytorch-torch-needs-ninja = PyTorch 用 ninja 构建扩展，但无法运行它。
# @e4fb95e5
cause_pytorch-torch-needs-ninja-fix = 在当前环境中安装 ninja 并激活该环境，确保 `ninja --version` 能运行。
# @7551b05f
cause_pytorch-torch-missing-in-build = pip 在它自建的空环境中构建软件包，setup.py 在那里无法导入 PyTorch。
# @e8d9a514
cause_pytorch-torch-missing-in-build-fix = 先安装 PyTorch，再给 pip 传入 --no-build-isolation，这样扩展就会针对将要加载它的那个 PyTorch 构建。
# @10bb4563
cause_pytorch-torch-extension-stale = 构建扩展时所用的 PyTorch 与加载它的不是同一个，或者 C++ ABI 不同：扩展需要 { $name }，而当前的 PyTorch 中没有。
# @042ac2c7
cause_pytorch-torch-extension-stale-fix = 删除扩展的构建目录，在当前环境中重新构建；使用 pip 时，传入 --no-build-isolation --no-cache-dir --force-reinstall --no-deps。预编译的 wheel 必须与当前的 PyTorch 和 CUDA 完全对应。
# @5b1d37e5
cause_pytorch-torch-libraries-not-loaded = 扩展需要 PyTorch 的库 { $name }，而这个库没有加载。
# @481ad709
cause_pytorch-torch-libraries-not-loaded-fix = 在导入扩展之前先写 `import torch`。如果已经写了，说明安装的 PyTorch 是 CPU 版或别的版本：请针对 CUDA 版重新构建扩展。
# @60cdd2b9
cause_pytorch-torch-module-not-bound = 库已经构建好了，但其中没有定义与导入名称相同的 Python 模块。
# @b5fb3cb6
cause_pytorch-torch-module-not-bound-fix = 在一个源文件中写上 `PYBIND11_MODULE(TORCH_EXTENSION_NAME, m)`，导入时使用传给 setup.py 或 load() 的名称。
# @3183e9a3
cause_pytorch-torch-api-removed = 扩展使用了 { $name }。它是为较旧的 PyTorch 编写的，那时还可以这样用。
# @17abdcca
cause_pytorch-torch-api-removed-fix = { $case ->
        [thc] PyTorch 1.11 移除了 THC。请改为包含 <ATen/cuda/CUDAContext.h> 和 <ATen/ceil_div.h>，并把 THCudaCheck 换成 C10_CUDA_CHECK，把 THCCeilDiv 换成 at::ceil_div。
        [check] 改用 TORCH_CHECK。
       *[other] 在 AT_DISPATCH 系列宏中，把 tensor.type() 换成 tensor.scalar_type()。
    }
# @07e566cf
cause_pytorch-torch-header-not-found = 编译器找不到 PyTorch 的头文件 { $name }。
# @0571972d
cause_pytorch-torch-header-not-found-fix = { $build ->
        [torch] 构建时已经指定了 PyTorch 的头文件目录，可见当前的 PyTorch 没有这个头文件。请安装编写该扩展时所针对的版本。
        [cmake] 把 `torch.utils.cmake_prefix_path` 加入 CMAKE_PREFIX_PATH，调用 find_package(Torch REQUIRED)，并链接 TORCH_LIBRARIES。
       *[other] 用 torch.utils.cpp_extension 构建（load，或者 setup.py 中的 CUDAExtension），它会传入所需的目录和库。手动构建时，用 -I 传入其 include_paths() 返回的每个目录。
    }
# @481d41ef
cause_pytorch-python-header-not-found = 编译器找不到 Python.h，而每个 Python 扩展都需要它。
# @386b8763
cause_pytorch-python-header-not-found-fix = 安装当前 Python 版本的开发包，例如 python3-dev。手动构建时，还要传入 `python3-config --includes` 输出的选项。
# @b8767d22
cause_pytorch-torch-tensor-in-kernel = 设备代码调用了 { $name }。Tensor 是主机对象，即使它的元素在 GPU 上也是如此。
# @ff529963
cause_pytorch-torch-tensor-in-kernel-fix = 把连续张量的 tensor.data_ptr<T>() 和各维大小传给核函数，或者传入 packed_accessor32。
# @0e786a24
cause_pytorch-torch-half-operators = { $case ->
        [atomic] CUDA 的 atomicAdd 不接受 PyTorch 自己的 16 位类型。
       *[other] PyTorch 编译扩展时，关闭了 __half 和 __nv_bfloat16 的运算符和类型转换。
    }
# @800a0baa
cause_pytorch-torch-half-operators-fix = { $case ->
        [atomic] 调用 <ATen/cuda/Atomic.cuh> 中的 gpuAtomicAdd。
       *[other] 使用 at::Half，或者 __hadd、__half2float 之类的函数。也可以在 nvcc 的 extra_compile_args 中用 -U 取消 -D__CUDA_NO_... 选项，例如 -U__CUDA_NO_HALF_OPERATORS__。
    }
# @03cce355
cause_pytorch-extension-build-failed = 这一行只说明 Python 扩展构建失败了。原因在编译器自己的消息里，而这份日志中没有。
# @d7aebcc4
cause_pytorch-extension-build-failed-fix = 设置 MAX_JOBS=1，并用 `pip install -v`（load() 则传入 verbose=True）重新构建。保存全部输出，交给 explain 分析：第一个错误出现在 traceback 之前。
