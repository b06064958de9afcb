{# A log with a known truth, the same on every run and engine. See docs/macros.md. #}
{% macro simulate_judgments(pairs, true_winrate_B, position_bias, seed, runs=1, pairs_per_prompt=1, prompt_correlation=0) %}
    {%- set count, share = {'min': 1, 'max': 1000000000}, {'min': 0, 'max': 1} %}
    {%- set pairs = mirror_judge.checked_number('pairs', pairs, count) | int %}
    {%- set runs = mirror_judge.checked_number('runs', runs, count) | int %}
    {%- set per_prompt = mirror_judge.checked_number('pairs_per_prompt', pairs_per_prompt, count) | int %}
    {%- set truth = mirror_judge.checked_number('true_winrate_B', true_winrate_B, share) %}
    {%- set bias = mirror_judge.checked_number('position_bias', position_bias, {'min': -1, 'max': 1}) %}
    {%- set correlation = mirror_judge.checked_number('prompt_correlation', prompt_correlation, share) %}
    with
    simulated_pairs as (
        select
            'run_' || cast(runs.n as string) as experiment_id,
            cast(pairs.n as string) as pair_id,
            cast(cast(ceil(pairs.n / {{ per_prompt }}e0) as bigint) as string) as prompt_id
        from {{ mirror_judge.integers(runs) }} as runs
        cross join {{ mirror_judge.integers(pairs) }} as pairs
    ),

    simulated_draws as (
        select
            *,
            {% if correlation -%}
            -- Two pairs correlate when both take their prompt's draw, hence the root.
            case
                when {{ mirror_judge.uniform(seed, 'shared', ['experiment_id', 'pair_id']) }} < {{ mirror_judge.as_sql_double(correlation ** 0.5) }}
                    then {{ mirror_judge.uniform(seed, 'prompt', ['experiment_id', 'prompt_id']) }}
                else {{ mirror_judge.uniform(seed, 'pair', ['experiment_id', 'pair_id']) }}
            end
            {%- else -%}
            {{ mirror_judge.uniform(seed, 'pair', ['experiment_id', 'pair_id']) }}
            {%- endif %} as u
        from simulated_pairs
    )

    select
        experiment_id,
        pair_id,
        prompt_id,
        presentation_order,
        case presentation_order
            when 'AB' then case when u < {{ mirror_judge.as_sql_double(truth - bias) }} then 'second' else 'first' end
            else case when u < {{ mirror_judge.as_sql_double(truth + bias) }} then 'first' else 'second' end
        end as judge_choice
    from simulated_draws
    cross join (select 'AB' as presentation_order union all select 'BA') as orders
{% endmacro %}


{# A repeatable draw from 0 up to 1, for each seed, stream and value of the text columns. #}
{% macro uniform(seed, stream, columns) -%}
    {%- set key = ([mirror_judge.quote_text(seed ~ '/' ~ stream)] + columns) | join(" || '/' || ") -%}
    ({{ mirror_judge.hex_to_integer('left(md5(' ~ key ~ '), 12)') }} / 281474976710656e0)
{%- endmacro %}
