-- One row per contract and item, with people's score. Its score is the mean of its trials in the latest run.
-- An item that broke a floor rule needs no call.
{% set keys = item_keys() + ['contract_id'] + contract_keys() %}

with calls as (
    select * from {{ ref('int_judge__score_calls') }}
    where status in ('used', 'judge_error') and is_latest_run
),

contracts as (
    select distinct {{ (scoring_keys() + contract_keys()) | join(', ') }} from calls
),

failing as (
    {% for source, status in [(ref('stg_judge__items'), 'used'), (ref('int_judge__score_calls'), 'floor')] %}
        select
            {{ (item_keys() + ['prompt_id', 'failed_rules', 'occurred_at']) | join(', ') }},
            {{ 'cast(null as timestamp)' if loop.first else 'judged_at' }} as judged_at{{ and_carried() }}
        from {{ source }}
        where status = '{{ status }}' and failed_rules <> ''
        {{ 'union all' if loop.first }}
    {% endfor %}
),

{% set of_a_call = item_traits() + ['score', 'pass_mark', 'served_model_id', 'settled_by', 'is_tuned_on'] %}
{% set of_a_call = of_a_call + ['prompt_text_id', 'response_hash', 'weight', 'weights_mark', 'stray_score', 'item_name', 'is_code'] %}
{% set of_a_call = of_a_call + ['evidence_hash', 'cost_usd'] %}
{% set of_an_item = ['prompt_id', 'failed_rules', 'occurred_at', 'judged_at'] + carried_columns() | list %}
sightings as (
    select {{ (keys + of_an_item + of_a_call + ['status']) | join(', ') }} from calls

    union all

    select
        {{ qualified('failing', item_keys()) }},
        {{ contract_columns('contracts') }},
        {{ qualified('failing', of_an_item) }},
        {{ nulls(of_a_call) }},
        'floor' as status
    from failing
    inner join contracts on {{ same_keys('failing', 'contracts', ['experiment_id', 'criterion']) }}
),

items as (
    select
        {{ keys | join(', ') }},
        coalesce({{ agreed('prompt_id') }}, item_id) as prompt_id,
        {% for attribute in item_traits() %}
            {{ agreed(attribute) }} as {{ attribute }},
        {% endfor %}
        {{ agreed('prompt_text_id') }} as prompt_text_id,
        {{ agreed('response_hash') }} as response_hash,
        {{ agreed('evidence_hash') }} as evidence_hash,
        avg(score) as call_score,
        bool_or(status = 'floor') as is_settled_by_floor,
        avg(stray_score) as stray_score,
        avg(abs(weight)) as given_weight,
        avg(weights_mark) as weights_mark,
        max(item_name) as item_name,
        coalesce(bool_and(is_code), false) as is_code,
        max(served_model_id) as served_model_id,
        max(settled_by) as settled_by,
        coalesce(bool_or(is_tuned_on), false) as is_tuned_on,
        max(pass_mark) as pass_mark,
        max(failed_rules) as failed_rules,
        count(score) as used_calls,
        count(*) filter (where status = 'judge_error') as error_calls,
        max(judged_at) as judged_at,
        max(occurred_at) as occurred_at,
        sum(cost_usd) as cost_usd{{ and_carried(smallest('%s')) }},
        min(case when score is not null then cast(judged_at as date) end) as first_scored_on,
        max(case when score is not null then cast(judged_at as date) end) as last_scored_on
    from sightings
    group by {{ keys | join(', ') }}
),

tried as (
    select
        items.*,
        coalesce(trials.score, items.call_score) as score,
        case
            when items.is_settled_by_floor or (items.failed_rules <> '' and coalesce(trials.trials, 1) <= 1) then 0e0
            else coalesce(trials.floored_score, items.call_score)
        end as floored_score,
        case when not items.is_settled_by_floor and trials.trials > 1 then trials.passed_trials end as own_passes,
        case when items.is_settled_by_floor then 1 else coalesce(trials.trials, cast(items.call_score is not null as int)) end as trials,
        coalesce(trials.tries, 1) as tries,
        coalesce(trials.trial_variance, 0e0) as trial_variance,
        {{ qualified('trials', ['first_score', 'last_score']) }}
    from items
    left join {{ ref('int_judge__trials') }} as trials
        on trials.item_key = {{ row_hash(qualified('items', item_keys() + ['contract_id']).split(', ')) }}
),

weights as (
    select
        {{ scoring_keys() | join(', ') }},
        avg(coalesce(given_weight, 1e0)) as usual_weight
    from items
    group by {{ scoring_keys() | join(', ') }}
),

names as (
    select judge_model_id as name from contracts
    union distinct
    select model as name from items
),

families as (
    select
        name,
        {{ model_family('name') }} as family
    from names
)

select
    items.*,
    coalesce(items.own_passes, case
        when items.failed_rules <> '' then 0 else cast({{ passes('items.floored_score', 'items.pass_mark') }} as int)
    end) as passed_trials,
    coalesce(coalesce(items.given_weight, 1e0) / nullif(weights.usual_weight, 0), 1e0) as weight,
    humans.human_score,
    humans.labeled_at,
    case when items.length > 0 then ln(items.length) / ln(2) end as log_length,
    judges.family as judge_family,
    models.family as model_family,
    {{ is_same_family('judges.family', 'models.family') }} as is_own_family
from tried as items
inner join weights on {{ same_keys('items', 'weights', scoring_keys()) }}
inner join families as judges on items.judge_model_id = judges.name
inner join families as models on items.model = models.name
left join {{ ref('int_judge__case_labels') }} as humans
    on not (humans.is_targeted or items.is_tuned_on) and {{ is_case_of_item('humans', 'items') }}
