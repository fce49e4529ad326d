// Interface Builder's attributes and value elements, as properties.

#import "Storyboard.h"

static BOOL isAmong(NSString *word, NSString *words) {
  return [[words componentsSeparatedByString:@" "] containsObject:word];
}

/// What only Interface Builder, the loader itself or drawing has a use for.
static BOOL isNoProperty(NSString *key) {
  return isAmong(
      key,
      @"id key customClass customModule customModuleProvider userLabel "
      @"sceneMemberID storyboardIdentifier fixedFrame misplaced ambiguous "
      @"dataMode "
      @"horizontalHuggingPriority verticalHuggingPriority "
      @"horizontalCompressionResistancePriority "
      @"verticalCompressionResistancePriority "
      @"contentHorizontalAlignment contentVerticalAlignment baselineAdjustment "
      @"adjustsFontSizeToFit minimumFontSize clearsContextBeforeDrawing "
      @"insetsLayoutMarginsFromSafeArea preservesSuperviewLayoutMargins "
      @"automaticallyAdjustsScrollViewInsets "
      @"indentationWidth sectionHeaderHeight sectionFooterHeight "
      @"estimatedSectionHeaderHeight estimatedSectionFooterHeight");
}

NSNumber *enumeratorNamed(NSString *name, NSString *attribute) {
  // In the order of their values, from 0.
  NSString *names = @{
    @"contentMode" :
        @"scaleToFill scaleAspectFit scaleAspectFill redraw center top bottom "
        @"left right topLeft topRight bottomLeft bottomRight",
    @"textAlignment" : @"left center right justified natural",
    @"lineBreakMode" : @"wordWrap characterWrap clip headTruncation "
                       @"tailTruncation middleTruncation",
    @"buttonType" :
        @"custom system detailDisclosure infoLight infoDark contactAdd",
    @"borderStyle" : @"none line bezel roundedRect",
    @"clearButtonMode" : @"never whileEditing unlessEditing always",
    @"style" : @"plain grouped done",
    @"separatorStyle" : @"none default",
    @"selectionStyle" : @"none blue gray default",
    @"accessoryType" : @"none disclosureIndicator detailDisclosureButton "
                       @"checkmark detailButton",
    @"scrollDirection" : @"vertical horizontal",
    @"modalPresentationStyle" :
        @"fullScreen pageSheet formSheet - - overFullScreen",
    @"state" : @"normal highlighted disabled - selected",
    @"relation" : @"lessThanOrEqual equal greaterThanOrEqual",
    @"attribute" :
        @"- left right top bottom leading trailing width height centerX "
        @"centerY baseline firstBaseline leftMargin rightMargin topMargin "
        @"bottomMargin leadingMargin trailingMargin",
    // By their bits.
    @"eventType" :
        @"touchDown touchDownRepeat touchDragInside touchDragOutside "
        @"touchDragEnter touchDragExit touchUpInside touchUpOutside "
        @"touchCancel - - - valueChanged primaryActionTriggered - - "
        @"editingDidBegin editingChanged editingDidEnd editingDidEndOnExit",
  }[attribute];
  if ([attribute isEqual:@"buttonType"] && [name isEqual:@"roundedRect"])
    name = @"system";
  NSUInteger index = names && name ? [[names componentsSeparatedByString:@" "]
                                         indexOfObject:name]
                                   : NSNotFound;
  return index == NSNotFound ? nil : @(index);
}

static NSMethodSignature *setterOf(id object, NSString *key) {
  if (!key.length)
    return nil;
  SEL setter = NSSelectorFromString([NSString
      stringWithFormat:@"set%@%@:", [key substringToIndex:1].uppercaseString,
                       [key substringFromIndex:1]]);
  return [object respondsToSelector:setter]
             ? [object methodSignatureForSelector:setter]
             : nil;
}

void setProperty(id object, NSString *key, id value, _UIElement *element) {
  if (setterOf(object, key))
    [object setValue:value forKey:key];
  else if (!isNoProperty(key))
    [element warnOfLacking:[NSString stringWithFormat:@"%@'s %@",
                                                      [object class], key]];
}

static id valueOfAttribute(NSString *key, NSString *text, id object) {
  if ([key.lowercaseString hasSuffix:@"image"])
    return [UIImage imageNamed:text];
  NSMethodSignature *setter = setterOf(object, key);
  if (!setter || *[setter getArgumentTypeAtIndex:2] == '@')
    return text;
  if (isAmong(text, @"YES NO"))
    return @(text.boolValue);
  double number;
  return [[NSScanner scannerWithString:text] scanDouble:&number]
             ? @(number)
             : enumeratorNamed(text, key);
}

