"""How often a parser would act on a sentence that asks for no such action."""
