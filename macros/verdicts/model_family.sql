{# A model's family from its name, or unknown. The first match wins, so a maker comes before the base model that it tuned. #}
{% macro model_family(name) -%}
    {%- set built_in = {
        'deepseek': 'deepseek',
        'nvidia': 'nemotron',
        'anthropic': 'claude|(^|[^a-z])anthropic',
        'google': 'gemini|gemma|(^|[^a-z])(palm|bison)([^a-z]|$)',
        'meta': '(^|[^o])llama',
        'mistral': 'mistral|mixtral|ministral|magistral|codestral|pixtral',
        'alibaba': 'qwen|qwq',
        'xai': '(^|[^a-z])grok',
        'cohere': '(^|[^a-z])(cohere([^a-z]|$)|command-[ar])',
        'amazon': '(^|[^a-z])(nova-(micro|lite|pro|premier)|titan-)',
        'microsoft': '(^|[^a-z])phi-?[0-9]',
        'moonshot': '(^|[^a-z])kimi',
        'zhipu': '(^|[^a-z])(chat)?glm',
        'openai': 'chatgpt|(^|[^a-z])(gpt[-_ ]?([3-9]|oss)|davinci)|(^|[/:]|openai[.-]+)o[1-9]([^a-z0-9]|$)',
    } -%}
    case
        {%- for family, pattern in mirror_judge.setting('judge_model_families').items() | list + built_in.items() | list %}
        when {{ mirror_judge.has_match(name, '(?i)' ~ pattern) }} then {{ mirror_judge.quote_text(family) }}
        {%- endfor %}
        else 'unknown'
    end
{%- endmacro %}


{% macro is_same_family(one, other) -%}
    ({{ one }} = {{ other }} and {{ one }} <> 'unknown')
{%- endmacro %}
