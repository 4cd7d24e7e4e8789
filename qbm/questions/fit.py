"""Holds a draft against the search for the asker's own words, and answers by them if it fails."""

from dataclasses import dataclass

from qbm.graph.snapshot import Snapshot
from qbm.lookup.search.recognition import Recognised
from qbm.lookup.search.retrieval import word_scores
from qbm.lookup.search.serving import Need
from qbm.messages import listed, say
from qbm.questions import scope
from qbm.questions.handlers.counsel import counsel
from qbm.questions.inquiry import DraftAnswer, cited_verses
from qbm.questions.needs import is_own
from qbm.questions.question import Question
from qbm.registry import TOPICS, entities, type_of
from qbm.registry.translations import verse_numbers

_FEW = 4
_AGREEING = 3
_HELD = 0.3
_ELSEWHERE, _SURELY_ELSEWHERE = 0.3, 0.4
"""With this share, a subject that the question does not name puts its names in doubt."""
_OUTSIDE, _SURELY_OUTSIDE = 0.12, 0.35
_STRANGE, _VERY_STRANGE = 0.5, 0.6


@dataclass(frozen=True)
class Fit:
    snapshot: Snapshot
    question: Question
    need: Need
    like: Recognised
    found: list[str]
    """The verses that the search gives, best first."""

    def is_met(self, intent: str, draft: DraftAnswer) -> bool:
        """Whether the draft is about what was asked. Where in doubt, the search must agree."""
        question, unread = self.question, scope.unread(self.question, intent)
        keys = draft.verse_keys or cited_verses(draft.claims)
        agreed = not set(keys[:_AGREEING]).isdisjoint(self.found[:_AGREEING])
        if intent == "verse" and draft.status == "answered":
            return len(question.details) < _FEW or " " in question.cited.quotation
        if (unread or (intent in scope.UNFRAMED and len(question.ids) > 1)) and self._is_worldly():
            return False
        if intent not in scope.LOOSE or draft.status == "contradicted":
            confided = unread and is_own(question) and not question.reports_a_claim
            return len(unread) <= _FEW and (agreed or not confided)
        if intent in scope.UNFRAMED and self._means_another(keys):
            return False
        if not unread:
            return agreed or question.reports_a_claim or not self._is_doubtful(intent)
        return agreed and self._accounts_for(unread, intent, keys)

    def _accounts_for(self, unread: list[str], intent: str, keys: list[str]) -> bool:
        """Whether the first verses have the unread words too, or those only describe the name."""
        question = self.question
        if scope.asks_a_fact(question) or all(type_of(i) not in TOPICS for i in question.ids):
            return False
        if intent in scope.UNFRAMED and self.need.wish != "topic" and is_own(question):
            return False  # It is someone's story, and the name may come in it by the way.
        held, numbers = word_scores(self.snapshot, " ".join(unread)), verse_numbers()
        borne_out = any(held[numbers[key]] >= _HELD for key in keys[:2])
        pointed = intent in (*scope.UNFRAMED, "neglect") and scope.asks_more_than_verses(question)
        familiar = self.like.strange <= _STRANGE and (is_own(question) or not pointed)
        return borne_out or (familiar and self._is_as_named())

    def _means_another(self, keys: list[str]) -> bool:
        """Whether it is worded like a concern that its names are not, and that has other verses."""
        question = self.question
        if not self.like.shares or question.is_only_a_name or question.reports_a_claim:
            return False
        concern, share = self.like.shares[0]
        named = {each for topic in question.topics for each in topic.readings}
        sure = share >= (_ELSEWHERE if self.need.wish == "topic" else _ELSEWHERE / 2)
        named.update(*(entities()[each].parents for each in question.ids))
        first, best = (keys, self.found) if share < _SURELY_ELSEWHERE else (self.found, keys)
        apart = set(first[:1]).isdisjoint(best[:_AGREEING])
        return sure and concern.entity not in named and apart

    def _is_as_named(self) -> bool:
        """Whether the likeliest concern is about the one thing that the question names."""
        likeliest, share = next(iter(self.like.entities().items()), ("", 0))
        return [likeliest] == self.question.ids and share >= _ELSEWHERE

    def _is_worldly(self) -> bool:
        """Whether it is worded like the questions that are none of QBM's."""
        outside = self.like.share_of("outside") >= _SURELY_OUTSIDE
        return outside and not scope.is_anchored(self.question)

    def _is_doubtful(self, intent: str) -> bool:
        """Whether its names, though no word is left over, may together mean something else."""
        ids = self.question.ids
        if intent not in (*scope.UNFRAMED, "remedies"):
            return intent == "traits" and self.question.is_framed and not self.question.topics
        others = sum(type_of(each) in TOPICS for each in ids) > 1
        # The verses on a misdeed blame, and the asker may be its victim, or repent of it.
        blaming = any(topic.is_deed and topic.sign < 0 for topic in self.question.topics[:1])
        return others or (blaming and self.need.wish != "topic" and is_own(self.question))

    def counsel(self) -> DraftAnswer | None:
        return counsel(self.snapshot, self.need, self.found)

    def recognised(self) -> tuple[str, DraftAnswer] | None:
        """An answer by the concern that the question is worded like."""
        question, like = self.question, self.like
        named = question.is_framed and next(iter(like.entities()), "") in question.ids
        if (like.strange > _STRANGE and not named) or not self._is_inside() or question.sources:
            return None
        pointed = scope.asks_more_than_verses(question)
        if self.need.wish != "topic" and (is_own(question) or not pointed):
            return ("counsel", draft) if (draft := self.counsel()) else None
        need = Need("topic", like.entities(), tuple(question.ids))
        if pointed or not (draft := counsel(self.snapshot, need, self.found)):
            return None
        if question.details:
            draft.notes.append(say("answer-ranked-by", words=listed(question.details)))
        return "described", draft

    def is_familiar(self) -> bool:
        """Whether it is the kind of thing that people bring to QBM, understood or not."""
        story = is_own(self.question) and len(self.question.details) > 1
        return self._is_inside() and (story or self.like.strange <= _VERY_STRANGE)

    def _is_inside(self) -> bool:
        return self.like.share_of("outside") < _OUTSIDE and not scope.asks_a_fact(self.question)
