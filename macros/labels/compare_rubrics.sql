{#
    How two rubrics fare on the same labelled cases, as one row. `points` has a row for each call that a case takes: its prompt,
    human_verdict and human_score, the verdict and score _before and _after, a `size` (B's length less A's, or an item's length),
    and the order in which a pair was `shown`. A failed call agrees with nothing.
#}
{% macro compare_rubrics(points) %}
    {%- set shares, differences, shifts = {}, {}, {} %}
    {%- for when in ['before', 'after'] %}
        {%- do shares.update({'agreement_' ~ when: 'agrees_' ~ when, 'chance_' ~ when: 'human_share_' ~ when}) %}
    {%- endfor %}
    {%- for trait in ['length', 'slot'] %}
        {%- for name, score in [('before', 'score_before'), ('after', 'score_after'), ('of_people', 'human_score')] %}
            {%- do shares.update({trait ~ '_' ~ name: '0.5e0 + ' ~ trait ~ '_lean * (' ~ score ~ ' - 0.5e0)'}) %}
        {%- endfor %}
        {%- do differences.update({trait ~ '_shift': trait ~ '_lean * (score_after - score_before)'}) %}
    {%- endfor %}
    {%- do differences.update({'gain': 'agrees_after - agrees_before'}) %}
    {%- do shifts.update({'gain_beyond_chance': 'beyond_chance_after - beyond_chance_before'}) %}
    with
    {% for column in ['human_verdict', 'verdict_before', 'verdict_after'] %}
    shares_of_{{ column }} as (select {{ column }} as verdict, count(*) / sum(count(*)) over () as share from {{ points }} group by 1),
    {% endfor %}

    marked as (
        select
            points.*,
            {% for when in ['before', 'after'] %}
            if(verdict_{{ when }} = human_verdict, 1e0, 0e0) as agrees_{{ when }},
            coalesce(humans_{{ when }}.share, 0) as human_share_{{ when }},
            coalesce(judges_{{ when }}.share, 0) as judge_share_{{ when }},
            {% endfor %}
            nullif(sign(size - if(shown is null, median(size) over (), 0)), 0) as length_lean,
            case shown when 'AB' then -1 when 'BA' then 1 end as slot_lean
        from {{ points }} as points
        {% for when in ['before', 'after'] %}
        left join shares_of_human_verdict as humans_{{ when }} on verdict_{{ when }} = humans_{{ when }}.verdict
        left join shares_of_verdict_{{ when }} as judges_{{ when }} on human_verdict = judges_{{ when }}.verdict
        {% endfor %}
    ),

    -- Each call's part in kappa's numerator. Giving the commoner answer more often earns nothing here.
    corrected as (
        select *
            {%- for when in ['before', 'after'] %},
            agrees_{{ when }} - human_share_{{ when }} - judge_share_{{ when }} + avg(human_share_{{ when }}) over () as beyond_chance_{{ when }}
            {%- endfor %}
        from marked
    ),

    figures as ({{ mirror_judge.mean_intervals('corrected', shares, [], 'prompt', differences, shifts) }})

    select
        *,
        {% for when in ['before', 'after'] %}
        (agreement_{{ when }} - chance_{{ when }}) / nullif(1 - chance_{{ when }}, 0) as kappa_{{ when }},
        {% endfor %}
        {% for trait in ['length', 'slot'] %}
        case
            when {{ trait }}_shift_low > 0 and {{ trait }}_after_low > 0.5e0 then 1
            when {{ trait }}_shift_high < 0 and {{ trait }}_after_high < 0.5e0 then -1
            else 0
        end as new_{{ trait }}_bias,
        {% endfor %}
        gain_low > 0 and gain_beyond_chance_low > 1e-9 as is_gain,
        -- How many times as many cases would show the gain seen, or one of 5 points, four times in five.
        power((gain_high - gain_low) / 2 * (1 + 0.8416e0 / {{ mirror_judge.z_value() }}) / greatest(gain, 0.05e0), 2) as times_needed
    from figures
{% endmacro %}
