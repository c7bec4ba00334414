# @4b514cdc
task-heading = 练习 { $number }/{ $total }：{ $title }
# @c3c27de5
task-heading-off-path = { $path ->
        [short] 速成路线之外的练习
       *[other] 选做练习
    }：{ $title }
# @0694e2f2
task-hint = 提示 { $number }/{ $total }
# @ab2bfbdf
task-no-hints = 这道练习没有提示。
# @8d2417dc
task-progress = { $path ->
        [short] 速成路线：
       *[other] {""}
    }已通过 { $passed }/{ $total } 道{ $more ->
        [0] {""}
       *[other] ，另通过 { $more } 道
    }，得分 { $earned }/{ $of }

# @57eeab42
task-optional = （选做）
# @8be056a8
task-paths = 标 * 的是直达高性能核函数的速成路线。{ $path ->
        [short] 你正在走这条路线。退出路线：./warpbook --path main
       *[other] 改走这条路线：./warpbook --path short
    }
# @3d01d2b3
task-note = 注意：{ $note }

# @0957a09c
task-lesson = 讲义：
# @bf8bc7ab
task-folder = 目录：
# @a8ee616e
task-files = 文件：
# @8f6c9d90
task-data = 数据：
# @8cb08ad6
task-file = 文件：

# @67f44f59
task-figure = 图：{ $title }（`{ $file }`）
# @c40358bb
task-no-solutions = 这份练习册不含参考答案。
# @bd7f0ae3
task-same-as-ours = 你的答案与参考答案一字不差。
# @69f2ee2f
task-your-answer = 你的答案
# @eb257310
task-our-solution = 参考答案
# @fd4b3d9f
task-pager-keys = 方向键和空格键滚动，q 返回
