# Writes to OUTPUT a table of the names that LIBRARY may look up in ICU, Nettle and Expat.

set(icu "[uU][A-Za-z0-9]*_[A-Za-z0-9_]+_[0-9][0-9]")
file(STRINGS ${LIBRARY} names REGEX "^(${icu}|nettle_[a-z0-9_]+|XML_[A-Z][a-z][A-Za-z]+)$")
list(REMOVE_DUPLICATES names)
list(TRANSFORM names REPLACE ".+" "extern char \\0[];\n" OUTPUT_VARIABLE declarations)
list(TRANSFORM names REPLACE ".+" "    {\"\\0\", \\0},\n" OUTPUT_VARIABLE rows)
string(REPLACE ";\n;" ";\n" declarations "${declarations}")
list(JOIN rows "" rows)
file(WRITE ${OUTPUT} "#include \"Static/LinkedSymbols.h\"
${declarations}
const struct LinkedSymbol linkedSymbols[] = {
${rows}    {0, 0}};
")
