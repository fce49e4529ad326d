# OBJC=objc-rewrite-cc OBJCXX=objc-rewrite-cc meson setup build
project('zoo', 'c', 'cpp', 'objc', 'objcpp')
add_project_arguments('-fobjc-arc', language: ['objc', 'objcpp'])

animals = static_library('animals', 'Animal.m', 'Animal+Sound.m')
executable('zoo', 'main.m', 'Letters.mm', 'meals.c', 'keepers.cpp',
  c_args: '-DMEALS=3',
  link_with: animals,
  link_args: ['-ObjC', '-framework', 'Foundation'],
  link_language: 'objc')
