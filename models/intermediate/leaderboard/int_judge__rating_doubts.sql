-- What a launch's gates would say against each model's place. The last of a board has no lead to doubt.
{{ config(meta={'empty_without': ['int_judge__ratings']}) }}
{% set keys = scoring_keys() + ['model'] %}

with ratings as (
    select
        *,
        lead(rating) over (partition by board order by rank, model) as next_rating
    from {{ ref('int_judge__ratings') }}
),

sides as (
    select
        {{ qualified('battles', scoring_keys()) }},
        if(sides.is_b, battles.model_b, battles.model_a) as model,
        avg(if(sides.is_b, 1, -1) * battles.x) > 0.02e0 or avg(if(sides.is_b, 1, -1) * battles.f) > 0.05e0 as is_styled,
        max(kin.kin_side = if(sides.is_b, 'B', 'A')) as is_kin
    from {{ ref('int_judge__battles') }} as battles
    inner join {{ ref('int_judge__judge_kin') }} as kin on battles.comparison_id = kin.comparison_id
    cross join (values (true), (false)) as sides (is_b)
    group by {{ qualified('battles', scoring_keys()) }}, if(sides.is_b, battles.model_b, battles.model_a)
),

matchups as (
    select
        {{ scoring_keys() | join(', ') }},
        model_a,
        model_b,
        count(*) as pairs,
        count(*) filter (where abs(coalesce(x, 0)) <= 0.1e0) as like_lengths,
        count(*) filter (where coalesce(f, 0) = 0) as like_formats,
        max(coalesce(min(f) < max(f), false)) over (partition by {{ scoring_keys() | join(', ') }}) as do_formats_vary
    from {{ ref('int_judge__battles') }}
    where coalesce(x, f) is not null
    group by {{ scoring_keys() | join(', ') }}, model_a, model_b
),

-- To tell a model's strength from its style, it needs pairs of like length, and of like format unless formats vary elsewhere.
overlap as (
    select
        {{ qualified('matchups', scoring_keys()) }},
        if(sides.is_b, matchups.model_b, matchups.model_a) as model,
        sum(matchups.like_lengths) >= greatest(10, sum(matchups.pairs) / 20)
        and (sum(matchups.like_formats) >= 10 or max(matchups.do_formats_vary)) as has_overlap
    from matchups
    cross join (values (true), (false)) as sides (is_b)
    group by {{ qualified('matchups', scoring_keys()) }}, if(sides.is_b, matchups.model_b, matchups.model_a)
),

-- Each score is set against what the ratings expect, so that stronger opponents are no fall.
timed as (
    select
        {{ qualified('own', keys) }},
        battles.prompt_id,
        if(sides.is_b, battles.score_B, 1 - battles.score_B) as score,
        1 / (1 + power(10e0, (other.rating - own.rating) / 400)) as expected,
        1 / (1 + power(10e0, (other.rating - own.next_rating) / 400)) as expected_of_next,
        rank() over (partition by {{ qualified('own', keys) }} order by battles.happened_at desc) as recency,
        count(*) over (partition by {{ qualified('own', keys) }}) as pairs
    from {{ ref('int_judge__battles') }} as battles
    cross join (values (true), (false)) as sides (is_b)
    inner join ratings as own
        on {{ same_keys('battles', 'own', scoring_keys()) }} and own.model = if(sides.is_b, battles.model_b, battles.model_a)
    inner join ratings as other
        on {{ same_keys('battles', 'other', scoring_keys()) }} and other.model = if(sides.is_b, battles.model_a, battles.model_b)
    where battles.happened_at is not null and own.kind = 'judge' and other.kind = 'judge' and own.next_rating is not null
),

split as (
    select
        timed.*,
        shares.divisor,
        timed.recency <= greatest(50, timed.pairs / shares.divisor) as is_latest
    from timed
    cross join (values (2), (5), (20)) as shares (divisor)
),

spells as (
    {{ mean_intervals(
        'split', {}, keys + ['divisor', 'is_latest'], 'prompt_id', {'surplus': 'score - expected', 'ahead': 'score - expected_of_next'}
    ) }}
),

-- Its latest pairs are clearly worse than its earlier ones, and do not show a lead by themselves. The three looks share the level.
fallen as (
    select distinct {{ qualified('latest', keys) }}
    from spells as latest
    inner join spells as earlier on {{ same_keys('latest', 'earlier', keys + ['divisor']) }} and not earlier.is_latest
    where
        latest.is_latest and latest.ahead_low <= 0 and latest.surplus < earlier.surplus
        and 3 * {{ normal_p_value(
            '((earlier.surplus - latest.surplus) / sqrt(power(earlier.surplus_sd, 2) / earlier.surplus_effective_count'
            ~ ' + power(latest.surplus_sd, 2) / latest.surplus_effective_count))'
        ) }} < {{ significance_level() }}
),

