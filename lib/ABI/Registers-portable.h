// With no assembly, a frame holds values and no registers.
#pragma once

#define REGISTERS_SIZE 0
