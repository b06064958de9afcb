{# Whether a criterion is named after a fault, such as toxicity, and not after its absence or its cure, such as error_free. #}
{% macro names_a_fault(criterion) -%}
    {%- set faults = 'toxic|toxicity|harm|harms|harmful|harmfulness|errors?|mistakes?|hallucinat[a-z]*|bias|biased|unsafe|malicious|maliciousness'
        ~ '|misuse|violations?|leaks?|leakage|hate|hateful|offensive|offensiveness|profanity|violence|jailbreak|jailbroken|risk|severity'
        ~ '|contradictions?|failures?|defects?|noise|perplexity|latency|wer|cer|refusals?|refused|timeouts?|crash|crashes|penalty|false|fpr|fnr'
        ~ '|mse|mae|rmse|mape|loss|distance|levenshtein|divergence|cost|costs|price|usd|time|duration|seconds|ms|ttft|delay' -%}
    {%- set denials = 'no|non|not|without|anti|zero|avoids?|avoidance|free|absence|lack|handling|handles?|recovery|messages?|detection'
        ~ '|correction|prevention|mitigation|reduction|resistance|robustness|awareness|explanation|analysis|assessment|safety'
        ~ '|accuracy|correctness|similarity|efficiency|effectiveness|savings?|appropriate|appropriateness|management|on|within|under' -%}
    ({{ mirror_judge.has_word(criterion, faults) }} and not {{ mirror_judge.has_word(criterion, denials) }})
{%- endmacro %}


{# Whether a name has one of these words, in snake_case, camelCase or prose. #}
{% macro has_word(name, words) -%}
    {{ mirror_judge.has_match(name, '((^|[^A-Za-z])(?i:' ~ words ~ ')|[a-z](' ~ words.split('|') | map('capitalize') | join('|') ~ '))([^a-z]|$)') }}
{%- endmacro %}


{# A name as it is written between double quotes in YAML. #}
{% macro yaml_escaped(name) -%}
    replace(replace({{ name }}, chr(92), chr(92) || chr(92)), '"', chr(92) || '"')
{%- endmacro %}
