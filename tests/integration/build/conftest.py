import pytest

ANNOTATE = (
    # One node of each kind gets a label, a property and a relationship.
    """MATCH (n {managed: true}) WITH labels(n) AS kind, n ORDER BY n.id DESC
    WITH kind, collect(n)[0] AS n SET n:Mine, n.mine = date('2026-01-01')
    CREATE (:Note)-[:ON]->(n)""",
    # So does the evidence for one relation, which has a property too.
    """MATCH (:Entity {id: 'BEH_SPI_FASTING'})-[r:LEADS_TO]->(:Entity {id: 'BEH_SPI_TAQWA'})
    SET r.mine = [1, 2] WITH r MATCH (e:EvidenceRef {edge_id: r.id})-[i:IN]->()
    SET e:Mine, e.commentary = 'mine', e.mine = true, i.mine = 3 CREATE (e)-[:NOTED]->(:Note)""",
    # And one relationship of each kind gets a property.
    """MATCH ()-[r {managed: true}]->(b) WHERE r.mine IS NULL
    WITH type(r) AS kind, b:Chunk AS chunk, collect(r)[0] AS r SET r.mine = 'kept'""",
    """MATCH (a:Entity {id: 'BEH_SPI_FAITH'}), (b:Entity {id: 'BEH_SPI_DISBELIEF'})
    CREATE (a)-[:CAUSES {mine: 'own'}]->(b)""",
)
SURVEY = """
MATCH (n:Mine)
RETURN [l IN labels(n) WHERE l <> 'Mine'] AS kind, n.mine AS mine, COUNT { (n)--(:Note) } AS notes
UNION ALL
MATCH ()-[r]->() WHERE r.mine IS NOT NULL RETURN [type(r)] AS kind, r.mine AS mine, 0 AS notes"""
ERASE = (
    "MATCH (n:Note|Retired) DETACH DELETE n",
    "MATCH ()-[r {mine: 'own'}]->() DELETE r",
    "MATCH ()-[r]->() WHERE r.mine IS NOT NULL REMOVE r.mine",
    "MATCH (n:Mine) REMOVE n:Mine, n.mine, n.commentary",
)


class Analyst:
    """Someone who adds their own work to every kind of node and relationship in a graph."""

    def __init__(self, store):
        self._store = store

    def cypher(self, query):
        with self._store.session() as session:
            return session.run(query).data()

    def annotate(self):
        for query in ANNOTATE:
            self.cypher(query)
        return self.work()

    def work(self):
        return sorted(str([sorted(row.pop("kind")), row]) for row in self.cypher(SURVEY))

    def erase(self):
        for query in ERASE:
            self.cypher(query)


@pytest.fixture(scope="session")
def analyst_of():
    return Analyst


@pytest.fixture
def analyst(scratch):
    analyst = Analyst(scratch.engine.store)
    yield analyst
    analyst.erase()
