add_foundation_component(Support MANUAL Raise.m)