void applyAttributes(_UIElement *element, id object) {
  for (NSString *name in [element.attributes.allKeys
           sortedArrayUsingSelector:@selector(compare:)]) {
    NSString *text = element[name];
    if (isNoProperty(name) ||
        ([name isEqual:@"style"] && [text isEqual:@"plain"]))
      continue;
    NSString *key =
        @{@"clipsSubviews" : @"clipsToBounds",
          @"systemItem" : @"_systemName"}[name]
            ?: name;
    if ([key isEqual:@"lineBreakMode"] &&
        [object isKindOfClass:UIButton.class]) {
      [object titleLabel].lineBreakMode =
          enumeratorNamed(text, key).integerValue;
      continue;
    }
    id value = valueOfAttribute(
        key, [name isEqual:@"systemItem"] ? text.capitalizedString : text,
        object);
    if (value)
      setProperty(object, key, value, element);
    else
      [element
          warnOfLacking:[NSString stringWithFormat:@"%@=\"%@\"", name, text]];
  }
}

static UIColor *colorOf(_UIElement *color) {
  CGFloat alpha = color[@"alpha"].doubleValue;
  if (color[@"white"])
    return [UIColor colorWithWhite:color[@"white"].doubleValue alpha:alpha];
  if (color[@"red"])
    return [UIColor colorWithRed:color[@"red"].doubleValue
                           green:color[@"green"].doubleValue
                            blue:color[@"blue"].doubleValue
                           alpha:alpha];
  NSString *name = color[@"systemColor"] ?: color[@"cocoaTouchSystemColor"] ?: color[@"name"];
  if ([name hasSuffix:@"Color"] &&
      [UIColor respondsToSelector:NSSelectorFromString(name)])
    return [UIColor valueForKey:name];
  [color warnOfLacking:[NSString stringWithFormat:@"the colour %@", name]];
  return nil;
}

static UIFont *fontOf(_UIElement *font) {
  CGFloat size = font[@"pointSize"].doubleValue ?: 17;
  if (font[@"name"])
    return [UIFont fontWithName:font[@"name"] size:size];
  return [font[@"type"] isEqual:@"boldSystem"]
             ? [UIFont boldSystemFontOfSize:size]
             : [UIFont systemFontOfSize:size];
}

static NSNumber *autoresizingMaskOf(_UIElement *element) {
  NSUInteger mask = 0, bit = 0;
  for (NSString *name in @[
         @"flexibleMinX", @"widthSizable", @"flexibleMaxX", @"flexibleMinY",
         @"heightSizable", @"flexibleMaxY"
       ])
    mask |= (NSUInteger)element[name].boolValue << bit++;
  return @(mask);
}

static void applyButtonState(_UIElement *element, UIButton *button) {
  UIControlState state =
      enumeratorNamed(element[@"key"], @"state").integerValue;
  if (element[@"title"])
    [button setTitle:element[@"title"] forState:state];
  if (element[@"image"])
    [button setImage:[UIImage imageNamed:element[@"image"]] forState:state];
  if (element[@"backgroundImage"])
    [button setBackgroundImage:[UIImage imageNamed:element[@"backgroundImage"]]
                      forState:state];
  for (_UIElement *child in element.children)
    if ([child[@"key"] isEqual:@"titleColor"])
      [button setTitleColor:colorOf(child) forState:state];
}

BOOL applyValue(_UIElement *element, id object) {
  NSString *name = element.name, *key = element[@"key"];
  BOOL isButton = [object isKindOfClass:UIButton.class];
  CGSize size = {element[@"width"].doubleValue, element[@"height"].doubleValue};
  if ([name isEqual:@"rect"])
    setProperty(object, key,
                [NSValue valueWithCGRect:(CGRect){{element[@"x"].doubleValue,
                                                   element[@"y"].doubleValue},
                                                  size}],
                element);
  else if ([name isEqual:@"size"]) {
    if (size.width || size.height)
      setProperty(object, key, [NSValue valueWithCGSize:size], element);
  } else if ([name isEqual:@"inset"])
    setProperty(
        object, key,
        [NSValue valueWithUIEdgeInsets:UIEdgeInsetsMake(
                                           element[@"minY"].doubleValue,
                                           element[@"minX"].doubleValue,
                                           element[@"maxY"].doubleValue,
                                           element[@"maxX"].doubleValue)],
        element);
  else if ([name isEqual:@"color"])
    setProperty(object, key, colorOf(element), element);
  else if (isAmong(name, @"string mutableString"))
    setProperty(object, key, [element.text copy], element);
  else if ([name isEqual:@"autoresizingMask"])
    setProperty(object, key, autoresizingMaskOf(element), element);
  else if ([name isEqual:@"fontDescription"])
    setProperty(isButton ? [object titleLabel] : object, @"font",
                fontOf(element), element);
  else if (isButton && isAmong(name, @"state buttonConfiguration"))
    applyButtonState(element, object);
  else if ([name isEqual:@"textInputTraits"]) {
    if (element[@"secureTextEntry"])
      setProperty(object, @"secureTextEntry", @YES, element);
  } else
    return [name isEqual:@"nil"] || [name hasPrefix:@"simulated"] ||
           [name isEqual:@"freeformSimulatedSizeMetrics"] ||
           [name isEqual:@"point"] ||
           (isAmong(name, @"toolbarItems layoutGuides navigationBar tabBar"));
  return YES;
}
