{# The gates for verdicts on pairs, in the order in which they are reported. Each is the model int_judge__gate_<name>. #}
{% macro gates() %}
    {{ return([
        'better', 'enough_pairs', 'missing_pairs', 'style', 'family', 'people', 'audit', 'other_judges', 'other_criteria', 'panel',
        'many_candidates', 'repeats', 'recent', 'repeated_looks', 'responses', 'segments', 'log',
    ]) }}
{% endmacro %}


{# The same for scores: int_judge__score_gate_<name>. #}
{% macro score_gates() %}
    {{ return(['regression', 'coverage', 'criteria', 'same_test', 'responses', 'people', 'segments', 'recent', 'tail', 'minimum', 'audit', 'direction']) }}
{% endmacro %}


{# The doubts that give each pair a score, a weight and a cluster: int_judge__scenario_<name>. #}
{% macro scenarios() %}
    {{ return(['missing_lost', 'sound_responses', 'sound_only', 'first_attempt', 'distinct_texts', 'each_call_once']) }}
{% endmacro %}


{% macro goal_rows() -%}
    (values ('better'), ('no_worse'), ('no_regression')) as goals (goal)
{%- endmacro %}


{# The team's goal, or else the default for a launch that has pairs or has none. #}
{% macro launch_goal(has_pairs) -%}
    {%- set goal = mirror_judge.setting('judge_launch_goal') -%}
    {{ mirror_judge.quote_text(goal) if goal else 'if(' ~ has_pairs ~ ", 'better', 'no_regression')" }}
{%- endmacro %}


{# How many deviations the interval of the column `rate` lies above `bar`. #}
{% macro z_of_interval(rate, bar='0.5e0') -%}
    ({{ mirror_judge.z_value() }} * ({{ rate }}_low + {{ rate }}_high - 2 * {{ bar }}) / greatest({{ rate }}_high - {{ rate }}_low, 1e-9))
{%- endmacro %}


{# A rate of B's with its interval, as the candidate's. `around` is a pattern that each figure is first put into. #}
{% macro candidate_estimate(is_candidate_b, rate_B, name, around='%s') -%}
    {% for own, other in [('', ''), ('_low', '_high'), ('_high', '_low')] -%}
        {{ mirror_judge.for_candidate(is_candidate_b, around % (rate_B ~ own), around % (rate_B ~ other)) }} as {{ name }}{{ own }}{{ ', ' if not loop.last }}
    {%- endfor %}
{%- endmacro %}


{# One figure of B's, as the candidate's. Where that is A, it is one less `opposite`, or one less the same figure. #}
{% macro for_candidate(is_candidate_b, rate_B, opposite=none) -%}
    if({{ is_candidate_b }}, {{ rate_B }}, 1 - {{ opposite or rate_B }})
{%- endmacro %}


{# Each claim beside the worst of these scenarios of judge_sensitivity: its doubted_rate, and whether the lead `holds`. Null if none touches a pair. #}
{% macro doubted_claims(names) %}
    select * from (
        select
            claims.*, sensitivity.scenario, sensitivity.pairs_touched,
            {{ mirror_judge.estimate_columns('sensitivity', 'winrate', 'doubted_rate') }},
            if(claims.goal = 'better', sensitivity.does_lead_hold, sensitivity.is_loss_ruled_out) as holds
        from {{ ref('mirror_judge', 'int_judge__claims') }} as claims
        left join {{ ref('mirror_judge', 'judge_sensitivity') }} as sensitivity
            on claims.comparison_id = sensitivity.comparison_id and sensitivity.scenario in ('{{ names | join("', '") }}')
    ) as doubted
    {% if names[1:] %}qualify row_number() over (partition by comparison_id, goal order by holds, round(doubted_rate_low, 9), scenario) = 1{% endif %}
{% endmacro %}


{# The last look of a run that could have stopped early needs a little more: 2.05 deviations in place of 1.96. #}
{% macro last_look_z() -%}
    ({{ mirror_judge.z_value() }} + 0.09e0)
{%- endmacro %}


{# The gates whose block more pairs of the same kind could lift. #}
{% macro could_more_pairs_clear(gate) -%}
    {{ gate }} in ('better', 'enough_pairs', 'missing_pairs', 'style', 'many_candidates', 'repeats', 'repeated_looks', 'responses')
{%- endmacro %}


{# The gate that no slice of the scores, of the kind `sliced_for`, is a firm regression. `place` opens the sentence that names the worst. #}
{% macro slice_gate(sliced_for, place, without_slices, remedy) %}
    select
        comparison_id,
        case
            when slice is null or is_firm_regression then 'not_applicable'
            when is_firm and (slice_difference < 0 or not is_oriented) then 'block'
            else 'pass'
        end as status,
        coalesce(
            '{{ place }} ' || slice || ', ' || model_b || ' scores ' || {{ mirror_judge.plain_number('(high - low) * abs(slice_difference)') }}
            || if(slice_difference < 0, ' worse', ' better') || ' on ' || {{ mirror_judge.counted('slice_items', 'item') }}
            || if(is_firm, '.', ', which may be chance.'),
            '{{ without_slices }}'
        ) as evidence,
        '{{ remedy }}' as remedy,
        '' as caveat
    from {{ ref('mirror_judge', 'int_judge__score_outcomes') }} as outcomes
    left join {{ ref('mirror_judge', 'int_judge__score_slices') }} as slices
        on outcomes.comparison_id = slices.sliced_id and slices.sliced_for = '{{ sliced_for }}'
{% endmacro %}


{# The scenario in which a suspect pair scores `suspect_score`, an expression over `pairs` and `suspects`. #}
{% macro suspect_scenario(suspect_score) %}
    {%- set suspects = ref('mirror_judge', 'int_judge__suspect_pairs') %}
    select
        pairs.decision_id,
        if(suspects.pair_id is null, pairs.score, {{ suspect_score }}) as score,
        1e0 as weight,
        pairs.prompt_id as cluster,
        suspects.pair_id is not null as is_touched
    from {{ ref('mirror_judge', 'int_judge__lead_pairs') }} as pairs
    left join {{ suspects }} as suspects on {{ mirror_judge.same_keys('pairs', 'suspects', mirror_judge.pool_pair_keys()) }}
    where pairs.score is not null and pairs.pool_id in (select pool_id from {{ suspects }} as touched)
{% endmacro %}
