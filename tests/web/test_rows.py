"""The page of match table rows."""

import csv

from tests.constants import MATCH_CLASS


def test_rows_are_filtered_and_exported(client):
    query = f"class={MATCH_CLASS}&cpu=gfx10&mnemonic=v_add*"
    assert [entry["row"]["opcode"] for entry in client.get(f"/api/sample/rows?{query}").json["rows"]] == [
        "V_ADD_F64_gfx10"
    ]
    csv_rows = list(csv.DictReader(client.get("/sample/rows?mnemonic=v_cmp_eq_i32&format=csv").text.splitlines()))
    assert {row["mattr"] for row in csv_rows} == {"", "'+wavefrontsize64"}
