add_foundation_component(IndexPath ARC NSIndexPath.mm)
