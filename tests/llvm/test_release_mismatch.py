"""Tables that were generated from another release than the `.td` files."""

import shutil


def test_tables_of_another_release_are_one_error(index, llvm, tree):
    shutil.copytree(llvm(22) / "build/lib/Target/LoongArch", tree.directory / "lib/Target/LoongArch")
    options = ["--build", tree, "--target", "LoongArch", "--name", "mixed", "--no-validate"]
    result = index.ingest(llvm(16) / "src", *options)
    (error,) = [line for line in result.stderr.splitlines() if ": error: " in line]
    assert "another revision" in error
    assert {row["verdict"] for row in index.run_jsonl("validate")} == {"unchecked"}
    assert index("validate").exit_code == 1
    assert index("validate", "--baseline", "mixed").exit_code == 2
    assert index("findings", "--baseline", "mixed").exit_code == 2
