"""Error messages with the command-line options that resolve them."""

from xref.model.errors import AmbiguousBuildError, AmbiguousTargetError, MissingTableError, NotFoundError


def format_error(error: Exception) -> str:
    match error:
        case NotFoundError() if error.suggestions:
            return f"{error}; did you mean {', '.join(error.suggestions)}?"
        case AmbiguousTargetError():
            return f"{error}; choose one with --target: {', '.join(error.targets)}"
        case AmbiguousBuildError():
            return f"{error}; choose one with --build: {', '.join(error.directories)}"
        case MissingTableError():
            return f"{error}; ingest it with --build DIR or --tblgen EXE"
    return str(error)
