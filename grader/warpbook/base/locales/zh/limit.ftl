# @3e83f902
limit-output = { $mebibytes } MiB 输出
# @a130241c
limit-processes = { $count } 个进程
# @51ee49b3
limit-memory = { $gibibytes } GiB 内存
# @d0c9b2a3
limit-files = { $mebibytes } MiB 文件

# @6932d436
limit-bad-cache-size = WARPBOOK_CACHE_MB 的值是 { $value }，不是整数。
# @55cc59bf
limit-low-ulimit = 当前 shell 的 { $limits } 设得太低。请换一个没有这种限制的 shell 重新检查。
# @07e0cdcc
limit-no-bubblewrap =
    评分需要用 bubblewrap 隔离学生的代码。安装方法：
      sudo apt install bubblewrap
    如果没有 root 权限：
      conda install -c conda-forge bubblewrap
    { limit-without-sandbox }
# @ef48e24d
limit-no-sandbox =
    bubblewrap 无法在这里创建沙箱：{ $said }
    它必须是 0.8 或更新的版本，并且有权创建用户命名空间。Docker 禁止创建用户命名空间；在 Ubuntu 24.04 上则需要管理员开启：
      sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
    { limit-without-sandbox }
# @6c6ae5a3
limit-without-sandbox = 也可以加上 --no-sandbox，但这样一来，你能做的事，学生的代码都能做。
