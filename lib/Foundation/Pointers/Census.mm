#import "Pointers/Census.h"
#import <objc/runtime.h>

using foundation::Census;

struct Census::Life {
  std::shared_ptr<std::atomic<NSUInteger>> living;
  std::atomic<bool> isOver = false;

  void end() {
    if (!isOver.exchange(true))
      --*living;
  }
};

@interface _NSWeakEntryWitness : NSObject {
@public
  Census::Ticket _ticket;
}
@end

@implementation _NSWeakEntryWitness
- (void)dealloc {
  _ticket->end();
  [super dealloc];
}
@end

Census::Ticket Census::enrol(id first, id second) {
  Ticket ticket = std::make_shared<Life>();
  ticket->living = living;
  ++*living;
  for (id object : {first, second == first ? nil : second}) {
    if (!object)
      continue;
    _NSWeakEntryWitness *witness = [_NSWeakEntryWitness new];
    witness->_ticket = ticket;
    objc_setAssociatedObject(object, ticket.get(), witness,
                             OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [witness release];
  }
  return ticket;
}

void Census::withdraw(Ticket &ticket, id first, id second) {
  ticket->end();
  for (id object : {first, second})
    if (object)
      objc_setAssociatedObject(object, ticket.get(), nil,
                               OBJC_ASSOCIATION_ASSIGN);
  ticket = nullptr;
}
