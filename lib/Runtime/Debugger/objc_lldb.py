"""Adds the Objective-C commands to lldb. Load it with `command script import`."""

import re
import shlex
from typing import Any, Callable

import lldb
from lldb.plugins.parsed_cmd import ParsedCommand
from objc_commands import COMMANDS, Command, functions_of_method
from objc_expressions import translate
from objc_program import (
    RUNTIME_SOURCE, Failure, Kind, Program, Value, is_built_in, is_owner, is_support_header)

MAX_STRING_BYTES = 1 << 20


def kind_of_type(type_: Any) -> Kind:
    type_ = type_.GetDereferencedType().GetCanonicalType()
    if type_.IsPointerType() or is_owner(type_.name):
        return Kind.POINTER
    return Kind.INTEGER if type_.GetTypeFlags() & lldb.eTypeIsInteger else Kind.OTHER


class Target(Program):
    def __init__(self, context: Any) -> None:
        self.context = context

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
            if found.symbol.type in (lldb.eSymbolTypeCode, lldb.eSymbolTypeData):
                return int(found.symbol.addr.GetLoadAddress(target))
        raise Failure(f"the program has no {name}")

    def symbol_at(self, address: int) -> str:
        name = self.context.target.ResolveLoadAddress(address).symbol.name
        return str(name).partition("(")[0] if name else hex(address)

    def functions_matching(self, pattern: str) -> set[str]:
        found = self.context.target.FindGlobalFunctions(f"^{pattern}", 0, lldb.eMatchTypeRegex)
        return {each.symbol.name.partition("(")[0] for each in found if each.symbol.name}

    def value_of(self, expression: str) -> Any:
        options = lldb.SBExpressionOptions()
        options.SetSuppressPersistentResult(True)
        options.SetIgnoreBreakpoints(True)
        value = self.context.frame.EvaluateExpression(expression, options)
        # lldb reports a result of type void as an error, with this code.
        if value.error.Fail() and value.error.GetError() != 0x1001:
            raise Failure(value.error.description or "the program is not running")
        return value

    def evaluate(self, expression: str) -> Value:
        value = self.value_of(expression)
        if value.error.Fail():
            return Value(Kind.OTHER, 0, "")
        kind = kind_of_type(value.type)
        if is_owner(value.type.GetCanonicalType().name):
            value = value.GetChildMemberWithName("object")
        bits = 0 if kind is Kind.OTHER else value.signed % (1 << 64)
        if value.type.GetCanonicalType().name == "signed char":
            return Value(kind, bits, str(value.signed))
        return Value(kind, bits, value.summary or value.value or str(value).partition(" = ")[2])

    def is_pointer(self, expression: str) -> bool:
        type_ = self.value_of(f"(__typeof__({expression}) *)0").type.GetPointeeType()
        return kind_of_type(type_) is Kind.POINTER


def function_for(command: Command) -> Callable[..., None]:
    def run(debugger: Any, expression: str, context: Any, result: Any, session: Any) -> None:
        try:
            if text := command.run(Target(context), expression):
                result.AppendMessage(text)
        except Failure as failure:
            result.SetError(str(failure))

    run.__doc__ = command.help
    return run


def after_prologue(start: Any) -> Any:
    """lldb's own guess, for g++'s code, can lie past the first send of an ARC method."""
    return start.line_entry.end_addr if start.line_entry.IsValid() else start


def b(debugger: Any, location: str, context: Any, result: Any, session: Any) -> None:
    """Set a breakpoint, as _regexp-break does, or on a method: b -[Person run]"""
    names = functions_of_method(Target(context), location)
    found = [each.symbol.addr for name in names for each in context.target.FindFunctions(name)]
    for start in found:
        made = context.target.BreakpointCreateBySBAddress(after_prologue(start))
        result.AppendMessage(f"Breakpoint {made.id}: where = {start}")
    if found:
        return
    options = "".join(f" --name {name}" for name in names)
    command = f"breakpoint set{options}" if names else f"_regexp-break {location}"
    debugger.GetCommandInterpreter().HandleCommand(command, context, result)


def is_in_header(frame: Any) -> bool:
    return is_support_header(frame.line_entry.file.fullpath or "")


def users_frame(thread: Any) -> Any:
    return next((each for each in thread if not is_in_header(each)), thread.frame[0])


def place_of(thread: Any) -> tuple[int, int]:
    frame = users_frame(thread)
    return frame.GetCFA(), frame.line_entry.line


def break_in_methods(target: Any, thread: Any) -> Any:
    users = lldb.SBFileSpecList()
    for module in target.modules:
        if module.GetNumCompileUnits() and not is_built_in(module.file.basename):
            users.Append(module.file)
    target.debugger.HandleCommand("settings set target.skip-prologue false")
    entries = target.BreakpointCreateByRegex("^_[IC]_", users, lldb.SBFileSpecList())
    target.debugger.HandleCommand("settings clear target.skip-prologue")
    entries.SetThreadID(thread.id)
    return entries


def step_line(thread: Any, entries: Any) -> None:
    """lldb ends a step at each inlined function, of which ARC has several to a line."""
    start = place_of(thread)
    while True:
        if entries and not is_in_header(thread.frame[0]):
            thread.StepInto()
        else:
            thread.StepOver()
        top = thread.frame[0]
        if entries and top.IsValid() and top.addr == top.symbol.addr:
            # Otherwise the step that the breakpoint cut short would stop a later `continue`.
            target = thread.process.target
            target.debugger.GetCommandInterpreter().HandleCommand(
                "thread plan discard 1", lldb.SBCommandReturnObject())
            thread.RunToAddress(after_prologue(top.addr).GetLoadAddress(target))
        if thread.stop_reason != lldb.eStopReasonPlanComplete or place_of(thread) != start:
            return


