"""Starting, finding and stopping the server of one ``QBM_HOME``."""

import json
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import psutil
from filelock import FileLock

from qbm.errors import QbmError
from qbm.settings import Settings
from qbm_cypher import statement
from qbm_loaders.downloader import Counter, Waiting
from qbm_loaders.neo4j_server import databases
from qbm_loaders.neo4j_server.configuration import home_argument, java_command, neo4j_conf
from qbm_loaders.neo4j_server.diagnosis import LOOPBACK, check_ports, telling_lines
from qbm_loaders.neo4j_server.jars import JarCache, pinned_jars
from qbm_loaders.neo4j_server.login import USER, prepare_login, read_password
from qbm_loaders.neo4j_server.stopping import OWN_CONSOLE, ask_to_stop

START_SECONDS = 240.0
STOP_SECONDS = 30.0
POLL_SECONDS = 0.1


class LocalServer:
    """The Neo4j server of ``settings.home``. Any process may ask for it, or stop it."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._jars = JarCache(settings.cache, pinned_jars(), settings.maven_mirror)
        self._folder = settings.home.resolve() / "neo4j"
        self._data = self._folder / "data"
        self._conf_file = self._folder / "conf" / "neo4j.conf"
        self._record_file = settings.home / "server.json"
        self._lock = FileLock(settings.home / "server.lock")
        self._child: subprocess.Popen[bytes] | None = None

    @property
    def pid(self) -> int | None:
        """The id of this home's running server, whichever process launched it."""
        if self._child and self._child.poll() is None:
            return self._child.pid
        # Ids are recycled, so the recorded one counts only if it runs Neo4j on this very folder.
        pid = self._record().get("pid")
        with suppress(psutil.Error, TypeError, ValueError):
            if pid and home_argument(self._folder) in psutil.Process(pid).cmdline():
                return pid
        return None

    @property
    def bolt_uri(self) -> str:
        return f"bolt://{LOOPBACK}:{self._port('bolt_port')}"

    @property
    def browser_url(self) -> str:
        """Browser's address. It learns the Bolt port from the server."""
        return f"http://localhost:{self._port('browser_port')}/browser/"

    @property
    def password(self) -> str:
        """The password of the user ``neo4j``. The first launch makes it."""
        file = self._settings.password_file
        if password := read_password(file):
            return password
        raise QbmError(f"There is no password in {file}. The next `qbm up` makes a new one.")

    @property
    def log_file(self) -> Path:
        """What the server has printed since its last launch."""
        return self._folder / "logs" / "console.log"

    def install(self, count: Counter | None = None, waiting: Waiting | None = None) -> None:
        """Fetch missing or damaged jars, calling ``count(done, total)`` if there are any."""
        self._jars.install(count, waiting)

    def launch(self) -> None:
        """Start the installed server, and return without waiting for it.

        One that runs already is adopted, or replaced if settings differ or the password is lost.
        """
        conf = neo4j_conf(self._settings, self._jars.folder)
        try:
            self._settings.home.mkdir(parents=True, exist_ok=True)
            with self._lock:
                if self.pid and self._runs_with(conf):
                    return
                self.stop()
                check_ports(self._settings)
                self._spawn(conf)
        except OSError as error:
            raise QbmError(f"Cannot start Neo4j in {self._settings.home}: {error}") from error

    def wait_ready(self, timeout: float = START_SECONDS) -> None:
        """Wait until the database answers on Bolt. A server that never does is stopped."""
        from neo4j import GraphDatabase  # Slow to import: by now Java is starting meanwhile.
        from neo4j.exceptions import AuthError, DriverError, Neo4jError

        deadline = time.monotonic() + timeout
        auth = (USER, self.password)
        with GraphDatabase.driver(self.bolt_uri, auth=auth, connection_timeout=5) as driver:
            while self.pid:
                try:
                    with driver.session(database="neo4j") as session:
                        session.run(statement("server/ping")).consume()
                    databases.mark_created(self._data)
                    return
                except AuthError as error:
                    if self._child:
                        self.stop()
                    raise QbmError(
                        f"Neo4j refuses the password in {self._settings.password_file}. Write the "
                        "right one there, or delete the file to get a new one; the graph is kept."
                    ) from error
                except Neo4jError as error:
                    what = f"Neo4j cannot open its database in {self._data}."
                    raise self._failure(what, self.log_file.with_name("debug.log")) from error
                except DriverError as error:
                    if time.monotonic() > deadline:
                        raise self._failure(f"Neo4j did not answer in {timeout:g} s.") from error
                time.sleep(POLL_SECONDS)
        raise self._failure("Neo4j stopped before it was ready.")

    def start(self) -> None:
        """Install, launch and wait."""
        self.install()
        self.launch()
        self.wait_ready()

    def stop(self) -> None:
        """Stop the server if it runs, by force if it must, and wait until it is gone."""
        if not self._child and not self._record_file.exists():
            return
        with self._lock:
            with suppress(psutil.NoSuchProcess):
                if pid := self.pid:
                    process = psutil.Process(pid)
                    ask_to_stop(process)
                    if not _ends(process):
                        process.kill()
                        _ends(process)
                elif dying := self._dying():
                    _ends(dying)
            if self._child:
                self._child.wait()
                self._child = None
            self._record_file.unlink(missing_ok=True)

    def _record(self) -> dict[str, int]:
        try:
            return dict(json.loads(self._record_file.read_bytes()))
        except (OSError, ValueError, TypeError):
            return {}

    def _dying(self) -> psutil.Process | None:
        """The server if it was just killed: it loses its command line before it frees its ports."""
        record = self._record()
        with suppress(psutil.Error, KeyError, TypeError, ValueError):
            process = psutil.Process(record["pid"])
            recorded = process.create_time() == record["create_time"]
            if recorded and (process.status() == psutil.STATUS_ZOMBIE or not process.cmdline()):
                return process
        return None

    def _port(self, name: str) -> int:
        """The running server's port, which another shell's settings may not know."""
        configured: int = getattr(self._settings, name)
        return self._record().get(name, configured) if self.pid else configured

    def _runs_with(self, conf: str) -> bool:
        return (
            bool(read_password(self._settings.password_file))
            and self._conf_file.exists()
            and self._conf_file.read_text(encoding="utf-8") == conf
        )

    def _spawn(self, conf: str) -> None:
        self._folder.mkdir(mode=0o700, exist_ok=True)
        for name in ("conf", "logs", "web"):  # Without web/, Browser is not served.
            (self._folder / name).mkdir(exist_ok=True)
        self._conf_file.write_text(conf, encoding="utf-8")
        databases.drop_half_created(self._data, self.log_file)
        prepare_login(self._settings.password_file, self._data)
        databases.mark_new(self._data)
        with self.log_file.open("wb") as log:
            # But for Windows, Java stays in the caller's process group, and ends with its terminal.
            self._child = subprocess.Popen(
                java_command(self._folder, self._jars.folder),
                cwd=self._folder,
                creationflags=OWN_CONSOLE,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        record = {
            "format_version": 1,
            "pid": self._child.pid,
            "create_time": psutil.Process(self._child.pid).create_time(),
            "bolt_port": self._settings.bolt_port,
            "browser_port": self._settings.browser_port,
        }
        draft = self._record_file.with_suffix(".part")
        draft.write_text(json.dumps(record), encoding="utf-8")
        draft.replace(self._record_file)

    def _failure(self, what: str, log: Path | None = None) -> QbmError:
        log = log or self.log_file
        lines = telling_lines(log)
        self.stop()
        return QbmError(f"{what} Its log is {log}{':' if lines else '.'}{lines}")


def _ends(process: psutil.Process) -> bool:
    """Wait for the process to end. One whose parent has yet to collect it has ended."""
    deadline = time.monotonic() + STOP_SECONDS
    with suppress(psutil.NoSuchProcess):
        while process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1:
            if time.monotonic() > deadline:
                return False
            time.sleep(POLL_SECONDS)
    return True
