#include "Objects/StraightLine.h"

bool runsStraightInto(uintptr_t from, uintptr_t to) {
  constexpr unsigned MaxSteps = 1000; // jumps may form a loop
  Step step = {Step::Plain, from};
  for (unsigned count = 0; step.kind == Step::Plain && count < MaxSteps;
       ++count)
    step = stepAt(step.next);
  return step.kind == Step::Call && step.next == to;
}
