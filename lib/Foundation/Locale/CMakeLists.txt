add_foundation_component(Locale
  ARC ICUObjects.mm LocaleIdentifiers.mm NSLocale.mm StringTransforms.mm
  LIBRARIES ICUHeaders)
