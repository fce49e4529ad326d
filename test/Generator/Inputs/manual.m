static void store(id *place, id value) {
[*place autorelease];
*place = [value retain];
}

static void dropToken(Token **token) { [*token release]; }
