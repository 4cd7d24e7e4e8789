"""Reads a reader's typed verdicts, one a line, into the ledgers. See docs/architecture.md."""

from collections.abc import Callable, Iterable, Iterator
from itertools import product
from pathlib import Path
from tempfile import gettempdir
from typing import Any, TypeVar

from filelock import FileLock

from qbm.errors import InvalidInputError, QbmError
from qbm.graph.vocabulary import CONTEXT_VALUES, RULES, UNKNOWN
from qbm.registry import entities
from qbm_loaders.ledger.address import WordSpan, parse_address
from qbm_loaders.ledger.proposals.lemmas import occurrences
from qbm_loaders.ledger.verdicts import (
    ContextVerdict,
    CounselVerdict,
    MentionVerdict,
    RelationVerdict,
    Verdict,
)
from scripts.desk.locate import entity_id, locate

V = TypeVar("V", bound=Verdict)

_CODES = {
    "c": {"stance": "commanded"},
    "p": {"stance": "praised"},
    "f": {"stance": "forbidden"},
    "b": {"stance": "blamed"},
    "g": {"stance": "negated"},
    "n": {"stance": "narrated"},
    "s": {"stance": "consoled"},
    "m": {"stance": "permitted"},
    "xs": {"verdict": "other_sense"},
    "xd": {"verdict": "divine_subject"},
    "xc": {"verdict": "not_conduct"},
    "xn": {"verdict": "not_stated"},
    "d": {"verdict": "direct"},
    "i": {"verdict": "indirect"},
    "!": {"prominence": "key"},
    "~": {"prominence": "passing"},
}


_SCOPE = {
    "life": {"when": "this_life"},
    "next": {"when": "hereafter"},
    "open": {"when": "unstated"},
    "any": {"whom": "anyone"},
    "story": {"whom": "particular"},
    "narrowed": {"narrowed": "narrowed"},
}


