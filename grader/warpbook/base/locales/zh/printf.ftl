# @2525e931
printf-host-only-length = GPU 的 printf 不认识 { $conversion } 中的长度修饰符，所以在 GPU 上，从这个值起的各个值都可能输出错误。
# @4691c38c
printf-advice-cast = 它只认识 h、l 和 ll：请把值转换为 unsigned long long，再用 %llu 输出。
