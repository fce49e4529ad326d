add_foundation_component(Text
  ARC NSCharacterSet.mm NSRegularExpression.mm NSScanner.mm NSTextCheckingResult.mm Replacement.mm)
