-- What a reader must know about a launch although it blocks nothing. These are its findings, directly under the headline.
{{ config(meta={'empty_without': ['int_judge__claims']}) }}

with claims as (
    select * from {{ ref('int_judge__claims') }} as claims
    inner join {{ ref('int_judge__claim_words') }} as claim_words on claims.claim_id = claim_words.worded_id
    where is_standing and incumbent_model is not null
),

runs as (
    select
        claim_id as run_claim_id,
        nullif(count(*) filter (where not is_latest and mean_score < incumbent_mean - greatest(margin, gain - gain_low)), 0) as bad_runs,
        count(*) - 1 as earlier_runs,
        max(case when is_first_bad then run_id end) as first_bad_run
    from claims
    inner join {{ ref('judge_runs') }} as runs on {{ same_keys('claims', 'runs', scoring_keys()) }} and claims.candidate_model = runs.model
    group by claim_id
),

ranked as (
    select distinct {{ (launch_keys() + ['standing', 'pooled_gain']) | join(', ') }} from claims
    where standing is not null
),

fields as (
    select
        experiment_id,
        incumbent_model,
        count(*) as size,
        {{ joined("case standing when 'could_be_best' then candidate_model end", ', ', '-pooled_gain') }} as rivals
    from ranked
    group by experiment_id, incumbent_model
),

marked as (
    select
        *,
        count(*) over (partition by experiment_id, model_a) as cases
    from {{ ref('int_judge__case_values') }}
    where task = 'pointwise' and other_values is null
),

entries as (
    select
        experiment_id,
        model_a as model,
        cases,
        {{ each_entry('own_values') }} as entry
    from marked
),

-- An own column with one value in nearly all of a model's run, such as the temperature.
settings as (
    select
        experiment_id,
        model,
        {{ entry_name('entry') }} as name,
        {{ entry_value('entry') }} as setting
    from entries
    group by experiment_id, model, entry
    having count(*) >= 0.95e0 * max(cases)
),

remarks as (
    select
        launch_id,
        criterion,
        concat_ws(
            ' ',
            case when is_part and is_worse then if(steps = 1 and not lower_is_better, 'remark.part_passes', 'remark.part_fell') end,
            case when 5 * (listed_items - shared_items - failed_items) > listed_items then 'remark.failed_for_both' end,
            case when is_pairs and is_worse and is_non_inferior and not is_panel then 'remark.small_loss' end,
            case when not is_part then 'remark.first_bad_run remark.bad_runs' end
        ) as codes,
        map_concat(words, {{ named(
            name='criterion', scored="coalesce(nullif(criterion, 'default') || ' ', '')", lost=whole_number('lost_cases'),
            won=whole_number('won_cases'), bad=whole_number('bad_runs'), runs=counted('earlier_runs', 'earlier run'), run='first_bad_run',
            failed=whole_number('listed_items - shared_items - failed_items'), listed=counted('listed_items', 'item')
        ) }}) as arguments
    from claims
    left join runs on claims.claim_id = runs.run_claim_id

    union all

    select
        launch_id,
        '' as criterion,
        if(max(rivals) is null, 'remark.best', 'remark.best_with_rivals') as codes,
        {{ named(candidate='max(candidate)', size=whole_number('max(size)'), rivals='max(rivals)') }} as arguments
    from claims
    inner join fields on {{ same_keys('claims', 'fields', ['experiment_id', 'incumbent_model']) }}
    where standing = 'best'
    group by launch_id

    union all

    select
        launch_id,
        '' as criterion,
        'remark.runs_differ' as codes,
        {{ named(differences=joined("own.name || ' (' || other.setting || ' to ' || own.setting || ')'", ', ', 'own.name')) }} as arguments
    from (select distinct {{ (['launch_id'] + launch_keys()) | join(', ') }} from claims) as launches
    inner join settings as own on launches.experiment_id = own.experiment_id and launches.candidate_model = own.model
    inner join settings as other on {{ same_keys('own', 'other', ['experiment_id', 'name']) }} and launches.incumbent_model = other.model
    where own.setting <> other.setting and own.setting <> own.model
    group by launch_id
),

worded as (
    select distinct
        launch_id,
        criterion,
        {{ sentences('codes') }} as remark
    from remarks
    cross join {{ all_templates(ref('int_judge__messages')) }}
)

select * from worded
where remark is not null
