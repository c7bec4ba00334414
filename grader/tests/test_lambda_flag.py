import pytest

from warpbook.build.compiler import lambda_flags


@pytest.mark.parametrize(
    ("source", "is_needed"),
    [
        (b"run([=] __device__(int i) {});", True),
        (b"run([=] /* why */\n  ON_THE_GPU (int i) {});", True),
        (b"#define LAMBDA [=] \\\n __device__", True),
        (b"if (c == '\"') run([](int i) __device__ {}, '\"');", True),
        (b'puts("// a[i] is"); run([] __device__ {});', True),
        (b"run([](int (&row)[4], Tag = {}) ON_THE_GPU {});", True),
        (b"auto fetch = [&](int tile) { load(tile); }; steps[i](a, b);", False),
        (b'c[i] = a[i] + b[i]; // a[i] is\nputs("c[0] is"); delete[] a;', False),
    ],
)
def test_only_a_possible_lambda_pays_for_the_flag(source, is_needed):
    assert bool(lambda_flags([b"int a;", source])) == is_needed
