-- The alternative annotator test of Calderon, Reichart and Dror: leave out each rater, and let the judge stand in.
{{ config(meta={'empty_without': ['judge_human_agreement']}) }}
{% set keys = calibration_keys() %}
{% set tolerance = number_setting('judge_rater_tolerance') %}

with labels as (
    select * from {{ ref('int_judge__label_matches') }}
    where status = 'used' and not is_targeted and rater_id is not null
),

contests as (
    select
        {{ qualified('cases', keys) }},
        {% for name, answer in [('judge', 'cases.score'), ('rater', 'left_out.human_score')] %}
            case cases.task
                when 'pairwise' then avg(if({{ answer }} = others.human_score, 1e0, 0e0))
                else -sqrt(avg(power({{ answer }} - others.human_score, 2)))
            end as {{ name }}_fit,
        {% endfor %}
        left_out.rater_id
    from {{ ref('int_judge__labeled_cases') }} as cases
    inner join labels as left_out on {{ same_keys('cases', 'left_out', case_keys()) }}
    inner join labels as others on {{ same_keys('cases', 'others', case_keys()) }} and left_out.rater_id <> others.rater_id
    where cases.score is not null and not cases.is_tuned_on
    group by {{ qualified('cases', case_keys() + ['contract_id']) }}, left_out.rater_id
),

{% set judge_wins, rater_wins = 'if(judge_fit + 1e-9 >= rater_fit, 1e0, 0e0)', 'if(rater_fit + 1e-9 >= judge_fit, 1e0, 0e0)' %}
raters as (
    select
        {{ keys | join(', ') }},
        count(*) - 1e0 as df,
        avg({{ judge_wins }}) as advantage,
        (avg({{ rater_wins }} - {{ judge_wins }}) - {{ tolerance }})
        / greatest(1e-9, stddev_samp({{ rater_wins }} - {{ judge_wins }}) / sqrt(count(*))) as t
    from contests
    group by {{ keys | join(', ') }}, rater_id
    having count(*) >= 30
),

tails as (
    select
        *,
        {{ t_as_z('t', 'df') }} as z,
        row_number() over (partition by {{ keys | join(', ') }} order by t) as place
    from raters
),

tests as (
    select
        *,
        0.5e0 + sign(z) * (1 - {{ normal_p_value('z') }}) / 2 as p_value,
        -- This factor turns Benjamini-Hochberg into Benjamini-Yekutieli.
        sum(1e0 / place) over (partition by {{ keys | join(', ') }}) as harmonic
    from tails
),

adjusted as (
    {{ benjamini_hochberg('tests', keys) }}
),

results as (
    select
        {{ keys | join(', ') }},
        count(*) as raters,
        count(*) filter (where adjusted_p_value * harmonic <= 0.05e0) as beaten,
        avg(advantage) as advantage
    from adjusted
    group by {{ keys | join(', ') }}
)

select
    agreement.experiment_id,
    {{ contract_columns('agreement') }},
    agreement.criterion,
    agreement.task,
    coalesce(results.raters, 0) as tested_raters,
    results.beaten / results.raters as winning_rate,
    results.advantage as advantage_probability,
    2 * results.beaten >= results.raters as can_replace_raters,
    case when results.raters is null then {{ message('raters.too_few') }} end as reason
from {{ ref('judge_human_agreement') }} as agreement
left join results on {{ same_keys('agreement', 'results', keys) }}
