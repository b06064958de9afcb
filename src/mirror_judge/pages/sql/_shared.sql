{# The reader's filters, over a relation that has these keys. `candidate` lists its columns that name a model. #}
{% macro chosen(alias, judge=true, candidate=[]) -%}
    true
    {%- if 'experiment' in has %} and {{ alias }}.experiment_id = $experiment{% endif %}
    {%- if 'criterion' in has %} and {{ alias }}.criterion = $criterion{% endif %}
    {%- if judge and 'judge' in has %} and {{ alias }}.judge_model_id = $judge{% endif %}
    {%- if judge and 'contract' in has %} and {{ alias }}.contract_id = $contract{% endif %}
    {%- if candidate and 'candidate' in has %} and $candidate in ({{ alias }}.{{ candidate | join(', ' ~ alias ~ '.') }}){% endif %}
{%- endmacro %}

{# Which contract judged which models. #}
{% macro judged() -%}
    (
        select experiment_id, criterion, contract_id, judge_model_id, model_a, model_b, 'pairwise' as task from judge_decisions
        union all select experiment_id, criterion, contract_id, judge_model_id, model, model, 'pointwise' from judge_score_summary
    )
{%- endmacro %}

{# The filters for a row that is about a judge and names no model: it stays if that judge saw the chosen one. #}
{% macro chosen_judges(alias) -%}
    {{ chosen(alias) }}
    {%- if 'candidate' in has %} and exists (
        from {{ judged() }} as seen where {{ same_case('seen', alias, ['contract_id']) }} and $candidate in (seen.model_a, seen.model_b)
    ){% endif %}
{%- endmacro %}

{% macro judge_name(alias) -%}
    coalesce(getvariable('judge_names')[{{ alias }}.contract_id], {{ alias }}.judge_model_id)
{%- endmacro %}

{# Each contract's scale, and a score from 0 to 1 on it. #}
{% macro scales() -%}
    (
        select experiment_id, criterion, contract_id, min(scale_low) as scale_low, max(scale_high) as scale_high,
            coalesce(bool_or(lower_is_better), false) as lower_is_better
        from judge_score_summary group by all
    )
{%- endmacro %}

{# The same for a series, which may span contracts. #}
{% macro series_scales() -%}
    (
        select experiment_id, criterion, 'pointwise' as task, min(scale_low) as scale_low, max(scale_high) as scale_high,
            bool_or(lower_is_better) as lower_is_better
        from {{ scales() }} group by all
    )
{%- endmacro %}

{# A rate has no scale, and stays as it is. #}
{% macro on_any_scale(figure) %}coalesce({{ on_scale(figure) }}, {{ figure }}){% endmacro %}

{% macro on_scale(score) -%}
    round(scale_low + (scale_high - scale_low) * if(lower_is_better, 1 - {{ score }}, {{ score }}), 9)
{%- endmacro %}

{# The comparisons or panels behind $decision: its own, and that with the models the other way round. #}
{% macro parts() -%}
    (select comparison_id, candidate_side from judge_decision_slices where decision_id = $decision and dimension = 'all')
{%- endmacro %}

{% macro any_pairs() -%}
    (
        select comparison_id, pair_id, score_B, scored_by, occurred_at, judged_at from judge_pair_verdicts
        union all select panel_id, pair_id, score_B, scored_by, occurred_at, judged_at from judge_panel_verdicts
    )
{%- endmacro %}

{% macro is_flip() %}tie_kind in ('first_slot_twice', 'second_slot_twice'){% endmacro %}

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

{# The disagreements that count towards kappa and the findings: those on a random label that no rubric was tuned on. #}
{% macro fair_disagreements() -%}
    (from judge_disagreements where not is_targeted and is_tuned_on is not true)
{%- endmacro %}

{% macro slice_of(alias, dimension) -%}
    case {{ dimension }}
        {% for name in ['segment', 'length_gap', 'format', 'family'] %}when '{{ name }}' then {{ alias }}.{{ name }} {% endfor %}
        else coalesce({{ alias }}.prompt_topic, 'no topic')
    end
{%- endmacro %}

{# How many checks of the audit there are where `condition` holds of the row `a`, and how many of them lack data. #}
{% macro audit_counts(condition) -%}
    (select count(*) as checks, count(*) filter (a.status in ('too_few', 'not_measured')) as unmeasured from judge_audit as a where {{ condition }})
{%- endmacro %}

{# Beside audit_counts. The gate `audit` also passes where nothing could be measured, which must not read as a reliable judge. #}
{% macro gate_display() -%}
    if(gate = 'audit' and status = 'pass' and 2 * unmeasured > checks, unmeasured || ' of ' || checks, null) as unchecked,
    status = 'pass' and unchecked is null as is_folded
{%- endmacro %}

{# The checks that the judge of a row fails, with nothing to correct for them. #}
{% macro failed_checks(alias) -%}
    (
        select string_agg(distinct check_name, ', ' order by check_name) from judge_audit as a
        where {{ same_case('a', alias, ['contract_id']) }} and a.status = 'fail' and (not a.is_mitigated or check_name = 'drift')
    )
{%- endmacro %}

{% macro broke(rules, rule) %}list_contains(string_split({{ rules }}, ', '), {{ rule }}){% endmacro %}
