#import "Animal.h"
#include "Zoo.h"

template <class Text> static int lengthOf(Text *text) { return static_cast<int>([text length]); }

int count_letters(const char *text) { return lengthOf<NSString>(@(text)); }
