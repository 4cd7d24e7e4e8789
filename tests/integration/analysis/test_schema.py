"""The declared schema against the live one, both ways."""

import pytest

from qbm.graph.schema import declared
from qbm.lookup.analysis.running import run_cypher

LIVE = {
    "nodes": """CALL db.schema.nodeTypeProperties()
        YIELD nodeLabels, propertyName, propertyTypes, mandatory
        RETURN nodeLabels, propertyName, propertyTypes, mandatory""",
    "relationships": """CALL db.schema.relTypeProperties()
        YIELD relType, propertyName, propertyTypes, mandatory
        RETURN [split(relType, '`')[1]], propertyName, propertyTypes, mandatory""",
}


@pytest.mark.parametrize("kind", LIVE)
def test_the_declared_properties_are_the_stored_ones(engine, snapshot, kind):
    elements = declared(kind)
    rows = run_cypher(engine.store, LIVE[kind]).values
    assert {name for names, *_ in rows for name in names} == elements.keys() - {
        "Retired",
        "Amendment",
    }
    for names in {tuple(row[0]) for row in rows}:
        stored = {row[1]: row[2:] for row in rows if tuple(row[0]) == names}
        assert stored.pop("managed") == (["Boolean"], True), names
        owners = {*names, *(elements[name].parent for name in names)} - {None}
        promised = {
            name: row
            for owner in owners
            for row in elements[owner].properties
            for name in row.names
        }
        assert stored.keys() - promised.keys() == set(), f"Undeclared on {names}"
        for name, row in promised.items():
            if name not in stored:
                # With one commentary, what only commentaries bring may be on nothing.
                assert row.optional and snapshot.build.dataset_mode == "core", (names, name)
                continue
            types, always = stored[name]
            assert types == [row.type], (names, name)
            assert always or row.optional, (names, name)


def test_relationships_join_the_declared_labels(engine):
    query = "MATCH (a)-[r]->(b) RETURN DISTINCT labels(a), type(r), labels(b)"
    promised = {(name, *ends) for name, r in declared("relationships").items() for ends in r.ends}
    seen = set()
    for starts, name, ends in run_cypher(engine.store, query).values:
        fitting = promised & {(name, start, end) for start in starts for end in ends}
        assert fitting, (starts, name, ends)
        seen |= fitting
    assert seen == promised
