// Nettle has the ciphers and the chaining. This adds buffering and padding.

#include "Crypto/Nettle.h"
#include <CommonCrypto/CommonCryptor.h>
#include <algorithm>
#include <cstring>
#include <nettle/aes.h>
#include <nettle/cbc.h>
#include <nettle/des.h>
#include <nettle/nettle-meta.h>

struct _CCCryptor {
  _CCCryptor(CCOperation operation, CCOptions options)
      : encrypts(operation == kCCEncrypt),
        pads(options & kCCOptionPKCS7Padding),
        chains(!(options & kCCOptionECBMode)) {}
  ~_CCCryptor() { explicit_bzero(this, sizeof *this); }

  CCCryptorStatus setKey(CCAlgorithm algorithm, const uint8_t *key,
                         size_t size) {
    if (algorithm == kCCAlgorithmAES)
      return setAESKey(key, size);
    if (algorithm != kCCAlgorithmDES && algorithm != kCCAlgorithm3DES)
      return kCCUnimplemented;
    bool isTriple = algorithm == kCCAlgorithm3DES;
    if (size != (isTriple ? kCCKeySize3DES : kCCKeySizeDES))
      return kCCKeySizeError;
    // Triple DES with one key three times is DES.
    uint8_t keys[kCCKeySize3DES];
    for (size_t i = 0; i < sizeof keys; i++)
      keys[i] = key[i % size];
    NETTLE(des3_set_key)(&schedule.des, keys);
    explicit_bzero(keys, sizeof keys);
    cipher = reinterpret_cast<nettle_cipher_func *>(
        encrypts ? &NETTLE(des3_encrypt) : &NETTLE(des3_decrypt));
    blockSize = kCCBlockSizeDES;
    return kCCSuccess;
  }

  void reset(const void *newIV) {
    pendingSize = 0;
    memset(iv, 0, sizeof iv);
    if (newIV && chains)
      memcpy(iv, newIV, blockSize);
  }

  size_t outputSize(size_t inputSize, bool isFinal) const {
    size_t total = pendingSize + inputSize;
    if (isFinal)
      return pads && encrypts ? wholeBlocks(total) + blockSize : total;
    // The last block is held back, since it ends in the padding.
    return wholeBlocks(pads && !encrypts && total > 0 ? total - 1 : total);
  }

  /// The output has room for outputSize(), and may be the input.
  size_t update(const uint8_t *input, size_t size, uint8_t *output) {
    size_t ready = outputSize(size, false);
    if (ready == 0) {
      std::copy_n(input, size, pending + pendingSize);
      pendingSize += size;
      return 0;
    }
    size_t taken = ready - pendingSize;
    uint8_t rest[MaximumBlockSize];
    std::copy_n(input + taken, size - taken, rest);
    if (taken)
      memmove(output + pendingSize, input, taken);
    std::copy_n(pending, pendingSize, output);
    pendingSize = size - taken;
    std::copy_n(rest, pendingSize, pending);
    transform(output, ready);
    return ready;
  }

  CCCryptorStatus finish(uint8_t *output, size_t capacity, size_t &written) {
    written = 0;
    if (!pads || (!encrypts && pendingSize != blockSize))
      return pendingSize ? kCCAlignmentError : kCCSuccess;
    if (capacity < blockSize && encrypts) {
      written = blockSize;
      return kCCBufferTooSmall;
    }
    _CCCryptor last = *this;
    std::fill(last.pending + pendingSize, last.pending + blockSize,
              blockSize - pendingSize);
    last.transform(last.pending, blockSize);
    size_t padding = encrypts ? 0 : last.pending[blockSize - 1];
    // As on Apple's systems, wrong padding is no error, which would tell an
    // attacker about the plain text. It stays in the output.
    written = blockSize - (padding <= blockSize ? padding : 0);
    if (capacity < written)
      return kCCBufferTooSmall;
    std::copy_n(last.pending, written, output);
    pendingSize = 0;
    return kCCSuccess;
  }

private:
  static constexpr size_t MaximumBlockSize = kCCBlockSizeAES128;

