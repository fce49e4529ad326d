// A parenthesis may open a predicate or an expression, so one descent reads
// both, and each operator checks what it was given. Nothing is read twice.

#import "Predicate/Parser.h"
#import "Predicate/Expressions.h"
#include "Predicate/Lexer.h"
#import "Predicate/Operators.h"
#include "String/FormatArguments.h"
#include "String/NumberText.h"
#import "String/StringView.h"
#include <charconv>
#include <pthread.h>

namespace foundation {

namespace {

using View = std::u16string_view;

NSExpression *constant(id value) {
  return [NSExpression expressionForConstantValue:value];
}

NSExpression *function(NSString *name, NSArray *arguments) {
  return [NSExpression expressionForFunction:name arguments:arguments];
}

class Parser {
public:
  /// `takeArgument` is given a conversion without its `%`, and raises if it
  /// cannot.
  Parser(NSString *format, id (^takeArgument)(View conversion))
      : source(format), format(format), takeArgument(takeArgument) {
    advance();
  }

  id whole(Class wanted) {
    id node = as(wanted, disjunction());
    if (token.kind != Token::End)
      fail(@"unexpected text");
    return node;
  }

private:
  /// Brackets and prefixes, each of which takes several frames of the stack.
  static constexpr unsigned MaxNesting = 256;

  [[noreturn]] void fail(NSString *fault) {
    raiseWithReason(
        NSInvalidArgumentException,
        [NSString
            stringWithFormat:
                @"Unable to parse the format string \"%@\": %@ at offset %zu",
                source, fault, token.offset]);
  }

  /// Gives the text of the token that it leaves.
  NSString *advance() {
    NSString *text = token.kind == Token::Symbol ? nil : newString(token.text);
    token = nextToken(format, offset);
    if (token.kind == Token::Invalid)
      fail(@"a malformed token");
    return text;
  }

  bool isAt(View symbol) const {
    return token.kind == Token::Symbol && token.text == symbol;
  }

  bool accept(View symbol) {
    if (!isAt(symbol))
      return false;
    advance();
    return true;
  }

  void expect(View symbol) {
    if (!accept(symbol))
      fail([NSString stringWithFormat:@"expected '%@'", newString(symbol)]);
  }

  id as(Class cls, id<NSPredicateNode> node) {
    if (![node isKindOfClass:cls])
      fail(cls == [NSPredicate class] ? @"expected a comparison"
                                      : @"expected a value");
    if ([node _tree]->height > Tree::MaxHeight)
      fail(@"too deep an expression");
    return node;
  }
  NSPredicate *predicate(id node) { return as([NSPredicate class], node); }
  NSExpression *expression(id node) { return as([NSExpression class], node); }

  /// A thread's stack may be too small for all the nesting that is allowed.
  bool isShortOfStack() {
    constexpr unsigned AlwaysFits = 8;
    constexpr size_t Reserve = 128 << 10;
    if (nesting <= AlwaysFits)
      return false;
    if (pthread_attr_t attributes;
        !stackEnd && pthread_getattr_np(pthread_self(), &attributes) == 0) {
      size_t size;
      pthread_attr_getstack(&attributes, &stackEnd, &size);
      pthread_attr_destroy(&attributes);
    }
    return uintptr_t(__builtin_frame_address(0)) - uintptr_t(stackEnd) <
           Reserve;
  }

  template <class Parse> id nested(Parse parse) {
    if (++nesting > MaxNesting || isShortOfStack())
      fail(@"too deep an expression");
    id node = parse();
    nesting--;
    return node;
  }

  id inner() {
    return nested([this] { return disjunction(); });
  }

  id compound(NSCompoundPredicateType type, View symbol,
              id (Parser::*operand)()) {
    id first = (this->*operand)();
    if (!isAt(symbol))
      return first;
    NSMutableArray *parts = [NSMutableArray arrayWithObject:predicate(first)];
    while (accept(symbol))
      [parts addObject:predicate((this->*operand)())];
    return [[NSCompoundPredicate alloc] initWithType:type subpredicates:parts];
  }

  id disjunction() {
    return compound(NSOrPredicateType, u"OR", &Parser::conjunction);
  }
  id conjunction() {
    return compound(NSAndPredicateType, u"AND", &Parser::negation);
  }

