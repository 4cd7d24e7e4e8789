"""Evidence and judgements as sentences in the current language."""

from collections.abc import Iterable, Sequence

from qbm.graph.judgement import Judgement
from qbm.graph.model import EvidenceRef, Excerpt, Scope, Statement
from qbm.messages import listed, say, term
from qbm.registry import entities
from qbm.registry.relations import counsel_in_words, relation_in_words
from qbm.registry.sources import QURAN, cited_source
from qbm.text.reference import place, verse_order

_MOST_PLACES = 3


def deciding_verses(refs: Sequence[EvidenceRef]) -> list[str]:
    """The verses that state it. Only if there is none, those on which a commentator said it."""
    stating = [ref for ref in refs if ref.source == QURAN]
    return list(dict.fromkeys(key for ref in stating or refs for key in ref.verse_keys))


def relation_of(edge: Statement, ref: EvidenceRef | None = None) -> str:
    """A clause, with the conditions and the scope of this evidence."""
    if edge.edge_type == "PRESCRIBED_FOR":
        clause = counsel_in_words(edge.source, edge.target, getattr(edge, "role", "any"))
    else:
        conditions = ref.jointly_with if ref else ()
        clause = relation_in_words(edge.source, edge.edge_type, edge.target, conditions)
    return scoped(clause, limits_of(ref) if ref else [])


def scoped(clause: str, limits: Sequence[str]) -> str:
    return say("relation-scoped", relation=clause, scope=listed(limits)) if limits else clause


def scope_of(scope: Scope) -> list[str]:
    """Nothing, for what is said of anyone at no stated time."""
    when = [term("when", scope.when)] * (scope.when != "unstated")
    return when + [term("whom", scope.whom)] * (scope.whom != "anyone")


def limits_of(ref: EvidenceRef) -> list[str]:
    """Its scope, and any condition that has no id."""
    return scope_of(ref.scope) + [ref.condition or say("relation-narrowed")] * ref.narrowed


def stated(edge: Statement, refs: Sequence[EvidenceRef]) -> str:
    """Who states a relation, and where. The evidence is of one source, with the same conditions."""
    return ascribed(relation_of(edge, refs[0]), refs)


def ascribed(clause: str, refs: Sequence[EvidenceRef]) -> str:
    return say(
        "claim-by-quran" if refs[0].source == QURAN else "claim-by-commentator",
        relation=clause,
        who=cited_source(refs[0].source).name,
        places=places(map(extent, refs)),
    )


def reasons(judgement: Judgement) -> list[str]:
    """Why its edges do not decide a claim, or why they do though they have another target."""
    if judgement.reservation:
        name = entities()[judgement.source].phrase
        return [say(f"claim-undecided-{judgement.reservation}", name=name)]
    claimed = entities()[judgement.target].phrase
    return [
        say("claim-exclusive-ends", stated=entities()[edge.target].phrase, claimed=claimed)
        for edge in judgement.edges[:1]
        if judgement.target not in (edge.source, edge.target)
    ]


def places(references: Iterable[str]) -> str:
    """The first few. Arabic names their surahs."""
    return listed(map(place, list(dict.fromkeys(references))[:_MOST_PLACES]))


def extent(ref: Excerpt) -> str:
    """The verse or, where the words run over several, their range."""
    first, *others = sorted(set(ref.verse_keys), key=verse_order)
    return f"{first}-{others[-1].partition(':')[2]}" if others else first
