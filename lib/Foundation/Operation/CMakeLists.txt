add_foundation_component(Operation
  ARC ConcreteOperations.m NSOperation.mm NSOperationQueue.mm NSProgress.m)
