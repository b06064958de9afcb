-- Every group that the log offers, with a row for each of its cases. A group of `prompts` is part of what users ask.
-- A group of the `run` comes from how the test went. A new kind of group is one more select here.
{{ config(materialized='view') }}
{% set case = qualified('cases', contrast_keys() + ['gain', 'prompt_id', 'weight']) %}
{% set cases = in_view(ref('int_judge__contrasts')) %}
{% set marks = in_view(ref('int_judge__case_values')) %}

with entries as (
    select
        {{ case }},
        own.other_values,
        case when cases.task = 'pointwise' then coalesce(incumbent.own_values, '') end as incumbent_values,
        {{ each_entry('own.own_values') }} as entry
    from {{ cases }} as cases
    left join {{ marks }} as incumbent
        on
            incumbent.task = 'pointwise' and cases.incumbent_item_model = incumbent.model_a
            and {{ same_keys('cases', 'incumbent', ['experiment_id', 'criterion', 'case_id']) }}
    inner join {{ marks }} as own on {{ same_keys('cases', 'own', case_keys()) }}
),

texts as (
    select
        {{ (case_keys() + ['side']) | join(', ') }},
        parts.name,
        case parts.name when 'opening' then opening when 'ending' then ending else case when is_unended then 'true' end end as mark
    from {{ in_view(ref('int_judge__case_details')) }}
    cross join (values ('opening'), ('ending'), ('cut_off')) as parts (name)
    where response_size is not null
),

shared_texts as (
    select * from texts
    where mark is not null
    qualify count(*) over (partition by {{ matchup_keys() | join(', ') }}, side, name, mark) >= 5
)

select
    {{ case }},
    'prompts' as kind,
    'segment' as group_by,
    coalesce(cases.segment, 'unknown') as group_value,
    cast(null as timestamp) as happened_at,
    0 as lean
from {{ cases }} as cases

union all

-- The value is null where it is not the same in both orders, or for both models.
select
    {{ case }},
    'prompts' as kind,
    {{ entry_name('entry') }} as group_by,
    case
        when {{ shares_entry('other_values', 'entry') }} and {{ shares_entry('incumbent_values', 'entry') }} then {{ entry_value('entry') }}
    end as group_value,
    null as happened_at,
    0 as lean
from entries as cases

union all

select
    {{ case }},
    'run' as kind,
    clocks.name as group_by,
    '' as group_value,
    if(clocks.name = 'judged_at', cases.judged_at, cases.occurred_at) as happened_at,
    0 as lean
from {{ cases }} as cases
cross join (values ('judged_at'), ('occurred_at')) as clocks (name)
where if(clocks.name = 'judged_at', cases.judged_at, cases.occurred_at) is not null

union all

select
    {{ case }},
    'run' as kind,
    flags.name as group_by,
    flags.meaning as group_value,
    null as happened_at,
    0 as lean
from {{ cases }} as cases
inner join (values ('is_tuned_on', 'true'), ('reference', 'changed')) as flags (name, meaning)
    on if(flags.name = 'is_tuned_on', cases.is_tuned_on, cases.has_other_evidence)
where cases.is_tuned_on or cases.has_other_evidence

union all

select distinct
    {{ case }},
    'run' as kind,
    flags.name as group_by,
    flags.meaning as group_value,
    cast(null as timestamp) as happened_at,
    0 as lean
from {{ cases }} as cases
inner join {{ marks }} as marks on {{ is_side_of_contrast('marks', 'cases') }}
inner join (values ('probability_B', '0.5'), ('rationale_cut_off', 'true')) as flags (name, meaning)
    on if(flags.name = 'probability_B', marks.has_even_odds, marks.has_cut_rationale)
where marks.has_even_odds or marks.has_cut_rationale

union all

-- A mark counts on either side, so that one which both models have as often favours neither. It leans to the candidate if only that has it.
select
    {{ case }},
    'run' as kind,
    'response_' || marks.name as group_by,
    marks.mark as group_value,
    null as happened_at,
    sum(if(if(cases.task = 'pairwise', (marks.side = 'B') = cases.has_candidate_as_b, marks.model_a = cases.model_a), 1, -1)) as lean
from {{ cases }} as cases
inner join shared_texts as marks on {{ is_side_of_contrast('marks', 'cases') }}
where coalesce(cases.candidate_fault, cases.incumbent_fault) is null
group by {{ case }}, marks.name, marks.mark