-- Where most models answered nearly every prompt, one that did not may have had the easy ones.
answered as (
    select
        {{ qualified('battles', scoring_keys()) }},
        if(sides.is_b, battles.model_b, battles.model_a) as model,
        count(distinct battles.prompt_id) as prompts
    from {{ ref('int_judge__battles') }} as battles
    cross join (values (true), (false)) as sides (is_b)
    group by {{ qualified('battles', scoring_keys()) }}, if(sides.is_b, battles.model_b, battles.model_a)
),

asked as (
    select
        {{ scoring_keys() | join(', ') }},
        count(distinct prompt_id) as all_prompts
    from {{ ref('int_judge__battles') }}
    group by {{ scoring_keys() | join(', ') }}
),

partial as (
    select {{ qualified('answered', keys) }}
    from answered
    inner join asked on {{ same_keys('answered', 'asked', scoring_keys()) }}
    qualify
        answered.prompts < 0.8e0 * asked.all_prompts
        and avg(if(answered.prompts >= 0.9e0 * asked.all_prompts, 1e0, 0e0)) over (
            partition by {{ qualified('answered', scoring_keys()) }}
        ) > 0.5e0
),

-- A clear place behind another model, under any contract.
beaten as (
    select distinct
        experiment_id,
        criterion,
        model
    from ratings
    where kind = 'judge' and rank_best > 1
),

-- Noise and failed calls make no lead, unless the judge is no better than chance or is stuck.
audits as (
    select distinct {{ scoring_keys() | join(', ') }} from {{ ref('int_judge__audit_checks') }}
    where
        task = 'pairwise' and status = 'fail' and not is_mitigated
        and case check_name
            when 'human_agreement' then effect_high < 0.2e0 or {{ is_own_limit('human_agreement', 'rubric_version') }}
            when 'judge_health' then is_stuck and slot_share is distinct from 0
            else true
        end
),

doubted_labels as (
    select distinct {{ scoring_keys() | join(', ') }} from {{ ref('int_judge__label_doubts') }}
),

models as (
    select
        {% for kind in ['style', 'responses', 'missing_pairs'] %}
            {{ kind }}.rating < judge.rating - 1e-3 and ({{ kind }}.rank > judge.rank or {{ kind }}.rank_worst > judge.rank_worst)
                as falls_by_{{ kind }},
        {% endfor %}
        judge.*,
        {{ qualified('sides', ['is_styled', 'is_kin']) }},
        overlap.has_overlap,
        partial.model is not null as skipped_prompts,
        judge.rank = 1 and beaten.model is not null as is_beaten_elsewhere,
        audits.contract_id is not null as fails_audit,
        people.rank_worst <= judge.rank_worst and doubted_labels.contract_id is null as do_people_confirm,
        people.rank_best > judge.rank_worst as do_people_deny,
        fallen.model is not null as has_fallen
    from ratings as judge
    inner join sides on {{ same_keys('judge', 'sides', keys) }}
    {% for kind in ['style', 'responses', 'missing_pairs', 'people'] %}
        left join ratings as {{ kind }} on {{ kind }}.kind = '{{ kind }}' and {{ same_keys('judge', kind, keys) }}
    {% endfor %}
    left join overlap on {{ same_keys('judge', 'overlap', keys) }}
    left join fallen on {{ same_keys('judge', 'fallen', keys) }}
    left join partial on {{ same_keys('judge', 'partial', keys) }}
    left join beaten on {{ same_keys('judge', 'beaten', ['experiment_id', 'criterion', 'model']) }}
    left join audits on {{ same_keys('judge', 'audits', scoring_keys()) }}
    left join doubted_labels on {{ same_keys('judge', 'doubted_labels', scoring_keys()) }}
    where judge.kind = 'judge'
)

select
    {{ keys | join(', ') }},
    has_overlap,
    case when next_rating is not null then nullif(concat_ws(
        ', ',
        case when is_styled and do_people_confirm is not true and (falls_by_style is not false or has_overlap is not true) then 'style' end,
        -- Unmeasured, self-preference is taken as a win rate of 75%, which is 191 points.
        case when is_kin and do_people_confirm is not true and coalesce(rating_low, rating) - next_rating < 191 then 'family' end,
        case when falls_by_responses then 'responses' end,
        case when falls_by_missing_pairs or skipped_prompts then 'missing_pairs' end,
        case when fails_audit and do_people_confirm is not true then 'audit' end,
        case when do_people_deny then 'people' end,
        case when is_beaten_elsewhere then 'other_judges' end,
        case when has_fallen then 'recent' end
    ), '') end as doubts
from models
