"""The lists of entities, and each one's dossier, verses and commentary."""

from collections import Counter

from fastapi import APIRouter, Response

from qbm.graph.ranking import distinct_relations
from qbm.graph.reply import reply
from qbm.graph.snapshot import Snapshot
from qbm.lookup import behaviors
from qbm.lookup.evidence import parts_in, ranked_verses, tafsir_evidence
from qbm.lookup.texts import check_source
from qbm.lookup.verse_lists import verse_list
from qbm.registry import NodeType, entities
from qbm.registry.names import resolve
from qbm_api.pages import links
from qbm_api.pages.drawings.neighbourhood import neighbourhoods
from qbm_api.pages.paging import CurrentLeaf
from qbm_api.pages.rendering import OnScreen
from qbm_api.rest.dependencies import Current
from qbm_api.rest.routes.behaviors import Selected

router = APIRouter()


@router.get("/")
def home_page(screen: OnScreen, snapshot: Current) -> Response:
    return _index(screen, snapshot, "BEHAVIOR")


@router.get("/acts")
def acts_page(screen: OnScreen, snapshot: Current) -> Response:
    return _index(screen, snapshot, "ACT")


@router.get("/situations")
def situations_page(screen: OnScreen, snapshot: Current) -> Response:
    return _index(screen, snapshot, "SITUATION")


def _index(screen: OnScreen, snapshot: Snapshot, node_type: NodeType) -> Response:
    """By family, the largest first; and in each, those with the most verses first."""
    listed = behaviors.entity_list(snapshot, node_type)
    verses = Counter({each.id: len(ranked_verses(snapshot, each.id)) for each in listed.answer})
    families: dict[str, dict[str, int]] = {}
    for entity_id, total in verses.most_common():
        families.setdefault(entities()[entity_id].family, {})[entity_id] = total
    largest = sorted(families.items(), key=lambda family: -len(family[1]))
    return screen.show(
        "home", reply=listed, families=largest, node_type=node_type, build=snapshot.build
    )


@router.get("/behaviors/{name}")
@router.get("/entities/{name}")
def dossier_page(screen: OnScreen, snapshot: Current, name: str) -> Response:
    entity = resolve(name)
    if screen.request.url.path != links.entity(entity.id):
        return links.moved(screen.request, links.entity(entity.id))
    found = behaviors.mastery(snapshot, entity.id)
    edges = distinct_relations(found.answer.outgoing_edges + found.answer.incoming_edges)
    return screen.show(
        "dossier",
        reply=found,
        entity=entity,
        edges=edges,
        drawings=neighbourhoods(entity.id, edges),
        deeds=_deeds(snapshot, entity.id),
        acts=[c.behavior_id for c in snapshot.graph.contexts if c.value == entity.id],
    )


@router.get("/behaviors/{name}/verses")
@router.get("/entities/{name}/verses")
def entity_verses_page(
    screen: OnScreen, snapshot: Current, name: str, leaf: CurrentLeaf, selection: Selected
) -> Response:
    found = verse_list(snapshot, name, selection, leaf)
    return screen.show("entity_verses", reply=found, entity=resolve(name), leaf=leaf)


@router.get("/behaviors/{name}/commentary/{source}")
@router.get("/entities/{name}/commentary/{source}")
def commentary_page(
    screen: OnScreen, snapshot: Current, name: str, source: str, leaf: CurrentLeaf
) -> Response:
    entity, source = resolve(name), check_source(source) or source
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


def _deeds(snapshot: Snapshot, agent_id: str) -> dict[str, list[tuple[str, list[str]]]]:
    """What verses say of an agent: by its part, each deed with its verses, the commonest first."""
    found: dict[str, dict[str, list[str]]] = {}
    for mention in snapshot.graph.mentions:
        for part in (part for agent, part in parts_in(mention) if agent == agent_id):
            found.setdefault(part, {}).setdefault(mention.entity_id, []).append(mention.verse_key)
    return {
        part: sorted(deeds.items(), key=lambda deed: -len(set(deed[1])))
        for part, deeds in sorted(found.items())
    }
