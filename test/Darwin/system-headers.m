// The headers that only Apple's systems have, and those that differ from Linux's.
// It asks the dynamic linker for a symbol.
// UNSUPPORTED: static
// RUN: %run %s --werror --flags=-fobjc-arc --args=%t.file --stderr | FileCheck %s --implicit-check-not=hidden
//
// C and C++ can read each of them alone.
// RUN: cd %root/include && ls {darwin,os,mach,machine,libkern,sys,pthread,CommonCrypto,Security}/*.h > %t.list
// RUN: ls dlfcn.h vis.h MacTypes.h AssertMacros.h objc/{Object,objc-class,objc-load,objc-auto}.h >> %t.list
// RUN: for header in $(cat %t.list); do echo "#include <$header>" | tee %t.${header/\//-}.c; done > %t.all.cpp
// RUN: %clang -fsyntax-only -Wall -Werror -isystem . %t.*.h.c
// RUN: %gxx -fsyntax-only -Wall -Werror -isystem . %t.all.cpp
#import "../Foundation/Inputs/Check.h"
#import <AssertMacros.h>
#import <CommonCrypto/CommonCrypto.h>
#include <Security/Security.h>
#include <dlfcn.h>
#include <vis.h>
#include <fcntl.h>
#import <libkern/OSAtomic.h>
#import <mach/mach.h>
#import <machine/endian.h>
#import <os/lock.h>
#import <os/log.h>
#import <sys/mount.h>
#import <sys/sysctl.h>
#import <sys/xattr.h>

static OSSpinLock spin = OS_SPINLOCK_INIT;
static os_unfair_lock unfair = OS_UNFAIR_LOCK_INIT;
static int guarded, alsoGuarded;
static volatile int64_t counted;

static void *count(void *unused) {
  for (int i = 0; i < 20000; i++) {
    OSSpinLockLock(&spin);
    guarded++;
    OSSpinLockUnlock(&spin);
    os_unfair_lock_lock(&unfair);
    os_unfair_lock_assert_owner(&unfair);
    if (alsoGuarded++ % 4000 == 0)
      usleep(200);
    os_unfair_lock_unlock(&unfair);
    OSAtomicIncrement64(&counted);
  }
  return NULL;
}

static void testAtomics(void) {
  pthread_t others[2];
  for (int i = 0; i < 2; i++)
    pthread_create(&others[i], NULL, count, NULL);
  count(NULL);
  for (int i = 0; i < 2; i++)
    pthread_join(others[i], NULL);
  CHECK(guarded == 60000 && alsoGuarded == 60000 && OSAtomicDecrement64Barrier(&counted) == 59999);
  CHECK(OSSpinLockTry(&spin) && !OSSpinLockTry(&spin));
  CHECK(os_unfair_lock_trylock(&unfair) && !os_unfair_lock_trylock(&unfair));

  uint32_t bits = 6;
  CHECK(OSAtomicOr32Orig(1, &bits) == 6 && OSAtomicAnd32(5, &bits) == 5 && OSAtomicXor32Barrier(5, &bits) == 0);
  CHECK(!OSAtomicTestAndSet(9, &bits) && bits == 0x4000 && OSAtomicTestAndClear(9, &bits) && bits == 0);
  void *volatile pointer = NULL;
  CHECK(OSAtomicCompareAndSwapPtrBarrier(NULL, &bits, &pointer) && !OSAtomicCompareAndSwapPtr(NULL, NULL, &pointer));

  struct Node { int value; struct Node *link; } first, second;
  OSQueueHead list = OS_ATOMIC_QUEUE_INIT;
  size_t link = offsetof(struct Node, link);
  OSAtomicEnqueue(&list, &first, link);
  OSAtomicEnqueue(&list, &second, link);
  CHECK(OSAtomicDequeue(&list, link) == &second && OSAtomicDequeue(&list, link) == &first && !OSAtomicDequeue(&list, link));
}

static NSString *hex(const unsigned char *bytes, size_t size) {
  NSMutableString *text = [NSMutableString string];
  for (size_t i = 0; i < size; i++)
    [text appendFormat:@"%02x", bytes[i]];
  return text;
}

