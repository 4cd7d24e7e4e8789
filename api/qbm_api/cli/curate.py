"""``qbm curate``."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from subprocess import DEVNULL, Popen
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from qbm.errors import InvalidInputError
from qbm.messages import say
from qbm_api.cli.common import (
    AsJson,
    Limit,
    Offset,
    current_engine,
    current_snapshot,
    load_settings,
    print_reply,
    print_text,
)
from qbm_api.cli.served import caller, served

if TYPE_CHECKING:
    from qbm_loaders.curation.curator import Curator

commands = typer.Typer(
    name="curate", help="Correct links and evidence, in your own name.", no_args_is_help=True
)

Subject = Annotated[
    list[str],
    typer.Argument(
        help="Ids of edges, evidence, links, imported claims or a hypothesis; "
        "or SOURCE RELATION TARGET; or, for a link, ENTITY VERSE."
    ),
]
By = Annotated[str, typer.Option(help="The person whose verdict it is.")]
Note = Annotated[str, typer.Option(help="The reason.")]
_VERDICTS = {
    "accept": "Confirm what the graph holds, or take an imported claim into it.",
    "reject": "Take a link, an evidence or a whole edge out, or turn an imported claim down.",
    "add": "Add a link or an evidence by quoting its words.",
}


def _verdict_command(action: str) -> Callable[..., None]:
    def command(
        subject: Subject,
        by: By,
        verse: Annotated[str, typer.Option(help="A verse or a run of verses.")] = "",
        words: Annotated[str, typer.Option(help="Whole, or as 'first … last'.")] = "",
        commentary: Annotated[str, typer.Option(help="Its name, or a chunk's id.")] = "",
        occurrence: Annotated[int | None, typer.Option(help="If the words stand twice.")] = None,
        stance: Annotated[str | None, typer.Option(help="Of a link, such as praised.")] = None,
        relevance: Annotated[
            Literal["direct", "indirect"] | None, typer.Option(help="Of a link.")
        ] = None,
        jointly_with: Annotated[
            list[str] | None, typer.Option(help="A further condition of a relation.")
        ] = None,
        when: Annotated[str | None, typer.Option(help="this_life, hereafter, unstated.")] = None,
        whom: Annotated[str | None, typer.Option(help="anyone or particular.")] = None,
        role: Annotated[str | None, typer.Option(help="Of counsel, such as in_oneself.")] = None,
        agent: Annotated[str | None, typer.Option(help="A link's doer.")] = None,
        addressee: Annotated[str | None, typer.Option(help="To whom a link is said.")] = None,
        fault: Annotated[str | None, typer.Option(help="Of a rejection, such as reversed.")] = None,
        note: Note = "",
        as_json: AsJson = False,
    ) -> None:
        fields: dict[str, Any] = {"action": action, "by": by, "note": note, "verse": verse}
        fields |= {"words": words, "commentary": commentary, "occurrence": occurrence}
        fields |= {"stance": stance, "relevance": relevance, "jointly_with": jointly_with}
        fields |= {"when": when, "whom": whom, "role": role, "agent": agent, "addressee": addressee}
        _record(subject, fields | {"fault": fault}, as_json)

    return command


@served
def _record(subject: list[str], fields: dict[str, Any], as_json: bool) -> None:
    from qbm_api.cli.terminal.corrections import show_verdicts
    from qbm_loaders.curation.request import VerdictRequest

    with _as_options():
        requests = [VerdictRequest(**fields | named) for named in _subjects(subject)]
    with _curator(correcting=True) as curator:
        print_reply(curator.record(requests), as_json, show_verdicts)


for _action, _help in _VERDICTS.items():
    commands.command(_action, help=_help)(_verdict_command(_action))


@commands.command()
@served
def undo(ids: list[str], by: By, note: Note = "", as_json: AsJson = False) -> None:
    """Undo verdicts, by their ids."""
    from qbm_api.cli.terminal.corrections import show_verdicts
    from qbm_loaders.curation.request import Signature

    with _as_options():
        signature = Signature(by=by, note=note)
    with _curator(correcting=True) as curator:
        print_reply(curator.undo(ids, signature), as_json, show_verdicts)


@commands.command("list")
@served
def list_verdicts(
    state: Literal["applied", "lapsed", "pending", "undone"] | None = None,
    limit: Limit = 50,
    offset: Offset = 0,
    as_json: AsJson = False,
) -> None:
    """The verdicts, newest first, and what has become of each."""
    from qbm.graph.reply import Page
    from qbm_api.cli.terminal.corrections import show_verdicts

    with _curator() as curator:
        found = curator.verdicts(Page(limit=limit, offset=offset), state, dismissals=True)
    print_reply(found, as_json, show_verdicts)


@commands.command()
@served
def rows(ledger: Literal["mentions", "relations"]) -> None:
    """Print the verdicts in force as rows of a shipped ledger, to send upstream."""
    from qbm_loaders.ledger.verdicts import MentionVerdict, RelationVerdict, Verdict

    kind: type[Verdict] = MentionVerdict if ledger == "mentions" else RelationVerdict
    with _curator() as curator:
        table = kind.table(row for row in curator.rows() if isinstance(row, kind))
    print_text(table)


@commands.command()
@served
def imports(
    state: Literal["waiting", "accepted", "rejected", "in_graph"] | None = None,
    limit: Limit = 50,
    offset: Offset = 0,
    as_json: AsJson = False,
) -> None:
    """The imported claims, and which of them still wait."""
    from qbm.graph.reply import Page
    from qbm_api.cli.terminal.corrections import show_imported
    from qbm_loaders.curation.imports.importer import Importer

    with current_snapshot() as snapshot:
        found = Importer(load_settings(), snapshot).claims(Page(limit=limit, offset=offset), state)
    print_reply(found, as_json, show_imported)


def _subjects(parts: list[str]) -> list[dict[str, Any]]:
    from qbm_loaders.curation.subjects import ID_PREFIXES

    if all(part.startswith(ID_PREFIXES) for part in parts):
        return [{"id": part} for part in dict.fromkeys(parts)]
    match parts:
        case [entity]:
            return [{"source": entity}]
        case [entity, verse]:
            return [{"source": entity, "verse": verse}]
        case [source, relation, target]:
            return [{"source": source, "relation": relation, "target": target}]
        case [hypothesis, source, relation, target] if hypothesis.startswith(ID_PREFIXES):
            return [{"id": hypothesis, "source": source, "relation": relation, "target": target}]
    raise InvalidInputError(say("command-quote-names"))


def _as_options() -> AbstractContextManager[None]:
    """Reports a field that is refused as the option that gave it."""
    from qbm.validation import validating

    return validating(lambda field: f"--{field.replace('_', '-')}")


@contextmanager
def _curator(*, correcting: bool = False) -> Iterator[Curator]:
    from qbm.discovery.following import restamped
    from qbm_loaders.curation.curator import Curator

    with current_engine() as engine:
        yield Curator(load_settings(), engine)
        if correcting and not caller.get() and not restamped(engine.snapshot()):
            # No service is there to run discovery, so a command does, and outlives this one.
            command = [sys.executable, "-m", "qbm_api", "discover"]
            Popen(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True)
