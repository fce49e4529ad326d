// Clang makes a returned local in the result's own memory, so @finally still has it.
#include <stdio.h>
#include <vector>

static std::vector<int> numbers() {
  std::vector<int> all{1, 2, 3};
  @try {
    @try {
      return all;
    } @finally {
      printf("%zu\n", all.size());
    }
  } @finally {
    all.push_back(4);
  }
}

int main() { printf("%zu\n", numbers().size()); }
