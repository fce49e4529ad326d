add_foundation_component(String
  ARC Bytes.mm Comparing.mm Encoding.mm EncodingDetection.mm Format.mm LocaleName.mm
      NSMutableString.mm NSString.mm Numbers.mm Paths.mm PluralFormat.mm
      Searching.mm Segments.mm SystemText.mm Transforms.mm
  MANUAL CStrings.m ConstantString.mm ImmutableString.mm MutableString.mm StringView.mm
      CoreFoundationLiteral.mm TaggedString.mm
  CXX EscapedASCII.cpp FormatArguments.cpp NumberText.cpp)
