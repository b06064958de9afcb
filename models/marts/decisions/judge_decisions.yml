models:
  - name: judge_decisions
    config: {enabled: "{{ not var('judge_core_only', false) }}"}
    description: >
      One row per comparison, and one for each panel of judges, whose contract columns are ensemble. Filter on
      is_primary for the one answer to an experiment and pair of models.
    data_tests:
      - mirror_judge.judge_grain:
          name: judge_decisions_grain
          arguments: {columns: [comparison_id]}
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
      - name: is_primary
        data_type: boolean
        description: >-
          Marks the one answer for two models on a criterion. The first of these rules that tells the rows apart applies. A panel or
          cascade decides if it scored at least 95% as many pairs as any contract. It gives way if one of its members fails the audit
          while another judge passes, unless the roster names the panel. The judge that comes first in the roster decides. A current
          contract is preferred, then one with enough pairs, then a judge's latest. One that covers the pairs is preferred, then one
          that passes its audit, is of neither family, agrees best with people, and has the most pairs. The row in which A is a baseline
          is preferred, or else the way round with more pairs. A row that holds the launch is preferred, so that the spelling of a name
          never ships a model. A contract stops being current when the roster names another for the same judge. It also stops when a new
          contract starts after its last call, and scores 200 pairs, or judge_min_pairs if you set that.
      - name: candidate_model
        data_type: string
        description: Model B, unless judge_baseline_models lists B and not A.
      - name: incumbent_model
        data_type: string
        description: The other model.
      - name: decision
        data_type: string
        description: >-
          insufficient_data: There are under 30 effective prompts, or the judge scored none. Or a "random" order is lopsided, or the
          basis that you chose has no rate. B_better, A_better: The whole interval is on one side of 50%, and the rate as judged does
          not clearly favour the other model. equivalent: The whole interval is within judge_equivalence_margin of 50%. A judge that
          flips over half its pairs, or fails judge_health, never gives this. inconclusive: Otherwise.
      - name: winning_model
        data_type: string
        description: The better model. Null unless one is.
      - name: is_candidate_worse
        data_type: boolean
        description: Whether the incumbent is shown to be better.
      - name: is_ready_to_ship
        data_type: boolean
        description: No gate of judge_launch_gates blocks.
      - name: basis
        data_type: string
        description: >-
          Which win rate decides: mirror (as judged), length_controlled (at equal lengths) or human_corrected (by labels). By default it
          is length_controlled, given lengths for 90% of the pairs, 30 pairs of similar length and a fit that worked. Pairs that cannot
          be adjusted still count, with their plain score. Pairs that were logged with the two models the other way round count too,
          although judge_winrates keeps them apart.
      - name: winrate_B
        data_type: double
        description: B's win rate of the kind that basis gives, a tie as half. If it is null, the report says why.
      - {name: winrate_B_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: winrate_B_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: corrected_winrate_B
        data_type: double
        description: B's plain mean score. Null if no pair is scored.
      - {name: corrected_winrate_B_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: corrected_winrate_B_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: tie_rate
        data_type: double
        description: Share of complete pairs that are ties. For a panel, the share without a majority. Null if no pair is complete.
      - name: naive_winrate_B_a_first
        data_type: double
        description: >-
          What judging only with A first would have said. For a panel, the mean over its judges. Null without a verdict in that
          order.
      - name: naive_winrate_B_b_first
        data_type: double
        description: >-
          What judging only with B first would have said. For a panel, the mean over its judges. Null without a verdict in that
          order.
      - name: total_pairs
        data_type: bigint
        description: Pairs in the comparison. Every figure here includes those logged with the two models the other way round. A panel, and the other way round, count the same pairs again, so do not sum it.
      - name: scored_pairs
        data_type: bigint
        description: Pairs with a score. A panel, and the other way round, count the same pairs again, so do not sum it.
      - name: pairs_needed
        data_type: bigint
        description: >-
          The total that gives 80% power at a true gap the size of judge_equivalence_margin. Null without a rate. It is ((z + 0.84) * sd
          / margin)^2, where sd is the deviation of one pair's score, widened where pairs share a prompt.
      - name: pairs_still_needed
        data_type: bigint
        description: "Pairs to add: up to pairs_needed while undecided, or up to judge_min_pairs once there is a winner."
      - name: caveats
        data_type: string
        description: Each reason for doubt, in sentences. Null if there is none.
      - name: report
        data_type: string
        description: "A paragraph to paste into a message: the decision, the rate with its interval, and the next step."
      - name: blocking_gates
        data_type: string
        description: The gates that block, with commas between them. Null if none does.
      - name: waived_gates
        data_type: string
        description: The gates that would block, and that the team accepts. Null if there is none.
      - name: headline
        data_type: string
        description: The report's first sentence.
      - name: next_step
        data_type: string
        description: The remedy of the first gate that blocks, or else leave to launch.
      - name: figures
        data_type: string
        description: The report's sentences about the rate.
      - name: lack
        data_type: string
        description: "Why the data are insufficient, as a code: lopsided_order, judge_errors, absent_votes, one_order, few_prompts, uneven_prompts or no_basis. Null if they are not."
      - name: candidate_side
        data_type: string
        description: The side that the candidate is on, A or B.
      - name: winrate
        data_type: double
        description: The win rate that decides, for the candidate, whichever side it is on.
      - {name: winrate_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: winrate_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: corrected_winrate
        data_type: double
        description: The candidate's plain mean score.
      - {name: corrected_winrate_low, data_type: double, description: "{{ doc('judge_low') }}"}
      - {name: corrected_winrate_high, data_type: double, description: "{{ doc('judge_high') }}"}
      - name: winrate_shown_first
        data_type: double
        description: The candidate's rate in the calls that showed it first.
      - name: winrate_shown_second
        data_type: double
        description: The candidate's rate in the calls that showed it second.
      - {name: answer_rank, data_type: bigint, description: "{{ doc('judge_answer_rank') }}"}
