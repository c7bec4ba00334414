"""What nvcc makes of a source, in a form that two compiles can be compared by."""

import re
import subprocess

from warpbook.base.storage import scratch_folder
from warpbook.build.compiler import Steps, Target, clean_environment, cuda_flags

# nvcc numbers these through the whole prelude, or names them after the folder of its output.
_NUMBERED = re.compile(r"(?<=_INTERNAL_)\w{8}|(?<=_GLOBAL__N__)\w{8}|(?<=_cu_)\w{8}")
# A slice does not say which header of the prelude included which.
_INCLUDED_FROM = re.compile(r"^(?:In file included| +) from (?:/|<command-line>).*\n", re.MULTILINE)


def made_by(nvcc, source, flags=(), architecture=75):
    """Its words, the PTX and the host's code, of a debug and of an optimised compile."""
    made = []
    for is_optimised in (False, True):
        with scratch_folder() as scratch:
            steps = Steps(source.parent, clean_environment(scratch))
            options = [*cuda_flags(Target(architecture, is_optimised)), *flags, "-c"]
            command = nvcc(steps, [*options, "-Xcompiler=-ffunction-sections"])
            steps.run(*command, source.name, "--keep", "--keep-dir", scratch, "-o", scratch / "a.o")
            made += [steps.ok, _INCLUDED_FROM.sub("", steps.log)]
            if steps.ok:
                made += [_code_of(next(scratch.glob("*.ptx")).read_text()), _host_code(scratch)]
    return made


def _code_of(ptx):
    """Without the debug information's types, of which a slice has fewer."""
    return _NUMBERED.sub("", ptx.split("\t.section\t.debug_")[0])


def _host_code(folder):
    command = ["objdump", "--disassemble", "--reloc", "--line-numbers", "a.o"]
    listing = subprocess.check_output(command, cwd=folder, text=True)
    functions = _NUMBERED.sub("", listing.replace(str(folder), "")).split("Disassembly of section")
    # A debug build keeps the prelude's static functions, although nothing calls them.
    return "".join(
        code.strip() + "\n"
        for code in sorted(functions)
        if not (name := re.match(r" \.text\.(_ZL\w+):", code))
        or listing.count(f".text.{name[1]}") > 1
    )
