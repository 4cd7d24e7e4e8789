"""Answers keep all of a verse's stances, and never pass a commentator's place for the Quran's."""

import pytest

from qbm.questions.ask import ask
from qbm.verifier.verification import Verifier


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("Is usury forbidden?", "2:275 blames usury. 2:275 forbids usury."),
        ("What does 2:275 say about usury?", "2:275 blames usury. 2:275 forbids usury."),
        ("Does 31:18 forbid arrogance?", "31:18 forbids arrogance."),
        ("ما الآيات التي تنهى عن الكبر؟", "(لقمان: 18) نهي عن الكبر"),
    ],
)
def test_an_answer_gives_each_stance_of_a_verse(snapshot, question, said):
    assert any(said in claim.text for claim in ask(snapshot, question).answer.claims)


def test_a_checked_claim_parts_its_verses_from_the_commentators(mirror, engine):
    (claim,) = Verifier(engine).verify("Prayer prevents transgression.").answer.claims
    assert claim.verse_keys == ("29:45",) and "2:45" in claim.commented_on
