"""Each kind of place that can hold a value, in each position that can use one.

A seed picks a type, a language and some pairs. Clang says which of those are valid.
"""

import itertools
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from random import Random

from Generator.fragment import Fragment, render
from Harness.toolchain import CLANG_C, Toolchain

PAIRS = 300

# What sets the place up, and the place.
Place = tuple[str, str]

PLACES: list[Place] = [
    ("T v = VALUE;", "v"), ("T const v = VALUE;", "v"), ("", "given"), ("*out = VALUE;", "*out"),
    ("static T v; v = VALUE;", "v"), ("global = VALUE;", "global"), ("", "_held"),
    ("", "self->_held"), ("", "node()->_held"), ("_array[1] = VALUE;", "_array[1]"),
    ("T v = VALUE; T STRONG *p = &v;", "*p"), ("T v = VALUE; T STRONG *p = &v;", "p[0]"),
    ("T all[] = {VALUE, VALUE};", "all[1]"), ("struct Box box = {VALUE};", "box.member"),
    ("struct Box box = {VALUE}, *p = &box;", "p->member"),
    ("__block T v = VALUE; (void)^{ (void)v; };", "v"), ("", "self.held"), ("", "node().held"),
    ("Node.shared = VALUE;", "Node.shared"), ("", "[self held]"), ("", "get()"), ("", "(T){VALUE}"),
    ("T v = VALUE;", "(trace(0), v)"), ("T v = VALUE;", "trace(1) ? v : v"),
    ("T v = VALUE;", "v = VALUE"), ("", "({ get(); })")]
OWNED_PLACES: list[Place] = [
    ("__weak T v = VALUE;", "v"), ("__weak T v = VALUE; T __weak *p = &v;", "*p"),
    ("__block __weak T v = VALUE;", "v"), ("_special = VALUE;", "_special"),
    ("__unsafe_unretained T v = VALUE;", "v"), ("T AUTORELEASING v = VALUE;", "v")]
NUMBER_PLACES: list[Place] = [
    ("struct { T bits : 3; } s = {VALUE};", "s.bits"), ("_special = VALUE;", "_special"),
    ("struct { T bits : 32; } s = {VALUE};", "s.bits"), ("volatile T v = VALUE;", "v")]

# A `#` stands for the place.
USES = [
    "show(#);", "show((T)(#));", "show(trace(1) ? # : OTHER);", "show((trace(1), #));",
    "show(({ #; }));", "T x = #; show(x);", "__auto_type x = #; show(x);",
    "__typeof__(#) x = OTHER; show(x);", "trace(sizeof(#));", "show(^T { return #; }());",
    "T x[] = {#}; show(x[0]);", "struct Box x = {#}; show(x.member);", "[self take:#];",
    "# = OTHER; show(#);", "show((#) = OTHER);", "T x; x = # = OTHER; show(x);", "(void)(#);",
    "__block T x = #; ^{ show(x); }();", "self.held = #; show(_held);",
    "showFirst(#, trace(2)); show(#);", "showFirst(#, (# = OTHER, 1));",
    "__typeof__(&#) x = &#; show(*x);", "fill(&#); show(#);"]
SCALAR_USES = [
    "trace(# ? 1 : 0);", "trace(!#);", "trace(# && trace(1));", "if (#) trace(1);",
    "trace(# == VALUE);", "show(# ?: OTHER);", "bool x = #; trace(x);", "trace((long)# != 0);"]
OBJECT_USES = [
    "trace([# tag]);", "trace((#).tag);", "trace((#)->_tag);", "(#).tag += 0;",
    "show((__bridge T)(__bridge void *)(#));", "@synchronized(#) { trace(1); }",
    "@try { @throw #; } @catch (Node *x) { show(x); }", "__weak id x = #; show(x);",
    "show(trace(1) ? # : nil);", "trace(nil != #);"]
BLOCK_USES = ["trace((#)());", "id x = #; show(x);", "trace(# ? (#)() : 0);", "trace(# == nil);"]
NUMBER_USES = [
    *(f"trace({value} - 9 < 0);" for value in (
        "#", "-#", "~#", "(#)++", "--(#)", "(# += 1)", "(trace(1) ? # : #)", "(# ?: #)",
        "(0, #)", "({ #; })")),
    "int x = -6; x /= #; trace(x);", "# /= -1; show(#);", "trace(-6 / #);", "trace(# > -1);",
    "switch (#) { case 1: trace(1); }", 'trace("abcdefgh"[#]);', "char x[] = {#}; trace(*x);",
    "__auto_type x = # + 0; trace((x -= 9) < 0);"]
