"""Which snapshots an ingest replaces, and which it leaves unchanged."""

from unittest.mock import patch

import pytest

from xref.store.manifest_schema import decode_manifest


@pytest.mark.parametrize("options", [[], ["--target", "amdgpu"], ["--no-validate"]])
def test_ingest_without_arguments_does_not_rebuild_the_baseline(sample_copy, sample_tree, options):
    sample_copy.ingest(sample_tree, "--name", "before")
    sample_tree.replace("Formats.td", "let Inst{16-9} = src1;", "let Inst{16-9} = 0;")
    sample_copy.ingest(sample_tree, "--name", "after", *options)
    sample_tree.replace("Formats.td", "class Word", "def Added; class Word")
    assert "Snapshot before is kept as it is" in sample_copy.ingest().stdout
    assert [sample_copy("refs", "Added", "--snapshot", name).exit_code for name in ("before", "after")] == [1, 0]
    changes = {change["mnemonic"]: change["change"] for change in sample_copy.run_jsonl("diff", "before", "after")}
    assert changes["v_add_f32"] == "changed"
    assert sample_copy("validate", "--baseline", "before").exit_code == 1


def test_ingest_without_a_path_rebuilds_the_newest_snapshot_of_each_input_or_the_named_one(index, tree):
    for name, file_name in (("old", "a.td"), ("new", "a.td"), ("other", "b.td")):
        index.ingest(tree.write(file_name, "def First;"), "--name", name)
    tree.write("a.td", "def Second;")
    tree.write("b.td", "def Second;")
    index.ingest()
    assert [index("refs", "Second", "--snapshot", name).exit_code for name in ("old", "new", "other")] == [1, 0, 0]
    index.ingest("--name", "old")
    assert index("refs", "Second", "--snapshot", "old").exit_code == 0


def test_replacing_the_snapshot_of_another_tree_is_reported(index, tree):
    first_path = tree.write("a.td", "def a;")
    index.ingest(first_path, "--name", "x")
    assert "replaced" not in index.ingest(first_path, "--name", "x").stderr
    error_output = index.ingest(tree.write("b.td", "def b;"), "--name", "x").stderr
    assert f"replaced the snapshot x of other inputs: {first_path}" in error_output


def test_unknown_name_without_a_path_is_an_error(index, tree):
    assert (index("ingest", "--name", "typo").exit_code, index.list_snapshot_names()) == (2, [])
    index.ingest(tree.write("a.td", "def a;"))
    result = index("ingest", "--name", "typo")
    assert (result.exit_code, "the index has: a" in result.stderr, index.list_snapshot_names()) == (2, True, ["a"])


def test_no_validate_is_reported_until_the_snapshot_is_validated(index, sample_tree):
    assert "xref ingest --name tree --validate" in index.ingest(sample_tree, "--no-validate").stdout
    assert "xref ingest --name tree --validate" in index.ingest().stdout
    output = index.ingest("--name", "tree", "--validate").stdout
    assert (" ok)" in output, "--no-validate" in output) == (True, False)


def test_ingest_without_arguments_decodes_each_manifest_a_constant_number_of_times(index, tree):
    """Count operations, because a timed test would be unreliable."""
    index.ingest(tree.write("0.td", "def a;"))
    text = (index.directory / "0.xref.json").read_text()
    for number in range(1, 30):
        tree.write(f"{number}/0.td", "def a;")
        (index.directory / f"{number}.xref.json").write_text(text.replace(str(tree), f"{tree}/{number}"))
    index.ingest()
    with patch("xref.store.index.decode_manifest", wraps=decode_manifest) as decode_mock:
        assert index.ingest().stdout.count("is up to date") == 30
    assert decode_mock.call_count <= 5 * 30


def test_rebuild_replaces_only_the_artifacts_of_changed_files(index, sample_tree):
    index.ingest(sample_tree)
    assert "up to date" in index.ingest().stdout
    old_artifacts = index.read_manifest("tree")["derived"]
    sample_tree.replace("AMDGPUOperand.h", "isClampSI", "isClamped")
    index.ingest()
    new_artifacts = index.read_manifest("tree")["derived"]
    assert {
        artifact_id for artifact_id in new_artifacts if new_artifacts[artifact_id] != old_artifacts[artifact_id]
    } == {"shard:AMDGPU C++", "crossref", "search"}
    assert index("refs", "isClamped").exit_code == 0


def test_inputs_with_the_same_file_name_get_distinct_snapshot_names(index, tree):
    for directory in ("a", "b"):
        index.ingest(tree.write(f"{directory}/x.td", f"def {directory};"))
    assert [snapshot["name"] for snapshot in index.run_jsonl("snapshots")] == ["x-2", "x"]
