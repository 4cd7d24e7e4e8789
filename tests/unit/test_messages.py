"""The catalogue holds every message in both languages."""

import re

import pytest
from fluent.syntax import ast, parse

from qbm.messages import FOLDER, listed, speaking

TOPICS = sorted({path.stem for path in FOLDER.glob("*/*.ftl")})


def entries(language, topic):
    body = parse((FOLDER / language / f"{topic}.ftl").read_text("utf-8")).body
    assert [entry.content for entry in body if isinstance(entry, ast.Junk)] == []
    return [entry for entry in body if isinstance(entry, ast.Message)]


@pytest.mark.parametrize("topic", TOPICS)
def test_no_key_lacks_a_language(topic):
    arabic, english = ([entry.id.name for entry in entries(lang, topic)] for lang in ("ar", "en"))
    assert sorted(arabic) == sorted(english) == sorted(set(english))
    assert [key for key in english if not re.match(f"{topic}-", key)] == []


def test_the_language_holds_only_within_its_block():
    with speaking("ar"):
        assert listed(["الصبر", "الشكر"]) == "الصبر، الشكر"
    assert listed(["patience", "gratitude"]) == "patience, gratitude"