STRUCT_USES = ["trace((#).x);", "trace((#).x++);", "(#).x = trace(9); show(#);",
               "trace((#).items[1]);"]
CXX_USES = [
    "auto x = #; show(x);", "const auto &x = #; show(x);", "auto &x = #; x = OTHER; show(#);",
    "T const &x = #; show(x);", "decltype(#) x = VALUE; show(x);", "show(same(#));",
    "show(forwarded(#));", "show([&] { return #; }());", "show([=] { return #; }());",
    "show([x = #] { return x; }());", "show(static_cast<T>(#));", "show(Holder(#).value);",
    "Holder x = #; show(x.value);"]


@dataclass(frozen=True)
class Subject:
    type: str
    values: tuple[str, str]
    digest: str
    uses: list[str]
    places: list[Place]
    ivar: str = ""
    crashes_clang: str = ""


SUBJECTS = [
    Subject("Node *", ("one", "two"), "value.tag", SCALAR_USES + OBJECT_USES, OWNED_PLACES,
            "__weak T _special;"),
    Subject("Block", ("first", "second"), "value()", SCALAR_USES + BLOCK_USES, OWNED_PLACES,
            "__weak T _special;"),
    Subject("unsigned", ("3", "5"), "value", SCALAR_USES + NUMBER_USES, NUMBER_PLACES,
            "T _special : 3;"),
    Subject("enum Colour", ("green", "blue"), "value", SCALAR_USES + NUMBER_USES, NUMBER_PLACES,
            "T _special : 3;"),
    Subject("Point", ("pointAt(3)", "pointAt(5)"), "value.x", STRUCT_USES, []),
    Subject("Pinned", ("pinnedTo(one)", "pinnedTo(two)"), "value.x + value.node.tag", STRUCT_USES,
            [], crashes_clang="(void)(trace(1) ? v : v);"),
    Subject("Loud", ("Loud(3)", "Loud(5)"), "value.x", STRUCT_USES, [])]


def rejected_cases(text: str, flags: list[str], toolchain: Toolchain) -> set[int]:
    errors = subprocess.run(
        [CLANG_C, *toolchain.native_flags, *flags, "-ferror-limit=0", "-S", "-emit-llvm",
         "-o/dev/null", "-"], input=text, capture_output=True, text=True).stderr
    lines = text.splitlines()
    return {int(case[1]) for line in re.findall(r"^<stdin>:(\d+):\d+: error", errors, re.M)
            if (case := re.search(r"case(\d+):", lines[int(line) - 1]))}


def generate(seed: int, toolchain: Toolchain) -> Fragment:
    random = Random(seed)
    subject = random.choice(SUBJECTS)
    is_cxx = subject.type == "Loud" or random.random() < 0.5
    is_arc = random.random() < 0.6
    is_owned = is_arc and subject.places is OWNED_PLACES
    flags = ["-w", "-x", "objective-c++" if is_cxx else "objective-c", *["-fobjc-arc"] * is_arc]
    macros = {"TYPE": subject.type, "VALUE": subject.values[0], "OTHER": subject.values[1],
              "DIGEST": subject.digest, "OWN_IVARS": subject.ivar, "COUNT": str(PAIRS),
              "STRONG": "__strong" * is_owned, "AUTORELEASING": "__autoreleasing" * is_owned}
    head = (f"// FLAGS: {' '.join(flags)}\n"
            + "".join(f"#define {name} {body}\n" for name, body in macros.items())
            + Path(__file__).with_name("Inputs").joinpath("places.m").read_text())

    pairs = itertools.product(PLACES + subject.places, USES + subject.uses + CXX_USES * is_cxx)
    bodies = [f"{setup} {use.replace('#', place)}" for (setup, place), use in pairs
              if use.replace("#", place) != subject.crashes_clang]
    cases = {number: f"- (void)case{number}:(T)given out:(T *)out {{ {body} }}\n"
             for number, body in enumerate(random.sample(bodies, PAIRS))}
    while True:
        program = Fragment("program", [
            Fragment("item", [head]), *(Fragment("item", [case], "") for case in cases.values()),
            Fragment("item", ["@end\n"])])
        rejected = rejected_cases(render(program), flags, toolchain)
        if not rejected:
            return program
        cases = {number: case for number, case in cases.items() if number not in rejected}
