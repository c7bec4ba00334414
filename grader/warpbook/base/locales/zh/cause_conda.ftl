# @095215df
cause_conda-conda-cccl-missing = { $packages ->
        [conda] 当前 conda 环境
       *[other] 当前工具包
    }中没有与其他 CUDA 头文件匹配的 CCCL。{ $name } 以及 Thrust 和 CUB 都属于 CCCL。
# @a9150bb3
cause_conda-conda-cccl-missing-fix = { $packages ->
        [conda] 安装 cuda-cccl，其 CUDA 版本和来源频道都要与其他软件包相同：{ $toolkit ->
            [unknown] `conda list cuda` 会列出这些软件包，它们的版本必须一致。
           *[other] `conda install cuda-cccl cuda-version={ $toolkit }`。
        }如果已经安装，就把它在 $CONDA_PREFIX/targets 下的目录告诉主机编译器：目录是 include，CUDA 13 则是 include/cccl。
       *[other] 安装工具包的 CCCL 软件包，其 CUDA 版本要与其余部分相同：conda 和 apt 中叫 cuda-cccl，pip 中叫 nvidia-cuda-cccl。
    }
# @a126d9c2
cause_conda-conda-package-missing = 编译器找不到 { $name }。conda 把工具包拆成了许多软件包，其中用于运行 CUDA 程序的那些（例如 PyTorch 所用的）不带头文件。
# @0c99d2bd
cause_conda-conda-package-missing-fix = 安装 { $case ->
        [library] lib{ $part }-dev
       *[other] { $part }
    } 或完整的 cuda-toolkit，版本要{ $toolkit ->
        [unknown] 与 `conda list cuda` 中的其他 CUDA 软件包一致
       *[other] 对应 CUDA { $toolkit }
    }。如果已经安装，就把 $CONDA_PREFIX/targets/x86_64-linux/include 加入 CPATH，并确认 CUDA_HOME 是 $CONDA_PREFIX。
# @d951447f
cause_conda-conda-library-not-found = 链接器找不到 CUDA 库 { $name }。conda 把它放在 lib 中，而构建时查找的是 lib64；另外，不带版本号的库文件名只由 -dev 软件包提供。
# @618023e3
cause_conda-conda-library-not-found-fix = { $symbol ->
        [cuda] 安装 cuda-driver-dev，并把 $CONDA_PREFIX/lib/stubs 加入 LIBRARY_PATH，但绝不要加入 LD_LIBRARY_PATH。
       *[other] 把 $CONDA_PREFIX/lib 加入 LIBRARY_PATH。如果 `ls -L $CONDA_PREFIX/lib/lib{ $symbol }.*` 没有列出不带版本号的 .so 或 .a，就安装 cuda-libraries-dev，版本要与其他 CUDA 软件包一致。
    }
# @7fe68da1
cause_conda-conda-linker-mismatch = conda 的链接器自带较旧的 C 库，而交给它的却是系统的库或目标文件。
# @945fb487
cause_conda-conda-linker-mismatch-fix = 让编译器和库来自同一处：要么全用 conda 的，并安装较新的 sysroot_linux-64；要么退出 conda 环境，全用系统的。然后全部重新构建。
# @61bdcea6
cause_conda-cuda-libraries-mixed = 混用了不同版本的 CUDA 库：其中一个需要 { $name }，而最先找到的那个库里没有。
# @fcea2487
cause_conda-cuda-libraries-mixed-fix = 从 LD_LIBRARY_PATH 中去掉其他工具包的目录，以便使用当前环境自己的库。如果仍然失败，就让 pip 或 conda 的所有 CUDA 软件包版本一致。对这个库运行 `ldd`，可以看到它实际用了哪些文件。
