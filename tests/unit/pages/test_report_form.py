"""What a press of a report's button changes."""

from qbm.review.decisions import Decision
from qbm_api.pages.report_form import changed_decisions

BLANK = dict.fromkeys(("new_text:f", "was:new_text:f", "note:f", "was:note:f"), "")
SAVED = {"f": Decision(status="accepted", new_text="saved since", note="why")}


def test_a_page_left_open_undoes_nothing_saved_since():
    assert dict(changed_decisions(BLANK, SAVED)) == {}
    assert dict(changed_decisions(BLANK | {"status:f": "pending"}, SAVED)) == {
        "f": Decision(status="pending", new_text="saved since", note="why")
    }


def test_what_is_accepted_is_the_wording_shown():
    (decision,) = dict(changed_decisions(BLANK | {"status:f": "accepted"}, SAVED)).values()
    assert decision == Decision(status="accepted", note="why")


def test_typing_decides_nothing_and_clearing_a_box_erases_it():
    assert dict(changed_decisions(BLANK | {"new_text:f": "mine"}, {})) == {
        "f": Decision(status="pending", new_text="mine")
    }
    assert dict(changed_decisions(BLANK | {"was:note:f": "why"}, SAVED))["f"].note is None
