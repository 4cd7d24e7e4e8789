import hashlib
import json
from collections import Counter

import jsonschema_rs
import pytest

from qbm.export.release import MANIFEST, release_files
from qbm.graph.claim import Claim
from qbm.graph.contract import citations
from qbm.graph.vocabulary import CONTEXT_FIELDS
from qbm.lookup.texts import read_chunks
from qbm.registry import behaviors


@pytest.fixture(scope="module")
def dossiers(engine):
    return [engine.get_behavior_mastery(behavior.id) for behavior in behaviors()]


@pytest.fixture(scope="module")
def files(snapshot):
    return release_files(snapshot)


def test_every_quotation_slices_from_the_stored_text(snapshot, quran, dossiers):
    cited = list(citations(snapshot.graph))
    cited += [c for d in dossiers for chunks in d.tafsir_evidence.values() for c in chunks]
    chunks = read_chunks(snapshot, sorted({c.chunk_id for c in cited if c.chunk_id}))
    for c in cited:
        text = chunks[c.chunk_id].text if c.chunk_id else quran[c.verse_key].text
        assert text[c.char_start : c.char_end] == c.quote


def test_each_dossier_has_verses_and_all_eight_contexts(dossiers, quran):
    for dossier in dossiers:
        stats = dossier.evidence_stats
        assert stats.meccan_verses + stats.medinan_verses == len(dossier.quran_evidence) > 0
        assert all(v.text == quran[v.verse_key].text for v in dossier.quran_evidence)
        for field in CONTEXT_FIELDS:
            values = getattr(dossier.bouzidani_contexts, field)
            unknown = values[0].value == "unknown"
            assert all(c.reason_if_unknown if unknown else c.citation_ref for c in values)
            assert (f"bouzidani_contexts.{field}" in dossier.missing_fields) == unknown
        assert (dossier.completeness_score == 1) == (not dossier.missing_fields)


def test_a_chain_keeps_its_sign(dossiers):
    paths = [path for dossier in dossiers for path in dossier.causal_paths]
    assert {path.effect for path in paths} == {"promotes", "prevents"}
    for path in paths:
        assert path.derived and path.rule_id == "DERIVED_CHAIN"
        assert path.hops[0].edge_type not in ("PREVENTS", "OPPOSITE")
        # What leads to the love of God does not lead to what follows the love of wealth.
        assert path.nodes[1] != "BEH_EMO_LOVE"
        assert (path.effect == "prevents") == (path.hops[-1].edge_type == "PREVENTS")


def test_what_is_unknown_is_said(client, dossiers):
    dossier = next(d for d in dossiers if "bouzidani_contexts.temporal_context" in d.missing_fields)
    reply = client.get(f"/api/behaviors/{dossier.behavior_id}/mastery").json()
    assert reply["provenance"]["dossier_hash"] == dossier.hash
    assert any("unknown" in note and "Time" in note for note in reply["limitations"])


def test_a_verse_keeps_all_its_stances(dossiers, snapshot):
    for dossier in dossiers:
        held = {(m.verse_key, m.stance) for m in snapshot.mentions_of(dossier.behavior_id)}
        assert {(v.verse_key, s) for v in dossier.quran_evidence for s in v.stances} == held
        assert dossier.evidence_stats.stances == Counter(stance for _, stance in held)


def test_the_verses_that_state_a_relation_are_apart_from_those_commented_on(client, snapshot):
    edge_id = Claim("BEH_SPI_PRAYER", "PREVENTS", "BEH_SOC_TRANSGRESSION").edge_id
    served = client.get(f"/api/edges/{edge_id}").json()["answer"]
    assert served["stated_in"] == ["29:45"] and "2:45" in served["commented_on"]
    for edge in snapshot.graph.edges:
        assert bool(edge.stated_in) == ("quran" in edge.sources)
        assert {*edge.stated_in, *edge.commented_on} == set(edge.verse_keys)


@pytest.mark.parametrize("path", ["behaviors", "behaviors/sabr/mastery", "verses/112:1"])
def test_a_reply_says_that_no_scholar_has_reviewed_it(client, path):
    assert "No scholar has reviewed" in " ".join(client.get(f"/api/{path}").json()["limitations"])


def test_all_seven_commentators_are_heard(mirror, engine, snapshot):
    assert all(
        engine.get_behavior_mastery("sabr").tafsir_evidence[s] for s in snapshot.build.sources
    )
    stating = {source for edge in snapshot.graph.edges for source in edge.sources}
    assert stating == {"quran", *snapshot.build.sources} and len(stating) == 8


def test_the_export_matches_its_manifest_and_schema(files):
    manifest = json.loads(files[MANIFEST])
    assert len(manifest["dossier_hashes"]) == 87
    assert manifest["files"] == {
        path: hashlib.sha256(content).hexdigest()
        for path, content in files.items()
        if path != MANIFEST
    }
    schema = json.loads(files["schema/dossier.schema.json"])
    validator = jsonschema_rs.validator_for(schema)
    for behavior in behaviors():
        validator.validate(json.loads(files[f"mastery/behaviors/{behavior.id}.json"]))
