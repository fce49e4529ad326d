// Each header can be imported alone, and all that the headers declare exists.
// It asks the dynamic linker for each symbol.
// UNSUPPORTED: static
//
// DEFINE: %{parse} = %clang -fsyntax-only -Wall -Wextra -Werror -fblocks \
// DEFINE:   -fobjc-runtime=macosx-10.15 -I %root/include
// RUN: rm -rf %t.alone && mkdir %t.alone
// RUN: for header in %root/include/Foundation/*.h; do name=$(basename $header .h); \
// RUN:   echo "#import <Foundation/$name.h>" > %t.alone/$name.m; done
// RUN: %{parse} %t.alone/*.m
// RUN: %{parse} -x objective-c++ -fobjc-arc %t.alone/Foundation.m
//
// The umbrella leaves no header out.
// RUN: %{parse} -Wno-unused-command-line-argument -MM %t.alone/Foundation.m > %t.imported
// RUN: for header in %root/include/Foundation/*.h; do grep -qF $header %t.imported; done
//
// RUN: %{parse} -Xclang -ast-dump=json %t.alone/Foundation.m \
// RUN:   | %python %S/Inputs/list_declarations.py > %t.declared
// RUN: %run %s --args=%t.declared | FileCheck %s
// CHECK: {{^[0-9]{3,}[0-9]}} declared, 0 missing

#import <Foundation/Foundation.h>
#include <dlfcn.h>
#import <objc/runtime.h>

static BOOL exists(char kind, const char *name, const char *selector) {
  if (kind == '=')
    return dlsym(dlopen(NULL, RTLD_LAZY), name) != NULL;
  Class cls = kind == '+' ? objc_getMetaClass(name) : objc_getClass(name);
  return class_getInstanceMethod(cls, sel_registerName(selector)) != NULL;
}

int main(int argc, char **argv) {
  FILE *list = fopen(argv[1], "r");
  char kind, name[256], selector[256];
  int declared = 0, missing = 0;
  for (; fscanf(list, " %c%255s %255s", &kind, name, selector) == 3; declared++) {
    if (!exists(kind, name, selector)) {
      missing++;
      NSLog(@"missing: %c%s %s", kind, name, selector);
    }
  }
  fclose(list);
  printf("%d declared, %d missing\n", declared, missing);
  return missing != 0;
}
