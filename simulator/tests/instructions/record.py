"""Records a real GPU's answers: `python record.py FOLDER`, on a GPU of compute capability 9.0.

Copy the folder's .expected files to recorded/. Its .raw.gz files hold every value behind a digest.
"""

import gzip
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from form_inputs import input_file
from form_suites import HERE, SUITES


def build_and_run(source, flags, arguments, scratch):
    program = scratch / source.stem
    subprocess.run(["nvcc", "-std=c++17", "-arch=sm_90", *flags, source, "-o", program], check=True)
    return subprocess.run([program, *arguments], check=True, stdout=subprocess.PIPE).stdout


def record_suite(suite, folder, scratch):
    source, results = scratch / f"{suite.name}.cu", scratch / f"{suite.name}.raw"
    source.write_text(suite.source())
    build_and_run(source, suite.flags, [scratch / "inputs", results], scratch)
    (folder / f"{suite.name}.expected").write_text(suite.summary(results.read_bytes()))
    (folder / f"{suite.name}.raw.gz").write_bytes(gzip.compress(results.read_bytes(), 4))


def record_program(source, folder, scratch):
    (folder / f"{source.stem}.expected").write_bytes(build_and_run(source, [], [], scratch))


def record(folder):
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor() as pool:
        scratch = Path(name)
        (scratch / "inputs").write_bytes(input_file())
        jobs = [pool.submit(record_suite, suite, folder, scratch) for suite in SUITES.values()]
        programs = (HERE / "recorded").glob("*.cu")
        jobs += [pool.submit(record_program, source, folder, scratch) for source in programs]
        for job in jobs:
            job.result()


if __name__ == "__main__":
    record(Path(sys.argv[1]))
