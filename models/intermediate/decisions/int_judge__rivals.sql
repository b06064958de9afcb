-- Each decision beside every one, itself included, on the same two models and criterion, as seen from its own candidate.
{{ config(materialized='view', meta={'empty_without': ['int_judge__decision_outcomes']}) }}

select
    own.comparison_id,
    {{ qualified('rivals', ['judge_label', 'judge_model_id', 'is_current', 'scored_pairs', 'decision']) }},
    rivals.comparison_id as rival_id,
    {% for name, turned_name in [('is_candidate_better', 'is_candidate_worse'), ('is_candidate_worse', 'is_candidate_better')] %}
        if(own.candidate_model = rivals.candidate_model, rivals.{{ name }}, rivals.{{ turned_name }}) as {{ name }},
    {% endfor %}
    {{ candidate_estimate('own.candidate_model = rivals.candidate_model', 'rivals.rate', 'rate') }},
    rivals.contract_id = own.contract_id as is_same_contract
from {{ ref('int_judge__decision_outcomes') }} as own
inner join {{ ref('int_judge__decision_outcomes') }} as rivals
    on {{ same_keys('own', 'rivals', rivalry_keys()) }}
where not rivals.is_later_stage
