{#
    The names of the rules that a response fails, with those that its row `reported`: empty if none, null if there is nothing to check.
    `text` is its final answer, and `whole` the response as it was logged.
#}
{% macro broken_rules(text, whole, length, reported) -%}
    {%- set rules = mirror_judge.setting('judge_floor_rules') -%}
    {%- if rules -%}
        case when {{ length }} is not null or {{ reported }} is not null then concat_ws(', '
            {%- for rule in rules %},
            case when ({{ mirror_judge.breaks_rule(rule, text, whole, length) }}) and not coalesce({{ mirror_judge.lists(reported, mirror_judge.quote_text(rule.name)) }}, false)
                then {{ mirror_judge.quote_text(rule.name) }} end
            {%- endfor %}, {{ reported }}
        ) end
    {%- else -%}
        {{ reported }}
    {%- endif -%}
{%- endmacro %}


{# The same for one response of a pair. #}
{% macro failed_rules(response, whole, other_response, length, reported) -%}
    {#- A CSV file cannot tell an empty response from a missing one. Beside the other side's text, it is empty. -#}
    {%- set text = 'coalesce(' ~ response ~ ', case when ' ~ other_response ~ " is not null then '' end)" -%}
    {{ mirror_judge.broken_rules(text, whole, 'coalesce(' ~ length ~ ', length(' ~ text ~ '))', reported) }}
{%- endmacro %}


{% macro breaks_rule(rule, text, whole, length) -%}
    {%- set searched = 'coalesce(' ~ mirror_judge.transcript_text(whole) ~ ', ' ~ text ~ ')' if rule.get('whole_transcript') else text -%}
    false
    {%- if 'must_match' in rule %} or not {{ mirror_judge.has_match(searched, rule.must_match) }}{% endif %}
    {%- if 'must_not_match' in rule %} or {{ mirror_judge.has_match(searched, rule.must_not_match) }}{% endif %}
    {%- if 'min_length' in rule %} or {{ length }} < {{ rule.min_length }}{% endif %}
    {%- if 'max_length' in rule %} or {{ length }} > {{ rule.max_length }}{% endif %}
    {%- if 'json_keys' in rule %} or case
        when {{ mirror_judge.is_json(text) }} then not (true{% for key in rule.json_keys %} and {{ mirror_judge.has_json_key(text, key) }}{% endfor %})
        else {{ text }} is not null
    end{% endif %}
{%- endmacro %}


{# Texts are checked before a pair's experiment is known, so the rules of other experiments are taken out afterwards. #}
{% macro rules_in_scope(failed, experiment_id) -%}
    {%- set rules = mirror_judge.setting('judge_floor_rules') | selectattr('experiment_id', 'defined') | list -%}
    {%- if rules -%}
        trim(both ', ' from {{ 'replace(' * rules | length }}', ' || {{ failed }} || ', '
            {%- for rule in rules -%}
                {%- set listed = mirror_judge.quote_text(', ' ~ rule.name ~ ', ') -%}
                , {{ listed }}, case when {{ experiment_id }} = {{ mirror_judge.quote_text(rule.experiment_id) }} then {{ listed }} else ', ' end)
            {%- endfor %})
    {%- else -%}
        {{ failed }}
    {%- endif -%}
{%- endmacro %}


{% macro floor_results_in_scope(alias) -%}
    {% for result in mirror_judge.floor_results() -%}
        {{ mirror_judge.rules_in_scope(alias ~ '.' ~ result, alias ~ '.experiment_id') }} as {{ result }}{{ ', ' if not loop.last }}
    {%- endfor %}
{%- endmacro %}


{# A response that fails loses outright, and two failures tie. Null where the floor settles nothing. #}
{% macro floor_score(failed_a, failed_b) -%}
    case when {{ failed_a }} <> '' and {{ failed_b }} <> '' then 0.5e0 when {{ failed_a }} <> '' then 1e0 when {{ failed_b }} <> '' then 0e0 end
{%- endmacro %}


{% macro needs_text(rule_name) -%}
    (false{% for rule in mirror_judge.setting('judge_floor_rules') if 'must_match' in rule or 'must_not_match' in rule or 'json_keys' in rule or 'json_schema' in rule %}
        or {{ rule_name }} = {{ mirror_judge.quote_text(rule.name) }}{% endfor %})
{%- endmacro %}


{# A listed pair that has no texts because a model failed to answer. #}
{% macro is_ungenerated(alias) -%}
    coalesce({{ alias }}.has_responses is null and 'cut_off' in ({{ alias }}.response_flaw_a, {{ alias }}.response_flaw_b), false)
{%- endmacro %}


{% macro has_schema(rule_name) -%}
    (false{% for rule in mirror_judge.setting('judge_floor_rules') if 'json_schema' in rule %} or {{ rule_name }} = {{ mirror_judge.quote_text(rule.name) }}{% endfor %})
{%- endmacro %}
