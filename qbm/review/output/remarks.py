"""What every form of a report says beside its findings, in the current language."""

from collections.abc import Iterator

from qbm.messages import listed, say, term
from qbm.review.findings import Agent, Finding, Report, Severity, finding_number


def agent_name(agent: Agent) -> str:
    return say(f"review-agent-{agent}")


def severity(level: Severity) -> str:
    return term("severity", level).capitalize()


def failures(report: Report) -> list[str]:
    return [
        say("review-failed", agent=agent_name(f.agent), layer=f.layer, cause=f.cause)
        for f in report.failed_agents
    ]


def notes(report: Report) -> list[str]:
    said = list(report.limitations)
    if invented := report.dropped_findings.ungrounded:
        said.append(say("review-ungrounded", count=invented))
    if report.tokens.input:
        said.append(say("review-tokens", input=report.tokens.input, output=report.tokens.output))
    return said


def checked(report: Report) -> str:
    return listed(f"{say(f'review-count-{name}')} {n}" for name, n in report.checked.items())


def asides(finding: Finding) -> Iterator[str]:
    """The reason for its edit, unless the title gives it, and what the author has added."""
    edit, wording = finding.proposed_edit, finding.metadata.get("wording")
    if edit and edit.rationale not in ("", finding.title):
        yield edit.rationale
    if wording:
        yield say("review-your-wording", wording=wording)
    if note := finding.metadata.get("note"):
        yield say("review-your-note", note=note)


def origin(finding: Finding) -> str:
    """Its number, agent and confidence, the model that wrote it, and the author's decision."""
    said = [say("review-number", number=finding_number(finding.id)), agent_name(finding.agent)]
    said.append(say("review-confidence", confidence=f"{finding.confidence:.2f}"))
    if model := finding.metadata.get("model"):
        part = "part" if "check" in finding.metadata else "whole"
        said.append(say(f"review-written-{part}", model=model))
    if decision := finding.metadata.get("decision"):
        said.append(term("decision", decision))
    return listed(said)


def sources(finding: Finding) -> list[str]:
    return [str(source) for source in finding.metadata.get("sources", ())]
