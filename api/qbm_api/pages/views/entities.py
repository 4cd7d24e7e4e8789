"""The behaviours, and the agents, organs, heart states and consequences around them."""

from collections import Counter
from typing import Literal, get_args

from fastapi import APIRouter, Response

from qbm.graph.ranking import rank_edges
from qbm.graph.reply import reply
from qbm.graph.snapshot import Snapshot
from qbm.graph.vocabulary import Stance
from qbm.lookup import behaviors
from qbm.lookup.evidence import ranked_verses, tafsir_evidence, verse_evidence
from qbm.lookup.texts import check_source
from qbm.registry.names import resolve
from qbm_api.pages import links
from qbm_api.pages.drawings.neighbourhood import neighbourhoods
from qbm_api.pages.paging import CurrentLeaf
from qbm_api.pages.rendering import OnScreen
from qbm_api.rest.dependencies import Current

router = APIRouter()


@router.get("/")
def home_page(screen: OnScreen, snapshot: Current) -> Response:
    listed = behaviors.behavior_list(snapshot)
    verses = {behavior.id: len(ranked_verses(snapshot, behavior.id)) for behavior in listed.answer}
    return screen.show("home", reply=listed, verses=verses)


@router.get("/behaviors/{name}")
@router.get("/entities/{name}")
def dossier_page(screen: OnScreen, snapshot: Current, name: str) -> Response:
    entity = resolve(name)
    if screen.request.url.path != links.entity(entity.id):
        return links.moved(screen.request, links.entity(entity.id))
    found = behaviors.entity_dossier(snapshot, entity.id)
    edges = rank_edges(found.answer.outgoing_edges + found.answer.incoming_edges)
    return screen.show(
        "dossier",
        reply=found,
        entity=entity,
        edges=edges,
        drawings=neighbourhoods(entity.id, edges),
        verses=snapshot.verses,
        deeds=_deeds(snapshot, entity.id),
        acts=[c.behavior_id for c in snapshot.graph.contexts if c.value == entity.id],
    )


@router.get("/behaviors/{name}/verses")
@router.get("/entities/{name}/verses")
def entity_verses_page(
    screen: OnScreen,
    snapshot: Current,
    name: str,
    leaf: CurrentLeaf,
    stance: Stance | Literal[""] = "",
) -> Response:
    entity = resolve(name)
    every = verse_evidence(snapshot, entity.id)
    kept = [verse for verse in every if not stance or stance in verse.stances]
    return screen.show(
        "entity_verses",
        reply=reply(snapshot, kept, cited=snapshot.mentions_of(entity.id)),
        entity=entity,
        verses=snapshot.verses,
        totals=Counter(held for verse in every for held in verse.stances),
        stance=stance,
        leaf=leaf,
    )


@router.get("/behaviors/{name}/commentary/{source}")
@router.get("/entities/{name}/commentary/{source}")
def commentary_page(
    screen: OnScreen, snapshot: Current, name: str, source: str, leaf: CurrentLeaf
) -> Response:
    entity, source = resolve(name), check_source(snapshot, source) or source
    passages, totals = tafsir_evidence(snapshot, entity.id, leaf)
    shown = passages.get(source, [])
    return screen.show(
        "entity_commentary",
        reply=reply(snapshot, shown, cited=shown),
        entity=entity,
        source=source,
        totals=totals,
        leaf=leaf,
    )


def _deeds(snapshot: Snapshot, agent_id: str) -> dict[Stance, list[tuple[str, list[str]]]]:
    """What verses say of an agent: by stance, each deed with its verses, the commonest first."""
    found: dict[Stance, dict[str, list[str]]] = {stance: {} for stance in get_args(Stance)}
    for mention in snapshot.graph.mentions:
        if mention.agent == agent_id:
            found[mention.stance].setdefault(mention.entity_id, []).append(mention.verse_key)
    return {
        stance: sorted(deeds.items(), key=lambda deed: -len(set(deed[1])))
        for stance, deeds in found.items()
        if deeds
    }
