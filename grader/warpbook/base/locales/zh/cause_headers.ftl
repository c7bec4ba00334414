# @c9d52bf4
cause_headers-helper-header-missing = { $name } 属于 NVIDIA 的 cuda-samples 仓库或更早的旧版 SDK，不是工具包的一部分。
# @a35b2ee8
cause_headers-helper-header-missing-fix = 用 -I 添加 cuda-samples 的 Common 目录，或者去掉这个头文件，自己编写错误检查。
# @aa02df1a
cause_headers-book-header-missing = { $name } 来自某本教材的示例代码，不是工具包的一部分。
# @09773135
cause_headers-book-header-missing-fix = 获取该书的代码并保持目录结构不变，或者用 -I 添加其中的 common 目录。也可以自己实现用到的那几个辅助函数。
# @844d28ed
cause_headers-cuda-header-not-found = 编译器找不到 { $name }。nvcc 知道工具包的头文件在哪里，其他编译器则需要你来指定。
# @5fd73e2f
cause_headers-cuda-header-not-found-fix = { $case ->
        [listed] 已经给编译器指定了工具包的目录，可见其中没有这个头文件。请安装工具包的相应部分，或者改正路径：使用 PyTorch 时，路径来自 CUDA_HOME。
       *[other] { $build ->
            [cmake] 在 find_package(CUDAToolkit REQUIRED) 之后，让目标链接 CUDA::cudart。
            [msbuild] 把 $(CUDA_PATH)\include 加入“包含目录”。
            [torch] 使用 CUDAExtension 而不是 CppExtension，并让 CUDA_HOME 指向完整的工具包。
           *[other] 用 nvcc 编译这个文件，或者加上 -I{ $home }/include。在 CMake 中，先 find_package(CUDAToolkit) 再链接 CUDA::cudart；在 Visual Studio 中，添加 $(CUDA_PATH)\include。
        }如果是 nvcc 自己报的错，说明工具包的这一部分没有安装。
    }
# @5d4078d8
cause_headers-platform-header-missing = { $name } 是别的操作系统或编译器才有的，这里没有。
# @81c35128
cause_headers-platform-header-missing-fix = 改用标准 C++，例如用 <chrono> 计时；或者把这条 #include 和用到它的代码放在 `#ifdef _WIN32` 之下。
# @18e6f50f
cause_headers-source-file-missing = 运行编译器的目录中没有文件 { $name }。
# @6baf2dc9
cause_headers-source-file-missing-fix = 用 `ls` 检查文件名和目录。含有空格的路径要加引号。
# @50284475
cause_headers-header-not-found = 编译器在所有搜索目录中都找不到头文件 { $name }。
# @77ff5541
cause_headers-header-not-found-fix = 检查拼写和大小写。与源文件同目录的头文件用双引号 "..." 包含，其他目录用 -I 添加；如果是某个库的头文件，就安装它的开发包。
# @32e1973b
cause_headers-printf-without-header = { $name } 没有声明就使用了。它是库函数，在设备代码中也不例外，而编译器要通过头文件才能认识库函数。
# @4e0fa253
cause_headers-printf-without-header-fix = 在文件开头加上 #include <cstdio>。
# @0c511cf8
cause_headers-missing-cuda-header = 这一行用到的名称（{ $name }）声明在工具包的某个可选头文件中，nvcc 不会自动包含它。
# @6b7c3727
cause_headers-missing-cuda-header-fix = { $part ->
        [unknown] 包含这个头文件：<cooperative_groups.h>、<cub/cub.cuh>，或者 Thrust、libcu++ 中的同名头文件。
       *[other] 加上 #include <{ $part }>。
    }如果已经包含，就检查拼写，并确认工具包和目标架构足够新。
# @8b81aead
cause_headers-missing-cuda-header-name = 不确定是哪一个
# @e49f01e8
cause_headers-cpp-standard-too-old = 代码需要的 C++ 标准比指定给编译器的更新。
# @f626bc7d
cause_headers-cpp-standard-too-old-fix = { $version ->
        [unknown] 传入消息中提到的标准，例如 -std=c++17
       *[other] 传入 -std=c++{ $version }
    }{ $standard ->
        [unknown] 。
       *[other] ，替换日志中的 -std=c++{ $standard }。
    }{ $build ->
        [torch] 这个选项写在 extra_compile_args 中，cxx 和 nvcc 各有一处。
       *[other] 在 CMake 中，CMAKE_CXX_STANDARD 和 CMAKE_CUDA_STANDARD 都要设置。
    }
# @720b0c49
cause_headers-missing-standard-header = { $name } 属于标准库，而编译器还没有见到它的声明。
# @94c0b8cd
cause_headers-missing-standard-header-fix = 包含声明它的头文件，如 <vector>、<iostream>、<cstdint>、<cstdlib>、<cstring> 或 <cmath>，并在 C++ 的名称前加上 std::。如果已经包含，这个名称可能需要更新的 -std。
