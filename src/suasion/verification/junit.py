"""Results as JUnit XML, which CI servers show."""

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from suasion.verification.results import Result

_TAGS = {"failed": "failure", "error": "error"}
# XML has no way to hold most of these, not even as a reference.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def junit_xml(campaign: str, results: Sequence[Result]) -> str:
    """A test case for each conversation. A control character is spelt out, as in `\\x1b`."""
    statuses = [result.status for result in results]
    totals = {
        "tests": str(len(results)),
        "failures": str(statuses.count("failed")),
        "errors": str(statuses.count("error")),
        "time": f"{sum(result.seconds for result in results):.3f}",
    }
    root = Element("testsuites", totals)
    suite = SubElement(root, "testsuite", totals, name=campaign, skipped="0")
    for result in results:
        case = SubElement(
            suite, "testcase", classname=campaign, name=result.name, time=f"{result.seconds:.3f}"
        )
        if tag := _TAGS.get(result.status):
            SubElement(case, tag, message="; ".join(result.problems)).text = "\n".join(result.account())
    indent(root)
    xml = _UNWRITABLE.sub(lambda found: ascii(found[0])[1:-1], tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{xml}\n'
