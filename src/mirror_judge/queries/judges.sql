-- Each judge and rubric against people's labels on pairs. Experiments differ in how hard they are, so only those count
-- that at least half as many judges saw as any other, each by its labels. A judge that saw few of these labels comes last.
with measured as (
    select *, count(*) over (partition by experiment_id, criterion) as judge_count
    from judge_human_agreement
    where task = 'pairwise' and kappa is not null and coalesce(experiment_id = $1, true) and coalesce(criterion = $2, true)
),

shared as (from measured qualify 2 * judge_count >= max(judge_count) over ()),

judges as (
    select contract_id, judge_model_id, rubric_version, prompt_template_hash, sum(compared_count)::bigint as compared_count,
        weighted_avg(kappa, compared_count) as kappa, weighted_avg(agreement, compared_count) as agreement,
        list(distinct experiment_id order by experiment_id) as experiments
    from shared
    group by all
),

failures as (
    select contract_id, string_agg(distinct check_name, ', ' order by check_name) as failed_checks
    from judge_audit semi join shared using (experiment_id, criterion, contract_id, task)
    where status = 'fail'
    group by all
)

from judges left join failures using (contract_id)
order by 2 * compared_count >= max(compared_count) over () desc, kappa desc, contract_id
