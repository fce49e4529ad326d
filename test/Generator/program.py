"""A whole program: helpers, a class tree, functions, and scenarios for main to run."""

import random
from dataclasses import dataclass, field, replace
from pathlib import Path

from Generator import rules
from Generator.fragment import Fragment
from Generator.grammar import fill
from Generator.model import (BOX, CXX_NAMES, NUM, OBJ, STEP, VOID, WEAK, Property, Routine, Scope,
                             Type, Variable, World)

# Each program has a random subset, so that some are dense in a few features.
FEATURES = {"arc": 0.75, "blocks": 0.8, "exceptions": 0.7, "c": 0.6, "macros": 0.6,
            "foundation": 0.3, "cxx": 0.3, "layout": 0.4, "statics": 0.3}
ROUTINE_SIZE = 16
SCENARIO_SIZE = 60
SCENARIOS = 3


def pieces(name: str) -> list[Fragment]:
    """The paragraphs of a file in Inputs/, each of which the shrinker may drop."""
    text = (Path(__file__).parent / "Inputs" / name).read_text()
    return [fixed(paragraph.strip() + "\n") for paragraph in text.split("\n\n")]


def fixed(text: str) -> Fragment:
    return Fragment("item", [text], "")


def group(head: str, members: list[Fragment], tail: str) -> Fragment:
    return Fragment("item", [head, *members, tail], "")


def signature(routine: Routine, names: list[str]) -> str:
    if routine.is_method:
        typed = [f"({type.name}){name}" for type, name in zip(routine.parameters, names)]
        return f"{routine.kind} ({routine.result.name}){routine.message(typed)}"
    return (f"static {routine.result.name} {routine.name}"
            + rules.blocks.parameter_list(routine, names))


@dataclass
class Class:
    name: str
    parent: "Class | None"
    ivars: list[Variable] = field(default_factory=list)

    @property
    def visible_ivars(self) -> list[Variable]:
        return (self.parent.visible_ivars if self.parent else []) + self.ivars


