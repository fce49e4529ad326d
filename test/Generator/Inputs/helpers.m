static Node *some(Node *node) {
if (node) return node;
#if __has_feature(objc_arc)
return [Node new];
#else
return [[Node new] autorelease];
#endif
}

static __weak Node *watched;

static void run(void (*scenario)(void)) {
fuel = 100;
@autoreleasepool {
@try {
scenario();
} @catch (Node *thrown) {
printf("node %u escaped\n", thrown.tag);
}
}
@autoreleasepool {
printf("watching %u and %u\n", watched.tag, watched.peer.tag);
}
for (unsigned tag = 0; tag <= made && tag < capacity; epitaphs[tag++] = 0)
if (epitaphs[tag]) printf("node %u ended through %u\n", tag, epitaphs[tag]);
}
