add_foundation_component(Invocation
  MANUAL Forwarding.mm NSInvocation.mm NSMethodSignature.mm NSProxy.m
  CXX Receivers.S)
