{#
    The judge's preference for a slot, from a relation with one row per pair. See docs/macros.md.
    McNemar's test of the flips treats pairs as independent. Where most pairs were judged once, in a random order, the first slot's share
    is averaged over the two orders, and p_value is from a z-test.
#}
{% macro position_bias(relation, group_by=[], cluster_by=none, verdict_AB='verdict_AB', verdict_BA='verdict_BA', randomized='false', shifts={}) %}
    {%- set first_AB, first_BA = mirror_judge.first_slot_score(verdict_AB), mirror_judge.first_slot_score(verdict_BA) %}
    {%- set both = '(' ~ first_AB ~ ' + ' ~ first_BA ~ ')' %}
    with
    slot_shares as (
        {{ mirror_judge.mean_intervals(relation, group_by=group_by, cluster_by=cluster_by, shifts=shifts, shares={
            'paired': both ~ ' / 2',
            'flips': 'floor(abs(' ~ both ~ ' - 1))',
            'first_flips': 'floor(' ~ both ~ ' / 2)',
            'only_AB': 'case when ' ~ randomized ~ ' and ' ~ verdict_BA ~ ' is null then ' ~ first_AB ~ ' end',
            'only_BA': 'case when ' ~ randomized ~ ' and ' ~ verdict_AB ~ ' is null then ' ~ first_BA ~ ' end',
        }) }}
    ),

    slot_methods as (
        select
            *,
            case
                when only_AB_count > 0 and only_BA_count > 0 and only_AB_count + only_BA_count > paired_count then 'unpaired'
                when paired_count > 0 then 'paired'
            end as method,
            cast(round(first_flips * paired_count) as bigint) as first_slot_flips,
            cast(round((flips - first_flips) * paired_count) as bigint) as second_slot_flips,
            -- Each order weighs the same, so that a better side shown first more often is no bias.
            (only_AB + only_BA) / 2 - 0.5e0 as unpaired,
            {{ mirror_judge.in_quadrature('only_AB_sd / sqrt(only_AB_effective_count + 2)', 'only_BA_sd / sqrt(only_BA_effective_count + 2)') }} / 2 as unpaired_se
        from slot_shares
    )

    select
        {{ mirror_judge.leading_keys(group_by) }}
        method,
        case method when 'unpaired' then only_AB_count + only_BA_count else paired_count end as measured_pairs,
        paired_count as complete_pairs,
        case method when 'paired' then paired - 0.5e0 when 'unpaired' then unpaired end as position_bias,
        {% for bound, sign in [('low', '-'), ('high', '+')] -%}
        case method
            when 'paired' then paired_{{ bound }} - 0.5e0
            when 'unpaired' then unpaired {{ sign }} {{ mirror_judge.in_quadrature('only_AB - only_AB_' ~ bound, 'only_BA - only_BA_' ~ bound) }} / 2
        end as position_bias_{{ bound }},
        {% endfor -%}
        flips as flip_rate,
        flips_low as flip_rate_low,
        flips_high as flip_rate_high,
        first_slot_flips,
        second_slot_flips,
        {% for name in shifts %}{{ name }}, {{ name }}_low, {{ name }}_high, {% endfor %}
        case method
            when 'paired' then {{ mirror_judge.mcnemar_p_value('first_slot_flips', 'second_slot_flips') }}
            when 'unpaired' then {{ mirror_judge.normal_p_value('unpaired / unpaired_se') }}
        end as p_value
    from slot_methods
{% endmacro %}