// The starts of the examples in RFCs 1321, 4231 and 6070, and FIPS 180 and 197.
static void testDigests(void) {
  unsigned char out[CC_SHA512_DIGEST_LENGTH];
  CHECK_EQUAL(hex(CC_MD5("abc", 3, out), CC_MD5_DIGEST_LENGTH), @"900150983cd24fb0d6963f7d28e17f72");
  CHECK_EQUAL(hex(CC_MD5(NULL, 0, out), 4), @"d41d8cd9");
  CHECK_EQUAL(hex(CC_SHA1("abc", 3, out), 4), @"a9993e36");
  CHECK_EQUAL(hex(CC_SHA224("abc", 3, out), 4), @"23097d22");
  CHECK_EQUAL(hex(CC_SHA384("abc", 3, out), 4), @"cb00753f");
  CHECK_EQUAL(hex(CC_SHA512("abc", 3, out), 4), @"ddaf35a1");
  CC_SHA256_CTX context;
  CC_SHA256_Init(&context);
  CC_SHA256_Update(&context, "ab", 2);
  CC_SHA256_CTX copy = context;
  CC_SHA256_Update(&copy, "c", 1);
  CC_SHA256_Final(out, &copy);
  CHECK_EQUAL(hex(out, 4), @"ba7816bf");

  CCHmac(kCCHmacAlgSHA512, "Jefe", 4, "what do ya want for nothing?", 28, out);
  CHECK_EQUAL(hex(out, 4), @"164b7a7b");
  CHECK(CCKeyDerivationPBKDF(kCCPBKDF2, "password", 8, (const uint8_t *)"salt", 4, kCCPRFHmacAlgSHA1, 2, out, 20) == kCCSuccess);
  CHECK_EQUAL(hex(out, 4), @"ea6c014d");
}

static void testCiphers(void) {
  unsigned char key[32], plain[40], secret[48], back[48];
  for (int i = 0; i < 40; i++)
    key[i % 32] = i % 32, plain[i] = i * 0x11;
  size_t size, part, total = 0;
  CHECK(CCCrypt(kCCEncrypt, kCCAlgorithmAES, kCCOptionECBMode, key, 32, NULL, plain, 16, secret, 16, &size) == kCCSuccess);
  CHECK_EQUAL(hex(secret, size), @"8ea2b7ca516745bfeafc49904b496089");
  CHECK(CCCrypt(kCCEncrypt, kCCAlgorithmAES, 0, key, 16, NULL, plain, 17, secret, 48, &size) == kCCAlignmentError);
  CHECK(CCCrypt(kCCEncrypt, kCCAlgorithmAES, 0, key, 15, NULL, plain, 16, secret, 48, &size) == kCCKeySizeError);

  for (CCAlgorithm algorithm = kCCAlgorithmAES; algorithm <= kCCAlgorithm3DES; algorithm++) {
    size_t keySize = algorithm == kCCAlgorithmDES ? 8 : 24;
    CCOptions pads = kCCOptionPKCS7Padding;
    CHECK(CCCrypt(kCCEncrypt, algorithm, pads, key, keySize, key, plain, 40, secret, 40, &size) == kCCBufferTooSmall && size == 48);
    CHECK(CCCrypt(kCCEncrypt, algorithm, pads, key, keySize, key, plain, 40, secret, 48, &size) == kCCSuccess && size == 48);
    CCCryptorRef cryptor;
    CCCryptorCreate(kCCDecrypt, algorithm, pads, key, keySize, key, &cryptor);
    total = 0;
    for (size_t at = 0; at < size; at += 6, total += part)
      CCCryptorUpdate(cryptor, secret + at, 6, back + total, sizeof back - total, &part);
    CHECK(CCCryptorFinal(cryptor, back + total, sizeof back - total, &part) == kCCSuccess);
    CHECK(total + part == 40 && memcmp(back, plain, 40) == 0);
    CCCryptorRelease(cryptor);
  }
}

