"""The behaviours, and the agents, organs, heart states and consequences around them."""

from collections import defaultdict
from typing import NamedTuple, get_args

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
from qbm_api.pages.rendering import OnScreen, Screen
from qbm_api.rest.dependencies import Current

router = APIRouter()


class Deed(NamedTuple):
    entity_id: str
    verse_keys: list[str]


@router.get("/")
def home_page(screen: OnScreen, snapshot: Current) -> Response:
    listed = behaviors.behavior_list(snapshot)
    families = defaultdict(list)
    for behavior in listed.answer:
        verses = len(ranked_verses(snapshot, behavior.id))
        families[behavior.id.split("_")[1]].append({"id": behavior.id, "verses": verses})
    return screen.show("home", reply=listed, families=families, nodes=snapshot.graph.nodes)


@router.get("/behaviors/{name}")
def dossier_page(screen: OnScreen, snapshot: Current, name: str) -> Response:
    found = behaviors.mastery(snapshot, name)
    if name != found.answer.behavior_id:
        return links.moved(screen.request, links.entity(found.answer.behavior_id))
    return screen.show("dossier", reply=found, **_surroundings(screen, snapshot, name))


@router.get("/entities/{name}")
def entity_page(screen: OnScreen, snapshot: Current, name: str) -> Response:
    entity = resolve(name)
    if screen.request.url.path != links.entity(entity.id):
        return links.moved(screen.request, links.entity(entity.id))
    return screen.show(
        "entity",
        reply=reply(
            snapshot, verse_evidence(snapshot, entity.id), cited=snapshot.mentions_of(entity.id)
        ),
        deeds=_deeds(snapshot, entity.id),
        acts=[context for context in snapshot.graph.contexts if context.value == entity.id],
        **_surroundings(screen, snapshot, entity.id),
    )


@router.get("/behaviors/{name}/verses")
@router.get("/entities/{name}/verses")
def entity_verses_page(
    screen: OnScreen, snapshot: Current, name: str, leaf: CurrentLeaf, stance: str = ""
) -> Response:
    entity = resolve(name)
    every = verse_evidence(snapshot, entity.id)
    kept = [verse for verse in every if stance in ("", verse.stance)]
    return screen.show(
        "entity_verses",
        reply=reply(snapshot, kept, cited=snapshot.mentions_of(entity.id)),
        entity=entity,
        verses=snapshot.verses,
        stances=list(dict.fromkeys(verse.stance for verse in every)),
        stance=stance,
        leaf=leaf,
    )


@router.get("/behaviors/{name}/commentary/{source}")
def behavior_commentary_page(
    screen: OnScreen, snapshot: Current, name: str, source: str, leaf: CurrentLeaf
) -> Response:
    entity, source = resolve(name, behavior=True), check_source(snapshot, source) or source
    passages, totals = tafsir_evidence(snapshot, entity.id, leaf.window)
    shown = passages.get(source, [])
    return screen.show(
        "behavior_commentary",
        reply=reply(snapshot, shown, cited=shown),
        entity=entity,
        source=source,
        totals=totals,
        leaf=leaf,
    )


def _deeds(snapshot: Snapshot, agent_id: str) -> dict[Stance, list[Deed]]:
    """What verses say of an agent, by stance, the commonest first."""
    found: dict[Stance, dict[str, Deed]] = {stance: {} for stance in get_args(Stance)}
    for mention in (mention for mention in snapshot.graph.mentions if mention.agent == agent_id):
        deed = found[mention.stance].setdefault(mention.entity_id, Deed(mention.entity_id, []))
        if mention.verse_key not in deed.verse_keys:
            deed.verse_keys.append(mention.verse_key)
    return {
        stance: sorted(deeds.values(), key=lambda deed: -len(deed.verse_keys))
        for stance, deeds in found.items()
        if deeds
    }


def _surroundings(screen: Screen, snapshot: Snapshot, entity_id: str) -> dict[str, object]:
    edges = rank_edges(snapshot.edges_from(entity_id) + snapshot.edges_to(entity_id))
    return {
        "entity": resolve(entity_id),
        "edges": edges,
        "drawings": neighbourhoods(entity_id, edges, screen.words),
        "verses": snapshot.verses,
    }
