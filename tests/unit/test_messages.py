"""The catalogue holds every message that the source says, in both languages, and no other."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse, serialize
from jinja2 import Environment, nodes

from qbm.messages import FOLDER, listed, say, speaking

TOPICS = sorted({path.stem for path in FOLDER.glob("*/*.ftl")})
PACKAGES = [Path(__file__).parents[2] / name for name in ("qbm", "loaders", "api")]
ANY = "*"
"""Stands for the part of a key that is worked out."""
GRAMMAR = {"gender"}
"""What only one language needs to know."""


@cache
def messages(language, topic):
    """Each key with its source text."""
    body = parse((FOLDER / language / f"{topic}.ftl").read_text("utf-8")).body
    assert [entry.content for entry in body if isinstance(entry, ftl.Junk)] == []
    found = [ftl.Message(m.id, m.value) for m in body if isinstance(m, ftl.Message)]
    texts = {m.id.name: serialize(ftl.Resource([m])).partition("=")[2] for m in found}
    assert len(texts) == len(found), "A key is given twice."
    return texts


def catalogue(language):
    return {key: text for topic in TOPICS for key, text in messages(language, topic).items()}


def variables(text):
    return set(re.findall(r"\$(\w+)", text))


def files(pattern):
    return [path.read_text("utf-8") for package in PACKAGES for path in package.rglob(pattern)]


def strings(node):
    """What an expression of Python or Jinja may come to."""
    match node:
        case ast.Constant(value=str(text)) | nodes.Const(value=str(text)):
            return [text]
        case ast.JoinedStr(values=parts) | nodes.Concat(nodes=parts):
            return ["".join(one[0] if len(one := strings(p)) == 1 else ANY for p in parts)]
        case ast.IfExp(body=first, orelse=second) | nodes.CondExpr(expr1=first, expr2=second):
            return strings(first) + strings(second)
    return [ANY]


@cache
def expressions():
    python = [node for text in files("*.py") for node in ast.walk(ast.parse(text))]
    templates = map(Environment().parse, files("*.jinja"))
    return python + [node for template in templates for node in template.find_all(nodes.Node)]


def calls():
    """Each key that is said outright, and the names of the values given with it."""
    for node in expressions():
        match node:
            case ast.Call(func=ast.Name(id="say"), args=[key], keywords=given):
                yield from ((said, {value.arg for value in given}) for said in strings(key))
            case nodes.Call(node=nodes.Name(name="say"), args=[key], kwargs=given):
                yield from ((said, {value.key for value in given}) for said in strings(key))
            case (
                ast.Call(func=ast.Name(id="term"), args=[group, _])
                | nodes.Call(node=nodes.Name(name="term"), args=[group, _])
            ):
                yield from ((f"term-{said}-{ANY}", set()) for said in strings(group))


def pattern(key):
    return re.compile("(.+)".join(map(re.escape, key.split(ANY))))


@pytest.mark.parametrize("topic", TOPICS)
def test_no_key_lacks_a_language(topic):
    arabic, english = messages("ar", topic), messages("en", topic)
    assert arabic.keys() == english.keys()
    assert [key for key in english if not key.startswith(f"{topic}-")] == []


def test_both_languages_take_the_same_variables():
    arabic, english = catalogue("ar"), catalogue("en")
    assert [k for k in english if (variables(arabic[k]) ^ variables(english[k])) - GRAMMAR] == []


def test_no_arabic_message_is_left_in_english():
    words = {k: re.sub(r"\{[^{}]*\}", "", text) for k, text in catalogue("ar").items()}
    english = [k for k, text in words.items() if re.search("[a-z]+ [a-z]+", text)]
    assert [key for key in english if not re.search("[ء-ي]", words[key])] == []


def test_what_is_said_is_in_the_catalogue_and_is_given_its_variables():
    arabic, said = catalogue("ar"), list(calls())
    assert len(said) > 300
    for key, given in said:
        if ANY in key:
            assert any(map(pattern(key).fullmatch, arabic)), key
        else:
            assert key in arabic
            assert None in given or variables(arabic[key]) <= given, key


def test_every_key_is_used():
    """By its whole name, or by a pattern whose gaps are words of the source or its data."""
    written = {text for node in expressions() for text in strings(node)}
    data = [text for kind in ("py", "jinja", "toml", "txt", "tsv") for text in files(f"*.{kind}")]
    words = set(re.findall("[A-Za-z0-9]+", " ".join(data)))
    patterns = [pattern(text) for text in written if text.partition("-")[0] in TOPICS]
    referred = set(re.findall(r"\{ ([\w-]+) \}", " ".join(catalogue("en").values())))

    def is_used(key):
        gaps = (match.groups() for each in patterns if (match := each.fullmatch(key)))
        return any(words.issuperset(re.findall("[A-Za-z0-9]+", " ".join(gap))) for gap in gaps)

    assert [key for key in catalogue("en") if key not in referred and not is_used(key)] == []


def test_the_language_holds_only_within_its_block():
    with speaking("ar"):
        assert listed(["الصبر", "الشكر"]) == "الصبر، الشكر"
    assert listed(["patience", "gratitude"]) == "patience, gratitude"


def test_a_value_stays_text_whatever_it_holds():
    name = "{ $name } " * 1000
    with speaking("ar"):
        assert name in say("lookup-no-entity", name=name)
