# @3040a848
cause_language-goto-bypasses-initialization = goto 或 case 标签跳过了某个变量的初始化，而跳转到的位置仍在该变量的作用域内。Visual Studio 的 CUDA 模板使用了 `goto Error`，很容易引出这个错误。
# @b48fca25
cause_language-goto-bypasses-initialization-fix = 在第一个 goto 之前声明这个变量，或者用单独的花括号把它括起来。更好的做法是让拥有内存的类负责释放，出错时提前返回。
# @1fe2a32c
cause_language-extern-c-mismatch = 同一个函数的声明，一处使用 C 链接，另一处使用 C++ 链接。
# @21a0ec24
cause_language-extern-c-mismatch-fix = 只在头文件中用 extern "C" 声明一次，并让定义方和调用方都先包含这个头文件。
# @517e52c3
cause_language-cpp-in-c-file = C 编译器读到了 C++ 代码。就连 `extern "C"` 也是 C++ 的语法，C 中没有。
# @c12a2d8f
cause_language-cpp-in-c-file-fix = 在 C 文件会包含的头文件中，把 C++ 的部分放在 `#ifdef __cplusplus` 之下。
# @324fe476
cause_language-unbalanced-braces = 文件结束时还有花括号没有闭合，说明前面某处少了右花括号。
# @6a839047
cause_language-unbalanced-braces-fix = 让编辑器重新缩进整个文件，找出缩进从哪里开始不再退回。
# @f505be1a
cause_language-unterminated-conditional = #if、#ifdef 或 #ifndef 与 #endif 没有配对。
# @544615cb
cause_language-unterminated-conditional-fix = 让每个 #if、#ifdef 和 #ifndef 在同一文件中恰好对应一个 #endif。
# @4b2ada84
cause_language-warning-as-error = 这只是警告，但构建设置了把警告视为错误。
# @55c0d6b6
cause_language-warning-as-error-fix = 按警告的内容修改。去掉 -Werror（Visual Studio 中是 /WX）并不能消除问题，所以只对别人的代码才这样做。
# @33be766b
cause_language-static-assertion = 某个 static_assert 不成立：代码或它使用的库在编译期检查了一项假定。
# @a7386f3c
cause_language-static-assertion-fix = 阅读断言自带的文字。如果断言在库中，就顺着模板实例化的附注，找到位于你的文件中的第一行。
# @f330f80d
cause_language-void-pointer-conversion = 代码把 void 指针（例如 malloc 的返回值）赋给了有类型的指针。C 允许这样做，但 .cu 文件是 C++。
# @075558ab
cause_language-void-pointer-conversion-fix = 显式转换类型，例如 static_cast<float*>(malloc(bytes))，或者使用 std::vector。
# @f30ff03a
cause_language-return-value-from-void = return 语句与函数的类型不符。void 函数不能返回值，而核函数都是 void 函数。
# @a2693d1e
cause_language-return-value-from-void-fix = 在核函数中，通过设备指针存储结果，并只写 `return;`。在其他函数中，改正返回类型。
# @c6dd9363
cause_language-flat-pointer-indexed-twice = 代码对不是指针的东西使用了下标或解引用。常见的情况是对一维数组使用了两次下标，如 a[y][x]。
# @55e6ef32
cause_language-flat-pointer-indexed-twice-fix = 算出一维下标，写成 a[y * width + x]。如果这个变量本该是数组，就检查它的声明。
# @db47f843
cause_language-array-size-not-constant = 必须在编译期确定的值（如数组大小或模板参数）要到运行时才知道。
# @b7b6579c
cause_language-array-size-not-constant-fix = 使用 constexpr 值。如果大小会变化，就用 cudaMalloc 分配，或者使用 `extern __shared__` 和执行配置的第三个参数。
# @dbcc8447
cause_language-assignment-to-constant = 赋值的左边不能修改：它是 const、整个数组、threadIdx 之类的内置变量，或者根本不是变量。
# @8954a0d9
cause_language-assignment-to-constant-fix = 改为给元素或副本赋值，或者去掉输出指针的 const。如果是在条件中，检查是否把 == 写成了 =。
# @a6c9791a
cause_language-const-object-member-call = 代码对 const 对象调用了成员函数，而这个函数没有保证不修改对象。
# @d4a40e11
cause_language-const-object-member-call-fix = 在成员函数的参数列表后面加上 const，声明和定义都要加。
# @cc517156
cause_language-private-member = 类外的代码使用了类的私有成员。除非另有说明，`class` 的成员都是私有的。
# @f6ee8ce2
cause_language-private-member-fix = 通过公有成员函数访问，或者把这个成员放到 `public:` 之下。
# @78744348
cause_language-declaration-mismatch = 定义与前面的同名声明不一致。
# @c0042f2e
cause_language-declaration-mismatch-fix = 让两者的返回类型、参数类型和 const 都相同。
# @12365688
cause_language-redefinition = 一个文件连同它包含的内容，把同一个名称定义了两次。常见的原因是头文件包含了两次，或者把源文件当作头文件包含了进来。
# @143caa5d
cause_language-redefinition-fix = 在头文件开头加上 `#pragma once`，并只保留一个定义。
# @e9984ece
cause_language-deleted-function = 代码使用了已删除的函数。通常是在赋值或传参时复制了拥有资源的对象。
# @ca06959f
cause_language-deleted-function-fix = 按引用传递，或者用 std::move 转交。传给核函数的应是原始指针，而不是拥有它的对象。
# @eabff10d
cause_language-wrong-argument-count = 调用时给出的参数比函数要求的多或少。
# @a4d33b79
cause_language-wrong-argument-count-fix = 对照声明，逐个检查调用的参数。
# @34aab061
cause_language-wrong-argument-type = 值的类型与接收它的参数或变量不符。
# @f6c84791
cause_language-wrong-argument-type-fix = 比较消息中的两个类型。先别急着强制转换，看看是否漏了 & 或 *，是否差在 const 上，是否把 float 与 int 或 double 弄混了。
# @3b266b12
cause_language-no-matching-overload = 函数存在，但没有唯一一个版本能接受这些参数类型。
# @1770ebca
cause_language-no-matching-overload-fix = 把消息下方列出的参数类型与各个声明对照，转换不一致的那个参数。
# @a60769f0
cause_language-no-matching-operator = 这些类型没有定义该运算符。自定义的结构体要自己编写运算符才有，float3 和 float4 也是如此。
# @a0aa92bc
cause_language-no-matching-operator-fix = 对各个分量分别运算，或者定义这个运算符并加上 __host__ __device__。
# @fac0b115
cause_language-no-such-member = 这个类型没有名为 { $name } 的成员。
# @2a8e50db
cause_language-no-such-member-fix = 对照类型的定义检查拼写，并确认该成员没有被 #if 屏蔽。
# @ec3968d7
cause_language-undeclared-name = 到这里为止，编译器还没有见到 { $name } 的声明。
# @9770a685
cause_language-undeclared-name-fix = 检查拼写。把声明放在第一次使用之前，且不要放在已经闭合的花括号内；或者包含它的头文件。核函数看不到启动它的函数中的变量，这些变量要作为参数传入。
# @c1b929e9
cause_language-missing-semicolon = 上一条语句或声明还没有结束，下一条就开始了。问题通常出在报错行的上一行末尾。
# @0dc6b920
cause_language-missing-semicolon-fix = 在那里补上分号。结构体或类的右花括号后面也需要分号。
# @04617cb4
cause_language-syntax-error = 编译器无法解析这一行：少了或多了括号、引号或操作数。
# @02e03e95
cause_language-syntax-error-fix = 阅读这一行和上一行，检查括号是否配对。这类错误先只改第一个，然后重新构建。
