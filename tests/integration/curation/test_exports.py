import csv
import io
import json

import networkx
import pytest
from openpyxl import load_workbook

from qbm import Settings, normalize_graph
from qbm.export.formats import FILES
from qbm.export.release import write_release
from qbm_loaders.curation.imports.importer import Importer
from qbm_loaders.curation.imports.reading import read_claims


@pytest.fixture(scope="module")
def downloads(client):
    return {name: client.get(f"/api/export/{name}") for name in FILES}


def test_each_download_has_the_hash_and_the_credits(downloads, snapshot, client):
    for name, response in downloads.items():
        if name != "graph.xlsx":
            assert snapshot.build.hash in response.text
            assert "Tanzil Project" in response.text or name == "nodes.csv"
        assert response.headers["content-disposition"].endswith(f'{name}"')
    assert client.get("/api/export/graph.xls").json()["suggestions"] == list(FILES)


def test_json_read_back_has_the_same_hash(downloads, snapshot):
    assert normalize_graph(downloads["graph.json"].json()).hash == snapshot.build.hash


def test_networkx_reads_the_graphml(downloads, snapshot):
    graph = networkx.read_graphml(io.BytesIO(downloads["graph.graphml"].content))
    assert graph.graph["build_hash"] == snapshot.build.hash
    assert graph.nodes["BEH_EMO_PATIENCE"]["label_ar"] == "الصبر"
    assert {"community", "betweenness", "valence", "sign"} <= {*graph.nodes["BEH_EMO_PATIENCE"]}
    assert all(d["weight"] > 0 and d["sign"] in (1, -1) for *_, d in graph.edges(data=True))
    assert {
        (source, data["edge_type"], target): (
            data["confidence"],
            [ref["quote"] for ref in json.loads(data["evidence_refs"])],
        )
        for source, target, data in graph.edges(data=True)
    } == {
        (e.source, e.edge_type, e.target): (e.confidence, [ref.quote for ref in e.evidence_refs])
        for e in snapshot.graph.edges
    }


def test_the_csv_is_plain_and_can_be_imported(downloads, snapshot, tmp_path):
    [path] = [
        p for p in write_release(tmp_path, snapshot, tmp_path, "csv") if p.name == "edges.csv"
    ]
    content = path.read_bytes()
    assert content == downloads["edges.csv"].content
    header, *rows = csv.reader(io.StringIO(content.decode(), newline=""))
    assert len(rows) == sum(each.evidence_count for each in snapshot.graph.statements)
    assert "2:153" in {row[header.index("verse_key")] for row in rows}
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]

    csv.writer(sample := io.StringIO()).writerows([header, *rows[::20]])
    report = Importer(Settings(home=tmp_path), snapshot).add(
        read_claims(sample.getvalue().encode(), "a.csv"), "a.csv"
    )
    assert [(r.status, r.evidence[0].state) for r in report.rows] == [
        ("located", "in_graph")
    ] * len(rows[::20])


def test_the_workbook_has_every_table(downloads):
    book = load_workbook(io.BytesIO(downloads["graph.xlsx"].content), read_only=True)
    assert book.sheetnames == ["edges", "links", "nodes", "verses", "credits"]
    first = dict(zip(*book["verses"].iter_rows(max_row=2, values_only=True), strict=True))
    assert (first["verse_key"], first["period"], first["revelation_order"]) == ("1:1", "Meccan", 5)