  id negation() {
    if (accept(u"NOT"))
      return [NSCompoundPredicate
          notPredicateWithSubpredicate:predicate(nested(
                                           [this] { return negation(); }))];
    if (accept(u"NONE"))
      return [NSCompoundPredicate
          notPredicateWithSubpredicate:comparison(NSAnyPredicateModifier)];
    return comparison(accept(u"ANY")   ? NSAnyPredicateModifier
                      : accept(u"ALL") ? NSAllPredicateModifier
                                       : NSDirectPredicateModifier);
  }

  NSComparisonPredicateOptions options() {
    NSComparisonPredicateOptions result = 0;
    if (!accept(u"["))
      return result;
    for (char16_t letter : token.text) {
      size_t bit = OptionLetters.find(lowerASCII(letter));
      if (token.kind != Token::Name || bit == View::npos)
        fail(@"expected the options c, d, n or l");
      result |= 1 << bit;
    }
    advance();
    expect(u"]");
    return result;
  }

  /// Nil if there is none here.
  NSPredicateOperator *
  comparisonOperator(NSComparisonPredicateModifier modifier) {
    if (token.kind == Token::Selector &&
        token.text.find(':') + 1 == token.text.size())
      return [NSPredicateOperator
          operatorWithType:NSCustomSelectorPredicateOperatorType
                  modifier:modifier
                   options:0
                  selector:NSSelectorFromString(advance())];
    for (const Comparison &comparison : Comparisons)
      if (accept(comparison.spelling))
        return [NSPredicateOperator
            operatorWithType:NSPredicateOperatorType(comparison.type)
                    modifier:modifier
                     options:options()
                    selector:nullptr];
    return nil;
  }

  id comparison(NSComparisonPredicateModifier modifier) {
    id left = binary(0);
    NSPredicateOperator *operation = comparisonOperator(modifier);
    if (!operation && modifier != NSDirectPredicateModifier)
      fail(@"expected a comparison");
    if (!operation)
      return left;
    // Before +alloc, whose object a syntax error would leak.
    NSExpression *first = expression(left);
    NSExpression *second = expression(binary(0));
    return [[NSComparisonPredicate alloc] _initWithLeft:first
                                                  right:second
                                              operation:operation];
  }

  /// Takes the operators that bind more tightly than `precedence`.
  id binary(int precedence) {
    id left = unary();
    while (const Infix *infix = acceptInfix(precedence)) {
      // Powers group to the right.
      int next = infix->precedence - (infix->precedence == PowerPrecedence);
      NSArray *operands = @[
        expression(left), expression(nested([&] { return binary(next); }))
      ];
      left = infix->function
                 ? function(newString(infix->function), operands)
                 : [NSSetExpression
                       _withType:NSExpressionType(NSUnionSetExpressionType +
                                                  (infix - Infixes))
                          detail:nil
                           parts:operands];
    }
    return left;
  }

  const Infix *acceptInfix(int precedence) {
    for (const Infix &infix : Infixes)
      if (infix.precedence > precedence && accept(infix.spelling))
        return &infix;
    return nullptr;
  }

  id unary() {
    bool isMinus = accept(u"-");
    if (!isMinus && !accept(u"~"))
      return postfix();
    NSExpression *operand =
        expression(nested([this] { return binary(PowerPrecedence - 1); }));
    if (!isMinus)
      return function(@"onesComplement:", @[ operand ]);
    NSExpression *negated =
        function(@"from:subtract:", @[ constant(@0), operand ]);
    bool isLiteral = operand.expressionType == NSConstantValueExpressionType &&
                     [operand.constantValue isKindOfClass:[NSNumber class]];
    return isLiteral
               ? constant([negated expressionValueWithObject:nil context:nil])
               : negated;
  }

  bool isAtKey() const {
    return token.kind == Token::Name ||
           (token.kind == Token::Argument && token.text == u"K");
  }

  /// After a dot even a reserved word is a key.
  NSString *key() {
    if (token.kind == Token::Symbol &&
        !reservedWord(slice(format, {token.offset, offset})).empty()) {
      NSString *word = newString(slice(format, {token.offset, offset}));
      advance();
      return word;
    }
    if (!isAtKey())
      fail(@"expected a key");
    if (token.kind == Token::Name)
      return advance();
    id argument = takeArgument(u"@");
    if (![argument isKindOfClass:[NSString class]])
      fail(@"%K needs a string");
    advance();
    return argument;
  }

