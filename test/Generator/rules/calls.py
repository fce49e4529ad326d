"""Calls of functions, methods and block variables."""

from Generator.grammar import rule, templates, typed_rule
from Generator.model import VOID, Routine, Scope, Type, require


def receiver(scope: Scope, kind: str) -> str:
    choices = (["`obj`", "`obj`", "(id)`obj`", "(id<Tagged, Acting>)`obj`"] if kind == "-"
               else [scope.world.random.choice(scope.world.classes), "[`obj` class]"])
    if scope.receiver == kind:
        choices += ["self", "super"] if scope.has_super else ["self"]
    return scope.world.random.choice(choices)


def call(scope: Scope, choices: list[Routine]) -> str:
    require(bool(choices))
    weights = [4 if choice.kind == "block" else 1 for choice in choices]
    [routine] = scope.world.random.choices(choices, weights)
    arguments = [f"`{type.sort}`" for type in routine.parameters]
    if routine.is_method:
        return f"[{receiver(scope, routine.kind)} {routine.message(arguments)}]"
    return f"{routine.name}({', '.join(arguments)})"


@typed_rule(8)
def call_for_value(scope: Scope, type: Type) -> str:
    return call(scope, [routine for routine in scope.routines if routine.result == type])


@rule("stmt", 7)
def call_statement(scope: Scope) -> str:
    """The only place from which an exception leaves a callee."""
    choices = [routine for routine in scope.routines if scope.can_throw or not routine.throws]
    require(bool(choices))
    result = scope.world.random.choice(choices).result
    text = call(scope, [routine for routine in choices if routine.result == result])
    return f"{text};" if result == VOID else f"trace(`site`, {result.digest.format(text)});"


templates("num", 1, "core", "mix(`num`, `num`, `num`)",
          "[Node sum:`num`, `obj`, `float`, `num`]")
