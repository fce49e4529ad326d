find_package(nlohmann_json 3.11 REQUIRED)
add_foundation_component(JSON
  ARC NSJSONSerialization.mm Reader.mm Writer.mm
  CXX Parser.cpp
  LIBRARIES nlohmann_json::nlohmann_json)
