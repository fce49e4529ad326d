add_foundation_component(Serialization ARC Streams.m)