def mention_fields(codes: Iterable[str]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for code in codes:
        if code.startswith("#"):
            fields |= {"rank": int(code[1:]), "prominence": "key"}
        elif code.startswith(">"):
            fields["addressee"] = entity_id(code[1:], "AGT_") if code != ">none" else None
        elif code == "none":
            fields["agent"] = None
        else:
            fields |= _CODES.get(code) or {"agent": entity_id(code, "AGT_")}
    return fields


def scope_fields(codes: Iterable[str]) -> dict[str, str]:
    return {name: value for code in codes for name, value in _SCOPE[code].items()}


def mention(entity: str, cells: list[str]) -> Iterator[MentionVerdict]:
    fields: dict[str, Any] = {"entity": entity}
    if len(cells[0].split()) > 1:
        place, *codes = cells[0].split()
        address, commentary = parse_address(place), cells[1:]
        proposed = address in occurrences(entities()[entity], entities()[entity].lemmas)
        if not proposed and not any(v.address == address for v in MentionVerdict.read(entity)):
            raise InvalidInputError("no lemma proposes this word: quote the words instead")
        fields["verdict"] = "direct" if proposed else "indirect"
    else:
        address, codes, commentary = locate(cells[0], cells[1]), cells[2].split(), cells[3:]
        fields["verdict"] = "indirect"
    if not isinstance(address, WordSpan) or address.ayah != address.last_ayah:
        raise InvalidInputError("a mention stands in one verse")
    fields |= mention_fields(codes)
    if fields["verdict"].endswith("direct") and "stance" not in fields:
        raise InvalidInputError("an accepted mention needs a stance")
    if commentary:
        fields["commentary"] = locate(*commentary)
    yield MentionVerdict(address=address, **fields)


def relation(_: str, cells: list[str]) -> Iterator[RelationVerdict]:
    place, words, claim, rule, *remarks = cells
    address = locate(place, words) if words else parse_address(place)
    sources, edge_type, targets = claim.split()
    family = "QURAN" if isinstance(address, WordSpan) else "TAFSIR"
    fields: dict[str, Any] = {
        "edge_type": edge_type,
        "rule_id": _rule(f"{family}_{rule}"),
        "verdict": "stated",
    }
    others: list[str] = []
    for remark in filter(None, remarks):
        if remark.startswith("with "):
            others = [entity_id(part.strip()) for part in remark[5:].split(";")]
        elif remark.startswith("x "):
            fields["verdict"] = remark.removeprefix("x ")
        else:
            fields |= scope_fields(remark.split())
    if fields["verdict"] == "stated" and not {"when", "whom"} <= fields.keys():
        raise InvalidInputError("a relation needs its scope: life, next or open, and any or story")
    for alternative, target in product(sources.split(","), targets.split(",")):
        together = [entity_id(name) for name in alternative.split("+")]
        for source in together:
            ends = [source, entity_id(target)]
            if ends[0] == ends[1]:
                raise InvalidInputError("a relation needs two entities")
            if edge_type == "OPPOSITE":
                ends.sort()
            joint = ";".join([other for other in together if other != source] + others)
            yield RelationVerdict(
                address=address, source=ends[0], target=ends[1], jointly_with=joint, **fields
            )


def counsel(target: str, cells: list[str]) -> Iterator[CounselVerdict]:
    place, words, sources, codes = cells
    role, whom = codes.split()
    for source in sources.split(","):
        fields: dict[str, Any] = {
            "source": entity_id(source.strip()),
            "target": target,
            "role": role,
        }
        yield CounselVerdict(address=locate(place, words), **fields | scope_fields([whom]))


def context(behavior: str, cells: list[str]) -> Iterator[ContextVerdict]:
    field, value, *citation = cells
    fields: dict[str, Any] = {"behavior": behavior, "field": field, "value": value}
    if value == UNKNOWN:
        yield ContextVerdict(reason=citation[0], **fields)
        return
    if field == "organ_links":
        fields["value"] = entity_id(value, "ORG_")
    elif (field, value) not in CONTEXT_VALUES:
        raise InvalidInputError(f"{value} is not a value of {field}")
    if len(citation) == 1:
        yield ContextVerdict(rule_id=_rule(citation[0]), **fields)
    else:
        yield ContextVerdict(rule_id="CONTEXT_STATED", address=locate(*citation), **fields)


def record(
    kind: type[V], parse: Callable[[str, list[str]], Iterable[V]], lines: Iterable[str]
) -> Iterator[str]:
    """Record each sound line, and report the others. A line after ``-`` withdraws its verdict."""
    changes: dict[str, list[tuple[V, bool]]] = {}
    entity = ""
    for line in filter(None, map(str.strip, lines)):
        try:
            if line.startswith("@"):
                entity = ""
                entity = entity_id(line[1:])
                continue
            for verdict in parse(entity, [cell.strip() for cell in line.lstrip("- ").split("|")]):
                changes.setdefault(verdict.file, []).append((verdict, line.startswith("-")))
        except (QbmError, ValueError, LookupError, TypeError) as error:
            yield f"REFUSED {entity} {line}  <- {' '.join(str(error).split())[:200]}"
    with FileLock(Path(gettempdir()) / "qbm-desk.lock"):
        for file, verdicts in changes.items():
            kept = {verdict.subject: verdict for verdict in kind.read(file)}
            for verdict, withdrawn in verdicts:
                if not withdrawn:
                    kept[verdict.subject] = verdict
                elif kept.pop(verdict.subject, None) is None:
                    yield f"REFUSED nothing to withdraw: {verdict.subject}"
            kind.write(file, kept.values())
    yield f"{sum(map(len, changes.values()))} verdicts in {len(changes)} files"


def _rule(name: str) -> str:
    if name.upper() not in RULES:
        raise InvalidInputError(f"there is no rule {name.upper()}")
    return name.upper()
