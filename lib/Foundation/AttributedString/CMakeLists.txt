add_foundation_component(AttributedString
  ARC AttributeRuns.mm ConcreteAttributedStrings.mm NSAttributedString.mm
      NSMutableAttributedString.m)
