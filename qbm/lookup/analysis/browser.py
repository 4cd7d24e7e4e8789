"""What Neo4j Browser loads at login: QBM's colours, and the cookbook as a guide."""

from html import escape
from string import Template

from qbm.lookup.analysis.cookbook import recipes
from qbm_cypher import FOLDER


def style() -> str:
    return _read("style.grass")


def guide() -> str:
    slide = Template(_read("slide.html"))
    slides = (
        slide.substitute(
            number=number,
            name=recipe.name,
            title=escape(recipe.title),
            description=escape(recipe.description),
            query=escape(recipe.standalone, quote=False),
        )
        for number, recipe in enumerate(recipes().values(), 1)
    )
    first = escape(recipes()["neighbourhood"].standalone, quote=False)
    return Template(_read("guide.html")).substitute(first=first, slides="".join(slides))


def _read(name: str) -> str:
    return (FOLDER / "browser" / name).read_text(encoding="utf-8")
