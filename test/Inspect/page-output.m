// With --run the page has what the program printed, in order and as text, also after a crash.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: bash -c 'objc-rewrite --html --run %s -o page.html -- "<b>"; test $? = 134' > screen
// RUN: FileCheck %s < page.html
// RUN: grep -x 'first <b>' screen
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  // CHECK: {{<h2>Output \(Manual -O0; Abort[^)]*\)</h2><pre>}}first &lt;b&gt;
  // CHECK-NEXT: {{^}}second
  // CHECK-NEXT: {{^}}third
  printf("first %s\n", argv[1]);
  fputs("second\n", stderr);
  puts("third");
  abort();
}
