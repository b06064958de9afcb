{# The reader's filters, over a relation that has these keys. #}
{% macro chosen(alias, judge=true, candidate=[]) -%}
    true
    {%- if 'experiment' in has %} and {{ alias }}.experiment_id = $experiment{% endif %}
    {%- if 'criterion' in has %} and {{ alias }}.criterion = $criterion{% endif %}
    {%- if judge and 'judge' in has %} and {{ alias }}.judge_model_id = $judge{% endif %}
    {%- if judge and 'contract' in has %} and {{ alias }}.contract_id = $contract{% endif %}
    {%- if candidate and 'candidate' in has %} and $candidate in ({{ alias }}.{{ candidate | join(', ' ~ alias ~ '.') }}){% endif %}
{%- endmacro %}

{% macro judge_name(alias) -%}
    if({{ alias }}.contract_id = 'ensemble', 'the panel', coalesce(nullif({{ alias }}.judge_model_id, 'unknown'), 'an unnamed judge')
        || coalesce(' (' || nullif({{ alias }}.rubric_version, 'unknown') || ')', ''))
{%- endmacro %}

{# The comparisons or panels behind $decision: its own, and that with the models the other way round. #}
{% macro parts() -%}
    (select comparison_id, candidate_side from judge_decision_slices where decision_id = $decision and dimension = 'all')
{%- endmacro %}

{% macro any_pairs() -%}
    (
        select comparison_id, pair_id, score_B, scored_by from judge_pair_verdicts
        union all select panel_id, pair_id, score_B, scored_by from judge_panel_verdicts
    )
{%- endmacro %}

{# How a pair ended for the candidate. #}
{% macro result(score_B, candidate_side) -%}
    case
        when {{ score_B }} is null then 'unscored'
        when {{ score_B }} = 0.5 then 'tie'
        when ({{ score_B }} > 0.5) = ({{ candidate_side }} = 'B') then 'win'
        else 'loss'
    end
{%- endmacro %}

{% macro same_case(one, other, keys) -%}
    {% for key in ['experiment_id', 'criterion'] + keys %}{{ one }}.{{ key }} = {{ other }}.{{ key }}{{ ' and ' if not loop.last }}{% endfor %}
{%- endmacro %}

{% macro is_the_case(keys) -%}
    {% for key in ['experiment_id', 'criterion'] + keys %}{{ key }} = $case_{{ key }}{{ ' and ' if not loop.last }}{% endfor %}
{%- endmacro %}

{# What pairs and items can both be narrowed by. #}
{% macro narrowed(alias, keys) -%}
    {%- if 'segment' in has %} and coalesce({{ alias }}.segment, 'unknown') = $segment{% endif %}
    {%- if 'day' in has %} and coalesce({{ alias }}.occurred_at, {{ alias }}.judged_at)::date = try_cast($day as date){% endif %}
    {%- if 'by' in has %} and {{ alias }}.scored_by = $by{% endif %}
    {%- if 'q' in has %} and (contains(lower({{ alias }}.{{ keys[-1] }}), lower($q)) or contains(lower(concat_ws(
        ' ', texts.prompt, texts.response, texts.response_a, texts.response_b, texts.rationales
    )), lower($q))){% endif %}
    {%- if show == 'errors' %} and {{ alias }}.error_calls > 0
    {%- elif show == 'suspect' %} and exists (from judge_suspect_responses as suspects where {{ same_case('suspects', alias, keys) }})
    {%- elif show == 'labeled' %} and exists (from judge_case_labels as labels where not is_targeted and {{ same_case('labels', alias, keys) }})
    {%- elif show == 'disagrees' %} and exists (
        from judge_disagreements as wrong
        where {{ same_case('wrong', alias, keys + ['contract_id']) }}
        {%- if 'topic' in has %} and failure_topic = $topic{% endif %}
        {%- if 'dimension' in has %} and not is_targeted and $slice = case $dimension
            when 'segment' then wrong.segment when 'length_gap' then length_gap when 'format' then wrong.format when 'family' then family
            else coalesce(prompt_topic, 'no topic')
        end{% endif %}
    ){% endif %}
{%- endmacro %}
