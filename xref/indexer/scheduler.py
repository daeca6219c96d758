"""Runs jobs in worker processes, each as soon as the artifacts that it needs exist."""

import os
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache

from xref.indexer.progress import Progress
from xref.indexer.tasks import Task
from xref.indexer.worker import Worker, wait_for_workers
from xref.store.artifacts import ArtifactId

# More would be faster on a large machine, but each can take a gigabyte.
WORKER_COUNT = min(os.process_cpu_count() or 1, 4)


@dataclass(frozen=True, eq=False)
class Job:
    """Tasks that one worker runs in order."""

    title: str
    tasks: tuple[Task, ...]
    outputs: frozenset[ArtifactId]
    dependencies: frozenset[ArtifactId]
    estimated_seconds: float


def merge_jobs(jobs: Sequence[Job], outputs: Collection[ArtifactId]) -> list[Job]:
    """Return `jobs` with those that write any of `outputs` merged into one."""
    selected = [job for job in jobs if not job.outputs.isdisjoint(outputs)]
    if len(selected) < 2:
        return list(jobs)
    merged = Job(
        selected[-1].title,
        tuple(task for job in selected for task in job.tasks),
        frozenset(output for job in selected for output in job.outputs),
        frozenset(dependency for job in selected for dependency in job.dependencies),
        sum(job.estimated_seconds for job in selected),
    )
    return [*(job for job in jobs if job not in selected), merged]


def run_jobs(jobs: Sequence[Job], progress: Progress | None) -> None:
    total_seconds, finished_seconds = sum(job.estimated_seconds for job in jobs), 0.0
    queue = _sort_by_critical_path(jobs)
    pending_outputs = {output for job in jobs for output in job.outputs}
    running: dict[Worker, Job] = {}
    idle_workers: list[Worker] = []
    try:
        while queue or running:
            ready_jobs = (job for job in queue if pending_outputs.isdisjoint(job.dependencies))
            if len(running) < WORKER_COUNT and (job := next(ready_jobs, None)):
                queue.remove(job)
                worker = idle_workers.pop() if idle_workers else Worker()
                running[worker] = job
                worker.submit(job.tasks)
                if progress:
                    progress(job.title, finished_seconds / total_seconds)
                continue
            for worker in wait_for_workers(running):
                is_reusable = worker.receive_result(running[worker].title)
                job = running.pop(worker)
                if is_reusable:
                    idle_workers.append(worker)
                else:
                    worker.stop()
                pending_outputs -= job.outputs
                finished_seconds += job.estimated_seconds
    finally:
        for worker in (*running, *idle_workers):
            worker.stop()
        if progress:
            progress("", 1)


def _sort_by_critical_path(jobs: Sequence[Job]) -> list[Job]:
    """Sort by the longest chain of jobs that each one starts, so that no long job runs alone at the end."""
    dependents = [job for job in jobs if job.dependencies]

    @cache
    def compute_chain_seconds(job: Job) -> float:
        successors = (other for other in dependents if not other.dependencies.isdisjoint(job.outputs))
        return job.estimated_seconds + max(map(compute_chain_seconds, successors), default=0)

    return sorted(jobs, key=compute_chain_seconds, reverse=True)
