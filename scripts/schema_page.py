"""The manual's page on the schema, from cypher/qbm_cypher/schema/graph.toml."""

from collections.abc import Iterator

from qbm.graph.schema import Declared, declared

OPENING = """\
# The schema in Neo4j

<!-- Written by scripts/write_schema_page.py from cypher/qbm_cypher/schema/graph.toml. -->

What [your own Cypher](../cypher.md) can match. A test holds this page to the live graph.

- Everything that QBM writes has `managed: true`, and a build replaces only that. Leave it off what
  you add.
- Offsets count code points and exclude the end, so the words are
  `substring(text, char_start, char_end - char_start)`.
- A property marked ? may be absent. One described as JSON is a string, since a property cannot be a
  map.
"""


def page() -> str:
    lines = [OPENING, "```mermaid", *_diagram(), "```"]
    for title, elements in (
        ("Nodes", declared("nodes")),
        ("Relationships", declared("relationships")),
    ):
        lines += ["", f"## {title}"]
        for name, element in elements.items():
            lines += ["", f"### {name}", "", *_section(element)]
    return "\n".join(lines) + "\n"


def _diagram() -> Iterator[str]:
    yield "flowchart LR"
    for label, node in declared("nodes").items():
        yield f"  {label} -. is an .-> {node.parent}" if node.parent else f"  {label}"
    types: dict[tuple[str, str], list[str]] = {}
    for name, relationship in declared("relationships").items():
        for ends in relationship.ends:
            types.setdefault(ends, []).append(name)
    for (start, end), names in types.items():
        yield f'  {start} -->|"{"<br>".join(names)}"| {end}'


def _section(element: Declared) -> Iterator[str]:
    ends = ", ".join(f"`{start}` → `{end}`" for start, end in element.ends)
    yield f"{ends}. {element.meaning}" if ends else element.meaning
    if element.properties:
        yield "\n| Property | Type | Meaning |\n|---|---|---|"
    for row in element.properties:
        names = ", ".join(f"`{name}`" for name in row.names)
        kind = f"{row.type.removesuffix('Array')} list" if "Array" in row.type else row.type
        kind = kind.replace("Long", "Integer").replace("Double", "Float")
        yield f"| {names} | {kind}{'?' * row.optional} | {row.meaning} |"
