"""Numbers, structs, variables, and the operators that work on any type."""

from Generator.grammar import Template, rule, stored, templates, typed_rule
from Generator.model import BOX, NUM, OBJ, PLAIN_TYPES, STEP, Scope, Type, Variable, require

# Clang's own handling of structs with strong fields in these operators is not reliable.
OPERAND_TYPES = (NUM, OBJ, STEP, *PLAIN_TYPES)


@rule("calm", 2, leaf=True)
def constant(scope: Scope) -> str:
    return f"{scope.world.random.randrange(100)}u"


@rule("calm", 4, leaf=True)
def local_number(scope: Scope) -> str:
    spelling = scope.pick(NUM, shared=False).spelling
    require("`" not in spelling)
    return spelling


templates("calm", 1, "core", "(`calm` + `calm`)", "(`calm` * `calm`)", "(`calm` >> 1)")
templates("num", 2, "core", "`calm`", "trace(`site`, `calm`)", leaf=True)
templates("num", 3, "core", "trace(`site`, `num`)", "(`num` + `num`)", "(`num` ^ `num`)",
          "(-`num` + `num` * `num`)", "(`num` << `num` % 8)", "(`num` ?: `num`)",
          "(unsigned)(`cond`)")
templates("cond", 3, "core", "(`num` & 1)", "(`num` % 3 == 0)", "(`num` % 4)", leaf=True)
templates("cond", 2, "core", "(`cond` && `cond`)", "(`cond` || `cond`)", "!`cond`", "!`obj`",
          "(`obj` != nil)", "(`num` < `num`)", "(`obj` == `obj`)")
templates("byte", 3, "core", "(signed char)(`num` % 200 - 100)", leaf=True)
templates("truth", 3, "core", "(_Bool)`cond`", leaf=True)
templates("colour", 3, "core", "(enum Colour)(`num` % 3)", leaf=True)
templates("float", 3, "core", "(`num` % 999 / 4.0f)", leaf=True)
templates("wide", 3, "core", "(`num` % 999 / 4.0L)", leaf=True)
templates("pair", 3, "core", "pairOf(`num`)", "((Pair){`num`, 0.5})", leaf=True)
templates("big", 3, "core", "bigOf(`num`)", leaf=True)
templates("stmt", 3, "core", "trace(`site`, `num`);", leaf=True)


@typed_rule(8, leaf=True)
def read(scope: Scope, type: Type) -> str:
    variable = scope.pick(type)
    return type.held(variable.spelling) if variable.shared else variable.spelling


@rule("num", 5)
def digest(scope: Scope) -> str:
    type = scope.world.type(NUM)
    return type.digest.format(stored(type))


@typed_rule(1.5, types=OPERAND_TYPES)
def select(scope: Scope, type: Type) -> str:
    value = f"`{type.sort}`"
    return scope.world.random.choice(
        [f"(`cond` ? {value} : {value})", f"((void)`{scope.world.type(BOX).sort}`, {value})"])


@typed_rule(1, types=OPERAND_TYPES)
def statement_expression(scope: Scope, type: Type) -> Template:
    name = scope.world.name()
    outer = scope.operand()
    return (f"({{\n{type.name} {name} = `{type.sort}@outer`;\n"
            f"`stmts@inner``{type.sort}@inner`;\n}})",
            {"outer": outer, "inner": outer.declaring(Variable(name, type))})


@rule("stmt", 5)
def declaration(scope: Scope) -> Template:
    type, name = scope.world.type(), scope.world.name()
    return (f"{type.name} {name} = {stored(type)};\n`stmts@rest`",
            {"rest": scope.declaring(Variable(name, type))})


@rule("stmt", 0.5)
def static_local(scope: Scope) -> Template:
    type, name = scope.world.type(), scope.world.name()
    return (f"static {type.name} {name};\n`stmts@rest`",
            {"rest": scope.declaring(Variable(name, type, shared=True))})


@rule("stmt", 5, leaf=True)
@rule("stmt", 3)
def assignment(scope: Scope) -> str:
    type = scope.world.type()
    target = scope.pick(type, write=True)
    if type.hold and target.shared and not scope.world.arc:
        return f"store((id *)&{target.spelling}, {stored(type)});"
    text = f"{target.spelling} = {stored(type)}"
    if type != BOX and scope.world.chance(0.3):
        return f"trace(`site`, {type.digest.format(text)});"
    return text + ";"


@rule("stmt", 2, leaf=True)
def update(scope: Scope) -> str:
    form = scope.world.random.choice(["{}++", "--{}", "{} += `num`", "{} ^= `num`"])
    return f"trace(`site`, {form.format(scope.pick(NUM, write=True).spelling)});"


@rule("stmt", 2)
def discard(scope: Scope) -> str:
    return f"(void)`{scope.world.type().sort}`;"
