"""The way from nothing to a served graph."""

import os
import signal
import subprocess
import sys
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from threading import Thread
from typing import TYPE_CHECKING

from rich.progress import BarColumn, Progress, TaskID, TaskProgressColumn, TextColumn

from qbm.errors import InvalidInputError, QbmError
from qbm.registry.names import name_key
from qbm.registry.sources import FURTHER_TEXTS, SOURCES, TAFSIRS
from qbm.settings import Settings
from qbm_api.cli.common import console
from qbm_api.service import running_service, service_url, sole_service
from qbm_loaders.corpus.download import available_sources, wanted_sources
from qbm_loaders.neo4j_server import LocalServer

if TYPE_CHECKING:
    from qbm.engine import BehaviorMasteryEngine


class Steps:
    """A progress bar for each step; in a log, a line as each begins."""

    def __init__(self) -> None:
        self.out = console(stderr=True)
        columns = TextColumn("{task.description}"), BarColumn(), TaskProgressColumn()
        self.bars = Progress(*columns, console=self.out, disable=not self.out.is_terminal)
        self._tasks: dict[str, TaskID] = {}
        self._said: set[str] = set()

    def waiting(self, reason: str) -> None:
        if reason not in self._said:
            self._said.add(reason)
            self.out.print(f"{reason}.")

    def __call__(self, step: str, done: int, total: int) -> None:
        if step not in self._tasks:
            self._tasks[step] = self.bars.add_task(step)
            if not self.out.is_terminal:
                self.out.print(f"{step}…")
        self.bars.update(self._tasks[step], completed=done, total=total)


@contextmanager
def built_graph(
    settings: Settings, *, own: bool = False, remove: Collection[str] = ()
) -> Iterator["BehaviorMasteryEngine"]:
    """An engine on an up-to-date graph.

    The local Neo4j is stopped afterwards if it was started here, or if the caller is to ``own`` it.
    An owner goes on to serve, so the sources that must be downloaded are left for later.
    """
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    steps = Steps()
    server = None if settings.neo4j_uri else LocalServer(settings)
    with ExitStack() as stack:
        with steps.bars:
            starting = server is not None and (own or not server.pid)
            if server and starting:
                server.install(partial(steps, "Fetching Neo4j, GDS and Browser"), steps.waiting)
                # Under a running service, a Neo4j that has died is brought back to stay.
                if own or not running_service(settings):
                    stack.callback(server.stop)
                server.launch()
                steps("Starting Neo4j", 0, 1)
            now = settings.model_copy(update={"dataset_mode": "core"}) if own else settings
            fetching = partial(steps, "Fetching sources")
            sources, trouble = available_sources(now, fetching, steps.waiting)
            if trouble:
                steps.out.print(f"{trouble} Going on with what is loaded or at hand.")

            # Imported, and the corpus read, while Java is starting on the other core.
            from qbm.engine import BehaviorMasteryEngine
            from qbm_loaders.build.builder import Builder

            builder = Builder(settings, sources, steps, remove, wanted_sources(settings) * own)
            builder.prepare()
            if server:
                server.wait_ready()
            if starting:
                steps("Starting Neo4j", 1, 1)
            engine = stack.enter_context(BehaviorMasteryEngine.connect(settings))
            builder.build(engine)
        for note in builder.notes:
            steps.out.print(note)
        yield engine


def removable(name: str) -> str:
    """The id of the downloaded source that has this id or name."""
    sources = [SOURCES[tafsir] for tafsir in (*TAFSIRS, *FURTHER_TEXTS) if not SOURCES[tafsir].core]
    for source in sources:
        if name_key(name) in map(name_key, (source.id, source.name_en, source.name_ar)):
            return source.id
    raise InvalidInputError(f"--remove takes one of {', '.join(s.id for s in sources)}.")


def run_service(settings: Settings, workers: int) -> None:
    with (
        suppress(KeyboardInterrupt),
        sole_service(settings) as listener,
        built_graph(settings, own=True) as engine,
        ExitStack() as stack,
    ):
        from qbm_api.workers import serve

        def started() -> None:
            _announce(settings, engine)
            if engine.snapshot().build.loading:
                stack.enter_context(_loading_behind(settings, engine))

        serve(settings, engine, listener, workers, started)


@contextmanager
def _loading_behind(settings: Settings, engine: "BehaviorMasteryEngine") -> Iterator[None]:
    """`qbm build`, in a process of its own, so that it neither slows the service nor grows it."""
    variables = os.environ | {"QBM_HOME": str(settings.home), "QBM_DATASET_MODE": "full"}
    command = [sys.executable, "-m", "qbm_api", "build"]
    child = subprocess.Popen(command, env=variables, stdout=subprocess.DEVNULL)

    def watch() -> None:
        with suppress(QbmError):
            if child.wait() == 0:
                print(_ready_line(engine), flush=True)
            elif child.returncode > 0:
                engine.store.write("load/build", fields={"loading": []})

    watcher = Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        child.kill()
        watcher.join()


def _ready_line(engine: "BehaviorMasteryEngine") -> str:
    snapshot = engine.snapshot()
    behind = " The other sources are loading behind it." * bool(snapshot.build.loading)
    return (
        f"QBM is ready, in {snapshot.build.dataset_mode} mode: {len(snapshot.edges):,} relations "
        f"and {len(snapshot.graph.mentions):,} verse links.{behind}"
    )


def _announce(settings: Settings, engine: "BehaviorMasteryEngine") -> None:
    url = service_url(settings)
    lines = {"API": f"{url}/api/behaviors/BEH_SPI_FASTING/relationships", "API docs": f"{url}/docs"}
    if settings.neo4j_uri:
        lines["Neo4j"] = settings.neo4j_uri
    else:
        server = LocalServer(settings)
        lines |= {"Browser": server.browser_url, "Bolt": server.bolt_uri}
        # A log is no place for a password.
        secret = server.password if console().is_terminal else f"in {settings.password_file}"
        lines["Login"] = f"neo4j, password {secret}"
    print(
        _ready_line(engine),
        *(f"  {name:<9} {value}" for name, value in lines.items()),
        "Ctrl-C or `qbm down` stops it.",
        sep="\n",
        flush=True,
    )