def stepping(builtin: str, enters: bool) -> Callable[..., None]:
    def run(debugger: Any, options: str, context: Any, result: Any, session: Any) -> None:
        interpreter = debugger.GetCommandInterpreter()
        if options or not context.thread.IsValid():
            interpreter.HandleCommand(f"{builtin} {options}", context, result)
            return
        entries = break_in_methods(context.target, context.thread) if enters else None
        was_async = debugger.GetAsync()
        debugger.SetAsync(False)
        try:
            step_line(context.thread, entries)
            is_usual = context.thread.stop_reason in (lldb.eStopReasonPlanComplete,
                                                      lldb.eStopReasonBreakpoint)
            interpreter.HandleCommand(
                f"frame select {users_frame(context.thread).idx}" if is_usual else "process status",
                result)
        finally:
            debugger.SetAsync(was_async)
            if entries:
                context.target.BreakpointDelete(entries.id)

    run.__doc__ = f"The same as `{builtin}`, but it ends only in your own code."
    return run


class Translating(ParsedCommand):  # type: ignore[misc]
    """Stands in for one of lldb's commands, and translates its expression first.

    Only a parsed command can be given a format, as in `p/x`. Parsing drops the expression's
    quotes, so the line is read again from the transcript.
    """

    builtin = ""
    separator = ""

    def setup_command_definition(self) -> None:
        parser = self.get_parser()
        parser.add_option("G", "gdb-format", "a format, as after the slash", default="",
                          dest="format", value_type=lldb.eArgTypeGDBFormat)
        parser.add_argument_set([parser.make_argument_element(lldb.eArgTypeVarName, "star")])

    def get_short_help(self) -> str:
        return f"The same as `{self.builtin}`, but it also takes messages and properties."

    def __call__(self, debugger: Any, arguments: Any, context: Any, result: Any) -> None:
        interpreter = debugger.GetCommandInterpreter()
        transcript = interpreter.GetTranscript()
        line = transcript.GetItemAtIndex(transcript.GetSize() - 1).GetValueForKey("command")
        expression = re.sub(r"^\s*\S+\s*", "", line.GetStringValue(MAX_STRING_BYTES))
        try:
            if context.frame.IsValid():
                expression = self.prepare(Target(context), expression)
        except Failure as failure:
            result.SetError(str(failure))
            return
        given = self.get_parser().format
        options = f" --gdb-format={given}" if given else ""
        command = f"{self.builtin}{options} {self.separator} {expression}"
        interpreter.HandleCommand(command, context, result)

    def prepare(self, target: Target, expression: str) -> str:
        return translate(target, expression)


class Print(Translating):
    builtin = "dwim-print"
    separator = "--"


class Examine(Translating):
    builtin = "memory read"

    def prepare(self, target: Target, expression: str) -> str:
        translated = translate(target, expression)
        return expression if translated == expression else hex(target.evaluate(translated).bits)

    def get_repeat_command(self, command: str) -> str:
        return self.builtin


def atomic_summary(value: Any, session: Any) -> str:
    """The runtime's structures are full of atomics, which libstdc++ wraps twice."""
    value = value.GetNonSyntheticValue()
    while value.value is None and value.num_children:
        value = value.GetChildAtIndex(0)
    return str(value.value)


def find_runtime_source(target: Any) -> None:
    """Maps the folder in which the runtime was compiled, if that is gone, to our copy."""
    if target.debugger.GetSetting("target.source-map").GetSize() or not RUNTIME_SOURCE.is_dir():
        return
    for found in target.FindFunctions("objc_alloc"):
        file = found.function.addr.line_entry.file
        folder, is_ours, _ = (file.fullpath or "").rpartition("/Runtime/")
        if is_ours and not file.Exists():
            target.debugger.HandleCommand(
                f"settings append target.source-map {shlex.join([folder, str(RUNTIME_SOURCE)])}")


class ShowUsersFrame:
    """A stop hook. A function under ARC begins with inlined code of the support header."""

    def __init__(self, target: Any, arguments: Any, session: Any) -> None:
        pass

    def handle_stop(self, context: Any, stream: Any) -> bool:
        find_runtime_source(context.target)
        if context.thread.frame[0].is_inlined and is_in_header(context.thread.frame[0]):
            context.thread.SetSelectedFrame(users_frame(context.thread).idx)
        return True


def __lldb_init_module(debugger: Any, session: Any) -> None:
    for name in ("b", "n", "next", "p", "po", "s", "step", "x"):
        debugger.HandleCommand(f"command unalias {name}")
    for name, command in COMMANDS.items():
        globals()[name] = function_for(command)  # lldb finds a function by its name
    globals().update(objc_step=stepping("thread step-in", enters=True),
                     objc_next=stepping("thread step-over", enters=False))
    for name in ("s", "step", "n", "next"):
        function = "objc_step" if name.startswith("s") else "objc_next"
        debugger.HandleCommand(f"command script add -o -f {__name__}.{function} {name}")
    for name in (*COMMANDS, "b"):
        debugger.HandleCommand(f"command script add -o -f {__name__}.{name} {name}")
    for name, cls in ("p", Print), ("x", Examine):
        debugger.HandleCommand(f"command script add -o -p -c {__name__}.{cls.__name__} objc-{name}")
        debugger.HandleCommand(f"command alias {name} objc-{name} --")
    debugger.HandleCommand("settings set interpreter.save-transcript true")
    debugger.HandleCommand(
        "settings set target.process.thread.step-avoid-regexp ^(std|objc|__AtAutoreleasePool)::")
    debugger.HandleCommand(f'type summary add -x "^std::atomic<.+>$" -F {__name__}.atomic_summary')
    debugger.HandleCommand(f"target stop-hook add -P {__name__}.ShowUsersFrame")
