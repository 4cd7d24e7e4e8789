"""Commands that read the graph and the texts."""

from typing import Annotated, Literal

import typer

from qbm_api.cli.common import (
    AsJson,
    Limit,
    Offset,
    TranslationOption,
    console,
    current_snapshot,
    load_settings,
    print_json,
    print_reply,
)
from qbm_api.cli.served import served

commands = typer.Typer()
Behavior = Annotated[str, typer.Argument(help="An id or a name: BEH_EMO_PATIENCE, sabr, الصبر.")]
SourceOption = Annotated[str | None, typer.Option(help="Only this commentary.")]


@commands.command()
@served
def ask(
    question: Annotated[list[str], typer.Argument(help="In Arabic or English.")],
    translation: TranslationOption = None,
    as_json: AsJson = False,
) -> None:
    """Answer a question, with the words behind each claim."""
    from qbm.questions.ask import ask
    from qbm_api.cli.terminal.answer import answer

    with current_snapshot(translation) as snapshot:
        print_reply(ask(snapshot, " ".join(question), load_settings().helpline), as_json, answer)


@commands.command("behaviors")
def list_behaviors(as_json: AsJson = False) -> None:
    """List the 87 behaviours."""
    _list("BEHAVIOR", as_json)


@commands.command()
def acts(as_json: AsJson = False) -> None:
    """List the specific acts."""
    _list("ACT", as_json)


@commands.command()
def situations(as_json: AsJson = False) -> None:
    """List the situations that befall people."""
    _list("SITUATION", as_json)


@served
def _list(node_type: Literal["BEHAVIOR", "ACT", "SITUATION"], as_json: bool) -> None:
    from qbm.lookup.behaviors import entity_list
    from qbm_api.cli.terminal import behaviors

    with current_snapshot() as snapshot:
        print_reply(entity_list(snapshot, node_type), as_json, behaviors.labels)


@commands.command()
@served
def show(behavior: Behavior, as_json: AsJson = False) -> None:
    """Print the dossier of a behaviour, an act or a situation."""
    from qbm.lookup.behaviors import mastery
    from qbm_api.cli.terminal import behaviors

    with current_snapshot() as snapshot:
        print_reply(mastery(snapshot, behavior), as_json, behaviors.dossier)


@commands.command()
@served
def relationships(
    behavior: Behavior, limit: Limit = 1000, offset: Offset = 0, as_json: AsJson = False
) -> None:
    """Print what a behaviour leads to, and what leads to it."""
    from qbm.graph.reply import Page
    from qbm.lookup.behaviors import relationships
    from qbm_api.cli.terminal import behaviors

    with current_snapshot() as snapshot:
        reply = relationships(snapshot, behavior, None, Page(limit=limit, offset=offset))
        print_reply(reply, as_json, behaviors.relationships)


@commands.command()
@served
def evidence(
    behavior: Behavior, limit: Limit = 50, offset: Offset = 0, as_json: AsJson = False
) -> None:
    """Print the verses and commentary that speak of a behaviour."""
    from qbm.graph.reply import Page
    from qbm.lookup.behaviors import evidence
    from qbm_api.cli.terminal import behaviors

    with current_snapshot() as snapshot:
        reply = evidence(snapshot, behavior, Page(limit=limit, offset=offset))
        print_reply(reply, as_json, behaviors.evidence)


@commands.command()
@served
def search(
    query: Annotated[list[str], typer.Argument(help="Words, a root, a name or a reference.")],
    by: Literal["auto", "phrase", "word", "root"] = "auto",
    scope: Literal["all", "verses", "tafsir", "hadith"] = "all",
    source: SourceOption = None,
    translation: TranslationOption = None,
    limit: Limit = 50,
    offset: Offset = 0,
    as_json: AsJson = False,
) -> None:
    """Search the verses and commentaries, in Arabic or English."""
    from qbm.graph.reply import Page
    from qbm.lookup.search.results import search
    from qbm_api.cli.terminal import texts

    with current_snapshot(translation) as snapshot:
        page = Page(limit=limit, offset=offset)
        print_reply(
            search(snapshot, " ".join(query), by, scope, source, page), as_json, texts.found
        )


@commands.command()
@served
def verse(
    reference: list[str], translation: TranslationOption = None, as_json: AsJson = False
) -> None:
    """Print a verse or a range, and what it speaks of."""
    from qbm.lookup.texts import verses
    from qbm_api.cli.terminal import texts

    with current_snapshot(translation) as snapshot:
        print_reply(verses(snapshot, " ".join(reference)), as_json, texts.verses)


@commands.command()
@served
def commentary(
    reference: list[str],
    source: SourceOption = None,
    limit: Limit = 50,
    offset: Offset = 0,
    as_json: AsJson = False,
) -> None:
    """Print what the commentators say on a verse."""
    from qbm.graph.reply import Page
    from qbm.lookup.texts import comments
    from qbm_api.cli.terminal import texts

    with current_snapshot() as snapshot:
        reply = comments(snapshot, " ".join(reference), source, Page(limit=limit, offset=offset))
        print_reply(reply, as_json, texts.chunks)


@commands.command()
@served
def chunk(chunk_id: str, as_json: AsJson = False) -> None:
    """Print a passage of commentary by its id."""
    from qbm.lookup.texts import chunk
    from qbm_api.cli.terminal import texts

    with current_snapshot() as snapshot:
        print_reply(chunk(snapshot, chunk_id), as_json, lambda out, c: texts.chunks(out, [c]))


@commands.command()
def sources(
    notices: Annotated[bool, typer.Option("--notices", help="Print notices too.")] = False,
    as_json: AsJson = False,
) -> None:
    """Print each source's credit and licence. Needs no server."""
    from qbm_loaders.corpus.sources import credits

    if as_json:
        print_json(credits())
        return
    out = console()
    for source in credits():
        out.print(f"{source['id']}: {source['title']}", style="bold")
        for name in ("author", "credit", "licence", "url"):
            out.print(f"  {source[name]}")
        out.print(source["notice"] + "\n" if notices and source["notice"] else "")
