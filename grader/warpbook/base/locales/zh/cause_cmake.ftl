# @2ac60f51
cause_cmake-cmake-no-cuda-compiler = CMake 找不到 nvcc：它不在 PATH 中，或者不在为 CMake 指定的位置。
# @a6b26392
cause_cmake-cmake-no-cuda-compiler-fix = { $system ->
        [windows] 把工具包的 bin 目录加入 PATH
       *[other] { $packages ->
            [conda] 在 conda 环境中安装 cuda-nvcc 并激活该环境
           *[other] 把 { $home }/bin 加入 PATH
        }
    }，或者把 CUDACXX 设为 nvcc 的路径。然后删除构建目录，重新配置。
# @46d0d0b2
cause_cmake-cmake-no-default-architecture = 消息虽然这样写，但多半是 CMake 找不到或无法运行 nvcc，因而无从向编译器询问默认架构。
# @4f5566a4
cause_cmake-cmake-no-default-architecture-fix = 把 { $home }/bin 加入 PATH 或设置 CUDACXX，并确认 nvcc 能编译一个小文件。然后删除构建目录，重新配置。
# @3178936c
cause_cmake-cmake-architectures-invalid = CMake 没有可用的 GPU 架构列表。
# @f2543eaf
cause_cmake-cmake-architectures-invalid-fix = 在 project() 之前把 CMAKE_CUDA_ARCHITECTURES 设为纯数字，例如 75 或 "75;86"。使用 `native` 需要 CMake 3.24，而且机器里要有 GPU。
# @b9fb5044
cause_cmake-cmake-no-cuda-toolset = CMake 正在生成 Visual Studio 项目，而这个 Visual Studio 缺少 CUDA 的构建集成组件。
# @8f68ccb6
cause_cmake-cmake-no-cuda-toolset-fix = 重新运行 CUDA 安装程序并勾选 Visual Studio Integration，或者在 x64 Native Tools 命令提示符中使用 -G Ninja。然后删除构建目录。
# @50472c1d
cause_cmake-cmake-toolkit-not-found = find_package 找不到 CUDA 工具包。
# @9efe9429
cause_cmake-cmake-toolkit-not-found-fix = 把 nvcc 加入 PATH，或者在配置时传入 -DCUDAToolkit_ROOT={ $home }（旧的 FindCUDA 用的是 CUDA_TOOLKIT_ROOT_DIR）。
# @206494a0
cause_cmake-cmake-no-cxx-compiler = CMake 找不到主机的 C 或 C++ 编译器。
# @7b5b2f9a
cause_cmake-cmake-no-cxx-compiler-fix = 安装 g++，在 Windows 上则安装“使用 C++ 的桌面开发”工作负载。然后删除构建目录，重新配置。
# @e5553b09
cause_cmake-cmake-no-build-tool = CMake 找不到与所选生成器对应的构建工具。
# @dae2a145
cause_cmake-cmake-no-build-tool-fix = 安装 ninja 或 make，或者在新的构建目录中用 -G 选择别的生成器。
# @441f1b61
cause_cmake-cmake-cuda-not-enabled = CMake 在这个目标中没有找到它会编译的源文件。如果项目的语言中没有 CUDA，它就会忽略 .cu 文件。
# @caddfac6
cause_cmake-cmake-cuda-not-enabled-fix = 写成 project(name LANGUAGES CXX CUDA)，或者在定义目标之前调用 enable_language(CUDA)。
# @a3732f1e
cause_cmake-cmake-toolkit-target-missing = 项目通过 CUDA:: 目标链接工具包的 { $name }，但这个目标还没有定义。
# @989fbc4d
cause_cmake-cmake-toolkit-target-missing-fix = 在 target_link_libraries 之前调用 find_package(CUDAToolkit REQUIRED)。这需要 CMake 3.17。
# @cd1357f4
cause_cmake-cmake-findcuda-removed = 项目使用了旧的 FindCUDA 模块的命令，但该模块没有加载。较新的 CMake 已经淘汰了它。
# @e148321c
cause_cmake-cmake-findcuda-removed-fix = 写成 project(name LANGUAGES CXX CUDA)，并把 .cu 文件列在普通的 add_executable 或 add_library 中。
# @856bae21
cause_cmake-cmake-too-old = 当前 CMake 的版本低于项目或工具包的要求。
# @738ff4b5
cause_cmake-cmake-too-old-fix = 安装较新的版本，例如运行 `pip install cmake`，再用 `cmake --version` 确认。
# @be8b4e28
cause_cmake-cmake-project-too-old = 项目要求使用 CMake 3.5 之前的行为，而 CMake 4 已不再支持。
# @943db4c1
cause_cmake-cmake-project-too-old-fix = 提高 cmake_minimum_required 中的版本，或者在配置时传入 -DCMAKE_POLICY_VERSION_MINIMUM=3.5。
# @fd39eeed
cause_cmake-cmake-source-missing = 某个目标列出了不存在的源文件，或者没有列出任何源文件。
# @e85b47ef
cause_cmake-cmake-source-missing-fix = 改正 add_executable 或 add_library 中的文件名。路径从该 CMakeLists.txt 所在的目录算起。
# @4c40c62a
cause_cmake-cmake-unknown-target = 某条命令用到的目标在此处还不存在。
# @188fe6cc
cause_cmake-cmake-unknown-target-fix = 检查名称，并把这条命令移到创建该目标的 add_executable 或 add_library 之后。
# @df400a97
cause_cmake-cmake-package-not-found = find_package 找不到 { $name }。
# @8811c6b8
cause_cmake-cmake-package-not-found-fix = 安装它的开发包，或者把它的安装目录加入 CMAKE_PREFIX_PATH。
# @3e0b89eb
cause_cmake-cmake-syntax = CMake 无法理解某条命令：命令名、括号或参数个数有误。
# @d48628fb
cause_cmake-cmake-syntax-fix = 对照 `cmake --help-command NAME` 检查这一行。每个属性后面都要跟一个值，例如 ON。
# @46f84ecb
cause_cmake-cmake-no-lists-file = 指定给 CMake 的目录中没有 CMakeLists.txt。
# @792433fe
cause_cmake-cmake-no-lists-file-fix = 在该文件所在的目录中运行 `cmake -S . -B build`，并检查文件名的大小写。
# @79b2655b
cause_cmake-cmake-stale-cache = 构建目录是为别的源代码目录或生成器配置的，CMake 还记着那次配置。
# @893e64f7
cause_cmake-cmake-stale-cache-fix = 删除构建目录，重新配置。
# @856cbc64
cause_cmake-cmake-compiler-test-failed = CMake 找到了编译器，却无法用它构建一个很小的测试程序。原因在编译器自己的消息里，而这份日志中没有。
# @489c5592
cause_cmake-cmake-compiler-test-failed-fix = 手动用 nvcc 编译一个小的 .cu 文件，再把输出交给 explain 分析。常见的原因是主机编译器太新，工具包不支持。
