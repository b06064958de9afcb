{# One sentence for each row of judge_audit, from the columns of its last step. #}
{% macro audit_advice() -%}
    case
        when status = 'too_few' then 'Only ' || cast(observations as string) || ' observations bear on this check: add more, to at least 30.'
        when check_name = 'position' then case
            when not is_order_balanced then 'The order is logged as random, yet one side was shown first far more often: judge both orders.'
            when status = 'not_measured' then 'Judge each pair in both orders, or log a random order with position_randomized, to measure this.'
            when status = 'pass' then 'The slot rarely decides a verdict, so no action is needed.'
            when not can_fail then 'Verdicts flip with the order, but as noise would: sharpen the rubric, and keep judging both orders.'
            when is_mitigated then 'The judge favours a slot, which the corrected rate cancels: never report a rate from one order.'
            else 'The judge favours a slot: judge each pair in both orders.'
        end
        when check_name = 'verbosity' then case
            when status = 'not_measured' then 'Give responses or lengths that differ, and judge_labels, to measure this.'
            when status = 'pass' and is_referenced then 'The judge weighs length as people do, so no action is needed.'
            when status = 'pass' then 'Longer responses win about half the time; judge_labels would show whether people agree.'
            when not is_referenced then 'Length goes with winning, which may be fair: add judge_labels to tell bias from quality.'
            else 'The judge favours ' || case when effect > 0 then 'longer' else 'shorter' end || ' responses more than people do: ' || case
                when task = 'pointwise' then 'use length_adjusted_score, and tell the rubric to ignore length.'
                when is_mitigated then 'the decision corrects for it, but tell the rubric to ignore length.'
                else 'tell the rubric to ignore length, or compare responses of similar length.'
            end
        end
        when check_name = 'format' then case
            when status = 'not_measured' and task = 'pointwise' then 'Score the same content in several formats, under one content_id, to measure this.'
            when status = 'not_measured' then 'Give responses or formats, with pairs where prose meets another format, to measure this.'
            when status = 'pass' and is_referenced then 'The format does not sway the judge, so no action is needed.'
            when status = 'pass' then 'Each format wins about half the time against prose; judge_labels would show whether people agree.'
            when not is_referenced then 'The format (' || detail || ') goes with the verdict, which may be fair: add judge_labels to tell.'
            else 'The judge ' || case when effect > 0 then 'favours ' else 'penalises ' end || detail
                || ': render all responses in one format before judging, or tell the rubric to ignore it.'
        end
        when check_name = 'self_preference' then case
            when status = 'not_measured' then 'Name the judge and the models, and add unknown names to judge_model_families, to measure this.'
            when status = 'pass' then 'The judge shares no family with the models, so no action is needed.'
            when effect > effect_limit then 'The judge favours its own family: use a judge of another family, or a panel of several.'
            when effect is null and can_prefer_itself then 'The judge rates its own family: add judge_labels or a judge of another family to check it.'
            else 'The judge rates its own family, with no bias shown so far: prefer a judge of another family for a launch.'
        end
        when check_name = 'drift' then case
            when status = 'not_measured' then 'When the judge or rubric changes, run the old and the new contract on the same items to measure this.'
            when status = 'pass' then 'Scores are in line with those of ' || detail || ', so no action is needed.'
            else 'Scores moved from those of ' || detail
                || case when abs(effect) + 1e-9 >= 0.08e0 then ' so far that this is a different metric' else '' end
                || case when is_mitigated then ': it agrees with people anew, but ' else ': check it against people anew, and ' end
                || 'do not compare figures across the change.'
        end
        when check_name = 'human_agreement' then case
            when status = 'not_measured' then 'Add judge_labels of more than one class, for at least 30 pairs or items, to measure this.'
            when status = 'pass' then 'The judge agrees with people well enough, so no action is needed.'
            else 'The judge often disagrees with people: read judge_disagreements, then revise the rubric or change the judge.'
        end
        when check_name = 'contract' then case
            when unpinned_reason is not null then 'Pin the contract, so that it cannot change unseen: ' || unpinned_reason || '.'
            when status = 'warn' then 'The judge was in use long after its last check against people: run it on labelled items again.'
            when status = 'pass' then 'The contract is pinned and recently checked, so no action is needed.'
            when is_calibrated then 'Log judged_at to show how recent the check against people is.'
            else 'The contract is pinned: add judge_labels to check it against people.'
        end
        when is_stuck then 'The judge gave the same answer on every call: check its prompt, and the code that reads its answer.'
        when status = 'pass' then 'Few calls fail, so no action is needed.'
        when task = 'pointwise' then 'Many scores are missing or out of range: check judge_score_range, then repeat the failed calls.'
        else 'Many calls end in a judge error: find the cause, then repeat them.'
    end
{%- endmacro %}
