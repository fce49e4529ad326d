"""Adds the Objective-C commands to gdb. Load it with `source`, or `gdb -x`."""

import re
import shlex
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator

import gdb

sys.path.append(str(Path(__file__).resolve().parent))

from objc_commands import COMMANDS, Command, functions_of_method  # noqa: E402
from objc_program import (  # noqa: E402
    RUNTIME_SOURCE, Failure, Kind, Program, Value, is_built_in, is_owner, is_support_header)


@contextmanager
def failing() -> Iterator[None]:
    try:
        yield
    except gdb.error as error:
        raise Failure(str(error)) from error


def kind_of_type(type_: Any) -> Kind:
    type_ = type_.strip_typedefs()
    if type_.code == gdb.TYPE_CODE_PTR or is_owner(str(type_)):
        return Kind.POINTER
    is_integer = type_.code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_BOOL)
    return Kind.INTEGER if is_integer else Kind.OTHER


class Inferior(Program):
    def word(self, address: int) -> int:
        with failing():
            return int.from_bytes(gdb.selected_inferior().read_memory(address, 8), "little")

    def string(self, address: int) -> str:
        with failing():
            return str(gdb.parse_and_eval(f"(char *){address}").string("utf-8", "replace"))

    def symbol(self, name: str) -> int:
        with failing():
            return int(gdb.parse_and_eval(f"(unsigned long)&'{name}'"))

    def symbol_at(self, address: int) -> str:
        found = str(gdb.execute(f"info symbol {address}", to_string=True))
        return re.split(r"\(| in section", found)[0] if " in section" in found else hex(address)

    def functions_matching(self, pattern: str) -> set[str]:
        listing = gdb.execute(f"info functions -q ^{pattern}", to_string=True)
        return set(re.findall(r"\b_[IC]_\w+", listing))

    def evaluate(self, expression: str) -> Value:
        # A crash must not leave the program stopped inside a call.
        with failing(), gdb.with_parameter("unwindonsignal", True):
            value = gdb.parse_and_eval(expression)
            if value.type.strip_typedefs().code == gdb.TYPE_CODE_REF:
                value = value.referenced_value()
            kind = kind_of_type(value.type)
            if is_owner(str(value.type.strip_typedefs())):
                value = value["object"]
            bits = 0 if kind is Kind.OTHER else int(value) % (1 << 64)
            is_byte = kind is Kind.INTEGER and value.type.strip_typedefs().name == "signed char"
            return Value(kind, bits, str(int(value) if is_byte else value))

    def is_pointer(self, expression: str) -> bool:
        with failing():
            described = gdb.execute(f"ptype {expression}", to_string=True)
        name = re.sub(r"^type = (const )?(class )?", "", described.strip())
        return is_owner(name) or re.search(r"\*( const)? ?&?$", name) is not None


class ObjectCommand(gdb.Command):  # type: ignore[misc]
    def __init__(self, name: str, command: Command) -> None:
        self.__doc__ = command.help
        super().__init__(name, gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)
        self.command = command

    def invoke(self, argument: str, from_tty: bool) -> None:
        try:
            if text := self.command.run(Inferior(), argument):
                print(text)
        except Failure as failure:
            raise gdb.GdbError(str(failure)) from failure


class BreakCommand(gdb.Command):  # type: ignore[misc]
    """The same as `break`, but it also takes a method: b -[Person run]"""

    def __init__(self) -> None:
        super().__init__("b", gdb.COMMAND_BREAKPOINTS, gdb.COMPLETE_LOCATION)

    def invoke(self, argument: str, from_tty: bool) -> None:
        self.dont_repeat()
        try:
            for location in functions_of_method(Inferior(), argument) or [argument]:
                gdb.execute(f"break {location}", from_tty)
        except gdb.error as error:
            raise gdb.GdbError(str(error)) from error


class BeforeStep(gdb.Command):  # type: ignore[misc]
    """`step` passes over objc_msgSend, so this has it stop in the first method that it reaches."""

    def __init__(self) -> None:
        super().__init__("objc-before-step", gdb.COMMAND_SUPPORT)
        self.entries: dict[str, Any] = {}
        gdb.events.stop.connect(self.finish)

    def invoke(self, argument: str, from_tty: bool) -> None:
        if not gdb.selected_thread():
            return
        listing = gdb.execute("info functions -q -n ^_[IC]_", to_string=True)
        for name in set(re.findall(r"\b_[IC]_\w+", listing)) - self.entries.keys():
            symbol = gdb.lookup_static_symbol(name)
            if symbol and not is_built_in(symbol.symtab.objfile.filename):
                self.entries[name] = gdb.Breakpoint(name, internal=True)
                self.entries[name].silent = True
        for entry in self.entries.values():
            entry.thread, entry.enabled = gdb.selected_thread().global_num, True

    def finish(self, stop: Any) -> None:
        for entry in self.entries.values():
            entry.enabled = False
        hit = getattr(stop, "breakpoints", ())
        if hit and not any(each.visible for each in hit):
            gdb.execute("frame")


class AfterStep(gdb.Command):  # type: ignore[misc]
    """A step out of -dealloc ends in the support header's code that released the object."""

    def __init__(self) -> None:
        super().__init__("objc-after-step", gdb.COMMAND_SUPPORT)

    @staticmethod
    def is_in_header() -> bool:
        table = gdb.selected_thread() and gdb.newest_frame().find_sal().symtab
        return bool(table) and is_support_header(table.filename)

    def invoke(self, argument: str, from_tty: bool) -> None:
        if not self.is_in_header():
            return
        with gdb.with_parameter("suppress-cli-notifications", True):
            while self.is_in_header():
                gdb.execute("next", to_string=True)
        if gdb.selected_thread():
            gdb.execute("frame")


for entry in COMMANDS.items():
    ObjectCommand(*entry)
BreakCommand()
BeforeStep()
AfterStep()
for hook, hooked in (("hook-step", "objc-before-step"), ("hookpost-step", "objc-after-step"),
                     ("hookpost-next", "objc-after-step")):
    gdb.execute(f"define {hook}\n{hooked}\nend")
# gdb looks here by a file's name, if it is not where it was compiled.
if RUNTIME_SOURCE.is_dir():
    gdb.execute("set directories " + shlex.quote(
        ":".join([str(gdb.parameter("directories")), *map(str, RUNTIME_SOURCE.glob("**/"))])))
gdb.execute("skip -rfunction ^(objc|__AtAutoreleasePool)::", to_string=True)
