"""Adds `po` and `isa` to gdb. Load it with `source`, or `gdb -x`."""

import sys
from pathlib import Path
from typing import Callable

import gdb

sys.path.append(str(Path(__file__).resolve().parent))

from objc_isa import describe_isa  # noqa: E402


def evaluate(expression: str) -> int:
    value = gdb.parse_and_eval(expression)
    # Under ARC a variable is a struct that holds the pointer.
    while value.type.strip_typedefs().code in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_REF):
        is_reference = value.type.strip_typedefs().code == gdb.TYPE_CODE_REF
        value = value.referenced_value() if is_reference else value[value.type.fields()[0]]
    return int(value) % (1 << 64)


class Inferior:
    def word(self, address: int) -> int:
        return evaluate(f"*(unsigned long *){address}")

    def string(self, address: int) -> str:
        return str(gdb.parse_and_eval(f"(char *){address}").string("utf-8", "replace"))

    def symbol(self, name: str) -> int:
        return evaluate(f"&{name}")


def describe_object(address: int) -> str:
    call = f"((char *(*)(unsigned long))_NSPrintForDebugger)({address:#x})"
    # A wrong address must not leave the program stopped inside the call.
    with gdb.with_parameter("unwindonsignal", True):
        return Inferior().string(evaluate(call))


class ObjectCommand(gdb.Command):  # type: ignore[misc]
    def __init__(self, name: str, summary: str, describe: Callable[[int], str]) -> None:
        self.__doc__ = f"{summary}\nUsage: {name} EXPRESSION-OR-ADDRESS"
        super().__init__(name, gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)
        self.describe = describe

    def invoke(self, argument: str, from_tty: bool) -> None:
        try:
            print(self.describe(evaluate(argument)))
        except gdb.error as error:
            raise gdb.GdbError(str(error)) from error


ObjectCommand("po", "Print an Objective-C object's description.", describe_object)
ObjectCommand("isa", "Decode an Objective-C object's isa.",
              lambda address: describe_isa(Inferior(), address))
