import pytest

from warpbook.build.compiler import Steps, Target, clean_environment, compile_sources
from warpbook.build.reserved import replaced_name


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("int cudaMalloc(void) { return 0; }", "cudaMalloc"),
        ("__attribute__((weak)) int __wrap_main(void) { return 0; }", "__wrap_main"),
        ("int cudaMalloc(void); int cuda_helper(void) { return cudaMalloc(); }", None),
    ],
)
def test_only_defining_a_reserved_name_replaces_it(tmp_path, source, name):
    (tmp_path / "answer.c").write_text(source)
    steps = Steps(tmp_path, clean_environment(tmp_path))
    objects = compile_sources(steps, ["answer.c"], Target(75, optimised=False), tmp_path)
    assert steps.ok, steps.log
    assert replaced_name(steps, objects) == name