  CCCryptorStatus setAESKey(const uint8_t *key, size_t size) {
    const nettle_cipher *aes =
        size == kCCKeySizeAES128   ? &NETTLE(nettle_aes128)
        : size == kCCKeySizeAES192 ? &NETTLE(nettle_aes192)
        : size == kCCKeySizeAES256 ? &NETTLE(nettle_aes256)
                                   : nullptr;
    if (!aes)
      return kCCKeySizeError;
    (encrypts ? aes->set_encrypt_key : aes->set_decrypt_key)(&schedule, key);
    cipher = encrypts ? aes->encrypt : aes->decrypt;
    blockSize = kCCBlockSizeAES128;
    return kCCSuccess;
  }

  size_t wholeBlocks(size_t size) const { return size - size % blockSize; }

  void transform(uint8_t *blocks, size_t size) {
    if (chains)
      (encrypts ? NETTLE(cbc_encrypt) : NETTLE(cbc_decrypt))(
          &schedule, cipher, blockSize, iv, size, blocks, blocks);
    else
      cipher(&schedule, size, blocks, blocks);
  }

  bool encrypts, pads, chains;
  union {
    aes256_ctx aes;
    des3_ctx des;
  } schedule;
  nettle_cipher_func *cipher = nullptr;
  size_t blockSize = 0, pendingSize = 0;
  uint8_t iv[MaximumBlockSize], pending[MaximumBlockSize];
};

static CCCryptorStatus report(CCCryptorStatus status, size_t size,
                              size_t *written) {
  if (written)
    *written = size;
  return status;
}

CCCryptorStatus CCCryptorCreate(CCOperation operation, CCAlgorithm algorithm,
                                CCOptions options, const void *key,
                                size_t keySize, const void *iv,
                                CCCryptorRef *cryptor) {
  if (operation > kCCDecrypt || !key || !cryptor)
    return kCCParamError;
  _CCCryptor made(operation, options);
  if (CCCryptorStatus status =
          made.setKey(algorithm, static_cast<const uint8_t *>(key), keySize))
    return status;
  made.reset(iv);
  *cryptor = new _CCCryptor(made);
  return kCCSuccess;
}

CCCryptorStatus CCCryptorUpdate(CCCryptorRef cryptor, const void *input,
                                size_t size, void *output, size_t capacity,
                                size_t *written) {
  if (!cryptor || (!input && size))
    return report(kCCParamError, 0, written);
  if (size_t needed = cryptor->outputSize(size, false); capacity < needed)
    return report(kCCBufferTooSmall, needed, written);
  return report(kCCSuccess,
                cryptor->update(static_cast<const uint8_t *>(input), size,
                                static_cast<uint8_t *>(output)),
                written);
}

CCCryptorStatus CCCryptorFinal(CCCryptorRef cryptor, void *output,
                               size_t capacity, size_t *written) {
  if (!cryptor)
    return report(kCCParamError, 0, written);
  size_t size;
  CCCryptorStatus status =
      cryptor->finish(static_cast<uint8_t *>(output), capacity, size);
  return report(status, size, written);
}

size_t CCCryptorGetOutputLength(CCCryptorRef cryptor, size_t size, bool final) {
  return cryptor ? cryptor->outputSize(size, final) : 0;
}

CCCryptorStatus CCCryptorReset(CCCryptorRef cryptor, const void *iv) {
  if (!cryptor)
    return kCCParamError;
  cryptor->reset(iv);
  return kCCSuccess;
}

CCCryptorStatus CCCryptorRelease(CCCryptorRef cryptor) {
  delete cryptor;
  return kCCSuccess;
}

CCCryptorStatus CCCrypt(CCOperation operation, CCAlgorithm algorithm,
                        CCOptions options, const void *key, size_t keySize,
                        const void *iv, const void *input, size_t size,
                        void *output, size_t capacity, size_t *written) {
  CCCryptorRef cryptor;
  CCCryptorStatus status = CCCryptorCreate(operation, algorithm, options, key,
                                           keySize, iv, &cryptor);
  if (status != kCCSuccess)
    return report(status, 0, written);
  size_t body = cryptor->outputSize(size, true), tail = 0;
  status = capacity < body
               ? kCCBufferTooSmall
               : CCCryptorUpdate(cryptor, input, size, output, capacity, &body);
  if (status == kCCSuccess)
    status = cryptor->finish(static_cast<uint8_t *>(output) + body,
                             capacity - body, tail);
  CCCryptorRelease(cryptor);
  return report(status, body + tail, written);
}
