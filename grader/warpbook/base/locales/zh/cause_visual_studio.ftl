# @87ee1063
cause_visual_studio-intellisense-launch-syntax = IntelliSense 不理解 <<<...>>>。编号以 E 开头的条目来自编辑器而不是编译器，不会中断构建。
# @b4ade519
cause_visual_studio-intellisense-launch-syntax-fix = 忽略即可，任何头文件都消除不了它。如果构建失败，请在“输出”窗口中查看真正的错误，或者把“错误列表”设为“仅生成”。
# @be776d19
cause_visual_studio-intellisense-cuda-names = IntelliSense 把文件当作普通的 C++ 来解析，所以不认识 { $name }。这条消息来自编辑器，而不是编译器。
# @446dfc1c
cause_visual_studio-intellisense-cuda-names-fix = 只要构建成功，就可以忽略。加上 #include <device_launch_parameters.h> 可以消除关于 threadIdx 之类变量的误报。不要自己定义 __CUDACC__。
# @07bf1da2
cause_visual_studio-msvc-compiles-cuda = .cu 文件交给了 cl.exe，而不是 nvcc。编号以 C 开头的错误来自微软的编译器，它既不认识 threadIdx，也不认识 <<<...>>>。
# @250de046
cause_visual_studio-msvc-compiles-cuda-fix = 在“生成依赖项 > 生成自定义”中勾选 CUDA，并把文件的“项类型”设为 CUDA C/C++。确认没有 .cpp 文件包含这个 .cu 文件。
# @a7875af5
cause_visual_studio-codepage-936 = 警告 C4819 表示文件虽然保存为 UTF-8，却是按系统的代码页读取的，例如 GBK（936）。这时中文注释可能吞掉行尾的换行符，连带吞掉下一行代码。
# @6b20eb20
cause_visual_studio-codepage-936-fix = 用 /utf-8 编译（在 nvcc 下写作 -Xcompiler /utf-8），或者把文件保存为带 BOM 的 UTF-8。如果警告出自工具包自己的头文件，则没有影响。
# @b1654ef6
cause_visual_studio-msvc-missing-device-link = 某个目标文件含有可重定位设备代码，但链接时没有加入涵盖它的设备链接（-dlink）输出。
# @29bcab71
cause_visual_studio-msvc-missing-device-link-fix = { $build ->
        [cmake] 为这个库同时打开 CUDA_SEPARABLE_COMPILATION 和 CUDA_RESOLVE_DEVICE_SYMBOLS。
        [torch] 给 CUDAExtension 传入 dlink=True。
       *[other] 在项目属性中打开 Generate Relocatable Device Code（CUDA C/C++ 下）和 Perform Device Link（CUDA Linker 下）。手动构建时，对目标文件运行 `nvcc -dlink`，并把它的输出一起链接。在 CMake 中，为这个库打开 CUDA_RESOLVE_DEVICE_SYMBOLS。
    }
# @bcff5606
cause_visual_studio-msvc-missing-cudart = 程序使用了 CUDA 运行时（这里是 { $name }），但没有链接这个库。
# @ee7a2e99
cause_visual_studio-msvc-missing-cudart-fix = 在“链接器 > 输入”中添加 cudart.lib 或 cudart_static.lib，把 $(CUDA_PATH)\lib\x64 加入“库目录”，并为 x64 平台构建。
# @2b8b0bdc
cause_visual_studio-cl-exe-not-found = 在 Windows 上，nvcc 需要微软的 C++ 编译器 cl.exe，而它不在 PATH 中。
# @8ac76b4c
cause_visual_studio-cl-exe-not-found-fix = 安装 C++ 生成工具（“使用 C++ 的桌面开发”）并使用 x64 Native Tools Command Prompt，或者用 -ccbin 指定 cl.exe 所在的目录。
# @f4600b6f
cause_visual_studio-unsupported-msvc-version = 这个版本的 Visual Studio 与当前 CUDA 工具包互不支持。常见的原因是 Visual Studio 更新后超出了工具包支持的范围。
# @daaeafd8
cause_visual_studio-unsupported-msvc-version-fix = 升级工具包，或者在 Visual Studio Installer 中安装较旧的 MSVC 工具集并选用它。MSVC 14.40 及更高版本需要 CUDA 12.4 或更高版本。
# @36d8dd50
cause_visual_studio-msvc-cuda-props-missing = 项目需要某个 CUDA 版本的构建文件，而这个 Visual Studio 中没有。
# @460fa85f
cause_visual_studio-msvc-cuda-props-missing-fix = 把 .vcxproj 中两行 Import 里的 CUDA 版本改成已安装的版本，或者重新运行 CUDA 安装程序并勾选 Visual Studio Integration。
# @00b6fb2c
cause_visual_studio-msvc-toolkit-dir-missing = Visual Studio 不知道 CUDA 工具包在哪里。
# @32080d68
cause_visual_studio-msvc-toolkit-dir-missing-fix = 设置对应版本的环境变量，例如 CUDA_PATH_V12_4，然后重启 Visual Studio。也可以填写 CUDA Toolkit Custom Dir。
# @ed29b85a
cause_visual_studio-msvc-toolset-missing = 项目需要的编译器工具集或 Windows SDK 没有安装。
# @858fdee1
cause_visual_studio-msvc-toolset-missing-fix = 选择“项目 > 重定解决方案目标”（Retarget Solution），或者在 Visual Studio Installer 中添加该版本。
# @f130baee
cause_visual_studio-msvc-32-bit = 构建中有一部分是 32 位的。现在的 CUDA 工具包只支持 64 位。
# @42f5c456
cause_visual_studio-msvc-32-bit-fix = 选择 x64 平台，或者使用 x64 Native Tools Command Prompt，然后全部重新构建。
# @cb44d8db
cause_visual_studio-msvc-runtime-mismatch = 各目标文件编译时使用了不同的 C++ 运行库：混用了 Debug 与 Release，或者 /MT 与 /MD。
# @eebee959
cause_visual_studio-msvc-runtime-mismatch-fix = 使用同一种配置，并让 C/C++ 下的“运行库”与 CUDA C/C++ > Host 下的 Runtime Library 设置一致。
# @30aeeac5
cause_visual_studio-msvc-output-in-use = 链接器无法写入程序文件，通常是因为程序还在运行。
# @2b409561
cause_visual_studio-msvc-output-in-use-fix = 关闭它的控制台窗口，或者在任务管理器中结束它，然后重新构建。
# @0406a8e2
cause_visual_studio-msb3721 = MSB3721 只说明 nvcc 失败了，单凭这一行无法判断原因。
# @1054899c
cause_visual_studio-msb3721-fix = 在“输出”窗口（不是“错误列表”）中往上查找第一个错误，把那段文字交给 explain 分析。如果没有，就在 Native Tools 命令提示符中运行消息引用的命令。
