name: marketplace
profile: marketplace
flags:
  send_anonymous_usage_stats: false

vars:
  judge_log: "{{ source('evals', 'judgments') }}"
  judge_log_columns:
    pair_id: request_id
    order: "case when swapped then 'BA' else 'AB' end"
    judge_choice: pick
  judge_pairs: "{{ ref('marketplace', 'requests') }}"
  judge_pairs_columns: {pair_id: id, model_a: control, model_b: treatment}
  mirror_judge:
    judge_confidence_level: "{{ env_var('NO_SUCH_LEVEL', 0.8) }}"

models:
  mirror_judge:
    staging: {+schema: judge_internal}
    intermediate: {+schema: judge_internal}
