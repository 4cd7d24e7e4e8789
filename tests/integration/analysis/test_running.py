import csv
import io
import json

import pytest
from openpyxl import load_workbook

from qbm.errors import InvalidInputError
from qbm.lookup.analysis.cookbook import recipes
from qbm.lookup.analysis.request import prepare
from qbm.lookup.analysis.running import run_cypher
from qbm.lookup.analysis.values import as_cell


@pytest.fixture
def run(engine):
    return lambda query, *more, **limits: run_cypher(engine.store, query, *more, **limits)


@pytest.mark.parametrize(
    "query",
    [
        "CREATE (:Scribble)",
        "MATCH (v:Verse {key: '1:1'}) SET v:Scribble",
        "MATCH (v:Verse {key: 'none'}) DELETE v",
        "CALL () { CREATE (:Scribble) } IN TRANSACTIONS",
        "CREATE INDEX scribble FOR (n:Scribble) ON (n.id)",
    ],
)
def test_writes_are_refused(scratch, query):
    with pytest.raises(InvalidInputError, match="read-only"):
        run_cypher(scratch.engine.store, query)
    assert scratch.cypher("MATCH (n:Scribble) RETURN n") == []


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("MATCH (n RETURN n", "not valid Cypher.*line 1, column 10"),
        ("RETURN $key", "key. Give each as --param"),
        ("RETURN 1; RETURN 2", "several statements"),
        (":param key => 1", "only in Browser"),
        ("RETURN 1 / 0", "by zero"),
        ("CALL gds.absent()", "install Graph Data Science"),
        ("RETURN date('+99999-01-01')", "toString"),
        (" \n", "empty"),
    ],
)
def test_a_fault_is_named(run, query, message):
    with pytest.raises(InvalidInputError, match=message):
        run(query)


def test_a_number_past_64_bits_is_refused(run):
    with pytest.raises(InvalidInputError, match="cannot be sent"):
        run(*prepare("RETURN $n", [f"n={2**70}"]))


def test_rows_are_bounded_and_a_cut_is_told(run):
    endless = run("UNWIND range(1, 2000000000) AS n RETURN n", limit=3)
    assert (endless.values, endless.cut) == ([(1,), (2,), (3,)], True)
    assert "Cut after row 3" in endless.notes[0]
    exact = run("UNWIND range(1, 3) AS n RETURN n", limit=3)
    assert (exact.cut, exact.notes) == (False, [])


def test_time_is_bounded(run):
    slow = "MATCH (a:Verse), (b:Verse), (c:Verse) WHERE a.ayah + b.ayah < c.ayah RETURN count(*)"
    with pytest.raises(InvalidInputError, match=r"stopped after 0\.1 s"):
        run(slow, seconds=0.1)


def test_a_misspelt_label_and_a_plan_are_noted(run):
    assert "`Behaviour` does not exist" in run("MATCH (b:Behaviour) RETURN b").notes[0]
    assert "NodeByLabelScan" in run("EXPLAIN MATCH (v:Verse) RETURN v").notes[0]


def test_graph_values(run):
    table = run("MATCH p = (s:Surah)<-[r]-(v:Verse {key: '2:153'}) RETURN s, r, p")
    assert list(map(as_cell, table.values[0])) == [
        "(:Surah 2)",
        "(:Verse 2:153)-[:IN_SURAH]->(:Surah 2)",
        "(:Surah 2)<-[:IN_SURAH]-(:Verse 2:153)",
    ]
    surah, hop, path = table.rows[0].values()
    assert (surah["labels"], surah["properties"]["name_ar"]) == (["Surah"], "البقرة")
    assert (hop["type"], hop["end"]) == ("IN_SURAH", surah["element_id"])
    assert (path["nodes"][0], path["relationships"]) == (surah, [hop])


def test_other_values_are_strict_json(run):
    query = """RETURN [date('2020-02-03'), duration('P1DT2H'), point({x: 1, y: 2}), 0.0 / 0.0,
        {a: [null, true]}] AS items"""
    assert json.loads(json.dumps(run(query).rows[0]["items"], allow_nan=False)) == [
        "2020-02-03",
        "P1DT2H",
        {"srid": 7203, "coordinates": [1, 2]},
        "NaN",
        {"a": [None, True]},
    ]


def test_a_recipe_with_its_defaults_written_in_gives_the_same(run):
    recipe = recipes()["evidence"]
    assert run(recipe.standalone).rows == run(recipe.query, recipe.defaults).rows != []


def test_the_command_runs_a_file_from_windows(qbm, tmp_path):
    file = tmp_path / "my query.cypher"
    text = "// آية\r\nMATCH (v:Verse {key: $key}) /* one */\r\nRETURN v.key AS key; // end\r\n"
    file.write_bytes(text.encode("utf-8-sig"))
    done = qbm("cypher", file, "--param", "key=2:153", "--json")
    assert (json.loads(done.stdout), done.stderr) == ([{"key": "2:153"}], "")


def test_csv_is_plain_and_a_workbook_is_for_excel(qbm, tmp_path):
    query = "UNWIND [1, 2] AS n RETURN '2:153' AS key, '=1+1' AS sum, 'صبر' AS word, -n AS n"
    piped = qbm("cypher", "-", "--format", "csv", "--limit", 1, input=query)
    assert list(csv.reader(io.StringIO(piped.stdout))) == [
        ["key", "sum", "word", "n"],
        ["2:153", "'=1+1", "صبر", "-1"],
    ]
    assert "Cut after row 1" in piped.stderr
    qbm("cypher", query, "--output", tmp_path / "out.csv")
    saved = (tmp_path / "out.csv").read_bytes().decode()
    assert saved.startswith("key,sum,word,n\r\n2:153,'=1+1,صبر,-1\r\n")
    qbm("cypher", query, "--output", tmp_path / "out.xlsx")
    assert list(load_workbook(tmp_path / "out.xlsx").active.values)[1] == (
        "2:153",
        "=1+1",
        "صبر",
        -1,
    )


def test_the_command_prints_a_recipe_as_a_table(qbm):
    lines = qbm("cypher", "effects", "-p", "entity=sawm").stdout.splitlines()
    assert any("BEH_SPI_TAQWA" in line and "2:183" in line for line in lines)
