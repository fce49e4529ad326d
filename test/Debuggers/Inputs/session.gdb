set disable-randomization off
break person.m:27
run
delete
disassemble main
tbreak objc_alloc
tbreak callAlloc
tbreak _objc_rootAllocWithZone
tbreak _class_createInstanceFromZone
tbreak initInstanceIsa
continue
continue
continue
continue
continue

tbreak person.m:30
continue
x/4gx person
p/x (long)person->isa
p *person
po person
isa person
cache person
methods Person
po 18
po person->_age
po class_getInstanceSize(Person.class)
po person.name.length + 1
po [[person name] stringByAppendingString:@" L"].uppercaseString
po [person respondsToSelector:@selector(celebrate)]
po malloc_size((__bridge const void *)person)
po @2.5
po person.age = 37
po @(person.age)

b -[Person celebrate]
continue
p self->_name
po self->_name
po 0
po [NSMutableString string]
pool

tbreak person.m:31
continue
step
next
next
po length
po other
b -[Person letters]
continue
step
