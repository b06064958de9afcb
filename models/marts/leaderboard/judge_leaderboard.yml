models:
  - name: judge_leaderboard
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per experiment, contract, criterion and model, where three or more models met.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_leaderboard_grain
          arguments: {columns: [experiment_id, contract_id, criterion, model]}
    columns:
      - {name: experiment_id, data_type: string, description: "{{ doc('judge_experiment_id') }}"}
      - {name: contract_id, data_type: string, description: "{{ doc('judge_contract_id') }}"}
      - {name: judge_model_id, data_type: string, description: "{{ doc('judge_model_id') }}"}
      - {name: rubric_version, data_type: string, description: "{{ doc('judge_rubric_version') }}"}
      - {name: prompt_template_hash, data_type: string, description: "{{ doc('judge_prompt_template_hash') }}"}
      - {name: criterion, data_type: string, description: "{{ doc('judge_criterion') }}"}
      - name: model
        data_type: string
        description: The model.
      - name: component
        data_type: bigint
        description: Models that met, even through others, share one. The largest is 1. Ratings and ranks hold only within it.
      - name: rating
        data_type: double
        description: Bradley-Terry strength, centred on 1000. A lead of 400 means odds of 10 to 1.
      - {name: rating_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: rating_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: rank
        data_type: bigint
        description: 1 plus the models with a higher rating.
      - name: rank_best
        data_type: bigint
        description: 1 plus the models that are better beyond chance.
      - name: rank_worst
        data_type: bigint
        description: The number of models, less those that are worse beyond chance.
      - name: scored_pairs
        data_type: bigint
        description: Its scored pairs against other models. Both models count each pair, so do not sum it.
      - name: status
        data_type: string
        description: >-
          ok: A rating and an interval. unbeaten, winless: A finite rating, which the ridge sets, and no interval. one_sided: A rating
          and no interval, because one group of models won every pair against another. The range of ranks spans both groups. one_prompt:
          A rating and no interval. not_converged: No rating.
      - name: style_controlled_rating
        data_type: double
        description: The rating from a fit with terms for length and format.
      - {name: style_controlled_rating_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: style_controlled_rating_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: human_rating
        data_type: double
        description: The rating from people's labels of the same pairs.
      - {name: human_rating_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: human_rating_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: human_rank
        data_type: bigint
        description: The rank by that.
      - name: human_rank_correlation
        data_type: double
        description: Spearman's correlation of the two ranks, over three or more models that both rated.
      - name: has_misfit
        data_type: boolean
        description: Whether its result against some model contradicts the ratings, as in a cycle.
      - name: failed_checks
        data_type: string
        description: The checks of judge_audit that this judge fails here, with nothing to make up for them.
      - {name: reason, data_type: string, description: "{{ doc('judge_null_reason') }}"}
      - {name: answer_rank, data_type: bigint, description: "{{ doc('judge_answer_rank') }}"}
      - name: doubts
        data_type: string
        description: >-
          What could have made this model's lead over the next one. Null if nothing.
          style: Is longer or more formatted than its opponents. Once that is allowed for, it falls or cannot be rated. family: Is the
          judge or from its family, and leads the next model by under 191 points, which is a win rate of 75%. responses: Falls if its
          pairs with suspect responses count against it. missing_pairs: Falls if its missing pairs count against it, or skipped a fifth
          of the prompts that most models answered. audit: Was rated by a judge that fails a check which could explain a lead. people:
          Is ranked clearly lower by people. other_judges: Is first here, and clearly not first under another judge or rubric. recent:
          Does clearly worse in the latest half, fifth or twentieth of its pairs (50 at least), which by themselves show no lead over
          the next model. head_to_head: Clearly loses to a model with a lower rating. Labels that confirm the rank clear the doubts
          style, family and audit.
      - name: provisional
        data_type: boolean
        description: Whether it has under 30 pairs.
      - name: is_first_alone
        data_type: boolean
        description: Whether it is first beyond chance, with no doubt and enough pairs.
      - name: headline
        data_type: string
        description: The board's answer in one sentence, on its top rows. Null on the others.
