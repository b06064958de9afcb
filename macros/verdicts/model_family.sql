{# A model's family from its name, or unknown. The first match wins, so a maker comes before the base model that it tuned. #}
{% macro model_family(name) -%}
    {%- set built_in = {
        'deepseek': 'deepseek',
        'nvidia': 'nemotron',
        'anthropic': 'claude|(^|[^a-z])(anthropic|sonnet|opus|haiku)([^a-z]|$)',
        'google': 'gemini|gemma|(^|[^a-z])(palm|bison)([^a-z]|$)',
        'meta': '(^|[^o])llama([^.c_-]|[._-][^c]|[._-]?c[^p]|$)',
        'mistral': 'mistral|mixtral|ministral|magistral|codestral|devstral|voxtral|pixtral',
        'alibaba': 'qwen|qwq',
        'xai': '(^|[^a-z])grok',
        'cohere': '(^|[^a-z])(cohere([^a-z]|$)|command-[ar])',
        'amazon': '(^|[^a-z])(nova-([0-9.]+-)?(micro|lite|pro|premier)|titan-)',
        'microsoft': '(^|[^a-z])phi-?[0-9]',
        'moonshot': '(^|[^a-z])kimi',
        'minimax': 'minimax',
        'zhipu': '(^|[^a-z])(chat)?glm',
        'openai': 'chatgpt|(^|[^a-z])(gpt[-_ ]?([3-9]|oss)|davinci)|(^|[/:]|(openai|azure)[._-]+)o[1-9]([^a-z0-9]|$)',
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


{# An aggregate. Two judges of unknown families are not of the same one. #}
{% macro family_count(family, judge) -%}
    count(distinct coalesce(nullif({{ family }}, 'unknown'), {{ judge }}))
{%- endmacro %}


{# Whether a maker moves this name from one model to the next. #}
{% macro is_floating_name(name, family) -%}
    {%- set has_match = mirror_judge.has_match -%}
    (
        {{ has_match(name, '(?i)(^|[^a-z])(latest|auto|default)$|-latest-|(^|/)(deepseek-(chat|reasoner)|qwen[0-9.]*-(max|plus|turbo|flash))$') }}
        or ({{ family }} in ('openai', 'anthropic') and not {{ has_match(name, '[0-9]{4}|00[0-9]|oss') }}
            -- Anthropic's ids without a date are fixed from 4.6 on.
            and not {{ has_match(name, '(?i)claude-[a-z]+-(4[.-][6-9]|[5-9])') }})
    )
{%- endmacro %}


{# A model's name without its provider, its date and the system prompt that compare adds, so that two spellings of one model are equal. #}
{% macro bare_model_name(name) -%}
    regexp_replace(regexp_replace(lower(split_part({{ name }}, ' + ', 1)), '^.*/', ''), '[-@](latest|20[0-9]{2}-?[0-9]{2}-?[0-9]{2}|[01][0-9][0-3][0-9])$', '')
{%- endmacro %}
