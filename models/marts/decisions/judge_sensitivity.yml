models:
  - name: judge_sensitivity
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per decision and doubt: the candidate's rate if that doubt were true. Only a decision that could ship under
      some goal has rows, and only for the doubts that touch a pair.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_sensitivity_grain
          arguments: {columns: [comparison_id, scenario]}
    columns:
      - {name: comparison_id, data_type: string, description: "{{ doc('judge_comparison_id') }}"}
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - {name: model_a, data_type: string, description: "{{ doc('judge_model_a') }}"}
      - {name: model_b, data_type: string, description: "{{ doc('judge_model_b') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: candidate_model
        data_type: string
        description: The decision's candidate.
      - name: incumbent_model
        data_type: string
        description: The other model.
      - name: scenario
        data_type: string
        description: >-
          How the candidate's rate is worked out.
          as_judged: As it is. missing_lost: If each failed, rejected or missing call had gone against it. The pair's other call still
          counts for half. sound_responses: If identical responses were ties, and so were the suspect pairs that it won. sound_only:
          Without the suspect pairs. A clear loss here blocks, as a loss on another criterion does. whole_responses: As sound_responses,
          but canned responses stay. This applies where labels confirm the lead. weighted: With each verdict at its verdict_weight.
          without_...: Without a group of the run. first_attempt: By each pair's first responses. This applies if some pairs, but under
          90%, were generated again. distinct_texts: If pairs with the same prompt text, or the same two responses, count as one prompt
          whatever their ids. each_call_once: If repeated calls are each counted, and not merged by vote. style_balanced: With style
          balanced. latest: On the latest pairs. people: Corrected by labels.
      - name: winrate
        data_type: double
        description: The candidate's rate under the scenario.
      - {name: winrate_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: winrate_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: pairs_touched
        data_type: bigint
        description: The pairs that it changes or, for style_balanced, latest and people, that it rests on. Doubts overlap, so do not sum it.
      - name: does_lead_hold
        data_type: boolean
        description: The whole interval is still above 50%. For latest and people, which rest on fewer pairs, it is not wholly below.
      - name: is_loss_ruled_out
        data_type: boolean
        description: The same at 50% less judge_equivalence_margin.
