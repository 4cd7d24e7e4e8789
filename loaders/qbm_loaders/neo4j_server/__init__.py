"""Neo4j with GDS and Browser on this machine, with no Docker and no installed Java."""

from qbm_loaders.neo4j_server.local import LocalServer

__all__ = ["LocalServer"]
