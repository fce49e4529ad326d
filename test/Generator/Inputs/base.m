@interface Base : NSObject <Tagged> {
unsigned epitaph;
id slots[2];
}
@property(class) unsigned level;
@property(weak) id<Tagged> peer;
- (instancetype)initWithSeed:(unsigned)seed;
+ (unsigned)sum:(unsigned)first, ...;
- (id)copyOf:(id)other;
- (id)objectAtIndexedSubscript:(unsigned)index;
- (void)setObject:(id)object atIndexedSubscript:(unsigned)index;
- (id)objectForKeyedSubscript:(id)key;
- (void)setObject:(id)object forKeyedSubscript:(id)key;
@end

static unsigned level;
@implementation Base
@synthesize tag = _tag;
+ (unsigned)level { return level; }
+ (void)setLevel:(unsigned)value { level = trace(0, value); }
- (instancetype)init {
if ((self = [super init])) _tag = ++made;
return self;
}
- (instancetype)initWithSeed:(unsigned)seed {
trace(0, seed);
return [self init];
}
- (void)dealloc {
epitaphs[_tag % capacity] = epitaph + 1;
_tag = -1;
#if !__has_feature(objc_arc)
[slots[0] release];
[slots[1] release];
[super dealloc];
#endif
}
+ (unsigned)sum:(unsigned)first, ... {
va_list rest;
va_start(rest, first);
first += tagOf(va_arg(rest, id));
first += (unsigned)va_arg(rest, double);
first += va_arg(rest, unsigned);
va_end(rest);
return first;
}
- (id)copyOf:(id)other { return other ? other : self; }
- (id)objectAtIndexedSubscript:(unsigned)index { return KEEP(slots[trace(_tag, index) % 2]); }
- (void)setObject:(id)object atIndexedSubscript:(unsigned)index {
trace(index, tagOf(object));
#if !__has_feature(objc_arc)
[object retain];
[slots[index % 2] release];
#endif
slots[index % 2] = object;
}
- (id)objectForKeyedSubscript:(id)key { return self[tagOf(key)]; }
- (void)setObject:(id)object forKeyedSubscript:(id)key { self[tagOf(key)] = object; }
@end
