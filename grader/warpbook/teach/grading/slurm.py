"""Running a batch's tasks as Slurm jobs, through submitit.

Jobs store verdicts in the batch's folder exactly as a local run does. Nothing is read from a job's
own result, and its state comes from squeue, since a cluster may keep no accounts for sacct.
"""

import os
import shutil
import signal
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from warpbook.base import places, processes
from warpbook.base.errors import WarpbookError
from warpbook.base.messages import message
from warpbook.base.notices import notice
from warpbook.build.sandbox import require_bubblewrap
from warpbook.check.grader import Grader
from warpbook.teach.grading.batch import run_here
from warpbook.teach.grading.tasks import Task
from warpbook.toolchain import packages, toolchain
from warpbook.toolchain.backend import Backend, choose_gpu

MOST_JOBS, FEWEST_TASKS = 50, 4
FRUITLESS_ROUNDS = 2
FIRST_POLL_SECONDS, LAST_POLL_SECONDS = 1.0, 15.0


@dataclass(frozen=True)
class Cluster:
    options: dict[str, str]  # For sbatch, such as {"partition": "gpu"}.
    backend: Backend
    logs: Path


def run_on_cluster(
    tasks: Sequence[Task], grader: Grader, cluster: Cluster, on_progress: Callable[[int], object]
) -> None:
    """What a killed or failed job leaves undone is sent again."""
    if not shutil.which("sbatch"):
        raise WarpbookError("grade-no-sbatch")
    packages.make_importable(packages.requirements("slurm"))

    def unfinished() -> list[Task]:
        left = [task for task in tasks if task.stored() is None]
        on_progress(len(tasks) - len(left))
        return left

    fruitless = 0
    while (waiting := unfinished()) and fruitless < FRUITLESS_ROUNDS:
        array = _submit(waiting, grader, cluster)
        try:
            pause = FIRST_POLL_SECONDS
            while unfinished() and _is_queued(array):
                time.sleep(pause)
                pause = min(pause * 1.1, LAST_POLL_SECONDS)
        finally:
            processes.run(["scancel", "--quiet", array])
        fruitless = fruitless + 1 if len(unfinished()) == len(waiting) else 0
    if waiting:
        notice(message("grade-slurm-fruitless", logs=cluster.logs))


def _submit(tasks: list[Task], grader: Grader, cluster: Cluster) -> str:
    import submitit
    from submitit.core.utils import FailedJobError

    jobs = min(MOST_JOBS, -(-len(tasks) // FEWEST_TASKS))
    options = {
        "cpus-per-task": "2",
        "mem": "8G",
        # Generous for an honest answer. A job that runs out of time loses only its current task.
        "time": str(10 + len(tasks) // jobs),
    }
    if cluster.backend is Backend.GPU and "gres" not in cluster.options:
        options["gpus"] = "1"
    search_path = [str(places.HOME / "grader"), *filter(None, [os.environ.get("PYTHONPATH")])]
    os.environ["PYTHONPATH"] = ":".join(dict.fromkeys(search_path))
    # A verdict is stored under this toolkit's name, so no node may choose another.
    os.environ["WARPBOOK_NVCC"] = toolchain.find().nvcc
    executor = submitit.SlurmExecutor(cluster.logs, max_num_timeout=0)
    executor.update_parameters(
        job_name="warpbook",
        wckey=None,
        array_parallelism=MOST_JOBS,
        additional_parameters=options | cluster.options,
        use_srun=False,
    )
    try:
        shares = [tasks[start::jobs] for start in range(jobs)]
        submitted = executor.map_array(_job, shares, [grader] * jobs, [cluster.backend] * jobs)
    except FailedJobError as error:
        raise WarpbookError("grade-slurm-refused", error=str(error)) from error
    return str(submitted[0].job_id).partition("_")[0]


def _is_queued(array: str) -> bool:
    listing = processes.run(["squeue", "--noheader", "--format=%i", "--jobs", array])
    # A busy controller may fail to answer, which says nothing of the jobs.
    return bool(listing.text.strip()) and "Invalid job id" not in listing.text


def _job(tasks: list[Task], grader: Grader, backend: Backend) -> None:
    # submitit would carry on while Slurm kills our compilers, and store their deaths as verdicts.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    os.environ["WARPBOOK_JOBS"] = os.environ.get("SLURM_CPUS_PER_TASK", "1")
    if grader.sandbox:
        require_bubblewrap(grader.sandbox)
    run_here(tasks, replace(grader, gpu=choose_gpu(backend)))
