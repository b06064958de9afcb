-- Best first. Each has its best decision on pairs, if it has any.
select launches.*, lead.comparison_id, lead.winrate, lead.winrate_low, lead.winrate_high, lead.criterion as lead_criterion
from judge_launches as launches
left join judge_decisions as lead
    on lead.is_primary and launches.experiment_id = lead.experiment_id and launches.candidate_model = lead.candidate_model
    and launches.incumbent_model = lead.incumbent_model
where true
    {%- if 'experiment' in has %} and launches.experiment_id = $experiment{% endif %}
    {%- if 'candidate' in has %} and $candidate in (launches.candidate_model, launches.incumbent_model){% endif %}
    {%- if 'of_candidate' in has %} and launches.candidate_model = $of_candidate and launches.incumbent_model = $of_incumbent{% endif %}
qualify row_number() over (partition by launch_id order by lead.answer_rank) = 1
order by launches.answer_rank
