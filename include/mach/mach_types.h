// The plain types and results of Mach. There are no tasks or ports.
#pragma once

#include <stdint.h>

typedef int boolean_t;
typedef int integer_t;
typedef unsigned int natural_t;
typedef uintptr_t vm_size_t;
typedef uintptr_t vm_address_t;

typedef natural_t mach_port_t;
#define MACH_PORT_NULL 0

typedef int kern_return_t;
#define KERN_SUCCESS 0
#define KERN_INVALID_ARGUMENT 4
#define KERN_FAILURE 5
#define KERN_ABORTED 14
