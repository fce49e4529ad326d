// Values that exist before any code runs, and are never freed. In C++, because
// Objective-C has no constant expression for a class.

#include "Value/ScalarType.h"
#include <CoreFoundation/CFNumber.h>
#include <math.h>
#include <objc/objc.h>

using foundation::ScalarType;

extern objc_class nullClass asm("OBJC_CLASS_$_NSNull");
extern objc_class booleanClass asm("OBJC_CLASS_$___NSCFBoolean");
extern objc_class numberClass asm("OBJC_CLASS_$___NSCFStaticNumber");

struct __CFNull {
  Class isa = &nullClass;
};

// These two are laid out as __NSCFNumber.
struct __CFBoolean {
  Class isa = &booleanClass;
  ScalarType type = ScalarType::Char;
  long long integer;
};
struct __CFNumber {
  Class isa = &numberClass;
  ScalarType type = ScalarType::Double;
  double real;
};

static __CFNull null;
static __CFBoolean yes = {.integer = 1}, no = {.integer = 0};
static __CFNumber positiveInfinity = {.real = INFINITY},
                  negativeInfinity = {.real = -INFINITY},
                  notANumber = {.real = NAN};

const CFNullRef kCFNull = &null;
const CFBooleanRef kCFBooleanTrue = &yes;
const CFBooleanRef kCFBooleanFalse = &no;
const CFNumberRef kCFNumberPositiveInfinity = &positiveInfinity;
const CFNumberRef kCFNumberNegativeInfinity = &negativeInfinity;
const CFNumberRef kCFNumberNaN = &notANumber;
