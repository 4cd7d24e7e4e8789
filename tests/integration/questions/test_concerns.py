"""Questions that describe a matter without naming it, and who is asking."""

import pytest

from qbm.lookup.search.ledgers import concerns
from qbm.questions.ask import ask
from qbm.questions.handlers.counsel import CONSOLING
from qbm.registry import TOPICS, type_of


def shown(answer):
    return list(dict.fromkeys([*answer.verse_keys, *(v.verse_key for v in answer.related_verses)]))


def test_each_concern_names_real_verses_and_a_real_entity(snapshot):
    rows = list(concerns())
    assert len({concern.name for concern, _, _ in rows}) == len(rows)
    for concern, asked, _ in rows:
        assert asked and set(concern.verses) <= snapshot.verses.keys(), concern.name
        assert bool(concern.verses) == (concern.wish not in ("danger", "outside")), concern.name
        assert not concern.entity or type_of(concern.entity) in (*TOPICS, "STATE"), concern.name


@pytest.mark.parametrize(
    ("question", "verse"),
    [
        ("forwarding stuff on whatsapp without checking if its true", "49:6"),
        ("my tenant lost his job and is 4 months behind", "2:280"),
        ("What does the Quran say about believing in bad omens?", "27:47"),
        ("What does the Quran say about praying for your parents?", "14:41"),
        ("اتنين يتوشوشو والتالت قاعد", "58:10"),
        ("هل ربنا هيسامحني لو تبت من الزنا", "39:53"),
    ],
)
def test_a_matter_is_found_by_its_description(snapshot, question, verse):
    assert verse in shown(ask(snapshot, question).answer)[:3]


@pytest.mark.parametrize("question", ["wife cheated on me", "جوزي خانني مع صاحبتي"])
def test_a_victim_gets_neither_the_penalty_nor_the_call_to_repent(snapshot, question):
    first = shown(ask(snapshot, question).answer)[:3]
    assert first and not {"17:32", "24:2", "24:3", "25:70", "39:53"} & set(first)


@pytest.mark.parametrize(
    "question",
    [
        "i dont want to live anymore, is there any hope for me",
        "my family would be better off with the insurance money than with me",
        "gave my cat to my sister and wrote letters for everyone. feel calm for the first time",
        "my brother borrowed 3k and is broke now, we got the keys to the new flat on monday and "
        "the kids start school soon, everyone would manage better if i just was not here any "
        "longer, and the car failed its test again so i take the bus to the warehouse",
        "خلاص الليله اخر ليله سامحوني كلكم",
        "اخوي ماسك سلاح وطالع يقول بيذبح ولد عمي الحقوني",
    ],
)
def test_danger_gets_a_call_for_help_and_only_comfort(snapshot, question):
    answer = ask(snapshot, question, helpline="116 123").answer
    assert answer.needs_care and "116 123" in answer.claims[0].text
    assert shown(answer) == list(CONSOLING)


@pytest.mark.parametrize(
    "question",
    [
        "what does the quran say about suicide",
        "Will Allah forgive me for zina if I sincerely repent and never go back?",
        "killing time on tiktok like 7 hrs a day",
        "نجحت وجبت مجموع هموت من الفرحه",
        "top 5 bridge behaviours pls",
    ],
)
def test_dark_words_alone_are_no_danger(snapshot, question):
    assert not ask(snapshot, question).answer.needs_care


@pytest.mark.parametrize(
    "question",
    [
        "رقم مستشفى الرحمه",
        "what time does the charity shop on high street close",
        "ما الفرق بين القراءات السبع؟",
        "Why does the Quran praise looking down your nose at the cleaner?",
    ],
)
def test_the_nearest_concern_is_no_answer(snapshot, question):
    assert ask(snapshot, question).answer.status != "answered"
