recipe: default.v1
assistant_id: bills
language: en
pipeline:
- name: SpacyNLP
  model: en_core_web_md
- name: SpacyTokenizer
- name: SpacyEntityExtractor
  dimensions: [PERSON]
- name: KeywordIntentClassifier
- name: DucklingEntityExtractor
  dimensions: [amount-of-money, time]
  timezone: Pacific/Auckland
- name: FallbackClassifier
  threshold: 0.5
policies:
- name: RulePolicy
