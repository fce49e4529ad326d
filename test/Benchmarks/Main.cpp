// Times whichever rows are linked in, on one thread and on two.
#include "Rows.h"

#include <benchmark/benchmark.h>
#include <thread>

static void addRow(const char *Name, long (*Row)(long)) {
  if (!Row)
    return;
  benchmark::RegisterBenchmark(Name, [Row](benchmark::State &State) {
    while (State.KeepRunningBatch(State.max_iterations))
      if (Row(State.max_iterations) != State.max_iterations)
        State.SkipWithError("wrong result");
  })->ThreadRange(1, 2);
}

int main(int Count, char **Arguments) {
  // Libraries drop their atomic operations until a second thread has started.
  std::thread([] {}).join();
#define ADD_ROW(Name) addRow(#Name, Name);
  EACH_ROW(ADD_ROW)
  benchmark::Initialize(&Count, Arguments);
  benchmark::RunSpecifiedBenchmarks();
}
