"""Indexes that earlier releases wrote must open with all their snapshots."""

import json
import shutil
from pathlib import Path

FIXTURE_DIRECTORY = Path(__file__).parent


def test_every_snapshot_of_commit_73110fd_opens_without_its_inputs(index):
    """The archive holds an index that the commit wrote, and the answers that it gave from that index."""
    shutil.unpack_archive(FIXTURE_DIRECTORY / "index-73110fd.tar.xz", index.directory.parent)
    cases = json.loads((index.directory.parent / "answers.json").read_text())
    assert index.ingest().stderr.count("rebuilding it") >= 3
    assert cases
    for case in cases:
        objects = index.run_jsonl(*case["arguments"])
        assert len(objects) == len(case["objects"]), case["arguments"]
        for actual, expected in zip(objects, case["objects"], strict=True):
            for key in expected.keys() - {"reason", "what", "details"}:
                assert actual[key] == expected[key], case["arguments"]


def test_snapshot_of_format_0_opens(index):
    shutil.copytree(FIXTURE_DIRECTORY / "stored", index.directory)
    result = index("record", "Answer", "--field", "Value", "--jsonl")
    assert "rebuilding it" in result.stderr
    assert result.objects[0]["value"] == "42"
