"""Uses of the prelude's macros. The grammar also turns any fragment into a macro of its own."""

from dataclasses import replace

from Generator.grammar import Template, rule, templates, typed_rule
from Generator.model import Scope, Type

templates("calm", 0.5, "macros", "(unsigned)__LINE__", "(unsigned)__COUNTER__", leaf=True)
templates("num", 1.5, "macros", "QUOTED(`num`)", "PASTE(tag, Of)(`loose`)", "SEND((`obj`), tag)",
          "(/* before */ `num` /* after */)")
templates("stmt", 0.7, "macros", "UNLESS(`cond`) {\n`stmts`}")


@typed_rule(0.5, "macros")
def passed_through(scope: Scope, type: Type) -> str:
    return f"SAME(`{type.sort}`)"


@rule("stmt", 0.7, "macros")
def repeated(scope: Scope) -> Template:
    return "TWICE(`stmts@body`)", {"body": replace(scope, can_label=False)}
