-- Labels that may count against a launch, but cannot clear one: a row for each such labelled pair of a comparison.
-- Labels were picked if the judge scored those pairs unlike the rest (p < 0.001). A rater is careless who gave one answer on 95% of 20
-- or more pairs, where the judge's were mixed. If none of 100 or more labels contradicts a winner that the judge picked, they look copied.
-- The raters may have seen its verdicts.
{{ config(meta={'empty_without': ['int_judge__labeled_pairs']}) }}

with labeled as (
    select * from {{ ref('int_judge__labeled_pairs') }}
    where judge_score_B is not null
),

samples as (
    select
        comparison_id,
        count(*) filter (where scored_by = 'judge') as size,
        sum(judge_score_B) filter (where scored_by = 'judge') as points,
        count(*) as labels,
        count(*) filter (where judge_score_B <> 0.5e0) as winners,
        count(*) filter (where abs(judge_score_B - human_score_B) = 1) as contradictions
    from labeled
    group by comparison_id
),

wholes as (
    select
        comparison_id,
        count(*) as size,
        avg(score_B) as mean,
        var_pop(score_B) as variance
    from {{ ref('judge_pair_verdicts') }}
    where scored_by = 'judge'
    group by comparison_id
),

-- A random sample's mean strays from that of all pairs only by so much.
compared as (
    select
        samples.*,
        (samples.points / samples.size - wholes.mean) / nullif(sqrt(
            wholes.variance * (1 / samples.size - 1 / wholes.size) * winrates.scored_pairs / winrates.effective_pairs
        ), 0) as z
    from samples
    inner join wholes on samples.comparison_id = wholes.comparison_id
    inner join {{ ref('judge_winrates') }} as winrates on samples.comparison_id = winrates.comparison_id
    where samples.size > 0
),

answers as (
    select
        labeled.comparison_id,
        labeled.pair_id,
        labels.rater_id,
        count(*) over (partition by labeled.comparison_id, labels.rater_id) as given,
        count(*) over (partition by labeled.comparison_id, labels.rater_id, labels.human_score) as given_alike,
        count(*) over (partition by labeled.comparison_id, labels.rater_id, labeled.judge_score_B) as judged_alike
    from labeled
    inner join {{ ref('int_judge__label_matches') }} as labels on {{ is_case_of_pair('labels', 'labeled') }}
    where labels.status = 'used' and not labels.is_targeted
),

one_note as (
    select * from answers
    qualify
        given >= 20
        and max(given_alike) over (partition by comparison_id, rater_id) >= 0.95e0 * given
        and max(judged_alike) over (partition by comparison_id, rater_id) <= 0.8e0 * given
)

select
    {{ comparison_columns('labeled') }},
    labeled.pair_id,
    if({{ normal_p_value('compared.z') }} < 0.001e0, 'not_random', 'never_contradicts') as doubt,
    cast(null as string) as rater_id
from labeled
inner join compared on labeled.comparison_id = compared.comparison_id
where {{ normal_p_value('compared.z') }} < 0.001e0 or (compared.labels >= 100 and compared.winners >= 50 and compared.contradictions = 0)

union all

select
    {{ comparison_columns('labeled') }},
    labeled.pair_id,
    'one_answer' as doubt,
    one_note.rater_id
from labeled
inner join one_note on {{ same_keys('labeled', 'one_note', ['comparison_id', 'pair_id']) }}
