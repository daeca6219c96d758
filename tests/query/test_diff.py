"""`xref diff` between the sample and an edited copy."""


def diff_after_replacing(index, tree, replacements):
    """Apply `replacements` to every `.td` and `.inc` file of `tree`, and return the changes by mnemonic."""
    for path in [*tree.directory.rglob("*.td"), *tree.directory.rglob("*.inc")]:
        text = path.read_text()
        for old_text, new_text in replacements.items():
            text = text.replace(old_text, new_text)
        path.write_text(text)
    index.ingest(tree, "--name", "new")
    return {change["mnemonic"]: change for change in index.run_jsonl("diff", "sample", "new")}


def test_diff_ignores_renamed_records_and_operands(sample_copy, sample_tree):
    replacements = {"S_ADD_U32": "S_PLUS", "simm16": "immediate", "FP64InputModsMatchClass": "Wide"}
    assert diff_after_replacing(sample_copy, sample_tree, replacements) == {}
    assert sample_copy("record", "S_PLUS").exit_code == 0
    assert sample_copy("diff", "sample", "new").stderr == ""


def test_diff_reports_changed_mnemonics_and_encodings(sample_copy, sample_tree):
    replacements = {"s_brev_b32": "s_brew_b32", "0x164, 0x280": "0x164, 0x290"}
    changes = diff_after_replacing(sample_copy, sample_tree, replacements)
    assert {mnemonic: change["change"] for mnemonic, change in changes.items()} == {
        "s_brev_b32": "removed",
        "s_brew_b32": "added",
        "v_add_f64": "changed",
    }
    (detail,) = changes["v_add_f64"]["details"]
    assert detail.startswith("encoding changed")
    assert detail.endswith("on gfx803, gfx900")


def test_diff_reports_the_cpus_that_lose_an_instruction(sample_copy, sample_tree):
    replacements = {"S_NOP, Convert__S16Imm1_0, AMFBS_None": "S_NOP, Convert__S16Imm1_0, AMFBS_isGFX8GFX9"}
    changes = diff_after_replacing(sample_copy, sample_tree, replacements)
    assert changes["s_nop"]["details"] == ["no longer available on gfx600, gfx700, gfx1010"]
