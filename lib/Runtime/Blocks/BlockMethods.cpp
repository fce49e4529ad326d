// imp_implementationWithBlock.
#include "Blocks/Trampolines.h"
#include "Model/BlockLayout.h"
#include "Support/PointerMap.h"

namespace {

constinit PointerMap<id> blocksByImp GUARDED_BY(runtimeLock);

id removeBlockMethod(IMP imp) {
  Guard guard(runtimeLock);
  id *found = blocksByImp.find(reinterpret_cast<void *>(imp));
  if (!found)
    return nullptr;
  id block = *found;
  blocksByImp.erase(reinterpret_cast<void *>(imp));
  freeTrampoline(imp);
  return block;
}

} // namespace

IMP imp_implementationWithBlock(id block) {
  if (!block)
    return nullptr;
  id copy = objc_retainBlock(block);
  Guard guard(runtimeLock);
  IMP imp = makeTrampoline(copy);
  blocksByImp[reinterpret_cast<void *>(imp)] = copy;
  return imp;
}

id imp_getBlock(IMP imp) {
  Guard guard(runtimeLock);
  id *found = blocksByImp.find(reinterpret_cast<void *>(imp));
  return found ? *found : nullptr;
}

BOOL imp_removeBlock(IMP imp) {
  id block = removeBlockMethod(imp);
  _Block_release(block);
  return block != nullptr;
}
