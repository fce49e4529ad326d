#pragma once

/// Defines a string constant whose value is its name.
#define NAMED_CONSTANT(name) NSString *const name = @ #name
