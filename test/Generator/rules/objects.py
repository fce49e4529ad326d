"""Making objects; properties, subscripts and literals."""

from Generator.grammar import Template, rule, templates, typed_rule
from Generator.model import NUM, OBJ, Scope, Type, Variable, require


def fresh(scope: Scope) -> str:
    """An object that is never nil."""
    name = scope.world.random.choice(scope.world.classes)
    made = scope.world.random.choice(
        [f"[{name} new]", f"[[{name} alloc] init]", f"[[{name} alloc] initWithSeed:`calm`]"])
    return made if scope.world.arc else f"[{made} autorelease]"


@rule("obj", 5, leaf=True)
def new_object(scope: Scope) -> str:
    return f"((Node *){fresh(scope)})"


@rule("obj", 5, leaf=True)
def own_object(scope: Scope) -> str:
    require(scope.receiver == "-")
    return "((Node *)self)"


templates("obj", 0.7, "core", OBJ.zero, leaf=True)
templates("obj", 2, "core", "(`obj` ?: `obj`)", "((Node *)(id)`obj`)", "`obj`.self",
          "((Node *)`obj`[`num`])", "((Node *)`obj`[(id)`obj`])")
templates("loose", 3, "core", "`obj`")
templates("loose", 1, "core", "`obj`", leaf=True)
templates("stmt", 1, "core", "`obj`[`num`] = `obj`;", "`obj`[(id)`obj`] = `obj`;",
          "trace(`site`, tagOf(`obj`[`num`] = `obj`));")
templates("num", 1.5, "core", "`obj`.tag", "(Node.level += `num`)", "Node.level++",
          "(unsigned)[`obj` respondsToSelector:@selector(initWithSeed:)]",
          "(unsigned)[`obj` conformsToProtocol:@protocol(Tagged)]",
          "hashText(@encode(struct Big))")


def property_of(scope: Scope, type: Type) -> str:
    choices = [p.name for p in scope.world.properties if p.type == type]
    require(bool(choices))
    bases = ["`obj`", "`obj`"]
    if scope.receiver == "-":
        bases += ["self", "super"] if scope.has_super else ["self"]
    return f"{scope.world.random.choice(bases)}.{scope.world.random.choice(choices)}"


@typed_rule(4)
def property_access(scope: Scope, type: Type) -> str:
    forms = ["{}", "{}", f"({{}} = `{type.sort}`)"]
    if type == NUM:
        forms += ["{}++", "(--{})", "({} += `num`)", "({} |= `num`)"]
    text = scope.world.random.choice(forms).format(property_of(scope, type))
    return text if scope.world.arc else type.held(text)


@rule("stmt", 3)
def property_assignment(scope: Scope) -> str:
    type = scope.world.random.choice(scope.world.properties).type
    return f"{property_of(scope, type)} = `{type.sort}`;"


templates("num", 2, "foundation", "@(`num`).unsignedIntValue", "(unsigned)@\"caf\\u00e9\".length",
          "(unsigned)(@(`float`).floatValue * 4)", "hashText(@(@encode(Pair)).UTF8String)",
          "(unsigned)[@[@1, @(`num`), @(`truth`)][`calm` % 3] unsignedIntValue]")
templates("obj", 1.5, "foundation", "((Node *)@[some(`obj`), some(`obj`)][`num` % 2])",
          "((Node *)@{@(`num` % 2) : some(`obj`), @2 : some(`obj`)}[@(`num` % 3)])")


@rule("stmt", 2, "foundation")
def for_in(scope: Scope) -> Template:
    name = scope.world.name()
    body = scope.declaring(Variable(name, OBJ, writable=False)).leaving_by("break", "continue")
    return f"for (Node *{name} in (@[some(`obj`), some(`obj`)])) {{\n`stmts@body`}}", {"body": body}
