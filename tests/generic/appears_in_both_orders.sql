{# Fails with the pairs of a call-level model that lack an order. See docs/macros.md. #}
{% test appears_in_both_orders(model, pair_by=['pair_id'], order='presentation_order', randomized='false', max_share=none) %}
    {%- set keys = mirror_judge.as_list(pair_by) | join(', ') %}
    {%- set shown = mirror_judge.order_of(mirror_judge.read_word(order, 'other') | trim) %}
    {%- set tolerance = mirror_judge.setting('judge_max_unmirrored_share') if max_share is none
        else mirror_judge.checked_number('max_share', max_share, {'min': 0, 'max': 1}) %}
    with pairs as (
        select
            {{ keys }},
            count(*) filter (where {{ shown }} = 'AB') as calls_AB,
            count(*) filter (where {{ shown }} = 'BA') as calls_BA,
            count(*) filter (where {{ randomized }}) as randomized_calls
        from {{ model }}
        group by {{ keys }}
    ),

    unmirrored as (
        select * from pairs
        where (calls_AB = 0 or calls_BA = 0) and randomized_calls = 0
    )

    select * from unmirrored
    where (select count(*) from unmirrored) > {{ tolerance }} * (select count(*) from pairs)
{% endtest %}