  NSExpression *keyPath(NSExpression *operand, NSString *first) {
    NSMutableString *path = [first mutableCopy];
    while (accept(u"."))
      [path appendFormat:@".%@", key()];
    return [NSExpression _expressionForKeyPath:path of:operand];
  }

  id postfix() {
    for (id node = primary();;) {
      if (accept(u"."))
        node = keyPath(expression(node), key());
      else if (accept(u"["))
        node =
            function(@"objectFrom:withIndex:", @[ expression(node), index() ]);
      else
        return node;
    }
  }

  NSExpression *index() {
    NSExpression *result;
    for (View word : {u"FIRST", u"LAST", u"SIZE"})
      if (!result && accept(word))
        result = [NSSymbolicExpression _withType:SymbolicType
                                          detail:newString(word)
                                           parts:nil];
    result = result ?: expression(inner());
    expect(u"]");
    return result;
  }

  /// What is left of a list whose bracket has been read.
  NSArray *list(View closing) {
    NSMutableArray *nodes = [NSMutableArray new];
    if (accept(closing))
      return nodes;
    do
      [nodes addObject:inner()];
    while (accept(u","));
    expect(closing);
    return nodes;
  }

  NSArray *expressions(NSArray *nodes) {
    for (id node in nodes)
      expression(node);
    return nodes;
  }

  NSArray *arguments(NSUInteger least = 0, NSUInteger most = NSUIntegerMax) {
    expect(u"(");
    NSArray *nodes = list(u")");
    if (nodes.count < least || nodes.count > most)
      fail(@"the wrong number of arguments");
    return nodes;
  }

  NSNumber *number() {
    View text = token.text;
    size_t prefix =
        text.size() > 1 ? View(u"xob").find(lowerASCII(text[1])) : View::npos;
    std::string digits(text.begin() + (prefix == View::npos ? 0 : 2),
                       text.end());
    const char *end = digits.data() + digits.size();
    unsigned long long value = 0;
    auto [stop, error] =
        std::from_chars(digits.data(), end, value,
                        prefix == View::npos ? 10 : "\x10\x08\x02"[prefix]);
    bool isInteger = stop == end && error == std::errc();
    if (!isInteger && prefix != View::npos)
      fail(@"a malformed number");
    NSNumber *result = isInteger ? @(value) : @(parseReal(text).value);
    advance();
    return result;
  }

  NSExpression *variable(NSString *name) {
    if (!accept(u":="))
      return [NSExpression expressionForVariable:name];
    NSExpression *value = expression(nested([this] { return binary(0); }));
    return [NSVariableAssignmentExpression _withType:AssignmentType
                                              detail:name
                                               parts:@[ value ]];
  }

  id primary() {
    switch (token.kind) {
    case Token::Number:
      return constant(number());
    case Token::String:
      return constant(advance());
    case Token::Variable:
      return variable(advance());
    case Token::Symbol:
      return startingWithSymbol();
    case Token::Selector: {
      NSString *name = advance();
      return function(name, expressions(arguments()));
    }
    default:
      break;
    }
    if (isAtKey()) {
      bool isWritten = token.kind == Token::Name;
      NSString *name = key();
      return isWritten && isAt(u"(")
                 ? function(name, expressions(arguments()))
                 : keyPath([NSExpression expressionForEvaluatedObject], name);
    }
    if (token.kind != Token::Argument)
      fail(@"expected a value");
    id argument = takeArgument(token.text);
    advance();
    return [argument isKindOfClass:[NSExpression class]] ? argument
                                                         : constant(argument);
  }

