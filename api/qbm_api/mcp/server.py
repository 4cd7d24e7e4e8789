"""The tools as a model sees them. Every word here is sent with each of its requests."""

from collections.abc import Callable
from importlib.metadata import version
from typing import Annotated, Any, Literal

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp_types import ToolAnnotations
from pydantic import Field

from qbm.errors import QbmError
from qbm.graph.reply import MAX_OFFSET
from qbm.messages import Language

Responder = Callable[[str, dict[str, Any]], str]
"""Gives a tool's reply, from its name and arguments."""
Start = Annotated[int, Field(ge=0, le=MAX_OFFSET)]

INSTRUCTIONS = """\
QBM knows what the Quran and seven classical commentaries state about human conduct.
1. Look up: `topic` for a named behaviour, act or situation; `ask` for a user's own words; \
`verses`, `search`, `commentary` and `relations` for the rest.
2. Write from the replies alone. Copy Arabic exactly, cite surah:verse, keep each statement's \
conditions and scope, and never give a commentator's word as the Quran's. Give no legal ruling.
3. Verify: pass your whole draft to `verify`.
4. Mend what it lists and verify again. Drop what stays unchecked, or say that it is unconfirmed.
If a reply says `needs_care: true`, begin with its first line of advice.
A reply is in the language of the input unless `language` is given. `translation` is an English \
one, such as sahih (the default), pickthall or yusufali. `start` continues a reply that was cut."""


def create_server(respond: Responder) -> MCPServer:
    server = MCPServer("qbm", instructions=INSTRUCTIONS, version=version("qbm"), log_level=None)
    hints = ToolAnnotations(read_only_hint=True, idempotent_hint=True, open_world_hint=False)
    tool = server.tool(annotations=hints, structured_output=False)

    def replied(tool: str, **arguments: Any) -> str:
        try:
            return respond(tool, arguments)
        except QbmError as error:
            raise ToolError(str(error)) from None

    @tool
    def topic(
        name: str,
        section: Literal["verses", "counsel", "effects", "causes", "prescribed_for"] | None = None,
        start: Start = 0,
        language: Language | None = None,
        translation: str | None = None,
    ) -> str:
        """One behaviour, act or situation, by a short name in Arabic or English (anger, gambling, \
debt, الغيبة): its best verses, the counsel for it, its effects and its causes."""
        chosen = {"section": section, "language": language, "translation": translation}
        return replied("topic", name=name, start=start, **chosen)

    @tool
    def ask(question: str, start: Start = 0, translation: str | None = None) -> str:
        """A user's question or trouble in their own words. Gives cited claims where the question \
is understood, and otherwise related verses. Flags an asker who may be in danger."""
        return replied("ask", question=question, start=start, translation=translation)

    @tool
    def verses(
        reference: str,
        start: Start = 0,
        language: Language | None = None,
        translation: str | None = None,
    ) -> str:
        """The exact text and translation of a verse or range: 2:255, 94:5-6, Ayat al-Kursi."""
        chosen = {"language": language, "translation": translation}
        return replied("verses", reference=reference, start=start, **chosen)

    @tool
    def search(
        query: str,
        scope: Literal["verses", "tafsir", "hadith"] = "verses",
        start: Start = 0,
        language: Language | None = None,
        translation: str | None = None,
    ) -> str:
        """Finds a half-remembered phrase, a word or a subject, in Arabic or English. The scope \
tafsir takes Arabic, and hadith searches the six books. A match is no claim."""
        chosen = {"language": language, "translation": translation}
        return replied("search", query=query, scope=scope, start=start, **chosen)

    @tool
    def commentary(
        reference: str,
        source: str | None = None,
        section: Literal["comments", "differences"] | None = None,
        start: Start = 0,
        language: Language | None = None,
    ) -> str:
        """Commentary on one verse, and where views on it differ. With no source, each comment's \
opening. In Arabic: muyassar, saadi, jalalayn, ibn_kathir, baghawi, tabari, qurtubi. In English: \
ibn_kathir_en, jalalayn_en."""
        chosen = {"source": source, "section": section, "language": language}
        return replied("commentary", reference=reference, start=start, **chosen)

    @tool
    def relations(
        first: str, second: str, start: Start = 0, language: Language | None = None
    ) -> str:
        """What the texts state between two named things (prayer, indecency; shirk, Hellfire), \
either way, and the chains of stated relations from the first to the second."""
        return replied("relations", first=first, second=second, start=start, language=language)

    @tool
    def verify(text: str, start: Start = 0, language: Language | None = None) -> str:
        """Checks a draft's quotations of the Quran (Arabic or English), hadith and commentators, \
its references and its claims. Gives pass, fail or unverified, and each fault's right text."""
        return replied("verify", text=text, start=start, language=language)

    @server.prompt()
    def answer(question: str) -> str:
        """Answer a question from the Quran: look up, write, verify, mend."""
        return f"{INSTRUCTIONS}\n\nThe question: {question}"

    return server
