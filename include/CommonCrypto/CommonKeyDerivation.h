// Keys from passwords.
#pragma once

#include <CommonCrypto/CommonCryptoError.h>
#include <CommonCrypto/CommonHMAC.h>

enum { kCCPBKDF2 = 2 };
typedef uint32_t CCPBKDFAlgorithm;

enum {
  kCCPRFHmacAlgSHA1 = 1,
  kCCPRFHmacAlgSHA224,
  kCCPRFHmacAlgSHA256,
  kCCPRFHmacAlgSHA384,
  kCCPRFHmacAlgSHA512
};
typedef uint32_t CCPseudoRandomAlgorithm;

OS_EXPORT int CCKeyDerivationPBKDF(CCPBKDFAlgorithm algorithm,
                                   const char *password, size_t passwordSize,
                                   const uint8_t *salt, size_t saltSize,
                                   CCPseudoRandomAlgorithm function,
                                   unsigned rounds, uint8_t *key,
                                   size_t keySize);
