"""Names, numbers and relations as a page says them, in the current language."""

import re

from markupsafe import Markup, escape

from qbm.graph.model import Statement
from qbm.graph.wording import relation_of
from qbm.messages import Language, current_language, listed, say
from qbm.registry import NodeType, entities, entities_of
from qbm.registry.names import name_key
from qbm.registry.relations import capitalised
from qbm.registry.sources import cited_source
from qbm.text.arabic import is_arabic
from qbm.text.reference import VerseRef

_ARABIC_DIGITS = str.maketrans("0123456789.,%", "٠١٢٣٤٥٦٧٨٩٫٬٪")
_NUMBER = re.compile(r"[0-9]+(?:[.,][0-9]+)*%?")
# Latin words or numbers, with the signs and spaces among them: ".docx", "p < .01", "2:153-155".
_LATIN = re.compile(r"((?:(?<!\S)[./-]+)?[A-Za-z0-9](?:[ -~]*[A-Za-z0-9%])?)")


def arabic_digits(text: str) -> str:
    return _NUMBER.sub(lambda number: number[0].translate(_ARABIC_DIGITS), text)


def either(english: str, arabic: str) -> str:
    return arabic if current_language() == "ar" else english


def number(value: float, style: str = ",") -> str:
    written = format(value, style)
    return either(written, arabic_digits(written))


def said(key: str, /, **values: object) -> str:
    """A message with the language's own digits."""
    text = say(key, **values)
    return arabic_digits(text) if values and current_language() == "ar" else text


def typeset(message: str, language: Language | None = None) -> Markup:
    """A message in its own direction. Arabic gets its digits, and Latin in it keeps its order."""
    if (language or current_language()) == "en" or not is_arabic(_LATIN.sub("", message)):
        return Markup('<bdi lang="en" dir="ltr">{}</bdi>').format(message)
    pieces = (_embedded(p) if at % 2 else escape(p) for at, p in enumerate(_LATIN.split(message)))
    return Markup('<bdi lang="ar" dir="rtl">{}</bdi>').format(Markup().join(pieces))


def _embedded(latin: str) -> str:
    if re.search("[A-Za-z]", latin):
        return Markup('<bdi dir="ltr">{}</bdi>').format(latin)
    # Read from the right, 2:153-155 would begin with its middle.
    digits = str(escape(arabic_digits(latin)))
    return Markup(re.sub(r"\d+:\d+(?:-\d+)?", r'<bdi dir="ltr">\g<0></bdi>', digits))


def name_of(entity_id: str) -> str:
    return entities()[entity_id].name


def source_name(source_id: str) -> str:
    return cited_source(source_id).name


def alphabetical(node_type: NodeType) -> list[str]:
    return sorted((e.id for e in entities_of(node_type)), key=lambda id: name_key(name_of(id)))


def verse(reference: str, *, short: bool = False) -> str:
    """In Arabic by its surah's name, which no change of direction can turn round."""
    label = VerseRef.parse(reference).label(current_language())
    return either(reference if short else label, arabic_digits(label.replace(":", "")))


def verses(references: list[str]) -> str:
    return listed(verse(reference, short=True) for reference in references)


def relation(edge: Statement) -> str:
    return capitalised(relation_of(edge))
