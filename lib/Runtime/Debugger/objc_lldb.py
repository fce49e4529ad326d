"""Adds `isa` to lldb, and replaces `po`. Load it with `command script import`."""

from typing import Any, Callable

import lldb
from objc_isa import describe_isa

MAX_STRING_BYTES = 1 << 20


class Failure(Exception):
    pass


class Target:
    def __init__(self, context: Any) -> None:
        self.context = context

    def evaluate(self, expression: str) -> int:
        options = lldb.SBExpressionOptions()
        options.SetSuppressPersistentResult(True)
        value = self.context.frame.EvaluateExpression(expression, options)
        if value.error.Fail():
            raise Failure(value.error.description or "the program is not running")
        # Under ARC a variable is a struct that holds the pointer.
        while value.type.GetCanonicalType().IsAggregateType() and value.num_children:
            value = value.GetChildAtIndex(0)
        return int(value.unsigned)

    def read(self, reader: Callable[..., Any], *arguments: int) -> Any:
        error = lldb.SBError()
        result = reader(*arguments, error)
        if error.Fail():
            raise Failure(error.description)
        return result

    def word(self, address: int) -> int:
        return int(self.read(self.context.process.ReadPointerFromMemory, address))

    def string(self, address: int) -> str:
        return str(self.read(self.context.process.ReadCStringFromMemory, address, MAX_STRING_BYTES))

    def symbol(self, name: str) -> int:
        target = self.context.target
        for found in target.FindSymbols(name):
            return int(found.symbol.addr.GetLoadAddress(target))
        raise Failure("the Objective-C runtime is not loaded")


def describe_object(target: Target, address: int) -> str:
    function = target.symbol("_NSPrintForDebugger")
    return target.string(target.evaluate(f"((char *(*)(unsigned long)){function})({address:#x})"))


def report(describe: Callable[[Target, int], str], expression: str, context: Any,
           result: Any) -> None:
    target = Target(context)
    try:
        result.AppendMessage(describe(target, target.evaluate(expression)))
    except Failure as failure:
        result.SetError(str(failure))


def po(debugger: Any, expression: str, context: Any, result: Any, session: Any) -> None:
    """Print an Objective-C object's description: po EXPRESSION-OR-ADDRESS"""
    report(describe_object, expression, context, result)


def isa(debugger: Any, expression: str, context: Any, result: Any, session: Any) -> None:
    """Decode an Objective-C object's isa: isa EXPRESSION-OR-ADDRESS"""
    report(describe_isa, expression, context, result)


def __lldb_init_module(debugger: Any, session: Any) -> None:
    debugger.HandleCommand("command unalias po")
    for name in ("po", "isa"):
        debugger.HandleCommand(f"command script add -o -f {__name__}.{name} {name}")
