"""What every form of a report says beside its findings."""

from qbm.review.findings import Agent, Finding, Report, Severity
from qbm.text.arabic import is_arabic

_ARABIC_SEVERITIES: dict[Severity, str] = {
    "critical": "جسيم",
    "major": "مهم",
    "minor": "يسير",
    "suggestion": "اقتراح",
}


def agent_name(agent: Agent) -> str:
    return agent.replace("_", " ").title()


def failures(report: Report) -> list[str]:
    return [
        f"The {agent_name(failure.agent)} failed ({failure.layer}): {failure.cause}"
        for failure in report.failed_agents
    ]


def notes(report: Report) -> list[str]:
    said = list(report.limitations)
    if invented := report.dropped_findings.ungrounded:
        said.append(f"Findings dropped for quoting words that are not there: {invented}.")
    if report.tokens.input:
        said.append(f"Tokens: {report.tokens.input:,} in, {report.tokens.output:,} out.")
    return said


def checked(report: Report) -> str:
    return ", ".join(f"{name.replace('_', ' ')} {n}" for name, n in report.checked.items())


def in_arabic(finding: Finding) -> bool:
    return is_arabic(finding.title)


def severity(finding: Finding) -> str:
    """In the language of the finding."""
    if in_arabic(finding):
        return _ARABIC_SEVERITIES[finding.severity]
    return finding.severity.capitalize()


def rationale(finding: Finding) -> str:
    """That of its edit, unless the title has said it."""
    edit = finding.proposed_edit
    return edit.rationale if edit and edit.rationale != finding.title else ""


def origin(finding: Finding) -> str:
    """Its category and confidence, and the model that wrote it, if one did."""
    said = f"{finding.category.replace('_', ': ')}, confidence {finding.confidence:.2f}"
    if model := finding.metadata.get("model"):
        said += f", {'in part ' if 'check' in finding.metadata else ''}written by {model}"
    return said


def sources(finding: Finding) -> list[str]:
    return [str(source) for source in finding.metadata.get("sources", ())]
