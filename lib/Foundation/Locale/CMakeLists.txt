add_foundation_component(Locale
  ARC DictionaryKeys.m ICUObjects.mm LocaleIdentifiers.mm NSLocale.mm StringTransforms.mm
  LIBRARIES ICUHeaders)