  id startingWithSymbol() {
    if (accept(u"(")) {
      id node = inner();
      expect(u")");
      return node;
    }
    if (accept(u"{"))
      return [NSExpression expressionForAggregate:expressions(list(u"}"))];
    if (accept(u"SELF"))
      return [NSExpression expressionForEvaluatedObject];
    if (accept(u"ANYKEY"))
      return [NSExpression expressionForAnyKey];
    if (accept(u"NIL"))
      return constant(nil);
    if (bool isTrue = accept(u"TRUE"); isTrue || accept(u"FALSE"))
      return constant(isTrue ? @YES : @NO);
    if (bool isTrue = accept(u"TRUEPREDICATE");
        isTrue || accept(u"FALSEPREDICATE"))
      return [NSPredicate predicateWithValue:isTrue];
    if (accept(u"CAST"))
      return function(@"castObject:toType:", expressions(arguments(2, 2)));
    if (accept(u"TERNARY")) {
      NSArray *parts = arguments(3, 3);
      return [NSExpression expressionForConditional:predicate(parts[0])
                                     trueExpression:expression(parts[1])
                                    falseExpression:expression(parts[2])];
    }
    if (accept(u"SUBQUERY")) {
      NSArray *parts = arguments(3, 3);
      if (expression(parts[1]).expressionType != NSVariableExpressionType)
        fail(@"SUBQUERY needs a variable");
      return [NSExpression expressionForSubquery:expression(parts[0])
                           usingIteratorVariable:expression(parts[1]).variable
                                       predicate:predicate(parts[2])];
    }
    if (accept(u"FUNCTION")) {
      NSArray<NSExpression *> *parts = expressions(arguments(2));
      if (parts[1].expressionType != NSConstantValueExpressionType ||
          ![parts[1].constantValue isKindOfClass:[NSString class]])
        fail(@"FUNCTION needs the name of a method");
      return [NSExpression
          expressionForFunction:parts[0]
                   selectorName:parts[1].constantValue
                      arguments:[parts
                                    subarrayWithRange:NSMakeRange(
                                                          2, parts.count - 2)]];
    }
    // These three are special only as an index.
    if (!isAt(u"FIRST") && !isAt(u"LAST") && !isAt(u"SIZE"))
      fail(@"expected a value");
    return keyPath([NSExpression expressionForEvaluatedObject], key());
  }

  NSString *source;
  StringView format;
  id (^takeArgument)(View conversion);
  Token token;
  size_t offset = 0;
  unsigned nesting = 0;
  void *stackEnd = nullptr;
};

[[noreturn]] void refuseConversion(View conversion) {
  raiseWithReason(
      NSInvalidArgumentException,
      [NSString stringWithFormat:
                    @"Unable to parse the format string: no argument for %%%@",
                    newString(conversion)]);
}

id boxedArgument(View written, FormatArguments &arguments) {
  View rest = written;
  Conversion conversion = Conversion::parse(rest);
  ArgumentType type = conversion.argumentType();
  if (type == ArgumentType::None ||
      View(u"@sdiuxXocCfFeEgGaA").find(conversion.specifier) == View::npos)
    refuseConversion(written);
  FormatArgument argument = arguments.take(0, type);
  bool isSigned = conversion.specifier == 'd' || conversion.specifier == 'i';
  switch (type) {
  case ArgumentType::Int:
    return isSigned ? @(int(argument.integer)) : @(unsigned(argument.integer));
  case ArgumentType::Long:
    return isSigned ? @(argument.integer)
                    : @(static_cast<unsigned long long>(argument.integer));
  case ArgumentType::Double:
    return @(argument.real);
  case ArgumentType::LongDouble:
    return @(double(argument.longReal));
  default:
    if (conversion.specifier == '@' || !argument.pointer)
      return (__bridge id)argument.pointer;
    return [NSString
        stringWithFormat:@"%s", static_cast<const char *>(argument.pointer)];
  }
}

} // namespace

id parseFormat(NSString *format, NSArray *arguments, Class wanted) {
  if (!format)
    return nil;
  NSEnumerator *rest = [arguments objectEnumerator];
  return Parser(format,
                ^id(View conversion) {
                  id argument = [rest nextObject];
                  if (!argument)
                    refuseConversion(conversion);
                  return nilForNull(argument);
                })
      .whole(wanted);
}

id parseFormat(NSString *format, va_list list, Class wanted) {
  if (!format)
    return nil;
  FormatArguments arguments(u"", list), *rest = &arguments;
  return Parser(format,
                ^id(View conversion) {
                  return boxedArgument(conversion, *rest);
                })
      .whole(wanted);
}

} // namespace foundation
