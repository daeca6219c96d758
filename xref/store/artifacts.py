"""The files that are derived from a snapshot's sources, and the codec of those that hold model objects."""

import io
import pickle
from compression import zstd
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple, override

from xref.model.errors import InputError
from xref.support.memory import pause_gc

_MODEL_PACKAGE = "xref.model."


class ArtifactKind(StrEnum):
    SHARD = "shard"
    """The index data of one reader. Queries never read it; it makes a rebuild incremental."""
    ORIGINS_SHARD = "origins"
    """A shard with the relations between a target's records and its generated names."""
    CROSSREF = "crossref"
    SEARCH_INDEX = "search"
    RECORD_DIAGNOSTICS = "checks"
    TABLE = "table"
    """One generated table of one target, as its reader returned it."""
    ISA = "isa"
    """All that encoding needs, in one file: the match table, linked to the parts that the `.td` defines."""
    OPCODES = "opcodes"
    """A summary of every instruction of a target, including those that have no row."""
    TABLE_FINDINGS = "findings"
    VERDICTS = "verdicts"
    """The results for one partition of the rows. It exists only during a build."""
    REPORT = "report"


class ArtifactId(NamedTuple):
    kind: ArtifactKind
    subject: str = ""
    """The target or file that the artifact is about."""

    @override
    def __str__(self) -> str:
        return f"{self.kind}:{self.subject}" if self.subject else self.kind

    @classmethod
    def parse(cls, text: str) -> ArtifactId:
        kind, _, subject = text.partition(":")
        return cls(ArtifactKind(kind), subject)

    @property
    def is_shard(self) -> bool:
        return self.kind in (ArtifactKind.SHARD, ArtifactKind.ORIGINS_SHARD)


def get_table_artifact_id(target: str, suffix: str) -> ArtifactId:
    return ArtifactId(ArtifactKind.TABLE, f"{target} {suffix}")


class _ModelUnpickler(pickle.Unpickler):
    """Loads only the data classes of `xref.model`, so that a file from elsewhere cannot run code."""

    @override
    def find_class(self, module: str, name: str) -> Any:
        if module.startswith(_MODEL_PACKAGE) and name.isidentifier():
            model_class = super().find_class(module, name)
            if isinstance(model_class, type) and model_class.__module__ == module:
                return model_class
        raise pickle.UnpicklingError(f"{module}.{name} is not a model class")


def write_model(path: Path, value: object) -> None:
    path.write_bytes(zstd.compress(pickle.dumps(value), level=1))


def read_model(path: Path) -> Any:
    with pause_gc():
        try:
            return _ModelUnpickler(io.BytesIO(zstd.decompress(path.read_bytes()))).load()
        except (pickle.UnpicklingError, zstd.ZstdError) as error:
            raise InputError(f"{path} is not a valid derived file ({error}); delete it to rebuild it") from error
