"""Citations to copy, of a verse, a passage of commentary, an evidence or a relation."""

import re

from pydantic import Field

from qbm.errors import NotFoundError
from qbm.graph.commentary import PAGE_MARK, chunks_on
from qbm.graph.model import Citation, Excerpt, Frozen
from qbm.graph.reply import Reply, reply
from qbm.graph.snapshot import Snapshot
from qbm.graph.wording import extent, relation_of
from qbm.lookup import texts
from qbm.lookup.comment import whole_comments
from qbm.messages import current_language, listed, say, speaking
from qbm.registry.relations import capitalised
from qbm.registry.sources import COMMENTARIES, QURAN, cited_source
from qbm.text.reference import VerseRef

_LONGEST_PAGE = 3500
"""Further than this from a page mark, the digital text has left a mark out."""


class Place(Frozen):
    source: str
    verses: str = Field(description="Those quoted, or commented on.")
    volume: int | None = None
    page: int | None = Field(None, description="Only where the digital text marks it.")


class Citations(Frozen):
    path: str = Field(description="Its own page.")
    place: Place | None = Field(description="None for a relation, which is QBM's reading.")
    chicago: str
    apa: str
    arabic: str
    bibtex: str


def place_of(snapshot: Snapshot, cited: Citation) -> Place:
    verses = extent(cited) if isinstance(cited, Excerpt) else cited.verse_key
    bare = Place(source=cited.source, verses=verses)
    if cited.source not in ("tabari", "qurtubi") or not cited.chunk_id:
        return bare
    comments = whole_comments(chunks_on(snapshot.store, cited.verse_key, [cited.source]))
    for comment in (c for c in comments if cited.chunk_id in (chunk.id for chunk in c.chunks)):
        at = comment.offset(cited.chunk_id, cited.char_start)
        *_, mark = None, *PAGE_MARK.finditer(comment.text, max(at - _LONGEST_PAGE, 0), at)
        following = PAGE_MARK.search(comment.text, at)
        if mark and (not following or _page(following) == _page(mark) + 1):
            return bare.model_copy(update={"volume": mark[1] and int(mark[1]), "page": _page(mark)})
    return bare


def footnote(place: Place) -> str:
    """Author, book and place, in the current language."""
    verses = VerseRef.parse(place.verses).label(current_language())
    if place.source == QURAN:
        return say("cite-quran", verses=verses)
    author, book = author_and_book(place.source)
    volume = [say("cite-volume", n=str(place.volume))] if place.volume else []
    page = [say("cite-page", n=str(place.page))] if place.page else []
    return listed([author, book, *volume, *page, say("cite-on", verses=verses)])


def author_and_book(source_id: str) -> tuple[str, str]:
    source = cited_source(source_id)
    if current_language() == "ar":
        return source.author_ar, source.title_ar
    return source.author.partition(" (")[0], source.title


def version(snapshot: Snapshot) -> str:
    return say("cite-version", build=snapshot.build.hash[:12])


def citations(snapshot: Snapshot, name: str, site: str = "") -> Reply[Citations]:
    """``name`` is a reference, or an id. ``site`` is the service's address, if it is known."""
    path, place, claim = _subject(snapshot, name)
    url, year = site.rstrip("/") + path, snapshot.build.built_at[:4]
    with speaking("en"):
        held = version(snapshot)
        own = relation_title(snapshot, claim)
        chicago = f"{footnote(place)}, in {held}, {url}." if place else f"“{own},” {held}, {url}."
        apa, bibtex = _apa(place, own, year, held, url), _bibtex(name, place, own, year, held, url)
    with speaking("ar"):
        cited = footnote(place) if place else f"«{relation_title(snapshot, claim)}»"
        arabic = listed([cited, version(snapshot), url])
    answer = Citations(
        path=path, place=place, chicago=chicago, apa=apa, arabic=arabic, bibtex=bibtex
    )
    notes = [say("cite-edition")] if place and place.source != QURAN else []
    return reply(snapshot, answer, limitations=notes, only_texts=not claim)


def relation_title(snapshot: Snapshot, statement_id: str) -> str:
    return statement_id and capitalised(relation_of(snapshot.statements[statement_id]))


def _subject(snapshot: Snapshot, name: str) -> tuple[str, Place | None, str]:
    """Its page, its words if it has any, and the relation that it is or states."""
    if name in snapshot.statements:
        return f"/edges/{name}", None, name
    for edge in snapshot.graph.statements:
        for ref in (ref for ref in edge.evidence_refs if ref.id == name):
            return f"/evidence/{name}", place_of(snapshot, ref), edge.id
    if name.partition(":")[0] in COMMENTARIES:
        chunk = texts.chunk(snapshot, name).answer
        key, quote = chunk.verse_keys[0], chunk.text
        whole = Citation(
            verse_key=key, source=chunk.source, chunk_id=name, char_start=0, char_end=1, quote=quote
        )
        return f"/verses/{key}?source={chunk.source}#{name}", place_of(snapshot, whole), ""
    if "_" in name:
        raise NotFoundError(say("lookup-no-edge"))
    verses = texts.verse_range(name)
    return f"/verses/{verses}", Place(source=QURAN, verses=str(verses)), ""


def _apa(place: Place | None, title: str, year: str, held: str, url: str) -> str:
    if not place:
        return f"QBM. ({year}). {title} [Data set entry]. {held}. {url}"
    if place.source == QURAN:
        return f"The Qur'an (Tanzil Uthmani text). (n.d.). {place.verses}. In {held}. {url}"
    author, book = author_and_book(place.source)
    where = footnote(place).removeprefix(f"{author}, {book}, ")
    return f"{author}. (n.d.). {book} ({where}). In {held}. {url}"


def _bibtex(name: str, place: Place | None, title: str, year: str, held: str, url: str) -> str:
    fields: dict[str, object] = {"author": "{QBM}", "title": title, "year": year}
    if place and place.source == QURAN:
        fields = {"title": f"The Qur'an, {place.verses}", "note": "Tanzil Uthmani text"}
    elif place:
        author, book = author_and_book(place.source)
        fields = {"author": f"{{{author}}}", "title": book, "note": f"On {place.verses}"}
        fields |= {"volume": place.volume, "pages": place.page}
    fields |= {"howpublished": held, "url": url}
    lines = "".join(f"  {field} = {{{value}}},\n" for field, value in fields.items() if value)
    return f"@misc{{qbm_{re.sub('[^a-zA-Z0-9]+', '_', name).strip('_')},\n{lines}}}"


def _page(mark: re.Match[str]) -> int:
    return int(mark[2] or mark[3])
