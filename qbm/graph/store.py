"""The connection to Neo4j."""

import json
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Self

from neo4j import READ_ACCESS, Driver, GraphDatabase, Query, Session
from neo4j.exceptions import (
    AuthError,
    ConfigurationError,
    DatabaseError,
    DriverError,
    Neo4jError,
    ServiceUnavailable,
    SessionExpired,
    TransientError,
)

from qbm.errors import QbmError, UnavailableError
from qbm.messages import say
from qbm.settings import Settings
from qbm_cypher import statement

Row = dict[str, Any]
Step = tuple[str, Row]
"""The name of a statement, and its parameters."""
READ_SECONDS = 30
CONNECT_SECONDS = 3


class GraphStore:
    """Runs named statements. When Neo4j is away, each method raises ``UnavailableError``."""

    def __init__(self, driver: Driver, database: str = "neo4j", home: Path | None = None) -> None:
        self.driver = driver
        self.database = database
        self.home = home
        """Where to keep what is slow to work out from the store."""

    @classmethod
    def connect(cls, settings: Settings | None = None) -> Self:
        """The server that ``NEO4J_URI`` names, or else the local one of ``QBM_HOME``."""
        settings = settings or Settings()
        uri, auth = login(settings)
        try:
            driver = GraphDatabase.driver(
                uri,
                auth=auth,
                connection_timeout=CONNECT_SECONDS,
                connection_acquisition_timeout=2 * CONNECT_SECONDS,
                notifications_min_severity="OFF",
                telemetry_disabled=True,
            )
        except (ConfigurationError, ValueError) as error:
            raise QbmError(say("store-bad-uri", reason=error)) from error
        database = settings.neo4j_database if settings.neo4j_uri else "neo4j"
        return cls(driver, database, settings.home)

    @contextmanager
    def session(self, **config: Any) -> Iterator[Session]:
        try:
            with self.driver.session(
                database=self.database,
                bookmark_manager=self.driver.execute_query_bookmark_manager,
                **config,
            ) as session:
                yield session
        except AuthError as error:
            raise UnavailableError(say("store-login-refused")) from error
        except DriverError as error:
            raise UnavailableError(say("store-away")) from error
        except DatabaseError as error:
            if "Transaction" not in (error.code or ""):
                raise
            raise UnavailableError(say("store-cannot-write")) from error
        except Neo4jError as error:
            if isinstance(error, TransientError) or "DatabaseNotFound" in (error.code or ""):
                raise UnavailableError(say("store-cannot-serve", reason=error.message)) from error
            raise

    def read(self, name: str, /, **parameters: Any) -> list[Row]:
        """The rows of a named statement, from a read transaction that is bounded in time."""
        query = Query(statement(name), timeout=READ_SECONDS)
        with self.session(default_access_mode=READ_ACCESS) as session:
            try:
                return [dict(record) for record in session.run(query, parameters)]
            except (ServiceUnavailable, SessionExpired):
                # A pooled connection may date from before a restart.
                return [dict(record) for record in session.run(query, parameters)]

    def stream(self, name: str, /, **parameters: Any) -> Iterator[Row]:
        """The rows of a named statement that are too many to hold."""
        with self.session(default_access_mode=READ_ACCESS) as session:
            yield from map(dict, session.run(_text(name, parameters), parameters))

    def last_write(self) -> str:
        """A token that changes whenever anyone commits a change."""
        with self.session(default_access_mode=READ_ACCESS) as session:
            session.run(statement("server/ping")).consume()
            return " ".join(sorted(session.last_bookmarks().raw_values))

    @contextmanager
    def holding(self, name: str, /) -> Iterator[None]:
        """Hold the locks of a named statement, which is never committed. Death releases them."""
        with self.session() as session, closing(session.begin_transaction(timeout=0)) as held:
            held.run(statement(name)).consume()
            yield

    def write(self, name: str, /, **parameters: Any) -> list[Row]:
        """Run a named statement as a transaction of its own."""
        with self.session() as session:
            return session.run(_text(name, parameters), parameters).data()

    def write_together(self, steps: list[Step]) -> None:
        """Run named statements in one transaction: all take effect, or none."""
        with self.session() as session, session.begin_transaction() as transaction:
            for name, parameters in steps:
                transaction.run(_text(name, parameters), parameters).consume()

    def close(self) -> None:
        self.driver.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _text(name: str, parameters: Row) -> str:
    """Cypher uses no index for a label that is a parameter, so ``<label>`` is written in."""

    def written(place: re.Match[str]) -> str:
        names = parameters[place[1]].split(":")
        return ":".join(f"`{name.replace('`', '``')}`" for name in names)

    return re.sub(r"<(\w+)>", written, statement(name))


def login(settings: Settings) -> tuple[str, tuple[str, str] | None]:
    """The address of the Neo4j that the settings select, and its user and password."""
    if settings.neo4j_uri:
        secret = settings.neo4j_password
        auth = (settings.neo4j_username, secret.get_secret_value()) if secret else None
        return settings.neo4j_uri, auth
    if not settings.password_file.exists():
        raise UnavailableError(say("store-no-home", home=settings.home))
    port, record = settings.bolt_port, settings.home / "server.json"
    if record.exists():
        port = json.loads(record.read_bytes())["bolt_port"]
    password = settings.password_file.read_text(encoding="utf-8").strip()
    return f"bolt://127.0.0.1:{port}", ("neo4j", password)
