"""Commands that start, build, inspect and stop QBM."""

import json
from contextlib import suppress
from typing import Annotated, Literal

import typer

from qbm.errors import UnavailableError
from qbm_api.cli.common import AsJson, current_engine, load_settings

commands = typer.Typer()


ModeOption = Annotated[
    Literal["core", "full"] | None,
    typer.Option(
        help="What to load. core: one commentary, with no download. full: all the sources."
    ),
]
PortOption = Annotated[int | None, typer.Option(help="The service's port. [default: 8000]")]
HostOption = Annotated[str | None, typer.Option(help="Where to listen. [default: 127.0.0.1]")]
Workers = Annotated[int, typer.Option(min=1, max=64, help="How many processes answer requests.")]


@commands.command()
def up(
    mode: ModeOption = None, port: PortOption = None, host: HostOption = None, workers: Workers = 1
) -> None:
    """Start Neo4j, build the graph and serve it, until Ctrl-C."""
    from qbm_api.cli.startup import run_service

    run_service(load_settings(dataset_mode=mode, port=port, host=host), workers)


@commands.command()
def serve(port: PortOption = None, host: HostOption = None, workers: Workers = 1) -> None:
    """Serve a graph that is already built, without starting or changing Neo4j."""
    from qbm_api import service
    from qbm_api.workers import serve

    settings = load_settings(port=port, host=host)
    address = f"QBM is serving at {service.service_url(settings)}. Ctrl-C stops it."
    with (
        suppress(KeyboardInterrupt),
        service.bind(settings) as listener,
        current_engine() as engine,
    ):
        serve(settings, engine, listener, workers, lambda: print(address, flush=True))


@commands.command()
def build(
    mode: ModeOption = None,
    remove: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A loaded source to take out.")
    ] = None,
) -> None:
    """Load what has changed, and repair what was edited."""
    from qbm_api.cli.startup import built_graph, removable

    settings = load_settings(dataset_mode=mode)
    with built_graph(settings, remove=[removable(name) for name in remove or ()]) as engine:
        print(f"Build {engine.snapshot().build.hash}")
    if remove and settings.dataset_mode == "full":
        print("Full mode will load it again. To keep it out, set QBM_DATASET_MODE=core.")


@commands.command()
def down() -> None:
    """Stop the service and the local Neo4j. The graph is kept."""
    from qbm_api.service import stop_service
    from qbm_loaders.neo4j_server import LocalServer

    settings = load_settings()
    server = LocalServer(settings)
    was_running = stop_service(settings) or server.pid
    server.stop()
    print("Stopped." if was_running else "QBM is not running.")


@commands.command()
def status(as_json: AsJson = False) -> None:
    """Say what is running and built. Exits with 1 unless the graph is ready."""
    from qbm.graph.build import read_build, ready_build
    from qbm.graph.integrity import ChangedGraphError
    from qbm.graph.snapshot import check_unedited
    from qbm.graph.store import GraphStore
    from qbm_api.service import running_service
    from qbm_loaders.neo4j_server import LocalServer

    settings = load_settings()
    service, server = running_service(settings), LocalServer(settings)
    report = {"home": str(settings.home), "service": service.url if service else "not running"}
    if settings.neo4j_uri:
        report["neo4j"] = settings.neo4j_uri
    elif server.pid:
        report |= {"neo4j": server.bolt_uri, "browser": server.browser_url}
        report["login"] = f"neo4j, with the password in {settings.password_file}"
    else:
        report["neo4j"] = "not running"
    try:
        with GraphStore.connect(settings) as store:
            built = read_build(store)
            if built.state == "ready":
                check_unedited(store, ready_build(store), settings)
        report["graph"] = built.state
        if built.state == "ready":
            report |= {"dataset_mode": built.dataset_mode, "build_hash": built.hash}
            report |= {"loading": ", ".join(built.loading)} if built.loading else {}
    except ChangedGraphError:
        report["graph"] = "edited. `qbm build` repairs it."
    except UnavailableError as error:
        report["graph"] = f"unavailable. {error}"
    lines = "\n".join(f"{name:<13}{value}" for name, value in report.items())
    print(json.dumps(report, indent=2) if as_json else lines)
    raise typer.Exit(report["graph"] != "ready")
