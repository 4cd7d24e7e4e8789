"""``qbm discover``: what the graph shows as a whole."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from qbm_api.cli.common import AsJson, Limit, Offset, current_engine, current_snapshot, print_reply
from qbm_api.cli.served import caller, served

if TYPE_CHECKING:
    from qbm.graph.snapshot import Snapshot

commands = typer.Typer()
discover = typer.Typer(rich_markup_mode=None)
commands.add_typer(discover, name="discover")

End = Annotated[str, typer.Argument(help="Any entity, by id or name.")]
Hops = Annotated[int, typer.Option(min=1, max=6)]


@discover.callback(invoke_without_command=True)
def overview(context: typer.Context, as_json: AsJson = False) -> None:
    """Print paths, bridges, communities, motifs or hypotheses; alone, an overview."""
    if context.invoked_subcommand:
        if as_json:
            raise typer.BadParameter(f"Put --json after `{context.invoked_subcommand}`.")
    else:
        _overview(as_json)


@served
def _overview(as_json: bool) -> None:
    from qbm.discovery import replies
    from qbm_api.cli.terminal import discovery

    with _caught_up() as snapshot:
        print_reply(replies.overview(snapshot), as_json, discovery.overview)


@discover.command()
@served
def paths(
    source: End,
    target: End,
    min_hops: Hops = 1,
    max_hops: Hops = 6,
    limit: Limit = 10,
    offset: Offset = 0,
    as_json: AsJson = False,
) -> None:
    """Print the chains of stated relations from one entity to another."""
    from qbm.discovery import replies
    from qbm.graph.reply import Page
    from qbm_api.cli.terminal import discovery

    with current_snapshot() as snapshot:
        page = Page(limit=limit, offset=offset)
        reply = replies.paths(snapshot, source, target, min_hops, max_hops, page)
        print_reply(reply, as_json, discovery.paths)


@discover.command()
@served
def bridges(limit: Limit = 20, offset: Offset = 0, as_json: AsJson = False) -> None:
    """Print the behaviours that lie on chains between others."""
    from qbm.discovery import replies
    from qbm.graph.reply import Page
    from qbm_api.cli.terminal import discovery

    with _caught_up() as snapshot:
        reply = replies.bridges(snapshot, Page(limit=limit, offset=offset))
        print_reply(reply, as_json, discovery.bridges)


@discover.command()
@served
def communities(as_json: AsJson = False) -> None:
    """Print the groups of behaviours that the Quran speaks of together."""
    from qbm.discovery import replies
    from qbm_api.cli.terminal import discovery

    with _caught_up() as snapshot:
        print_reply(replies.communities(snapshot), as_json, discovery.communities)


@discover.command()
@served
def motifs(limit: Limit = 20, offset: Offset = 0, as_json: AsJson = False) -> None:
    """Print the patterns of relations that recur."""
    from qbm.discovery import replies
    from qbm.graph.reply import Page
    from qbm_api.cli.terminal import discovery

    with _caught_up() as snapshot:
        reply = replies.motifs(snapshot, Page(limit=limit, offset=offset))
        print_reply(reply, as_json, discovery.motifs)


@discover.command()
@served
def hypotheses(
    type: Literal["path", "bridge", "motif", "link_prediction"] | None = None,
    min_confidence: Annotated[float, typer.Option(min=0, max=1)] = 0,
    limit: Limit = 20,
    offset: Offset = 0,
    as_json: AsJson = False,
) -> None:
    """Print unconfirmed leads, and what speaks against each."""
    from qbm.discovery import replies
    from qbm.graph.reply import Page
    from qbm_api.cli.terminal import discovery

    with _caught_up() as snapshot:
        reply = replies.hypotheses(snapshot, type, min_confidence, Page(limit=limit, offset=offset))
        print_reply(reply, as_json, discovery.hypotheses)


@contextmanager
def _caught_up() -> Iterator["Snapshot"]:
    """A service follows corrections by itself. Without one, this command does."""
    from qbm.discovery.following import catch_up
    from qbm.discovery.served import lag

    with current_engine() as engine:
        if not caller.get() and lag(engine.snapshot()):
            catch_up(engine.store, engine.snapshot)
        yield engine.snapshot()
