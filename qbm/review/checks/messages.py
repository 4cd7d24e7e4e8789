"""What the checks say, in the manuscript's language."""

from dataclasses import dataclass
from typing import Any

from qbm.review.findings import Anchor, Severity
from qbm.review.grounding import Draft, Edit
from qbm.review.wording import words


@dataclass(frozen=True)
class Voice:
    arabic: bool

    def phrase(self, name: str, **values: object) -> str:
        return str(words("messages")["phrases"][name][self.arabic]).format(**values)

    def listed(self, items: list[str]) -> str:
        return ("؛ " if self.arabic else "; ").join(items)

    def draft(
        self,
        check: str,
        *anchors: Anchor,
        edit: tuple[Anchor, str] | None = None,
        severity: Severity | None = None,
        confidence: float | None = None,
        metadata: dict[str, Any] | None = None,
        **values: object,
    ) -> Draft:
        """The finding that ``messages.toml`` has under a check's name, with its blanks filled."""
        entry = words("messages")[check]
        title, description = (text.format(**values) for text in entry[self.language])
        return Draft(
            category=entry["category"],
            severity=severity or entry["severity"],
            title=title,
            description=description,
            quotes=anchors,
            confidence=confidence or entry["confidence"],
            edit=Edit(*edit, rationale=title) if edit else None,
            metadata={"check": check, **(metadata or {})},
        )

    @property
    def language(self) -> str:
        return "ar" if self.arabic else "en"
