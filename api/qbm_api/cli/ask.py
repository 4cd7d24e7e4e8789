"""The command that answers a question."""

from typing import Annotated

import typer

from qbm_api.cli.common import AsJson, current_snapshot, print_reply
from qbm_api.cli.served import served

commands = typer.Typer()


@commands.command()
@served
def ask(
    question: Annotated[list[str], typer.Argument(help="In Arabic or English.")],
    as_json: AsJson = False,
) -> None:
    """Answer a question, with the words behind each claim."""
    from qbm.questions.ask import ask
    from qbm_api.cli.terminal.answer import answer

    with current_snapshot() as snapshot:
        print_reply(ask(snapshot, " ".join(question)), as_json, answer)
