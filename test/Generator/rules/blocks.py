"""Block literals, block variables and __block."""

from dataclasses import replace

from Generator.grammar import Template, rule, stored, templates, typed_rule
from Generator.model import NUM, OBJ, STEP, VOID, Routine, Scope, Type, Variable, require


def parameter_list(routine: Routine, names: list[str]) -> str:
    pairs = zip(routine.parameters, names)
    return "(" + (", ".join(f"{type.name} {name}" for type, name in pairs) or "void") + ")"


def body(routine: Routine, name: str, names: list[str]) -> str:
    """Uses the scope "body". Entering costs fuel, which bounds any recursion."""
    shown = "".join(f"trace(`site`, {type.digest.format(parameter)});\n"
                    for type, parameter in zip(routine.parameters, names) if type != STEP)
    result = "" if routine.result == VOID else f"return {stored(routine.result)[:-1]}@body`;\n"
    return f"{{\nif (!enter({name})) return {routine.result.zero};\n{shown}`stmts@body`{result}}}"


def literal(scope: Scope, routine: Routine) -> tuple[str, dict[str, Scope]]:
    names = [scope.world.name() for _ in routine.parameters]
    text = (f"^{routine.result.name} {parameter_list(routine, names)} "
            + body(routine, f'"block {scope.world.number()}"', names))
    return text, {"body": scope.inside(routine, names)}


@rule("step", 8, "blocks")
def step_literal(scope: Scope) -> Template:
    text, scopes = literal(scope, Routine("block", "", NUM, (NUM, OBJ)))
    return text if scope.world.arc else STEP.held(text), scopes


templates("step", 1, "blocks", "idle", leaf=True)
templates("num", 3, "blocks", "holdStep(`step`)(`num`, `obj`)")


@typed_rule(0.7, "blocks")
def called_at_once(scope: Scope, type: Type) -> Template:
    text, scopes = literal(scope, Routine("block", "", type, (NUM,)))
    return f"{text}(`num`)", scopes


@rule("stmt", 2.5, "blocks")
def block_variable(scope: Scope) -> Template:
    routine = scope.world.routine("block", scope.world.name())
    text, scopes = literal(scope, routine)
    declarator = f"(^{routine.name}){parameter_list(routine, [''] * len(routine.parameters))}"
    return (f"{routine.result.name} {declarator} = {text};\n`stmts@rest`",
            {**scopes, "rest": replace(scope, routines=(*scope.routines, routine))})


@rule("stmt", 3, "blocks")
def byref_variable(scope: Scope) -> Template:
    type, name = scope.world.type(), scope.world.name()
    require(scope.world.arc or not type.hold)  # Without ARC it would not own its object.
    return (f"__block {type.name} {name} = {stored(type)};\n`stmts@rest`",
            {"rest": scope.declaring(Variable(name, type, shared=True))})
