"""Records which programs this user has passed to ingest.

A manifest names the llvm-tblgen to run on a rebuild, and anyone may have written the manifest. So the consent to run
it is stored in the user's own state directory, not in the index.
"""

import hashlib
import json
import logging
import os
from pathlib import Path

from xref.store.index import Index
from xref.store.manifest import IngestRequest

_logger = logging.getLogger(__name__)


def trust_program(index: Index, request: IngestRequest) -> None:
    path = _get_marker_path(index, request)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    except OSError as error:
        _logger.warning("a rebuild will not run %s, because %s cannot be written: %s", request.tblgen, path, error)


def is_program_trusted(index: Index, request: IngestRequest) -> bool:
    return _get_marker_path(index, request).exists()


def _get_marker_path(index: Index, request: IngestRequest) -> Path:
    state_directory = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state")
    identity = json.dumps([str(index.directory.resolve()), request.tblgen, request.paths, request.include_dirs])
    return state_directory / "xref/programs" / hashlib.sha256(identity.encode()).hexdigest()
