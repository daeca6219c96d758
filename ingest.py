"""Build or rebuild the index: the same as `xref ingest`."""

import sys

from xref.cli import main

if __name__ == "__main__":
    sys.exit(main(["ingest", *sys.argv[1:]]))
