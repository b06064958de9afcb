{# One row per pair from a relation with one row per call. See docs/macros.md. #}
{% macro mirror_pivot(relation, pair_by=['pair_id'], order='presentation_order', choice='judge_choice') %}
    {%- set keys = mirror_judge.as_list(pair_by) | join(', ') %}
    with
    pivot_calls as (
        select
            {{ keys }},
            {{ mirror_judge.order_of(mirror_judge.read_word(order, 'other') | trim) }} as call_order,
            case {{ mirror_judge.slot_of(mirror_judge.read_word(choice, 'other') | trim) }}
                when 'first' then 1 when 'tie' then 0 when 'second' then -1
            end as call_vote
        from {{ relation }}
    ),

    pivot_verdicts as (
        select
            {{ keys }},
            {% for shown in ['AB', 'BA'] -%}
            case sign(sum(call_vote) filter (where call_order = '{{ shown }}'))
                when 1 then 'first' when 0 then 'tie' when -1 then 'second'
            end as verdict_{{ shown }},
            {% endfor -%}
            count(*) filter (where call_order is null or call_vote is null) as unused_calls
        from pivot_calls
        group by {{ keys }}
    ),

    pivot_outcomes as (
        select *, case
            when verdict_AB is null or verdict_BA is null then 'incomplete'
            when verdict_AB = 'second' and verdict_BA = 'first' then 'B'
            when verdict_AB = 'first' and verdict_BA = 'second' then 'A'
            else 'tie'
        end as outcome
        from pivot_verdicts
    )

    select *, {{ mirror_judge.score_of_side('outcome') }} as score_B
    from pivot_outcomes
{% endmacro %}


{# The first slot's share of a verdict, a tie as half. #}
{% macro first_slot_score(verdict) -%}
    case {{ verdict }} when 'first' then 1e0 when 'tie' then 0.5e0 when 'second' then 0e0 end
{%- endmacro %}


{# The slot that a call's winner sat in. #}
{% macro slot_of_winner(winner, order) -%}
    case
        when {{ order }} is null or {{ winner }} is null then null
        when {{ winner }} = 'tie' then 'tie'
        when ({{ winner }} = 'A') = ({{ order }} = 'AB') then 'first'
        else 'second'
    end
{%- endmacro %}


{% macro as_list(columns) %}
    {{ return([columns] if columns is string else columns | list) }}
{% endmacro %}
