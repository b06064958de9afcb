{# The advice of each row of judge_audit, from the columns of its last step: the criterion, the figure, and what to do. #}
{% macro audit_advice() -%}
    concat_ws(' ', 'On ' || nullif(criterion, 'default') || ':', {{ mirror_judge.audit_figure() }}, {{ mirror_judge.audit_remedy() }})
{%- endmacro %}


{% macro audit_figure() -%}
    case measure
        when 'position' then 'The slot decides ' || {{ mirror_judge.percent('effect') }} || ' of the pairs (limit ' || {{ mirror_judge.percent('effect_limit') }}
        when 'judge_health' then 'The error rate is ' || {{ mirror_judge.percent('effect') }} || ' (limit ' || {{ mirror_judge.percent('effect_limit') }}
        when 'verdict_change' then {{ mirror_judge.percent('effect') }} || ' of the verdicts changed (limit ' || {{ mirror_judge.percent('effect_limit') }}
        when 'contract' then 'Days from the last labels to the last use: ' || {{ mirror_judge.whole_number('round(effect)') }} || ' (limit ' || {{ mirror_judge.whole_number('effect_limit') }}
        else case measure
            when 'human_agreement' then 'Kappa is '
            when 'kappa_drop' then 'The change of kappa is '
            when 'drift' then 'The mean shift is '
            when 'verbosity' then 'The lean toward length is '
            when 'format' then 'The lean toward a format is '
            else 'The lean toward its own family is '
        end || {{ mirror_judge.two_places('effect') }} || ' (limit ' || {{ mirror_judge.two_places('effect_limit') }}
    end || ').'
{%- endmacro %}


{# It never asks for an input that was given. #}
{% macro audit_remedy() -%}
    case
        when status = 'too_few' and observations >= 30 then 'It rests on a few prompts: judge at least 30, of like size.'
        when status = 'too_few' then 'It rests on ' || {{ mirror_judge.counted('observations', 'observation') }} || ': add more, to at least 30.'
        when check_name in ('verbosity', 'format') and has_labels and not is_referenced
            then 'The labels cannot tell bias from quality: that needs 10 pairs where people chose the '
                || if(check_name = 'verbosity', 'longer response, and 10 for the shorter.', 'format, and 10 for prose.')
        when check_name = 'position' then case
            when not is_order_balanced then 'The order is logged as random, yet one side was shown first far more often: judge both orders.'
            when status = 'not_measured' then 'Judge each pair in both orders, or log a random order with position_randomized, to measure this.'
            when status = 'pass' then 'The slot rarely decides a verdict, so no action is needed.'
            when not can_fail then 'Verdicts flip with the order, but as noise would: sharpen the rubric, and keep judging both orders.'
            when is_mitigated then 'The judge favours a slot, which the corrected rate cancels: never report a rate from one order.'
            else 'The judge favours a slot: judge each pair in both orders.'
        end
        when check_name = 'verbosity' then case
            when status = 'not_measured' and has_lengths and task = 'pointwise' and not has_labels then 'Add human scores in judge_labels to measure this.'
            when status = 'not_measured' and has_lengths then 'The lengths differ too little to measure this.'
            when status = 'not_measured' then 'Give responses or lengths to measure this.'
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
            when status = 'not_measured' and has_formats then 'No pair sets prose against another format, so there is nothing to measure.'
            when status = 'not_measured' then 'Give responses or formats to measure this.'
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
            when effect is null and can_prefer_itself and has_labels then 'The judge rates its own family, and the labels are too few or too one-sided to check it: add a judge of another family.'
            when effect is null and can_prefer_itself then 'The judge rates its own family: add judge_labels or a judge of another family to check it.'
            else 'The judge rates its own family, with no bias shown so far: prefer a judge of another family for a launch.'
        end
        when check_name = 'drift' then case
            when status = 'not_measured' then 'When the judge or rubric changes, run the old and the new contract on the same items to measure this.'
            when status = 'pass' then 'Scores are in line with those of ' || detail || ', so no action is needed.'
            else if(measure = 'kappa_drop', 'Its agreement with people moved from that of ', 'Scores moved from those of ') || detail
                || case when measure = 'drift' and abs(effect) + 1e-9 >= 0.08e0 then ' so far that this is a different metric' else '' end
                || case when is_mitigated then ': it agrees with people anew, but ' else ': check it against people anew, and ' end
                || 'do not compare figures across the change.'
        end
        when check_name = 'human_agreement' then case
            when status = 'not_measured' and has_labels then 'The labels are all of one class, or the judge gave no verdict on them: label cases of both kinds.'
            when status = 'not_measured' then 'Add judge_labels for at least 30 pairs or items, to measure this.'
            when status = 'pass' then 'The judge agrees with people well enough, so no action is needed.'
            when inter_rater_kappa <= greatest(effect, 0.2e0) then if(inter_rater_kappa <= effect, 'The raters agree with each other no better', 'The raters hardly agree with each other')
                || ' (kappa ' || {{ mirror_judge.two_places('inter_rater_kappa') }}
                || '), so settle what they are to look for before you change the judge.'
            else 'The judge often disagrees with people: read judge_disagreements, then revise the rubric or change the judge.'
        end
        when check_name = 'contract' then case
            when unpinned_reason is not null then 'Pin the contract, so that it cannot change unseen: ' || unpinned_reason || '.'
            when status = 'warn' then 'The judge was in use long after its last check against people: run it on labelled items again.'
            when status = 'pass' then 'The contract is pinned and recently checked, so no action is needed.'
            when is_calibrated or has_labels then 'Log judged_at to show how recent the check against people is.'
            else 'The contract is pinned: add judge_labels to check it against people.'
        end
        when is_stuck then 'The judge gave the same answer on every call: check its prompt, and the code that reads its answer.'
        when status = 'pass' then 'Few calls fail, so no action is needed.'
        when task = 'pointwise' then 'Many scores are missing or out of range: check the range in judge_criteria or judge_score_range, then repeat the failed calls.'
        else 'Many calls end in a judge error: find the cause, then repeat them.'
    end
{%- endmacro %}
