"""Whether a checked answer passes, and the JUnit report that says so."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree import ElementTree

from qbm.verifier.answers import NamedText
from qbm.verifier.verification import Judged, Outcome, VerifierReply

EXIT_CODES: dict[Outcome, int] = {"fail": 1, "unverified": 3, "pass": 0}
"""Worst first. Bad input exits with 2."""
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Checked(NamedTuple):
    answer: NamedText
    report: VerifierReply

    def failures(self, fail_under: float) -> list[str]:
        found = self.report.answer
        failures = [
            f"Line {self.line(fault)}: {fault.verdict} {kind(fault)}: {fault.text}. "
            + fault.explanation
            for fault in found.faults
        ]
        if found.overall_score < fail_under:
            failures.append(f"The score {found.overall_score:.1f} is under {fail_under:g}.")
        return failures

    def outcome(self, fail_under: float) -> Outcome:
        return "fail" if self.failures(fail_under) else self.report.answer.outcome

    def doubts(self) -> list[str]:
        return [
            f"Line {self.line(each)}: unconfirmed {kind(each)}: {each.text}. {each.explanation}"
            for each in self.report.answer.unconfirmed
        ] or self.report.limitations

    def line(self, finding: Judged) -> int:
        return self.answer.text.count("\n", 0, finding.char_start) + 1


def kind(finding: Judged) -> str:
    return type(finding).__name__.lower().removeprefix("checked")


def junit(checked: Sequence[Checked], fail_under: float) -> str:
    """One test case for each answer. One that is unverified is skipped, and so never a pass."""
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(root, "testsuite", name="qbm verify", tests=str(len(checked)))
    for one in checked:
        name = _NOT_XML.sub("", one.answer.name)
        case = ElementTree.SubElement(suite, "testcase", classname="qbm.verify", name=name)
        if failures := [_NOT_XML.sub("", failure) for failure in one.failures(fail_under)]:
            ElementTree.SubElement(case, "failure", message=failures[0]).text = "\n".join(failures)
        elif one.outcome(fail_under) == "unverified":
            doubts = [_NOT_XML.sub("", doubt) for doubt in one.doubts()]
            ElementTree.SubElement(case, "skipped", message=doubts[0]).text = "\n".join(doubts)
        notes = [f"Score {one.report.answer.overall_score:.1f} of 5.", *one.report.limitations]
        ElementTree.SubElement(case, "system-out").text = "\n".join(notes)
    suite.attrib |= {"failures": str(len(suite.findall("testcase/failure"))), "errors": "0"}
    suite.attrib["skipped"] = str(len(suite.findall("testcase/skipped")))
    ElementTree.indent(root)
    return str(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True), "utf-8")
