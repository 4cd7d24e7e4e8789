"""Pin the jars of the local server: ``python scripts/pin_jars.py``. Needs Maven.

Maven resolves each part apart, and the result is written to ``jars.tsv`` in the package.
Where two parts need one library, the earlier part's version wins.
"""

import csv
import hashlib
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

PINS = Path(__file__).parent.parent / "loaders/qbm_loaders/neo4j_server/jars.tsv"
GDS = ("proc", "proc-sysinfo", "opengds-extension", "open-model-catalog", "open-write-services")
PARTS = (
    [("org.neo4j", "neo4j", "5.26.30")],
    [("org.neo4j.gds", artifact, "2.13.9") for artifact in GDS],
    [("org.neo4j.client", "neo4j-browser", "5.24.0")],
)
POM = (
    "<project><modelVersion>4.0.0</modelVersion><groupId>qbm</groupId><artifactId>pins</artifactId>"
    "<version>0</version><dependencies>{}</dependencies></project>"
)
DEPENDENCY = (
    "<dependency><groupId>{}</groupId><artifactId>{}</artifactId><version>{}</version></dependency>"
)
LISTED = re.compile(
    r"(?P<group>[\w.-]+):(?P<artifact>[\w.-]+):jar:(?:(?P<classifier>[\w.-]+):)?"
    r"(?P<version>[\w.+-]+):(?:compile|runtime):(?P<path>.+?\.jar)(?= |$)",
    re.MULTILINE,
)
CALLABLE = re.compile(rb"Lorg/neo4j/procedure/(Procedure|UserFunction|UserAggregationFunction);")


def resolve(maven: str, part: list[tuple[str, str, str]]) -> Iterator[dict[str, str]]:
    """Every jar that the part needs at run time."""
    with tempfile.TemporaryDirectory() as folder:
        pom, listing = Path(folder, "pom.xml"), Path(folder, "listing.txt")
        pom.write_text(POM.format("".join(DEPENDENCY.format(*root) for root in part)))
        options = ["-DoutputAbsoluteArtifactFilename", f"-DoutputFile={listing}"]
        subprocess.run([maven, "-q", "-B", "-f", pom, "dependency:list", *options], check=True)
        for match in LISTED.finditer(listing.read_text()):
            yield match.groupdict(default="")


def is_plugin(jar: dict[str, str]) -> bool:
    """Neo4j loads every class in ``plugins/`` as it starts, so only procedures belong there."""
    if jar["group"] != "org.neo4j.gds":
        return False
    with zipfile.ZipFile(jar["path"]) as archive:
        return any(CALLABLE.search(archive.read(name)) for name in archive.namelist())


def main() -> None:
    maven = shutil.which("mvn") or sys.exit("Maven (mvn) is not on the PATH.")
    jars: dict[tuple[str, str, str], dict[str, str]] = {}
    for part in PARTS:
        for jar in resolve(maven, part):
            jars.setdefault((jar["group"], jar["artifact"], jar["classifier"]), jar)
    with PINS.open("w", newline="") as file:
        writer = csv.writer(file, delimiter="\t", lineterminator="\n")
        writer.writerow(["group", "artifact", "version", "classifier", "folder", "sha256"])
        for (group, artifact, classifier), jar in sorted(jars.items()):
            digest = hashlib.sha256(Path(jar["path"]).read_bytes()).hexdigest()
            folder = "plugins" if is_plugin(jar) else "lib"
            writer.writerow([group, artifact, jar["version"], classifier, folder, digest])
    print(f"Pinned {len(jars)} jars in {PINS}")


if __name__ == "__main__":
    main()
