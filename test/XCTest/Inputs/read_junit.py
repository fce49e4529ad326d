"""Prints the totals of a JUnit file, then a line for each of its cases."""

import sys
from xml.etree import ElementTree

root = ElementTree.parse(sys.argv[1]).getroot()
print(*map(root.get, ("tests", "failures", "errors", "skipped")))
for case in root.iter("testcase"):
    print(case.get("classname"), case.get("name"),
          *(f"{outcome.tag} {outcome.get('message')!a}" for outcome in case))
