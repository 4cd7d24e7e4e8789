"""What is written from the cookbook and the schema keeps up with them."""

import html
import re

from qbm.graph.schema import declared
from qbm.lookup.analysis import browser
from qbm.lookup.analysis.cookbook import recipes
from scripts.write_references import FOLDER


def test_each_recipe_is_described_and_has_a_default_for_each_parameter():
    for recipe in recipes().values():
        assert recipe.title and recipe.description, recipe.name
        assert set(re.findall(r"\$(\w+)", recipe.query)) == recipe.defaults.keys(), recipe.name


def test_the_guide_holds_every_recipe_ready_to_run():
    queries = re.findall(r"runnable\">([^<]*)</pre>", browser.guide())
    assert list(map(html.unescape, queries[1:])) == [r.standalone for r in recipes().values()]


def test_the_manual_names_every_recipe():
    manual = (FOLDER.parent / "cypher.md").read_text(encoding="utf-8")
    assert [name for name in recipes() if f"`{name}`" not in manual] == []


def test_every_label_has_a_caption_that_is_one_of_its_properties():
    captions = dict(re.findall(r'node\.(\w+) \{[^}]*caption: "\{(\w+)\}"', browser.style()))
    nodes = declared("nodes")
    assert captions.keys() == {label for label in nodes if not label.endswith("Lock")}
    for label, caption in captions.items():
        assert any(caption in row.names for row in nodes[nodes[label].parent or label].properties)
