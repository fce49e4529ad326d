// Block ciphers, in CBC or ECB mode.
#pragma once

#include <CommonCrypto/CommonCryptoError.h>
#include <os/base.h>
#include <stdbool.h>
#include <stddef.h>

enum { kCCEncrypt, kCCDecrypt };
typedef uint32_t CCOperation;

enum {
  kCCAlgorithmAES = 0,
  kCCAlgorithmAES128 = 0,
  kCCAlgorithmDES,
  kCCAlgorithm3DES
};
typedef uint32_t CCAlgorithm;

enum { kCCOptionPKCS7Padding = 1, kCCOptionECBMode = 2 };
typedef uint32_t CCOptions;

enum {
  kCCKeySizeAES128 = 16,
  kCCKeySizeAES192 = 24,
  kCCKeySizeAES256 = 32,
  kCCKeySizeDES = 8,
  kCCKeySize3DES = 24
};
enum { kCCBlockSizeAES128 = 16, kCCBlockSizeDES = 8, kCCBlockSize3DES = 8 };

// With no `iv`, the first block is chained to zeros. With kCCBufferTooSmall,
// `*written` is the capacity that is needed, and the call can be repeated.
OS_EXPORT CCCryptorStatus CCCrypt(CCOperation operation, CCAlgorithm algorithm,
                                  CCOptions options, const void *key,
                                  size_t keySize, const void *iv,
                                  const void *input, size_t size, void *output,
                                  size_t capacity, size_t *written);

typedef struct _CCCryptor *CCCryptorRef;

OS_EXPORT CCCryptorStatus CCCryptorCreate(CCOperation operation,
                                          CCAlgorithm algorithm,
                                          CCOptions options, const void *key,
                                          size_t keySize, const void *iv,
                                          CCCryptorRef *cryptor);
OS_EXPORT CCCryptorStatus CCCryptorUpdate(CCCryptorRef cryptor,
                                          const void *input, size_t size,
                                          void *output, size_t capacity,
                                          size_t *written);
OS_EXPORT CCCryptorStatus CCCryptorFinal(CCCryptorRef cryptor, void *output,
                                         size_t capacity, size_t *written);
OS_EXPORT size_t CCCryptorGetOutputLength(CCCryptorRef cryptor, size_t size,
                                          bool final);
OS_EXPORT CCCryptorStatus CCCryptorReset(CCCryptorRef cryptor, const void *iv);
OS_EXPORT CCCryptorStatus CCCryptorRelease(CCCryptorRef cryptor);
