"""The build graph: which artifacts are cached, and the jobs that write the others.

An artifact's cache key is a digest of xref's code, of the task's inputs and of the keys of the artifacts that it reads.
So an edit to one `.cpp` changes the key of that target's C++ shard, and through it those of the linked database and of
the search index, while every other artifact is reused.
"""

import hashlib
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from xref.indexer.fingerprint import get_loaded_fingerprints
from xref.indexer.progress import Progress
from xref.indexer.scheduler import Job, merge_jobs, run_jobs
from xref.indexer.tasks import Task
from xref.store.artifacts import ArtifactId
from xref.store.manifest import Artifact
from xref.store.objects import ObjectStore


class BuildGraph:
    def __init__(self, cache: dict[str, Artifact], objects: ObjectStore, temporary_directory: Path) -> None:
        """`cache` holds the existing artifacts by cache key, and gains those that `run` writes."""
        self.objects = objects
        self.jobs: list[Job] = []
        self._cache, self._temporary_directory = cache, temporary_directory
        self._cache_keys: dict[ArtifactId, str] = {}
        self._artifacts: dict[ArtifactId, Artifact] = {}
        self._temporary_paths: dict[ArtifactId, Path] = {}

    @property
    def artifact_ids(self) -> list[ArtifactId]:
        return list(self._cache_keys)

    def declare_outputs(
        self, outputs: Sequence[ArtifactId], inputs: object, dependencies: Sequence[ArtifactId] = ()
    ) -> bool:
        """Compute the cache keys of `outputs`. Return whether a job must write them, as they are not all cached."""
        dependency_keys = [self._cache_keys[dependency] for dependency in dependencies]
        identity = repr((get_loaded_fingerprints().code, inputs, dependency_keys))
        keys = {output: hashlib.sha256(f"{output} {identity}".encode()).hexdigest() for output in outputs}
        self._cache_keys |= keys
        if not all(key in self._cache and self.objects.is_intact(self._cache[key].blob) for key in keys.values()):
            return True
        self._artifacts |= {output: self._cache[key] for output, key in keys.items()}
        return False

    def get_path(self, artifact_id: ArtifactId) -> Path:
        """Return the path of a cached artifact, or the temporary path to which a job writes it."""
        if artifact_id in self._artifacts:
            return self.objects.get_path(self._artifacts[artifact_id].blob)
        path = self._temporary_directory / f"artifact-{len(self._temporary_paths)}"
        return self._temporary_paths.setdefault(artifact_id, path)

    def add_job(
        self,
        title: str,
        create_task: Callable[..., Task],
        outputs: Sequence[ArtifactId],
        estimated_seconds: float,
        dependencies: Collection[ArtifactId] = (),
    ) -> None:
        """Add a job for the task that `create_task` returns when it is called with the paths of `outputs`."""
        task = create_task(*map(self.get_path, outputs))
        self.jobs.append(Job(title, (task,), frozenset(outputs), frozenset(dependencies), estimated_seconds))

    def run_in_one_worker(self, outputs: Collection[ArtifactId]) -> None:
        self.jobs = merge_jobs(self.jobs, outputs)

    def run(self, progress: Progress | None) -> dict[ArtifactId, Artifact]:
        """Run the jobs and return all declared artifacts. An output that was not declared is discarded."""
        run_jobs(self.jobs, progress)
        for artifact_id, path in self._temporary_paths.items():
            if key := self._cache_keys.get(artifact_id):
                self._artifacts[artifact_id] = self._cache[key] = Artifact(key, self.objects.add_artifact(path))
            path.unlink(missing_ok=True)
        return self._artifacts
