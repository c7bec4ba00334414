# @cf15a267
ch16-ties = 值是对的，但来源不对。遇到相等的值时，查找是否像归并循环那样，把来自 a 的排在前面？
# @bfd36888
ch16-case-diamond = 源点有 { $middle } 个邻居，它们都通向最后的同一个顶点
# @23232ca8
ch16-unreached = 距离为 -1 表示 kUnreached。
# @830b5da7
ch16-planes-of-out = z 是 image * filters + filter。
# @9033670a
ch16-skipped-places = 有了步长，滤波器并非处处停留。它的哪些权重真的会落在这个像素上？
# @de2de830
ch16-all-images = 一批中的每幅图像都使用同样的权重。
# @c1d9ca53
ch16-same-size = 尺寸不变时，图像也不应改变。在纹理中，像素 0 的中心在哪里？
# @9ff851a9
ch16-blend-and-edges = 如果只有边缘不对，请检查寻址模式。如果到处都不对，请检查滤波模式和坐标。
# @49b5d214
ch16-no-texture =
    结果正确，但没有核函数读取纹理
    请用 tex2D 读取灰度值。
# @85b3f990
ch16-asked-the-host =
    结果正确，但有数据复制到了主机
    请让核函数来决定启动什么。
# @4c2d1191
ch16-by-columns = cuBLAS 认为内存中相邻的元素在同一列中相邻。它在这里看到的是哪两个矩阵？又会怎样存储它们的乘积？
# @4ebec517
ch16-out-of-order = { $name }[{ $index }] 是 { $actual }，小于它前面的 { $expected }
# @bbee51da
ch16-other-keys = sorted 中的键是有序的，但不是输入的那些键
