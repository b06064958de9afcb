{# What the lists of pairs, items and calls can all be narrowed by. #}
{% import '_shared.sql' as shared with context %}

{# Only what the page of a case shows is searched, and not the keys of the JSON that holds it. #}
{% macro searched(own_columns) -%}
    {%- if 'q' in has %} and contains(lower(concat_ws(
        ' ', {{ own_columns }}, texts.reference,
        {% for text in ['prompt', 'response', 'lowest_response', 'response_a', 'response_b', 'context'] %}
        case when regexp_matches(texts.{{ text }}, '^\s*\[') and json_valid(texts.{{ text }})
            then regexp_replace(json(texts.{{ text }})::varchar, '"\w+":', '', 'g') else texts.{{ text }} end,
        {% endfor %}
        array_to_string(texts.rationales ->> '$[*].rationale', ' '), array_to_string(texts.comments ->> '$[*].comment', ' ')
    )), lower($q)){% endif %}
{%- endmacro %}

{% macro in_period(alias) -%}
    {%- for name, sign in [('day', '='), ('since', '>='), ('until', '<=')] if name in has %}
    and coalesce({{ alias }}.occurred_at, {{ alias }}.judged_at)::date {{ sign }} try_cast(${{ name }} as date)
    {%- endfor %}
    {%- if 'undated' in has %} and coalesce({{ alias }}.occurred_at, {{ alias }}.judged_at) is null{% endif %}
{%- endmacro %}

{% macro narrowed(alias, keys) -%}
    {{ in_period(alias) }}{{ searched(alias ~ '.' ~ keys[-1]) }}
    {%- if 'segment' in has and 'segment_by' in has %} and exists (
        from case_segments as more where {{ shared.same_case('more', alias, keys) }} and more.segment_by = $segment_by and more.segment = $segment
    )
    {%- elif 'segment' in has %} and coalesce({{ alias }}.segment, 'unknown') = $segment{% endif %}
    {%- if 'group_of' in has %} and exists (
        from group_cases as found
        where found.comparison_id = $group_of and found.group_by = $group_by and found.group_value = $group_value and found.case_id = {{ alias }}.{{ keys[-1] }}
            {%- if 'pair_id' in keys %} and found.model_a = {{ alias }}.model_a{% endif %}
    ){% endif %}
    {%- if 'by' in has %} and {{ alias }}.scored_by = $by{% endif %}
    {%- if show == 'errors' %} and {{ alias }}.error_calls > 0
    {%- elif show == 'suspect' %} and exists (
        from judge_suspect_responses as suspects where {{ shared.same_case('suspects', alias, keys) }}
        {%- if 'kind' in has %} and suspects.kind = $kind{% endif %}{% if 'side' in has %} and suspects.side = $side{% endif %}
    )
    {%- elif show == 'labeled' %} and {{ alias }}.is_tuned_on is not true and {{ alias }}.used_calls + {{ alias }}.error_calls > 0 and exists (
        from judge_case_labels as labels where not is_targeted and {{ shared.same_case('labels', alias, keys) }}
    )
    {%- elif show == 'disagrees' %} and exists (
        from {{ shared.fair_disagreements() if 'dimension' in has or 'fair' in has else 'judge_disagreements' }} as wrong
        where {{ shared.same_case('wrong', alias, keys + ['contract_id']) }}
        {%- if 'topic' in has %} and failure_topic = $topic{% endif %}
        {%- if 'dimension' in has %} and $slice = {{ shared.slice_of('wrong', '$dimension') }}{% endif %}
    ){% endif %}
{%- endmacro %}

{# What is known of a case besides its verdict: its texts, its labels, and why a response is suspect. #}
{% macro joins(alias, keys) -%}
    left join judge_cases as texts on {{ shared.same_case(alias, 'texts', keys) }}
    left join (
        select experiment_id, criterion, {{ keys | join(', ') }}, string_agg(human_verdict, ', ' order by label_number) as labels
        from judge_case_labels group by all
    ) as people on {{ shared.same_case(alias, 'people', keys) }}
    left join (
        select experiment_id, criterion, {{ keys | join(', ') }}, string_agg(concat_ws(' ', side, kind), ', ' order by side, kind) as suspect
        from judge_suspect_responses group by all
    ) as flaws on {{ shared.same_case(alias, 'flaws', keys) }}
{%- endmacro %}

{# A floor rule is broken once, however many judges saw the case. #}
{% macro once_each(alias, keys) -%}
    {% if 'rule' in has %}qualify row_number() over (
        partition by {% for key in ['experiment_id', 'criterion'] + keys %}{{ alias }}.{{ key }}{{ ', ' if not loop.last }}{% endfor %} order by {{ alias }}.contract_id
    ) = 1{% endif %}
{%- endmacro %}
