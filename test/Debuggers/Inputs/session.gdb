set disable-randomization off
break person.m:19
run
delete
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

tbreak person.m:22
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

b -[Person celebrate]
continue
p self->_name
po self->_name
po 0
po [NSMutableString string]
pool
