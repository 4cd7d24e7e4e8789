"""The graph, the dossiers and discovery as files. One build always gives the same bytes."""

import hashlib
import json
from collections import Counter
from contextlib import suppress
from pathlib import Path
from statistics import fmean
from typing import Any

from qbm.discovery.files import discovery_contents
from qbm.export.formats import FILES, credits, json_bytes, stamp_of
from qbm.graph.model import GraphV3
from qbm.graph.reply import DOSSIER_VERSION, labelling_note
from qbm.graph.snapshot import Snapshot
from qbm.lookup.assembly import dossier
from qbm.lookup.dossier import BehaviorDossier
from qbm.output_files import write_outputs
from qbm.registry import behaviors

MANIFEST = "mastery/mastery_manifest.json"
WORKBOOK = "graph.xlsx"
"""It only repeats the CSV files, in bytes that depend on a library, so no manifest names it."""


def release_files(snapshot: Snapshot) -> dict[str, bytes]:
    """Each file's content by its path. The manifest holds the hashes of the others."""
    dossiers = [dossier(snapshot, behavior.id) for behavior in behaviors()]
    stamp = stamp_of(snapshot)
    contents = {
        "credits.json": credits(snapshot),
        "schema/graph.schema.json": GraphV3.model_json_schema(),
        "schema/dossier.schema.json": BehaviorDossier.model_json_schema(),
        "mastery/mastery_summary.json": stamp | _summary(snapshot, dossiers),
    } | {
        f"mastery/behaviors/{found.behavior_id}.json": found.model_dump() | {"generated_at": None}
        for found in dossiers
    }
    contents |= {path: stamp | part for path, part in discovery_contents(snapshot).items()}
    files = {path: json_bytes(content) for path, content in contents.items()}
    files |= {name: file.content(snapshot) for name, file in FILES.items() if name != WORKBOOK}
    manifest = stamp | {
        "schema_version": DOSSIER_VERSION,
        "dataset_mode": snapshot.build.dataset_mode,
        "dossier_hashes": {found.behavior_id: found.hash for found in dossiers},
        "files": {path: hashlib.sha256(content).hexdigest() for path, content in files.items()},
    }
    return files | {MANIFEST: json_bytes(manifest)}


def write_release(
    home: Path, snapshot: Snapshot, folder: Path, only: str | None = None
) -> list[Path]:
    """All of a release or, given a format, ``only`` the graph in that."""
    if only:
        contents = {
            n: file.content(snapshot) for n, file in FILES.items() if n.endswith(f".{only}")
        }
    else:
        contents = release_files(snapshot) | {WORKBOOK: FILES[WORKBOOK].content(snapshot)}
    files = {folder / name: content for name, content in contents.items()}
    write_outputs(home, files, _exported(folder))
    return list(files)


def _exported(folder: Path) -> set[str]:
    """The hashes of the export that a folder holds, wherever and by whomever it was made."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        manifest = json.loads((folder / MANIFEST).read_bytes())
        return {hashlib.sha256(json_bytes(manifest)).hexdigest(), *manifest["files"].values()}
    return set()


def _summary(snapshot: Snapshot, dossiers: list[BehaviorDossier]) -> dict[str, Any]:
    graph = snapshot.graph
    evidence = [ref for edge in graph.edges for ref in edge.evidence_refs]
    return {
        "note": labelling_note(snapshot.build),
        "dataset_mode": snapshot.build.dataset_mode,
        "dossiers": len(dossiers),
        "mean_completeness": round(fmean(found.completeness_score for found in dossiers), 3),
        "behavior_verse_links": sum(found.evidence_stats.verses for found in dossiers),
        "entities": Counter(node.node_type for node in graph.nodes),
        "counsel": len(graph.counsel),
        "edges": len(graph.edges),
        "edges_by_type": Counter(edge.edge_type for edge in graph.edges),
        "edges_between_behaviors": sum(
            snapshot.nodes[e.source].node_type == snapshot.nodes[e.target].node_type == "BEHAVIOR"
            for e in graph.edges
        ),
        "evidence_by_source": Counter(ref.source for ref in evidence),
        "evidence_by_rule": Counter(ref.rule_id for ref in evidence),
        "behaviors": {
            found.behavior_id: found.evidence_stats.model_dump()
            | found.model_dump(include={"completeness_score", "missing_fields"})
            for found in dossiers
        },
    }
