{# The hash that a roster's entry has for a criterion. The runner gives one its own where its rubric or scale is its own. #}
{% macro roster_hash(roster, criterion) -%}
    case
        {%- for entry in mirror_judge.setting('judge_roster') %}
        {%- set place = loop.index %}
        {%- for name, hash in entry.hash_by_criterion.items() %}
        when {{ roster }}.place = {{ place }} and {{ criterion }} = {{ mirror_judge.quote_text(name) }} then {{ mirror_judge.quote_text(hash) }}
        {%- endfor %}
        {%- endfor %}
        when true then {{ roster }}.prompt_template_hash
    end
{%- endmacro %}


{# Whether an entry works on a criterion. Unless told which, an entailment model takes those that ask what a text supports. #}
{% macro roster_serves(roster, criterion) -%}
    {%- set factual = ['groundedness', 'faithfulness', 'correctness'] -%}
    {%- set by_rubric = mirror_judge.setting('judge_criteria').items() | selectattr('1.rubric', 'in', factual) | map('first') | list -%}
    case
        {%- for entry in mirror_judge.setting('judge_roster') %}
        {%- set names = entry.criteria or (['default'] + factual + by_rubric if entry.kind == 'nli' else []) %}
        {%- if names %}
        when {{ roster }}.place = {{ loop.index }}
            then {{ criterion }} in ({% for name in names %}{{ mirror_judge.quote_text(name) }}{{ ', ' if not loop.last }}{% endfor %})
        {%- endif %}
        {%- endfor %}
        when true then true
    end
{%- endmacro %}


{# Joins int_judge__roster to the work of one contract. #}
{% macro is_roster_entry(roster, work, task) -%}
    {{ roster }}.task = '{{ task }}' and {{ mirror_judge.same_keys(roster, work, ['experiment_id', 'criterion'] + mirror_judge.contract_keys()) }}
{%- endmacro %}
