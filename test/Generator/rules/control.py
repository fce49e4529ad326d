"""Branches, bounded loops and jumps."""

from Generator.grammar import Template, rule, stored, templates
from Generator.model import NUM, VOID, Scope, Variable, require

templates("stmt", 3, "core", "if (`cond`) {\n`stmts`}", "{\n`stmts`}",
          "if (`cond`) {\n`stmts`} else {\n`stmts`}", "if (`cond`)\ntrace(`site`, `num`);",
          "if (`cond`) {\n`stmts`} else if (`cond`)\n(void)`obj`;")


@rule("stmt", 3)
def loop(scope: Scope) -> Template:
    i = scope.world.name()
    text = scope.world.random.choice([
        f"for (unsigned {i} = `num` % 2; {i} < 3; {i}++) {{\n`stmts@body`}}",
        f"for (unsigned {i} = 0; {i} < 2 && (`cond` || !{i}); (void)`obj`, {i}++) {{\n"
        "`stmts@body`}",
        f"unsigned {i} = 3;\nwhile ({i}-- && `cond`) {{\n`stmts@body`}}",
        f"unsigned {i} = 0;\ndo {{\n`stmts@body`}} while (++{i} < 3 && `cond`);"])
    counter = Variable(i, NUM, writable=False)
    return text, {"body": scope.declaring(counter).leaving_by("break", "continue")}


@rule("stmt", 1)
def switch(scope: Scope) -> Template:
    return ("unsigned $a = `num`;\nswitch ($a % 4) {\ncase 0: {\n`stmts@case`}\n"
            "default: {\n`stmts@case`}\nbreak;\ncase 2 ... 3: {\n`stmts@case`}\n}",
            {"case": scope.leaving_by("break")})


@rule("stmt", 1.5)
def label(scope: Scope) -> Template:
    require(scope.can_label)
    name = f"out{scope.world.number()}"
    if scope.world.chance(0.3):
        return (f"unsigned {name}s = 0;\n{name}: {{\n`stmts@body`}}",
                {"body": scope.leaving_by(f"if ({name}s++ < 2) goto {name}")})
    return f"{{\n`stmts@body`}}\n{name}:;", {"body": scope.leaving_by(f"goto {name}")}


@rule("stmt", 3, leaf=True)
@rule("stmt", 2)
def jump(scope: Scope) -> str:
    require(bool(scope.exits))
    return f"if (`cond`) {scope.world.random.choice(scope.exits)};"


@rule("stmt", 1.5)
def early_return(scope: Scope) -> str:
    require(scope.result is not None)
    value = stored(scope.result) if scope.result and scope.result != VOID else ""
    return f"if (`cond`) return {value};"
