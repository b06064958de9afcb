{# The class that kappa compares: A, B or tie for a pair, pass or fail for an item. #}
{% macro verdict_of(score, alias=none, is_human=false) -%}
    {%- set own = alias ~ '.' if alias else '' -%}
    {%- set threshold = mirror_judge.human_pass_threshold(own ~ 'criterion') if is_human else mirror_judge.pass_threshold(own ~ 'criterion') -%}
    case {{ own }}task
        when 'pairwise' then {{ mirror_judge.side_of_score(score) }}
        else case {{ mirror_judge.passes(score, threshold) }} when true then 'pass' when false then 'fail' end
    end
{%- endmacro %}


{# The case keys, selected from the relation of pairs or of items that is called `alias`. #}
{% macro pair_as_case(alias) -%}
    {{ mirror_judge.qualified(alias, mirror_judge.matchup_keys()) }}, 'pairwise' as task, {{ alias }}.pair_id as case_id
{%- endmacro %}


{% macro item_as_case(alias) -%}
    {{ alias }}.experiment_id, {{ alias }}.model as model_a, '' as model_b, {{ alias }}.criterion, 'pointwise' as task, {{ alias }}.item_id as case_id
{%- endmacro %}


{# The case keys, with null for one that the inputs do not name, so that it matches any value. #}
{% macro named_case_keys() -%}
    {% for key in mirror_judge.matchup_keys() %}nullif({{ key }}, {{ mirror_judge.unnamed(key) }}) as {{ key }}, {% endfor %}task, case_id
{%- endmacro %}


{# Joins pairs or items to a relation that has the case keys. #}
{% macro is_case_of_pair(cases, pairs) -%}
    {{ cases }}.task = 'pairwise' and {{ cases }}.case_id = {{ pairs }}.pair_id
    and {{ mirror_judge.same_keys(cases, pairs, mirror_judge.matchup_keys()) }}
{%- endmacro %}


{% macro is_case_of_item(cases, items) -%}
    {{ cases }}.task = 'pointwise' and {{ cases }}.case_id = {{ items }}.item_id and {{ cases }}.model_a = {{ items }}.model
    and {{ mirror_judge.same_keys(cases, items, ['experiment_id', 'criterion']) }}
{%- endmacro %}


{# A case's keys under the names that users know: those of a pair, or those of an item. #}
{% macro case_names(cases) -%}
    {% for name, task, key in [
        ('model_a', 'pairwise', 'model_a'), ('model_b', 'pairwise', 'model_b'), ('pair_id', 'pairwise', 'case_id'),
        ('model', 'pointwise', 'model_a'), ('item_id', 'pointwise', 'case_id'),
    ] -%}
    case {{ cases }}.task when '{{ task }}' then {{ cases }}.{{ key }} end as {{ name }}{{ ', ' if not loop.last }}
    {%- endfor %}
{%- endmacro %}


{# A fixed number from 0 to 1 for each case, the same on every engine. #}
{% macro draw_of_case(cases) -%}
    {{ mirror_judge.draw_of_text("concat_ws('|', " ~ mirror_judge.qualified(cases, mirror_judge.case_keys()) ~ ')') }}
{%- endmacro %}


{% macro draw_of_text(text) -%}
    ({{ mirror_judge.hex_to_integer('left(md5(' ~ text ~ '), 12)') }} / 281474976710656e0)
{%- endmacro %}


{# The place of a pair or item in the order in which the runner takes them. Stored logs rely on it, so the recipe never changes. #}
{% macro draw_of_pair(experiment_id, case_id) -%}
    md5('run|' || {{ experiment_id }} || '|' || {{ case_id }})
{%- endmacro %}
