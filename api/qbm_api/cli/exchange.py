"""``qbm import`` and ``qbm export``."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from qbm_api.cli.common import AsJson, current_snapshot, load_settings, print_result

commands = typer.Typer()


@commands.command("import")
def import_file(
    file: Annotated[Path, typer.Argument(help="A graph in JSON, or edges in CSV or XLSX.")],
    as_json: AsJson = False,
) -> None:
    """Locate a file's claims in the corpus. They wait until a person accepts them."""
    from qbm.user_files import read_bytes
    from qbm_api.cli.terminal.corrections import show_import
    from qbm_loaders.curation.imports.importer import Importer
    from qbm_loaders.curation.imports.reading import read_claims

    name = file.name.encode(errors="replace").decode()
    claims = read_claims(read_bytes(file), name)
    with current_snapshot() as snapshot:
        report = Importer(load_settings(), snapshot).add(claims, name)
    print_result(report, as_json, show_import)


@commands.command()
def export(
    folder: Annotated[Path, typer.Argument(file_okay=False)],
    only: Annotated[
        Literal["csv", "xlsx", "graphml", "json"] | None,
        typer.Option("--format", case_sensitive=False, help="Only the graph, in this format."),
    ] = None,
) -> None:
    """Write the graph as CSV, XLSX, GraphML and JSON, with the dossiers and a manifest."""
    from qbm.export.release import write_release

    with current_snapshot() as snapshot:
        paths = write_release(load_settings().home, snapshot, folder, only)
    written = ", ".join(path.name for path in paths) if only else f"{len(paths)} files"
    print(f"Wrote {written} to {folder}.")
