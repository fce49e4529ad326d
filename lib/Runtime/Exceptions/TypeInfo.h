// An Objective-C exception is a C++ exception of type objc_object *. Its
// type_info is special: a handler is matched against the object's real class.
#pragma once

#include "Support/Base.h"

#include <typeinfo>

std::type_info &thrownObjectType();
