"""What a reference in running text says."""

from dataclasses import dataclass

from qbm.text.reference import VerseRef, check_agreement
from qbm.text.surahs import SURAHS, Surah


@dataclass(frozen=True, slots=True)
class WrittenReference:
    """A reference as it is written, right or wrong."""

    start: int
    end: int
    ranges: tuple[tuple[int, int], ...]
    number: int | None = None
    named: Surah | None = None
    implied: bool = False
    """The surah is only named earlier in the paragraph."""
    title: VerseRef | None = None
    """The verse whose well-known name stands before the reference."""

    def verses(self) -> list[VerseRef]:
        """What is cited. Raises ``BadReferenceError`` if that is no verse, or is ambiguous."""
        number = self.named.number if self.named and self.number is None else self.number or 0
        if self.named:
            check_agreement(self.named, number)
        return [VerseRef(number, first, last) for first, last in self.ranges]

    def readings(self) -> list[VerseRef]:
        """The verses that exist, going by the number or by the name."""
        numbers = {self.number, self.named.number if self.named else None}
        return [
            VerseRef(surah.number, first, last)
            for surah in (SURAHS[n] for n in sorted(filter(None, numbers)) if n in SURAHS)
            for first, last in self.ranges
            if 1 <= first <= last <= surah.verse_count
        ]
