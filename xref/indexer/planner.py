"""Decides which artifacts a snapshot has, and which task writes each."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import batched
from pathlib import Path, PurePosixPath

from xref.indexer import isa_tasks, tasks
from xref.indexer.fingerprint import get_loaded_fingerprints
from xref.indexer.graph import BuildGraph
from xref.indexer.progress import Progress
from xref.indexer.scheduler import WORKER_COUNT
from xref.model.sources import Language, find_main_root, get_listing_key
from xref.store.artifacts import ArtifactId, ArtifactKind, read_model
from xref.store.manifest import Manifest
from xref.store.objects import SourceSet
from xref.tables.loading import find_table_paths
from xref.tables.reporting import has_stale_tables

_ASSEMBLER_SOURCE = re.compile(r"(^|/)(AsmParser|MCTargetDesc|Utils)/[^/]*\.cpp$")
_MEGABYTE = 1 << 20
_MIN_PARTITIONED_MEGABYTES = 4
_MAX_SMALL_ROOT_SIZE, _SMALL_ROOTS_PER_JOB = _MEGABYTE, 12


def build_artifacts(manifest: Manifest, graph: BuildGraph, progress: Progress | None) -> None:
    """Set the artifacts and the fingerprint of `manifest`, running the tasks whose outputs are not cached."""
    _Planner(manifest, graph).plan_snapshot()
    manifest.artifacts = graph.run(progress)
    manifest.fingerprint = get_loaded_fingerprints().combine(manifest.targets)


def find_stale_targets(
    manifest: Manifest, targets: Iterable[str], graph: BuildGraph, progress: Progress | None
) -> list[str]:
    """Return those of `targets` whose tables disagree with the `.td`, or are incomplete."""
    planner = _Planner(manifest, graph)
    targets = [target for target in targets if target in planner.matcher_paths]
    for target in targets:
        planner.plan_isa(target)
    graph.run(progress)
    return [
        target
        for target in targets
        if has_stale_tables(read_model(graph.get_path(ArtifactId(ArtifactKind.ISA, target))))
    ]


class _Planner:
    def __init__(self, manifest: Manifest, graph: BuildGraph) -> None:
        self._manifest = manifest
        self._files = manifest.files
        self._graph = graph
        tables = [file for file in self._files.values() if file.target and file.may_be_match_table]
        # An excerpt counts as a target's match table only if there is no complete one.
        self.matcher_paths = {file.target: file.path for file in sorted(tables, key=lambda file: not file.is_sparse)}

    def plan_snapshot(self) -> None:
        self._plan_tables_and_cpp()
        self._plan_roots()
        for target in self.matcher_paths:
            self.plan_isa(target)
            self._plan_report(target)
            if len(self.matcher_paths) > WORKER_COUNT and (root := find_main_root(self._manifest.roots, target)):
                # With enough targets to keep every worker busy, one expansion of a root is faster than two in parallel.
                shards = [ArtifactId(ArtifactKind.SHARD, root.path), ArtifactId(ArtifactKind.ORIGINS_SHARD, target)]
                self._graph.run_in_one_worker(shards)
        self._plan_linking()

    def _plan_reader(
        self,
        title: str,
        task_factory: Callable[..., tasks.Task],
        paths: Iterable[str],
        arguments: tuple[object, ...],
        outputs: Sequence[ArtifactId],
        seconds_per_megabyte: float,
        cache_inputs: object = None,
    ) -> None:
        """Plan `task_factory(sources, *arguments, *output_paths)`, where the sources are the files at `paths`.

        The cache key covers the sources, `arguments` and `cache_inputs`.
        """
        files = {path: self._files[path]._replace(version="") for path in paths}
        if self._graph.declare_outputs(outputs, (files, arguments, cache_inputs)):
            megabytes = sum(file.blob.size for file in files.values()) / _MEGABYTE
            create_task = partial(task_factory, SourceSet(self._graph.objects.directory, files), *arguments)
            self._graph.add_job(title, create_task, outputs, 0.05 + seconds_per_megabyte * megabytes)

    def _plan_tables_and_cpp(self) -> None:
        cpp_paths: dict[str, list[str]] = {}
        for path, file in self._files.items():
            if file.language is Language.GENERATED:
                shard = ArtifactId(ArtifactKind.SHARD, path)
                self._plan_reader(PurePosixPath(path).name, tasks.IndexTable, [path], (), [shard], 0.02)
            elif file.language is Language.CPP:
                cpp_paths.setdefault(file.target, []).append(path)
        for target, paths in cpp_paths.items():
            shard = ArtifactId(ArtifactKind.SHARD, f"{target} C++")
            self._plan_reader(shard.subject, tasks.IndexCpp, paths, (target,), [shard], 0.4)

    def _plan_roots(self) -> None:
        indexed_paths: set[str] = set()
        small_checks = []
        for root in self._manifest.roots:
            name, paths = PurePosixPath(root.path).name, root.files
            is_secondary = bool(root.target) and root is not find_main_root(self._manifest.roots, root.target)
            has_origins = is_secondary or (bool(root.target) and root.target not in self.matcher_paths)
            is_orphan = is_secondary and not root.includes
            arguments = (root, tuple(sorted(set(paths) - indexed_paths)), has_origins, is_orphan)
            self._plan_reader(
                name, tasks.IndexTableGen, paths, arguments, [ArtifactId(ArtifactKind.SHARD, root.path)], 0.6
            )
            indexed_paths.update(paths)
            if self._manifest.request.validate and not is_orphan:
                diagnostics = ArtifactId(ArtifactKind.RECORD_DIAGNOSTICS, root.path)
                self._plan_reader(f"checking {name}", tasks.CheckRecords, paths, (root,), [diagnostics], 3)
                target_files = (file for file in map(self._files.__getitem__, paths) if file.target)
                if root.target and sum(file.blob.size for file in target_files) < _MAX_SMALL_ROOT_SIZE:
                    small_checks.append(diagnostics)
        # Checking a prelude takes longer than checking a small root, and a worker does it only once.
        for batch in batched(small_checks, _SMALL_ROOTS_PER_JOB, strict=False):
            self._graph.run_in_one_worker(batch)

    def plan_isa(self, target: str) -> None:
        matcher_path = self.matcher_paths[target]
        root = None if self._files[matcher_path].is_sparse else find_main_root(self._manifest.roots, target)
        table_paths = find_table_paths(self._files, matcher_path)
        paths = list(table_paths.values())
        paths += [
            path for path, file in self._files.items() if file.target == target and _ASSEMBLER_SOURCE.search(path)
        ]
        if root:
            paths += root.files
        outputs = isa_tasks.ReadIsa.list_outputs(target)

        def create_task(sources: SourceSet, *output_paths: Path) -> tasks.Task:
            return isa_tasks.ReadIsa(sources, target, table_paths, root, dict(zip(outputs, output_paths, strict=True)))

        cache_inputs = (table_paths, root, get_loaded_fingerprints().plugins.get(target, ""))
        self._plan_reader(f"{target} instructions", create_task, paths, (), outputs, 0.1, cache_inputs)

    def _plan_report(self, target: str) -> None:
        graph = self._graph
        is_validated = self._manifest.request.validate
        isa, findings = ArtifactId(ArtifactKind.ISA, target), ArtifactId(ArtifactKind.TABLE_FINDINGS, target)
        report = ArtifactId(ArtifactKind.REPORT, target)
        if not graph.declare_outputs([report], is_validated, [isa, findings]):
            return
        megabytes = self._files[self.matcher_paths[target]].blob.size / _MEGABYTE
        partition_count = 0
        if is_validated:
            partition_count = WORKER_COUNT if megabytes > _MIN_PARTITIONED_MEGABYTES else 1
        partitions = [ArtifactId(ArtifactKind.VERDICTS, f"{target} {index}") for index in range(partition_count)]
        for index, partition in enumerate(partitions):
            validate = partial(isa_tasks.ValidateRows, graph.get_path(isa), index, partition_count)
            graph.add_job(f"validating {target}", validate, [partition], 0.8 * megabytes / partition_count, [isa])
        build = partial(
            isa_tasks.BuildReport, graph.get_path(isa), graph.get_path(findings), [*map(graph.get_path, partitions)]
        )
        graph.add_job(f"{target} findings", build, [report], 0.01 + megabytes / 50, [isa, *partitions])

    def _plan_linking(self) -> None:
        graph = self._graph
        shards = [artifact_id for artifact_id in graph.artifact_ids if artifact_id.is_shard]
        files = [file._replace(version="") for file in sorted(self._files.values(), key=get_listing_key)]
        seconds = 0.1 + sum(job.estimated_seconds for job in graph.jobs if not job.dependencies) / 8
        crossref, search_index = ArtifactId(ArtifactKind.CROSSREF), ArtifactId(ArtifactKind.SEARCH_INDEX)
        if graph.declare_outputs([crossref], files, shards):
            link = partial(tasks.LinkShards, [*map(graph.get_path, shards)], files)
            graph.add_job("linking", link, [crossref], seconds, shards)
        named_shards = [shard for shard in shards if shard.kind is ArtifactKind.SHARD]
        if graph.declare_outputs([search_index], None, named_shards):
            build = partial(tasks.BuildSearchIndex, [*map(graph.get_path, named_shards)])
            graph.add_job("indexing names", build, [search_index], seconds, named_shards)
