"""``qbm study``, ``qbm cite`` and ``qbm differences``."""

from base64 import b64decode, b64encode
from pathlib import Path
from typing import Annotated, Literal

import typer

from qbm_api.cli.common import (
    AsJson,
    TranslationOption,
    current_snapshot,
    load_settings,
    print_reply,
    print_text,
)
from qbm_api.cli.served import served

commands = typer.Typer()
Format = Literal["docx", "md", "html"]
_SUFFIXES: dict[str, Format] = {".docx": "docx", ".md": "md", ".html": "html", ".htm": "html"}


@commands.command()
def study(
    topics: Annotated[list[str], typer.Argument(help="Ids or names. Quote one of several words.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The file to write.")
    ] = None,
    kind: Annotated[
        Format | None, typer.Option("--format", help="By default the file's own, or else docx.")
    ] = None,
    lang: Annotated[
        Literal["ar", "en"] | None, typer.Option(help="By default that of the first name.")
    ] = None,
    short: Annotated[bool, typer.Option("--short", help="Two pages, for a sermon.")] = False,
    translation: TranslationOption = None,
) -> None:
    """Write a thematic study, with footnotes and sources."""
    from qbm.output_files import write_outputs
    from qbm.text.arabic import is_arabic

    kind = kind or _SUFFIXES.get(output.suffix.lower() if output else "", "docx")
    lang = lang or ("ar" if is_arabic(topics[0]) else "en")
    name, content = _study(topics, kind, lang, short, translation)
    write_outputs(load_settings().home, {output or Path(name): b64decode(content)})
    print_text(f"Wrote {output or name}\n")


@served
def _study(
    topics: list[str], kind: Format, lang: Literal["ar", "en"], short: bool, translation: str | None
) -> tuple[str, str]:
    from qbm.lookup.studies import study_file
    from qbm.registry.translations import MODERN

    with current_snapshot(translation or load_settings().translation or MODERN) as snapshot:
        name, content = study_file(snapshot, topics, kind, lang, short)
    return name, b64encode(content).decode()


@commands.command()
@served
def cite(
    name: Annotated[list[str], typer.Argument(help="A reference, or an id.")],
    as_json: AsJson = False,
) -> None:
    """Print how to cite a verse, a passage of commentary, an evidence or a relation."""
    from qbm.lookup.citing import citations
    from qbm_api.cli.terminal import texts

    with current_snapshot() as snapshot:
        site = f"http://localhost:{load_settings().port}"
        print_reply(citations(snapshot, " ".join(name), site), as_json, texts.citations)


@commands.command()
@served
def differences(reference: list[str], as_json: AsJson = False) -> None:
    """Print where al-Tabari or al-Qurtubi says that views on a verse differ."""
    from qbm.lookup.differences import differences
    from qbm_api.cli.terminal import texts

    with current_snapshot() as snapshot:
        print_reply(differences(snapshot, " ".join(reference)), as_json, texts.differences)
