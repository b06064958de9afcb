{{ config(meta={'empty_without': ['int_judge__items']}) }}
{% set keys, item = scoring_keys(), item_keys() %}
{% set items = ref('int_judge__items') %}

with labeled as (
    select * from {{ items }}
    where human_score is not null
),

subjects as (
    select
        {{ (keys + contract_keys() + ['judge_family']) | join(', ') }},
        bool_or(is_own_family) as has_own_family,
        bool_or('unknown' in (judge_family, model_family)) as has_unknown_family
    from {{ items }}
    group by {{ (keys + contract_keys() + ['judge_family']) | join(', ') }}
),

-- A neutral judge is of neither the family of the item nor that of the judge in question.
panels as (
    select
        {{ qualified('interested', keys) }},
        neutral.contract_id as neutral_id
    from subjects as interested
    inner join subjects as neutral on {{ same_keys('interested', 'neutral', ['experiment_id', 'criterion']) }}
    where interested.has_own_family and interested.judge_family <> neutral.judge_family
),

neutral_scores as (
    select
        panels.contract_id,
        {{ qualified('items', item) }},
        avg(items.score) as neutral_score
    from panels
    inner join {{ items }} as items
        on panels.neutral_id = items.contract_id and {{ same_keys('panels', 'items', ['experiment_id', 'criterion']) }}
    where not items.is_own_family
    group by panels.contract_id, {{ qualified('items', item) }}
),

-- Each row of a regression: the judge's score, the trait, and the reference's score.
regression_rows as (
    {% for bias, trait in [('verbosity', 'log_length'), ('self_preference', 'cast(is_own_family as int)')] %}
        select
            {{ keys | join(', ') }},
            prompt_id,
            score,
            '{{ bias }}' as bias,
            {{ trait }} as trait,
            'humans' as reference,
            human_score as reference_score
        from labeled
        union all
    {% endfor %}
    select
        {{ qualified('items', keys) }},
        items.prompt_id,
        items.score,
        'self_preference' as bias,
        cast(items.is_own_family as int) as trait,
        'other_judges' as reference,
        neutral_scores.neutral_score as reference_score
    from {{ items }} as items
    inner join neutral_scores on {{ same_keys('items', 'neutral_scores', item + ['contract_id']) }}
),

slopes as (
    {{ partial_slope('regression_rows', 'score', 'trait', 'reference_score', keys + ['bias', 'reference'], 'prompt_id') }}
),

-- People come first, if they scored enough items.
ranked_slopes as (
    select
        *,
        row_number() over (partition by {{ keys | join(', ') }}, bias order by slope_count < 30, reference) as preference
    from slopes
    where slope is not null
),

spreads as (
    {{ format_spread(ref('int_judge__items'), group_by=keys) }}
)

select
    subjects.experiment_id,
    {{ contract_columns('subjects') }},
    subjects.criterion,
    biases.bias,
    {% for part in ['', '_low', '_high'] %}
        coalesce(slopes.slope{{ part }}, spreads.spread{{ part }}) as effect{{ part }},
    {% endfor %}
    coalesce(slopes.slope_count, spreads.spread_count, 0) as observations,
    slopes.reference,
    spreads.best_format,
    spreads.worst_format,
    spreads.rendering_variance,
    case when subjects.has_own_family or not subjects.has_unknown_family then subjects.has_own_family end as is_same_family,
    case
        when coalesce(slopes.slope_low, spreads.spread_low) is not null then null
        when biases.bias = 'verbosity' then {{ message('score_bias.no_labels') }}
        when biases.bias = 'format' then {{ message('score_bias.no_formats') }}
        when subjects.has_own_family then {{ message('score_bias.no_others') }}
        when subjects.has_unknown_family then {{ message('kin.unknown') }}
        else {{ message('score_bias.no_kin') }}
    end as reason
from subjects
cross join (values ('verbosity'), ('self_preference'), ('format')) as biases (bias)
left join ranked_slopes as slopes on {{ same_keys('subjects', 'slopes', keys) }} and biases.bias = slopes.bias and slopes.preference = 1
left join spreads on {{ same_keys('subjects', 'spreads', keys) }} and biases.bias = 'format'
