{% import '_shared.sql' as shared with context %}
-- Best first. Each has its best decision on pairs, if it has any. A judge or a criterion picks launches, and changes no answer.
select launches.*, lead.comparison_id, lead.winrate, lead.winrate_low, lead.winrate_high, lead.criterion as lead_criterion, lead.scored_pairs,
    {{ shared.judge_name('lead') }} as judge, {% if 'judge' in has or 'criterion' in has %}(
        select own.comparison_id from judge_decisions as own left join judge_contracts as used using (contract_id)
        where {{ shared.chosen('own') }} and own.experiment_id = launches.experiment_id
            and own.candidate_model = launches.candidate_model and own.incumbent_model = launches.incumbent_model
        order by own.is_primary desc, used.last_used_at desc nulls last, own.rubric_version desc, own.answer_rank limit 1
    ){% else %}lead.comparison_id{% endif %} as filtered_id
from judge_launches as launches
left join judge_decisions as lead
    on lead.is_primary and launches.experiment_id = lead.experiment_id and launches.candidate_model = lead.candidate_model
    and launches.incumbent_model = lead.incumbent_model
where true
    {%- if 'experiment' in has %} and launches.experiment_id = $experiment{% endif %}
    {%- if 'candidate' in has %} and $candidate in (launches.candidate_model, launches.incumbent_model){% endif %}
    {%- if 'criterion' in has or 'judge' in has %} and exists (
        from {{ shared.judged() }} as seen
        where {{ shared.chosen('seen') }} and seen.experiment_id = launches.experiment_id and launches.candidate_model in (seen.model_a, seen.model_b)
            and (seen.task = 'pointwise' or launches.incumbent_model in (seen.model_a, seen.model_b))
    ){% endif %}
    {%- for side in ['candidate', 'incumbent'] if 'of_' ~ side in has %} and launches.{{ side }}_model = $of_{{ side }}{% endfor %}
    {%- if 'only' in has %} and launch_id = $only{% endif %}
qualify row_number() over (partition by launch_id order by lead.answer_rank) = 1
order by {% if 'candidate' in has %}launches.candidate_model = $candidate desc,{% endif %} launches.answer_rank
