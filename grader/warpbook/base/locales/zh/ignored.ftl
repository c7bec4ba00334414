# @e4cb7902
ignored-clutter = 系统或工具留下的文件
# @b1440602
ignored-build-output = 构建产物
# @af4e54c6
ignored-outside = 路径指向下载包之外
# @109eba0c
ignored-no-owner = { $layout ->
        [folders] 不在任何学生的目录中
       *[platform] 不符合 { $platform } 对学生作业的命名方式
    }
# @02c90892
ignored-no-id = 路径中没有学生的 ID
# @51dd970b
ignored-supplied = 使用的是课程自带的副本
# @5d8a67ac
ignored-starter = 未经修改的初始代码
# @d6b94269
ignored-empty-archive = 空的压缩包
# @97356525
ignored-other-attempt = 属于另一次提交
# @c35c4006
ignored-beside-exercises = 在练习册中，但不在 exercises/ 下
# @41deea0d
ignored-not-set = 属于没有布置的练习
# @340d861c
ignored-not-asked = 不是练习要求的文件
# @e15a6928
ignored-same = 与 { $other } 相同
# @a21d5f3a
ignored-not-chosen = 已选用 { $other }
# @d9f049d1
ignored-worse-fit = { $other } 更符合要求
# @ede4beaa
ignored-whole-folder = 其中没有计入评分的文件
# @a53042cc
ignored-more = 另外 { GROUPED($count) } 项
# @de64fe4f
ignored-too-many = 太多，不再列出
