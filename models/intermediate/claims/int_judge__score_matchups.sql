-- The claims on scores: which two models are compared under which contract. Two that share no contract get one row, under the
-- first of B's. So do two of which only one has the criterion. A model that has a minimum and is no one's candidate has no model_a.
{{ config(meta={'empty_without': ['int_judge__items']}) }}
{% set keys = (scoring_keys() + contract_keys()) | join(', ') %}

with entries as (
    select
        {{ keys }},
        model,
        count(*) as total_items,
        count(floored_score) as scored_items,
        bool_and(is_code) as is_code,
        count(given_weight) > 0 as is_weighted,
        min(weights_mark) as least_weight,
        max(weights_mark) as most_weight,
        count(*) filter (where cast(judged_at as date) > last_scored_on) as outdated_items,
        count(*) filter (where first_scored_on < last_scored_on) as rescored_items
    from {{ ref('int_judge__items') }}
    group by {{ keys }}, model
),

-- Where checks differ in weight, their total decides. One that few items have gets no claim of its own, unless it must pass.
parts as (
    select
        experiment_id as checklist_id,
        criterion as part_name,
        max(total_items) < 5 and coalesce({{ criterion_setting('min_score') }}, {{ criterion_setting('min_pass_rate') }}) is null as is_rare
    from entries
    where
        is_weighted and not is_code and criterion <> 'total' and experiment_id in (
            select checks.experiment_id from entries as checks
            group by checks.experiment_id
            having
                bool_or(checks.criterion = 'total')
                and min(checks.least_weight) filter (where checks.criterion <> 'total')
                <> max(checks.most_weight) filter (where checks.criterion <> 'total')
        )
    group by experiment_id, criterion
),

models as (
    select
        experiment_id,
        model,
        {{ is_listed('model', 'judge_baseline_models') }} as is_baseline,
        max({{ is_listed('model', 'judge_baseline_models') }}) over (partition by experiment_id) as has_baseline,
        row_number() over (partition by experiment_id order by model) as place,
        count(*) over (partition by experiment_id) as model_count
    from entries
    group by experiment_id, model
),

-- Without a baseline, verdicts on pairs may say which of two models is the new one.
sides as (
    select
        experiment_id,
        {{ models_in_name_order('comparisons') }},
        {{ agreed('model_a') }} as incumbent
    from {{ ref('int_judge__comparisons') }} as comparisons
    where has_pairs
    group by experiment_id, least(model_a, model_b), greatest(model_a, model_b)
),

meetings as (
    select
        {{ qualified('a', ['experiment_id', 'has_baseline', 'model_count']) }},
        a.model as model_a,
        b.model as model_b,
        a.has_baseline or sides.incumbent is not null as is_oriented
    from models as a
    inner join models as b on a.experiment_id = b.experiment_id and a.model <> b.model
    left join sides
        on
            a.experiment_id = sides.experiment_id and least(a.model, b.model) = sides.one_model
            and greatest(a.model, b.model) = sides.other_model
    where
        case
            when a.has_baseline then a.is_baseline and (not b.is_baseline or a.model < b.model)
            when sides.incumbent is not null then a.model = sides.incumbent
            else a.model < b.model and b.place <= 30
        end

    union all

    -- A candidate on pairs that was never scored lacks each criterion of its incumbent.
    select
        a.experiment_id,
        a.has_baseline,
        a.model_count,
        a.model as model_a,
        if(a.model = sides.one_model, sides.other_model, sides.one_model) as model_b,
        true as is_oriented
    from models as a
    inner join sides on a.experiment_id = sides.experiment_id and a.model in (sides.one_model, sides.other_model)
    left join models as b on a.experiment_id = b.experiment_id and a.model <> b.model and b.model in (sides.one_model, sides.other_model)
    where b.model is null and sides.one_model <> sides.other_model and if(a.has_baseline, a.is_baseline, a.model = sides.incumbent)
),

compared as (
    select distinct
        meetings.*,
        entries.criterion
    from meetings
    inner join entries on meetings.experiment_id = entries.experiment_id
    -- A criterion that only the candidate has is new, and hides nothing.
    where entries.model = meetings.model_a or (entries.model = meetings.model_b and not meetings.is_oriented)
),

questions as (
    select * from compared
    union distinct
    select
        experiment_id,
        {{ nulls(['has_baseline', 'model_count', 'model_a']) }},
        model as model_b,
        true as is_oriented,
        criterion
    from entries
    where
        coalesce({{ criterion_setting('min_score') }}, {{ criterion_setting('min_pass_rate') }}) is not null
        and not exists (
            select 1 from compared
            where
                compared.is_oriented and compared.experiment_id = entries.experiment_id
                and (compared.model_a = entries.model or (compared.model_b = entries.model and compared.criterion = entries.criterion))
        )
),

matchups as (
    select
        questions.*,
        {% for key in ['contract_id'] + contract_keys() %}
            coalesce(b.{{ key }}, a.{{ key }}) as {{ key }},
        {% endfor %}
        {{ qualified('scales', scale_columns()) }},
        parts.part_name is not null as is_part,
        coalesce(b.is_code, false) as is_code,
        coalesce(a.total_items, 0) as items_A,
        coalesce(b.total_items, 0) as items_B,
        coalesce(a.scored_items, 0) as scored_items_A,
        coalesce(b.scored_items, 0) as scored_items_B,
        coalesce(b.outdated_items, 0) as outdated_items_B,
        coalesce(b.rescored_items, 0) as rescored_items_B,
        coalesce(a.contract_id = b.contract_id, false) as is_same_contract,
        a.contract_id as contract_of_a
    from questions
    left join entries as a on {{ same_keys('questions', 'a', ['experiment_id', 'criterion']) }} and questions.model_a = a.model
    left join entries as b on {{ same_keys('questions', 'b', ['experiment_id', 'criterion']) }} and questions.model_b = b.model
    inner join {{ ref('stg_judge__scales') }} as scales on questions.criterion = scales.criterion
    left join parts on questions.experiment_id = parts.checklist_id and questions.criterion = parts.part_name
    where parts.is_rare is not true
)

select
    *,
    {{ stable_id(scoring_keys() + ["coalesce(model_a, '')", 'model_b']) }} as claim_id,
    {{ launch_id('model_a', 'model_b') }} as launch_id,
    coalesce({{ criterion_setting('margin') }}, {{ number_setting('judge_score_margin') }}) as margin
from matchups
qualify is_same_contract or model_a is null or row_number() over (
    partition by {{ matchup_keys() | join(', ') }} order by is_same_contract desc, contract_id asc, contract_of_a asc
) = 1
