"""The commands that gdb and lldb both get."""

import re
from typing import Callable, NamedTuple

from objc_expressions import NO_RESULT, translate
from objc_isa import describe_isa, is_object
from objc_program import Failure, Kind, Program
from objc_structures import describe_cache, describe_methods, describe_pool


class Command(NamedTuple):
    help: str
    run: Callable[[Program, str], str]


def describe_value(program: Program, expression: str) -> str:
    """An object's description, also for a number that is an object's address."""
    translated = translate(program, expression)
    if translated == NO_RESULT:
        return ""
    value = program.evaluate(translated)
    if value.bits == 0 and (value.kind is Kind.POINTER or expression.strip() == "0"):
        return "nil"
    if value.kind is not Kind.OTHER and is_object(program, value.bits):
        return program.string(program.call("_NSPrintForDebugger", value.bits))
    return value.text


def of_object(describe: Callable[[Program, int], str]) -> Callable[[Program, str], str]:
    def run(program: Program, expression: str) -> str:
        address = program.evaluate(translate(program, expression)).bits
        if address == 0:
            return "nil"
        if not is_object(program, address):
            raise Failure(f"{address:#x} is not an object")
        return describe(program, address)

    return run


COMMANDS = {
    "po": Command("Print an object's description, or any value: po EXPRESSION", describe_value),
    "isa": Command("Decode an object's isa: isa EXPRESSION", of_object(describe_isa)),
    "cache": Command("Draw a class's method cache: cache EXPRESSION", of_object(describe_cache)),
    "methods": Command("List a class's methods: methods EXPRESSION", of_object(describe_methods)),
    "pool": Command("Draw this thread's autorelease pool pages.",
                    lambda program, _: describe_pool(program)),
}


def functions_of_method(program: Program, location: str) -> list[str]:
    """The functions that `-[Class selector]` was rewritten to. Empty for any other location."""
    found = re.fullmatch(r"([-+])\[(\w+) *(?:\((\w+)\))? +([\w:]+)\]", location.strip(" '\""))
    if not found:
        return []
    sign, cls, category, selector = found.groups()
    start, end = f"_{'I' if sign == '-' else 'C'}_{cls}_", selector.replace(":", "_")
    if category:
        return [f"{start}{category}_{end}"]
    known = {name for name in program.functions_matching(f"{start}.*{end}")
             if re.fullmatch(f"{start}([A-Za-z0-9]+_)?{end}", name)}
    # What looks like a category's name may also be the start of a longer selector.
    return [start + end] if start + end in known or not known else sorted(known)