class ProgramBuilder:
    def __init__(self, seed: int, without: frozenset[str]) -> None:
        source = random.Random(seed)
        chosen = {name for name, chance in FEATURES.items() if source.random() < chance}
        chosen -= without
        if "cxx" in chosen:
            chosen.discard("c")
        self.world = world = World(source, frozenset(chosen | {"core"}))
        self.globals = self.storage("global", 5)
        self.routines = [world.routine(source.choice(["function", "-", "-", "+"]), f"act{n}")
                         for n in range(6)]
        self.methods = [routine for routine in self.routines if routine.is_method]
        types = [NUM, OBJ, world.type(BOX), world.type(BOX)]
        world.properties = [Property(f"field{n}", type) for n, type in enumerate(types)]
        self.classes = [Class("Node", None, self.storage("ivar", 2))]
        for n in range(source.randint(2, 3)):
            self.classes.append(
                Class(f"Kind{n}", source.choice(self.classes), self.storage("ivar", 2)))
        world.classes = [cls.name for cls in self.classes]

    def storage(self, prefix: str, count: int) -> list[Variable]:
        world = self.world
        types = [world.type() for _ in range(count)] + [WEAK] * (world.arc and world.chance(0.6))
        return [Variable(f"{prefix}{world.number()}", type, shared=True) for type in types]

    def define(self, routine: Routine, cls: Class | None = None,
               size: float = ROUTINE_SIZE) -> Fragment:
        """A routine calls those before it, and an override may call the one that it overrides."""
        self.world.spare_names = list(CXX_NAMES)
        rank = self.routines.index(routine) if routine in self.routines else len(self.routines)
        overrides = bool(cls and cls.parent)
        ivars = cls.visible_ivars if cls and routine.kind == "-" else []
        scope = Scope(self.world, (*self.globals, *ivars), tuple(self.routines[:rank]),
                      routine.kind if cls else None, overrides)
        names = [self.world.name() for _ in routine.parameters]
        body = rules.blocks.body(routine, "__func__", names)
        if overrides and self.world.chance(0.6):
            body = body.replace("`stmts@body`", f"(void)[super {routine.message(names)}];\n"
                                "`stmts@body`")
        template = f"{signature(routine, names)} {body}\n", {"body": scope.inside(routine, names)}
        return fill("item", template, scope, size)

    def declare_property(self, declared: Property) -> Fragment:
        attributes = [self.world.random.choice(["atomic", "nonatomic"]),
                      {OBJ: "retain", STEP: "copy"}.get(declared.type, "assign")]
        return fixed(f"@property({', '.join(attributes)}) {declared.type.name} {declared.name};\n")

    def override_accessors(self, declared: Property) -> list[Fragment]:
        name, type = declared.name, declared.type.name
        return [fixed(f"- ({type}){name} {{\nputs(__func__);\nreturn super.{name};\n}}\n"),
                fixed(f"- (void)set{name.title()}:({type})value {{\nputs(__func__);\n"
                      f"super.{name} = value;\n}}\n")]

    def interface(self, cls: Class) -> Fragment:
        ivars = "".join(f"{ivar.type.name} {ivar.spelling};\n" for ivar in cls.ivars)
        if cls.parent:
            return fixed(f"@interface {cls.name} : {cls.parent.name} {{\n{ivars}}}\n@end\n")
        return group(f"@interface Node : Base <Acting> {{\n{ivars}}}\n",
                     [*map(self.declare_property, self.world.properties)], "@end\n")

    def dealloc(self, cls: Class) -> Fragment:
        text = f"- (void)dealloc {{\nepitaph = epitaph * 10 + {self.classes.index(cls) + 1};\n"
        if not self.world.arc:
            owned: list[tuple[str, Type]] = [(ivar.spelling, ivar.type) for ivar in cls.ivars]
            owned += [(f"_{p.name}", p.type) for p in self.world.properties if not cls.parent]
            text += "".join(f"[{name} release];\n" for name, type in owned if type.hold)
            text += "[super dealloc];\n"
        return fixed(text + "}\n")

    def implementation(self, cls: Class) -> list[Fragment]:
        world = self.world
        members = [self.dealloc(cls), fixed("+ (void)initialize { puts(__func__); }\n")]
        if not cls.parent:
            members += [self.define(method, cls) for method in self.methods]
            return [group("@implementation Node\n", members, "@end\n")]
        members += self.override_accessors(world.random.choice(world.properties))
        overrides = [self.define(method, cls) for method in self.methods if world.chance(0.25)]
        if world.chance(0.7):
            return [group(f"@implementation {cls.name}\n", members + overrides, "@end\n")]
        return [group(f"@implementation {cls.name}\n", members, "@end\n"),
                group(f"@implementation {cls.name} (Later)\n", overrides, "@end\n")]

    def build(self) -> Fragment:
        world = self.world
        throws = "exceptions" in world.features
        scenarios = [Routine("function", f"scenario{n}", VOID, (), throws)
                     for n in range(SCENARIOS)]
        flags = "-fobjc-arc -fobjc-arc-exceptions" if world.arc else ""
        if "cxx" in world.features:
            flags += " -x objective-c++ -D_Bool=bool -Wno-c++11-narrowing"
        items = [Fragment("item", [f"// FLAGS: -w {flags}\n"])]
        items += [fixed("#import <Foundation/Foundation.h>\n")] * ("foundation" in world.features)
        items += pieces("prelude.m")
        items.append(group("@protocol Acting\n", [
            fixed(signature(m, [f"a{n}" for n in range(4)]) + ";\n") for m in self.methods],
            "@end\n"))
        items += pieces("base.m")
        items += map(self.interface, self.classes)
        items += pieces("helpers.m")
        items += pieces("arc.m" if world.arc else "manual.m")
        for feature in sorted(world.features & {"blocks", "c", "cxx", "layout", "statics"}):
            items += pieces(f"{feature}.m")
        items += [fixed(f"static {v.type.name} {v.spelling};\n") for v in self.globals]
        items += [self.define(routine) for routine in self.routines if not routine.is_method]
        for cls in self.classes:
            items += self.implementation(cls)
        items += [self.define(scenario, size=SCENARIO_SIZE) for scenario in scenarios]
        # Later rounds meet the state that earlier ones left.
        runs = [fixed(f"run({scenario.name});\n") for scenario in scenarios * 3]
        items.append(replace(group("int main(void) {\n", runs, "return 0;\n}\n"), simplest=None))
        return Fragment("program", [*items])


def generate(seed: int, without: frozenset[str] = frozenset()) -> Fragment:
    return ProgramBuilder(seed, without).build()