static void testSystem(void) {
  uint64_t soon = mach_absolute_time() + NSEC_PER_MSEC;
  CHECK(mach_wait_until(soon) == KERN_SUCCESS && mach_absolute_time() >= soon);
  CHECK(mach_thread_self() == (mach_port_t)getpid());
  CHECK(OSReadBigInt32("-\1\2\3\4", 1) == 0x01020304 && htonll(1) == 1ull << 56);

  int pageSize;
  char system[16];
  size_t size = sizeof pageSize;
  CHECK(sysctlbyname("hw.pagesize", &pageSize, &size, NULL, 0) == 0 && pageSize == (int)vm_page_size);
  CHECK(sysctlbyname("kern.ostype", system, &size, NULL, 0) == -1 && errno == ENOMEM);
  CHECK(sysctlbyname("kern.ostype", NULL, &size, NULL, 0) == 0 && size == sizeof "Linux");
  CHECK(sysctlbyname("kern.ostype", system, &size, NULL, 0) == 0 && strcmp(system, "Linux") == 0);
  CHECK(sysctlbyname("hw.absent", NULL, &size, NULL, 0) == -1 && errno == ENOENT);
  struct kinfo_proc process;
  size = sizeof process;
  CHECK(sysctl((int[]){CTL_KERN, KERN_PROC, KERN_PROC_PID, getpid()}, 4, &process, &size, NULL, 0) == 0);
  CHECK(process.kp_eproc.e_ppid == getppid());

  struct statfs info, *all;
  CHECK(statfs("/proc/self", &info) == 0 && strcmp(info.f_mntonname, "/proc") == 0 && info.f_iosize > 0);
  CHECK(getmntinfo(&all, MNT_NOWAIT) > 1 && all[0].f_mntonname[0] == '/');
}

static void testExtendedAttributes(const char *path) {
  unlink(path);
  close(creat(path, 0600));
  int status = setxattr(path, "com.example.tag", "red", 3, 0, 0);
  __Require_noErr_Action(status, done, CHECK(errno == ENOTSUP));
  char text[32];
  CHECK(getxattr(path, "com.example.tag", text, sizeof text, 0, XATTR_NOFOLLOW) == 3 && memcmp(text, "red", 3) == 0);
  CHECK(getxattr(path, "user.com.example.tag", NULL, 0) == 3);
  CHECK(listxattr(path, text, sizeof text, 0) == 16 && strcmp(text, "com.example.tag") == 0);
  CHECK(setxattr(path, "com.example.tag", "", 0, 0, XATTR_CREATE) == -1 && errno == EEXIST);
  CHECK(removexattr(path, "com.example.tag", 0) == 0 && removexattr(path, "com.example.tag", 0) == -1 && errno == ENOATTR);
done:
  unlink(path);
}

static void testRarities(void) {
  char text[40];
  CHECK(strvis(text, "a \n\\\1\xe9", VIS_WHITE | VIS_CSTYLE) == 14 && !strcmp(text, "a\\s\\n\\\\\\^A\\M-i"));
  uint64_t first = 0, second = 0;
  CHECK(SecRandomCopyBytes(kSecRandomDefault, 8, &first) == errSecSuccess && !SecRandomCopyBytes(NULL, 8, &second) && first != second);
  Dl_info info;
  CHECK(dladdr(dlsym(RTLD_DEFAULT, "strvis"), &info) && !strcmp(info.dli_sname, "strvis"));
}

static void testLog(void) {
  os_log_t log = os_log_create("com.example", "net");
  os_log(log, "%{public}@ %{private}s %.*s %5.1f%% %ld %{BOOL}d", @[].firstObject ?: @"ü", "hidden", 2, "abc", 2.25, 1L << 40, 1);
  // CHECK: ] [com.example:net] ü <private> ab 2.2% 1099511627776 YES
  os_log_debug(log, "hidden %d", (abort(), 0));
  os_log_fault(OS_LOG_DISABLED, "hidden");
  os_log_error(OS_LOG_DEFAULT, "%{errno}d", ENOENT);
  // CHECK-NEXT: ] [2: No such file or directory]
}

int main(int argc, char **argv) {
  @autoreleasepool {
    testAtomics();
    testDigests();
    testCiphers();
    testSystem();
    testExtendedAttributes(argv[1]);
    testRarities();
    testLog();
  }
  return finishChecks();
}
