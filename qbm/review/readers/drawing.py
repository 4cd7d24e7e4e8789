"""Runs only the operators of a PDF page that place text.

pdfminer's own tokeniser takes most of the time allowed for a long review, since vowelled Arabic
is drawn a glyph at a time.
"""

import re
from collections.abc import Sequence
from typing import Any

from pdfminer.pdfinterp import PDFPageInterpreter
from pdfminer.pdftypes import stream_value
from pdfminer.psparser import LIT

_TOKEN = re.compile(
    rb"(?P<number>[-+]?(?:\d+\.?\d*|\.\d+))|<(?P<hex>[\dA-Fa-f\s]*+)>"
    rb"|(?P<open>\[|<<)|(?P<close>\]|>>)"
    rb"|\((?P<string>(?:[^\\()]++|\\.|\((?:[^\\()]++|\\.)*+\))*+)\)|/(?P<name>[^\s()<>\[\]/%]*)"
    rb"|%[^\r\n]*|BI\s.*?(?:\sEI\s|\Z)|(?P<operator>[A-Za-z'\"]+\*?)",
    re.DOTALL,
)
_ESCAPE = re.compile(rb"\\([0-7]{1,3}|\r\n|.)", re.DOTALL)
_ESCAPED = {b"n": b"\n", b"r": b"\r", b"t": b"\t", b"b": b"\b", b"f": b"\f"}
_PLAINLY_NAMED = "q Q cm Do BMC BDC EMC BT Tc Tw Tz TL Tf Ts Td TD Tm TJ Tj"
_OPERATORS = {name: name for name in _PLAINLY_NAMED.split()} | {"T*": "T_a", "'": "_q", '"': "_w"}


class TextInterpreter(PDFPageInterpreter):
    def execute(self, streams: Sequence[object]) -> None:
        methods = {op.encode(): getattr(self, f"do_{name}") for op, name in _OPERATORS.items()}
        operands: list[Any] = []
        opened: list[int] = []
        for token in _TOKEN.finditer(b"\n".join(stream_value(s).get_data() for s in streams)):
            kind = token.lastgroup
            if kind == "number":
                operands.append(float(token[0]))
            elif kind == "operator" and not opened:
                method = methods.get(token[0])
                if method and len(operands) == method.__code__.co_argcount - 1:
                    method(*operands)
                operands = []
            elif kind == "open":
                opened.append(len(operands))
            elif kind == "close" and opened:
                first = opened.pop()
                items = operands[first:]
                operands[first:] = [items if token[0] == b"]" else _dictionary(items)]
            elif kind:
                operands.append(_operand(kind, token[kind]))


def _operand(kind: str, written: bytes) -> object:
    if kind == "hex":
        digits = b"".join(written.split()).decode()
        return bytes.fromhex(digits + "0" * (len(digits) % 2))
    if kind == "string":
        return _ESCAPE.sub(_unescaped, written)
    name = re.sub(rb"#([\dA-Fa-f]{2})", lambda code: bytes.fromhex(code[1].decode()), written)
    return LIT(name.decode(errors="replace"))


def _unescaped(escape: re.Match[bytes]) -> bytes:
    if escape[1][0] in b"01234567":
        return bytes([int(escape[1], 8) % 256])
    return _ESCAPED.get(escape[1], escape[1].strip(b"\r\n"))


def _dictionary(items: list[Any]) -> dict[str, Any]:
    return {
        getattr(key, "name", ""): value for key, value in zip(items[::2], items[1::2], strict=False)
    }
