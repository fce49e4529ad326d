static const Step idle = ^(unsigned n, Node *node) { return n + tagOf(node); };

static Step holdStep(Step step) {
if (!step) return idle;
#if __has_feature(objc_arc)
return step;
#else
return [[step copy] autorelease];
#endif
}
