# @8833e7d0
ch04-colours = 外部的颜色是 { $outside }，内部的颜色是 { $inside }。
# @9f317908
ch04-constructor = Complex(a, b) 构造出的还是复数 a + bi 吗？
# @30318c96
ch04-escape-step =
    使 |z|^2 超过 1000 的那一步不计入存活的步数。
    每一步中，z 的新实部和新虚部都要用旧的 re 和旧的 im 来计算。
# @35c81c08
ch04-cpu-launched =
    render_on_cpu 启动了核函数
    请让 CPU 独立算出这幅图。
# @1256a49f
ch04-cpu-loops = render_on_cpu 不需要核函数，用普通的循环即可。
# @1b0b5f93
ch04-case-host-call = 从主机直接调用 escape_time，这要求它也为主机编译
# @94e60fe7
ch04-case-on-cpu = { $case }，render_on_cpu
# @d11ec529
ch04-wrong-corner = { LABEL($case) } 的像素 (0, 0)：应为 { $expected }，实际为 { $actual }
# @74c3617e
ch04-palette = 调色板有 { $colours } 种颜色。存活了全部 { $steps } 步的像素应为 (0, 0, 0, 255)。
# @be060ede
ch04-plane = 在这个视图中，相邻像素相距 { $spacing }，0 位于 x = { $x }、y = { $y } 处。
# @71d24d95
ch04-row-bytes = 每个像素占 4 字节，所以这幅图的一行占 { $bytes } 字节。
# @d112f5bd
ch04-smooth-formula = 手算验证一下你的公式：|z|^2 = 1000 时必须得到 n + 1，等于一百万时必须得到 n。
