-- What people say of two models on a criterion that no judge was asked about.
{{ config(meta={'empty_without': ['stg_judge__labels']}) }}

with labels as (
    select * from {{ ref('stg_judge__labels') }} as labels
    where criterion is not null and rejection is null and not is_targeted
),

-- A label that names no experiment or models is for those in which its id was judged.
cases as (
    select
        {{ qualified('judged', ['experiment_id', 'model_a', 'model_b', 'task', 'case_id']) }},
        labels.criterion,
        min(judged.prompt_id) as prompt_id,
        avg(if(labels.task = 'pairwise', labels.human_score, labels.given_score)) as score
    from labels
    inner join {{ ref('int_judge__case_scores') }} as judged
        on
            {{ same_keys('labels', 'judged', ['task', 'case_id']) }}
            {% for key in model_pair_keys() %}
                and (labels.{{ key }} is null or judged.{{ key }} in (labels.{{ key }}, {{ unnamed(key) }}))
            {% endfor %}
    where
        not exists (
            select 1 from {{ ref('int_judge__contract_use') }} as asked
            where asked.experiment_id = judged.experiment_id and asked.criterion = labels.criterion
        )
    group by {{ qualified('judged', ['experiment_id', 'model_a', 'model_b', 'task', 'case_id']) }}, labels.criterion
),

-- Scores may be on any scale, so an item only says which model did better.
contests as (
    select
        {{ matchup_keys() | join(', ') }},
        prompt_id,
        score as score_B
    from cases
    where task = 'pairwise'

    union all

    select
        a.experiment_id,
        a.model_a,
        b.model_a as model_b,
        a.criterion,
        a.prompt_id,
        (1 + sign(b.score - a.score) * if({{ criterion_setting('lower_is_better', 'a.criterion') }}, -1, 1)) / 2e0 as score_B
    from cases as a
    inner join cases as b on {{ same_keys('a', 'b', ['experiment_id', 'criterion', 'task', 'case_id']) }} and a.model_a < b.model_a
    where a.task = 'pointwise'
),

rates as (
    {{ mean_intervals('contests', {'rate': 'score_B'}, matchup_keys(), 'prompt_id') }}
)

select
    {{ matchup_keys() | join(', ') }},
    {{ estimate_columns('rates', 'rate', 'winrate_B') }},
    rate_count as labeled_cases
from rates
