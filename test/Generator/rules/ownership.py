"""Ownership. See the README for how the trace avoids what ARC leaves open."""

from Generator.grammar import Template, rule, templates
from Generator.model import BOX, NUM, OBJ, TOKEN, WEAK, Scope, Variable, require

templates("box", 4, "arc", "boxOf(`obj`, `num`)", "((Box){.count = `calm`, .item = `loose`})",
          leaf=True)
templates("loose", 1, "arc", "(`cond` ? `loose` : `loose`)")
templates("obj", 2, "arc", "retained(`obj`)", "consume(`obj`)", "((Node *)[`obj` copyOf:`obj`])",
          "((__bridge_transfer Node *)(__bridge_retained void *)`obj`)")
templates("stmt", 2, "arc", "@autoreleasepool {\n`stmts`}", "watched = `loose`;",
          "`obj`.peer = `obj`;")


@rule("loose", 4, "arc", leaf=True)
def shared_object(scope: Scope) -> str:
    return scope.pick(OBJ, shared=True).spelling


@rule("stmt", 2.5)
def token(scope: Scope) -> Template:
    name = scope.world.name()
    lifetime = "objc_precise_lifetime" if scope.world.arc else "cleanup(dropToken)"
    return (f"__attribute__(({lifetime})) Token *{name} = [[Token alloc] initAt:`site`];\n"
            "`stmts@rest`", {"rest": scope.declaring(Variable(name, TOKEN, capturable=False))})


@rule("stmt", 1.5, "arc")
def weak_variable(scope: Scope) -> Template:
    name, byref = scope.world.name(), "blocks" in scope.world.features and scope.world.chance(0.3)
    source = scope.pick(scope.world.random.choice((TOKEN, WEAK))).spelling
    return (f"{'__block ' * byref}{WEAK.name}{name} = {source};\n`stmts@rest`",
            {"rest": scope.declaring(Variable(name, WEAK, shared=byref))})


@rule("stmt", 3, "arc", leaf=True)
def weak_store(scope: Scope) -> str:
    return f"{scope.pick(WEAK, write=True).spelling} = {scope.pick(TOKEN).spelling};"


@rule("num", 1.5, "arc", leaf=True)
def weak_load(scope: Scope) -> str:
    return scope.world.random.choice(["[{} site]", "{}.site", "(unsigned)({} != nil)"]).format(
        scope.pick(WEAK).spelling)


@rule("stmt", 1, "arc")
def out_parameter(scope: Scope) -> Template:
    name = scope.world.name()
    return (f"Node *{name} = `loose`;\n"
            + scope.world.random.choice([f"produce(&{name}, `obj`);\n",
                                         f"produce(`cond` ? &{name} : NULL, `obj`);\n",
                                         f"exchange(&{name}, `obj`);\n"])
            + "`stmts@rest`", {"rest": scope.declaring(Variable(name, OBJ))})


@rule("stmt", 1)
def object_array(scope: Scope) -> Template:
    name = scope.world.name()
    element = Variable(f"{name}[`calm` % 3]", OBJ, capturable=False)
    return (f"Node *{name}[3] = {{nil, `loose`}};\n`stmts@rest`",
            {"rest": scope.declaring(element)})


@rule("stmt", 1, "arc")
def box_fields(scope: Scope) -> Template:
    box = scope.pick(BOX)
    require("`" not in box.spelling)
    fields = (Variable(f"{box.spelling}.{name}", type, box.shared, box.writable)
              for name, type in (("item", OBJ), ("count", NUM)))
    return "`stmts@rest`", {"rest": scope.declaring(*fields)}
