"""The report's cards are one form, so whichever button is pressed, all that was typed is sent.

A card's fields are ``new_text:ID`` and ``note:ID``, with what each held at first under ``was:``.
Its buttons are ``status:ID``.
"""

from collections.abc import Iterator, Mapping

from qbm.review.decisions import Decision

_UNDECIDED = Decision(status="pending")


def changed_decisions(
    form: Mapping[str, str], saved: Mapping[str, Decision]
) -> Iterator[tuple[str, Decision]]:
    """Only what the author changed, so that a page left open undoes nothing saved since."""
    for id in (name.removeprefix("note:") for name in form if name.startswith("note:")):
        before = saved.get(id, _UNDECIDED).model_dump()
        status = form.get(f"status:{id}")
        after = before | {"status": status or before["status"]}
        for field in ("new_text", "note"):
            typed = form.get(f"{field}:{id}", "")
            was = form.get(f"was:{field}:{id}")
            if (status, field) == ("accepted", "new_text"):
                was = before[field]  # What is accepted is the wording that the author sees.
            if typed != (was or ""):
                after[field] = typed if typed.strip() else None
        if after != before:
            yield id, Decision.model_validate(after)
