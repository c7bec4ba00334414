# @bdbdf4c1
launcher-fetching = 正在下载 { $names }，存放到 { $folder } ……
# @c164b053
launcher-fetch-failed = 无法下载 { $names }。请检查网络，或自行安装。
# @04970470
launcher-no-pip = 这个 Python 没有 pip。请先安装 pip，然后重试。
