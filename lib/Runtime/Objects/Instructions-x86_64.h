#pragma once

#include "Objects/Step.h"

#include <algorithm>
#include <string_view>

// What follows each opcode:
//   .  nothing          1  one byte       z  two or four bytes   v  up to eight
//   m  an operand       M  it and a byte  Z  it and two or four bytes
//   p  the opcode, after this prefix      ?  a branch, a rarity, or a special
//   case
inline constexpr std::string_view OneByteOpcodes = "mmmm1z??mmmm1z??"  // 00
                                                   "mmmm1z??mmmm1z??"  // 10
                                                   "mmmm1z??mmmm1zp?"  // 20
                                                   "mmmm1z??mmmm1z??"  // 30
                                                   "pppppppppppppppp"  // 40
                                                   "................"  // 50
                                                   "???mppppzZ1M????"  // 60
                                                   "????????????????"  // 70
                                                   "MZ?Mmmmmmmmm?m??"  // 80
                                                   "..........??????"  // 90
                                                   "????????1z??????"  // a0
                                                   "11111111vvvvvvvv"  // b0
                                                   "MM????MZ????????"  // c0
                                                   "mmmm????mmmmmmmm"  // d0
                                                   "????????????????"  // e0
                                                   "p?pp??????????m?"; // f0

/// After 0f, or a VEX prefix that stands for it.
inline char twoByteOpcode(uint8_t opcode) {
  auto within = [opcode](uint8_t first, uint8_t last) {
    return opcode >= first && opcode <= last;
  };
  bool isVectorOrNop = within(0x10, 0x1f) || within(0x28, 0x2f) ||
                       within(0x50, 0x6f) || within(0x7e, 0x7f) ||
                       within(0xd1, 0xfe);
  bool isConditionalMove = within(0x40, 0x4f) || within(0x90, 0x9f);
  bool isWidening = within(0xb6, 0xb7) || within(0xbe, 0xbf);
  if (opcode == 0x77) // vzeroupper
    return '.';
  return isVectorOrNop || isConditionalMove || isWidening || opcode == 0xaf
             ? 'm'
             : '?';
}

/// Skips a ModR/M byte, and the index and displacement that it calls for.
inline uintptr_t skipOperand(uintptr_t at) {
  auto modrm = numberAt<uint8_t>(at++);
  unsigned mode = modrm >> 6, base = modrm & 7;
  if (mode == 3)
    return at;
  if (base == 4)
    base = numberAt<uint8_t>(at++) & 7;
  return at + (mode == 1 ? 1 : mode == 2 || base == 5 ? 4 : 0);
}

inline Step stepAt(uintptr_t at) {
  size_t wordSize = 4;
  auto opcode = numberAt<uint8_t>(at++);
  for (; OneByteOpcodes[opcode] == 'p'; opcode = numberAt<uint8_t>(at++))
    if (opcode == 0x66 || (opcode & 0xf8) == 0x48)
      wordSize = opcode == 0x66 ? 2 : 8;

  char form = OneByteOpcodes[opcode];
  switch (opcode) {
  case 0xe8:
    return {Step::Call, at + 4};
  case 0xe9:
    return {Step::Plain, at + 4 + numberAt<int32_t>(at)};
  case 0xeb:
    return {Step::Plain, at + 1 + numberAt<int8_t>(at)};
  case 0xff: // inc, dec, call, a far call, two jumps, or push
    constexpr Step::Kind kinds[] = {Step::Plain,   Step::Plain,   Step::Call,
                                    Step::Unknown, Step::Unknown, Step::Unknown,
                                    Step::Plain,   Step::Unknown};
    return {kinds[numberAt<uint8_t>(at) >> 3 & 7], skipOperand(at)};
  }
  if (opcode == 0x0f || opcode == 0xc5) {
    at += opcode == 0xc5;
    form = twoByteOpcode(numberAt<uint8_t>(at++));
  }

  if (form == 'm' || form == 'M' || form == 'Z')
    at = skipOperand(at);
  if (form == '1' || form == 'M')
    at += 1;
  else if (form == 'z' || form == 'Z')
    at += std::min<size_t>(wordSize, 4);
  else if (form == 'v')
    at += wordSize;
  return {form == '?' ? Step::Unknown : Step::Plain, at};
}

ALWAYS_INLINE bool isJustBefore(uintptr_t from, uintptr_t to) {
  // mov %rax, %rdi, then a call: direct, or by the GOT.
  constexpr uint32_t direct = 0xe8c78948, indirect = 0xffc78948;
  auto startsWith = [from](uint32_t code) {
    return !memcmp(reinterpret_cast<const void *>(from), &code, sizeof code);
  };
  return (to - from == 8 && startsWith(direct)) ||
         (to - from == 9 && startsWith(indirect));
}
