"""What discovery leaves in a store, and what a build does about it."""

import pytest
from fastapi.testclient import TestClient

from qbm import BehaviorMasteryEngine
from qbm.discovery import gds, replies
from qbm.discovery.results import FORMAT_VERSION
from qbm.discovery.served import read_hypotheses
from qbm.discovery.stored import is_intact, stored_hypotheses
from qbm.errors import UnavailableError
from qbm.graph import store
from qbm.graph.reply import Page
from qbm.lookup.assembly import dossier
from qbm.registry import behaviors
from qbm.verifier.verification import Verifier
from qbm_api.app import create_app
from qbm_loaders.build.builder import Builder

FACTS = [
    "/api/discovery/paths?from=faith&to=paradise&limit=200",
    "/api/discovery/bridges",
    "/api/discovery/communities",
    "/api/discovery/motifs",
    "/api/search?q=الصبر",
    "/llms.txt",
]
QUESTIONS = ["What does faith lead to?", "Which behaviours are bridges?", "ما أسباب الكفر؟"]


def facts(scratch, claims):
    """Whatever can be asked about the claims, read afresh so that no cache hides a difference."""
    with BehaviorMasteryEngine.connect(scratch.settings) as engine:
        snapshot = engine.snapshot()
        routes, questions, found = [*FACTS], [*QUESTIONS], []
        for claim in claims:
            source, target = (snapshot.nodes[end].label_en for end in (claim.source, claim.target))
            verb = "leads to" if claim.sign == "promotes" else "prevents"
            routes.append(f"/api/discovery/paths?from={claim.source}&to={claim.target}")
            questions += [f"Does {source} lead to {target}?", f"What leads to {target}?"]
            report = Verifier(engine).verify(f"{source} {verb} {target}.")
            assert report.answer.claims
            found += [report, engine.explain_relationship(claim.source, claim.target)]
        client = TestClient(create_app(scratch.settings, engine), base_url="http://localhost")
        found += [client.get(route).raise_for_status().text for route in routes]
        found += map(engine.answer, questions)
        return found + [dossier(snapshot, behavior.id) for behavior in behaviors()]


def test_facts_are_the_same_with_and_without_hypotheses(scratch):
    snapshot = scratch.engine.snapshot()
    hypotheses = read_hypotheses(snapshot)
    predicted = [h.claims[0] for h in hypotheses if h.hypothesis_type == "link_prediction"][:5]
    assert predicted
    with_hypotheses = facts(scratch, predicted)
    try:
        scratch.cypher("MATCH (h:Hypothesis) SET h:Aside REMOVE h:Hypothesis")
        with pytest.raises(UnavailableError, match="qbm build"):
            stored_hypotheses(snapshot.store)
        assert facts(scratch, predicted) == with_hypotheses
    finally:
        scratch.cypher("MATCH (h:Aside) SET h:Hypothesis REMOVE h:Aside")


@pytest.fixture
def earlier_format(scratch):
    scratch.cypher("MATCH (d:Discovery) SET d.format_version = 1")
    scratch.engine.reread()
    yield
    scratch.cypher("MATCH (d:Discovery) SET d.format_version = $now", now=FORMAT_VERSION)


def test_results_of_another_format_are_not_served(scratch, earlier_format):
    snapshot = scratch.engine.snapshot()
    with pytest.raises(UnavailableError, match="no results for this build"):
        replies.communities(snapshot)
    with pytest.raises(UnavailableError, match="no results for this build"):
        replies.hypotheses(snapshot, None, 0, Page())


@pytest.mark.parametrize(
    ("match", "value"),
    [
        ("(x:Community {rank: 0})", "stability"),
        ("(x:Bridge {rank: 0})", "share"),
        ("(:Profile {number: 0})-[x:TIED_TO]->()", "weight"),
    ],
)
def test_an_edit_of_the_results_is_noticed(scratch, match, value):
    assert is_intact(scratch.engine.store)
    scratch.cypher(f"MATCH {match} SET x.{value} = -x.{value}")
    edited = is_intact(scratch.engine.store)
    scratch.cypher(f"MATCH {match} SET x.{value} = -x.{value}")
    assert not edited


@pytest.mark.parametrize(
    ("module", "function"),
    [(store, "gds.version"), (gds, "gds.graph.project")],
    ids=["not installed", "not allowed"],
)
def test_a_server_without_gds_is_told_what_to_install(
    scratch, earlier_format, monkeypatch, module, function
):
    # The server is asked for a function that it lacks, as one without GDS is.
    statement = module.statement
    monkeypatch.setattr(module, "statement", lambda n: statement(n).replace(function, "absent"))
    steps = []
    tafsirs = scratch.engine.snapshot().build.sources
    Builder(scratch.settings, tafsirs, lambda step, *_: steps.append(step)).build(scratch.engine)
    assert any("Install the GDS plugin" in step for step in steps)

    client = TestClient(create_app(scratch.settings, scratch.engine), base_url="http://localhost")
    refused = client.get("/api/discovery/bridges")
    assert refused.status_code == 503 and "`qbm build`" in refused.json()["detail"]
    assert ("Install the GDS plugin" in refused.json()["detail"]) == (module is store)
    assert client.get(FACTS[0]).json()["answer"]
    assert client.get("/api/behaviors/sabr/mastery").status_code == 200
