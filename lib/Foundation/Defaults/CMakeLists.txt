add_foundation_component(Defaults ARC Journal.mm NSUserDefaults.m StoredDomain.mm)
